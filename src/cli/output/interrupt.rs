//! What Ctrl-C does once files are being written: it tidies up, and says what became of them.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::cli::terminal;

pub(super) struct Progress {
    /// New files that are not in their places yet.
    pub unfinished: Vec<PathBuf>,
    pub is_written: bool,
}

/// Whoever holds this is not interrupted.
pub(super) fn hold() -> MutexGuard<'static, Progress> {
    static PROGRESS: Mutex<Progress> = Mutex::new(Progress { unfinished: Vec::new(), is_written: false });
    PROGRESS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Until this is called, an interrupt simply ends the process.
pub(super) fn watch() {
    let _ = ctrlc::set_handler(on_interrupt);
}

/// Runs on a thread of its own, since the run may be stuck at a pipe or a slow disk.
fn on_interrupt() {
    let progress = hold();
    if progress.is_written {
        terminal::say("error: interrupted; the new files were already written");
    } else {
        for path in &progress.unfinished {
            let _ = std::fs::remove_file(path);
        }
        terminal::say("error: interrupted; no file was changed");
    }
    std::process::exit(1);
}
