//! Word lists for school topics, in English.

const LISTS: &str = include_str!("themes.txt");

pub(crate) const NAMES: [&str; 26] = [
    "ancient-egypt",
    "animals",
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
    "plants",
    "rivers",
    "romans",
    "school",
    "space",
    "sports",
    "transport",
    "weather",
];

/// In alphabetical order.
pub(crate) fn words(theme: &str) -> Vec<&'static str> {
    let lines = LISTS.lines().filter_map(|line| line.strip_prefix(theme)?.strip_prefix(": "));
    let mut words: Vec<_> = lines.flat_map(|line| line.split(", ")).collect();
    words.sort_by_cached_key(|word| word.to_ascii_lowercase());
    words
}
