use super::Nonogram;
use super::board::{Bits, Board, Picture, blocks, span};
use super::ladder::LADDER;
use super::line::{Line, Marks};
use super::position::Position;
use super::techniques::Technique;
use super::*;
use crate::base::{Cell, Language, Level, Result, Scores, Seed, Size};
use crate::logic::Techniques;
use crate::pictures;
use crate::puzzle::{Grade, Grader, Kind, Options, Solutions, Value, Verdict};

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

fn runs_of(bits: Bits) -> Vec<u8> {
    blocks(bits).map(|(from, to)| (to - from) as u8).collect()
}

/// A line of `#`, `x` and `.` after one technique.
fn after(technique: &str, runs: &[u8], cells: &str) -> String {
    let bits = |character| cells.bytes().enumerate().map(|(at, own)| Bits::from(own == character) << at).sum();
    let line = Line { runs, length: cells.len(), known: Marks { filled: bits(b'#'), blank: bits(b'x') } };
    let marks = LADDER.techniques().find(|own| own.name() == technique).unwrap().in_line(&line);
    let shown = |(at, old)| {
        if marks.filled >> at & 1 == 1 {
            '#'
        } else if marks.blank >> at & 1 == 1 {
            'x'
        } else {
            old
        }
    };
    cells.chars().enumerate().map(shown).collect()
}

#[test]
fn each_line_technique_fires_where_it_must_and_not_where_it_must_not() {
    let cases: [(&str, &[u8], &str, &str, &str); 11] = [
        ("count", &[1, 1], ".#.#.", "x#x#x", ".#..."),
        ("count", &[2, 1], "..xx.", "##xx#", "..x.."),
        ("overlap", &[3, 2], "x.......", "x.##..#.", "........."),
        ("overlap", &[1, 2, 1], "#x....", "#x##x#", "#x......"),
        ("edge", &[3, 1], "x#......", "x###x...", ".#......"),
        ("near-edge", &[3, 1], ".#......", ".##.....", "....#..."),
        ("near-edge", &[1, 3], "......x..", "......xxx", ".....x..."),
        ("longest-run", &[1, 2, 1], "....##....", "...x##x...", "....#....."),
        ("squeeze", &[1, 3, 1], "....x.#..x...", "....x.##.x...", "....x........"),
        ("out-of-reach", &[2, 2], "...x.x.....", "...xxx.....", "...x..x...."),
        ("every-arrangement", &[1, 1, 1], "....#....", "...x#x...", "........."),
    ];
    for (technique, runs, before, expected, idle) in cases {
        assert_eq!(after(technique, runs, before), expected, "{technique}");
        assert_eq!(after(technique, runs, idle), idle, "{technique}");
    }
}

#[test]
fn no_technique_says_more_than_all_arrangements_agree_on() {
    let mut rng = Seed::new("lines").stream(0);
    for length in (1..=10).cycle().take(6000) {
        let mut bits = || rng.below(1 << length) as Bits;
        let (truth, seen) = (bits(), bits() & bits());
        let (runs, known) = (runs_of(truth), Marks { filled: truth & seen, blank: !truth & seen });
        let fits = (0..1 << length).filter(|other: &Bits| {
            other & seen == known.filled && other.count_ones() == truth.count_ones() && runs_of(*other) == runs
        });
        let (filled, blank) =
            fits.fold((span(0, length), span(0, length)), |(filled, blank), fit| (filled & fit, blank & !fit));
        let line = Line { runs: &runs, length, known };
        for technique in LADDER.techniques() {
            let marks = technique.in_line(&line);
            assert!(marks.filled & !filled == 0 && marks.blank & !blank == 0, "{} on {line:?}", technique.name());
        }
        assert_eq!(techniques::every_arrangement(&line), Marks { filled, blank }, "{line:?}");
    }
}

#[test]
fn the_counter_agrees_with_listing_every_picture() {
    let size = Size::new(4, 3);
    let all = (0..1 << 12).map(|bits| Picture::from_fn(size, |cell| bits >> size.index(cell) & 1 == 1));
    let mut by_clues = std::collections::HashMap::<Board, Vec<Picture>>::new();
    all.for_each(|picture| by_clues.entry(picture.clues()).or_default().push(picture));
    for (board, pictures) in by_clues {
        let expected = if let [only] = &pictures[..] { Solutions::One(only.clone()) } else { Solutions::Several };
        assert_eq!(counter::count(&board), expected);
        let differs = |cell: &Cell| pictures.iter().any(|other| other.is_filled(*cell) != pictures[0].is_filled(*cell));
        assert_eq!(counter::cells_in_doubt(&board), size.cells().filter(differs).collect::<Vec<_>>());
    }
}

