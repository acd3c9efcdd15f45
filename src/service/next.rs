//! The mark sheet, and next week's spec.

use serde::Serialize;
use serde_json::Value;

use super::export::{Export, File};
use super::names::name_after;
use crate::Worksheet;
use crate::base::{Diagnostic, Result};
use crate::document::Document;
use crate::search::Watch;
use crate::spec::{self, Country, Host, Spec, yaml};
pub use crate::week::Marked;
use crate::week::{MarkSheet, counted_on, move_steps};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MarksFormat {
    Csv,
    Pdf,
}

pub fn mark_sheet(worksheet: &Worksheet, format: MarksFormat) -> Result<Export> {
    let (look, sheet) = (&worksheet.spec.look, MarkSheet::of(&worksheet.spec)?);
    let bytes = match format {
        MarksFormat::Csv => sheet.to_csv(),
        MarksFormat::Pdf => Document::of_marks(look, &worksheet.fonts, &sheet.names, &sheet.kinds)?.to_pdf()?,
    };
    let files = vec![File { suffix: String::new(), bytes }];
    Ok(Export {
        name: name_after(look.name()) + "-marks",
        files,
        notes: Vec::new(),
        unmatched_pages: 0,
        missing_answers: 0,
    })
}

pub fn holds_marks(file: &[u8]) -> bool {
    MarkSheet::holds_marks(file)
}

pub fn read_marks(worksheet: &Worksheet, file: &[u8], country: Country) -> Result<(Vec<Marked>, Vec<Diagnostic>)> {
    MarkSheet::of(&worksheet.spec)?.read(file, country)
}

/// What changes from one week to the next.
#[derive(Serialize)]
pub struct NextWeek {
    seed: String,
    title: Option<String>,
    /// The name that a form keeps the sheet under.
    name: String,
    /// For each pupil.
    steps: Vec<Value>,
    /// Who moved, and who could not.
    pub told: Vec<String>,
    #[serde(skip)]
    spec: Spec,
}

pub fn next_week(worksheet: &Worksheet, marks: &[Marked], name: &str, watch: Watch<'_>) -> Result<NextWeek> {
    let mut spec = worksheet.spec.clone();
    let told = move_steps(&mut spec, &worksheet.plan, marks, watch)?;
    while spec.seed == worksheet.spec.seed {
        spec.seed = spec::fresh_seed()?;
    }
    spec.look.title = spec.look.title.as_deref().map(counted_on);
    let steps = spec.pupils.iter().map(|pupil| serde_json::json!(pupil.own.step)).collect();
    Ok(NextWeek { seed: spec.seed.clone(), title: spec.look.title.clone(), name: counted_on(name), steps, told, spec })
}

impl NextWeek {
    /// This week's file with as few of its keys written anew as give next week's sheets, where `host` has its files.
    /// A note tells of a list that is no longer taken from its file.
    pub fn to_yaml(&self, this_week: &Worksheet, file: &[u8], host: &Host<'_>) -> Result<(String, Option<Diagnostic>)> {
        const CLASS: [&[&str]; 4] =
            [&[], &["pupils", "pupils_file"], &["column", "columns", "sheet", "encoding"], &["groups"]];
        let (source, _) = spec::decode_as(file, host.country.guess(file))?;
        let (now, next) = (this_week.spec.to_json(), self.spec.to_json());
        let mut keys: Vec<_> = ["seed", "title"].into_iter().filter(|key| now[key] != next[key]).collect();
        let mut edits = CLASS.into_iter().filter_map(|more| {
            keys.extend(more);
            yaml::with_keys(&source, &keys.iter().map(|key| (*key, &next[key])).collect::<Vec<_>>())
        });
        let gives_next_week =
            |text: &String| spec::read_yaml(text, host.clone()).is_ok_and(|read| read.spec.to_json() == next);
        // A font cannot be written out, so the line that names it stays.
        let font =
            source.lines().find(|line| line.starts_with("font:")).map_or(String::new(), |line| format!("{line}\n"));
        let text = edits.find(gives_next_week).unwrap_or_else(|| yaml::comments(&source) + &font + &yaml::write(&next));
        let files = |text: &str| text.matches("_file").count();
        let note = Diagnostic::new("a list that was in a file is now written in the new spec, so change it there");
        Ok((text.clone(), (files(&text) < files(&source)).then_some(note)))
    }
}
