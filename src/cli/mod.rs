//! The command line. With `web`, it is the only code that touches files, terminal, clock or sockets.

mod about;
mod command;
mod deliver;
mod flags;
mod grade;
mod input;
mod make;
mod output;
mod serve;
mod summary;
mod target;
mod terminal;

use std::process::ExitCode;

use crate::base::Result;

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    match dispatch() {
        Ok(status) => status,
        Err(error) => {
            terminal::report("error", &error);
            ExitCode::from(if error.blames_input() { 2 } else { 1 })
        }
    }
}

fn dispatch() -> Result<ExitCode> {
    let matches = command::command().get_matches();
    match matches.subcommand().expect("clap insists on a command") {
        ("grade", args) => return grade::grade(args),
        ("make", args) => make::make(args),
        ("generate", args) => make::generate(args),
        ("key", args) => make::key(args),
        ("new", args) => about::new(args),
        ("levels", args) => about::levels(args),
        ("serve", args) => serve::serve(args),
        ("schema", _) => terminal::print(&crate::spec::schema::schema()),
        ("completions", args) => about::completions(args),
        ("man", _) => about::man(),
        (other, _) => unreachable!("`{other}` is not among the commands"),
    }
    .map(|()| ExitCode::SUCCESS)
}
