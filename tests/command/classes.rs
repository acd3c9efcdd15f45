//! Class sets, and the key that can be had again from their sheets.

use std::collections::HashSet;

use serde_json::Value;

use crate::desk::Desk;

fn boards(puzzles: &[Value]) -> Vec<String> {
    puzzles.iter().map(|puzzle| puzzle["board"].to_string()).collect()
}

#[test]
fn three_ability_groups_get_their_own_sheets_and_a_key_that_can_be_reprinted() {
    let desk = Desk::new();
    let puzzles = desk.print(&desk.out(&["new", "mixed-ability"]), &["--strict", "--seed", "1"]);
    let (sheets, key) = (desk.pages("out.pdf"), desk.pages("out-key.pdf"));
    assert_eq!((sheets.len(), boards(&puzzles).into_iter().collect::<HashSet<_>>().len()), (28, 28 * 4));
    assert!(key.len() <= 10, "{} pages are slow to mark from", key.len());
    for puzzle in &puzzles {
        let [page, key_page] = ["page", "key_page"].map(|field| puzzle[field].as_u64().unwrap() as usize - 1);
        assert_eq!(puzzle["level"], ["easy", "medium", "hard"][usize::from(page >= 9) + usize::from(page >= 19)]);
        for text in ["pupil", "code"].map(|field| puzzle[field].as_str().unwrap()) {
            assert!(sheets[page].contains(text) && key[key_page].contains(text), "{text}");
        }
    }
    let outline = desk.tool("qpdf", &["--json", "--json-key=outlines", "out.pdf"]);
    assert!(outline.contains("Zoë") && outline.contains("Maze"));
    for secret in ["Easy", "Medium", "Hard", "Otters"] {
        assert!(!sheets.concat().contains(secret) && !outline.contains(secret) && key.concat().contains(secret));
    }

    desk.out(&["key", "out.pdf", "-o", "again.pdf"]);
    assert!(desk.read("again.pdf") == desk.read("out-key.pdf"));
}

#[test]
fn the_sheets_hold_their_boards_and_no_answers() {
    let desk = Desk::new();
    let puzzle = &desk.print("puzzles: [{type: sudoku}]", &[])[0];
    let list = desk.tool("qpdf", &["--list-attachments", "out.pdf"]);
    let stored = desk.tool("qpdf", &[&format!("--show-attachment={}", list.split(' ').next().unwrap()), "out.pdf"]);
    assert!(stored.starts_with(r#"{"format":1,"#) && stored.contains(&puzzle["board"].to_string()));
    assert!(!stored.contains(&puzzle["solution"].to_string()) && !stored.contains("solution"));

    assert!(desk.refusal("key out-key.pdf").contains("no boards"));
}

#[test]
fn a_new_pupil_changes_no_one_elses_boards() {
    let desk = Desk::new();
    let class = |pupils| boards(&desk.print(&format!("seed: 3\npupils: {pupils}\npuzzles: [{{type: sudoku}}]"), &[]));
    let (before, after) = (class("[Ada, Sam, Sam]"), class("[Ben, Ada, Sam, Sam]"));
    assert_eq!(before, after[1..]);
    assert_ne!(before[1], before[2], "two pupils with one name");
}

#[test]
fn the_same_puzzles_are_on_the_key_once() {
    let desk = Desk::new();
    let spec = "same_puzzles: yes\npupils: [Ada, Ben, {name: Cy, level: hard}]\npuzzles: [{type: sudoku}]";
    let boards = boards(&desk.print(spec, &[]));
    assert!(boards[0] == boards[1] && boards[1] != boards[2]);
    assert_eq!(desk.pages("out-key.pdf").concat().matches("Sudoku").count(), 2);
}

#[test]
fn a_run_splits_by_level_or_by_pupil() {
    let spec = "pupils: [Ada, {name: Ben, level: hard}]\npuzzles: [{type: maze}]";
    for (by, parts) in [("level", ["easy", "hard"]), ("pupil", ["Ada", "Ben"])] {
        let desk = Desk::new();
        let puzzles = desk.print(spec, &["--split", by]);
        for ((part, name), puzzle) in parts.iter().zip(["Ada", "Ben"]).zip(puzzles) {
            assert_eq!(puzzle["file"], format!("out-{part}.pdf"));
            for file in [format!("out-{part}.pdf"), format!("out-{part}-key.pdf")] {
                assert!(matches!(&desk.pages(&file)[..], [page] if page.contains(name)), "{file}");
            }
        }
    }
}
