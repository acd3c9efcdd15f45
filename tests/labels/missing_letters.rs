//! Words with gaps and scrambles, held against the list of common words.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde_json::Value;

use crate::support::{LEVELS, labelled, records, sample, strings};

const SPELLINGS: &str =
    "words: [knight, thumb, island, wrist, autumn, castle, gnome, answer, scissors, honest], case: lower";

static COMMON: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let files = std::fs::read_dir("words/scowl").unwrap().map(|file| file.unwrap().path());
    let texts = files
        .filter(|path| path.to_string_lossy().contains("-words."))
        .map(|path| std::fs::read_to_string(path).unwrap());
    texts.collect::<String>().lines().filter(|word| !word.contains(char::is_uppercase)).map(String::from).collect()
});

/// Each word with its pattern, in lower case and with `_` for a gap.
fn patterns(record: &Value) -> Vec<(String, String)> {
    let pattern = |entry: &Value| {
        entry["letters"].as_array().unwrap().iter().map(|letter| letter.as_str().unwrap_or("_")).collect::<String>()
    };
    let patterns = record["board"]["entries"].as_array().unwrap().iter().map(pattern);
    strings(&record["solution"])
        .iter()
        .zip(patterns)
        .map(|(word, pattern)| (word.to_lowercase(), pattern.to_lowercase()))
        .collect()
}

fn fits(word: &str, pattern: &str) -> bool {
    word.len() == pattern.len()
        && word
            .bytes()
            .zip(pattern.bytes())
            .all(|(own, shown)| own == shown || (shown == b'_' && own.is_ascii_alphabetic()))
}

#[test]
fn each_level_lacks_its_share_and_leaves_one_word() {
    for (place, level) in LEVELS.into_iter().enumerate() {
        for list in [SPELLINGS, "theme: ocean", "theme: transport, clues: no"] {
            for record in labelled("missing-letters", level, list) {
                let all = patterns(&record);
                let count = |test: fn(char) -> bool| {
                    all.iter().map(|(_, pattern)| pattern.matches(test).count()).sum::<usize>() as f64
                };
                let share = count(|sign| sign == '_') / count(|sign| sign == '_' || sign.is_alphabetic());
                assert!(
                    (share - [0.25, 0.5][place % 2]).abs() < 0.101 && record["board"]["bank"].is_array() == (place < 2),
                    "{record}"
                );
                for ((word, pattern), entry) in all.iter().zip(record["board"]["entries"].as_array().unwrap()) {
                    let others = all.iter().map(|(other, _)| other).chain(COMMON.iter().filter(|_| place >= 2));
                    let rival =
                        others.filter(|_| entry["clue"].is_null()).find(|other| *other != word && fits(other, pattern));
                    assert!(
                        fits(word, pattern) && pattern.contains('_') && rival.is_none(),
                        "{pattern}: {word}, {rival:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn gaps_fall_on_what_is_hard_to_spell_or_on_what_is_named() {
    for (word, pattern) in records(&format!("type: missing-letters, {SPELLINGS}"), sample()).iter().flat_map(patterns) {
        let hard = [("thumb", "b"), ("island", "s"), ("wrist", "w"), ("honest", "h"), ("answer", "w")];
        assert!(hard.iter().all(|(own, letter)| *own != word || !pattern.contains(letter)), "{pattern}");
    }
    let named = &records("type: missing-letters, gaps: [ai, ay], words: [train, today, spray]", 1)[0];
    assert_eq!(
        patterns(named).into_iter().map(|(_, pattern)| pattern).collect::<BTreeSet<_>>(),
        ["spr__", "tod__", "tr__n"].map(String::from).into()
    );
    let short = &records("type: missing-letters, level: hard, words: [bit, hut, pen, sat]", 1)[0];
    assert!(short["board"]["bank"].is_array() && short["shortfall"].is_null(), "{short}");
}

#[test]
fn no_scramble_is_a_common_word_or_has_a_second_answer() {
    let sorted = |word: &str| {
        let mut bytes = word.as_bytes().to_vec();
        bytes.sort_unstable();
        bytes
    };
    let short: Vec<_> = COMMON.iter().filter(|word| word.len() <= 5).map(|word| (word, sorted(word))).collect();
    let list = "words: [bar, meat, stop, lemon, night, spare, dog, angel], case: lower";
    for level in LEVELS {
        for record in records(&format!("type: scramble, level: {level}, {list}"), 5 * sample()) {
            for (entry, word) in record["board"]["entries"].as_array().unwrap().iter().zip(strings(&record["solution"]))
            {
                assert!(!COMMON.contains(&strings(&entry["letters"]).concat()), "{entry}");
                let given: Vec<usize> = serde_json::from_value(entry["given"].clone()).unwrap();
                let own = sorted(&word);
                let mut answers = short.iter().filter(|(other, letters)| {
                    *letters == own && given.iter().all(|at| other[*at..=*at] == word[*at..=*at])
                });
                assert!(
                    record["board"]["bank"].is_array() || answers.all(|(other, _)| **other == word),
                    "{word}: {entry}"
                );
            }
        }
    }
}

#[test]
fn every_word_of_a_theme_has_a_gap() {
    for record in records("type: missing-letters, theme: three-letter-words, clues: no, word_count: 4", 20) {
        for entry in record["board"]["entries"].as_array().unwrap() {
            assert!(entry["letters"].as_array().unwrap().iter().any(|letter| letter.is_null()), "{record}");
        }
    }
}

#[test]
fn an_english_word_gets_no_french_picture() {
    let record = &records("type: missing-letters, words: [rain, pain, main, ran], gaps: ai, level: hard", 1)[0];
    assert!(!record["board"].to_string().contains(['🍞', '✋']), "{record}");
}
