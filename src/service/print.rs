//! A book to all its files: sheets, key, hints and manifest.

use std::sync::Arc;

use rayon::prelude::*;

use super::export::{File, Format, files};
use super::names::{PartSuffixes, suffix};
use super::summary::{SummaryRow, summary};
use crate::base::{Diagnostic, Error, Result};
use crate::book::Book;
use crate::document::{DOTS_PER_INCH, Document, View};
use crate::manifest::{Manifest, Printing};

/// In pages.
const SHORT_RUN: usize = 50;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KeyPlace {
    Separate,
    Append,
    None,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Split {
    Level,
    Pupil,
    Section,
    Puzzle,
}

pub struct PrintRequest<'a> {
    pub format: Format,
    /// For a PNG, where not the usual.
    pub dots_per_inch: Option<u16>,
    /// By default the key has a file of its own, and that of one reader's book is appended.
    pub key: Option<KeyPlace>,
    pub with_hints: bool,
    pub with_manifest: bool,
    pub split: Option<Split>,
    /// The name of the file with this suffix, as the manifest gives it.
    pub file_name: &'a dyn Fn(&str) -> String,
}

#[derive(Default)]
pub struct Printed {
    pub files: Vec<File>,
    pub manifest: Option<String>,
    /// The suffixes under which an earlier run may have left a file that this one does not replace.
    pub unreplaced: Vec<String>,
    pub notes: Vec<Diagnostic>,
    pub summary: Vec<SummaryRow>,
    pub seed: Option<String>,
}

pub fn print(book: &Book, request: &PrintRequest<'_>) -> Result<Printed> {
    let parts = match request.split {
        Some(split) => parts(book, split)?,
        None => Vec::new(),
    };
    let is_own_book = request.split == Some(Split::Pupil) && book.look.book.is_some();
    let usual = if is_own_book || book.has_answers_at_the_back() { KeyPlace::Append } else { KeyPlace::Separate };
    let place = request.key.unwrap_or(usual);
    let mut volumes = Vec::new();
    let mut suffixes = PartSuffixes::new();
    for (name, part) in &parts {
        volumes.push(Volume::lay_out(part, suffixes.next(name), place, request)?);
    }
    if request.split.is_none() {
        volumes.push(Volume::lay_out(book, String::new(), place, request)?);
    }

    let mut printed = Printed { seed: book.seed.clone(), ..Printed::default() };
    for volume in &volumes {
        volume.write(request, &mut printed)?;
    }
    let printings: Vec<_> = volumes.iter().map(Volume::printing).collect();
    printed.summary = summary(&printings);
    printed.manifest = request.with_manifest.then(|| Manifest::new(book.seed.as_deref(), printings).to_json());
    Ok(printed)
}

fn parts(book: &Book, split: Split) -> Result<Vec<(String, Book)>> {
    let mut parts = match split {
        Split::Level => book.split_by_level(),
        Split::Section => book.split_by_section(),
        Split::Puzzle => book.split_by_puzzle(),
        Split::Pupil => book
            .split_by_pupil()
            .ok_or_else(|| Error::new("`--split pupil` needs pupils").with_hint("add `pupils`, or split by level"))?,
    };
    let first_wins = Arc::new(book.first_wins());
    for (_, part) in &mut parts {
        part.first_wins_of_all = first_wins.clone();
    }
    Ok(parts)
}

/// One book, or one part of a split one, laid out.
struct Volume<'a> {
    book: &'a Book,
    suffix: String,
    /// The name of its first file, if it is a part.
    file_name: Option<String>,
    sheets: Document,
    /// `None` also where it is among the sheets.
    key: Option<Document>,
    hints: Option<Document>,
}

impl<'a> Volume<'a> {
    fn lay_out(book: &'a Book, suffix: String, place: KeyPlace, request: &PrintRequest<'_>) -> Result<Self> {
        let is_cutout = request.split == Some(Split::Puzzle);
        let first_file = if is_cutout { suffix.clone() } else { format!("{suffix}{}", request.format.page_suffix(0)) };
        // One reader's pages are laid out on one thread, which leaves another for the key.
        let (sheets, key) = match is_cutout {
            true => (Ok(book.cutout(false)), (place != KeyPlace::None).then(|| Ok(book.cutout(true)))),
            false => rayon::join(
                || book.document_with_key(View::Sheets, place == KeyPlace::Append),
                || (place == KeyPlace::Separate).then(|| book.key()),
            ),
        };
        Ok(Self {
            book,
            suffix,
            file_name: request.split.map(|_| (request.file_name)(&first_file)),
            sheets: sheets?,
            key: key.transpose()?,
            hints: if request.with_hints { Some(book.hints()?) } else { None },
        })
    }

    fn write(&self, request: &PrintRequest<'_>, printed: &mut Printed) -> Result<()> {
        let (format, dots_per_inch) = (request.format, request.dots_per_inch.unwrap_or(DOTS_PER_INCH));
        let documents = [Some(&self.sheets), self.key.as_ref(), self.hints.as_ref()];
        let suffixes = View::ALL.map(|view| format!("{}{}", self.suffix, suffix(view)));
        let export = |(document, suffix): (&Option<&Document>, &String)| {
            document.map_or(Ok(Vec::new()), |document| files(document, format, dots_per_inch, suffix))
        };
        // Packing fonts takes most of a short run, and only several documents can share that out. A long one keeps
        // all threads busy by itself, and two at once would take more memory.
        let exported: Vec<_> = match self.sheets.page_count() <= SHORT_RUN {
            true => documents.par_iter().zip(&suffixes).map(export).collect(),
            false => documents.iter().zip(&suffixes).map(export).collect(),
        };
        for document in documents.into_iter().flatten() {
            printed.notes.extend_from_slice(document.notes());
        }
        for (written, suffix) in exported.into_iter().zip(suffixes) {
            let mut written = written?;
            if let (Some(Split::Puzzle), [only]) = (request.split, &mut written[..]) {
                only.suffix.clone_from(&suffix);
            }
            // An earlier run may have had this document where this one has not, or more pictures of pages.
            if request.split != Some(Split::Puzzle) && (format != Format::Pdf || written.is_empty()) {
                printed.unreplaced.push(format!("{suffix}{}", format.page_suffix(written.len())));
            }
            printed.files.append(&mut written);
        }
        Ok(())
    }

    fn printing(&self) -> Printing<'_> {
        let answers = &self.key.as_ref().unwrap_or(&self.sheets).pages.answer_spots;
        Printing {
            book: self.book,
            file: self.file_name.as_deref(),
            sheets: &self.sheets.pages.spots,
            key: Some(&answers[..]).filter(|spots| !spots.is_empty()),
        }
    }
}
