//! The book of the pages that a PDF has now, whichever runs they came from.

use std::collections::{BTreeMap, BTreeSet};

use super::Book;
use super::stored::Stored;
use crate::base::text::{counted, grouped};
use crate::base::{Diagnostic, Error, Result, limits};

/// What ties one page of a PDF to the stored boards.
pub(crate) enum PageClue<'a> {
    /// The digest of its run, and the places of its puzzles among the run's.
    Marked(&'a str, &'a [usize]),
    /// Format 1 has no marks, and some programs drop them, but the code in the footer tells whose they are.
    Text(String),
    Unknown,
}

/// The stored runs by their digests.
type Runs<'a> = BTreeMap<&'a str, Stored>;

/// Some of one pupil's puzzles.
struct Found<'a> {
    run: &'a str,
    set: usize,
    /// Places within the set.
    puzzles: BTreeSet<usize>,
}

impl Book {
    /// In the order of the pages.
    pub(crate) fn of_pages<'a>(
        attachments: &'a BTreeMap<String, Vec<u8>>,
        page_count: usize,
        clue: impl Fn(usize) -> PageClue<'a>,
    ) -> Result<Self> {
        let mut runs = Runs::new();
        for (digest, data) in attachments {
            runs.insert(digest, Stored::read(data)?);
        }
        let mut found = Vec::new();
        let mut unmatched_pages = 0;
        for page in 0..page_count {
            let is_matched = match clue(page) {
                PageClue::Marked(digest, places) => add_marked(&mut found, &runs, digest, places),
                PageClue::Text(text) => add_by_code(&mut found, &runs, &text),
                PageClue::Unknown => false,
            };
            unmatched_pages += usize::from(!is_matched);
        }
        if found.is_empty() && unmatched_pages > 0 {
            // Text that cannot be read proves nothing, so all that may be there is given, with the note.
            for (digest, run) in runs.iter().filter(|(_, run)| !run.has_marked_pages()) {
                for (set, _, count) in run.sets() {
                    add(&mut found, digest, set, 0..count);
                }
            }
        }
        let mut book = join(&runs, &found)?;
        book.unmatched_pages = unmatched_pages;
        Ok(book)
    }

    /// Every board of one run.
    pub(crate) fn restore(data: &[u8]) -> Result<Self> {
        let run = Stored::read(data)?;
        let all: Vec<_> = run.sets().map(|(set, _, count)| (set, (0..count).collect())).collect();
        run.solve(&all)
    }

    pub(crate) fn unmatched_note(&self) -> Option<Diagnostic> {
        let pages = counted(self.unmatched_pages, "page");
        let note = Diagnostic::new(format!(
            "no stored boards could be matched to {pages} of this PDF, so the key may not cover all of it"
        ));
        let hint = "if those pages hold puzzles, get their key from the PDF that they were first saved in";
        (self.unmatched_pages > 0).then(|| note.with_hint(hint))
    }
}

fn add_marked<'a>(found: &mut Vec<Found<'a>>, runs: &Runs<'a>, digest: &'a str, places: &[usize]) -> bool {
    let Some(run) = runs.get(digest) else { return places.is_empty() };
    for &place in places {
        let Some((set, puzzle)) = run.locate(place) else { return false };
        add(found, digest, set, [puzzle]);
    }
    true
}

/// A blank back needs no boards.
fn add_by_code<'a>(found: &mut Vec<Found<'a>>, runs: &Runs<'a>, text: &str) -> bool {
    let text: String = text.split_whitespace().collect();
    let mut is_matched = text.is_empty();
    for (digest, run) in runs {
        for (set, _, count) in run.sets().filter(|(_, code, _)| text.contains(code)) {
            add(found, digest, set, 0..count);
            is_matched = true;
        }
    }
    is_matched
}

fn add<'a>(found: &mut Vec<Found<'a>>, run: &'a str, set: usize, puzzles: impl IntoIterator<Item = usize>) {
    // A pupil's pages mostly follow each other, so the search from the end is short.
    match found.iter_mut().rev().find(|earlier| earlier.set == set && earlier.run == run) {
        Some(earlier) => earlier.puzzles.extend(puzzles),
        None => found.push(Found { run, set, puzzles: puzzles.into_iter().collect() }),
    }
}

/// One book in the look of the first run, with the titles of all.
fn join(runs: &Runs<'_>, found: &[Found<'_>]) -> Result<Book> {
    if found.iter().map(|found| found.puzzles.len()).sum::<usize>() > limits::PUZZLES {
        let message = format!("this PDF has more puzzles than the limit of {}", grouped(limits::PUZZLES));
        return Err(Error::new(message).with_hint("get the key of each PDF that it was joined from"));
    }
    let mut parts = Vec::new();
    for of_one_run in found.chunk_by(|first, next| first.run == next.run) {
        let wanted: Vec<_> =
            of_one_run.iter().map(|found| (found.set, found.puzzles.iter().copied().collect())).collect();
        parts.push(runs[of_one_run[0].run].solve(&wanted)?);
    }
    let mut parts = parts.into_iter();
    let mut book = parts.next().ok_or_else(|| {
        Error::new("the boards stored in this PDF are not those of any of its pages")
            .with_hint("use a PDF that has the pupils' own pages, as puzzlesheet saved them")
    })?;
    let mut titles = vec![book.title().to_owned()];
    for mut part in parts {
        // Two titles say enough, and leave the header its size.
        if titles.len() < 2 && titles[0] != part.title() {
            titles.push(part.title().to_owned());
            book.look.title = Some(titles.join(" · "));
        }
        if part.seed != book.seed {
            book.seed = None;
        }
        for entry in part.sets.iter_mut().flat_map(|set| &mut set.entries) {
            entry.section += book.settings.len();
        }
        book.settings.append(&mut part.settings);
        book.sets.append(&mut part.sets);
    }
    Ok(book)
}
