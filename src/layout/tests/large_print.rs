//! What large print and `pages` promise of the specs that teachers write.

use serde_json::{Value, json};

use super::{book, sheets, texts, try_sheets};
use crate::Worksheet;
use crate::base::Seed;
use crate::kinds;

/// Up to three sections with nothing fixed but their level and material.
fn ordinary(case: usize) -> Value {
    let rng = &mut Seed::new("ordinary").stream(case as u64);
    let mut sections = Vec::new();
    for place in 0..rng.between(1, 3) {
        let info = kinds::ALL[if place == 0 { case % kinds::ALL.len() } else { rng.below(kinds::ALL.len()) }].info();
        let level = info.levels[rng.below(info.levels.len().min(4))].0;
        let mut section = json!({ "type": info.name, "level": level });
        for (key, value) in info.sample {
            section[key] = json!(value);
        }
        sections.push(section);
    }
    json!({ "seed": case, "paper": rng.pick(&["a4", "letter"]), "style": rng.pick(&["classic", "playful"]), "puzzles": sections })
}

fn sheets_of(spec: &Value) -> crate::Result<crate::Document> {
    Worksheet::of_json(spec)?.make()?.sheets()
}

#[test]
fn few_ordinary_specs_in_large_print_have_a_warning() {
    let (count, mut warned) = (5 * kinds::ALL.len(), Vec::new());
    for case in 0..count {
        let mut spec = ordinary(case);
        spec["large_print"] = json!(true);
        warned.extend(
            sheets_of(&spec)
                .unwrap()
                .notes()
                .iter()
                .find(|note| matches!(note.option(), Some("size" | "large_print")))
                .map(|note| format!("{spec}: {note}")),
        );
    }
    println!("{} of {count} have a warning", warned.len());
    assert!(20 * warned.len() <= count, "{}", warned.join("\n"));
}

#[test]
fn the_hint_of_a_refusal_under_pages_is_enough() {
    let mut refused = 0;
    for case in 0..2 * kinds::ALL.len() {
        let mut spec = ordinary(case);
        spec["pages"] = json!(1);
        spec["pupils"] = json!([{ "name": "Ada", "level": "easy" }, { "name": "Ben", "level": "hard" }, { "name": "Cy", "large_print": true }]);
        let Err(error) = sheets_of(&spec) else { continue };
        refused += 1;
        for advice in error.hint().unwrap().split(" and ") {
            let count = json!(advice.split("`pages: ").nth(1).unwrap().split('`').next().unwrap());
            if advice.starts_with("set") { spec["pages"] = count } else { spec["pupils"][2]["pages"] = count }
        }
        assert!(sheets_of(&spec).is_ok(), "{spec}: {error}");
    }
    assert!(refused >= 8, "{refused}");
}

#[test]
fn a_board_that_no_page_holds_names_the_paper_that_does() {
    let spec = "large_print: yes\npuzzles: [{type: word-search, theme: animals, size: 22}]";
    assert!(sheets(spec).notes()[0].hint().unwrap().contains("`paper: a3`"));
    assert!(sheets(&format!("paper: a3\n{spec}")).notes().is_empty());
    assert!(try_sheets(&format!("paper: a5\n{}", spec.replace("yes", "36"))).is_ok());
}

#[test]
fn in_a_book_a_crosswords_clues_face_its_grid() {
    let document = sheets(
        "large_print: 20\nbook: {cover: no}\npuzzles: [{type: crossword, theme: animals, level: hard, count: 3}]",
    );
    let parted: Vec<_> = document.pages.spots.iter().filter(|spot| spot.last_page > spot.page).collect();
    assert!(!parted.is_empty() && parted.iter().all(|spot| spot.page % 2 == 1), "{parted:?}");
}

#[test]
fn a_books_answers_take_few_pages() {
    let puzzles = "book: yes\npuzzles:\n- {type: sudoku, count: 12}\n- {type: maze, level: medium, count: 12}\n\
                   - {type: word-search, theme: animals, level: medium, count: 12}\n- {type: kakuro, count: 12}";
    let pages = |print: &str| book(&format!("large_print: {print}\n{puzzles}")).key().unwrap().page_count();
    assert!(pages("no") <= 8 && pages("yes") <= 13, "{} and {}", pages("no"), pages("yes"));
}

#[test]
fn a_childs_key_is_brief_and_has_the_sheets_headings() {
    let key = |top: &str| {
        texts(&book(&format!("{top}\npuzzles: [{{type: maze, heading: Monday}}]")).key().unwrap(), 0).join(" ")
    };
    assert!(key("age: 7").contains("Monday") && !key("age: 7").contains("Score"));
    assert!(key("age: 7\nanswers: full").contains("Score") && key("").contains("Score"));
}

#[test]
fn a_book_bound_on_the_right_has_its_gutter_on_the_other_side() {
    let left_of = |top: &str| {
        let document = sheets(&format!("{top}\npuzzles: [{{type: maze}}]"));
        assert!(document.is_two_sided);
        document.pages.spots[0].frame.x
    };
    let right = left_of("book: {cover: no, gutter: 20mm, binding: right}");
    assert!((left_of("book: {cover: no, gutter: 20mm}") - right - 20.0 * super::MILLIMETRE).abs() < 0.1);
}
