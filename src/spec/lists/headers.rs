//! What a header says of its column, and whether a text is a title.

use super::Subject;
use super::cells::is_capital;
use super::vocabulary::{has, plain, plain_words};

const LONGEST_HEADER: usize = 80;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Label {
    /// Words, questions or names.
    Entry,
    /// Clues, or answers.
    Clue,
    /// Words or their translations.
    Language,
    Given,
    /// The `van der` before a surname.
    Particle,
    Surname,
    Level,
    Group,
    /// It tells teachers from pupils.
    Staff,
    /// Known to be a header, and of no use here.
    Other,
}

/// With their sections of the vocabulary. Of two that a header holds, the earlier counts.
fn labels(subject: Subject) -> &'static [(&'static str, Label)] {
    use Label::*;
    match subject {
        Subject::Words => &[
            ("other", Other),
            ("clue", Clue),
            ("word", Entry),
            ("answer", Entry),
            ("language", Language),
            ("level", Other),
            ("group", Other),
        ],
        Subject::Questions => &[
            ("sum", Entry),
            ("other", Other),
            ("clue", Entry),
            ("result", Clue),
            ("answer", Clue),
            ("word", Clue),
            ("level", Other),
            ("group", Other),
        ],
        Subject::Pupils => &[
            ("given", Given),
            ("particle", Particle),
            ("surname", Surname),
            ("group", Group),
            ("level", Level),
            ("role", Staff),
            ("name", Entry),
            ("other", Other),
        ],
    }
}

/// What a header says of its column, and whether its whole text is known. `Phonics group` is known only in part.
pub fn label(header: &str, subject: Subject) -> Option<(Label, bool)> {
    if matches!(header, "#" | "№" | "N°" | "Nº" | "N.º" | "N.") {
        return Some((Label::Other, true));
    }
    if is_numbered_title(header) {
        return Some((Label::Entry, subject == Subject::Words));
    }
    let header = header.split('(').next().filter(|header| header.len() <= LONGEST_HEADER)?;
    let words = plain_words(header);
    let among = |runs: &[String]| {
        labels(subject).iter().find(|(name, _)| runs.iter().any(|run| has(name, run))).map(|(_, label)| *label)
    };
    // `es` and `it` are words, and `Student 1` is a pupil.
    if let Some(label) =
        among(&[words.concat()]).filter(|_| header.len() > 2 || is_capital(header) || subject == Subject::Pupils)
    {
        return Some((label, !header.ends_with(char::is_numeric) || label != Label::Entry));
    }
    if subject != Subject::Pupils && (words.len() > 4 || !is_capital(header) || has("linking", words.first()?)) {
        return None;
    }
    if subject == Subject::Pupils && words.iter().any(|word| has("not-the-name", word) || has("staff", word)) {
        return Some((Label::Other, false));
    }
    if subject == Subject::Pupils && ["gruppe", "groep", "grupp"].iter().any(|end| words.concat().ends_with(end)) {
        return Some((Label::Group, false));
    }
    // The longest run of words that is known tells most: `nom de famille`, and not `nom`.
    let runs = |length| {
        words
            .windows(length)
            .map(<[_]>::concat)
            .filter(|run| run.len() > 2 && !has("also-a-name", run))
            .collect::<Vec<_>>()
    };
    let label = (1..words.len()).rev().find_map(|length| among(&runs(length)))?;
    Some((if label == Label::Level { Label::Other } else { label }, false))
}

/// Whether the text is like `Week 3` or `Class 4B`, which is a title wherever it stands.
pub fn is_numbered_title(text: &str) -> bool {
    let is_number = |number: &str| number.len() <= 3 && number.starts_with(|first: char| first.is_ascii_digit());
    text.split_once(' ').is_some_and(|(word, number)| is_number(number) && has("title", &plain(word)))
}

/// Whether the text is like `Spelling words` or `unit 4 rivers`, which is a title when it stands first.
pub fn reads_as_title(text: &str) -> bool {
    let is_marked = is_capital(text) || text.contains(|character: char| character.is_ascii_digit());
    is_marked && text.contains(' ') && text.split(' ').take(12).any(|word| has("title", &plain(word)))
}

/// Whether the text is like `Shrubs:`, `Week 4`, `Challenge words` or `Red group`, which may stand anywhere in a list.
pub fn is_subheading(text: &str, subject: Subject) -> bool {
    let is_label =
        || is_capital(text) && text.split(' ').nth(3).is_none() && !text.contains([',', ';', ':', '\t', '(', '-']);
    let names_part = || match subject {
        Subject::Words => {
            text.rsplit_once(' ').is_some_and(|(_, last)| ["words", "spellings"].contains(&&*plain(last)))
        }
        Subject::Questions => false,
        Subject::Pupils => text.contains(' ') && text.split(' ').any(is_word_for_group),
    };
    text.ends_with(':') || is_numbered_title(text) || (is_label() && names_part())
}

fn is_word_for_group(word: &str) -> bool {
    has("group", &plain(word)) && !has("also-a-name", &plain(word))
}

/// `Red` from `Red group:` or `## Gruppe Red`. `Group 1` stays whole.
pub fn group_in(heading: &str) -> String {
    let heading = heading.trim_matches(['#', ':', ' ']);
    let rest = heading.split(' ').filter(|word| !is_word_for_group(word)).collect::<Vec<_>>().join(" ");
    if plain(&rest).chars().count() > 1 { rest } else { heading.to_owned() }
}

/// Whether a name is like `Points Possible`, `Class average` or `Total: 24`.
pub fn is_no_pupil(name: &str) -> bool {
    let words = plain_words(name);
    let is_summary = words.iter().any(|word| has("summary", word))
        && words.iter().all(|word| has("summary", word) || has("with-summary", word));
    is_summary
        || has("no-pupil", &words.concat())
        || ["Printed ", "Generated ", "Exported "].iter().any(|start| name.starts_with(start))
}
