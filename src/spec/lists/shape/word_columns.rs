//! Which columns of a table give the words and their clues.

use super::contents::{is_number, is_phrase, is_short};
use super::headers::Role;
use super::markers;
use super::table::{Table, preferring};
use crate::base::{Diagnostic, Result};
use crate::spec::lists::Notes;

pub enum WordColumns {
    /// Each cell is like a line of a list.
    Cells(Vec<usize>),
    Rows {
        words: usize,
        clues: Option<usize>,
    },
}

pub fn find(table: &Table, notes: &mut Notes) -> Result<WordColumns> {
    let found = match (table.chosen, &table.header, &table.columns[..]) {
        (Some(words), _, &[only]) if words == only => WordColumns::Cells(vec![only]),
        (Some(words), ..) => WordColumns::Rows { words, clues: clues_beside(table, words, notes) },
        (None, _, []) => WordColumns::Cells(Vec::new()),
        (None, _, &[only]) if table.role(only) != Some(Role::Clue) || is_only_header(table) => {
            WordColumns::Cells(vec![only])
        }
        (None, Some(_), _) => by_header(table, notes)?,
        (None, None, _) => by_contents(table, notes)?,
    };
    match &found {
        WordColumns::Cells(columns) => table.tell_chosen("Words", columns, notes),
        WordColumns::Rows { words, clues } => {
            table.tell_chosen("Words", &[*words], notes);
            table.tell("Clues", clues.as_slice(), notes);
        }
    }
    Ok(found)
}

fn is_only_header(table: &Table) -> bool {
    table.header.as_ref().is_some_and(|header| header.cells.len() == 1)
}

/// The columns of text whose headers say nothing, or name a language.
fn open_columns(table: &Table) -> Vec<usize> {
    let is_open = |column: &usize| matches!(table.role(*column), None | Some(Role::Language));
    table.columns.iter().copied().filter(is_open).collect()
}

fn by_header(table: &Table, notes: &mut Notes) -> Result<WordColumns> {
    // A column `Term` may hold the term of the year.
    let named =
        preferring(table.entry_columns(), |column| !table.mostly(column, is_number) && !is_constant(table, column));
    let open = preferring(open_columns(table), |column| !table.mostly(column, is_number));
    let short: Vec<_> = open.iter().copied().filter(|column| !table.mostly(*column, is_phrase)).collect();
    let short = preferring(short, |column| table.cells(column).all(is_short));
    let languages = table.columns_with(Some(Role::Language));
    let words = match (&named[..], &open[..]) {
        (&[only], _) | ([], &[only]) => only,
        ([], _) if languages.len() == 2 || short.len() == 1 => {
            let words = if languages.len() == 2 { languages[0] } else { short[0] };
            let note = Diagnostic::new(format!("the column {} gives the words", table.names(&[words])));
            notes.add(note.with_hint("if another should, name it with `column:`").at_line(table.first_line()));
            words
        }
        ([], _) => return Err(table.which_column("words", &open)),
        _ => return Err(table.which_column("words", &named)),
    };
    Ok(WordColumns::Rows { words, clues: clues_beside(table, words, notes) })
}

/// The column that is headed as clues, or else the only one that could be.
fn clues_beside(table: &Table, words: usize, notes: &mut Notes) -> Option<usize> {
    if let Some(named) = table.columns_with(Some(Role::Clue)).into_iter().find(|column| *column != words) {
        return Some(named);
    }
    let mut others = open_columns(table);
    others.retain(|column| *column != words && !table.mostly(*column, is_number) && !is_constant(table, *column));
    others.retain(|column| table.header_of(*column).is_some() || table.mostly(*column, is_phrase));
    let &[clues] = &preferring(others, |column| table.mostly(column, is_phrase) || table.role(column).is_some())[..]
    else {
        return None;
    };
    // A translation is the clue that anyone expects.
    if table.role(clues).is_none() {
        let note = Diagnostic::new(format!("the column {} gives the clues", table.names(&[clues])));
        notes.add(note.with_hint("if it should not, head it `Notes`").at_line(table.first_line()));
    }
    Some(clues)
}

/// Like a tag or a lesson's name, which is the same in every row.
fn is_constant(table: &Table, column: usize) -> bool {
    let first = table.cells(column).next();
    table.cells(column).count() >= 3 && table.cells(column).all(|cell| Some(cell) == first)
}

fn by_contents(table: &Table, notes: &mut Notes) -> Result<WordColumns> {
    let mut columns = table.columns.clone();
    if columns.len() > 2 && table.rows.len() > 1 {
        let is_id = |cell: &str| !cell.contains(' ') && cell.contains(char::is_numeric);
        columns = preferring(columns, |column| !table.cells(column).all(is_id) && !is_constant(table, column));
    }
    if table.holds_cards {
        columns.truncate(2);
    }
    let is_numbered = |column: usize| table.mostly(column, markers::is_numbered_entry);
    let is_pair = |second: usize| table.holds_cards || table.rows.len() > 1 || !table.mostly(second, is_short);
    match columns[..] {
        [only] => table.note_guess(&format!("{} gives the words", table.names(&[only])), "Word", notes),
        [first, second] if is_pair(second) && !is_numbered(second) => {
            let is_reversed = table.mostly(first, is_phrase) && !table.mostly(second, is_phrase);
            let (words, clues) = if is_reversed { (second, first) } else { (first, second) };
            let reading =
                format!("{} gives the words and {} their clues", table.names(&[words]), table.names(&[clues]));
            if table.holds_cards {
                let note = Diagnostic::new(format!("the list was read as flash cards: {reading}"));
                notes.add(note.with_hint("if that is wrong, name a `column:`").at_line(table.first_line()));
            } else {
                table.note_guess(&reading, "Word, Clue", notes);
            }
            return Ok(WordColumns::Rows { words, clues: Some(clues) });
        }
        _ if columns.iter().all(|column| table.cells(*column).map(markers::without_number).all(is_short)) => {
            if table.rows.len() > 1 {
                let all = columns.len() == table.columns.len();
                let reading = if all {
                    "every cell is a word".into()
                } else {
                    format!("every cell of {} is a word", table.names(&columns))
                };
                table.note_guess(&reading, "Word", notes);
            }
        }
        _ => return Err(table.which_column("words", &[])),
    }
    Ok(WordColumns::Cells(columns))
}
