//! Reading a word list or a class list on its own, so that a form can show what was read.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Message;
use crate::base::Result;
use crate::spec::{Pupil, lists, pupil_json, word_json};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    Words,
    Pupils,
}

#[derive(Deserialize)]
pub struct ListRequest {
    pub of: Subject,
    /// The ending of the file's name, such as `csv`.
    #[serde(default)]
    pub ending: String,
    pub column: Option<String>,
    pub sheet: Option<String>,
}

#[derive(Serialize)]
pub struct List {
    /// As a spec lists them.
    entries: Vec<Value>,
    notes: Vec<Message>,
    reading: lists::Reading,
}

pub fn list(request: &ListRequest, file: &[u8]) -> Result<List> {
    let name = format!("list.{}", request.ending);
    let choice = lists::Choice { sheet: request.sheet.as_deref(), column: request.column.as_deref() };
    let (entries, notes, reading) = match request.of {
        Subject::Words => {
            let listed = lists::words(&name, file, choice)?;
            (listed.entries.iter().map(word_json).collect(), listed.notes, listed.reading)
        }
        Subject::Pupils => {
            let listed = lists::pupils(&name, file, choice)?;
            (
                listed.entries.into_iter().map(|pupil| pupil_json(&Pupil::from(pupil))).collect(),
                listed.notes,
                listed.reading,
            )
        }
    };
    Ok(List { entries, notes: notes.iter().map(Message::from).collect(), reading })
}
