//! The lines of a list, without their markers, headings and blanks to write on.

use std::collections::HashSet;

use super::headers::{self, Role};
use super::markers::{self, Style};
use super::{Subject, contents};
use crate::base::{Diagnostic, text};
use crate::spec::lists::{Notes, tidy};

const MOST_TITLES: usize = 3;

#[derive(Default)]
pub struct Line {
    pub number: usize,
    /// Tidy, but with the tabs between its parts.
    pub text: String,
    /// Whether it had a number or a bullet.
    pub marked: bool,
    /// Whether it ended in a tab, as a spreadsheet's row with an empty cell does.
    pub ends_in_tab: bool,
    /// The number before it.
    label: Option<u32>,
    underlined: bool,
}

/// The lines that hold entries.
pub fn of_text(source: &str, subject: Subject, notes: &mut Notes) -> Vec<Line> {
    let numbered = (1..).zip(source.lines()).filter(|(_, line)| !line.trim().is_empty());
    clean(numbered, subject, true, notes)
}

/// The lines that hold entries, from lines that come with their numbers, such as the cells of a lone column.
pub fn clean<'a>(
    raw: impl IntoIterator<Item = (usize, &'a str)>,
    subject: Subject,
    may_have_title: bool,
    notes: &mut Notes,
) -> Vec<Line> {
    let lines = unmarked(filled(raw, notes), subject);
    let mut titles = 0;
    while may_have_title && titles < MOST_TITLES && is_title(&lines[titles..], subject, notes) {
        titles += 1;
    }
    let is_marked_list = 3 * lines.iter().filter(|line| line.marked).count() >= 2 * lines.len();
    let mut entries = Vec::new();
    let mut lines = lines.into_iter().enumerate().peekable();
    while let Some((index, mut line)) = lines.next() {
        let leads_marked = is_marked_list && !line.marked && lines.peek().is_some_and(|(_, next)| next.marked);
        let looks_the_part = match subject {
            Subject::Words => contents::is_capital(&line.text) && !line.text.contains([':', '\t']),
            Subject::Pupils => headers::reads_as_title(&line.text),
        };
        if index < titles || is_heading(&line) || (leads_marked && looks_the_part) {
            notes.skipped_heading(&line.text.replace('\t', " "), line.number);
        } else {
            line.text.truncate(without_blanks(&line.text).len());
            entries.push(line);
        }
    }
    put_in_numbered_order(&mut entries);
    entries
}

/// The lines that are neither rules nor comments.
fn filled<'a>(raw: impl IntoIterator<Item = (usize, &'a str)>, notes: &mut Notes) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for (number, line) in raw {
        let text = line.split('\t').map(tidy).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\t");
        if contents::is_blank(&text) {
            if let [above] = &mut lines[..] {
                above.underlined |= above.number + 1 == number && (text.starts_with("===") || text.starts_with("---"));
            }
        } else if text.starts_with("; ") || text.starts_with("//") {
            let note = Diagnostic::new(format!("{} looks like a comment, and was skipped", text::quote(&text)));
            notes.add(note.with_hint("if it belongs in the list, remove the marks before it").at_line(number));
        } else {
            lines.push(Line { number, text, ends_in_tab: line.ends_with('\t'), ..Line::default() });
        }
    }
    lines
}

fn unmarked(lines: Vec<Line>, subject: Subject) -> Vec<Line> {
    let style = Style::of(&lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>(), subject);
    let mut unmarked = Vec::new();
    for line in &lines {
        let with_stops = style.with_stops(&line.text);
        for whole in markers::side_by_side(with_stops.as_deref().unwrap_or(&line.text)) {
            let text = style.without_markers(whole);
            if !contents::is_blank(text) {
                let (marked, label) = (text.len() < whole.len(), markers::number_of(whole));
                unmarked.push(Line { text: text.to_owned(), marked, label, ..*line });
            }
        }
    }
    unmarked
}

/// Without the `_____` or `.....` that a pupil copies the word onto.
fn without_blanks(text: &str) -> &str {
    let entry = text.trim_end_matches(['_', '.', '…', ' ', '\t']);
    let end = &text[entry.len()..];
    // After a phrase it is a gap in a clue: `kite: I fly my ____`.
    let is_blank = (end.contains("__") || end.contains("....") || end.contains("……"))
        && !entry.trim_end_matches(':').contains([':', '\t']);
    if is_blank && !entry.contains(" - ") && !entry.contains(" – ") {
        entry.trim_end_matches([':', '-', '–', ' '])
    } else {
        text
    }
}

/// A list that is set in columns is read across, but numbered down.
fn put_in_numbered_order(lines: &mut [Line]) {
    let is_in_columns = lines.array_windows().any(|[left, right]| left.number == right.number);
    let labels: HashSet<_> = lines.iter().filter_map(|line| line.label).collect();
    if is_in_columns && labels.len() == lines.len() {
        lines.sort_by_key(|line| line.label);
    }
}

fn is_heading(line: &Line) -> bool {
    let is_markdown = line.text.starts_with('#') && line.text.trim_start_matches('#').starts_with(' ');
    !line.marked && (is_markdown || headers::is_subheading(&line.text))
}

/// Whether the first of these lines is a title, by its words or by how it stands apart from the rest.
fn is_title(lines: &[Line], subject: Subject, notes: &mut Notes) -> bool {
    let [first, rest @ ..] = lines else { return false };
    if first.marked || rest.is_empty() {
        return false;
    }
    let is_capital = |line: &Line| contents::is_capital(&line.text);
    let has_the_only_capital = is_capital(first) && !rest.iter().any(is_capital);
    let label = first.text.split([':', '\t']).next().unwrap_or_default();
    let holds_list = first.text.matches([',', ';']).count() >= 2;
    let is_header = !first.text.contains([':', '\t', ',', ';'])
        && !matches!(headers::role(&first.text, subject), None | Some(Role::Other | Role::Language));
    // `Answer` over `Accident` is a spelling.
    let is_set_off = match subject {
        Subject::Words if headers::could_be_entry(&first.text, subject) => has_the_only_capital,
        Subject::Words => is_capital(first),
        Subject::Pupils => true,
    };
    let stands_apart = rest.len() >= 2
        && rest[0].number > first.number + 1
        && rest.array_windows().all(|[above, below]| below.number <= above.number + 1);
    let first_word = first.text.split(|character: char| !character.is_alphabetic()).next().unwrap_or_default();
    let is_to_fill_in =
        first.text.ends_with("___") && is_capital(first) && headers::role(first_word, Subject::Pupils).is_some();
    let is_title = first.underlined
        || is_to_fill_in
        || is_heading(first)
        || (is_header && is_set_off)
        || (!holds_list && headers::reads_as_title(label))
        || (rest.len() >= 2 && rest.iter().all(|line| line.marked || is_heading(line)))
        || (!holds_list && stands_apart && has_the_only_capital);
    if !is_title && !holds_list && (is_header || stands_apart || (has_the_only_capital && rest.len() >= 3)) {
        notes.read_as(&first.text, "an entry", "if it is a heading, end it with a colon", first.number);
    }
    is_title
}
