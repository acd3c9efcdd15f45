//! Which row of a table is its header, judged by its words and by what stands under them.

use super::Subject;
use super::contents::{is_capital, is_code, is_number, is_short};
use super::headers::{self, Role};
use crate::spec::lists::cells::{Cell, Row};

/// How far down a header of known names is looked for. A report has much to say before its table.
pub const DEEPEST: usize = 30;
/// How many titles may stand above any other header.
const MOST_TITLES: usize = 10;
/// How many cells of a row, and how many rows under it, are looked at.
const SAMPLE: usize = 60;

pub fn find(rows: &[Row], subject: Subject) -> Option<usize> {
    let candidate = |index: usize| Candidate::new(rows, index, subject);
    let known = (0..rows.len().min(DEEPEST)).find(|index| candidate(*index).is_known());
    known.or_else(|| (0..rows.len().min(MOST_TITLES)).find(|index| candidate(*index).is_likely()))
}

/// Whether a row is a header beyond doubt, so that skipping it needs no note.
pub fn is_certain(rows: &[Row], index: usize, subject: Subject) -> bool {
    let candidate = Candidate::new(rows, index, subject);
    let is_marked = subject == Subject::Pupils || candidate.names_both() || candidate.row.texts().any(is_capital);
    candidate.named.len() >= 2 && candidate.is_firm() && is_marked
}

struct Candidate<'a> {
    rows: &'a [Row],
    above: &'a [Row],
    row: &'a Row,
    below: &'a [Row],
    /// The cells that are known headers.
    named: Vec<(&'a Cell, Role)>,
    subject: Subject,
}

impl<'a> Candidate<'a> {
    fn new(rows: &'a [Row], index: usize, subject: Subject) -> Self {
        let (row, below) = (&rows[index], &rows[index + 1..rows.len().min(index + SAMPLE)]);
        let mut named = Vec::new();
        for cell in row.cells.iter().take(SAMPLE) {
            let Some(role) = headers::role(&cell.text, subject) else { continue };
            // `French` over `German` is a list of languages, and `Student` over `Student` says what each is.
            let is_alike = |under: &Cell| match role {
                Role::Language => headers::role(&under.text, subject) == Some(role),
                _ => under.text == cell.text && !under.is_merged,
            };
            if !below.first().and_then(|next| next.cell(cell.column)).is_some_and(is_alike) {
                named.push((cell, role));
            }
        }
        Self { rows, above: &rows[..index], row, below, named, subject }
    }

    fn under(&self, cell: &Cell) -> impl Iterator<Item = &'a str> + use<'a> {
        let column = cell.column;
        self.below.iter().filter_map(move |row| row.get(column))
    }

    /// Whether the cell has a capital, and most under it have none.
    fn stands_out(&self, cell: &Cell) -> bool {
        let is_shouted = |text: &str| !text.contains(char::is_lowercase);
        let is_alike = |text: &&str| is_capital(text) && is_shouted(text) == is_shouted(&cell.text);
        is_capital(&cell.text) && 2 * self.under(cell).filter(is_alike).count() <= self.under(cell).count()
    }

    fn useful(&self) -> impl Iterator<Item = &(&'a Cell, Role)> {
        self.named.iter().filter(|(_, role)| *role != Role::Other)
    }

    fn has(&self, wanted: Role) -> bool {
        self.named.iter().any(|(cell, role)| *role == wanted && !headers::is_numbered_title(&cell.text))
    }

    fn names_both(&self) -> bool {
        self.has(Role::Entry) && self.has(Role::Clue)
    }

    /// Whether it has a useful name that is not just another spelling, such as `answer` among words in lower case.
    fn is_firm(&self) -> bool {
        self.useful().any(|(cell, _)| {
            !headers::could_be_entry(&cell.text, self.subject)
                || headers::is_numbered_title(&cell.text)
                || self.stands_out(cell)
        })
    }

    /// Two known names, one of which is that of the entries or their clues.
    fn is_known(&self) -> bool {
        let named: Vec<_> = self.named.iter().filter(|(cell, _)| !headers::is_numbered_title(&cell.text)).collect();
        if named.len() < 2 || named.iter().all(|(_, role)| *role == Role::Other) {
            return false;
        }
        if self.subject == Subject::Pupils {
            return !self.row.texts().any(|cell| cell.contains('@'));
        }
        // In a vocabulary list, `word` and `mot` are a row like any other.
        let is_translation = named.iter().all(|(_, role)| *role == named[0].1) && named[0].1 != Role::Language;
        let is_at_the_top = self.above.iter().all(|row| row.cells.len() < self.row.cells.len())
            || self.above.last().is_some_and(|row| row.line + 1 < self.row.line);
        let is_set_off = is_at_the_top || named.iter().any(|(cell, _)| self.stands_out(cell));
        let signs = [self.is_firm(), self.names_both(), is_set_off];
        !is_translation && signs.into_iter().filter(|sign| *sign).count() >= 2
    }

