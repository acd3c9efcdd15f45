//! What reading a spec needs beside its text: the files it names, the fonts, and a place for notes.

use std::cell::Cell;
use std::collections::HashMap;
use std::sync::Arc;

use super::fields::{Field, Fields};
use super::list_options::ListOptions;
use super::lists::{self, Account, Entry, Listed};
use super::{Country, Look, tidy};
use crate::base::text::{grouped, quote};
use crate::base::{Diagnostic, Error, Language, Result, limits};
use crate::draw::{FontShelf, Fonts, Han};
use crate::pictures::Picture;

/// Gives the bytes of a file that a spec names. It need read no further than one byte past the limit.
pub type Files<'a> = &'a dyn Fn(&str, usize) -> Result<Vec<u8>>;

/// The fonts that a door offers for letters which the built-in ones lack.
pub type SpareFonts = Option<Arc<FontShelf>>;

/// What a door knows of the user's computer.
#[derive(Clone)]
pub struct Host<'a> {
    /// Those that a spec names.
    pub files: Files<'a>,
    /// For letters that the built-in ones lack.
    pub fonts: SpareFonts,
    /// For a file that is not Unicode.
    pub country: Country,
}

impl Default for Host<'_> {
    fn default() -> Self {
        Self { files: &no_files, fonts: None, country: Country::default() }
    }
}

fn no_files(name: &str, _limit: usize) -> Result<Vec<u8>> {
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

pub(super) struct Reader<'a> {
    files: Files<'a>,
    country: Country,
    fonts: Fonts,
    /// The sheet's, which settles what some signs of a sum mean.
    pub language: Language,
    /// What the texts so far suggest.
    han: Cell<Option<Han>>,
    pub notes: Vec<Diagnostic>,
    pub readings: Vec<Diagnostic>,
    /// The question which column of the class list holds its groups.
    pub open_groups: Option<Error>,
    /// The size of the lists and pictures so far.
    named_bytes: usize,
    /// By the text that gave each, so that none is decoded twice.
    pub pictures: HashMap<String, Picture>,
}

impl<'a> Reader<'a> {
    pub fn new(&Host { files, country, .. }: &Host<'a>, fonts: Fonts) -> Self {
        let (notes, readings) = (Vec::new(), Vec::new());
        Self {
            files,
            country,
            fonts,
            language: Language::En,
            han: Cell::new(None),
            notes,
            readings,
            open_groups: None,
            named_bytes: 0,
            pictures: HashMap::new(),
        }
    }

    /// Once all texts are read: the fonts to print them in. It sets the look to match.
    pub fn settle_fonts(&self, look: &mut Look) -> Fonts {
        look.han = self.han.get().unwrap_or_default();
        self.fonts.in_forms_of(look.han)
    }

    /// A text that is to be printed, if it is not empty.
    pub fn printed(&mut self, field: Option<Field<'_>>, longest: usize) -> Result<Option<String>> {
        let Some(field) = field else { return Ok(None) };
        let lines: Vec<_> = field.text()?.trim().lines().map(tidy).collect();
        let text = lines.join(if field.name == "instructions" { "\n" } else { " " });
        self.note_cut(field, &text);
        self.check(field, &text, longest)?;
        Ok((!text.is_empty()).then_some(text))
    }

    /// A line that is not printed as it was typed, so that no font need have its signs.
    pub fn typed(&mut self, field: Field<'_>, longest: usize) -> Result<String> {
        let text = tidy(field.text()?);
        self.note_cut(field, &text);
        check_length(field.name, &text, longest).map_err(|error| field.locate(error))?;
        Ok(text)
    }

    /// A text that takes the place of a printed one, so that an empty one prints nothing.
    pub fn printed_or_empty(&mut self, field: Option<Field<'_>>, longest: usize) -> Result<Option<String>> {
        Ok(self.printed(field, longest)?.or(field.map(|_| String::new())))
    }

    /// An item of a list in the spec, with a note if it looks like several.
    pub fn entry(
        &mut self,
        item: Field<'_>,
        longest: usize,
        is_several: impl Fn(&str) -> bool,
    ) -> Result<Option<String>> {
        let Some(text) = self.printed(Some(item), longest)? else { return Ok(None) };
        let has_other_commas = !text.contains([':', '：']) && text.contains(lists::OTHER_COMMAS);
        if is_several(&text) || has_other_commas || item.node.scalar().is_some_and(|scalar| scalar.unjoined.is_some()) {
            let note = Diagnostic::new(format!("{} was read as one entry", quote(&text)));
            self.notes.push(item.locate(note.with_hint("if it is several, list them as `[one, two, three]`")));
        }
        Ok(Some(lists::unquoted(&text).to_owned()).filter(|text| !text.is_empty()))
    }

    /// A name without a dot or a slash that no file has was meant for the library.
    pub fn picture_file(&mut self, field: Field<'_>) -> Result<(String, Vec<u8>)> {
        let is_bare = !field.token()?.contains(['.', '/', '\\']);
        let file = self.named_file(field, "a picture").map(|(name, bytes)| (name.to_owned(), bytes));
        file.map_err(|error| if is_bare { field.icon().err().unwrap_or(error) } else { error })
    }

