//! Common English words, from SCOWL. They hold rude ones too, so they are used only to check, and never printed.

use std::sync::LazyLock;

use crate::base::Language;

macro_rules! lists {
    ($($name:literal),*) => {
        [$(
            include_str!(concat!("../../words/scowl/", $name, "-words.10")),
            include_str!(concat!("../../words/scowl/", $name, "-words.20")),
            include_str!(concat!("../../words/scowl/", $name, "-words.35")),
        )*]
    };
}

static LISTS: [&str; 9] = lists!("english", "british", "american");

/// Those of so many letters, in lower case. Only English has any.
pub(crate) fn of_length(length: usize, language: Language) -> &'static [&'static str] {
    static BY_LENGTH: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
        let mut by_length = vec![Vec::new(); 32];
        for word in
            LISTS.iter().flat_map(|list| list.lines()).filter(|word| word.bytes().all(|byte| byte.is_ascii_lowercase()))
        {
            by_length[word.len()].push(word);
        }
        by_length
    });
    if language == Language::En { BY_LENGTH.get(length).map_or(&[], Vec::as_slice) } else { &[] }
}

/// The other common words that have just these letters.
pub(crate) fn anagrams(letters: &[String], language: Language) -> impl Iterator<Item = &'static str> {
    let sorted = |word: &str| {
        let mut bytes = word.as_bytes().to_vec();
        bytes.sort_unstable();
        bytes
    };
    let weight = |word: &str| word.bytes().map(|byte| u32::from(byte).pow(3)).sum::<u32>();
    let word = letters.concat().to_lowercase();
    let (own_weight, own) = (weight(&word), sorted(&word));
    of_length(word.len(), language)
        .iter()
        .copied()
        .filter(move |other| weight(other) == own_weight && *other != word && sorted(other) == own)
}
