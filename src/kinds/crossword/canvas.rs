//! Words being laid out, on a sheet so large that they never reach its edge.

use crate::base::{Cell, Size};
use crate::words::Letter;

const EMPTY: Letter = Letter::MAX;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Place {
    /// An index into the words.
    pub word: usize,
    pub start: Cell,
    pub is_down: bool,
}

/// The smallest rectangle around some words. `end` lies just beyond it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Frame {
    pub start: Cell,
    pub end: Cell,
}

impl Frame {
    pub fn of(place: Place, length: usize) -> Self {
        let (down, across) = if place.is_down { (length, 1) } else { (1, length) };
        Self { start: place.start, end: Cell::new(place.start.row + down, place.start.column + across) }
    }

    pub fn with(self, other: Self) -> Self {
        Self {
            start: Cell::new(self.start.row.min(other.start.row), self.start.column.min(other.start.column)),
            end: Cell::new(self.end.row.max(other.end.row), self.end.column.max(other.end.column)),
        }
    }

    pub fn size(self) -> Size {
        Size::new(self.end.column - self.start.column, self.end.row - self.start.row)
    }
}

pub(super) struct Canvas<'a> {
    words: &'a [&'a [Letter]],
    side: usize,
    letters: Vec<Letter>,
    /// For each cell, whether a word runs across it, and whether one runs down it.
    ways: Vec<[bool; 2]>,
    /// The filled cells by their letter.
    cells_of: Vec<Vec<Cell>>,
    /// In the order in which they were laid.
    pub places: Vec<Place>,
    pub frame: Option<Frame>,
    pub crossings: usize,
    pub pieces: usize,
}

impl<'a> Canvas<'a> {
    /// A frame of up to `longest_side` that holds the middle cell has room on all sides.
    pub fn new(words: &'a [&'a [Letter]], longest_side: usize) -> Self {
        let side = 2 * longest_side + 5;
        let letters = words.iter().copied().flatten().max().map_or(0, |last| usize::from(*last) + 1);
        Self {
            words,
            side,
            letters: vec![EMPTY; side * side],
            ways: vec![[false; 2]; side * side],
            cells_of: vec![Vec::new(); letters],
            places: Vec::new(),
            frame: None,
            crossings: 0,
            pieces: 0,
        }
    }

    pub fn middle(&self) -> Cell {
        Cell::new(self.side / 2, self.side / 2)
    }

    pub fn clear(&mut self) {
        for cells in &mut self.cells_of {
            for cell in cells.drain(..) {
                self.letters[cell.row * self.side + cell.column] = EMPTY;
                self.ways[cell.row * self.side + cell.column] = [false; 2];
            }
        }
        self.places.clear();
        (self.frame, self.crossings, self.pieces) = (None, 0, 0);
    }

    pub fn frame_with(&self, place: Place) -> Frame {
        let own = Frame::of(place, self.words[place.word].len());
        self.frame.map_or(own, |frame| frame.with(own))
    }

    /// The places in which a word would cross another at a shared letter. Most of them do not fit.
    pub fn list_crossing_places(&self, word: usize, places: &mut Vec<Place>) {
        places.clear();
        for (offset, letter) in self.words[word].iter().enumerate() {
            for &Cell { row, column } in &self.cells_of[usize::from(*letter)] {
                match self.ways[row * self.side + column] {
                    [true, false] if row > offset => {
                        places.push(Place { word, start: Cell::new(row - offset, column), is_down: true });
                    }
                    [false, true] if column > offset => {
                        places.push(Place { word, start: Cell::new(row, column - offset), is_down: false });
                    }
                    _ => {}
                }
            }
        }
    }

    /// How many words it would cross. `None` where it would clash with a word, or touch one.
    pub fn crossings_at(&self, place: Place) -> Option<usize> {
        let word = self.words[place.word];
        let (along, aside) = if place.is_down { (self.side, 1) } else { (1, self.side) };
        let start = place.start.row * self.side + place.start.column;
        if self.letters[start - along] != EMPTY || self.letters[start + along * word.len()] != EMPTY {
            return None;
        }
        let mut crossings = 0;
        for (offset, letter) in word.iter().enumerate() {
            let index = start + along * offset;
            if self.letters[index] == EMPTY {
                if self.letters[index - aside] != EMPTY || self.letters[index + aside] != EMPTY {
                    return None;
                }
            } else if self.letters[index] == *letter && !self.ways[index][usize::from(place.is_down)] {
                crossings += 1;
            } else {
                return None;
            }
        }
        Some(crossings)
    }

    /// A word that crosses none starts a new piece.
    pub fn lay(&mut self, place: Place) {
        let before = self.crossings;
        let mut cell = place.start;
        for letter in self.words[place.word] {
            let index = cell.row * self.side + cell.column;
            if self.letters[index] == EMPTY {
                self.letters[index] = *letter;
                self.cells_of[usize::from(*letter)].push(cell);
            } else {
                self.crossings += 1;
            }
            self.ways[index][usize::from(place.is_down)] = true;
            if place.is_down { cell.row += 1 } else { cell.column += 1 }
        }
        self.pieces += usize::from(self.crossings == before);
        self.frame = Some(self.frame_with(place));
        self.places.push(place);
    }
}
