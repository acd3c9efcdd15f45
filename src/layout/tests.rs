//! Seeded specs of every shape, checked for ink outside the margins and for overprinting.

use serde_json::{Value, json};

use crate::base::{Choice, Language, Rng, Seed};
use crate::document::{Document, View};
use crate::draw::{Rect, SMALLEST_TYPE, Shape};
use crate::kinds;
use crate::puzzle::Info;
use crate::spec::{Node, Paper, Style, Worksheet, no_files};

const TEN_MILLIMETRES: f32 = 28.35;

fn phrase(rng: &mut Rng, longest: usize) -> String {
    const WORDS: [&str; 7] =
        ["a", "week", "Ångström", "jiggly", "Ελένη", "Nguyễn", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"];
    let length = if rng.chance(0.4) { longest } else { rng.between(4, 24) };
    let words: Vec<_> = (0..longest).map(|_| *rng.pick(&WORDS).unwrap()).collect();
    words.join(" ").chars().take(length).collect()
}

/// Each turn takes the kind's next level, alone or after its easiest.
fn section(rng: &mut Rng, info: &Info, turn: usize) -> Value {
    let (kind, level) = (info.name, info.levels[turn % info.levels.len()].0);
    let mut section = json!({
        "type": kind,
        "level": if rng.chance(0.3) { json!(["easy", level]) } else { json!(level) },
        "count": rng.between(1, 4),
        "per_page": rng.pick(&[None, Some(1), Some(2), Some(4), Some(6)]).unwrap(),
        "heading": rng.chance(0.3).then(|| phrase(rng, 120)),
        "instructions": rng.chance(0.2).then(|| phrase(rng, 300)),
    });
    match kind {
        "word-search" => {
            let (count, longest, has_clues) = (rng.between(3, 40), rng.between(6, 28), rng.chance(0.3));
            let mut word = |_| {
                let word: String =
                    (0..rng.between(5, longest)).map(|_| *rng.pick(&['m', 'w', 'o', 'j', 'é', 'r']).unwrap()).collect();
                json!({ "word": word, "clue": phrase(rng, 90) })
            };
            section["words"] = (0..count).map(&mut word).collect();
            section["bank"] = if has_clues { "clues" } else { "words" }.into();
        }
        "maze" => section["size"] = format!("{}x{}", rng.between(6, 60), rng.between(6, 60)).into(),
        "sudoku" => ["guide", "pencil_marks"].into_iter().for_each(|flag| section[flag] = rng.chance(0.3).into()),
        _ => {}
    }
    section
}

fn spec(case: usize) -> Value {
    let rng = &mut Seed::new("layout").stream(case as u64);
    let kind = |index: usize| kinds::ALL[index % kinds::ALL.len()].info();
    let infos = [kind(case), kind(rng.below(3))];
    json!({
        "seed": phrase(rng, 60),
        "title": phrase(rng, 200),
        "instructions": rng.chance(0.2).then(|| phrase(rng, 200)),
        "paper": Paper::NAMES[case % 5],
        "style": rng.pick(Style::NAMES),
        "language": rng.pick(&Language::CODES),
        "landscape": rng.chance(0.3),
        "large_print": rng.chance(0.2),
        "pupils": rng.chance(0.3).then(|| [phrase(rng, 80), phrase(rng, 80)]),
        "puzzles": infos[..rng.between(1, 2)].iter().map(|info| section(rng, info, case / kinds::ALL.len())).collect::<Value>(),
    })
}

/// The first thing that is wrong with a page.
fn fault(document: &Document, page: usize, smallest_type: f32) -> Option<String> {
    let fonts = document.fonts();
    let drawing = document.draw(page, &fonts).unwrap();
    let safe = Rect::new(0.0, 0.0, drawing.width, drawing.height).inset(TEN_MILLIMETRES);
    if let Some(shape) = drawing.shapes.iter().find(|shape| !safe.holds(shape.ink(&fonts))) {
        return Some(format!("outside the margins: {shape:?}"));
    }
    let block = document.pages.block(page);
    let mut taken: Vec<(Rect, &str)> = Vec::new();
    for (index, shape) in drawing.shapes.iter().enumerate() {
        let Shape::Text(text) = shape else { continue };
        // Where a board cannot have large print, a note says so.
        let is_on_a_board = index >= block.shapes.len();
        if text.size < if is_on_a_board { SMALLEST_TYPE } else { smallest_type } {
            return Some(format!("too small: {text:?}"));
        }
        let ink = shape.ink(&fonts).inset(0.3);
        if let Some((_, other)) = taken.iter().find(|(other, _)| other.overlaps(ink)) {
            return Some(format!("{text:?} overprints {other:?}"));
        }
        if !is_on_a_board && block.boards.iter().any(|board| board.frame.overlaps(ink)) {
            return Some(format!("{text:?} overprints a board"));
        }
        taken.push((ink, &text.text));
    }
    let frames: Vec<_> = block.boards.iter().map(|board| board.frame).collect();
    let overlap = |(index, frame): (usize, &Rect)| frames[..index].iter().any(|other| other.overlaps(*frame));
    frames.iter().enumerate().any(overlap).then(|| "two boards overlap".into())
}

#[test]
fn nothing_is_outside_the_margins_or_overprinted() {
    let cases = std::env::var("PUZZLESHEET_SAMPLE").map_or(90, |count| count.parse().unwrap());
    let (mut checked, mut faults) = (0, Vec::new());
    for case in 0..cases {
        let spec = spec(case);
        let book = Worksheet::check(&Node::from_json(&spec), &no_files).and_then(|worksheet| worksheet.make()).unwrap();
        for view in [View::Sheets, View::Key, View::Hints] {
            let document = match book.document(view) {
                Ok(document) => document,
                Err(error) => {
                    assert!(error.hint().is_some_and(|hint| hint.contains("`paper`")), "{error}");
                    continue;
                }
            };
            checked += 1;
            let pages = 0..document.page_count();
            let boards: usize = pages.clone().map(|page| document.pages.block(page).boards.len()).sum();
            assert_eq!(boards, book.puzzles().count(), "{spec}");
            let is_large = book.look.large_print && view != View::Key;
            let has_picture = spec["puzzles"].to_string().contains("\"guide\":true")
                || book.settings.iter().any(|setting| setting.kind.example(Language::En.into()).is_some());
            let smallest_type = if is_large && !has_picture { 18.0 } else { SMALLEST_TYPE };
            let found = pages.filter_map(|page| Some((page, fault(&document, page, smallest_type)?))).next();
            faults.extend(found.map(|(page, fault)| format!("case {case}, {view:?}, page {page}: {fault}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(checked * 10 > cases * 3 * 9, "only {checked} documents had room for their puzzles");
}

fn sheets(spec: &str) -> Document {
    Worksheet::parse(spec).unwrap().make().unwrap().sheets().unwrap()
}

#[test]
fn seven_puzzles_at_six_a_page_give_seven_of_one_size() {
    for paper in ["paper: a4", "paper: letter", "landscape: yes"] {
        let sheets = sheets(&format!("{paper}\npuzzles: [{{type: sudoku, count: 7, per_page: 6}}]"));
        let spots = &sheets.pages.spots;
        assert_eq!(spots.iter().map(|spot| spot.page).collect::<Vec<_>>(), [0, 0, 0, 0, 0, 0, 1]);
        assert!(spots.iter().all(|spot| spot.frame.width == spots[0].frame.width) && sheets.notes().is_empty());
    }
}

#[test]
fn cells_too_small_to_write_in_put_fewer_on_a_page_and_say_so() {
    let sheets = sheets("paper: a5\npuzzles: [{type: sudoku, count: 6, per_page: 6}]");
    assert!(sheets.page_count() > 1);
    assert!(sheets.notes()[0].message().starts_with("at 6 a page the sudoku cells would be too small"));
}

#[test]
fn two_sided_sheets_start_each_pupil_on_a_new_leaf() {
    let sheets = sheets("duplex: yes\npupils: 3\npuzzles: [{type: maze, count: 3, per_page: 1}]");
    assert_eq!(sheets.pages.spots.iter().step_by(3).map(|spot| spot.page).collect::<Vec<_>>(), [0, 4, 8]);
}

#[test]
fn small_boards_share_a_page_though_a_large_one_follows() {
    let sheets = sheets("puzzles: [{type: maze, level: [easy, medium, hard, expert]}]");
    assert_eq!(sheets.pages.spots.iter().map(|spot| spot.page).collect::<Vec<_>>(), [0, 0, 1, 2]);
}

#[test]
fn a_heading_does_not_repeat_the_title() {
    let times = |title: &str| {
        let sheets = sheets(&format!("title: {title}\npuzzles: [{{type: maze}}]"));
        let shapes = sheets.pages.block(0).shapes.iter();
        shapes.filter(|shape| matches!(shape, Shape::Text(text) if text.text == "Maze")).count()
    };
    assert_eq!([times("Maze"), times("Friday")], [1, 1]);
}
