//! Errors and notes, each with a place, a cause and a fix.

use std::collections::HashSet;
use std::{fmt, io};

use super::text;

/// A result whose error is [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A diagnostic that stopped the work.
pub type Error = Diagnostic;

/// Something to tell the user: what is wrong, where, and what to do about it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagnostic(Box<Details>);

#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Details {
    message: Wording,
    hint: Option<Wording>,
    form_hint: Option<Wording>,
    file: Option<String>,
    line: Option<usize>,
    option: Option<String>,
    section: Option<usize>,
    cause: Cause,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Wording {
    plain: String,
    /// With the marks of [`text::quote`].
    marked: String,
}

impl Wording {
    fn new(marked: impl Into<String>) -> Self {
        let marked = marked.into();
        Self { plain: text::unmarked(&marked), marked }
    }
}

/// What a door may act on. It never reads a message's words.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Cause {
    /// Something that the user gave.
    #[default]
    Input,
    /// Input that a font of the user's own would mend.
    MissingLetter,
    /// Something other than the input, such as a full disk.
    Failure,
}

impl Diagnostic {
    /// The input is at fault. Messages start in lower case and end without a full stop.
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Details { message: Wording::new(message), ..Details::default() }))
    }

    /// Something other than the input is at fault, such as a full disk.
    pub(crate) fn failure(message: impl Into<String>) -> Self {
        Self::new(message).caused_by(Cause::Failure)
    }

    pub(crate) fn caused_by(mut self, cause: Cause) -> Self {
        self.0.cause = cause;
        self
    }

    pub(crate) fn cause(&self) -> Cause {
        self.0.cause
    }

    pub(crate) fn unreadable(name: &str, cause: &io::Error) -> Self {
        let (cause, hint) = match cause.kind() {
            io::ErrorKind::NotFound => {
                ("there is no such file".into(), "check its name; a spec looks for files beside itself")
            }
            io::ErrorKind::IsADirectory => ("it is a folder".into(), "name a file inside it"),
            kind => (kind.to_string(), "check that the file can be opened"),
        };
        Self::new(format!("cannot read {}: {cause}", text::quote(name))).with_hint(hint)
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(Wording::new(hint));
        self
    }

    /// What the form shows in place of a hint that speaks of files, YAML or commands.
    pub(crate) fn with_form_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.form_hint = Some(Wording::new(hint));
        self
    }

    pub(crate) fn form_hint(&self) -> Option<&str> {
        Some(&self.0.form_hint.as_ref()?.plain)
    }

    /// The cause, and the advice that suits a form, with the user's own texts marked.
    pub(crate) fn marked(&self) -> (&str, Option<&str>) {
        (&self.0.message.marked, self.0.form_hint.as_ref().or(self.0.hint.as_ref()).map(|hint| &*hint.marked))
    }

    /// Puts a few words of context before the cause.
    pub(crate) fn led_by(mut self, context: &str) -> Self {
        self.0.message = Wording::new(format!("{context}: {}", self.0.message.marked));
        self
    }

    /// Names the option at fault, so that the spec can supply its line and the form its field.
    /// Like the other places, the innermost one given is kept.
    pub(crate) fn about(mut self, option: &str) -> Self {
        self.0.option.get_or_insert_with(|| option.to_owned());
        self
    }

    pub(crate) fn in_section(mut self, index: usize) -> Self {
        self.0.section.get_or_insert(index);
        self
    }

    pub(crate) fn in_file(mut self, file: &str) -> Self {
        self.0.file.get_or_insert_with(|| file.to_owned());
        self
    }

    /// Lines count from 1, and 0 is no line. Once a file is named, its line can no longer be set.
    pub(crate) fn at_line(mut self, line: usize) -> Self {
        if self.0.file.is_none() && line > 0 {
            self.0.line.get_or_insert(line);
        }
        self
    }

    pub(crate) fn without_line(mut self) -> Self {
        self.0.line = None;
        self
    }

    pub(crate) fn without_option(mut self) -> Self {
        self.0.option = None;
        self
    }

    pub(crate) fn option(&self) -> Option<&str> {
        self.0.option.as_deref()
    }

    pub(crate) fn section(&self) -> Option<usize> {
        self.0.section
    }

    /// The cause, without place or hint.
    pub fn message(&self) -> &str {
        &self.0.message.plain
    }

    /// What to change.
    pub fn hint(&self) -> Option<&str> {
        Some(&self.0.hint.as_ref()?.plain)
    }

    /// The file that holds the cause.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// The line that holds the cause, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// Whether changing the input would mend it.
    pub fn blames_input(&self) -> bool {
        self.0.cause != Cause::Failure
    }
}

/// What several sections have to say alike is said once, at the first.
pub(crate) fn once_each(notes: impl IntoIterator<Item = Diagnostic>) -> Vec<Diagnostic> {
    let mut said = HashSet::new();
    let is_new = |note: &Diagnostic| {
        // The same words about two lines of a list are two notes.
        let place = note.0.file.clone().zip(note.0.line);
        said.insert((note.0.message.plain.clone(), place))
    };
    notes.into_iter().filter(is_new).collect()
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.file(), self.line()) {
            (Some(file), Some(line)) => write!(f, "{file}, line {line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        f.write_str(self.message())?;
        self.hint().map_or(Ok(()), |hint| write!(f, "\n  hint: {hint}"))
    }
}

impl std::error::Error for Diagnostic {}
