//! A book to its files: sheets, key, hints and manifest.

use std::path::{Path, PathBuf};

use clap::ArgMatches;

use super::command::{text, threads};
use super::input::{Inputs, is_standard_stream, shown};
use super::output::{OutputFile, write_all};
use super::target::Target;
use super::{summary, terminal};
use crate::base::text::quote;
use crate::base::{Diagnostic, Error, Result};
use crate::book::{Book, Split};
use crate::document::Document;
use crate::manifest::{Manifest, Printing};

pub(super) struct Delivery<'a> {
    pub args: &'a ArgMatches,
    pub target: Target,
    pub manifest: Option<&'a Path>,
    pub inputs: &'a Inputs,
    /// Names the spec in what the layout has to say.
    pub locate: &'a dyn Fn(Diagnostic) -> Diagnostic,
}

/// One book, or one part of a split one, laid out.
struct Volume<'a> {
    book: &'a Book,
    target: Target,
    name: String,
    sheets: Document,
    key: Option<Document>,
    hints: Option<Document>,
}

impl Delivery<'_> {
    pub fn deliver(&self, book: &Book) -> Result<()> {
        let parts = self.parts(book)?;
        let targets = self.target.for_each(parts.iter().map(|(name, _)| name.as_str()));
        let books: Vec<_> = if parts.is_empty() {
            vec![(book, self.target.clone())]
        } else {
            parts.iter().map(|(_, book)| book).zip(targets).collect()
        };
        let volumes: Vec<_> = books
            .into_iter()
            .map(|(book, target)| self.lay_out(book, target))
            .collect::<Result<_>>()
            .map_err(self.locate)?;

        let mut files = Vec::new();
        for volume in &volumes {
            files.extend(self.files(volume).map_err(self.locate)?);
        }
        let printings = volumes.iter().map(|volume| Printing {
            book: volume.book,
            file: (!parts.is_empty()).then_some(&volume.name),
            sheets: &volume.sheets.pages.spots,
            key: volume.key.as_ref().map(|key| &key.pages.spots[..]),
            pages_before_key: if self.chose("keys", "append") { volume.sheets.page_count() } else { 0 },
        });
        let manifest =
            self.manifest.map(|path| (path, Manifest::new(book.seed.as_deref(), printings.clone()).to_json()));
        let (to_print, to_write) =
            if self.manifest.is_some_and(is_standard_stream) { (manifest, None) } else { (None, manifest) };
        files.extend(to_write.map(|(path, json)| OutputFile { path: path.into(), bytes: json.into_bytes() }));
        write_all(&files, self.inputs, || to_print.map_or(Ok(()), |(_, json)| terminal::print(&json)))?;

        let mut notes: Vec<_> =
            volumes.iter().flat_map(|volume| volume.sheets.notes()).cloned().map(self.locate).collect();
        notes.extend(volumes.iter().flat_map(|volume| self.left_over(volume)).map(|path| stale(&path)));
        for (index, note) in notes.iter().enumerate().take(20) {
            if !notes[..index].contains(note) {
                terminal::report("warning", note);
            }
        }
        if !self.args.get_flag("quiet") {
            terminal::say(&summary::summary(printings, &files, book.seed.as_deref()));
        }
        Ok(())
    }

    fn chose(&self, flag: &str, choice: &str) -> bool {
        text(self.args, flag).is_some_and(|chosen| chosen.eq_ignore_ascii_case(choice))
    }

    /// Nothing, unless the book is to be split.
    fn parts(&self, book: &Book) -> Result<Vec<(String, Book)>> {
        if self.chose("split", "pupil") && book.sets.iter().any(|set| set.owner.is_none()) {
            return Err(Error::new("`--split pupil` needs pupils").with_hint("add `pupils`, or split by level"));
        }
        let by =
            [("level", Split::Level), ("pupil", Split::Pupil)].into_iter().find(|(name, _)| self.chose("split", name));
        Ok(by.map(|(_, by)| book.split(by)).unwrap_or_default())
    }

    fn lay_out<'b>(&self, book: &'b Book, target: Target) -> Result<Volume<'b>> {
        let mut sheets = book.sheets()?;
        if self.chose("keys", "append") && book.look.duplex {
            // Or the first answers would be on the back of the last pupil's sheet.
            sheets.pages.pad_to_leaf();
        }
        Ok(Volume {
            book,
            name: target.first_file().file_name().unwrap_or_default().to_string_lossy().into(),
            target,
            sheets,
            key: (!self.chose("keys", "none")).then(|| book.key()).transpose()?,
            hints: self.args.get_flag("hints").then(|| book.hints()).transpose()?,
        })
    }

    /// The key that follows the sheets, and the key that has a file of its own.
    fn keys<'v>(&self, volume: &'v Volume<'_>) -> (Option<&'v Document>, Option<&'v Document>) {
        if self.chose("keys", "append") { (volume.key.as_ref(), None) } else { (None, volume.key.as_ref()) }
    }

    fn files(&self, volume: &Volume<'_>) -> Result<Vec<OutputFile>> {
        let (appended, separate) = self.keys(volume);
        let mut files = volume.target.files(&volume.sheets, appended, threads(self.args))?;
        for (part, document) in [("key", separate), ("hints", volume.hints.as_ref())] {
            if let Some(document) = document {
                files.extend(volume.target.with(part).files(document, None, threads(self.args))?);
            }
        }
        Ok(files)
    }

    /// Files of an earlier run under the same name that this run did not replace.
    fn left_over(&self, volume: &Volume<'_>) -> Vec<PathBuf> {
        let (appended, separate) = self.keys(volume);
        let pages = volume.sheets.page_count() + appended.map_or(0, Document::page_count);
        let beyond = |(part, document): (&str, Option<&Document>)| {
            let target = volume.target.with(part);
            document.map_or_else(|| Some(target.first_file()), |document| target.file_after(document.page_count()))
        };
        let others = [("key", separate), ("hints", volume.hints.as_ref())].into_iter().filter_map(beyond);
        others.chain(volume.target.file_after(pages)).filter(|path| path.exists()).collect()
    }
}

fn stale(path: &Path) -> Diagnostic {
    Diagnostic::new(format!("{} is from an earlier run, and may not match the new sheets", quote(&shown(path))))
        .with_hint("delete it, or compare the sheet codes")
}
