//! What `age` chooses, and what it leaves alone.

use std::collections::BTreeSet;

use puzzlesheet::Worksheet;
use serde_json::Value;

use crate::support::{SECTIONS, strings};

/// The records, and the notes as one text.
fn made(spec: &str) -> (Vec<Value>, String) {
    let worksheet = Worksheet::parse(&format!("seed: ages\n{spec}")).unwrap_or_else(|error| panic!("{spec}: {error}"));
    let book = worksheet.make().unwrap();
    assert!(book.sheets().unwrap().page_count() > 0);
    let notes: Vec<_> = worksheet.notes().iter().map(|note| note.message()).collect();
    (book.puzzles().map(|puzzle| puzzle.to_json().parse().unwrap()).collect(), notes.join("\n"))
}

fn sides(record: &Value) -> (usize, usize) {
    let rows = record["board"]["rows"].as_array().unwrap();
    (rows[0].as_str().map_or_else(|| rows[0].as_array().unwrap().len(), str::len), rows.len())
}

#[test]
fn every_kind_serves_every_age_and_group_without_a_shortfall() {
    let sections: Vec<_> = SECTIONS.iter().map(|section| format!("{{type: {section}}}")).collect();
    let pupils = "[A, {name: B, level: medium}, {name: C, level: hard}]";
    for age in 4..=12 {
        let (records, notes) = made(&format!("age: {age}\npupils: {pupils}\npuzzles: [{}]", sections.join(", ")));
        assert_eq!(records.len(), 3 * SECTIONS.len());
        assert!(records.iter().all(|record| record["shortfall"].is_null()), "age {age}: {records:?}");
        assert_eq!(notes.contains("kakuro suits children from age 8"), age < 8, "{notes}");
    }
}

#[test]
fn a_five_year_old_gets_small_boards_in_lower_case() {
    let own = "{type: word-search, words: [shop, ring, moth, chin, bell, hand, tent], count: 4}";
    let spec = format!(
        "age: 5\npuzzles: [{{type: sudoku}}, {{type: maze}}, {{type: word-search, theme: ocean, count: 6}}, {own}]"
    );
    let (records, _) = made(&spec);
    assert_eq!(sides(&records[0]), (4, 4));
    for record in &records[1..] {
        let (width, height) = sides(record);
        assert!(width <= 8 && height <= 8, "{record}");
        assert!(!record["board"]["rows"].to_string().contains(char::is_uppercase), "{record}");
    }
    assert_eq!(records[2]["minutes"], (6 * records[2]["seconds"].as_u64().unwrap() + 30) / 60);
}

#[test]
fn what_is_given_wins_and_a_groups_level_is_held_back() {
    let (records, _) = made(
        "age: 5\npace: 1\npuzzles: [{type: sudoku, level: hard}, {type: sudoku, size: 9}, {type: maze, size: 20}]",
    );
    assert_eq!((&records[0]["level"], sides(&records[1]), sides(&records[2])), (&"hard".into(), (9, 9), (20, 20)));
    assert_eq!(records[0]["minutes"], (records[0]["seconds"].as_u64().unwrap() + 30) / 60);

    let pupils = "[{name: Ada, level: hard}, {name: Ben, level: hard, age: 13}, {name: Cai, age: 4}]";
    let (records, notes) = made(&format!("age: 9\nsame_puzzles: yes\npupils: {pupils}\npuzzles: [{{type: sudoku}}]"));
    assert_eq!(
        records.iter().map(|record| record["level"].as_str().unwrap()).collect::<Vec<_>>(),
        ["medium", "hard", "easy"]
    );
    assert!(sides(&records[2]) == (4, 4) && notes.contains("at age 9, sudoku goes up to medium"), "{notes}");
}

#[test]
fn one_pupil_meets_no_word_twice_until_the_theme_runs_out() {
    let sections = "{type: word-search, theme: castles, count: 2}, {type: crossword, theme: castles}, \
        {type: word-search, theme: castles, level: medium, word_count: 7}";
    let (records, _) = made(&format!("pupils: 5\npuzzles: [{sections}]"));
    for own in records.chunks(4) {
        let placed = own.iter().flat_map(|record| record["solution"].as_array().unwrap());
        let words: Vec<_> = placed.map(|placed| placed["word"].as_str().unwrap()).collect();
        assert_eq!((words.len(), words.iter().collect::<BTreeSet<_>>().len()), (31, 31), "{words:?}");
    }
    let (records, _) =
        made("puzzles: [{type: word-search, words: [ash, elm, fir, oak, yew], word_count: 2, count: 3}]");
    let met: BTreeSet<_> = records.iter().flat_map(|record| strings(&record["board"]["words"])).collect();
    assert_eq!(met.len(), 5);
}

#[test]
fn a_young_child_gets_the_words_of_their_age() {
    let listed = std::fs::read_to_string("src/words/themes/en.txt").unwrap();
    let (mut sheets, mut with_late_word) = (0, 0);
    for block in listed.split("\n[").skip(1) {
        let theme = block.split(']').next().unwrap();
        let age_of = |word: &str| {
            block.lines().find_map(|line| line.split_once(&format!(" {word}: "))?.0.parse::<u8>().ok()).unwrap()
        };
        for age in [5, 7] {
            for record in made(&format!("age: {age}\npupils: 2\npuzzles: [{{type: scramble, theme: {theme}}}]")).0 {
                sheets += 1;
                with_late_word += usize::from(strings(&record["solution"]).iter().any(|word| age_of(word) >= age + 2));
            }
        }
    }
    assert!(sheets > 180 && 20 * with_late_word < sheets, "{with_late_word} of {sheets}");
}
