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

pub(crate) const NAMES: [&str; 31] = [
    "ancient-egypt",
    "animals",
    "autumn",
    "birds",
    "body",
    "castles",
    "clothes",
    "colours",
    "computing",
    "countries",
    "dinosaurs",
    "farm",
    "food",
    "forces",
    "grammar",
    "maths",
    "minibeasts",
    "music",
    "ocean",
    "party",
    "plants",
    "rivers",
    "romans",
    "school",
    "space",
    "sports",
    "spring",
    "summer",
    "transport",
    "weather",
    "winter",
];

/// In alphabetical order.
pub(crate) fn words(theme: &str, language: Language) -> Vec<Word> {
    entries(theme, language).map(|(text, clue, _)| Word { text: text.into(), clue: Some(clue.into()) }).collect()
}

/// The words that have a picture, each with its emoji. A name alone would not do: `bat` is two things.
pub(crate) fn pictures(theme: &str, language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    entries(theme, language).filter_map(|(text, _, picture)| Some((text, picture?)))
}

/// A line is `word: clue`, or `word: clue | picture`.
fn entries(
    theme: &str,
    language: Language,
) -> impl Iterator<Item = (&'static str, &'static str, Option<&'static str>)> {
    let header = format!("[{theme}]");
    let lines = FILES[language as usize].lines().skip_while(move |line| *line != header).skip(1);
    lines.map_while(|line| {
        let (text, rest) = line.split_once(": ")?;
        let mut parts = rest.split(" | ");
        Some((text, parts.next()?, parts.next()))
    })
}
