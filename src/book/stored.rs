//! Boards as they are stored: a whole run for the teacher, or one page's in the pupils' PDF.
//!
//! Every later version must read what any release stored. Add fields with defaults; for anything
//! more, raise `FORMAT`, migrate, and keep a PDF of the old format among the tests.

use base64::prelude::{BASE64_STANDARD, Engine};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value};

use super::{Book, Entry, Owner, Set, Withheld};
use crate::base::{Error, Pace, Result, limits};
use crate::draw::Fonts;
use crate::kinds;
use crate::puzzle::{Judged, Puzzle, Shortfall};
use crate::spec::{Look, Setting};

/// Formats 1 and 2 hold a whole run in a file that is attached to the PDF, 2 with marks on the pages and with each board's
/// `secret` beside it. In format 3 each page holds its own boards, as they are `printed`.
const FORMAT: u64 = 3;

/// An attached file is known by its first two fields.
#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    pub format: u64,
    pub look: Look,
    pub seed: Option<String>,
    pub sections: Vec<StoredSection>,
    pub sets: Vec<StoredSet>,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct StoredSection {
    pub kind: String,
    pub heading: Option<String>,
    /// On a page: the number of its first puzzle, which tells it from a like section of the same pupil.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<usize>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredSet {
    pub owner: Option<Owner>,
    pub code: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pace: Option<Pace>,
    pub puzzles: Vec<StoredPuzzle>,
}

/// With neither `board` nor `printed`, its answer is withheld.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct StoredPuzzle {
    pub section: usize,
    pub number: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<Box<RawValue>>,
    /// In place of the board: as much of it as its sheet shows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub printed: Option<Box<RawValue>>,
    /// More fields of the board, in base64.
    #[serde(default, skip_serializing)]
    pub secret: Option<String>,
    /// As the key prints it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shortfall: Option<String>,
}

impl Book {
    /// The whole run, with its groups and hidden answers.
    pub(crate) fn store(&self) -> Vec<u8> {
        let set = |set: &Set| StoredSet {
            owner: set.owner.clone(),
            code: set.code.clone(),
            pace: set.entries.first().map(|entry| entry.puzzle.pace).filter(|pace| *pace != Pace::ADULT),
            puzzles: set.entries.iter().map(StoredPuzzle::whole).collect(),
        };
        let sections = self.settings.iter().map(StoredSection::of).collect();
        Stored::new(self.look.clone(), self.seed.clone(), sections, self.sets.iter().map(set).collect()).to_bytes()
    }

    /// Every board of one stored run.
    pub(crate) fn restore(data: &[u8]) -> Result<Self> {
        Stored::read(data)?.solve()
    }
}

impl StoredSection {
    pub fn of(setting: &Setting) -> Self {
        Self { kind: setting.kind.info().name.into(), heading: setting.heading.clone(), from: None }
    }
}

impl Stored {
    pub fn new(look: Look, seed: Option<String>, sections: Vec<StoredSection>, sets: Vec<StoredSet>) -> Self {
        Self { format: FORMAT, look, seed, sections, sets }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("boards are plain data")
    }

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
        let has_empty_set = stored.sets.is_empty() || stored.sets.iter().any(|set| set.puzzles.is_empty());
        if stored.puzzles().count() > limits::PUZZLES || has_empty_set {
            return Err(damaged("their number is not that of a run"));
        }
        if let Some(stray) = stored.puzzles().find(|puzzle| puzzle.section >= stored.sections.len()) {
            return Err(damaged(&format!("puzzle {} is in no section", stray.number)));
        }
        Ok(stored)
    }

    fn puzzles(&self) -> impl Iterator<Item = &StoredPuzzle> {
        self.sets.iter().flat_map(|set| &set.puzzles)
    }

    /// Solves the boards again.
    pub fn solve(self) -> Result<Book> {
        let mut settings = Vec::new();
        for section in self.sections {
            let kind = kinds::named(&section.kind).map_err(|error| error.with_hint("use a newer puzzlesheet"))?;
            settings.push(Setting { heading: section.heading, ..Setting::plain(kind) });
        }
        let sets: Vec<_> = self.sets.into_par_iter().map(|set| set.solve(&settings)).collect();
        let sets = sets.into_iter().collect::<Result<_>>()?;
        let fonts = Fonts::new(None, None, self.look.han);
        Ok(Book {
            look: self.look,
            fonts,
            seed: self.seed,
            settings,
            sets,
            notes: Vec::new(),
            unmatched_pages: 0,
            first_wins_of_all: Default::default(),
        })
    }
}

impl StoredSet {
    fn solve(self, settings: &[Setting]) -> Result<Set> {
        let pace = self.pace.unwrap_or(Pace::ADULT);
        let solved: Vec<_> = self.puzzles.par_iter().map(|puzzle| puzzle.solve(&settings[puzzle.section])).collect();
        let mut set =
            Set { pupil: 0, owner: self.owner, code: self.code, age: None, entries: Vec::new(), withheld: Vec::new() };
        for (&StoredPuzzle { section, number, .. }, puzzle) in self.puzzles.iter().zip(solved) {
            match puzzle? {
                Some(puzzle) => set.entries.push(Entry::new(section, number, Puzzle { pace, ..puzzle })),
                None => set.withheld.push(Withheld { section, number }),
            }
        }
        Ok(set)
    }
}

impl StoredPuzzle {
    pub fn whole(Entry { section, number, puzzle, .. }: &Entry) -> Self {
        let shortfall = puzzle.shortfall.as_ref().map(|shortfall| shortfall.printed.clone());
        Self {
            section: *section,
            number: *number,
            board: Some(puzzle.solved.board_json()),
            shortfall,
            ..Self::default()
        }
    }

    /// `None` if its answer is withheld.
    fn solve(&self, setting: &Setting) -> Result<Option<Puzzle>> {
        let fault = |cause: &str| damaged(&format!("puzzle {}: {cause}", self.number));
        let board = match (&self.board, &self.secret, &self.printed) {
            (Some(board), None, _) => setting.kind.read_json(board),
            (Some(board), Some(secret), _) => {
                setting.kind.read_json(&with_secret(board, secret).ok_or_else(|| fault("it cannot be read"))?)
            }
            (None, _, Some(printed)) => setting.kind.read_printed(printed).ok_or("it cannot be read".into()),
            (None, _, None) => return Ok(None),
        };
        let Judged::Graded(solved) = board.map_err(|cause| fault(&cause))?.grade() else {
            return Err(fault("it has no single solution at any level"));
        };
        let shortfall =
            self.shortfall.clone().map(|printed| Shortfall { distance: 1, english: printed.clone(), printed });
        Ok(Some(Puzzle { shortfall, ..Puzzle::from_board(solved) }))
    }
}

/// The whole board of format 2, or `None` if either part is damaged.
fn with_secret(board: &RawValue, secret: &str) -> Option<Box<RawValue>> {
    let mut fields: Map<String, Value> = serde_json::from_str(board.get()).ok()?;
    let secret: Map<String, Value> = serde_json::from_slice(&BASE64_STANDARD.decode(secret).ok()?).ok()?;
    fields.extend(secret);
    to_raw_value(&fields).ok()
}

fn damaged(cause: &str) -> Error {
    Error::new(format!("the boards in this PDF are damaged: {cause}"))
        .with_hint("use the PDF as it was first saved, or make it again from its spec and seed")
}
