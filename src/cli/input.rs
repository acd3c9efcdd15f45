//! The files that a command reads. They are remembered, so that no output replaces one.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::base::text::quote;
use crate::base::{Error, Result, limits};
use crate::service::{Country, Files, Host};

#[derive(Default)]
pub(super) struct Inputs(RefCell<Vec<PathBuf>>);

/// This computer, for the reader of specs.
pub(super) fn host(files: Files<'_>) -> Host<'_> {
    let country = Country::of_locale(&sys_locale::get_locale().unwrap_or_default());
    Host { files, fonts: super::fonts::installed(), country }
}

pub(super) fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// A file's name as messages give it.
pub(super) fn shown(path: &Path) -> String {
    if is_standard_stream(path) {
        "standard input".into()
    } else {
        path.to_string_lossy().replace(char::is_control, "?")
    }
}

impl Inputs {
    /// At most one byte more than the limit, so that an endless file is no danger.
    pub fn read_up_to(&self, path: &Path, limit: usize) -> Result<Vec<u8>> {
        let read = |source: &mut dyn Read| {
            let mut bytes = Vec::new();
            source.take(limit as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
        };
        let bytes = if is_standard_stream(path) {
            read(&mut io::stdin())
        } else {
            File::open(path).and_then(|mut file| read(&mut file))
        };
        self.0.borrow_mut().push(path.to_owned());
        bytes.map_err(|cause| Error::unreadable(&shown(path), &cause))
    }

    pub fn read(&self, path: &Path, what: &str, limit: usize) -> Result<Vec<u8>> {
        let bytes = self.read_up_to(path, limit)?;
        if bytes.len() > limit { Err(limits::too_large(what, limit).in_file(&shown(path))) } else { Ok(bytes) }
    }

    /// A file that a spec names. A spec from Windows may part its folders with backslashes.
    pub fn read_beside(&self, folder: &Path, name: &str, limit: usize) -> Result<Vec<u8>> {
        let (typed, with_slashes) = (folder.join(name), folder.join(name.replace('\\', "/")));
        self.read_up_to(if typed.exists() || !with_slashes.exists() { &typed } else { &with_slashes }, limit)
    }

    pub fn refuse_to_replace(&self, output: &Path) -> Result<()> {
        let is_output = |input: &PathBuf| same_file::is_same_file(input, output).unwrap_or(false);
        if output.is_file() && self.0.borrow().iter().filter(|input| input.is_file()).any(is_output) {
            return Err(Error::new(format!("{} is an input, and would be overwritten", quote(&shown(output))))
                .with_hint("choose another name for the output"));
        }
        Ok(())
    }
}
