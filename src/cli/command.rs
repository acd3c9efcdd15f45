//! The commands and their flags.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use super::flags;
use crate::kinds;
use crate::spec::keys;

pub(super) const START_HERE: &str = "\
Start here:
  puzzlesheet serve                      a form in your browser
  puzzlesheet new -o friday.yaml         a spec to edit
  puzzlesheet make friday.yaml           friday.pdf and friday-key.pdf
  puzzlesheet generate maze -o maze.pdf  sheets without a spec

Exit status: 0 done, 2 the input is at fault, 1 anything else.";

pub(super) fn command() -> Command {
    let make = Command::new("make")
        .about("Make the pupils' sheets and the answer key from a spec")
        .arg(path("spec").value_name("SPEC").required(true).help("A YAML spec, or - for standard input"))
        .arg(output("The sheets' file: .pdf, .svg or .png [default: the spec's name, as a PDF in this folder]"))
        .arg(path("json").long("json").help("Also write the manifest; - is standard output"))
        .arg(path("marks").long("marks").help("Also write a mark sheet, as .csv or .pdf"))
        .args(printing())
        .arg(
            Arg::new("seed")
                .long("seed")
                .value_name("SEED")
                .allow_negative_numbers(true)
                .help("Use this seed in place of the spec's"),
        )
        .args([strict(), jobs(), quiet()]);
    let generate = Command::new("generate")
        .about("Make puzzles without a spec: as text, as JSON records or as sheets")
        .arg(kind().required(true))
        .arg(output("Write sheets and a key (.pdf, .svg or .png) in place of text"))
        .arg(switch("json", "Print one JSON record a line"))
        .args(printing().map(|arg| arg.requires("output")))
        .args([strict(), jobs(), quiet()])
        .args(flags::for_generate());
    let grade = Command::new("grade")
        .about("Measure the level of boards that were made anywhere")
        .arg(kind().required(true))
        .arg(path("file").help("Boards as text or as JSON records [default: standard input]"))
        .arg(switch("json", "Print one JSON record a line"))
        .arg(switch("steps", "Tell the solve in words"))
        .arg(output("Also print the graded boards as sheets with a key"))
        .args(printing().map(|arg| arg.requires("output")))
        .args([jobs(), quiet()])
        .args(flags::for_pages().map(|arg| arg.requires("output")));
    let key = Command::new("key")
        .about("Reprint a lost key from the pupils' PDF")
        .arg(path("sheets").value_name("SHEETS.pdf").required(true).help("The PDF that `make` wrote"))
        .arg(output("The key's file [default: SHEETS-key.pdf, in this folder]"))
        .arg(
            path(keys::FONT.name)
                .long("font")
                .help("The sheets' own font, if the built-in ones lack some of their letters"),
        )
        .args([jobs(), quiet()]);
    let next = Command::new("next")
        .about("Write next week's spec: new puzzles, and each marked pupil a step up or down")
        .arg(path("spec").value_name("SPEC").required(true).help("This week's spec"))
        .arg(path("marks").value_name("MARKS").help("The sheet of `make --marks`, filled in with easy, ok or hard"))
        .args([output("Write it to this new file, in place of printing it"), quiet()]);
    let new = Command::new("new")
        .about("Give a commented spec to start from")
        .arg(Arg::new("template").value_name("TEMPLATE").help("The template's name [default: starter]"))
        .arg(output("Write it to this new file, in place of printing it"))
        .arg(switch("list", "Name the templates").conflicts_with_all(["template", "output"]));
    let pictures = Command::new("pictures")
        .about("List the names of the built-in pictures, one a line")
        .arg(switch("emoji", "Show each one's emoji beside its name"));
    let wording = Command::new("wording").about("List the printed words that a spec's `wording` can replace").arg(
        Arg::new("language").long("language").value_name("LANGUAGE").help("Show this language's texts [default: en]"),
    );
    let serve = Command::new("serve")
        .about("Open a form with a live preview in your browser")
        .arg(
            Arg::new("port")
                .long("port")
                .value_name("N")
                .value_parser(value_parser!(u16))
                .help("The port; 0 picks a free one [default: 8642 if it is free]"),
        )
        .arg(switch("no-open", "Do not open the browser"));
    let completions = Command::new("completions")
        .about("Print completions for a shell")
        .arg(Arg::new("shell").value_name("SHELL").required(true).value_parser(value_parser!(clap_complete::Shell)));
    Command::new("puzzlesheet")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(START_HERE)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .max_term_width(110)
        .subcommands([make, generate, grade, key, next, new])
        .subcommand(Command::new("levels").about("Say what each level promises").arg(kind()))
        .subcommands([pictures, wording, serve])
        .subcommand(Command::new("schema").about("Print the spec's JSON Schema, for editors"))
        .subcommands([completions, Command::new("man").about("Print the manual page")])
}

fn kind() -> Arg {
    let names: Vec<_> = kinds::ALL.iter().map(|kind| kind.info().name).collect();
    Arg::new("kind").value_name("KIND").help(names.join(", "))
}

fn path(name: &'static str) -> Arg {
    Arg::new(name).value_name("FILE").value_parser(value_parser!(PathBuf)).value_hint(ValueHint::FilePath)
}

fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

fn output(help: &'static str) -> Arg {
    path("output").short('o').long("output").help(help)
}

fn printing() -> [Arg; 4] {
    let choice = |name: &'static str, value, choices: &[&'static str]| {
        Arg::new(name)
            .long(name)
            .value_name(value)
            .value_parser(PossibleValuesParser::new(choices.to_vec()))
            .ignore_case(true)
    };
    [
        choice("keys", "WHERE", &["separate", "append", "none"])
            .help("Where the key goes [default: separate, and append for a book]"),
        switch("hints", "Also write a nudge for each puzzle, to OUT-hints.pdf"),
        choice("split", "BY", &["level", "pupil", "section", "puzzle"])
            .help("Write a file for each level, pupil or heading, or each puzzle alone"),
        Arg::new("dpi")
            .long("dpi")
            .value_name("N")
            .value_parser(value_parser!(u16).range(30..=1200))
            .help("The dots an inch of a PNG [default: 200]"),
    ]
}

fn strict() -> Arg {
    switch("strict", "Fail if a board only comes close to what was asked")
}

fn quiet() -> Arg {
    switch("quiet", "Print only warnings and errors on standard error").short('q')
}

fn jobs() -> Arg {
    let help = "The number of threads; it never changes the puzzles [default: all cores]";
    Arg::new("jobs").long("jobs").short('j').value_name("N").value_parser(value_parser!(u16).range(1..=1024)).help(help)
}

pub(super) fn text<'a>(args: &'a ArgMatches, name: &str) -> Option<&'a str> {
    args.get_one::<String>(name).map(String::as_str)
}
