//! Cryptograms, checked by laying the code over the text and working each sum.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::support::{labelled, records, refusal};

/// With the quarters of the letters that each reveals.
const LEVELS: [(&str, usize); 4] = [("easy", 4), ("medium", 3), ("hard", 2), ("expert", 1)];
const BEES: &str = "Bees dance to share directions";

fn only_char(text: &Value) -> char {
    text.as_str().unwrap().parse().unwrap()
}

fn parts(sum: &Value) -> (u64, &str, u64) {
    let parts: Vec<_> = sum.as_str().unwrap().split(' ').collect();
    (parts[0].parse().unwrap(), parts[1], parts[2].parse().unwrap())
}

fn answer(sum: &Value) -> u64 {
    match parts(sum) {
        (a, "+", b) => a + b,
        (a, "−", b) => a - b,
        (a, "×", b) => a * b,
        other => panic!("{other:?}"),
    }
}

fn words(text: &str) -> Vec<Vec<char>> {
    let letters = |word: &str| word.to_uppercase().chars().filter(|char| char.is_alphabetic()).collect::<Vec<_>>();
    text.split(' ').map(letters).filter(|word| !word.is_empty()).collect()
}

/// Checks all that a board promises, and returns the letters that its table tells.
fn check(record: &Value, text: &str, quarters: usize) -> BTreeSet<char> {
    let board = &record["board"];
    assert_eq!(record["solution"], text);
    let coded: Vec<Vec<u64>> = serde_json::from_value(board["words"].clone()).unwrap();
    assert!(coded.iter().map(Vec::len).eq(words(text).iter().map(Vec::len)), "{record}");
    let mut code = BTreeMap::new();
    for (letter, number) in words(text).concat().into_iter().zip(coded.concat()) {
        assert_eq!(*code.entry(letter).or_insert(number), number, "{letter} has two codes");
        assert_ne!(u64::from(letter), u64::from('A') + number - 1, "{letter} stands for itself");
    }
    assert_eq!(code.values().collect::<BTreeSet<_>>().len(), code.len(), "two letters share a code");

    let mut told = BTreeSet::new();
    for given in board["given"].as_array().unwrap() {
        assert_eq!(given["code"], code[&only_char(&given["letter"])]);
        assert!(told.insert(only_char(&given["letter"])));
    }
    for clue in board["sums"].as_array().into_iter().flatten() {
        assert_eq!(answer(&clue["sum"]), code[&only_char(&clue["letter"])]);
        assert!(told.insert(only_char(&clue["letter"])));
    }
    assert!((0..4).contains(&(4 * told.len() - quarters * code.len())), "{record}");
    assert!((record["measures"]["revealed"].as_f64().unwrap() - told.len() as f64 / code.len() as f64).abs() < 1e-9);
    told
}

#[test]
fn every_level_reveals_its_share_and_a_letter_of_every_word() {
    let texts = [
        BEES,
        "The quick brown fox jumps over the lazy dog, and I don't.",
        "Où est l’élève ? Voilà 2 zèbres, un kiwi, six yaks jaunes, cinq chèvres de Noël, mon gâteau préféré !",
    ];
    for (level, quarters) in LEVELS {
        for text in texts {
            for record in labelled("cryptogram", level, &format!("text: \"{text}\"")) {
                let told = check(&record, text, quarters);
                assert!(record["board"]["sums"].is_null());
                assert!(words(text).iter().all(|word| word.iter().any(|letter| told.contains(letter))), "{record}");
            }
        }
    }
}

#[test]
fn sums_keep_to_their_tables_or_their_range() {
    for (level, quarters) in LEVELS {
        let sums_of = |sums: &str| {
            let records = labelled("cryptogram", level, &format!("text: {BEES}, sums: {sums}"));
            let mut sums = Vec::new();
            for record in records {
                let told = check(&record, BEES, quarters);
                let clues = record["board"]["sums"].as_array().unwrap();
                assert_eq!(clues.len(), told.len());
                sums.extend(clues.iter().map(|clue| clue["sum"].clone()));
            }
            sums
        };
        for sum in sums_of("{tables: [6, 7]}") {
            assert!(matches!(parts(&sum), (1..=12, "×", 6 | 7)), "{sum}");
        }
        // The text has twelve different letters, so every answer is needed.
        let sums = sums_of("{within: 12}");
        for sum in &sums {
            assert!(matches!((parts(sum), answer(sum)), ((1..=12, "+" | "−", 1..=12), 1..=12)), "{sum}");
        }
        assert_eq!(sums.iter().map(|sum| parts(sum).1).collect::<BTreeSet<_>>().len(), 2);
    }
}

#[test]
fn sums_can_be_written_on_one_line() {
    let board = |sums: &str| records(&format!("type: cryptogram, text: {BEES}, sums: {sums}"), 1)[0]["board"].clone();
    for line in ["'tables 6, 7'", "'Tables: 7 and 6'", "times tables 6-7", "{tables: '6, 7'}"] {
        assert_eq!(board(line), board("{tables: [6, 7]}"), "{line}");
    }
    assert_eq!(board("within 20"), board("{within: 20}"));
}

#[test]
fn what_cannot_be_coded_is_refused() {
    for (options, cause) in [
        ("level: easy", "needs a text"),
        ("text: 12 + 3", "no letters"),
        ("text: mum, level: hard", "only 2 different letters"),
        ("text: abcdefghijklm, sums: {tables: 6}", "13 different letters, and `tables 6` has only 12"),
        ("text: abcdefghijklm, sums: within 10", "write `within 13` or more"),
        ("text: cat, sums: {tables: [6, 70]}", "`70` where a times table belongs"),
        ("text: cat, sums: {tables: []}", "names no times table"),
        ("text: cat, sums: {within: 2}", "from 5 to 1,000,000"),
        ("text: cat, sums: within -10", "cannot be `-10`"),
        ("text: cat, sums: tables -6", "`-6` where a times table belongs"),
        ("text: cats, questions: [1 + 1, 2 + 2, 1 + 3]", "4 different letters, and the list only 2 different answers"),
        ("text: cat, sums: 20", "`within 20`"),
        ("text: cat, sums: yes", "cannot be `yes`"),
    ] {
        let message = refusal(&format!("type: cryptogram, {options}"));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_teachers_own_answers_are_the_codes() {
    let own = "questions: ['3 - 5', '1/2 + 1/4', 'Which planet is red? Mars', '2x = 8']";
    for record in labelled("cryptogram", "easy", &format!("text: toast, {own}")) {
        let answers =
            [("3 − 5", "\"−2\""), ("1/2 + 1/4", "\"3/4\""), ("Which planet is red?", "\"Mars\""), ("2x = 8", "4")];
        for (letter, code) in "TOAST".chars().zip(record["board"]["words"][0].as_array().unwrap()) {
            let clue =
                record["board"]["sums"].as_array().unwrap().iter().find(|clue| only_char(&clue["letter"]) == letter);
            assert!(answers.contains(&(clue.unwrap()["sum"].as_str().unwrap(), &code.to_string())), "{record}");
        }
    }
}
