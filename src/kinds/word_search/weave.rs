//! A grid being filled, which refuses any letter that would spell something it should not.
//!
//! Every letter is checked as it goes in, along the lines through its own cell. So a second reading
//! or a rude word costs one more draw, never the grid.

use super::field::{EMPTY, Field, Span};
use super::letters::Letter;
use super::rude::Rude;
use super::trie::Trie;
use crate::base::{Cell, Direction, Size};

pub(super) struct Weave<'a> {
    pub field: Field,
    words: Trie,
    rude: &'a Rude,
    /// The cells that the last write filled.
    fresh: Vec<usize>,
}

impl<'a> Weave<'a> {
    pub fn new(size: Size, list: &[&[Letter]], rude: &'a Rude) -> Self {
        let mut words = Trie::new();
        for word in list {
            words.insert(word, 0);
        }
        Self { field: Field::new(size, |_| EMPTY), words, rude, fresh: Vec::new() }
    }

    /// Every place where these letters agree with the grid, with the number of its cells that are filled already.
    pub fn places(&self, letters: &[Letter], direction: Direction) -> impl Iterator<Item = (Span, usize)> {
        let (field, length) = (&self.field, letters.len());
        let starts = |step: isize, side: usize| match step {
            0 => 0..side,
            1 => 0..(side + 1).saturating_sub(length),
            _ => length - 1..side,
        };
        let (rows, columns) =
            (starts(direction.offset().0, field.size.height), starts(direction.offset().1, field.size.width));
        let cells = rows.flat_map(move |row| columns.clone().map(move |column| Cell::new(row, column)));
        cells.filter_map(move |cell| {
            let span = Span { start: field.index(cell), direction, length };
            let shared =
                field.indices(span).zip(letters).try_fold(0, |shared, (index, letter)| match field.letters[index] {
                    EMPTY => Some(shared),
                    there => (there == *letter && !field.is_claimed_along(index, direction)).then_some(shared + 1),
                })?;
            (shared < length).then_some((span, shared))
        })
    }

    /// Writes a word in one of its [`places`](Self::places), unless that spells something else.
    pub fn place(&mut self, word: &[Letter], span: Span) -> bool {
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
        let (field, longest) = (&self.field, self.words.longest.max(self.rude.trie.longest));
        Direction::ALL.into_iter().any(|direction| {
            let starts = field.indices(Span { start: index, direction: direction.opposite(), length: longest });
            starts.take_while(|start| field.letters[*start] < EMPTY).enumerate().any(|(back, start)| {
                let is_stray =
                    |(length, _)| length > back && !field.is_inside_a_word(Span { start, direction, length });
                let looks = field.read(start, direction).map(|letter| self.rude.look[usize::from(letter)]);
                self.words.prefixes(field.read(start, direction)).any(is_stray)
                    || self.rude.trie.prefixes(looks).any(is_stray)
            })
        })
    }
}
