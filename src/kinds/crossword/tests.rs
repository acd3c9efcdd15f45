use serde_json::{Value, json};

use crate::Worksheet;
use crate::base::{Language, Level};
use crate::puzzle::{Item, Status};
use crate::search::Watch;

fn worksheet(section: &str) -> crate::Result<Worksheet> {
    Worksheet::parse(&format!("seed: test\npuzzles: [{{type: crossword, {section}}}]"))
}

/// The first record, and every note.
fn made(section: &str) -> (Value, String) {
    let worksheet = worksheet(section).unwrap();
    let made = crate::service::make(&worksheet, Watch::NONE).unwrap();
    assert!(made.shortfalls.is_empty(), "{:?}", made.shortfalls);
    let notes: Vec<_> = worksheet.notes().iter().chain(&made.notes).map(|note| note.message().to_owned()).collect();
    (serde_json::from_str(&made.book.puzzles().next().unwrap().to_json()).unwrap(), notes.join("\n"))
}

fn graded(text: &str) -> (Status, Option<Level>) {
    let report = crate::grade("crossword", text).unwrap().remove(0).unwrap();
    (report.status(), report.puzzle().map(|puzzle| puzzle.level()))
}

#[test]
fn the_level_is_the_help_that_is_given() {
    let grid = |first: &str, rest: &str| format!("{first}\n_ . . .\n_ . . .\n{rest}");
    let clues = "1 across: A bird = wren\n1 down: A spider spins it = web";
    let level = |first, rest| graded(&grid(first, rest)).1;
    assert_eq!(level("_ R _ _", "Words: wren, web"), Some(Level::Easy));
    assert_eq!(level("_ _ _ _", "Words: wren, web\n1 across: A bird"), Some(Level::Medium));
    assert_eq!(level("_ _ _ _", "Words: wren, web"), Some(Level::Medium));
    assert_eq!(level("W _ _ _", clues), Some(Level::Hard));
    assert_eq!(level("_ R _ _", clues), Some(Level::Expert));
    assert_eq!(graded(&grid("_ X _ _", clues)).0, Status::Unsolvable);
    assert_eq!(graded(&grid("_ _ _ _", "Words: wren, owl")).0, Status::Unsolvable);
}

#[test]
fn words_that_can_change_places_need_a_letter() {
    assert_eq!(graded("_ _ _\n_ . .\n_ . .\nWords: cat, cow").0, Status::Ambiguous);
    assert_eq!(graded("_ A _\n_ . .\n_ . .\nWords: cat, cow"), (Status::Graded, Some(Level::Medium)));
    let (record, _) = made("level: medium, words: [pig, pen]");
    assert_eq!(record["measures"]["given"], 1);
}

#[test]
fn a_word_that_crosses_nothing_stands_apart_with_a_note() {
    let (record, notes) = made("words: [otter, heron, stream, fizz, newt]");
    assert_eq!((record["measures"]["pieces"].clone(), record["solution"].as_array().unwrap().len()), (json!(2), 5));
    assert!(notes.contains("2 pieces") && notes.contains("`fizz`"), "{notes}");
}

#[test]
fn words_without_clues_get_a_bank_and_say_so() {
    let (record, notes) = made("level: expert, words: [otter: it swims, heron, stream: it flows]");
    assert!(record["level"] == "medium" && record["board"]["bank"].is_array(), "{record}");
    assert!(notes.contains("`heron` has no clue"), "{notes}");
    let (record, _) = made("level: medium, words: [otter: it swims, stream: it flows]");
    assert!(record["board"].to_string().contains("it swims"), "{record}");
}

#[test]
fn clues_give_lengths_word_by_word_and_may_share_an_answer() {
    let words = "[{word: le chat, clue: the cat}, {word: château, clue: castle}, {word: château, clue: palace}]";
    let book = worksheet(&format!("level: expert, words: {words}")).unwrap().make().unwrap();
    let items = book.puzzles().next().unwrap().solved.bank(Some(&Default::default()), Language::En.into());
    let clue = |item: Item| if let Item::Clue { text, .. } = item { Some(text) } else { None };
    let mut clues: Vec<_> = items.into_iter().filter_map(clue).collect();
    clues.sort();
    assert_eq!(clues, ["castle (7)", "palace (7)", "the cat (2, 4)"]);
}

#[test]
fn size_bounds_the_frame_or_is_refused() {
    for size in ["7x7", "14x6", "6x12"] {
        let (record, _) = made(&format!("theme: farm, level: hard, size: {size}"));
        let (width, height) = size.split_once('x').unwrap();
        let is_within = |side: &str, most: &str| record["board"][side].as_u64() <= most.parse().ok();
        assert!(is_within("width", width) && is_within("height", height), "{record}");
    }
    let error = worksheet("size: 5, words: [otter, heron, reeds, newts, swans, trout, perch]").unwrap_err();
    assert!(error.message().contains("do not fit a grid of 5×5"), "{error}");
}

#[test]
fn a_theme_meets_a_score() {
    for score in [8, 15, 25, 34, 45, 54, 65, 74] {
        let (record, _) = made(&format!("theme: animals, score: {score}"));
        assert!(record["score"].as_u64().unwrap().abs_diff(score) <= 2, "{record}");
    }
}

#[test]
fn each_pupil_gets_another_grid_and_a_preview_shows_it() {
    let spec =
        "seed: 1\npupils: 30\npuzzles: [{type: crossword, words: [frog, pond, lily, newt, reed, duck, heron, otter]}]";
    let worksheet = Worksheet::parse(spec).unwrap();
    let grids = |book: crate::Book| book.puzzles().map(|puzzle| puzzle.to_json()).collect::<Vec<_>>();
    let class = grids(worksheet.make().unwrap());
    assert_eq!(class.iter().collect::<std::collections::HashSet<_>>().len(), 30);
    assert_eq!(grids(worksheet.make_sets(29..30, Watch::NONE).unwrap()), class[29..]);
}

#[test]
fn a_grid_may_have_squares_for_signs_or_leave_them_out() {
    let clues = "1 across: Half of five = 2.5\n1 down: Twice ten = 20";
    for grid in ["_ _ _\n_ . .", "_ · _\n_ . .", "_ _\n_ ."] {
        assert_eq!(graded(&format!("{grid}\n{clues}")), (Status::Graded, Some(Level::Expert)), "{grid}");
    }
}