#[test]
fn no_step_contradicts_the_picture_and_what_if_leaves_true_doubt_alone() {
    let (mut rng, mut what_ifs, mut doubtful) = (Seed::new("noise").stream(0), 0, 0);
    for side in (4..=9).cycle().take(600).chain([board::MAX_SIDE]) {
        let mut row = || rng.below(1 << side) as Bits | if side > 9 { rng.below(1 << side) as Bits } else { 0 };
        let picture = Picture { width: side, rows: (0..side).map(|_| row()).collect() };
        let (board, lines) = (picture.clues(), 0..2 * side);
        let trace = LADDER.solve(Position::of(&board), Techniques::ALL);
        for line in lines {
            let (truth, known) = (
                picture.rows.get(line).copied().unwrap_or_else(|| picture.column(line - side)),
                trace.end.line(line).known,
            );
            assert!(known.filled & !truth == 0 && known.blank & truth == 0, "{}", text::write(&board));
        }
        what_ifs += trace.uses(Technique::WhatIf);
        let in_doubt = counter::cells_in_doubt(&board);
        assert!(in_doubt.iter().all(|cell| trace.end.undecided().is_filled(*cell)));
        doubtful += in_doubt.len();
    }
    assert!(what_ifs > 20 && doubtful > 20);
}

fn find(level: Level, size: Option<Size>, score: Option<Scores>) -> (Board, Grade<Nonogram>) {
    let options = Options(size.map(|size| ("size", Value::Size(size))).into_iter().collect());
    let request = Nonogram::request(&Ask { level: Some(level), options, ..Ask::default() }).unwrap();
    let hit = (0..Nonogram::budget(&request) / 4).find_map(|number| {
        let board = Nonogram::attempt(&request, &mut Attempt::for_test("find", number))?;
        let Verdict::Graded(grade) = Nonogram::grade(&board) else { panic!("{}", text::write(&board)) };
        assert_eq!(grade.level, level);
        score.as_ref().is_none_or(|scores| scores.contains(&grade.score)).then_some((board, grade))
    });
    hit.unwrap_or_else(|| panic!("no {level} board at {size:?} with score {score:?}"))
}

#[test]
fn every_level_exists_at_every_shape_of_board() {
    let sides = [5, 6, 7, 11, 20];
    for size in sides.into_iter().flat_map(|width| sides.map(|height| Size::new(width, height))) {
        for level in LEVELS {
            assert_eq!(find(level, Some(size), None).0.size(), size);
        }
    }
}

#[test]
fn the_dial_reaches_both_ends_and_the_middle_of_each_band() {
    for level in LEVELS {
        let (low, high) = level.band().into_inner();
        for scores in [low..=low + 2, low + 7..=low + 9, high - 2..=high] {
            find(level, None, Some(scores));
        }
    }
}

#[test]
fn an_expert_board_needs_its_what_if_and_says_so() {
    let (board, grade) = find(Level::Expert, Some(Size::square(6)), None);
    assert!(grade.measures.needs.needed.contains(&"what-if"));
    assert!(!LADDER.finishes(&Position::of(&board), Techniques::ALL.without(Technique::WhatIf)));
    assert!(Nonogram::steps(&board).iter().any(|step| step.contains("would leave no way to fit")));
    assert_eq!(Nonogram::hint(&board, &grade, Nonogram::INFO.wording(Language::En)).cells.len(), 6);
}

fn board(text: &str) -> Result<Board, String> {
    <Nonogram as Kind>::read(text).remove(0).1
}

#[test]
fn the_usual_text_forms_are_one_board() {
    let drawn = board("#.#\n...\n##.").unwrap();
    let forms = [
        "X . X\n. . .\nX X .",
        "101\n000\n110",
        "3x3:1.1/1/1/1.1//2",
        "Rows\n1,1\n0\n2\nColumns\n1 1\n1\n1",
        &text::write(&drawn),
    ];
    for form in forms {
        assert_eq!(board(form).as_ref(), Ok(&drawn), "{form}");
    }
    for (text, cause) in [
        ("rows: 3\ncolumns: 1, 1", "need 3 cells"),
        ("rows: 1", "0×1"),
        ("2x2:1/1", "one clue"),
        ("rows: a", "number"),
        ("#o\no#", "both"),
    ] {
        assert!(board(text).is_err_and(|error| error.contains(cause)), "{text}");
    }
    assert!(matches!(Nonogram::grade(&board("rows: 2, 0\ncolumns: 2, 0").unwrap()), Verdict::Unsolvable { .. }));
}

