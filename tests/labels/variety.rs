//! No board of a level is another turned or mirrored. Sudoku has more disguises, and a test of its own.

use std::collections::HashSet;

use serde_json::Value;

use crate::support::{LEVELS, number, records, sample, strings};

/// A board drawn so that turning the board turns the picture, and changes nothing else.
type Picture = Vec<Vec<u32>>;

/// A sample of 200 makes it 1,000 boards a level.
fn assert_varied(section: &str, levels: &[&str], draw: impl Fn(&Value) -> Picture) {
    for level in levels {
        // Small boards repeat soonest, and are quick enough to take a thousand of always.
        let is_small = section.contains("size: 5");
        let count = if is_small {
            1000
        } else if sample() < 200 {
            sample()
        } else {
            5 * sample()
        };
        let records = records(&format!("type: {section}, level: {level}"), count);
        let different: HashSet<_> = records.iter().map(&draw).map(upright).collect();
        assert_eq!(different.len(), records.len(), "{section} {level}");
    }
}

fn transposed(picture: &Picture) -> Picture {
    (0..picture[0].len()).map(|column| picture.iter().map(|row| row[column]).collect()).collect()
}

/// The least of its eight images.
fn upright(mut picture: Picture) -> Picture {
    let next = |step| {
        if step % 2 == 0 {
            picture.reverse();
        } else {
            picture = transposed(&picture);
        }
        picture.clone()
    };
    (0..8).map(next).min().unwrap()
}

fn picture(rows: &Value) -> Picture {
    strings(rows).iter().map(|row| row.chars().map(u32::from).collect()).collect()
}

/// The links of each cell to the right and downwards, drawn between the cells.
fn links(cells: &Picture, is_linked: impl Fn(u32, u32, bool) -> bool) -> Picture {
    let link = |row: usize, column: usize| {
        let (own, other) = (cells[row / 2][column / 2], cells[row.div_ceil(2)][column.div_ceil(2)]);
        u32::from(row % 2 != column % 2 && is_linked(own, other, row % 2 == 1))
    };
    (0..2 * cells.len() - 1).map(|row| (0..2 * cells[0].len() - 1).map(|column| link(row, column)).collect()).collect()
}

#[test]
fn a_disguise_is_seen_through() {
    let board = vec![vec![1, 2, 3], vec![4, 5, 6]];
    assert_eq!(upright(vec![vec![6, 3], vec![5, 2], vec![4, 1]]), upright(board.clone()));
    assert_ne!(upright(vec![vec![2, 1, 3], vec![5, 4, 6]]), upright(board));
}

#[test]
fn maze() {
    let is_open =
        |own, _, is_down| char::from_u32(own).unwrap().to_digit(16).unwrap() & if is_down { 4 } else { 2 } != 0;
    assert_varied("maze", &LEVELS, |record| links(&picture(&record["board"]["rows"]), is_open));
}

#[test]
fn word_search() {
    assert_varied("word-search, theme: animals", &LEVELS, |record| {
        let rows = record["board"]["rows"].as_array().unwrap().iter().map(|row| strings(row).concat());
        picture(&rows.collect())
    });
}

#[test]
fn bridges() {
    let draw = |record: &Value| picture(&record["board"]["rows"]);
    assert_varied("bridges", &LEVELS, draw);
    assert_varied("bridges, size: 5", &["easy"], draw);
}

#[test]
fn sunflowers() {
    let levels = ["easy", "medium", "hard", "extreme", "insane"];
    assert_varied("sunflowers", &levels, |record| picture(&record["board"]["rows"]));
}

#[test]
fn star_battle() {
    let draw = |record: &Value| links(&picture(&record["board"]["rows"]), |own, other, _| own == other);
    assert_varied("star-battle", &LEVELS, draw);
    assert_varied("star-battle, size: 5", &["easy"], draw);
}

#[test]
fn shikaku() {
    let draw = |record: &Value| {
        let board = &record["board"];
        let mut areas = vec![vec![0; number(&board["width"])]; number(&board["height"])];
        for clue in board["clues"].as_array().unwrap() {
            areas[number(&clue["cell"][0])][number(&clue["cell"][1])] = number(&clue["area"]) as u32;
        }
        areas
    };
    assert_varied("shikaku", &LEVELS, draw);
    assert_varied("shikaku, size: 5", &["easy"], draw);
}

#[test]
fn kakuro() {
    assert_varied("kakuro", &LEVELS, |record| {
        // The first row and column hold only sums, and do not turn with the rest.
        picture(&record["solution"])[1..].iter().map(|row| row[1..].to_vec()).collect()
    });
}

#[test]
fn nonogram() {
    assert_varied("nonogram", &LEVELS, |record| picture(&record["solution"]));
}

#[test]
fn a_teachers_own_pictures_may_mirror_each_other() {
    let spec =
        "puzzles: [{type: nonogram, picture: \"#..\\n##.\\n###\"}, {type: nonogram, picture: \"..#\\n.##\\n###\"}]";
    assert_eq!(puzzlesheet::Worksheet::parse(spec).unwrap().make().unwrap().puzzles().count(), 2);
}

/// Each pupil's boards.
fn boards(sections: &[&str]) -> Vec<String> {
    let spec = format!("seed: own\npupils: [Ada, Ben]\npuzzles: [{}]", sections.join(", "));
    let book = puzzlesheet::Worksheet::parse(&spec).unwrap().make().unwrap();
    let board = |record: String| record.parse::<serde_json::Value>().unwrap()["board"].to_string();
    book.puzzles().map(|puzzle| board(puzzle.to_json())).collect()
}

#[test]
fn a_section_with_its_own_seed_depends_on_no_other() {
    for options in ["kakuro", "word-search, theme: birds", "nonogram, count: 8", "maze, size: 4, count: 6"] {
        let section = |seed: &str| format!("{{type: {options}{seed}}}");
        // A theme's words, and pictures, go to the lowest seed first.
        let own =
            section(if options.contains("theme") || options.contains("nonogram") { ", seed: 0" } else { ", seed: 2" });
        let alone = boards(&[&own]);
        let among = boards(&[&section(""), &section(", seed: spring"), &own]);
        let thirds: Vec<_> = among.chunks(alone.len() / 2).collect();
        assert_eq!([thirds[2], thirds[5]].concat(), alone, "{options}");
        assert_ne!(thirds[1], thirds[2], "{options}");
    }
}

#[test]
fn numbering_the_sections_of_a_kind_moves_no_board() {
    for options in ["sudoku, count: 2", "word-search, theme: birds, word_count: 6"] {
        let [bare, first, second] = ["", ", seed: 1", ", seed: 2"].map(|seed| format!("{{type: {options}{seed}}}"));
        assert_eq!(boards(&[&first, &second]), boards(&[&bare, &bare]));
        assert_eq!(boards(&[&second, &bare]), boards(&[&second, &first]));
    }
}

#[test]
fn sections_with_one_seed_keep_their_own_options() {
    let both = boards(&["{type: sudoku, size: 4, seed: 1}", "{type: sudoku, size: 6, seed: 1}"]);
    assert!(both[0].len() < both[1].len());
}
