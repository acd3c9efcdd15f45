//! What the child writes is what the teacher typed, for answers that are drawn at random.

use std::collections::{BTreeMap, BTreeSet};

use puzzlesheet::Worksheet;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::support::{graded, records, refusal, strings};

/// Eight different ones, with every sort of sign.
fn numbers(seed: u64) -> BTreeSet<String> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut numbers = BTreeSet::new();
    while numbers.len() < 8 {
        let [first, second, form] = [40, 9, 9].map(|most| 1 + rng.next_u32() % most);
        numbers.insert(match form {
            1 => format!("-{first}"),
            2 => format!("−{first}.{second}"),
            3 => format!("{first}.{second}"),
            4 => format!("{first},{second}"),
            5 => format!("{second}/{first}"),
            6 => format!("{second}:{first}"),
            7 => format!("{first}%"),
            8 => format!("£{first}"),
            _ => format!("{first}{second}"),
        });
    }
    numbers
}

fn with_clues(answers: &BTreeSet<String>) -> Value {
    answers.iter().map(|answer| json!({ "word": answer, "clue": "Work it out" })).collect()
}

/// Each answer's squares, from where the record says that it lies.
fn squares(placed: &Value) -> Vec<((u64, u64), String)> {
    let (row, column) = serde_json::from_value::<(u64, u64)>(placed["start"].clone()).unwrap();
    let place = |step| if placed["direction"] == "s" { (row + step, column) } else { (row, column + step) };
    (0..).map(place).zip(strings(&placed["letters"])).collect()
}

fn written(record: &Value) -> BTreeSet<String> {
    record["solution"].as_array().unwrap().iter().map(|placed| strings(&placed["letters"]).concat()).collect()
}

fn assert_is_read_back(record: &Value) {
    let kind = record["kind"].as_str().unwrap();
    assert_eq!(graded(kind, &record.to_string())[0]["solution"], record["solution"]);
}

#[test]
fn a_crossword_has_a_square_for_each_digit_and_sign() {
    for (seed, level) in (0..24).zip(["easy", "medium", "hard", "expert"].iter().cycle()) {
        let answers = numbers(seed);
        let record = &records(&format!("type: crossword, level: {level}, words: {}", with_clues(&answers)), 1)[0];
        assert_eq!(written(record), answers);
        let mut grid = BTreeMap::new();
        let entries = record["board"]["entries"].as_array().unwrap();
        for (entry, placed) in entries.iter().zip(record["solution"].as_array().unwrap()) {
            assert_eq!(entry["length"], placed["word"].as_str().unwrap().chars().count());
            for (place, mark) in squares(placed) {
                assert_eq!(*grid.entry(place).or_insert(mark.clone()), mark, "{record}");
            }
        }
        assert_is_read_back(record);
    }
}

#[test]
fn a_word_search_has_a_cell_for_each_digit_and_sign() {
    for seed in 0..24 {
        let answers = numbers(seed);
        let record = &records(&format!("type: word-search, words: {}", with_clues(&answers)), 1)[0];
        assert_eq!(written(record), answers);
        for ((row, column), mark) in record["solution"].as_array().unwrap().iter().flat_map(squares) {
            assert_eq!(record["board"]["rows"][row as usize][column as usize], mark, "{record}");
        }
        assert_is_read_back(record);
    }
}

#[test]
fn a_board_that_was_stored_without_squares_for_signs_keeps_its_key() {
    let entry = |direction| json!({ "number": 1, "start": [0, 0], "direction": direction, "length": 2, "clue": "?" });
    let board = json!({ "width": 2, "height": 2, "entries": [entry("e"), entry("s")], "bank": null, "answers": ["-15", "1/2"] });
    let search = json!({ "rows": [["1", "5"], ["2", "7"]], "words": ["-15", "1/2"] });
    for (kind, board) in [("crossword", board), ("word-search", search)] {
        let report = &graded(kind, &json!({ "kind": kind, "board": board }).to_string())[0];
        assert_eq!(written(report), ["15", "12"].map(String::from).into());
    }
}

#[test]
fn a_minus_in_a_pasted_list_is_no_bullet() {
    let record = &records(r#"type: crossword, words: "-15: 4 − 19\n-12: 3 − 15\n−25: 5 − 30\n2.5: half of 5""#, 1)[0];
    assert_eq!(written(record), ["-15", "-12", "−25", "2.5"].map(String::from).into());
}

#[test]
fn a_mixed_number_that_a_grid_would_change_is_refused() {
    assert!(refusal("type: crossword, words: [1 1/2, 21]").contains("`1 1/2` would read as another number"));
}

#[test]
fn every_kind_takes_a_word_without_its_optional_ending_and_says_so() {
    for kind in ["crossword", "scramble", "word-search"] {
        let spec = format!("seed: 1\npuzzles: [{{type: {kind}, words: [français(e), anglais]}}]");
        let worksheet = Worksheet::parse(&spec).unwrap();
        assert!(worksheet.notes().iter().any(|note| note.message().contains("was taken as `français`")), "{kind}");
        let record = worksheet.make().unwrap().puzzles().next().unwrap().to_json();
        assert!(record.contains("\"français\"") && !record.contains("(e)"), "{record}");
    }
}
