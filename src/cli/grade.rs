//! `grade`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ArgMatches;

use super::command::{text, threads};
use super::deliver::Delivery;
use super::input::{Inputs, is_standard_stream, shown};
use super::target::Target;
use super::{flags, terminal};
use crate::base::text::{counted, grouped};
use crate::base::{Error, Result, limits};
use crate::book::Book;
use crate::grading::grade_all;
use crate::kinds;
use crate::puzzle::{AnyKind, Report};
use crate::spec::{Pagination, lists};

/// A malformed board makes the status 2, once the others have been graded.
pub(super) fn grade(args: &ArgMatches) -> Result<ExitCode> {
    let kind = kinds::named(text(args, "kind").unwrap_or_default())?;
    let path = args.get_one::<PathBuf>("file").map_or(Path::new("-"), PathBuf::as_path);
    if is_standard_stream(path) && io::stdin().is_terminal() {
        terminal::say("Paste the boards, then press Ctrl-D (on Windows, Ctrl-Z and Enter).");
    }
    let inputs = Inputs::default();
    let locate = |error: Error| error.in_file(&shown(path));
    let source = lists::decode(&inputs.read(path, "boards to grade", limits::DOCUMENT_BYTES)?).map_err(locate)?;
    let printing = args.get_one("output").map(|output| -> Result<_> {
        let pagination =
            Pagination::check(&flags::pagination(args), &|name, limit| inputs.read_up_to(name.as_ref(), limit))?;
        Ok((Target::new(Some(output), kind.info().name.as_ref(), &inputs)?, pagination))
    });
    let printing = printing.transpose()?;

    let results = grade_all(kind, &source, args.get_flag("steps"), threads(args)).map_err(locate)?;
    let reports: Vec<_> = results.iter().flatten().collect();
    let write = |out: &mut dyn Write, report: &Report| {
        if args.get_flag("json") { writeln!(out, "{}", report.to_json()) } else { tell(out, report) }
    };
    terminal::print_with(|out| reports.iter().try_for_each(|report| write(out, report)))?;
    results
        .iter()
        .filter_map(|result| result.as_ref().err())
        .for_each(|error| terminal::report("error", &locate(error.clone())));
    if let Some((target, pagination)) = printing {
        let book = book(kind, pagination, &reports)?;
        Delivery { args, target, manifest: None, inputs: &inputs, locate: &locate }.deliver(&book)?;
    }
    Ok(if reports.len() < results.len() { ExitCode::from(2) } else { ExitCode::SUCCESS })
}

fn tell(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    writeln!(out, "line {}: {}", report.line, report.sentence())?;
    report.steps.iter().flatten().zip(1..).try_for_each(|(step, number)| writeln!(out, "{number:5}. {step}"))
}

fn book(kind: &'static dyn AnyKind, pagination: Pagination, reports: &[&Report]) -> Result<Book> {
    let puzzles: Vec<_> = reports.iter().filter_map(|report| report.puzzle()).collect();
    if puzzles.is_empty() {
        return Err(Error::new("no board has a level, so there is nothing to print")
            .with_hint("check the boards for slips in copying"));
    }
    if puzzles.len() > limits::PUZZLES {
        return Err(Error::new(format!(
            "there are more boards to print than the limit of {}",
            grouped(limits::PUZZLES)
        ))
        .with_hint("split the file"));
    }
    if puzzles.len() < reports.len() {
        terminal::say(&format!(
            "warning: left off the sheets for want of a level: {}",
            counted(reports.len() - puzzles.len(), "board")
        ));
    }
    Ok(Book::of_boards(pagination, kind, puzzles))
}
