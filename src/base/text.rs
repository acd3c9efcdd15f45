//! Small helpers for text that people type and read.

use unicode_bidi::{BidiClass, bidi_class};

/// What opens and closes an [`isolated`] text. Neither is drawn.
pub(crate) const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

/// A stretch of lines between empty lines.
pub(crate) struct Block<'a> {
    /// The number of its first line, from 1.
    pub line: usize,
    pub rows: Vec<&'a str>,
}

pub(crate) fn blocks(text: &str) -> Vec<Block<'_>> {
    let mut blocks: Vec<Block<'_>> = Vec::new();
    for (index, row) in text.lines().enumerate().filter(|(_, row)| !row.trim().is_empty()) {
        match blocks.last_mut() {
            Some(block) if block.line + block.rows.len() == index + 1 => block.rows.push(row),
            _ => blocks.push(Block { line: index + 1, rows: vec![row] }),
        }
    }
    blocks
}

/// A name as it is compared: `Word Search`, `word_search` and `wordsearch` are one name.
pub(crate) fn fold(name: &str) -> String {
    let is_separator = |character: &char| character.is_whitespace() || matches!(character, '-' | '_');
    name.chars().filter(|character| !is_separator(character)).flat_map(char::to_lowercase).collect()
}

/// The known name that was most likely meant, if one is close enough.
pub(crate) fn nearest<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let typed: String = fold(typed).chars().take(40).collect();
    let (distance, name) = known.iter().map(|name| (strsim::osa_distance(&typed, &fold(name)), *name)).min()?;
    (distance <= (name.len() / 3).clamp(1, 3)).then_some(name)
}

/// The hint for a name that is not among `known`: the nearest one, or else all of them.
pub(crate) fn suggest(typed: &str, known: &[&str]) -> String {
    match nearest(typed, known) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("choose from {}", known.join(", ")),
    }
}

/// Invisible, around a user's text within a message. They tell it from a key of the same spelling.
pub(crate) const QUOTE_MARKS: [char; 2] = ['\u{2062}', '\u{2063}'];

pub(crate) fn unmarked(text: &str) -> String {
    text.replace(QUOTE_MARKS, "")
}

/// A user's text as a message quotes it: short, and with nothing that a terminal would obey. Whatever shows it but a
/// diagnostic takes it [`unmarked`].
pub(crate) fn quote(text: &str) -> String {
    const LONGEST: usize = 60;
    let mut quoted = format!("`{}", QUOTE_MARKS[0]);
    for character in unmarked(text).chars().take(LONGEST) {
        if character.is_control() { quoted.extend(character.escape_default()) } else { quoted.push(character) }
    }
    if text.chars().nth(LONGEST).is_some() {
        quoted.push('…');
    }
    quoted.extend([QUOTE_MARKS[1], '`']);
    quoted
}

/// Whether its first letter is of a script that is read from the right.
pub(crate) fn reads_leftwards(text: &str) -> bool {
    !text.is_ascii() && unicode_bidi::get_base_direction_full(text) == unicode_bidi::Direction::Rtl
}

/// A text as one part of a longer line. If it has letters that are read from the right, it is put between Unicode's
/// isolates, so that it neither turns the line round nor draws in the digits beside it.
pub(crate) fn isolated(text: &str) -> String {
    let is_leftward = |letter| matches!(bidi_class(letter), BidiClass::R | BidiClass::AL);
    let [open, close] = ISOLATES;
    if text.contains(is_leftward) { format!("{open}{text}{close}") } else { text.to_owned() }
}

/// Whether more than half of them are read from the right.
pub(crate) fn most_read_leftwards(texts: impl IntoIterator<Item = impl AsRef<str>>) -> bool {
    let votes = texts.into_iter().map(|text| if reads_leftwards(text.as_ref()) { 1 } else { -1 });
    votes.sum::<isize>() > 0
}

/// A count with its noun: `1 page`, `2 pages`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// A number with commas between its thousands: `20,000`.
pub(crate) fn grouped(number: usize) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_know_their_first_line() {
        let found: Vec<_> = blocks("\na\nb\n \n\nc\n").into_iter().map(|block| (block.line, block.rows)).collect();
        assert_eq!(found, [(2, vec!["a", "b"]), (6, vec!["c"])]);
    }

    #[test]
    fn only_a_near_name_is_suggested() {
        assert_eq!(suggest("suduko", &["maze", "sudoku"]), "did you mean `sudoku`?");
        assert_eq!(suggest("chess", &["maze", "sudoku"]), "choose from maze, sudoku");
    }

    #[test]
    fn quoted_text_cannot_steer_a_terminal() {
        assert_eq!(unmarked(&quote("a\u{1b}[2J")), "`a\\u{1b}[2J`");
    }
}
