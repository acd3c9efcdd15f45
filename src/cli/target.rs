//! What `-o` names: a folder, a stem and a format.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use super::input::{Inputs, is_standard_stream, shown};
use super::output::{OutputFile, try_place};
use crate::base::text::quote;
use crate::service::{File, Format};
use crate::{Error, Result};

pub(super) struct Target {
    /// The path without its ending.
    stem: OsString,
    /// As it was typed.
    ending: OsString,
    pub format: Format,
}

impl Target {
    /// `default_stem` serves where no file is named, or only a folder.
    pub fn new(output: Option<&PathBuf>, default_stem: &OsStr, inputs: &Inputs) -> Result<Self> {
        let pdf = |stem: PathBuf| Self { stem: stem.into(), ending: "pdf".into(), format: Format::Pdf };
        let target = match output {
            None => pdf(default_stem.into()),
            Some(path)
                if path.extension().is_none() && path.is_dir()
                    || path.to_string_lossy().ends_with(std::path::is_separator) =>
            {
                pdf(path.join(default_stem))
            }
            Some(path) => {
                inputs.refuse_to_replace(path)?;
                let ending = path.extension().unwrap_or("pdf".as_ref());
                let formats = [("pdf", Format::Pdf), ("svg", Format::Svg), ("png", Format::Png)];
                let found = formats
                    .into_iter()
                    .find(|(name, _)| ending.eq_ignore_ascii_case(name) && !is_standard_stream(path));
                let (_, format) = found.ok_or_else(|| {
                    Error::new(format!("cannot tell the format of {}", quote(&shown(path))))
                        .with_hint("end the name in .pdf, .svg or .png")
                })?;
                Self { stem: path.with_extension("").into(), ending: ending.into(), format }
            }
        };
        try_place(&target.path(&target.format.page_suffix(0)), inputs)?;
        Ok(target)
    }

    /// `OUT-key.pdf` from `-key`.
    pub fn path(&self, suffix: &str) -> PathBuf {
        let mut stem = self.stem.clone();
        stem.push(suffix);
        Path::new(&stem).with_added_extension(&self.ending)
    }

    pub fn place(&self, files: Vec<File>) -> Vec<OutputFile> {
        files.into_iter().map(|file| OutputFile { path: self.path(&file.suffix), bytes: file.bytes }).collect()
    }
}
