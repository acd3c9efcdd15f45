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
    let header = format!("[{theme}]");
    let lines = FILES[language as usize].lines().skip_while(|line| *line != header).skip(1);
    let entries = lines.map_while(|line| line.split_once(": "));
    entries.map(|(text, clue)| Word { text: text.into(), clue: Some(clue.into()) }).collect()
}
