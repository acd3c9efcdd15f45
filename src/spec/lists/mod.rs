//! Lists of words, questions and pupils, as teachers save them. A list is decided once, for the whole file:
//!
//! 1. `layouts` parts the text into rows of cells, in each way that it might be meant.
//! 2. `table` finds the header and the headings of each.
//! 3. `readings` gives the columns their roles in each way, and takes the one that costs least by `measure`.
//! 4. `words`, `questions` and `pupils` make the entries, and `account` tells what became of every cell.

mod account;
mod cells;
mod check;
mod choice;
mod header_row;
mod headers;
mod layouts;
mod markup;
mod measure;
mod notes;
mod pupils;
mod questions;
mod readings;
mod split;
mod table;
#[cfg(test)]
mod tests;
mod vocabulary;
mod words;
mod workbook;

pub(crate) use account::Account;
pub(crate) use cells::{Row, unquoted};
pub(crate) use choice::{Choice, Role, encoding_named};
pub(crate) use markup::without_fences;
pub(crate) use pupils::{ListedPupil, is_plain_name, pupil_item, spell_groups_alike};
pub(crate) use split::OTHER_COMMAS;
pub(crate) use vocabulary::level_named;
pub(crate) use words::{WordItems, bare_word, is_plain_word};

use crate::base::{Diagnostic, Error, Language, Result, limits};
use layouts::Source;
use notes::Notes;
use readings::Reading;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
    Words,
    Questions,
    Pupils,
}

/// A word, a question or a pupil.
pub(crate) trait Entry: Sized {
    const SUBJECT: Subject;

    /// Each with its line. Rows that give none are set aside in the reading's table.
    fn all(reading: &mut Reading, notes: &mut Notes) -> Result<Vec<(usize, Self)>>;

    /// The texts that will be printed, each with the most characters that it may have.
    fn printed(&self) -> Vec<(&str, usize)>;

    /// The same as a sheet in this language has them, or why it cannot.
    fn printed_in(&self, _language: Language) -> Result<Vec<(String, usize)>> {
        Ok(self.printed().into_iter().map(|(text, longest)| (text.to_owned(), longest)).collect())
    }
}

/// Notes and errors carry their line. The caller adds the file.
#[derive(Debug)]
pub(crate) struct Listed<T> {
    pub entries: Vec<T>,
    /// The line of each entry.
    pub lines: Vec<usize>,
    pub notes: Vec<Diagnostic>,
}

/// The account is filled in as far as the reading got, so that a form can show a table that was refused.
pub(crate) fn read<T: Entry>(name: &str, bytes: &[u8], choice: &Choice, account: &mut Account) -> Result<Listed<T>> {
    if bytes.len() > limits::LIST_BYTES {
        return Err(cells::too_large());
    }
    let mut notes = Notes::default();
    let source = if bytes.starts_with(b"PK\x03\x04") {
        Source::of_cells(workbook::rows(bytes, choice, T::SUBJECT, account, &mut notes)?)
    } else if choice.sheet.is_some() {
        let error = Error::new("the list is no workbook, and has no sheets");
        return Err(error.with_hint("remove `sheet`, or name an .xlsx file").about("sheet"));
    } else {
        let encoding = choice.encoding.unwrap_or_else(|| choice.country.guess(bytes));
        let (text, encoding) = super::encoding::decode_as(bytes, encoding)?;
        account.encoding = (encoding.output_encoding() != encoding_rs::UTF_8).then(|| encoding.name());
        Source::of_text(name, &text)?
    };
    let mut reading = readings::best(&source, choice, T::SUBJECT)?;
    for cell in reading.table.rows.iter_mut().flat_map(|row| &mut row.cells) {
        // A tab that parted no cells is a space.
        if cell.text.contains('\t') {
            cell.text = cell.text.replace('\t', " ");
        }
    }
    let entries = reading.refusal.take().map_or_else(|| T::all(&mut reading, &mut notes), Err);
    account.show(&reading);
    let entries = entries?;
    source.check_cells(entries.iter().map(|(line, _)| *line))?;
    let Some((_, first)) = entries.first() else {
        let error = Error::new(format!("the list has no {}s", T::SUBJECT.noun()));
        return Err(error.with_hint(format!("write one {} on each line", T::SUBJECT.lead().name())));
    };
    account.tell(&reading, entries.len(), &first.printed(), choice, &mut notes);
    Ok(notes.with(entries))
}

/// The rows of a table whose headers are known: a workbook's, or a text's by each separator.
pub(crate) fn rows_in_each_way(bytes: &[u8], country: super::Country) -> Result<Vec<Vec<Row>>> {
    if bytes.starts_with(b"PK\x03\x04") {
        return Ok(vec![workbook::rows(
            bytes,
            &Choice::default(),
            Subject::Pupils,
            &mut Account::default(),
            &mut Notes::default(),
        )?]);
    }
    let (text, _) = super::encoding::decode_as(bytes, country.guess(bytes))?;
    Ok([b'\t', b';', b','].map(|separator| layouts::delimited::rows(&text, separator).0).into())
}
