//! A grid being filled, which refuses any letter that would spell something it should not.
//!
//! Every letter is checked as it goes in, along the lines through its own cell. So a second reading
//! or a rude word costs one more draw, never the grid.

use super::directions::is_diagonal;
use super::field::{EMPTY, Field, Span};
use crate::base::Direction;
use crate::words::{Letter, Rude, Trie, Triples};

pub(super) struct Weave<'a> {
    pub field: Field,
    /// Whether diagonals may lie side by side, where finding one gives the next away.
    pub allows_bundles: bool,
    words: Trie,
    rude: &'a Rude,
    /// Of the listed and the rude words, by the letters' looks.
    triples: Triples,
    /// The cells that the last write filled.
    fresh: Vec<usize>,
}

impl<'a> Weave<'a> {
    pub fn new(field: Field, list: &[&[Letter]], rude: &'a Rude) -> Self {
        let (mut words, mut triples) = (Trie::new(), rude.triples.clone());
        for word in list {
            words.insert(word, 0);
            triples.add(&word.iter().map(|letter| rude.look[usize::from(*letter)]).collect::<Vec<_>>());
        }
        Self { field, allows_bundles: false, words, rude, triples, fresh: Vec::new() }
    }

    /// Every place where these letters agree with the grid, with the number of its cells that are filled already.
    pub fn list_places(&self, letters: &[Letter], direction: Direction, places: &mut Vec<(Span, usize)>) {
        let (field, length) = (&self.field, letters.len());
        places.clear();
        for row in field.starts(length, direction) {
            for start in row {
                let span = Span { start, direction, length };
                // Counting to the end is quicker than a branch at each cell, which cannot be predicted.
                let (mut empty, mut shared) = (0, 0);
                for (index, letter) in field.indices(span).zip(letters) {
                    empty += usize::from(field.letters[index] == EMPTY);
                    shared +=
                        usize::from((field.letters[index] == *letter) & !field.is_claimed_along(index, direction));
                }
                if empty + shared == length && empty > 0 {
                    places.push((span, shared));
                }
            }
        }
    }

    /// Writes a word in one of its [places](Self::list_places), unless that spells something else or makes a bundle.
    pub fn place(&mut self, word: &[Letter], span: Span) -> bool {
        if !self.allows_bundles && is_diagonal(span.direction) && self.field.is_in_a_bundle(span) {
            return false;
        }
        self.field.claim(span);
        let is_placed = self.write(word, span);
        if !is_placed {
            self.field.release(span);
        }
        is_placed
    }

    /// The same for letters that are no word.
    pub fn write(&mut self, letters: &[Letter], span: Span) -> bool {
        self.fresh.clear();
        for (index, letter) in self.field.indices(span).zip(letters) {
            if self.field.letters[index] == EMPTY {
                self.field.letters[index] = *letter;
                self.fresh.push(index);
            }
        }
        let is_clean = !self.fresh.iter().any(|index| self.misreads_through(*index));
        if !is_clean {
            self.fresh.iter().for_each(|index| self.field.letters[*index] = EMPTY);
        }
        is_clean
    }

    pub fn put(&mut self, letter: Letter, start: usize) -> bool {
        self.write(&[letter], Span { start, direction: Direction::E, length: 1 })
    }

    /// Whether a listed or a rude word runs through this cell, other than within a placed word.
    fn misreads_through(&self, index: usize) -> bool {
        let (field, longest) = (&self.field, self.words.longest.max(self.rude.longest()));
        let misreads = |direction: Direction| {
            let starts = field.indices(Span { start: index, direction: direction.opposite(), length: longest });
            starts.take_while(|start| field.letters[*start] < EMPTY).enumerate().any(|(back, start)| {
                let is_stray = |length| length > back && !field.is_inside_a_word(Span { start, direction, length });
                self.words.prefixes(field.read(start, direction)).any(|(length, _)| is_stray(length))
                    || self.rude.lengths_from(field.read(start, direction)).any(is_stray)
            })
        };
        let axes = Direction::ALL[..4].iter().filter(|axis| self.triples.may_cross(self.looks_along(index, **axis)));
        axes.flat_map(|axis| [*axis, axis.opposite()]).any(misreads)
    }

    /// How a filled cell looks, and the two on either side as far as they are filled.
    fn looks_along(&self, index: usize, axis: Direction) -> [Option<Letter>; 5] {
        let look = |direction, cells| {
            self.rude.look.get(usize::from(self.field.letters[self.field.step(index, direction, cells)])).copied()
        };
        let [before, after] = [axis.opposite(), axis].map(|direction| {
            let next = look(direction, 1);
            [next, next.and_then(|_| look(direction, 2))]
        });
        [before[1], before[0], look(axis, 0), after[0], after[1]]
    }
}
