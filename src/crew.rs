//! Ready-made ways to run a search.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::base::{Error, Result};
use crate::search::Crew;

pub(crate) fn all_cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

impl Crew<'_> {
    /// Never cancelled, and watched by no one.
    pub fn of(threads: usize) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self { threads, cancelled: &NEVER, on_done: &|| {} }
    }

    pub fn refuse_if_cancelled(self) -> Result<()> {
        if self.cancelled.load(Relaxed) { Err(Error::failure("the work was cancelled")) } else { Ok(()) }
    }
}
