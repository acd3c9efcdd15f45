//! Why a file could not be written, and what to do about it.

use std::io::{self, ErrorKind};
use std::path::Path;

use crate::base::Error;
use crate::base::text::quote;
use crate::cli::input::shown;

/// Windows's sharing and lock violations, for which there is no `ErrorKind`.
const HELD_OPEN_ON_WINDOWS: [i32; 2] = [32, 33];

/// For a failure to write, move or replace the file itself.
pub(super) fn failed(path: &Path, cause: &io::Error) -> Error {
    let (reason, hint) = explain(cause, cfg!(windows));
    unwritten(path, &reason, hint)
}

/// For a failure to make a new file beside it.
pub(super) fn failed_in_folder(path: &Path, cause: &io::Error) -> Error {
    if cause.kind() == ErrorKind::PermissionDenied {
        return unwritten(path, "you may not write to its folder", "choose another folder");
    }
    failed(path, cause)
}

fn unwritten(path: &Path, reason: &str, hint: &str) -> Error {
    Error::failure(format!("cannot write {}: {reason}; no file was changed", quote(&shown(path)))).with_hint(hint)
}

/// The reason and the hint.
fn explain(cause: &io::Error, is_windows: bool) -> (String, &'static str) {
    const ELSEWHERE: &str = "write elsewhere";
    let is_held_open = is_windows && cause.raw_os_error().is_some_and(|code| HELD_OPEN_ON_WINDOWS.contains(&code));
    let (reason, hint) = match if is_held_open { ErrorKind::ResourceBusy } else { cause.kind() } {
        ErrorKind::ResourceBusy => ("it is open in another program", "close it there, or choose another name"),
        ErrorKind::StorageFull => ("the disk is full", "free some space, or write elsewhere"),
        ErrorKind::QuotaExceeded => ("your share of the disk is used up", "free some space, or write elsewhere"),
        ErrorKind::FileTooLarge => ("it is larger than a file may be there", ELSEWHERE),
        ErrorKind::ReadOnlyFilesystem => ("its disk is read-only", ELSEWHERE),
        ErrorKind::PermissionDenied => ("you may not replace it", ELSEWHERE),
        ErrorKind::InvalidFilename => {
            ("its name is too long, or has a sign that no name may have", "choose a shorter, plainer name")
        }
        ErrorKind::NotFound => ("its folder is gone, or takes no files", ELSEWHERE),
        _ => return (cause.to_string(), ELSEWHERE),
    };
    (reason.into(), hint)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_file_that_is_held_open_is_to_be_closed() {
        let says_to_close = |cause: io::Error, is_windows| explain(&cause, is_windows).1.contains("close");
        assert!(says_to_close(io::Error::from_raw_os_error(32), true));
        assert!(!says_to_close(io::Error::from_raw_os_error(32), false));
        for kind in [ErrorKind::PermissionDenied, ErrorKind::ReadOnlyFilesystem, ErrorKind::InvalidFilename] {
            assert!(!says_to_close(kind.into(), true), "{kind}");
        }
    }
}
