//! Bounds the work that runs and waits at once, and cancels what no one waits for.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::api::Reply;
use crate::base::{Error, Result};
use crate::service::Watch;

/// Enough that a long download does not hold up the previews.
const RUNNING: usize = 4;
const WAITING: usize = 96;

pub(super) struct Jobs {
    places: Arc<Semaphore>,
    turns: Arc<Semaphore>,
}

/// A place in the queue.
pub(super) struct Place {
    _held: OwnedSemaphorePermit,
    turns: Arc<Semaphore>,
}

impl Jobs {
    pub fn new() -> Self {
        Self { places: Semaphore::new(RUNNING + WAITING).into(), turns: Semaphore::new(RUNNING).into() }
    }

    pub fn queue(&self) -> Result<Place, Reply> {
        let held = self
            .places
            .clone()
            .try_acquire_owned()
            .map_err(|_| Reply::refusal(503, &Error::failure("the server is busy").with_hint("try again")))?;
        Ok(Place { _held: held, turns: self.turns.clone() })
    }
}

impl Place {
    pub async fn run<T: Send + 'static>(self, work: impl FnOnce(Watch<'_>) -> T + Send + 'static) -> Result<T> {
        let turn = self.turns.clone().acquire_owned().await;
        // When the caller hangs up, this future is dropped.
        let cancel = CancelOnDrop(Arc::default());
        let cancelled = cancel.0.clone();
        let task = tokio::task::spawn_blocking(move || {
            let _held_to_the_end = (self, turn);
            // A pool for each job, so that a long download does not hold up the previews.
            let pool = rayon::ThreadPoolBuilder::new().build();
            let pool = pool.map_err(|cause| Error::failure(format!("cannot start the threads: {cause}")))?;
            Ok(pool.install(|| work(Watch { cancelled: &cancelled, ..Watch::NONE })))
        });
        task.await.unwrap_or_else(|_| Err(Error::failure("puzzlesheet failed on this request")))
    }
}

struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_queue_refuses_until_a_place_is_free() {
        let jobs = Jobs::new();
        let mut places: Vec<_> = std::iter::from_fn(|| jobs.queue().ok()).collect();
        assert_eq!(places.len(), RUNNING + WAITING);
        places.pop();
        assert!(jobs.queue().is_ok());
    }

    #[test]
    fn work_that_no_one_waits_for_is_told_to_stop() {
        let (started, stopped) = (tokio::sync::oneshot::channel(), std::sync::mpsc::channel());
        let work = move |watch: Watch<'_>| {
            started.0.send(()).unwrap();
            while watch.refuse_if_cancelled().is_ok() {
                std::thread::yield_now();
            }
            stopped.0.send("stopped").unwrap();
        };
        let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
        runtime.block_on(async {
            let request = tokio::spawn(Jobs::new().queue().ok().unwrap().run(work));
            started.1.await.unwrap();
            request.abort();
            assert!(request.await.unwrap_err().is_cancelled());
        });
        assert_eq!(stopped.1.recv(), Ok("stopped"));
    }
}
