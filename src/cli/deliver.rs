//! The printing flags as a request, and its answer as files on the disk.

use std::path::Path;

use clap::ArgMatches;

use super::command::text;
use super::input::{Inputs, is_standard_stream, shown};
use super::output::{OutputFile, write_all};
use super::target::Target;
use super::{fonts, summary, terminal};
use crate::base::text::quote;
use crate::service::{self, KeyPlace, PrintRequest, Split};
use crate::{Book, Diagnostic, Result};

pub(super) struct Delivery<'a> {
    pub args: &'a ArgMatches,
    pub target: Target,
    pub manifest: Option<&'a Path>,
    pub marks: Option<OutputFile>,
    pub inputs: &'a Inputs,
    /// Names the spec in what the layout has to say.
    pub locate: &'a dyn Fn(Diagnostic) -> Diagnostic,
}

impl Delivery<'_> {
    pub fn deliver(mut self, book: &Book) -> Result<()> {
        let places = [("separate", KeyPlace::Separate), ("append", KeyPlace::Append), ("none", KeyPlace::None)];
        let request = PrintRequest {
            format: self.target.format,
            dots_per_inch: self.args.get_one("dpi").copied(),
            key: self.chosen("keys", &places),
            with_hints: self.args.get_flag("hints"),
            with_manifest: self.manifest.is_some(),
            split: self.chosen(
                "split",
                &[
                    ("level", Split::Level),
                    ("pupil", Split::Pupil),
                    ("section", Split::Section),
                    ("puzzle", Split::Puzzle),
                ],
            ),
            file_name: &|suffix| self.target.path(suffix).file_name().unwrap_or_default().to_string_lossy().into(),
        };
        let printed = service::print(book, &request).map_err(self.locate)?;

        let mut files = self.target.place(printed.files);
        files.extend(self.marks.take());
        let mut to_print = String::new();
        match self.manifest.zip(printed.manifest) {
            Some((path, json)) if is_standard_stream(path) => to_print = json,
            Some((path, json)) => files.push(OutputFile { path: path.into(), bytes: json.into_bytes() }),
            None => {}
        }
        write_all(&files, self.inputs, || terminal::print(&to_print))?;

        fonts::report(book);
        terminal::warn(printed.notes.into_iter().map(self.locate), "warnings on the layout");
        let unreplaced = printed.unreplaced.iter().map(|suffix| self.target.path(suffix));
        terminal::warn(unreplaced.filter(|path| path.exists()).map(|path| stale(&path)), "files from an earlier run");
        if !self.args.get_flag("quiet") {
            terminal::say(&summary::summary(&printed.summary, &files, printed.seed.as_deref()));
        }
        Ok(())
    }

    fn chosen<T: Copy>(&self, flag: &str, choices: &[(&str, T)]) -> Option<T> {
        let typed = text(self.args, flag)?;
        choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed)).map(|(_, choice)| *choice)
    }
}

fn stale(path: &Path) -> Diagnostic {
    Diagnostic::new(format!("{} is from an earlier run, and may not match the new sheets", quote(&shown(path))))
        .with_hint("delete it, or compare the sheet codes")
}
