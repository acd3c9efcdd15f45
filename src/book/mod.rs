//! A worksheet's puzzles, for each pupil.

mod carried;
mod draws;
mod example;
mod fill;
mod finder;
mod fit;
mod lesson;
mod reprint;
mod split;
mod stored;

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use reprint::PageClue;

use crate::base::text::quote;
use crate::base::{Age, Diagnostic, Seed};
use crate::draw::Fonts;
use crate::puzzle::{AnyKind, Example, Illustration, Puzzle};
use crate::spec::{LargePrint, Look, Pagination, Setting};

/// The puzzles of one run, ready to be laid out as sheets, key and hints.
#[derive(Clone)]
pub struct Book {
    pub(crate) look: Look,
    pub(crate) fonts: Fonts,
    /// `None` for boards that were made elsewhere.
    pub(crate) seed: Option<String>,
    pub(crate) settings: Vec<Setting>,
    pub(crate) sets: Vec<Set>,
    /// What the teacher should know of the boards, beside their shortfalls.
    pub(crate) notes: Vec<Diagnostic>,
    /// For a book that was read from a PDF: the pages there whose boards it may lack.
    pub(crate) unmatched_pages: usize,
    /// For a part of a split book: the whole's [`Self::first_wins`].
    pub(crate) first_wins_of_all: Arc<HashMap<Seed, usize>>,
}

/// The puzzles of one pupil, or of a run without pupils.
#[derive(Clone)]
pub(crate) struct Set {
    pub owner: Option<Owner>,
    /// Their place in the class. In piles, a pupil has a set in each.
    pub pupil: usize,
    /// Printed on the sheets and on the key. Sets with the same boards have the same code.
    pub code: String,
    pub entries: Vec<Entry>,
    /// It sets the size of the sheets' text.
    pub age: Option<Age>,
    /// For a book that was read from a PDF.
    pub withheld: Vec<Withheld>,
}

/// A puzzle whose answer the pupils' PDF does not carry.
#[derive(Clone, Copy)]
pub(crate) struct Withheld {
    pub section: usize,
    pub number: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Owner {
    /// The pupil's name, or `Pupil 3` for one who is only counted.
    pub label: String,
    pub is_named: bool,
    pub group: Option<String>,
    /// For this pupil alone.
    #[serde(default)]
    pub large_print: LargePrint,
    /// In place of the spec's `pages`.
    #[serde(skip)]
    pub pages: Option<usize>,
}

#[derive(Clone)]
pub(crate) struct Entry {
    /// An index into the book's settings.
    pub section: usize,
    /// As printed, from 1 within its set.
    pub number: usize,
    pub puzzle: Puzzle,
    /// The name of its theme, for its heading.
    pub topic: Option<&'static str>,
    /// Worked examples to print before it.
    pub guides: Arc<[Illustration]>,
    /// The tiny board to print beside its rules.
    pub example: Option<Arc<Example>>,
}

impl Entry {
    /// Without worked examples.
    fn new(section: usize, number: usize, puzzle: Puzzle) -> Self {
        Self { section, number, puzzle, topic: None, guides: Arc::default(), example: None }
    }
}

impl Book {
    /// Every puzzle, in the order of the sheets.
    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.entries().map(|(_, entry)| &entry.puzzle)
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (&Set, &Entry)> {
        self.sets.iter().flat_map(|set| set.entries.iter().map(move |entry| (set, entry)))
    }

    /// The turn at which each game is first won.
    pub(crate) fn first_wins(&self) -> HashMap<Seed, usize> {
        let mut wins = HashMap::new();
        for (game, turn) in self.puzzles().filter_map(|puzzle| puzzle.solved.finish()) {
            let first = wins.entry(game).or_insert(turn);
            *first = turn.min(*first);
        }
        wins
    }

    /// A book of boards that were made elsewhere.
    pub(crate) fn of_boards(pagination: Pagination, kind: &'static dyn AnyKind, puzzles: Vec<Puzzle>) -> Self {
        let Pagination { look, fonts, per_page } = pagination;
        let pace = look.pace_at(look.age);
        let entry = |(puzzle, number)| Entry::new(0, number, Puzzle { pace, ..puzzle });
        let sets = vec![Set { age: look.age, ..Set::new(None, puzzles.into_iter().zip(1..).map(entry).collect()) }];
        Self {
            look,
            fonts,
            seed: None,
            settings: vec![Setting { per_page, ..Setting::plain(kind) }],
            sets,
            notes: Vec::new(),
            unmatched_pages: 0,
            first_wins_of_all: Default::default(),
        }
    }

    /// A warning for each board that is only the closest match to its request.
    pub(crate) fn shortfalls(&self) -> impl Iterator<Item = Diagnostic> {
        self.entries().filter_map(|(set, Entry { section, number, puzzle, .. })| {
            let whose = set.owner.as_ref().map_or(String::new(), |owner| format!(" for {}", quote(&owner.label)));
            let message = format!("shortfall in puzzle {number}{whose} ({}): {}", puzzle.kind(), puzzle.shortfall()?);
            Some(self.settings[*section].locate(*section, Diagnostic::new(message)))
        })
    }

    /// One reader's book ends with its answers. A class's key is the teacher's, and stands apart.
    pub(crate) fn has_answers_at_the_back(&self) -> bool {
        self.look.book.is_some() && self.sets.len() == 1
    }

    pub(crate) fn large_print(&self, set: &Set) -> LargePrint {
        self.look.large_print.max(set.owner.as_ref().map(|owner| owner.large_print).unwrap_or_default())
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.puzzles()).finish()
    }
}

impl Set {
    /// The estimate for all its puzzles together.
    pub fn minutes(&self) -> u32 {
        let seconds = self.entries.iter().map(|entry| entry.puzzle.solved.seconds()).fold(0, u32::saturating_add);
        self.entries[0].puzzle.pace.minutes(seconds)
    }

    /// `None` for a pupil who is only counted.
    pub fn name(&self) -> Option<&str> {
        self.owner.as_ref().filter(|owner| owner.is_named).map(|owner| owner.label.as_str())
    }

    fn new(owner: Option<Owner>, entries: Vec<Entry>) -> Self {
        // No vowels, so that it spells nothing, and no pairs that look alike.
        const CHARS: &[u8] = b"CDFHJKLMNPRTVWX34679";
        let seed = entries.iter().fold(Seed::new("code"), |seed, entry| seed.child(entry.puzzle.solved.board_json()));
        let mut rng = seed.stream(0);
        let mut pick = |from: usize, to: usize| char::from(CHARS[rng.between(from, to)]);
        // Digits between the letters keep even consonants from hinting at a word.
        let code = [pick(0, 14), pick(0, 14), pick(15, 19), pick(0, 14), pick(0, 19)].into_iter().collect();
        Self { owner, pupil: 0, code, entries, age: None, withheld: Vec::new() }
    }
}