    /// One known name, or labels that are unlike what stands under them.
    fn is_likely(&self) -> bool {
        if let [cell] = &self.row.cells[..] {
            // `word` may be a word, so further down it has to look the part.
            let index = self.above.len();
            let is_placed = index == 0 || (is_capital(&cell.text) && count_titles(self.rows) >= index);
            let is_name = !headers::is_numbered_title(&cell.text) && !self.has(Role::Language);
            return self.is_firm() && is_name && is_placed && !is_wide(&self.rows[index + 1..]);
        }
        let is_label = |cell: &str| cell.split(' ').count() <= 4 && !is_number(cell) && !cell.ends_with(':');
        let is_widest = self.below.first().is_none_or(|next| next.cells.len() <= self.row.cells.len() + 1);
        let is_placed = self.above.iter().all(|title| title.cells.len() == 1) && is_widest;
        // A register has days or numbers beside `Name`.
        let names_pupils = self.subject == Subject::Pupils && (self.has(Role::Entry) || self.has(Role::Given));
        let is_unlike_the_rest = || {
            self.has_the_only_capitals()
                || self.row.cells.iter().take(9).any(|cell| self.heads_codes(cell) || self.heads_sentences(cell))
        };
        let is_all_known = self.named.len() == self.row.cells.len() && self.useful().next().is_none();
        is_placed
            && (names_pupils
                || self.row.texts().all(is_label) && (self.has_one_name() || is_all_known || is_unlike_the_rest()))
    }

    fn has_one_name(&self) -> bool {
        let is_lone_language = self.useful().all(|(cell, role)| *role == Role::Language && !self.stands_out(cell));
        // `word`, `work`, `worm` is a row of spellings.
        let is_marked = self.row.texts().any(is_capital) || self.subject == Subject::Pupils;
        let is_pair = self.row.cells.len() == 2 && self.named.len() == 1 && self.row.texts().all(is_short);
        self.is_firm() && !is_lone_language && (is_marked || is_pair)
    }

    fn has_the_only_capitals(&self) -> bool {
        let is_lower = |row: &Row| row.texts().all(|cell| cell.starts_with(char::is_lowercase));
        self.row.texts().all(is_capital) && self.below.len() >= 2 && self.below.iter().all(is_lower)
    }

    /// Whether a label such as `Fact` or `What it does` stands over clues of several words.
    fn heads_sentences(&self, cell: &Cell) -> bool {
        let asks = |text: &str| ["What ", "How ", "Where "].iter().any(|start| text.starts_with(start));
        let is_label = !cell.text.contains(' ') || asks(&cell.text);
        let is_placed = self.subject == Subject::Words && self.row.texts().all(is_capital);
        let is_clue = |text: &str| !is_short(text) && !asks(text);
        is_placed && is_label && self.under(cell).count() >= 2 && self.under(cell).all(is_clue)
    }

    /// Whether a word stands over numbers or, in a class list, over dates, IDs or addresses.
    fn heads_codes(&self, cell: &Cell) -> bool {
        let test = if self.subject == Subject::Pupils { is_code } else { is_number };
        !test(&cell.text) && self.under(cell).count() >= 2 && self.under(cell).all(test)
    }
}

fn is_wide(rows: &[Row]) -> bool {
    2 * rows.iter().filter(|row| row.cells.len() > 1).count() > rows.len()
}

/// The lone cells at the top that read as titles, or that an empty row parts from a wider table.
pub fn count_titles(rows: &[Row]) -> usize {
    let is_title = |index: &usize| {
        let (row, below) = (&rows[*index], &rows[index + 1..]);
        let [Cell { text: cell, .. }] = &row.cells[..] else { return false };
        let stands_apart = below.first().is_some_and(|next| next.line > row.line + 1);
        let above_header = below.first().is_some_and(|next| {
            next.texts().all(|cell| [Subject::Words, Subject::Pupils].iter().any(|s| headers::role(cell, *s).is_some()))
        });
        let is_set_off = stands_apart || below.iter().all(|row| row.cells.len() > 1);
        cell.ends_with(':')
            || headers::reads_as_title(cell)
            || (is_set_off && is_wide(below) && is_capital(cell))
            || (above_header && (stands_apart || cell.contains(' ')) && is_capital(cell))
    };
    (0..rows.len().saturating_sub(1).min(MOST_TITLES)).take_while(is_title).count()
}