fn from_picture(bytes: &[u8], side: Option<usize>) -> Result<Board> {
    let picture =
        pictures::Picture::from_file(bytes.to_vec(), crate::spec::decode).map_err(|error| error.about("picture"))?;
    let mut options = Options(vec![("picture", Value::Picture(picture))]);
    options.0.extend(side.map(|side| ("size", Value::Size(Size::square(side)))));
    let request = Nonogram::request(&Ask { options, ..Ask::default() })?;
    Ok(Nonogram::attempt(&request, &mut Attempt::for_test("", 0)).unwrap())
}

fn png(side: usize, pixel: impl Fn(Cell) -> [u8; 4]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side as u32, side as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&Size::square(side).cells().flat_map(pixel).collect::<Vec<_>>())
        .unwrap();
    bytes
}

#[test]
fn a_picture_is_the_same_as_art_and_as_a_png_of_any_scale() {
    let art = ["..#..", ".###.", "#####", ".#.#.", ".###."];
    let house = from_picture(art.join("\r\n").as_bytes(), None).unwrap();
    assert_eq!(from_picture(art.join("\n").replace('.', " ").as_bytes(), None).as_ref(), Ok(&house));
    for (scale, ground) in [(1, [255; 4]), (16, [0; 4])] {
        let pixel = |cell: Cell| {
            if art[cell.row / scale].as_bytes()[cell.column / scale] == b'#' { [200, 30, 30, 255] } else { ground }
        };
        assert_eq!(from_picture(&png(5 * scale, pixel), None).as_ref(), Ok(&house));
    }
    let disc = png(101, |cell| {
        [if cell.row.abs_diff(60).pow(2) + cell.column.abs_diff(45).pow(2) < 900 { 0 } else { 255 }, 0, 0, 255]
    });
    assert_eq!(from_picture(&disc, None).unwrap().rows[7], [15]);
    assert_eq!(from_picture(&disc, Some(10)).unwrap().size(), Size::square(10));
}

#[test]
fn a_picture_that_makes_no_puzzle_is_refused_with_the_cause() {
    let cases: [(&[u8], &str); 9] = [
        (&png(40, |_| [0, 0, 0, 255]), "dark all over"),
        (&png(40, |_| [0; 4]), "blank"),
        (b"GIF89a\0\0\0\x01\xff", "neither"),
        (b"...\n...", "no filled cell"),
        (&png(40, |_| [255; 4]), "blank"),
        (b"#.\n#..", "row 2 has 3 cells"),
        (&[b'#'; 31], "limit"),
        (b"\xff\xd8\xff", "damaged"),
        (b"\x89PNG\r\n\x1a\n", "damaged"),
    ];
    for (bytes, cause) in cases {
        let error = from_picture(bytes, None).unwrap_err();
        assert!(
            error.message().contains(cause) && error.option() == Some("picture") && error.hint().is_some(),
            "{error}"
        );
    }
}

#[test]
fn any_picture_is_repaired_and_a_sound_one_is_left_alone() {
    let (mut rng, mut repairs) = (Seed::new("repair").stream(0), 0);
    let is_sound = |picture: &Picture| matches!(Nonogram::grade(&picture.clues()), Verdict::Graded(_));
    for side in (2..=8).cycle().take(70) {
        let mut row = || (rng.below(1 << side) & rng.below(1 << side)) as Bits;
        let drawn = Picture { width: side, rows: (0..side).map(|_| row()).collect() };
        let (picture, changes) = repair::repaired(&drawn);
        assert!(is_sound(&picture) && changes.is_empty() == is_sound(&drawn), "{drawn:?}");
        assert_eq!(changes.iter().fold(drawn, |drawn, cell| drawn.flipped(*cell)), picture);
        repairs += changes.len();
    }
    assert!(repairs > 20);
    assert_eq!(repair::repaired(&Picture { width: 2, rows: vec![1, 2] }).1.len(), 1);
}
