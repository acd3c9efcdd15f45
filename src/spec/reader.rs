//! What reading a spec needs beside its text: the files it names, the fonts, and a place for notes.

use super::fields::Field;
use super::lists::{self, Listed};
use crate::base::text::{grouped, quote};
use crate::base::{Diagnostic, Error, Result, limits};
use crate::draw::Fonts;

/// Gives the bytes of a file that a spec names. It need read no further than one byte past the limit.
pub(crate) type Files<'a> = &'a dyn Fn(&str, usize) -> Result<Vec<u8>>;

pub(crate) fn no_files(name: &str, _limit: usize) -> Result<Vec<u8>> {
    Err(Error::new(format!("the file {} cannot be read from here", quote(name)))
        .with_hint("put its contents in the spec itself, or use the command line"))
}

/// The name and the bytes of the file that an option names.
pub(super) fn load<'a>(files: Files<'_>, field: Field<'a>, what: &str, limit: usize) -> Result<(&'a str, Vec<u8>)> {
    let name = field.token()?;
    let bytes = files(name, limit).map_err(|error| field.locate(error))?;
    if bytes.len() > limit {
        return Err(field.fault(
            &format!("names {}, which is over the limit of {} MB for {what}", quote(name), limit >> 20),
            "check that it is the right file, or split it",
        ));
    }
    Ok((name, bytes))
}

type ReadList<T> = fn(&str, &[u8], Option<&str>) -> Result<Listed<T>>;

pub(super) struct Reader<'a> {
    pub files: Files<'a>,
    pub fonts: Fonts<'a>,
    pub notes: Vec<Diagnostic>,
}

impl<'a> Reader<'a> {
    pub fn new(files: Files<'a>, font: Option<&'a [u8]>) -> Self {
        Self { files, fonts: Fonts::new(font), notes: Vec::new() }
    }

    /// A text that is to be printed, if it is not empty.
    pub fn printed(&mut self, field: Option<Field<'_>>, longest: usize) -> Result<Option<String>> {
        let Some(field) = field else { return Ok(None) };
        let lines: Vec<_> = field.text()?.trim().lines().map(lists::tidy).collect();
        let text = lines.join(if field.name == "instructions" { "\n" } else { " " });
        if let Some(cut) = field.node.scalar().and_then(|scalar| scalar.cut.as_ref()) {
            let whole = format!("\"{}\"", format!("{text} {cut}").trim_start());
            let note = Diagnostic::new(format!("the text from `#` on is a comment, so {} is not printed", quote(cut)));
            self.notes
                .push(field.locate(note.with_hint(format!("put the text in quotes to keep it: {}", quote(&whole)))));
        }
        self.check(field, &text, longest)?;
        Ok((!text.is_empty()).then_some(text))
    }

    /// Refuses a text that is too long, or that would print as boxes.
    pub fn check(&self, field: Field<'_>, text: &str, longest: usize) -> Result<()> {
        if text.chars().count() > longest {
            let cause = format!("has {}, which is over the limit of {} characters", quote(text), grouped(longest));
            return Err(field.fault(&cause, "shorten it"));
        }
        self.fonts.check(text).map_err(|error| field.locate(error))
    }

    /// The list in the file that an option names.
    pub fn list_file<T>(&mut self, field: Field<'_>, column: Option<Field<'_>>, read: ReadList<T>) -> Result<Vec<T>> {
        let (name, bytes) = load(self.files, field, "a list", limits::LIST_BYTES)?;
        let place = |diagnostic: Diagnostic| diagnostic.about(field.name).in_file(name);
        let listed = read(name, &bytes, column.map(Field::token).transpose()?).map_err(place)?;
        self.notes.extend(listed.notes.into_iter().map(place));
        Ok(listed.entries)
    }

    /// A list that was pasted into the spec as one text.
    pub fn pasted_list<T>(&mut self, field: Field<'_>, read: ReadList<T>) -> Result<Vec<T>> {
        let text = field.text()?;
        if field.node.scalar().is_some_and(|scalar| scalar.cut.is_some()) {
            self.printed(Some(field), usize::MAX)?;
        }
        // Its own lines would be mistaken for the spec's.
        let place = |diagnostic: Diagnostic| field.locate(diagnostic.without_line());
        let listed = read("pasted.txt", text.as_bytes(), None).map_err(place)?;
        self.notes.extend(listed.notes.into_iter().map(place));
        Ok(listed.entries)
    }
}

/// Refuses a `column` that has no table to choose from.
pub(super) fn refuse_stray_column(column: Option<Field<'_>>, file_key: &str) -> Result<()> {
    column
        .map_or(Ok(()), |field| Err(field.fault(&format!("works only with `{file_key}`"), "remove it, or name a file")))
}
