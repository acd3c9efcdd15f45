//! What a column can be for, and what a user may say about how a list is read.

use encoding_rs::Encoding;
use serde::Serialize;

use super::Subject;
use crate::base::text::{fold, quote, suggest};
use crate::base::{Error, Result};
use crate::spec::Country;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Role {
    Word,
    Clue,
    Question,
    Answer,
    /// The whole name, or its first part.
    Name,
    Surname,
    Level,
    Group,
}

impl Role {
    pub fn name(self) -> &'static str {
        ["word", "clue", "question", "answer", "name", "surname", "level", "group"][self as usize]
    }
}

impl Subject {
    pub fn roles(self) -> &'static [Role] {
        match self {
            Self::Words => &[Role::Word, Role::Clue],
            Self::Questions => &[Role::Question, Role::Answer],
            Self::Pupils => &[Role::Name, Role::Surname, Role::Level, Role::Group],
        }
    }

    /// The role that every list has.
    pub fn lead(self) -> Role {
        self.roles()[0]
    }

    /// The role of what is typed after an entry.
    pub fn beside(self) -> Role {
        [Role::Clue, Role::Answer, Role::Level][self as usize]
    }

    pub fn noun(self) -> &'static str {
        ["word", "question", "pupil"][self as usize]
    }

    pub fn role_named(self, typed: &str) -> Result<Role> {
        let name = match (self, fold(typed)) {
            (Self::Words, name) if name == "answer" => "word".into(),
            (Self::Words, name) if name == "question" => "clue".into(),
            (_, name) => name.trim_end_matches('s').to_owned(),
        };
        self.roles().iter().copied().find(|role| role.name() == name).ok_or_else(|| {
            let names: Vec<_> = self.roles().iter().map(|role| role.name()).collect();
            let error = Error::new(format!("a list of {}s has no column for {}", self.noun(), quote(typed)));
            error.with_hint(suggest(typed, &names)).about("columns")
        })
    }
}

/// What is not chosen is found from the file.
#[derive(Debug, Clone, Default)]
pub(crate) struct Choice {
    /// A workbook's sheet, by its name or its number from 1.
    pub sheet: Option<String>,
    /// Each with a header, a letter, a number from 1, or `none`. A role may have several.
    pub columns: Vec<(Role, String)>,
    pub encoding: Option<&'static Encoding>,
    pub country: Country,
}

impl Choice {
    /// Adds the columns of a line such as `word: B, clue: A`.
    pub fn add_columns(&mut self, line: &str, subject: Subject) -> Result<()> {
        for pair in line.split([',', ';']).filter(|pair| !pair.trim().is_empty()) {
            let (role, column) = pair.split_once([':', '=']).ok_or_else(|| {
                let error = Error::new(format!("{} does not say what the column is for", quote(pair.trim())));
                error.with_hint(format!("write `{}: B`", subject.lead().name())).about("columns")
            })?;
            self.columns.push((subject.role_named(role)?, column.trim().to_owned()));
        }
        Ok(())
    }
}

pub(crate) fn encoding_named(typed: &str) -> Result<&'static Encoding> {
    let hint = "give a name such as `utf-8`, `windows-1250`, `windows-1252`, `macintosh` or `shift_jis`";
    let unknown = || Error::new(format!("there is no encoding {}", quote(typed))).with_hint(hint).about("encoding");
    Encoding::for_label_no_replacement(typed.trim().replace(' ', "-").as_bytes()).ok_or_else(unknown)
}
