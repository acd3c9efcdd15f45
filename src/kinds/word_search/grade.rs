//! A word search's level, score and time, from where its words lie.

use serde::Serialize;

use super::WordSearch;
use super::board::Board;
use super::field::Span;
use super::find::{Fault, Found, find};
use super::time;
use crate::base::{Direction, Level, text};
use crate::puzzle::{Grade, Verdict};
use crate::words::{Letter, Placed, Trie};

/// What a level stands for.
#[derive(Debug, Clone, Copy)]
pub(super) struct Tier {
    pub level: Level,
    /// In percent.
    pub density: usize,
    /// How many words a theme gives.
    pub theme_words: usize,
}

pub(super) const TIERS: [Tier; 4] = [
    Tier { level: Level::Easy, density: 30, theme_words: 8 },
    Tier { level: Level::Medium, density: 39, theme_words: 12 },
    Tier { level: Level::Hard, density: 49, theme_words: 15 },
    Tier { level: Level::Expert, density: 58, theme_words: 18 },
];

/// The shares of words with a false start that the lowest and the highest scores aim at.
pub(super) const FEW_DECOYS: f64 = 0.2;
pub(super) const MANY_DECOYS: f64 = 0.9;

impl Tier {
    pub fn of(direction: Direction) -> Self {
        TIERS[direction as usize / 2]
    }

    pub fn directions(self) -> &'static [Direction] {
        &Direction::ALL[..2 * self.level.rank()]
    }

    /// The level's easier directions, and its hardest: the two that it adds, or for easy, down.
    pub fn easier_and_hardest(self) -> (&'static [Direction], &'static [Direction]) {
        self.directions().split_at((self.directions().len() - 2).max(1))
    }
}

/// How many of this many words may run in the hardest directions, with every direction used.
pub(super) fn awkward_words(words: usize, easier: &[Direction], hardest: &[Direction]) -> (usize, usize) {
    if hardest.is_empty() {
        return (0, 0);
    }
    let least = if easier.is_empty() { words } else { hardest.len().max(words.div_ceil(6)).min(words) };
    (least, words.saturating_sub(easier.len()).min(words * 2 / 3).max(least))
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Measures {
    pub directions: Vec<Direction>,
    pub density: f64,
    pub word_cells: usize,
    /// The words whose first letters can also be read somewhere else.
    pub false_starts: usize,
}

pub(super) fn grade(board: &Board) -> Verdict<WordSearch> {
    let mut verdict = grade_as_read(&board.turned());
    if let Verdict::Graded(grade) = &mut verdict
        && board.is_leftward()
    {
        grade.measures.directions = board.turn(&grade.measures.directions);
        for placed in &mut grade.solution {
            placed.mirror(board.grid.size());
        }
    }
    verdict
}

/// With forwards to the east.
fn grade_as_read(board: &Board) -> Verdict<WordSearch> {
    let word = |number: usize| text::quote(&board.words[number]);
    let found = match find(board) {
        Ok(found) => found,
        Err(Fault::Missing(number)) => {
            return Verdict::Unsolvable { note: Some(format!("{} is not in the grid.", word(number))) };
        }
        Err(Fault::Twice(number, cells)) => {
            let [first, second] =
                cells.map(|cell| if board.is_leftward() { board.grid.size().mirror(cell) } else { cell });
            return Verdict::Ambiguous {
                note: Some(format!("{} can be read from {first} and from {second}.", word(number))),
            };
        }
    };
    let Found { field, places, spellings } = &found;
    let message = board.message_letters();
    let leftover = board.cells().filter(|cell| !field.is_claimed(field.index(*cell)));
    if !leftover.take(message.len()).map(|cell| board.letter(cell)).eq(&message) {
        return Verdict::Unsolvable { note: Some("The leftover letters do not spell the message.".into()) };
    }
    let is_used = |direction: &Direction| places.iter().any(|span| span.direction == *direction);
    let directions: Vec<_> = Direction::ALL.into_iter().filter(is_used).collect();
    let tier = directions.last().map_or(TIERS[0], |hardest| Tier::of(*hardest));
    let cells = board.area();
    let word_cells = field.size.cells().filter(|cell| field.is_claimed(field.index(*cell))).count();
    let false_starts = false_starts(&found, tier);

    let seconds = time::seconds(tier.level, cells, places, false_starts);
    let placed = |((word, span), letters): ((&String, &Span), &Vec<Letter>)| Placed {
        word: word.clone(),
        letters: letters.iter().map(|letter| board.letters[usize::from(*letter)].clone()).collect(),
        start: field.cell(span.start),
        direction: span.direction,
    };
    Verdict::Graded(Grade {
        level: tier.level,
        score: time::score(tier.level, cells, places.len(), seconds),
        seconds: seconds + 2 * message.len() as u32,
        solution: board.words.iter().zip(places).zip(spellings).map(placed).collect(),
        measures: Measures { directions, density: word_cells as f64 / cells as f64, word_cells, false_starts },
    })
}

/// The letters that make a searcher think a word begins: three, or two of a three-letter word.
pub(super) fn opening(letters: &[Letter]) -> Option<&[Letter]> {
    (letters.len() >= 3).then(|| &letters[..(letters.len() - 1).min(3)])
}

fn false_starts(Found { field, spellings, .. }: &Found, tier: Tier) -> usize {
    let mut trie = Trie::new();
    let openings = spellings.iter().filter_map(|letters| opening(letters));
    let numbers: Vec<_> = openings.enumerate().map(|(number, opening)| trie.insert(opening, number)).collect();
    let mut misleads = vec![false; numbers.len()];
    for start in field.initials(&trie) {
        for &direction in tier.directions() {
            for (length, number) in trie.prefixes(field.read(start, direction)) {
                misleads[number] |= !field.is_inside_a_word(Span { start, direction, length });
            }
        }
    }
    numbers.into_iter().filter(|number| misleads[*number]).count()
}
