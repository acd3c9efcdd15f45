//! Each step makes a puzzle take longer, and none much longer.

use puzzlesheet::Worksheet;
use serde_json::Value;

use crate::support::{SECTIONS, sample};

/// The median seconds of the boards at one step, and the first of them.
fn measure(section: &str, age: u8, step: i32, pupils: usize) -> (u64, Value) {
    let spec = format!("seed: steps\nage: {age}\nstep: {step}\npupils: {pupils}\npuzzles: [{{type: {section}}}]");
    let book = Worksheet::parse(&spec).and_then(|sheet| sheet.make()).unwrap_or_else(|error| panic!("{spec}: {error}"));
    let records: Vec<Value> = book.puzzles().map(|puzzle| puzzle.to_json().parse().unwrap()).collect();
    let misses = records.iter().filter(|record| !record["shortfall"].is_null()).count();
    assert!(misses <= usize::from(section == "sunflowers"), "{misses} shortfalls in {spec}");
    let mut seconds: Vec<_> = records.iter().map(|record| record["seconds"].as_u64().unwrap()).collect();
    seconds.sort_unstable();
    (seconds[seconds.len() / 2], records.iter().map(|record| record["board"].clone()).collect())
}

/// The medians from the easiest step to the hardest. A kind ends where one more step gives the same boards.
fn stairs(section: &str, age: u8, pupils: usize) -> Vec<u64> {
    let start = measure(section, age, 0, pupils);
    let mut medians = vec![start.0];
    for way in [-1, 1] {
        let mut last = start.1.clone();
        for step in 1.. {
            let (median, boards) = measure(section, age, way * step, pupils);
            if boards == last {
                break;
            }
            medians.insert(if way < 0 { 0 } else { medians.len() }, median);
            last = boards;
        }
    }
    medians
}

fn rise(medians: &[u64]) -> bool {
    medians.len() >= 4 && medians.array_windows().all(|[lower, next]| next > lower && 2 * next <= 5 * lower)
}

fn assert_they_rise(age: u8) {
    let own_words = "[knight, island, autumn, thumb, write, listen, castle, honest, wrist, scissors]";
    let own = ["word-search", "scramble"].map(|kind| format!("{kind}, words: {own_words}"));
    let mut faults = Vec::new();
    for section in SECTIONS.into_iter().chain(own.iter().map(String::as_str)) {
        let mut medians = stairs(section, age, sample().min(41) | 1);
        // The median of a few boards can be a whole step out, so a larger sample has the last word.
        if !rise(&medians) {
            medians = stairs(section, age, 61);
        }
        println!("{section:.24} at {age}: {medians:?}");
        if !rise(&medians) {
            faults.push(format!("{section}: {medians:?}"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_seconds_rise_with_each_step_at_six() {
    assert_they_rise(6);
}

#[test]
fn the_seconds_rise_with_each_step_at_ten() {
    assert_they_rise(10);
}

#[test]
fn the_seconds_rise_with_each_step_for_adults() {
    assert_they_rise(30);
}
