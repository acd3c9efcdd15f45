//! Who gets which board, and from whose words.

use std::collections::HashSet;

use serde_json::Value;

use crate::desk::{Desk, assert_wording, exchange};

fn made(spec: &str) -> Vec<Value> {
    Desk::with_spec(spec).make().0
}

/// The boards of one pupil.
fn boards(puzzles: &[Value], pupil: &str) -> Vec<Value> {
    puzzles.iter().filter(|puzzle| puzzle["pupil"] == pupil).map(|puzzle| puzzle["board"].clone()).collect()
}

fn words(board: &Value) -> Vec<&str> {
    let list = ["words", "answers", "bank"].iter().find_map(|field| board[field].as_array());
    list.unwrap().iter().map(|word| word.as_str().unwrap()).collect()
}

#[test]
fn the_same_puzzles_are_the_same_however_a_pupil_came_by_their_level() {
    for age in [6, 9] {
        let class = format!("seed: 1\nage: {age}\nsame_puzzles: yes\npupils: [Ada, {{name: Ben, level: easy}}]");
        let sections =
            "{type: scramble, theme: farm, for: Ada}, {type: sudoku}, {type: maze}, {type: word-search, theme: farm}";
        let puzzles = made(&format!("{class}\npuzzles: [{sections}]"));
        assert_eq!(boards(&puzzles, "Ada")[1..], boards(&puzzles, "Ben"));
    }
}

#[test]
fn a_board_that_is_hard_to_find_does_not_depend_on_the_size_of_the_class() {
    let first = |pupils| {
        made(&format!("seed: 1\npupils: {pupils}\npuzzles: [{{type: sudoku, size: 6, needs: naked-pair}}]")).remove(0)
    };
    assert_eq!(first("[Ada]"), first("[Ada, Ben]"));
}

#[test]
fn a_pupil_who_is_named_beside_their_group_gets_no_board_twice() {
    let class = "seed: 1\nsame_puzzles: yes\npupils: [{group: Red, pupils: [Ada, Ben]}]";
    let puzzles =
        made(&format!("{class}\npuzzles: [{{type: maze, for: Ada, seed: 1}}, {{type: maze, for: Red, seed: 1}}]"));
    let (ada, ben) = (boards(&puzzles, "Ada"), boards(&puzzles, "Ben"));
    assert!(ada[0] != ada[1] && ada[1] == ben[0]);
}

#[test]
fn no_word_of_a_theme_comes_twice_whatever_the_sections_seeds_and_options() {
    for sections in [
        "{type: word-search, count: 2, seed: 1, word_count: 5}, {type: scramble, level: hard, seed: 2, word_count: 5}",
        "{type: word-search, pictures: yes, word_count: 6}, {type: word-search}, {type: crossword, word_count: 6}",
        "{type: word-search, count: 2, shuffle: [1, 2, 1], word_count: 5}, {type: scramble, word_count: 5}",
    ] {
        let puzzles = made(&format!("seed: 1\ntheme: farm\npupils: 12\npuzzles: [{sections}]"));
        for own in puzzles.chunks(3) {
            let all: Vec<_> = own.iter().flat_map(|puzzle| words(&puzzle["board"])).collect();
            assert_eq!(all.iter().collect::<HashSet<_>>().len(), all.len(), "{sections}: {all:?}");
        }
    }
}

#[test]
fn no_picture_comes_twice_and_a_shuffle_changes_one_puzzle() {
    let pictures = |shuffle: &str| {
        let sections = format!(
            "{{type: nonogram, count: 6, seed: 1, shuffle: [{shuffle}]}}, {{type: nonogram, count: 6, seed: 2}}"
        );
        let puzzles = made(&format!("seed: 1\npupils: [Ada, Ben]\npuzzles: [{sections}]"));
        let boards: Vec<_> = puzzles.iter().map(|puzzle| puzzle["board"].clone()).collect();
        for own in boards.chunks(12) {
            assert_eq!(own.iter().map(|board| board["picture"].to_string()).collect::<HashSet<_>>().len(), 12);
        }
        boards
    };
    let mut before = pictures("");
    for (shuffle, place) in [("1", 0), ("1, 4", 3), ("1, 4, 2", 1)] {
        let after = pictures(shuffle);
        let changed: Vec<_> = (0..24).filter(|index| before[*index] != after[*index]).collect();
        assert_eq!(changed, [place, place + 12], "{shuffle}");
        before = after;
    }
}

#[test]
fn an_age_reaches_picture_sudokus_and_cryptograms() {
    let puzzles = made("age: 6\npuzzles: [{type: sudoku, symbols: pictures}, {type: cryptogram, text: Frogs jump}]");
    assert_eq!(puzzles[0]["board"]["rows"].as_array().unwrap().len(), 4);
    assert!(!puzzles[1]["board"]["given"].to_string().contains(char::is_uppercase));
}

#[test]
fn a_note_is_said_once_for_a_run() {
    let spec = "age: 5\npupils: [{name: Ada, level: hard}]\npuzzles: [{type: kakuro}, {type: kakuro}, {type: kakuro}]";
    let (_, notes) = Desk::with_spec(spec).make();
    assert_eq!([notes.matches("suits children").count(), notes.matches("in place of hard").count()], [1, 1], "{notes}");
}

#[test]
fn a_section_takes_the_words_of_the_pupil_then_the_group_then_the_sheet() {
    let spec =
        "pupils:\n- {pupils_file: class.csv}\n- {name: Di, group: Red, words: [own, mine]}\nwords: [sheet, paper]
groups:\n  red: {level: medium, words_file: {file: lists.csv, column: Red}}\n  Blue: {theme: space}
puzzles: [{type: word-search}, {type: scramble, words: [fixed]}]";
    let desk = Desk::with_spec(spec).with("class.csv", "Name,Group\nAda,Red\nBen,Blue\nCy,\n");
    let (puzzles, _) = desk.with("lists.csv", "Green,Red\nfrog,ship\nleaf,fish\n").make();
    let own = ["Ada", "Ben", "Cy", "Di"].map(|pupil| boards(&puzzles, pupil));
    assert_eq!([0, 2, 3].map(|pupil| words(&own[pupil][0])), [["ship", "fish"], ["sheet", "paper"], ["own", "mine"]]);
    assert!(words(&own[1][0]).len() == 8 && own.iter().all(|boards| words(&boards[1]) == ["fixed"]));
    assert_eq!([0, 2, 6].map(|index| puzzles[index]["level"].as_str().unwrap()), ["medium", "easy", "medium"]);
}

#[test]
fn material_or_steps_that_cannot_be_used() {
    let class = "pupils: [{group: Red, pupils: [Ada]}, {group: Blue, pupils: [Ben, Cy]}, Di]";
    let refusals = [
        "groups: {Red: {words: [ship, fish]}}",
        "groups: {Red: {theme: farm}, Blue: {theme: farm}}",
        "groups: {Reed: {level: easy}}",
        "groups: {Red: {lvel: easy}}",
        "theme: farm\ngroups:\n  Red:\n    words: [ship, '?!']",
        "theme: farm\nstep: lots",
        "theme: farm\ngroups: {Red: {step: {suduko: 1}}}",
        "words_file: {sheet: Red}",
    ];
    let refusal = |lines: &str| {
        let spec = format!("{class}\n{lines}\npuzzles: [{{type: word-search}}]");
        exchange(&spec, &Desk::with_spec(&spec).refusal("make spec.yaml"))
    };
    assert_wording!(refusals.map(refusal).concat());
}
