//! The book of the pages that a PDF has now, whichever runs they came from.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::Book;
use super::stored::{Stored, StoredPuzzle, StoredSection, StoredSet};
use crate::base::text::{counted, grouped};
use crate::base::{Diagnostic, Error, Result, limits};

/// What ties one page of a PDF to its boards.
pub(crate) enum PageClue<'a> {
    /// What it carries itself.
    Own(&'a [u8]),
    /// In format 2: the digest of its attached run, and the places of its puzzles among the run's.
    Marked(&'a str, &'a [usize]),
    /// Format 1 has no marks, and some programs drop them, but the code in the footer tells whose they are.
    Text(String),
    Unknown,
}

/// The attached runs by their digests.
type Runs<'a> = BTreeMap<&'a str, Stored>;

/// The pages so far, as one run in the look of the first.
#[derive(Default)]
struct Pile {
    run: Option<Stored>,
    titles: Vec<String>,
    sections: HashMap<StoredSection, usize>,
    /// Each set's index by its title, code and pupil.
    sets: HashMap<(String, String, Option<String>), usize>,
    /// The index of the set and the number of each puzzle.
    puzzles: HashSet<(usize, usize)>,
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
        let mut pile = Pile::default();
        let mut unmatched_pages = 0;
        for page in 0..page_count {
            let is_matched = match clue(page) {
                PageClue::Own([]) => true,
                PageClue::Own(data) => {
                    pile.add_all(&Stored::read(data)?);
                    true
                }
                PageClue::Marked(digest, places) => pile.add_marked(runs.get(digest), places),
                PageClue::Text(text) => pile.add_by_code(&runs, &text),
                PageClue::Unknown => false,
            };
            unmatched_pages += usize::from(!is_matched);
        }
        if pile.run.is_none() && unmatched_pages > 0 {
            // Text that cannot be read proves nothing, so all that may be there is given, with the note.
            for run in runs.values().filter(|run| run.format == 1) {
                pile.add_all(run);
            }
        }
        Ok(Self { unmatched_pages, ..pile.into_run()?.solve()? })
    }

    pub(crate) fn withheld_count(&self) -> usize {
        self.sets.iter().map(|set| set.withheld.len()).sum()
    }

    /// What the key of a book that was read from a PDF lacks.
    pub(crate) fn reprint_notes(&self) -> impl Iterator<Item = Diagnostic> {
        self.unmatched_note().into_iter().chain(self.withheld_note())
    }

    fn unmatched_note(&self) -> Option<Diagnostic> {
        let pages = counted(self.unmatched_pages, "page");
        let note = Diagnostic::new(format!(
            "no stored boards could be matched to {pages} of this PDF, so the key may not cover all of it"
        ));
        let hint = "if those pages hold puzzles, get their key from the PDF that they were first saved in";
        (self.unmatched_pages > 0).then(|| note.with_hint(hint))
    }

    fn withheld_note(&self) -> Option<Diagnostic> {
        const MOST_NAMED: usize = 8;
        let withheld = self.sets.iter().flat_map(|set| &set.withheld);
        let sorts: BTreeSet<_> = withheld.map(|it| (it.number, self.settings[it.section].kind.info().name)).collect();
        let mut named: Vec<_> = sorts.iter().map(|(number, kind)| format!("puzzle {number} ({kind})")).collect();
        if named.len() > MOST_NAMED {
            named.splice(MOST_NAMED.., [format!("and {} more", sorts.len() - MOST_NAMED)]);
        }
        let message = format!(
            "the key lacks the answers to {}: the pupils' PDF carries only what its pages show",
            named.join(", ")
        );
        let seed = self.seed.as_ref().map_or("its seed".into(), |seed| format!("`--seed {seed}`"));
        let hint = format!(
            "use the key that was made with the sheets, or `make` their spec again with {seed}; \
             with `reprint: yes` a PDF carries these answers too"
        );
        (!sorts.is_empty()).then(|| Diagnostic::new(message).with_hint(hint))
    }
}

impl Pile {
    fn add_all(&mut self, run: &Stored) {
        for set in &run.sets {
            self.add(run, set, &set.puzzles);
        }
    }

    fn add_marked(&mut self, run: Option<&Stored>, places: &[usize]) -> bool {
        let Some(run) = run else { return places.is_empty() };
        for &place in places {
            let Some((set, index)) = locate(run, place) else { return false };
            self.add(run, set, &set.puzzles[index..=index]);
        }
        true
    }

    /// A blank back needs no boards.
    fn add_by_code(&mut self, runs: &Runs<'_>, text: &str) -> bool {
        let text: String = text.split_whitespace().collect();
        let mut is_matched = text.is_empty();
        for run in runs.values() {
            for set in run.sets.iter().filter(|set| text.contains(&set.code)) {
                self.add(run, set, &set.puzzles);
                is_matched = true;
            }
        }
        is_matched
    }

    /// Adds those of a set's puzzles that are new.
    fn add(&mut self, from: &Stored, set: &StoredSet, puzzles: &[StoredPuzzle]) {
        let run = self.run.get_or_insert_with(|| Stored::new(from.look.clone(), from.seed.clone(), vec![], vec![]));
        if run.seed != from.seed {
            run.seed = None;
        }
        let title = from.look.name().to_owned();
        // Two titles say enough, and leave the header its size.
        if self.titles.len() < 2 && !self.titles.contains(&title) {
            self.titles.push(title.clone());
        }
        let pupil = set.owner.as_ref().map(|owner| owner.label.clone());
        let index = *self.sets.entry((title, set.code.clone(), pupil)).or_insert_with(|| {
            run.sets.push(StoredSet {
                owner: set.owner.clone(),
                code: set.code.clone(),
                pace: set.pace,
                puzzles: vec![],
            });
            run.sets.len() - 1
        });
        for puzzle in puzzles.iter().filter(|puzzle| self.puzzles.insert((index, puzzle.number))) {
            let section = *self.sections.entry(from.sections[puzzle.section].clone()).or_insert_with_key(|section| {
                run.sections.push(section.clone());
                run.sections.len() - 1
            });
            run.sets[index].puzzles.push(StoredPuzzle { section, ..puzzle.clone() });
        }
    }

    fn into_run(self) -> Result<Stored> {
        if self.puzzles.len() > limits::PUZZLES {
            let message = format!("this PDF has more puzzles than the limit of {}", grouped(limits::PUZZLES));
            return Err(Error::new(message).with_hint("get the key of each PDF that it was joined from"));
        }
        let mut run = self.run.ok_or_else(|| {
            Error::new("none of the pages of this PDF has its boards stored with it")
                .with_hint("use a PDF that has the pupils' own pages, as puzzlesheet saved them")
        })?;
        if self.titles.len() > 1 {
            run.look.title = Some(self.titles.join(" · "));
        }
        for set in &mut run.sets {
            set.puzzles.sort_by_key(|puzzle| puzzle.number);
        }
        Ok(run)
    }
}

/// The set of the puzzle at a place in the whole run, and its index within that set.
fn locate(run: &Stored, mut place: usize) -> Option<(&StoredSet, usize)> {
    for set in &run.sets {
        if place < set.puzzles.len() {
            return Some((set, place));
        }
        place -= set.puzzles.len();
    }
    None
}
