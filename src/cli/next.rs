//! `next`, and the mark sheet of `make --marks`.

use std::path::{Path, PathBuf};

use clap::ArgMatches;

use super::input::{Inputs, host, is_standard_stream, shown};
use super::output::{OutputFile, try_place, write_all};
use super::terminal;
use crate::base::limits;
use crate::base::text::quote;
use crate::service::{self, MarksFormat, Spec, Watch};
use crate::{Diagnostic, Error, Result, Worksheet};

pub(super) fn mark_sheet(worksheet: &Worksheet, path: &Path, inputs: &Inputs) -> Result<OutputFile> {
    let format = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("csv") => MarksFormat::Csv,
        Some("pdf") => MarksFormat::Pdf,
        _ => {
            let error = Error::new(format!("cannot tell the format of {}", quote(&shown(path))));
            return Err(error.with_hint("end the name in .csv or .pdf"));
        }
    };
    try_place(path, inputs)?;
    if path.is_file() && std::fs::read(path).is_ok_and(|old| service::holds_marks(&old)) {
        let error = Error::new(format!("{} already has marks in it", quote(&shown(path))));
        return Err(error.with_hint("choose another name, or delete it first"));
    }
    Ok(OutputFile { path: path.into(), bytes: service::mark_sheet(worksheet, format)?.files.remove(0).bytes })
}

pub(super) fn next(args: &ArgMatches) -> Result<()> {
    let path: &PathBuf = args.get_one("spec").expect("clap insists on a spec");
    let output = args.get_one::<PathBuf>("output").filter(|output| !is_standard_stream(output));
    if let Some(output) = output.filter(|output| output.metadata().is_ok_and(|old| old.is_file() && old.len() > 0)) {
        let error = Error::new(format!("{} is already there", quote(&shown(output))));
        return Err(error.with_hint("choose another name, or delete it first"));
    }
    let inputs = Inputs::default();
    let locate = |diagnostic: Diagnostic| diagnostic.in_file(&shown(path));
    let source = inputs.read(path, "a spec", limits::SPEC_BYTES)?;
    let beside =
        |spec: &Path, name: &str, limit| inputs.read_beside(spec.parent().unwrap_or(Path::new("")), name, limit);
    let (here, there) = (
        |name: &str, limit| beside(path, name, limit),
        |name: &str, limit| beside(output.unwrap_or(path), name, limit),
    );
    let worksheet = service::read_spec(Spec::File(&source), host(&here), Watch::NONE).map_err(locate)?;

    let (mut marks, mut notes) = (Vec::new(), Vec::new());
    if let Some(path) = args.get_one::<PathBuf>("marks") {
        let locate = |diagnostic: Diagnostic| diagnostic.in_file(&shown(path));
        let file = inputs.read(path, "a list", limits::LIST_BYTES)?;
        (marks, notes) = service::read_marks(&worksheet, &file, host(&here).country).map_err(locate)?;
        notes = notes.into_iter().map(locate).collect();
    }
    let week = service::next_week(&worksheet, &marks, "", Watch::NONE).map_err(locate)?;
    let (yaml, note) = week.to_yaml(&worksheet, &source, &host(&there))?;
    match output {
        Some(path) => write_all(&[OutputFile { path: path.clone(), bytes: yaml.into() }], &inputs, || Ok(()))?,
        None => terminal::print(&yaml)?,
    }
    for note in notes.iter().chain(&note) {
        terminal::report("note", note);
    }
    if !args.get_flag("quiet") {
        terminal::say(&if week.told.is_empty() { "No one moves.".into() } else { week.told.join("\n") });
    }
    Ok(())
}
