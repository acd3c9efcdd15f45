//! `make`, `generate` and `key`.

use std::path::{Path, PathBuf};

use clap::ArgMatches;

use super::command::{text, threads};
use super::deliver::Delivery;
use super::input::{Inputs, is_standard_stream, shown};
use super::output::{check_place, write_all};
use super::target::Target;
use super::{flags, terminal};
use crate::base::text::{counted, quote};
use crate::base::{Diagnostic, Result, limits};
use crate::book::Book;
use crate::draw::Fonts;
use crate::export::pdf;
use crate::search::{Crew, map_in_parallel};
use crate::spec::{Worksheet, lists};

pub(super) fn make(args: &ArgMatches) -> Result<()> {
    let path: &PathBuf = args.get_one("spec").expect("clap insists on a spec");
    let (inputs, name) = (Inputs::default(), shown(path));
    let locate = |diagnostic: Diagnostic| diagnostic.in_file(&name);
    let source = lists::decode(&inputs.read(path, "a spec", limits::SPEC_BYTES)?).map_err(locate)?;
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut worksheet =
        Worksheet::read(&source, &|name, limit| inputs.read_beside(folder, name, limit)).map_err(locate)?;
    if let Some(seed) = text(args, "seed") {
        worksheet.reseed(seed)?;
    }
    let stem = path.file_stem().filter(|_| !is_standard_stream(path)).unwrap_or("puzzles".as_ref());
    let target = Target::new(args.get_one("output"), stem, &inputs)?;
    let manifest = args.get_one::<PathBuf>("json").map(PathBuf::as_path);
    manifest.filter(|path| !is_standard_stream(path)).map_or(Ok(()), |path| check_place(path, &inputs))?;
    let book = find_puzzles(&worksheet, args, &locate)?;
    Delivery { args, target, manifest, inputs: &inputs, locate: &locate }.deliver(&book)
}

pub(super) fn generate(args: &ArgMatches) -> Result<()> {
    let inputs = Inputs::default();
    let spec = flags::spec(text(args, "kind").unwrap_or_default(), args);
    let worksheet = Worksheet::check(&spec, &|name, limit| inputs.read_up_to(name.as_ref(), limit))?;
    let stem = worksheet.sections[0].setting.kind.info().name;
    let target = args.get_one("output").map(|output| Target::new(Some(output), stem.as_ref(), &inputs)).transpose()?;
    let book = find_puzzles(&worksheet, args, &|diagnostic| diagnostic)?;
    let (is_json, has_files) = (args.get_flag("json"), target.is_some());
    if let Some(target) = target {
        Delivery { args, target, manifest: None, inputs: &inputs, locate: &|diagnostic| diagnostic }.deliver(&book)?;
    }
    if has_files && !is_json {
        return Ok(());
    }
    let puzzles: Vec<_> = book.puzzles().collect();
    let texts = map_in_parallel(puzzles.len(), threads(args), |index| {
        if is_json { puzzles[index].to_json() } else { puzzles[index].solved.text() }
    });
    let separator = if is_json { "" } else { "\n" };
    terminal::print_with(|out| {
        texts
            .iter()
            .enumerate()
            .try_for_each(|(index, text)| writeln!(out, "{}{text}", if index > 0 { separator } else { "" }))
    })?;
    if !has_files && !args.get_flag("quiet") && text(args, "seed").is_none() {
        terminal::say(&format!("Seed {}.", worksheet.seed));
    }
    Ok(())
}

/// Tells the user all that there is to tell on the way.
fn find_puzzles(worksheet: &Worksheet, args: &ArgMatches, locate: &dyn Fn(Diagnostic) -> Diagnostic) -> Result<Book> {
    const MOST_SHOWN: usize = 10;
    worksheet.notes().iter().for_each(|note| terminal::report("note", &locate(note.clone())));
    let book = {
        let progress = terminal::Progress::new(worksheet.puzzle_count(), args.get_flag("quiet"));
        worksheet.make_with(Crew { on_done: &|| progress.advance(), ..Crew::of(threads(args)) }).map_err(locate)?
    };
    let shortfalls: Vec<_> = book.shortfalls().map(locate).collect();
    if let Some(first) = shortfalls.first().filter(|_| args.get_flag("strict")) {
        return Err(first.clone().with_hint("ease the request, or leave out `--strict` to get the closest match"));
    }
    shortfalls.iter().take(MOST_SHOWN).for_each(|shortfall| terminal::report("warning", shortfall));
    if shortfalls.len() > MOST_SHOWN {
        terminal::say(&format!(
            "warning: {} in all; the key and the records name each",
            counted(shortfalls.len(), "shortfall")
        ));
    }
    Ok(book)
}

pub(super) fn key(args: &ArgMatches) -> Result<()> {
    let path: &PathBuf = args.get_one("sheets").expect("clap insists on the sheets");
    let inputs = Inputs::default();
    let locate = |error: Diagnostic| error.in_file(&shown(path));
    let sheets = inputs.read(path, "a PDF", limits::DOCUMENT_BYTES)?;
    let mut book = pdf::attached(&sheets).and_then(|stored| Book::restore(&stored, threads(args))).map_err(locate)?;
    if let Some(path) = args.get_one::<PathBuf>("font") {
        let font = inputs.read(path, "a font", limits::FONT_BYTES)?;
        Fonts::check_file(&shown(path), &font)?;
        book.font = Some(font.into());
    }
    let mut stem = path.file_stem().filter(|_| !is_standard_stream(path)).unwrap_or("puzzles".as_ref()).to_owned();
    stem.push("-key");
    let target = Target::new(args.get_one("output"), &stem, &inputs)?;
    let needs_font = |error: Diagnostic| match error.hint() {
        Some(hint) if hint.contains("`font:`") => {
            error.with_hint("name the font that the sheets were made with, with `--font FILE`")
        }
        _ => error,
    };
    let files =
        book.key().and_then(|key| target.files(&key, None, threads(args))).map_err(needs_font).map_err(locate)?;
    write_all(&files, &inputs, || Ok(()))?;
    if !args.get_flag("quiet") {
        terminal::say(&format!(
            "Wrote the key to {} in {}.",
            counted(book.puzzles().count(), "puzzle"),
            quote(&shown(&files[0].path))
        ));
    }
    Ok(())
}
