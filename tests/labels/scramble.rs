//! Scrambles, checked as plain strings against the list that they came from.

use std::collections::HashSet;

use serde_json::Value;

use crate::support::{LEVELS, labelled, records, refusal, strings};

const RUDE: &str = include_str!("../../src/words/rude.txt");

const ORDINARY: &str = "otter, heron, willow, water vole, crème brûlée, photosynthesis, mississippi, it's, Straße";
const SHORT: &str = "cat, bee, ox, dog, mum, egg, sun, hat, eye";
/// Anagrams of each other, and of rude words.
const AWKWARD: &str = "stop, pots, tops, spot, post, was, saw, this, hits, ears, carp, sips, gulf, mub, scatter";

fn letters(word: &str) -> Vec<char> {
    word.to_lowercase().chars().filter(|char| char.is_alphanumeric()).collect()
}

fn sorted(mut letters: Vec<char>) -> Vec<char> {
    letters.sort_unstable();
    letters
}

fn pairs_kept(word: &[char], scramble: &[char]) -> usize {
    let count = |letters: &[char], pair: &[char]| letters.windows(2).filter(|own| *own == pair).count();
    let pairs: HashSet<_> = word.windows(2).collect();
    pairs.into_iter().map(|pair| count(word, pair).min(count(scramble, pair))).sum()
}

fn rude_words() -> Vec<&'static str> {
    RUDE.lines().filter_map(|line| line.strip_prefix("en: ")).flat_map(str::split_whitespace).collect()
}

/// Checks all that a board promises, and returns the number of its scrambles.
fn check(record: &Value, list: &[String], rude: &[&str]) -> usize {
    let (entries, words) = (record["board"]["entries"].as_array().unwrap(), strings(&record["solution"]));
    assert_eq!(entries.len(), words.len());
    let list: Vec<_> = list.iter().map(|word| letters(word)).collect();
    let (mut has_first_letters, mut kept, mut varied_kept, mut varied_pairs) = (true, 0, 0, 0);
    for (entry, word) in entries.iter().zip(&words) {
        let (word, scramble) = (letters(word), letters(&strings(&entry["letters"]).concat()));
        let printed: String = scramble.iter().collect();
        assert!(!list.contains(&scramble), "{printed} is a word of the list");
        assert!(!rude.iter().any(|rude| printed.contains(rude)), "{printed} is rude");

        let given: Vec<usize> = serde_json::from_value(entry["given"].clone()).unwrap();
        let fits = |other: &&Vec<char>| {
            sorted(other.to_vec()) == sorted(scramble.clone()) && given.iter().all(|&at| other[at] == word[at])
        };
        assert_eq!(list.iter().filter(fits).collect::<HashSet<_>>(), HashSet::from([&word]), "{entry}");

        has_first_letters &= given.contains(&0);
        // Only a word such as `bee` or `ox` has no other order that starts as it does.
        if given.contains(&0) && word[1..].iter().collect::<HashSet<_>>().len() > 2 {
            assert_eq!(scramble[0], word[0], "{printed}");
        }
        kept += pairs_kept(&word, &scramble);
        if word.iter().collect::<HashSet<_>>().len() > 3 {
            varied_kept += pairs_kept(&word, &scramble);
            varied_pairs += word.len() - 1;
        }
    }
    let bank = &record["board"]["bank"];
    if !bank.is_null() {
        assert_ne!(strings(bank), words, "the bank gives the order away");
        assert_eq!(strings(bank).iter().collect::<HashSet<_>>(), words.iter().collect());
    }
    let level = LEVELS[2 * usize::from(bank.is_null()) + usize::from(!has_first_letters)];
    assert_eq!(record["level"], level, "{record}");
    assert!(level != "expert" || varied_kept <= 1 + varied_pairs / 10, "{record}");
    assert_eq!(record["measures"]["pairs_kept"], kept);
    entries.len()
}

fn split(list: &str) -> Vec<String> {
    list.split(", ").map(str::to_owned).collect()
}

#[test]
fn every_level_is_reached_with_every_word() {
    let rude = rude_words();
    for level in LEVELS {
        for (list, case) in [(ORDINARY, "upper"), (SHORT, "lower"), (AWKWARD, "upper")] {
            for record in labelled("scramble", level, &format!("case: {case}, words: [{list}]")) {
                assert_eq!(check(&record, &split(list), &rude), split(list).len());
            }
        }
    }
}

#[test]
fn themes_reach_every_level() {
    let rude = rude_words();
    for level in LEVELS {
        for record in labelled("scramble", level, "theme: animals") {
            assert!(check(&record, &strings(&record["solution"]), &rude) >= 8);
            assert!(record["board"]["entries"][0]["clue"].is_string());
        }
    }
    assert!(records("type: scramble, theme: animals, clues: no", 1)[0]["board"]["entries"][0]["clue"].is_null());
}

#[test]
fn none_in_ten_thousand_is_its_word_or_another_or_rude() {
    let (rude, list) = (rude_words(), format!("{AWKWARD}, {SHORT}, heron"));
    let mut scrambles = 0;
    for level in LEVELS {
        for record in records(&format!("type: scramble, level: {level}, words: [{list}]"), 100) {
            scrambles += check(&record, &split(&list), &rude);
        }
    }
    assert_eq!(scrambles, 10_000);
}

#[test]
fn words_that_are_not_drawn_and_words_to_avoid_are_kept_clear_of() {
    let section = format!("type: scramble, level: medium, words: [{AWKWARD}], word_count: 4, avoid: [ts]");
    for record in records(&section, 40) {
        assert_eq!(check(&record, &split(AWKWARD), &["ts"]), 4);
    }
}

#[test]
fn what_cannot_be_scrambled_is_refused() {
    assert!(refusal("type: scramble, words: [a, oo]").contains("`a`, `oo` cannot be scrambled"));
    assert!(refusal("type: scramble, words: [I, cat], word_count: 2").contains("1 word to scramble"));
    assert!(refusal(&format!("type: scramble, words: [{}]", "ab".repeat(16))).contains("has 32 letters"));
    let many: Vec<_> = (100..161).map(|number| format!("word{number}")).collect();
    assert!(refusal(&format!("type: scramble, words: [{}]", many.join(", "))).contains("holds 60"));
}
