//! The boards as they are stored in the sheets' PDF: all that the key needs, and no answer in plain sight.
//!
//! Every later version must read what any release stored. Add fields with defaults; for anything
//! more, raise `FORMAT`, migrate, and keep a PDF of the old format among the tests.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Book, Entry, Owner, Set, secret};
use crate::base::{Error, Pace, Result, limits};
use crate::draw::Fonts;
use crate::kinds;
use crate::puzzle::{Judged, Puzzle, Shortfall};
use crate::spec::{Look, Setting};

/// Format 2 has a board's secret beside it, and marks on the PDF's pages. Format 1 reads as it is.
const FORMAT: u64 = 2;

/// A PDF's reader knows it by its first two fields.
#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    format: u64,
    look: Look,
    seed: Option<String>,
    sections: Vec<StoredSection>,
    sets: Vec<StoredSet>,
}

#[derive(Serialize, Deserialize)]
struct StoredSection {
    kind: String,
    heading: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredSet {
    owner: Option<Owner>,
    code: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pace: Option<Pace>,
    puzzles: Vec<StoredPuzzle>,
}

#[derive(Serialize, Deserialize)]
struct StoredPuzzle {
    section: usize,
    number: usize,
    board: Box<RawValue>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    secret: Option<String>,
    /// As the key prints it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shortfall: Option<String>,
}

impl Book {
    pub(crate) fn store(&self) -> Vec<u8> {
        let section = |setting: &Setting| StoredSection {
            kind: setting.kind.info().name.into(),
            heading: setting.heading.clone(),
        };
        let puzzle = |Entry { section, number, puzzle, .. }: &Entry| {
            let (board, secret) = secret::take_out(puzzle.solved.board_json(), puzzle.solved.secret_fields());
            let shortfall = puzzle.shortfall.as_ref().map(|shortfall| shortfall.printed.clone());
            StoredPuzzle { section: *section, number: *number, board, secret, shortfall }
        };
        let set = |set: &Set| StoredSet {
            owner: set.owner.clone(),
            code: set.code.clone(),
            pace: Some(set.entries[0].puzzle.pace).filter(|pace| *pace != Pace::ADULT),
            puzzles: set.entries.iter().map(puzzle).collect(),
        };
        let stored = Stored {
            format: FORMAT,
            look: self.look.clone(),
            seed: self.seed.clone(),
            sections: self.settings.iter().map(section).collect(),
            sets: self.sets.iter().map(set).collect(),
        };
        serde_json::to_vec(&stored).expect("boards are plain data")
    }
}

impl Stored {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u64,
        }
        let unreadable = |_| damaged("they cannot be read");
        let Versioned { format } = serde_json::from_slice(bytes).map_err(unreadable)?;
        if format > FORMAT {
            let message =
                format!("the boards in this PDF are in format {format}, and this version reads up to {FORMAT}");
            return Err(Error::new(message).with_hint("use a newer puzzlesheet"));
        }
        let stored: Self = serde_json::from_slice(bytes).map_err(unreadable)?;
        let total: usize = stored.sets.iter().map(|set| set.puzzles.len()).sum();
        if total > limits::PUZZLES || stored.sets.is_empty() || stored.sets.iter().any(|set| set.puzzles.is_empty()) {
            return Err(damaged("their number is not that of a run"));
        }
        Ok(stored)
    }

    pub fn has_marked_pages(&self) -> bool {
        self.format > 1
    }

    /// Each set's index, its code, and the number of its puzzles.
    pub fn sets(&self) -> impl Iterator<Item = (usize, &str, usize)> {
        self.sets.iter().enumerate().map(|(index, set)| (index, set.code.as_str(), set.puzzles.len()))
    }

    /// The set of the puzzle at a place in the whole run, and its place within that set.
    pub fn locate(&self, mut place: usize) -> Option<(usize, usize)> {
        for (set, _, count) in self.sets() {
            if place < count {
                return Some((set, place));
            }
            place -= count;
        }
        None
    }

    /// Solves some boards again: for each wanted set, those at these places within it.
    pub fn solve(&self, wanted: &[(usize, Vec<usize>)]) -> Result<Book> {
        let mut settings = Vec::new();
        for section in &self.sections {
            let kind = kinds::named(&section.kind).map_err(|error| error.with_hint("use a newer puzzlesheet"))?;
            settings.push(Setting { heading: section.heading.clone(), ..Setting::plain(kind) });
        }
        let solve_set = |(set, places): &(usize, Vec<usize>)| {
            let StoredSet { owner, code, pace, puzzles } = &self.sets[*set];
            let entries: Vec<_> = places
                .par_iter()
                .map(|place| solve(&puzzles[*place], &settings, pace.unwrap_or(Pace::ADULT)))
                .collect();
            Ok(Set {
                owner: owner.clone(),
                code: code.clone(),
                age: None,
                entries: entries.into_iter().collect::<Result<_>>()?,
            })
        };
        let sets: Vec<_> = wanted.par_iter().map(solve_set).collect();
        let sets = sets.into_iter().collect::<Result<_>>()?;
        let fonts = Fonts::new(None, None, self.look.han);
        Ok(Book { look: self.look.clone(), fonts, seed: self.seed.clone(), settings, sets, unmatched_pages: 0 })
    }
}

fn solve(stored: &StoredPuzzle, settings: &[Setting], pace: Pace) -> Result<Entry> {
    let StoredPuzzle { section, number, .. } = *stored;
    let fault = |cause: &str| damaged(&format!("puzzle {number}: {cause}"));
    let setting = settings.get(section).ok_or_else(|| fault("it is in no section"))?;
    let board = secret::put_back(&stored.board, stored.secret.as_deref()).ok_or_else(|| fault("it cannot be read"))?;
    let Judged::Graded(solved) = setting.kind.read_json(&board).map_err(|cause| fault(&cause))?.grade() else {
        return Err(fault("it has no single solution at any level"));
    };
    let shortfall =
        stored.shortfall.clone().map(|printed| Shortfall { distance: 1, english: printed.clone(), printed });
    Ok(Entry::new(section, number, Puzzle { shortfall, pace, ..Puzzle::from_board(solved) }))
}

fn damaged(cause: &str) -> Error {
    Error::new(format!("the boards in this PDF are damaged: {cause}"))
        .with_hint("use the PDF as it was first saved, or make it again from its spec and seed")
}
