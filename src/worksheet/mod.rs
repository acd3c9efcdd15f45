//! A spec with its plan: all that is known of a run before its boards are found.

mod minutes;

use std::fmt;
use std::ops::Range;

use serde_json::{Value, json};

use crate::base::{Diagnostic, Error, Result, once_each};
use crate::book::Book;
use crate::draw::Fonts;
use crate::plan::Plan;
use crate::puzzle::AnyKind;
use crate::search::Watch;
use crate::spec::{self, Files, Host, Node, Read, Spec};

/// A spec that has been read and checked.
#[derive(Clone)]
pub struct Worksheet {
    pub(crate) spec: Spec,
    pub(crate) plan: Plan,
    pub(crate) fonts: Fonts,
    notes: Vec<Diagnostic>,
    /// How each list was read.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command tells of them"))]
    pub(crate) readings: Vec<Diagnostic>,
}

impl Worksheet {
    /// Reads a spec that names no files. Without a `seed` it gets a fresh one.
    pub fn parse(yaml: &str) -> Result<Self> {
        Self::read(yaml, Host::default().files)
    }

    /// Reads a spec, and asks `open` for each file that it names, such as its `words_file`.
    pub fn parse_with_files(yaml: &str, open: impl Fn(&str) -> std::io::Result<Vec<u8>>) -> Result<Self> {
        Self::read(yaml, &|name, _| open(name).map_err(|cause| Error::unreadable(name, &cause)))
    }

    /// What was read in a way that the writer may not expect, such as a repeated word.
    pub fn notes(&self) -> &[Diagnostic] {
        &self.notes
    }

    /// Finds the puzzles, on all cores. The number of cores never changes them.
    pub fn make(&self) -> Result<Book> {
        self.make_sets(0..self.spec.set_count(), Watch::NONE)
    }

    /// The book for some of the pupils alone.
    pub(crate) fn make_sets(&self, pupils: Range<usize>, watch: Watch<'_>) -> Result<Book> {
        let mut book = Book::make(&self.spec, &self.plan, &self.fonts, pupils, watch)?;
        minutes::settle(&mut book, &self.spec, &self.plan);
        Ok(book.in_order())
    }

    pub(crate) fn read(yaml: &str, files: Files<'_>) -> Result<Self> {
        Self::planned(spec::read_yaml(yaml, Host { files, ..Host::default() })?, Watch::NONE)
    }

    pub(crate) fn planned(Read { spec, fonts, notes, readings }: Read, watch: Watch<'_>) -> Result<Self> {
        let plan = Plan::of(&spec, watch)?;
        let notes = once_each(notes.into_iter().chain(plan.notes.iter().cloned()));
        Ok(Self { spec, plan, fonts, notes, readings: once_each(readings) })
    }

    /// From a spec as JSON, which names no files.
    pub(crate) fn of_json(spec: &Value) -> Result<Self> {
        Self::planned(spec::read(&Node::from_json(spec), Host::default())?, Watch::NONE)
    }

    /// One section of a kind, with the options that make a good sample of it.
    pub(crate) fn sample(kind: &dyn AnyKind, options: &Value, seed: &str) -> Result<Self> {
        let mut section = options.clone();
        section["type"] = kind.info().name.into();
        for (name, value) in kind.info().sample {
            section[name] = (*value).into();
        }
        Self::of_json(&json!({ "seed": seed, "puzzles": [section] }))
    }

    pub(crate) fn reseed(&mut self, seed: &str) -> Result<()> {
        self.spec.seed = spec::read_seed(seed, &self.fonts)?;
        Ok(())
    }
}

impl fmt::Debug for Worksheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Spec { look, seed, .. } = &self.spec;
        f.debug_struct("Worksheet").field("title", &look.title).field("seed", seed).finish_non_exhaustive()
    }
}
