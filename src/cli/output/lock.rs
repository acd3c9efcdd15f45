//! Lets one run at a time replace files in a folder, so that sheets and key are always of the same run.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use same_file::Handle;

use super::fault::failed_in_folder;
use crate::base::text::quote;
use crate::base::{Error, Result};
use crate::cli::input::shown;

/// A run holds the lock only while it renames its files.
const PATIENCE: Duration = Duration::from_secs(5);
const PAUSE: Duration = Duration::from_millis(5);

/// The system releases the lock of a run that is killed, so a file that is left behind stops no one.
pub(super) struct FolderLock {
    path: PathBuf,
    _held: Handle,
}

impl FolderLock {
    pub fn take(folder: &Path) -> Result<Self> {
        let path = folder.join(".puzzlesheet-lock");
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            match try_lock(&path) {
                Ok(Some(held)) => return Ok(Self { path, _held: held }),
                Ok(None) => {}
                // The last holder is removing the file. Windows refuses to open it meanwhile.
                Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::PermissionDenied) => {}
                Err(cause) => return Err(failed_in_folder(&path, &cause)),
            }
            std::thread::sleep(PAUSE);
        }
        Err(Error::failure(format!("another run is writing to {}; no file was changed", quote(&shown(folder))))
            .with_hint("wait until it has ended, and try again"))
    }
}

/// `None` while another run has it.
fn try_lock(path: &Path) -> io::Result<Option<Handle>> {
    let writable = File::options().write(true).create(true).truncate(false).open(path);
    // Another user's lock file can only be read, which is enough.
    let file = writable.or_else(|_| File::open(path))?;
    // Any other failure is of a file system without locks, where the run goes on unguarded.
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return Ok(None);
    }
    // Between opening and locking, the last holder may have removed the file, and a third run made another.
    let held = Handle::from_file(file)?;
    Ok((held == Handle::from_path(path)?).then_some(held))
}

impl Drop for FolderLock {
    fn drop(&mut self) {
        let _ = std::fs::remove_file(&self.path);
    }
}
