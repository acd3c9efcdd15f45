//! Words and clues for school topics, in each language.

use super::Word;
use crate::base::Language;

/// In the order of [`Language::ALL`].
const FILES: [&str; Language::ALL.len()] = [
    include_str!("themes/en.txt"),
    include_str!("themes/es.txt"),
    include_str!("themes/fr.txt"),
    include_str!("themes/de.txt"),
    include_str!("themes/it.txt"),
    include_str!("themes/pt.txt"),
];

pub(crate) const NAMES: [&str; 47] = [
    "ancient-egypt",
    "animals",
    "autumn",
    "birds",
    "body",
    "castles",
    "christmas",
    "clothes",
    "colours",
    "computing",
    "countries",
    "dinosaurs",
    "diwali",
    "easter",
    "eid",
    "farm",
    "food",
    "forces",
    "gardens",
    "grammar",
    "halloween",
    "hanukkah",
    "kitchen",
    "long-vowels",
    "lunar-new-year",
    "maths",
    "minibeasts",
    "music",
    "ocean",
    "old-trades",
    "party",
    "plants",
    "rivers",
    "romans",
    "school",
    "seaside",
    "sh-ch-th",
    "space",
    "sports",
    "spring",
    "summer",
    "three-letter-words",
    "transport",
    "tricky-words",
    "valentines-day",
    "weather",
    "winter",
];

/// A line is `age word: clue`, perhaps with ` | picture`.
struct Line {
    age: u8,
    word: &'static str,
    clue: &'static str,
    picture: Option<&'static str>,
}

/// The sets for phonics are English in any language.
pub(crate) fn language_of(theme: &str, wanted: Language) -> Language {
    if title(theme, wanted).is_some() { wanted } else { Language::En }
}

/// As a heading has it.
pub(crate) fn title(theme: &str, language: Language) -> Option<&'static str> {
    block(theme, language).next()
}

/// In alphabetical order.
pub(crate) fn words(theme: &str, language: Language) -> Vec<Word> {
    lines(theme, language).map(|line| Word { text: line.word.into(), clue: Some(line.clue.into()) }).collect()
}

/// Each word with the age by which children know it.
pub(crate) fn ages(theme: &str, language: Language) -> impl Iterator<Item = (&'static str, u8)> {
    lines(theme, language).map(|line| (line.word, line.age))
}

/// The words that have a picture, each with its emoji. A name alone would not do: `bat` is two things.
pub(crate) fn pictures(theme: &str, language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    lines(theme, language).filter_map(|line| Some((line.word, line.picture?)))
}

/// Its title, and then the lines from there on.
fn block(theme: &str, language: Language) -> impl Iterator<Item = &'static str> + use<> {
    FILES[language as usize].split_once(&format!("\n[{theme}] ")).map_or("", |(_, rest)| rest).lines()
}

fn lines(theme: &str, language: Language) -> impl Iterator<Item = Line> + use<> {
    block(theme, language).skip(1).map_while(|line| {
        let (age, rest) = line.split_once(' ')?;
        let (word, rest) = rest.split_once(": ")?;
        let mut parts = rest.split(" | ");
        Some(Line { age: age.parse().ok()?, word, clue: parts.next()?, picture: parts.next() })
    })
}
