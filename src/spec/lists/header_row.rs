//! Which row of a table is its header, judged by its words and by what stands under them.

use super::cells::{Cell, Row, is_capital, is_code, is_short, share};
use super::headers::{Label, is_numbered_title, label};
use super::questions::is_question;
use super::vocabulary::{has, plain};
use super::{Choice, Subject, table};

/// How far down a header is looked for. A report has much to say before its table.
const DEEPEST: usize = 30;
/// How many cells of a row, and how many rows under it, are looked at.
const SAMPLE: usize = 40;

/// A header has no full row right above it, and two signs: known words, or cells unlike those under them.
pub fn find(rows: &[Row], subject: Subject) -> Option<usize> {
    let wide = || (0..rows.len().min(DEEPEST)).filter(|index| rows[*index].cells.len() > 1);
    let is_set_off = |index: usize| {
        rows[..index]
            .last()
            .is_none_or(|above| above.cells.len() < rows[index].cells.len() || above.line + 1 < rows[index].line)
    };
    let certain = wide().find(|index| is_set_off(*index) && is_certain(&rows[*index..], subject));
    certain.or_else(|| wide().next().filter(|index| signs(&rows[*index..], subject) >= 2))
}

/// If the user names a column by its header, the row that has that.
pub fn chosen(rows: &[Row], choice: &Choice) -> Option<Option<usize>> {
    let (_, name) = choice.columns.iter().find(|(_, name)| table::position(name).is_none() && !table::is_none(name))?;
    Some(rows.iter().take(DEEPEST).position(|row| row.column_named(name).is_some()))
}

/// Whether the first of these rows names the entries and another column.
pub fn is_certain(rows: &[Row], subject: Subject) -> bool {
    let known: Vec<_> = rows[0]
        .texts()
        .take(SAMPLE)
        .filter(|text| !is_numbered_title(text))
        .filter_map(|text| label(text, subject))
        .collect();
    let names_entries =
        |(label, _): &(Label, bool)| matches!(label, Label::Entry | Label::Given | Label::Language | Label::Clue);
    known.len() >= 2 && known.iter().any(names_entries) && signs(rows, subject) >= 3
}

/// Whether a cell near the top is plainly the header of this subject's entries.
pub fn names_entries(rows: &[Row], subject: Subject) -> bool {
    let is_header = |text: &str| {
        !is_numbered_title(text)
            && matches!(label(text, subject), Some((Label::Entry | Label::Given | Label::Language, true)))
    };
    rows.iter().take(DEEPEST).any(|row| row.texts().take(SAMPLE).any(is_header))
}

/// How much speaks for the first of these rows being a header.
pub fn signs(rows: &[Row], subject: Subject) -> usize {
    let (row, below) = (&rows[0], &rows[1..rows.len().min(SAMPLE)]);
    let cells = || row.cells.iter().take(SAMPLE);
    let labels: Vec<_> = cells().filter_map(|cell| known(cell, below, subject)).collect();
    let is_entry = |text: &str| text.contains('@') || (subject == Subject::Questions && is_question(text));
    if row.texts().any(is_entry) || row.is_marked {
        return 0;
    }
    if subject == Subject::Pupils {
        let names =
            labels.iter().filter(|label| matches!(label, (Label::Entry | Label::Given | Label::Surname, true))).count();
        return labels.len() + names + 2 * usize::from(cells().any(|cell| heads(cell, below, is_code)));
    }
    let names = cells().filter(|cell| has("word", &plain(&cell.text)) || is_numbered_title(&cell.text)).count();
    let has_capitals = row.texts().all(is_capital);
    // `word, work, worm` is a row of spellings, and `mot, word` is a translation.
    let is_pair = row.cells.len() == 2 && row.texts().all(is_short) && names == 1;
    let is_all_known = labels.len() == row.cells.len() && labels.len() > names.max(1);
    if !row.texts().any(is_capital) && !is_pair && !is_all_known && labels.len() <= names.max(2) {
        return 0;
    }
    let stand_out =
        cells().filter(|cell| has_capitals && heads(cell, below, |text| text.starts_with(char::is_lowercase))).count();
    let heads_others = |cell: &Cell| {
        heads(cell, below, |text| text.parse::<u64>().is_ok())
            || (!cell.text.contains(' ') && has_capitals && heads(cell, below, |text| !is_short(text)))
    };
    // German nouns have capitals, so one that stands out is no sign by itself.
    let stand_out = if stand_out == row.cells.len() || !labels.is_empty() { stand_out } else { 0 };
    labels.len() + names.min(labels.len()) + stand_out + 2 * usize::from(cells().any(heads_others))
}

/// `French` over `German` is a list of languages, and `Zak` is a child.
fn known(cell: &Cell, below: &[Row], subject: Subject) -> Option<(Label, bool)> {
    let own = label(&cell.text, subject).filter(|_| !has("also-a-name", &plain(&cell.text)))?;
    let under =
        below.first().and_then(|row| row.cell(cell.column)).filter(|under| under.held != super::cells::Held::Merged);
    under.is_none_or(|under| label(&under.text, subject) != Some(own)).then_some(own)
}

/// Whether the cells under this one pass a test that it does not.
fn heads(cell: &Cell, below: &[Row], test: fn(&str) -> bool) -> bool {
    let under = || below.iter().filter_map(|row| row.get(cell.column));
    !test(&cell.text) && under().count() >= 2 && share(under(), test) > 0.9
}
