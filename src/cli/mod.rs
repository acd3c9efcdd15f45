//! The command line. With `web`, it is the only code that touches files, terminal, clock or sockets.

mod about;
mod command;
mod deliver;
mod flags;
mod fonts;
mod grade;
mod input;
mod make;
mod next;
mod output;
mod serve;
mod summary;
mod target;
mod terminal;

use std::process::ExitCode;

use clap::ArgMatches;

use crate::{Error, Result, service};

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
    let (name, args) = matches.subcommand().expect("clap insists on a command");
    if matches!(name, "make" | "generate" | "grade" | "key") {
        start_threads(args)?;
    }
    match name {
        "grade" => return grade::grade(args),
        "make" => make::make(args)?,
        "generate" => make::generate(args)?,
        "key" => make::key(args)?,
        "next" => next::next(args)?,
        "new" => about::new(args)?,
        "levels" => about::levels(args)?,
        "pictures" => about::pictures(args)?,
        "wording" => about::wording(args)?,
        "serve" => serve::serve(args)?,
        "schema" => terminal::print(&service::schema())?,
        "completions" => about::completions(args)?,
        "man" => about::man()?,
        other => unreachable!("`{other}` is not among the commands"),
    }
    Ok(ExitCode::SUCCESS)
}

/// This thread is one of the pool, so `--jobs 1` starts none.
fn start_threads(args: &ArgMatches) -> Result<()> {
    // Rayon takes 0 for all cores.
    let threads = args.get_one::<u16>("jobs").map_or(0, |jobs| usize::from(*jobs));
    rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread().build_global().map_err(|cause| {
        Error::failure(format!("cannot start the threads: {cause}")).with_hint("ask for fewer with `--jobs`")
    })
}
