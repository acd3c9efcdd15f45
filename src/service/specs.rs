//! Reading a spec, and writing one out again.

use serde::Serialize;
use serde_json::Value;

use super::Message;
use super::names::name_after;
use crate::base::{Error, Result, limits};
use crate::spec::{Files, Node, Worksheet, lists, no_files, yaml};
use crate::templates::SCHEMA_LINE;

pub enum Spec<'a> {
    /// A YAML file, in whatever encoding it was saved.
    File(&'a [u8]),
    /// What a form or some flags amount to.
    Tree(&'a Value),
}

/// `files` is asked for each file that the spec names.
pub fn read_spec(spec: Spec<'_>, files: Files<'_>) -> Result<Worksheet> {
    match spec {
        Spec::File(bytes) => Worksheet::read(&lists::decode(bytes)?, files),
        Spec::Tree(tree) => Worksheet::check(&Node::from_json(tree), files),
    }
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

/// A YAML file as a form holds it.
pub fn open(file: &[u8]) -> Result<Opened> {
    let worksheet = read_spec(Spec::File(file), &no_files)?;
    Ok(Opened { spec: worksheet.tidy(), notes: worksheet.notes().iter().map(Message::from).collect() })
}

pub struct Saved {
    /// For the file, without its ending.
    pub name: String,
    pub yaml: String,
}

pub fn save(worksheet: &Worksheet) -> Result<Saved> {
    let yaml = format!("{SCHEMA_LINE}\n{}", yaml::write(&worksheet.tidy()));
    if yaml.len() > limits::SPEC_BYTES {
        let message =
            format!("the spec would be over the limit of {} MB, and not open again", limits::SPEC_BYTES >> 20);
        return Err(Error::new(message).with_hint("remove a picture, or shorten the lists"));
    }
    Ok(Saved { name: name_after(worksheet.look.title.as_deref().unwrap_or("")), yaml })
}
