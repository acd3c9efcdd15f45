//! What `-o` names: a folder, a stem and a format.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use super::input::{Inputs, is_standard_stream, shown};
use super::output::{OutputFile, check_place};
use crate::base::text::quote;
use crate::base::{Error, Result, file_stem};
use crate::document::Document;
use crate::search::map_in_parallel;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Format {
    Pdf,
    Svg,
    Png,
}

#[derive(Clone)]
pub(super) struct Target {
    /// The path without its ending.
    stem: OsString,
    /// As it was typed.
    ending: OsString,
    format: Format,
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
        check_place(&target.first_file(), inputs)?;
        Ok(target)
    }

    /// `OUT-key` from `OUT`.
    pub fn with(&self, part: &str) -> Self {
        let mut stem = self.stem.clone();
        stem.push(format!("-{part}"));
        Self { stem, ..self.clone() }
    }

    /// A target for each name, such that no two share a file even where letter case does not count.
    pub fn for_each<'a>(&self, names: impl Iterator<Item = &'a str>) -> Vec<Self> {
        let mut taken = HashSet::from(["key".to_owned(), "hints".to_owned()]);
        let files = |part: &str| ["", "-key", "-hints"].map(|suffix| part.to_lowercase() + suffix);
        let unique = |name: &str| {
            let stem = file_stem(name, "pupil");
            let mut parts = std::iter::once(stem.clone()).chain((2..).map(|count| format!("{stem}-{count}")));
            let part = parts.find(|part| files(part).iter().all(|file| !taken.contains(file))).unwrap_or_default();
            taken.extend(files(&part));
            self.with(&part)
        };
        names.map(unique).collect()
    }

    fn path(&self) -> PathBuf {
        Path::new(&self.stem).with_added_extension(&self.ending)
    }

    fn page_path(&self, page: usize) -> PathBuf {
        self.with(&(page + 1).to_string()).path()
    }

    pub fn first_file(&self) -> PathBuf {
        if self.format == Format::Pdf { self.path() } else { self.page_path(0) }
    }

    /// The file that a longer run would have written next.
    pub fn file_after(&self, pages: usize) -> Option<PathBuf> {
        (self.format != Format::Pdf).then(|| self.page_path(pages))
    }

    /// A document, perhaps with the key after it, as one PDF or as a picture a page.
    pub fn files(&self, document: &Document, key: Option<&Document>, threads: usize) -> Result<Vec<OutputFile>> {
        if self.format == Format::Pdf {
            return Ok(vec![OutputFile { path: self.path(), bytes: document.pdf_with(key, threads)? }]);
        }
        let pages: Vec<_> = std::iter::once(document)
            .chain(key)
            .flat_map(|part| (0..part.page_count()).map(move |page| (part, page)))
            .collect();
        let file = |index: usize| {
            let (part, page) = pages[index];
            let bytes = if self.format == Format::Svg { part.to_svg(page)?.into_bytes() } else { part.to_png(page)? };
            Ok(OutputFile { path: self.page_path(index), bytes })
        };
        map_in_parallel(pages.len(), threads, file).into_iter().collect()
    }
}
