//! Filling a grid from its bank, by lengths and crossings alone.

use super::board::Unchecked;
use crate::puzzle::Solutions;
use crate::words::{Alphabet, Letter};

/// How many words a count may try before it gives up.
const MOST_TRIES: usize = 20_000;

/// A letter or none for each cell of the frame, in reading order.
pub(super) type Squares = Vec<Option<Letter>>;

pub(super) struct Filling {
    pub alphabet: Alphabet,
    /// The cells of each entry.
    pub slots: Vec<Vec<usize>>,
    /// The bank's letters, word for word.
    pub words: Vec<Vec<Letter>>,
    pub given: Squares,
}

/// One entry of a solve.
pub(super) struct Step {
    pub slot: usize,
    /// How many different words fitted it. With more than one, the solver had to look ahead.
    pub choices: usize,
    /// How many words of its length were still to be used.
    pub rivals: usize,
}

/// A fill under way.
#[derive(Clone)]
struct Position {
    squares: Squares,
    is_filled: Vec<bool>,
    is_used: Vec<bool>,
}

impl Filling {
    pub fn of(board: &Unchecked) -> Self {
        let (size, mut alphabet) = (board.size(), Alphabet::default());
        let slots = board.entries.iter().map(|entry| entry.cells().map(|cell| size.index(cell)).collect()).collect();
        let spell = |word: &String| board.spell(word).iter().map(|letter| alphabet.number(letter)).collect();
        let words = board.words().iter().map(spell).collect();
        let mut given = vec![None; size.area()];
        for letter in &board.given {
            given[size.index(letter.cell)] = Some(alphabet.number(&letter.letter));
        }
        Self { alphabet, slots, words, given }
    }

    /// The squares with each word in the entry of its own index, or else the first entry that it does not fit.
    pub fn in_order(&self) -> Result<Squares, usize> {
        let mut position = self.start(&self.given);
        for slot in 0..self.slots.len() {
            if !self.fits(&position, slot, slot) {
                return Err(slot);
            }
            self.write(&mut position, slot, slot);
        }
        Ok(position.squares)
    }

    /// Up to two fills that agree with these letters, and whether the count was given up.
    pub fn fills(&self, given: &Squares) -> (Vec<Squares>, bool) {
        let (mut found, mut tries) = (Vec::new(), 0);
        self.count(self.start(given), &mut found, &mut tries);
        (found, tries > MOST_TRIES)
    }

    pub fn solutions(&self, given: &Squares) -> Solutions<Squares> {
        let (found, is_spent) = self.fills(given);
        Solutions::among(found, is_spent)
    }

    /// Whether a given letter could go, and leave the fill as certain.
    pub fn is_spare(&self, given: &Squares, cell: usize) -> bool {
        let mut fewer = given.clone();
        fewer[cell].take().is_some() && matches!(self.solutions(&fewer), Solutions::One(_))
    }

    /// The way to a fill, always through the entry that the fewest words fit.
    pub fn steps(&self, given: &Squares, fill: &Squares) -> Vec<Step> {
        let mut position = self.start(given);
        let mut steps = Vec::new();
        while let Some((slot, choices)) = self.tightest(&position) {
            let Some(&word) = choices.iter().find(|word| self.spells(fill, slot, **word)) else { break };
            let is_rival =
                |other: &usize| !position.is_used[*other] && self.words[*other].len() == self.words[word].len();
            steps.push(Step { slot, choices: choices.len(), rivals: (0..self.words.len()).filter(is_rival).count() });
            self.write(&mut position, slot, word);
        }
        steps
    }

    /// Whether an entry of a fill holds this word.
    pub fn spells(&self, fill: &Squares, slot: usize, word: usize) -> bool {
        self.slots[slot].iter().map(|cell| fill[*cell]).eq(self.words[word].iter().copied().map(Some))
    }

    fn start(&self, given: &Squares) -> Position {
        let none = vec![false; self.slots.len()];
        Position { squares: given.clone(), is_filled: none.clone(), is_used: none }
    }

    fn count(&self, mut position: Position, found: &mut Vec<Squares>, tries: &mut usize) {
        while let Some((slot, choices)) = self.tightest(&position) {
            *tries += 1;
            if let [word] = choices[..] {
                self.write(&mut position, slot, word);
                continue;
            }
            for word in choices {
                if found.len() < 2 && *tries <= MOST_TRIES {
                    let mut next = position.clone();
                    self.write(&mut next, slot, word);
                    self.count(next, found, tries);
                }
            }
            return;
        }
        found.push(position.squares);
    }

    /// The open entry that the fewest different words fit, with those words.
    fn tightest(&self, position: &Position) -> Option<(usize, Vec<usize>)> {
        let mut tightest: Option<(usize, Vec<usize>)> = None;
        for slot in (0..self.slots.len()).filter(|slot| !position.is_filled[*slot]) {
            let mut choices: Vec<usize> = Vec::new();
            for word in (0..self.words.len()).filter(|word| self.fits(position, slot, *word)) {
                if choices.iter().all(|other| self.words[*other] != self.words[word]) {
                    choices.push(word);
                }
            }
            if choices.len() <= 1 {
                return Some((slot, choices));
            }
            if tightest.as_ref().is_none_or(|(_, fewest)| choices.len() < fewest.len()) {
                tightest = Some((slot, choices));
            }
        }
        tightest
    }

    fn fits(&self, position: &Position, slot: usize, word: usize) -> bool {
        let (cells, letters) = (&self.slots[slot], &self.words[word]);
        let agrees = |(cell, letter): (&usize, &Letter)| position.squares[*cell].is_none_or(|own| own == *letter);
        !position.is_used[word] && cells.len() == letters.len() && cells.iter().zip(letters).all(agrees)
    }

    fn write(&self, position: &mut Position, slot: usize, word: usize) {
        for (cell, letter) in self.slots[slot].iter().zip(&self.words[word]) {
            position.squares[*cell] = Some(*letter);
        }
        position.is_filled[slot] = true;
        position.is_used[word] = true;
    }
}
