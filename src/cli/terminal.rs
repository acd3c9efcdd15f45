//! Standard output, standard error and the progress bar.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::base::{Diagnostic, Error, Result};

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

/// A bar that appears once a run has proved long, and only in a terminal.
pub(super) struct Progress {
    start: Option<Instant>,
    total: u64,
    done: AtomicU64,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    pub fn new(total: usize, is_quiet: bool) -> Self {
        let start = (!is_quiet && io::stderr().is_terminal()).then(Instant::now);
        Self { start, total: total as u64, done: AtomicU64::new(0), bar: OnceLock::new() }
    }

    pub fn advance(&self) {
        let done = self.done.fetch_add(1, Relaxed) + 1;
        if self.start.is_some_and(|start| start.elapsed() > Duration::from_millis(400)) {
            let style = || {
                ProgressStyle::with_template("{bar:40} {pos} of {len} puzzles, {eta} left")
                    .expect("the template is valid")
            };
            self.bar
                .get_or_init(|| ProgressBar::new(self.total).with_style(style()).with_finish(ProgressFinish::AndClear))
                .set_position(done);
        }
    }
}
