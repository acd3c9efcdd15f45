//! What a header says of its column, and whether a text is a title.

use super::Subject;
use super::vocabulary::{self as known, plain, plain_words};

const LONGEST_HEADER: usize = 80;

/// What a column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A word, or a pupil's name.
    Entry,
    Clue,
    /// Words or their translations.
    Language,
    Given,
    /// The `van der` before a surname.
    Particle,
    Surname,
    Level,
    /// Known to be a header, and of no use here.
    Other,
}

/// What a header such as `First name`, `Word (English)` or `Week 2` says of its column.
pub fn role(header: &str, subject: Subject) -> Option<Role> {
    if header.len() > LONGEST_HEADER {
        return None;
    }
    if matches!(header, "#" | "№" | "N°" | "Nº" | "N.º" | "N.") {
        return Some(Role::Other);
    }
    if is_numbered_title(header) {
        return Some(Role::Entry);
    }
    match subject {
        Subject::Words => role_among_words(before_brackets(header)),
        Subject::Pupils => role_in_class(before_brackets(header)),
    }
}

fn before_brackets(header: &str) -> &str {
    header.split('(').next().unwrap_or(header).trim_end()
}

fn role_among_words(header: &str) -> Option<Role> {
    let of_word = |word: &str| match word {
        _ if known::WORD.has(word) || known::ANSWER.has(word) => Some(Role::Entry),
        _ if known::CLUE.has(word) => Some(Role::Clue),
        _ if known::LANGUAGE.has(word) => Some(Role::Language),
        _ if known::OTHER.has(word) || known::LEVEL.has(word) => Some(Role::Other),
        _ => None,
    };
    if let Some(role) = of_word(&plain(header)) {
        return Some(role);
    }
    // `What it means` and `French word` are headers, and `A short word` is a clue.
    let words = plain_words(header);
    if words.len() > 4 || !header.starts_with(char::is_uppercase) || known::LINKING.has(words.first()?) {
        return None;
    }
    if matches!(words.last()?.as_str(), "class" | "type" | "number" | "count" | "length" | "id") {
        return Some(Role::Other);
    }
    let roles: Vec<_> = words.iter().filter_map(|word| of_word(word)).collect();
    [Role::Clue, Role::Entry].into_iter().find(|role| roles.contains(role))
}

fn role_in_class(header: &str) -> Option<Role> {
    let of_name = |name: &str| match name {
        // `Student 1` is a pupil.
        _ if known::NAME.has(name) && !header.ends_with(char::is_numeric) => Some(Role::Entry),
        _ if known::GIVEN.has(name) => Some(Role::Given),
        _ if known::PARTICLE.has(name) => Some(Role::Particle),
        _ if known::SURNAME.has(name) => Some(Role::Surname),
        _ if known::LEVEL.has(name) => Some(Role::Level),
        _ if known::OTHER.has(name) || known::GROUP.has(name) || known::ROLE.has(name) => Some(Role::Other),
        _ => None,
    };
    let name = plain(header);
    let words = plain_words(header);
    let is_telling = |word: &String| !known::OF_THE_PUPIL.has(word);
    let first = words.iter().position(is_telling).unwrap_or(0);
    let end = words.iter().rposition(is_telling).map_or(0, |last| last + 1);
    let mut run_together =
        ["legal", "students", "student", "pupil", "child"].iter().filter_map(|own| name.strip_prefix(own));
    let is_other = || words.iter().any(|word| known::NOT_THE_NAME.has(word) || known::STAFF.has(word));
    of_name(&name)
        .or_else(|| of_name(&words[first..end].concat()))
        .or_else(|| run_together.find_map(of_name))
        .or_else(|| is_other().then_some(Role::Other))
}

/// Whether a header could as well be an entry, as `answer` and `question` could.
pub fn could_be_entry(header: &str, subject: Subject) -> bool {
    let name = plain(before_brackets(header));
    subject == Subject::Words && !known::WORD.has(&name) && !known::LANGUAGE.has(&name)
}

/// For a header such as `Group` or `Table`, its place among those that name groups: the lower, the likelier.
pub fn group_rank(header: &str) -> Option<usize> {
    // `Group 1` is a group, and not a column of them.
    if header.contains(|character: char| character.is_ascii_digit()) {
        return None;
    }
    known::GROUP.place(&plain(before_brackets(header)))
}

/// Whether the text is like `Week 3` or `Class 4B`, which is a title wherever it stands.
pub fn is_numbered_title(text: &str) -> bool {
    text.split_once(' ').is_some_and(|(word, number)| {
        number.len() <= 3
            && number.starts_with(|character: char| character.is_ascii_digit())
            && known::TITLE.has(&plain(word))
    })
}

/// Whether the text is like `Spelling words` or `unit 4 rivers`, which is a title when it stands first.
pub fn reads_as_title(text: &str) -> bool {
    let is_marked = text.starts_with(char::is_uppercase) || text.contains(|character: char| character.is_ascii_digit());
    is_marked && text.contains(' ') && text.split(' ').take(12).any(|word| known::TITLE.has(&plain(word)))
}

/// Whether the text is like `Shrubs:`, `Week 4` or `Challenge words`, which may stand in the middle of a list.
pub fn is_subheading(text: &str) -> bool {
    let names_words = || {
        let is_short = text.split(' ').nth(3).is_none() && !text.contains([',', ';', ':', '\t', '(']);
        let ends_so = [" words", " Words", " WORDS", " spellings", " Spellings"].iter().any(|end| text.ends_with(end));
        ends_so && is_short && text.starts_with(char::is_uppercase) && !text.contains(" - ")
    };
    text.ends_with(':') || is_numbered_title(text) || names_words()
}

/// Whether a name is like `Points Possible`, `Class average` or `Total: 24`.
pub fn is_no_pupil(name: &str) -> bool {
    if name.len() > LONGEST_HEADER {
        return false;
    }
    let words = plain_words(name);
    let is_summary = words.iter().any(|word| known::SUMMARY.has(word))
        && words.iter().all(|word| known::SUMMARY.has(word) || known::WITH_SUMMARY.has(word));
    let is_stamp = ["Printed ", "Generated ", "Exported "].iter().any(|start| name.starts_with(start));
    is_summary || is_stamp || known::NO_PUPIL.has(&words.concat())
}
