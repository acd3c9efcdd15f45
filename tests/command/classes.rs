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
    let key_outline = desk.tool("qpdf", &["--json", "--json-key=outlines", "out-key.pdf"]);
    assert!(!outline.contains("Zoë") && key_outline.contains("Zoë") && key_outline.contains("Maze"));
    for secret in ["Easy", "Medium", "Hard", "Otters"] {
        assert!(!sheets.concat().contains(secret) && !outline.contains(secret) && key.concat().contains(secret));
    }

    desk.out(&["key", "out.pdf", "-o", "again.pdf"]);
    let again = desk.pages("again.pdf").concat();
    assert!(
        puzzles.iter().all(|puzzle| again.contains(puzzle["pupil"].as_str().unwrap())) && !again.contains("Otters")
    );
    let book = puzzlesheet::Book::from_pdf(&desk.read("out.pdf")).unwrap();
    let solved: Vec<Value> = book.puzzles().map(|puzzle| puzzle.to_json().parse().unwrap()).collect();
    assert!(solved.iter().map(|it| &it["solution"]).eq(puzzles.iter().map(|it| &it["solution"])));
}

#[test]
fn a_key_and_sheets_that_are_not_for_reprinting_hold_no_boards() {
    let desk = Desk::new();
    desk.print("puzzles: [{type: sudoku}]", &[]);
    assert!(desk.refusal("key out-key.pdf").contains("no boards"));

    desk.print("reprint: no\npuzzles: [{type: sudoku}]", &[]);
    assert!(!String::from_utf8_lossy(&desk.read("out.pdf")).contains("boards"));
    assert!(desk.refusal("key out.pdf").contains("`reprint: no`"));
}

#[test]
fn one_picture_may_stand_in_two_sections() {
    let desk = Desk::new().with("cup.txt", "#####\n####.\n.###.\n..#..\n.###.\n");
    let puzzles =
        desk.print("pupils: 2\npuzzles: [{type: nonogram, picture: cup.txt}, {type: nonogram, picture: cup.txt}]", &[]);
    assert_eq!((puzzles.len(), boards(&puzzles).into_iter().collect::<HashSet<_>>().len()), (4, 1));
}

#[test]
fn where_boards_are_few_no_pupil_has_one_twice_and_none_depends_on_another() {
    let class = |first: &str, count: usize| {
        let names: Vec<_> = (1..=30).map(|number| format!("Pupil {number}")).collect();
        let maze = format!("{{type: maze, size: 4, level: medium, count: {count}}}");
        let (puzzles, notes) =
            Desk::with_spec(format!("seed: 1\npupils: [{first}{}]\npuzzles: [{maze}]", names.join(", "))).make();
        assert!(notes.contains("boards of this size are few"), "no two pupils drew the same board");
        boards(&puzzles)
    };
    let (six, with_newcomer, eight) = (class("", 6), class("Newcomer, ", 6), class("", 8));
    assert_eq!(six, with_newcomer[6..]);
    for (six, eight) in six.chunks(6).zip(eight.chunks(8)) {
        assert_eq!(six, &eight[..6]);
        assert_eq!(eight.iter().collect::<HashSet<_>>().len(), 8);
    }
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

#[test]
fn only_the_winners_own_key_says_who_wins_at_bingo() {
    let desk = Desk::with_spec("seed: 1\npupils: [Ada, Ben, Cy]\npuzzles: [{type: bingo, theme: farm}]");
    desk.run("make spec.yaml --split pupil").succeeded();
    let wins = |name: &&str| desk.pages(&format!("spec-{name}-key.pdf")).concat().contains("wins first");
    assert_eq!(["Ada", "Ben", "Cy"].into_iter().filter(wins).count(), 1);
}

#[test]
fn a_word_that_wraps_after_its_picture_is_printed() {
    let words = "[🦛 hippopotamus, 🐘 elephant, cat, dog, hen, pig, cow, fox, owl]";
    let desk = Desk::with_spec(format!("puzzles: [{{type: bingo, words: {words}}}]"));
    desk.run("make spec.yaml").succeeded();
    assert!(desk.pages("spec.pdf").concat().contains("hippopotamus"));
}
