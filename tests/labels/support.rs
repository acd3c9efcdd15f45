//! Records from the product, through its public interface.

use std::collections::HashSet;

use puzzlesheet::Worksheet;
use serde_json::Value;

pub const LEVELS: [&str; 4] = ["easy", "medium", "hard", "expert"];

/// One of each kind, as it follows `type: `.
pub const SECTIONS: [&str; 19] = [
    "sudoku",
    "maze",
    "word-search, theme: birds",
    "crossword, theme: food",
    "scramble, theme: school",
    "missing-letters, theme: body",
    "cryptogram, text: Frogs can jump",
    "sums",
    "colouring",
    "answer-maze",
    "match",
    "bingo",
    "bridges",
    "sunflowers",
    "star-battle",
    "kakuro",
    "shikaku",
    "nonogram",
    "calcudoku",
];

/// How many boards of each kind and level to check.
pub fn sample() -> usize {
    std::env::var("PUZZLESHEET_SAMPLE").map_or(12, |count| count.parse().expect("PUZZLESHEET_SAMPLE is a number"))
}

fn spec(section: &str, count: usize) -> String {
    let seed = std::env::var("PUZZLESHEET_SEED").unwrap_or_else(|_| "labels".into());
    format!("seed: {seed}\npuzzles: [{{{section}, count: {count}}}]")
}

/// The records for a section such as `type: sudoku, level: hard`.
pub fn records(section: &str, count: usize) -> Vec<Value> {
    let book = Worksheet::parse(&spec(section, count)).and_then(|worksheet| worksheet.make());
    let book = book.unwrap_or_else(|error| panic!("{section}: {error}"));
    book.puzzles().map(|puzzle| serde_json::from_str(&puzzle.to_json()).unwrap()).collect()
}

/// Asks for both ends and the middle of each band, up to this score.
pub fn assert_the_dial_reaches(kind: &str, top: u64) {
    for score in [4, 11, 19, 20, 30, 39, 40, 50, 59, 60, 70, 79, 80, 90, 100].into_iter().filter(|score| *score <= top)
    {
        let record = &records(&format!("type: {kind}, score: {score}"), 1)[0];
        assert!(record["shortfall"].is_null() && record["score"].as_u64().unwrap().abs_diff(score) <= 2, "{record}");
    }
}

/// The message and hint with which a section is refused.
pub fn refusal(section: &str) -> String {
    let error = Worksheet::parse(&spec(section, 1)).expect_err(section);
    assert!(error.blames_input() && error.hint().is_some(), "{error}");
    error.to_string()
}

/// What `grade` says of each board in a text.
pub fn graded(kind: &str, text: &str) -> Vec<Value> {
    let reports = puzzlesheet::grade(kind, text).unwrap();
    reports.into_iter().map(|report| serde_json::from_str(&report.unwrap().to_json()).unwrap()).collect()
}

pub fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

pub fn strings(array: &Value) -> Vec<String> {
    array.as_array().unwrap().iter().map(|item| item.as_str().unwrap().to_owned()).collect()
}

/// A sample of records, checked for what every kind promises: the level asked for with no shortfall
/// (Sunflowers: at most 1 in 50), a score in the band, no repeats, and `grade` in agreement.
pub fn labelled(kind: &str, level: &str, extra_options: &str) -> Vec<Value> {
    let options = extra_options.trim_start_matches([',', ' ']);
    let section = format!("type: {kind}, level: {level}{}{options}", if options.is_empty() { "" } else { ", " });
    let records = records(&section, sample());
    let misses = records.iter().filter(|record| !record["shortfall"].is_null() || record["level"] != level).count();
    assert!(misses <= if kind == "sunflowers" { records.len() / 50 } else { 0 }, "{section}: {misses} shortfalls");
    assert_eq!(records.iter().map(|record| record["board"].to_string()).collect::<HashSet<_>>().len(), sample());

    let boards: String =
        records.iter().map(|record| format!("{{\"kind\": \"{kind}\", \"board\": {}}}\n", record["board"])).collect();
    let regraded = graded(kind, &boards);
    assert_eq!(regraded.len(), records.len());
    for (record, again) in records.iter().zip(regraded) {
        let band = match record["level"].as_str().unwrap() {
            "easy" => 4..=19,
            "medium" => 20..=39,
            "hard" => 40..=59,
            "expert" | "extreme" => 60..=79,
            _ => 80..=100,
        };
        assert!(band.contains(&record["score"].as_u64().unwrap()), "{record}");
        assert!(record["minutes"].as_u64().unwrap() >= 1, "{record}");
        for field in ["level", "score", "minutes", "solution", "measures"] {
            assert_eq!(again[field], record[field], "{field} of {record}");
        }
    }
    records
}
