//! The commands that make no puzzles: `new`, `levels`, `pictures`, `wording`, `completions` and `man`.

use std::path::PathBuf;

use clap::ArgMatches;
use clap_complete::Shell;
use clap_mangen::Man;

use super::command::{START_HERE, command, text};
use super::input::{Inputs, is_standard_stream, shown};
use super::output::{OutputFile, write_all};
use super::summary::columns;
use super::terminal;
use crate::base::text::quote;
use crate::service::{self, KindEntry, PictureEntry};
use crate::{Error, Result};

pub(super) fn new(args: &ArgMatches) -> Result<()> {
    if args.get_flag("list") {
        let rows: Vec<_> = service::templates()
            .iter()
            .map(|template| [template.name.to_owned(), template.purpose().to_owned()])
            .collect();
        return terminal::print(&columns(&rows));
    }
    let spec = service::template(text(args, "template"))?.text;
    let Some(path) = args.get_one::<PathBuf>("output").filter(|path| !is_standard_stream(path)) else {
        return terminal::print(spec);
    };
    // A spec of that name may hold an evening's typing.
    if path.is_file() && std::fs::read(path).is_ok_and(|old| !old.is_empty() && old != spec.as_bytes()) {
        return Err(Error::new(format!("{} is already there", quote(&shown(path))))
            .with_hint("choose another name, or delete it first"));
    }
    write_all(&[OutputFile { path: path.clone(), bytes: spec.into() }], &Inputs::default(), || Ok(()))
}

pub(super) fn levels(args: &ArgMatches) -> Result<()> {
    const MEASURED: &str = "Each level is measured from the finished board. `score` places a board within its level.";
    let kinds = match text(args, "kind") {
        Some(name) => vec![service::kind(name)?],
        None => service::kinds(),
    };
    let tables: String = kinds.iter().map(level_table).collect();
    terminal::print(&format!("{tables}{MEASURED}\n"))
}

fn level_table(kind: &KindEntry) -> String {
    let mut table = format!("{}\n", kind.name);
    for level in &kind.levels {
        let band = format!("{}–{}", level.low, level.high);
        table += &wrapped(&format!("  {:7}  score {band:6}  ", level.name), level.promise);
    }
    table + &wrapped("  ", kind.remarks) + "\n"
}

/// The text in lines of a terminal's width, hanging under its own start.
fn wrapped(lead: &str, text: &str) -> String {
    const WIDTH: usize = 100;
    let indent = lead.chars().count();
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < WIDTH => *line += &format!(" {word}"),
            Some(_) => lines.push(format!("{:indent$}{word}", "")),
            None => lines.push(format!("{lead}{word}")),
        }
    }
    lines.into_iter().map(|line| line + "\n").collect()
}

pub(super) fn pictures(args: &ArgMatches) -> Result<()> {
    let line = |picture: &PictureEntry| match args.get_flag("emoji") {
        true => format!("{} {}\n", picture.emoji, picture.name),
        false => format!("{}\n", picture.name),
    };
    terminal::print(&service::pictures().iter().map(line).collect::<String>())
}

pub(super) fn wording(args: &ArgMatches) -> Result<()> {
    terminal::print(&service::wording(text(args, "language"))?)
}

pub(super) fn completions(args: &ArgMatches) -> Result<()> {
    let shell: Shell = *args.get_one("shell").expect("clap insists on a shell");
    // The generator panics if its writer fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "puzzlesheet", &mut script);
    terminal::print_with(|out| out.write_all(&script))
}

/// One page, with a section for each command.
pub(super) fn man() -> Result<()> {
    let command = command().disable_help_subcommand(true);
    terminal::print_with(|out| {
        let whole = Man::new(command.clone());
        whole.render_title(out)?;
        whole.render_name_section(out)?;
        whole.render_synopsis_section(out)?;
        writeln!(out, ".SH EXAMPLES\n.nf\n{}\n.fi", START_HERE.replace('-', "\\-"))?;
        for part in command.get_subcommands() {
            writeln!(out, ".SH \"PUZZLESHEET {}\"", part.get_name().to_uppercase())?;
            let page = Man::new(part.clone().bin_name(format!("puzzlesheet {}", part.get_name())));
            let mut sections = Vec::new();
            page.render_synopsis_section(&mut sections)?;
            page.render_description_section(&mut sections)?;
            page.render_options_section(&mut sections)?;
            out.write_all(String::from_utf8_lossy(&sections).replace(".SH ", ".SS ").as_bytes())?;
        }
        Ok(())
    })
}
