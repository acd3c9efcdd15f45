//! Reading a list of words, questions or pupils on its own, so that a form can show what was read.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Message;
use crate::base::Result;
use crate::questions::Typed;
use crate::spec::lists::{self, Account, Choice, Entry, ListedPupil, encoding_named};
use crate::spec::{Country, Pupil, pupil_json, question_json, word_json};
use crate::words::Word;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    Words,
    Questions,
    Pupils,
}

#[derive(Deserialize)]
pub struct ListRequest {
    pub of: Subject,
    /// The ending of the file's name, such as `csv`.
    #[serde(default)]
    pub ending: String,
    /// The one that holds the words or the names.
    pub column: Option<String>,
    /// As in `word: B, clue: A`.
    #[serde(default)]
    pub columns: String,
    pub sheet: Option<String>,
    pub encoding: Option<String>,
    /// The user's, such as `tr-TR`.
    #[serde(default)]
    pub locale: String,
}

#[derive(Default, Serialize)]
pub struct List {
    /// As a spec lists them.
    entries: Vec<Value>,
    notes: Vec<Message>,
    reading: Account,
    /// Why there are no entries. The reading then shows as much as was read, so that a form can offer other choices.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Message>,
}

pub fn list(request: &ListRequest, file: &[u8]) -> Result<List> {
    match request.of {
        Subject::Words => read::<Word>(request, file, |word| word_json(&word)),
        Subject::Questions => read::<Typed>(request, file, |typed| question_json(&typed)),
        Subject::Pupils => read::<ListedPupil>(request, file, |pupil| pupil_json(&Pupil::from(pupil))),
    }
}

fn read<T: Entry>(request: &ListRequest, file: &[u8], to_json: fn(T) -> Value) -> Result<List> {
    let mut choice = Choice {
        sheet: request.sheet.clone(),
        columns: request.column.iter().map(|column| (T::SUBJECT.lead(), column.trim().to_owned())).collect(),
        encoding: request.encoding.as_deref().map(encoding_named).transpose()?,
        country: Country::of_locale(&request.locale),
    };
    choice.add_columns(&request.columns, T::SUBJECT)?;
    let mut list = List::default();
    match lists::read(&format!("list.{}", request.ending), file, &choice, &mut list.reading) {
        Ok(listed) => {
            list.entries = listed.entries.into_iter().map(to_json).collect();
            list.notes = list.reading.open_groups.iter().chain(&listed.notes).map(Message::from).collect();
        }
        Err(error) => list.error = Some(Message::from(&error)),
    }
    Ok(list)
}
