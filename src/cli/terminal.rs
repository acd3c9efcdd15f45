//! Standard output, standard error and the progress bar.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::{Diagnostic, Error, Result, service};

/// Writes to standard output. A reader that has left, as `head` does, is no fault.
pub(super) fn print_with(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(Error::failure(format!("cannot write to standard output: {cause}")))
        }
        _ => Ok(()),
    }
}

pub(super) fn print(text: &str) -> Result<()> {
    print_with(|out| out.write_all(text.as_bytes()))
}

/// A line on standard error. If that is closed, there is no one left to tell.
pub(super) fn say(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub(super) fn report(label: &str, diagnostic: &Diagnostic) {
    say(&format!("{label}: {diagnostic}"));
}

/// Many warnings of one sort, which `noun` names.
pub(super) fn warn(warnings: impl IntoIterator<Item = Diagnostic>, noun: &str) {
    for warning in service::condensed(warnings, noun) {
        report("warning", &warning);
    }
}

/// A bar that appears once a run has proved long, and only in a terminal.
pub(super) struct Progress {
    start: Option<Instant>,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    pub fn new(is_quiet: bool) -> Self {
        Self { start: (!is_quiet && io::stderr().is_terminal()).then(Instant::now), bar: OnceLock::new() }
    }

    pub fn show(&self, done: usize, total: usize) {
        if self.start.is_some_and(|start| start.elapsed() > Duration::from_millis(400)) {
            self.bar.get_or_init(|| bar(total)).set_position(done as u64);
        }
    }
}

fn bar(total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {pos} of {len} puzzles, {eta} left");
    ProgressBar::new(total as u64)
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear)
}
