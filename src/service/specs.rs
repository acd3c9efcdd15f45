//! Reading a spec, and writing one out again.

use serde::Serialize;
use serde_json::Value;

use super::Message;
use super::names::name_after;
use crate::Worksheet;
use crate::base::{Error, Result, limits};
use crate::kinds;
use crate::search::Watch;
use crate::spec::{self, Host, Node, yaml};
use crate::templates::SCHEMA_LINE;

pub enum Spec<'a> {
    /// A YAML file, in whatever encoding it was saved.
    File(&'a [u8]),
    /// What a form or some flags amount to.
    Tree(&'a Value),
}

/// The host is asked for each file that the spec names.
pub fn read_spec(spec: Spec<'_>, host: Host<'_>, watch: Watch<'_>) -> Result<Worksheet> {
    let read = match spec {
        Spec::File(bytes) => spec::read_yaml(&spec::decode_as(bytes, host.country.guess(bytes))?.0, host),
        Spec::Tree(tree) => spec::read(&Node::from_json(tree), host),
    };
    Worksheet::planned(read?, watch)
}

/// Puts another seed in the place of the spec's own.
pub fn reseed(worksheet: &mut Worksheet, seed: &str) -> Result<()> {
    worksheet.reseed(seed)
}

#[derive(Serialize)]
pub struct Opened {
    spec: Value,
    notes: Vec<Message>,
}

/// The first line of a form that was saved with a fault in it.
const DRAFT_LINE: &str = "# Unfinished: open it on the puzzlesheet page to go on.";

/// A YAML file as a form holds it.
pub fn open(file: &[u8], host: Host<'_>, watch: Watch<'_>) -> Result<Opened> {
    match read_spec(Spec::File(file), host, watch) {
        Ok(worksheet) => {
            Ok(Opened { spec: worksheet.spec.to_json(), notes: worksheet.notes().iter().map(Message::from).collect() })
        }
        Err(error) => draft(file).map(|spec| Opened { spec, notes: Vec::new() }).ok_or(error),
    }
}

/// The form just as it was saved. It shows its faults itself, once it has a card for each section.
fn draft(file: &[u8]) -> Option<Value> {
    let text = spec::decode(file).ok().filter(|text| text.starts_with(DRAFT_LINE))?;
    let spec = yaml::read_written(&text)?;
    let has_kind = |section: &Value| section["type"].as_str().is_some_and(|name| kinds::named(name).is_ok());
    spec["puzzles"].as_array()?.iter().all(has_kind).then_some(spec)
}

pub struct Saved {
    /// For the file, without its ending.
    pub name: String,
    pub yaml: String,
}

pub fn save(worksheet: &Worksheet) -> Result<Saved> {
    saved(SCHEMA_LINE, &worksheet.spec.to_json())
}

/// For a form that cannot be printed yet.
pub fn save_draft(spec: &Value) -> Result<Saved> {
    saved(DRAFT_LINE, spec)
}

fn saved(first_line: &str, spec: &Value) -> Result<Saved> {
    let yaml = format!("{first_line}\n{}", yaml::write(spec));
    if yaml.len() > limits::SPEC_BYTES {
        let message =
            format!("the spec would be over the limit of {} MB, and not open again", limits::SPEC_BYTES >> 20);
        return Err(Error::new(message).with_hint("remove a picture, or shorten the lists"));
    }
    Ok(Saved { name: name_after(spec["title"].as_str().unwrap_or("")), yaml })
}
