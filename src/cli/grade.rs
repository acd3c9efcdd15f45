//! `grade`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ArgMatches;

use super::command::text;
use super::deliver::Delivery;
use super::input::{Inputs, host, is_standard_stream, shown};
use super::target::Target;
use super::{flags, terminal};
use crate::base::limits;
use crate::service::{self, GradeRequest, Graded, Pagination};
use crate::{Error, Result};

/// A malformed board makes the status 2, once the others have been graded.
pub(super) fn grade(args: &ArgMatches) -> Result<ExitCode> {
    let kind = service::kind(text(args, "kind").unwrap_or_default())?.name;
    let path = args.get_one::<PathBuf>("file").map_or(Path::new("-"), PathBuf::as_path);
    if is_standard_stream(path) && io::stdin().is_terminal() {
        terminal::say("Paste the boards, then press Ctrl-D (on Windows, Ctrl-Z and Enter).");
    }
    let inputs = Inputs::default();
    let locate = |error: Error| error.in_file(&shown(path));
    let source = inputs.read(path, "boards to grade", limits::DOCUMENT_BYTES)?;
    let mut printing = None;
    if let Some(output) = args.get_one("output") {
        let files = |name: &str, limit| inputs.read_up_to(name.as_ref(), limit);
        let pagination = Pagination::check(&flags::pagination(args), host(&files))?;
        printing = Some((Target::new(Some(output), kind.as_ref(), &inputs)?, pagination));
    }

    let request = GradeRequest { kind, with_steps: args.get_flag("steps"), most_lines: None };
    let results = service::grade(&request, &source).map_err(locate)?;
    let graded: Vec<_> = results.iter().flatten().collect();
    terminal::print_with(|out| tell(out, &graded, args.get_flag("json")))?;
    for error in results.iter().filter_map(|result| result.as_ref().err()) {
        terminal::report("error", &locate(error.clone()));
    }
    if let Some((target, pagination)) = printing {
        let selection = service::book_of_graded(&graded, pagination)?;
        if let Some(warning) = &selection.warning {
            terminal::report("warning", warning);
        }
        Delivery { args, target, manifest: None, marks: None, inputs: &inputs, locate: &locate }
            .deliver(&selection.book)?;
    }
    Ok(if graded.len() < results.len() { ExitCode::from(2) } else { ExitCode::SUCCESS })
}

fn tell(out: &mut dyn Write, all: &[&Graded], as_json: bool) -> io::Result<()> {
    for graded in all {
        if as_json {
            writeln!(out, "{}", graded.to_json())?;
            continue;
        }
        writeln!(out, "line {}: {}", graded.line(), graded.sentence())?;
        for row in graded.grid().unwrap_or_default().lines() {
            writeln!(out, "       {row}")?;
        }
        for (step, number) in graded.steps().iter().zip(1..) {
            writeln!(out, "{number:5}. {step}")?;
        }
    }
    Ok(())
}
