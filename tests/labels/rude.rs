//! Nothing rude in any line of letters, in any language, found by searching plain strings.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use crate::support::{records, strings};

const LISTS: &str = include_str!("../../src/words/rude.txt");

/// The words of every language.
fn rude_words() -> Vec<&'static str> {
    let lists = LISTS.lines().filter_map(|line| line.split_once(": ")).filter(|(label, _)| label.len() == 2);
    let words: Vec<_> = lists.flat_map(|(_, words)| words.split(' ')).collect();
    assert!(["mong", "nob", "kink", "fock", "con", "puta"].iter().all(|word| words.contains(word)));
    words
}

fn assert_clean(lines: impl IntoIterator<Item = String>, rude: &[&str]) {
    let text = lines.into_iter().collect::<Vec<_>>().join("\n").to_lowercase();
    let bare: String = text.nfd().filter(|char| !('\u{300}'..='\u{36f}').contains(char)).collect();
    assert_eq!(rude.iter().find(|word| bare.contains(**word)), None, "in\n{text}");
}

/// A short row leaves a space.
fn columns(rows: &[String]) -> Vec<String> {
    let width = rows.iter().map(|row| row.chars().count()).max().unwrap();
    (0..width).map(|at| rows.iter().map(|row| row.chars().nth(at).unwrap_or(' ')).collect()).collect()
}

fn letters_of(table: &Value) -> String {
    table.as_array().unwrap().iter().map(|item| item["letter"].as_str().unwrap()).collect()
}

#[test]
fn none_in_fifteen_hundred_code_tables() {
    let rude = rude_words();
    let mut tables = 0;
    for text in ["Bees dance to share directions", "The quick brown fox jumps", "Un éléphant court sous la pluie"] {
        for (level, count) in [("easy", 300), ("medium", 100), ("hard", 100)] {
            for record in records(&format!("type: cryptogram, level: {level}, text: {text}"), count) {
                let codes: Vec<Vec<u64>> = serde_json::from_value(record["board"]["words"].clone()).unwrap();
                let filled: BTreeMap<_, _> = codes.concat().into_iter().zip(text.replace(' ', "").chars()).collect();
                assert_clean([filled.into_values().collect(), letters_of(&record["board"]["given"])], &rude);
                tables += 1;
            }
        }
    }
    assert_eq!(tables, 1500);
}

#[test]
fn sums_leave_the_alphabets_order_where_that_is_rude() {
    for record in records("type: cryptogram, text: no, sums: within 20", 5) {
        assert_eq!(letters_of(&record["board"]["sums"]), "NO");
    }
    for record in records("type: cryptogram, text: no star, sums: within 20", 5) {
        assert_clean([letters_of(&record["board"]["sums"])], &rude_words());
    }
}

#[test]
fn none_across_or_down_in_a_thousand_scrambles() {
    let rude = rude_words();
    let own = "words: [seal, apple, snail, puppy, otter, onion, eagle, tiger, insect, train, camel, nest]";
    let mut boards = 0;
    for words in [own, "theme: animals"] {
        for (level, count) in [("easy", 200), ("medium", 100), ("hard", 100), ("expert", 100)] {
            for record in records(&format!("type: scramble, level: {level}, {words}"), count) {
                let entries = record["board"]["entries"].as_array().unwrap();
                let rows: Vec<_> = entries.iter().map(|entry| strings(&entry["letters"]).concat()).collect();
                let answers: Vec<_> = strings(&record["solution"]).iter().map(|word| word.replace(' ', "")).collect();
                assert_clean([columns(&rows), columns(&answers), rows].concat(), &rude);
                boards += 1;
            }
        }
    }
    assert_eq!(boards, 1000);
}

#[test]
fn words_that_all_begin_alike_are_still_scrambled() {
    assert_eq!(records("type: scramble, words: [king, kite, kettle, koala, kitten]", 10).len(), 10);
}

#[test]
fn none_in_a_sudoku_of_letters() {
    let rude = rude_words();
    for (symbols, count) in [("letters", 100), ("PLANETSIO", 40), ("PIANOS", 60), ("SPIN", 20)] {
        for record in records(&format!("type: sudoku, symbols: {symbols}"), count) {
            let letters = strings(&record["board"]["symbols"]);
            let letter = |digit: char| letters[digit.to_digit(10).unwrap() as usize - 1].as_str();
            let rows: Vec<String> =
                strings(&record["solution"]).iter().map(|row| row.chars().map(letter).collect()).collect();
            assert_clean([columns(&rows), rows].concat(), &rude);
        }
    }
}

#[test]
fn none_in_a_crosswords_given_letters() {
    let rude = rude_words();
    let words = "[pass: a, apple: b, snap: c, spade: d, sea: e, ear: f, nose: g, open: h, tease: i, east: j]";
    let mut long_lines = BTreeSet::new();
    for record in records(&format!("type: crossword, level: hard, words: {words}"), 60) {
        let mut lines = BTreeMap::<_, String>::new();
        for given in record["board"]["given"].as_array().unwrap() {
            for side in [0, 1] {
                let line = lines.entry((side, given["cell"][side].as_u64())).or_default();
                line.push_str(given["letter"].as_str().unwrap());
            }
        }
        long_lines.extend(lines.into_values().filter(|line| line.len() > 2));
    }
    assert!(long_lines.len() > 5, "{long_lines:?}");
    assert_clean(long_lines, &rude);
}