    fn note_cut(&mut self, field: Field<'_>, text: &str) {
        if let Some(cut) = field.node.scalar().and_then(|scalar| scalar.cut.as_ref()) {
            let whole = format!("\"{}\"", format!("{text} {cut}").trim_start());
            let note = Diagnostic::new(format!("the text from `#` on is a comment, so {} is not printed", quote(cut)));
            self.notes
                .push(field.locate(note.with_hint(format!("put the text in quotes to keep it: {}", quote(&whole)))));
        }
    }

    /// Refuses a text that is too long, or that would print as boxes.
    pub fn check(&self, field: Field<'_>, text: &str, longest: usize) -> Result<()> {
        self.check_unplaced(field.name, text, longest).map_err(|error| field.locate(error))
    }

    fn check_unplaced(&self, option: &str, text: &str, longest: usize) -> Result<()> {
        check_length(option, text, longest)?;
        self.han.set(self.han.get().max(Han::of(text)));
        self.fonts.check(text)
    }

    /// Refuses an entry that cannot be printed, at its own line.
    pub fn check_entries<T: Entry>(&self, option: &str, listed: &Listed<T>) -> Result<()> {
        for (entry, line) in listed.entries.iter().zip(&listed.lines) {
            for (text, longest) in entry.printed_in(self.language).map_err(|error| error.at_line(*line))? {
                self.check_unplaced(option, &text, longest).map_err(|error| error.at_line(*line))?;
            }
        }
        Ok(())
    }

    /// The name and the bytes of a list or a picture.
    pub fn named_file<'f>(&mut self, field: Field<'f>, what: &str) -> Result<(&'f str, Vec<u8>)> {
        let (name, bytes) = load(self.files, field, what, limits::LIST_BYTES)?;
        self.named_bytes += bytes.len();
        if self.named_bytes > limits::NAMED_BYTES {
            let cause = format!(
                "brings the spec's lists and pictures over the limit of {} MB in all",
                limits::NAMED_BYTES >> 20
            );
            return Err(field.fault(&cause, "use smaller files, or split the spec"));
        }
        Ok((name, bytes))
    }

    /// The list in the file that an option names, or that was pasted into the spec as one text.
    pub fn list<'f, T: Entry>(&mut self, field: Field<'f>, beside: &Fields<'f>) -> Result<Vec<T>> {
        let options = ListOptions::of(field, beside, T::SUBJECT)?;
        let (field, choice) = (options.list, options.choice(self.country)?);
        if !field.name.ends_with("_file") {
            return self.pasted_list(field, &choice);
        }
        let (name, bytes) = self.named_file(field, "a list")?;
        let place = |diagnostic: Diagnostic| diagnostic.about(field.name).in_file(name);
        // A fault of the list as a whole has no line there, so it gets the spec's.
        let place_fault = |error: Error| match error.line() {
            Some(_) => place(error),
            None => options.blamed_for(&error).locate(error.led_by(&format!("`{}` {}", field.name, quote(name)))),
        };
        let mut account = Account::default();
        let listed = lists::read(name, &bytes, &choice, &mut account).map_err(place_fault)?;
        self.check_entries(field.name, &listed).map_err(place)?;
        self.notes.extend(listed.notes.into_iter().map(place));
        self.readings.push(place(Diagnostic::new(account.summary)));
        self.open_groups = self.open_groups.take().or(account.open_groups.map(place));
        Ok(listed.entries)
    }

    fn pasted_list<T: Entry>(&mut self, field: Field<'_>, choice: &lists::Choice) -> Result<Vec<T>> {
        let text = field.node.scalar().and_then(|scalar| scalar.unjoined.as_deref()).unwrap_or(field.text()?);
        self.note_cut(field, text.lines().last().unwrap_or_default());
        if is_file_name(text.trim()) {
            let hint = format!("to read the list in that file, write `{}_file` in place of `{0}`", field.name);
            return Err(field.fault(&format!("is {}, which is the name of a file", quote(text.trim())), hint));
        }
        // Its own lines would be mistaken for the spec's.
        let place = |diagnostic: Diagnostic| field.locate(diagnostic.without_line());
        let place_fault = |error: Error| match error.line().filter(|_| text.trim().contains('\n')) {
            Some(line) => place(error.led_by(&format!("line {line} of `{}`", field.name))),
            None => place(error),
        };
        let mut account = Account::default();
        let listed = lists::read("pasted.txt", text.as_bytes(), choice, &mut account).map_err(place_fault)?;
        self.check_entries(field.name, &listed).map_err(place_fault)?;
        self.notes.extend(listed.notes.into_iter().map(place));
        self.readings.extend((!account.columns.is_empty()).then(|| place(Diagnostic::new(account.summary))));
        self.open_groups = self.open_groups.take().or(account.open_groups.map(place));
        Ok(listed.entries)
    }
}

fn check_length(option: &str, text: &str, longest: usize) -> Result<()> {
    if text.chars().count() <= longest {
        return Ok(());
    }
    let (text, longest) = (quote(text), grouped(longest));
    let error = Error::new(format!("`{option}` has {text}, which is over the limit of {longest} characters"));
    Err(error.with_hint("shorten it"))
}

fn is_file_name(text: &str) -> bool {
    let is_ending =
        |ending: &str| ["txt", "csv", "tsv", "xlsx", "xls", "docx"].contains(&ending.to_lowercase().as_str());
    !text.contains(['\n', ',', ';']) && text.rsplit_once('.').is_some_and(|(_, ending)| is_ending(ending))
}
