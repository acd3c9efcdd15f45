//! Writes a run's files, all or none.
//!
//! Each is first written beside its place. Only when all are whole do the old files move aside, the
//! keys first, and the new ones in. So even a killed run leaves no new sheets beside an old key.

mod fault;
mod interrupt;
mod lock;

use std::collections::{BTreeSet, HashSet};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

use super::input::{Inputs, shown};
use crate::base::text::quote;
use crate::base::{Error, Result};
use fault::{failed, failed_in_folder};
use lock::FolderLock;

pub(super) struct OutputFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Refuses a place that this user cannot write to, before any work is spent on what should go there.
pub(super) fn try_place(path: &Path, inputs: &Inputs) -> Result<()> {
    check_place(path, inputs)?;
    if !is_device(path) {
        let place = resolved(path)?;
        tempfile::tempfile_in(folder_of(&place)).map_err(|cause| failed_in_folder(path, &cause))?;
    }
    Ok(())
}

/// Refuses a place that no file can take.
fn check_place(path: &Path, inputs: &Inputs) -> Result<()> {
    if !folder_of(path).is_dir() {
        let message = format!("there is no folder {} to write to", quote(&shown(folder_of(path))));
        return Err(Error::new(message).with_hint("create it, or choose another"));
    }
    if path.is_dir() {
        return Err(
            Error::new(format!("{} is a folder", quote(&shown(path)))).with_hint("choose another name for the output")
        );
    }
    if let Err(cause) = path.symlink_metadata()
        && cause.kind() == io::ErrorKind::InvalidFilename
    {
        return Err(failed(path, &cause));
    }
    inputs.refuse_to_replace(path)
}

/// A device or a pipe, which can only be written to. It is looked at once, since another run may move a file aside.
fn is_device(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| !found.is_file())
}

/// Where the file really lies: a link is followed, not replaced.
fn resolved(path: &Path) -> Result<PathBuf> {
    let in_folder =
        |_| dunce::canonicalize(folder_of(path)).map(|folder| folder.join(path.file_name().unwrap_or_default()));
    dunce::canonicalize(path).or_else(in_folder).map_err(|cause| failed(path, &cause))
}

/// `last_step` runs once every file is written and before any is replaced, and can still call it all off.
pub(super) fn write_all(files: &[OutputFile], inputs: &Inputs, last_step: impl FnOnce() -> Result<()>) -> Result<()> {
    let (mut places, mut taken) = (Vec::new(), HashSet::new());
    for OutputFile { path, .. } in files {
        check_place(path, inputs)?;
        let place = resolved(path)?;
        if !taken.insert(place.clone()) {
            return Err(Error::new(format!("two outputs would both be {}", quote(&shown(path))))
                .with_hint("give each its own name"));
        }
        places.push(place);
    }
    interrupt::watch();
    let mut staged = Vec::new();
    for (OutputFile { path, bytes }, place) in files.iter().zip(places) {
        if is_device(path) {
            std::fs::write(path, bytes).map_err(|cause| failed(path, &cause))?;
        } else {
            staged.push((stage(&place, bytes).map_err(|cause| failed_in_folder(path, &cause))?, place));
        }
    }
    last_step()?;

    let mut progress = interrupt::hold();
    // In one order, so that two runs never wait for each other.
    let folders: BTreeSet<_> = staged.iter().map(|(_, place)| folder_of(place)).collect();
    let locks: Vec<_> = folders.into_iter().map(FolderLock::take).collect::<Result<_>>()?;
    replace(staged)?;
    drop(locks);
    progress.is_written = true;
    Ok(())
}

fn beside(place: &Path) -> io::Result<tempfile::NamedTempFile> {
    let mut builder = Builder::new();
    // As any new file: what the user's umask allows.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    builder.prefix(".puzzlesheet-").tempfile_in(folder_of(place))
}

fn stage(place: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    let mut file = {
        let mut progress = interrupt::hold();
        beside(place).inspect(|file| progress.unfinished.push(file.path().to_owned()))?
    };
    file.as_file_mut().write_all(bytes)?;
    if let Ok(old) = place.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    Ok(file.into_temp_path())
}

fn replace(staged: Vec<(TempPath, PathBuf)>) -> Result<()> {
    let (mut set_aside, mut put) = (Vec::new(), Vec::new());
    let swap = || {
        for (_, place) in staged.iter().rev().filter(|(_, place)| place.exists()) {
            let aside = beside(place)
                .map(|file| file.into_temp_path())
                .and_then(|aside| std::fs::rename(place, &aside).map(|()| aside));
            set_aside.push((aside.map_err(|cause| failed(place, &cause))?, place.clone()));
        }
        for (new, place) in staged {
            new.persist(&place).map_err(|cause| failed(&place, &cause.error))?;
            put.push(place);
        }
        Ok(())
    };
    swap().inspect_err(|_| {
        put.iter().for_each(|place| drop(std::fs::remove_file(place)));
        for (old, place) in set_aside {
            // An old file that cannot go back is at least kept.
            let _ = old.persist(place).map_err(|stuck| stuck.path.keep());
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_half_way_puts_the_old_files_back() {
        let folder = tempfile::tempdir().unwrap();
        let places = ["sheets.pdf", "sheets-key.pdf"].map(|name| folder.path().join(name));
        places.iter().for_each(|place| std::fs::write(place, "old").unwrap());
        let staged: Vec<_> = places.iter().map(|place| (stage(place, b"new").unwrap(), place.clone())).collect();
        std::fs::remove_file(&staged[1].0).unwrap();

        assert!(!replace(staged).unwrap_err().blames_input());
        assert!(places.iter().all(|place| std::fs::read(place).unwrap() == b"old"));
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }
}
