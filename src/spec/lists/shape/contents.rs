//! What a cell looks like, whatever its header says.

use unicode_normalization::UnicodeNormalization;

use super::markers;
use super::vocabulary::{self as known, plain};
use crate::base::{Language, Level, Wording};

/// A level by its name in any of the languages, with or without accents.
pub fn level_named(name: &str) -> Option<Level> {
    static NAMES: std::sync::LazyLock<Vec<(String, Level)>> = std::sync::LazyLock::new(|| {
        let names = |level| Language::ALL.map(|language| (plain(Wording::from(language).level(level)), level));
        Level::ALL.into_iter().flat_map(names).collect()
    });
    fn plain(name: &str) -> String {
        name.to_lowercase().nfd().filter(|character| character.is_alphanumeric()).collect()
    }
    let name = plain(name);
    NAMES.iter().find(|(own, _)| *own == name).map(|(_, level)| *level)
}

/// The number of `12`, `12.` or `(12)`.
pub fn number(cell: &str) -> Option<u64> {
    cell.trim_matches(['.', '(', ')', '#']).parse().ok()
}

pub fn is_number(cell: &str) -> bool {
    number(cell).is_some()
}

/// What Word puts before the tab of a list's item: a number, a letter, a bullet. Or a blank to write on.
pub fn is_marker(cell: &str) -> bool {
    let is_lettered = cell.len() <= 5 && cell.ends_with(['.', ')']) && markers::is_label(&cell[..cell.len() - 1]);
    is_number(cell) || is_lettered || is_blank(cell) || matches!(cell, "o" | "Ø")
}

/// `????` is no blank, but an entry whose letters were lost.
pub fn is_blank(cell: &str) -> bool {
    !cell.contains(|character: char| character.is_alphanumeric() || matches!(character, '?' | '\u{fffd}'))
}

/// An ID, a date, a mark or an address.
pub fn is_code(cell: &str) -> bool {
    cell.contains(|character: char| character.is_numeric() || character == '@')
}

pub fn is_name(cell: &str) -> bool {
    let is_login = !cell.contains(' ') && cell.trim_end_matches('.').contains(['.', '_']) && !is_capital(cell);
    cell.chars().nth(1).is_some() && !is_code(cell) && !is_login
}

pub fn is_capital(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase)
}

pub fn is_short(cell: &str) -> bool {
    cell.split(' ').nth(2).is_none()
}

/// More than a word. `la nube` and `to run` are words.
pub fn is_phrase(cell: &str) -> bool {
    cell.split_once(' ').is_some_and(|(first, rest)| rest.contains(' ') || !known::ARTICLE.has(&plain(first)))
}

/// Like `Do not edit`, and unlike a name of three words.
pub fn is_prose(cell: &str) -> bool {
    !is_short(cell) && cell.split(' ').filter(|word| word.starts_with(char::is_lowercase)).nth(1).is_some()
}

pub fn has_linking_word(text: &str) -> bool {
    text.split(' ').any(|word| known::LINKING.has(&plain(word)))
}

/// Like `CE2`, `Year 4`, `CP` or `Reception`.
pub fn is_school_year(cell: &str) -> bool {
    is_code(cell) || cell.chars().count() <= 3 || known::SCHOOL_YEAR.has(&plain(cell))
}
