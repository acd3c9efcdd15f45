//! `make`, `generate` and `key`.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::ArgMatches;

use super::command::text;
use super::deliver::Delivery;
use super::input::{Inputs, host, is_standard_stream, shown};
use super::output::{try_place, write_all};
use super::target::Target;
use super::{flags, fonts, terminal};
use crate::base::limits;
use crate::base::text::{counted, quote, unmarked};
use crate::service::{self, Cause, FontShelf, Made, Notation, Spec, Watch};
use crate::{Diagnostic, Result, Worksheet};

pub(super) fn make(args: &ArgMatches) -> Result<()> {
    let path: &PathBuf = args.get_one("spec").expect("clap insists on a spec");
    let inputs = Inputs::default();
    let locate = |diagnostic: Diagnostic| diagnostic.in_file(&shown(path));
    let source = inputs.read(path, "a spec", limits::SPEC_BYTES)?;
    let folder = path.parent().unwrap_or(Path::new(""));
    let beside = |name: &str, limit| inputs.read_beside(folder, name, limit);
    let mut worksheet = service::read_spec(Spec::File(&source), host(&beside), Watch::NONE).map_err(locate)?;
    if let Some(seed) = text(args, "seed") {
        service::reseed(&mut worksheet, seed)?;
    }
    let target = Target::new(args.get_one("output"), stem_of(path), &inputs)?;
    let manifest = args.get_one::<PathBuf>("json").map(PathBuf::as_path);
    if let Some(path) = manifest
        && !is_standard_stream(path)
    {
        try_place(path, &inputs)?;
    }
    let marks =
        args.get_one::<PathBuf>("marks").map(|path| super::next::mark_sheet(&worksheet, path, &inputs)).transpose()?;
    let made = find_puzzles(&worksheet, args, &locate)?;
    Delivery { args, target, manifest, marks, inputs: &inputs, locate: &locate }.deliver(&made.book)
}

pub(super) fn generate(args: &ArgMatches) -> Result<()> {
    let inputs = Inputs::default();
    let kind = text(args, "kind").unwrap_or_default();
    let spec = flags::spec(kind, args);
    let files = |name: &str, limit| inputs.read_up_to(name.as_ref(), limit);
    let worksheet = service::read_spec(Spec::Tree(&spec), host(&files), Watch::NONE)?;
    let target = match args.get_one("output") {
        Some(output) => Some(Target::new(Some(output), service::kind(kind)?.name.as_ref(), &inputs)?),
        None => None,
    };
    let made = find_puzzles(&worksheet, args, &|diagnostic| diagnostic)?;
    let notation = if args.get_flag("json") { Notation::Json } else { Notation::Text };
    let Some(target) = target else {
        print_puzzles(&made, notation)?;
        if !args.get_flag("quiet") && text(args, "seed").is_none() {
            terminal::say(&format!("Seed {}.", made.seed));
        }
        return Ok(());
    };
    Delivery { args, target, manifest: None, marks: None, inputs: &inputs, locate: &|diagnostic| diagnostic }
        .deliver(&made.book)?;
    if notation == Notation::Json { print_puzzles(&made, notation) } else { Ok(()) }
}

fn print_puzzles(made: &Made, notation: Notation) -> Result<()> {
    let texts = service::write_puzzles(&made.book, notation);
    terminal::print_with(|out| {
        for (index, text) in texts.iter().enumerate() {
            if index > 0 && notation == Notation::Text {
                writeln!(out)?;
            }
            writeln!(out, "{text}")?;
        }
        Ok(())
    })
}

/// Tells the user all that there is to tell on the way.
fn find_puzzles(worksheet: &Worksheet, args: &ArgMatches, locate: &dyn Fn(Diagnostic) -> Diagnostic) -> Result<Made> {
    for reading in worksheet.readings.iter().filter(|_| !args.get_flag("quiet")) {
        terminal::report("read", &locate(reading.clone()));
    }
    for note in worksheet.notes() {
        terminal::report("note", &locate(note.clone()));
    }
    let made = {
        let progress = terminal::Progress::new(args.get_flag("quiet"));
        let watch = Watch { on_progress: &|done, total| progress.show(done, total), ..Watch::NONE };
        service::make(worksheet, watch).map_err(locate)?
    };
    if let Some(first) = made.shortfalls.first()
        && args.get_flag("strict")
    {
        return Err(
            locate(first.clone()).with_hint("ease the request, or leave out `--strict` to get the closest match")
        );
    }
    terminal::warn(made.shortfalls.iter().cloned().map(locate), "shortfalls");
    for note in &made.notes {
        terminal::report("note", &locate(note.clone()));
    }
    Ok(made)
}

pub(super) fn key(args: &ArgMatches) -> Result<()> {
    let path: &PathBuf = args.get_one("sheets").expect("clap insists on the sheets");
    let inputs = Inputs::default();
    let locate = |error: Diagnostic| error.in_file(&shown(path));
    let pdf = inputs.read(path, "a PDF", limits::DOCUMENT_BYTES)?;
    let read_font =
        |path: &PathBuf| FontShelf::of_files(vec![(shown(path), inputs.read(path, "a font", limits::FONT_BYTES)?)]);
    let own = args.get_one("font").map(read_font).transpose()?;
    let book = service::read_sheets(&pdf, own, fonts::installed()).map_err(locate)?;
    let mut stem = stem_of(path).to_owned();
    stem.push("-key");
    let target = Target::new(args.get_one("output"), &stem, &inputs)?;
    let advise = |error: Diagnostic| match error.cause() {
        Cause::MissingLetter => error.with_hint("install a font that has it, or name one with `--font FILE`"),
        Cause::Input | Cause::Failure => error,
    };
    let key = service::export(&book, service::View::Key, target.format).map_err(advise).map_err(locate)?;
    let files = target.place(key.files);
    write_all(&files, &inputs, || Ok(()))?;
    fonts::report(&book);
    terminal::warn(key.notes.into_iter().map(locate), "warnings");
    if !args.get_flag("quiet") {
        let puzzles = counted(book.puzzles().count(), "puzzle");
        terminal::say(&format!("Wrote the key to {puzzles} in {}.", unmarked(&quote(&shown(&files[0].path)))));
    }
    Ok(())
}

/// What an input's outputs are named after.
fn stem_of(path: &Path) -> &OsStr {
    path.file_stem().filter(|_| !is_standard_stream(path)).unwrap_or("puzzles".as_ref())
}
