//! Words being laid out, on a sheet so large that they never reach its edge.

use super::board::MAX_SIDE;
use crate::base::{Cell, Size};
use crate::words::Letter;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Place {
    /// An index into the words.
    pub word: usize,
    pub start: Cell,
    pub is_down: bool,
}

impl Place {
    /// The row or column that it runs along, and where on that it starts.
    fn line_and_first(self) -> (usize, usize) {
        if self.is_down { (self.start.column, self.start.row) } else { (self.start.row, self.start.column) }
    }

    fn cell(self, offset: usize) -> Cell {
        let down = offset * usize::from(self.is_down);
        Cell::new(self.start.row + down, self.start.column + offset - down)
    }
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

/// A line of the canvas is one `u128`.
const SIDE: usize = 128;
/// The largest frame that holds this cell has room all round.
pub(super) const MIDDLE: Cell = Cell::new(SIDE / 2, SIDE / 2);
const _: () = assert!(2 * MAX_SIDE + 8 <= SIDE);

/// A laid letter, as a word that crosses it would meet it.
#[derive(Clone, Copy)]
struct Anchor {
    is_down: bool,
    line: u8,
    along: u8,
}

pub(super) struct Canvas<'a> {
    words: &'a [&'a [Letter]],
    /// A bit for each filled cell, by row and again by column.
    filled: [[u128; SIDE]; 2],
    /// Only those of filled cells mean anything.
    letters: Vec<[Letter; SIDE]>,
    /// By letter.
    anchors: Vec<Vec<Anchor>>,
    /// In the order in which they were laid.
    pub places: Vec<Place>,
    pub frame: Option<Frame>,
    pub crossings: usize,
    pub pieces: usize,
}

impl<'a> Canvas<'a> {
    pub fn new(words: &'a [&'a [Letter]]) -> Self {
        let letters = words.iter().copied().flatten().max().map_or(0, |last| usize::from(*last) + 1);
        Self {
            words,
            filled: [[0; SIDE]; 2],
            letters: vec![[0; SIDE]; SIDE],
            anchors: vec![Vec::new(); letters],
            places: Vec::new(),
            frame: None,
            crossings: 0,
            pieces: 0,
        }
    }

    pub fn clear(&mut self) {
        if let Some(Frame { start, end }) = self.frame {
            self.filled[0][start.row..end.row].fill(0);
            self.filled[1][start.column..end.column].fill(0);
        }
        self.anchors.iter_mut().for_each(Vec::clear);
        self.places.clear();
        (self.frame, self.crossings, self.pieces) = (None, 0, 0);
    }

    pub fn frame_with(&self, place: Place) -> Frame {
        let own = Frame::of(place, self.words[place.word].len());
        self.frame.map_or(own, |frame| frame.with(own))
    }

    /// Lists where a word can cross others, and how many it crosses there. Returns how many places it tried.
    pub fn list_crossing_places(&self, word: usize, places: &mut Vec<(Place, usize)>) -> usize {
        let mut tried = 0;
        places.clear();
        for (offset, letter) in self.words[word].iter().enumerate() {
            let anchors = &self.anchors[usize::from(*letter)];
            tried += anchors.len();
            for &Anchor { is_down, line, along } in anchors {
                let (line, first) = (usize::from(line), usize::from(along).saturating_sub(offset));
                if first == 0 {
                    continue;
                }
                let Some(met) = self.met(is_down, line, first, self.words[word].len()) else { continue };
                let start = if is_down { Cell::new(first, line) } else { Cell::new(line, first) };
                let place = Place { word, start, is_down };
                // Mostly it meets the anchor alone, whose letter is known to agree.
                let crossings = if met == 1 << offset { Some(1) } else { self.crossings_at(place) };
                places.extend(crossings.map(|crossings| (place, crossings)));
            }
        }
        tried
    }

    /// A bit for each of a word's cells that is filled already. `None` where it would touch a word, or run along one.
    #[inline(always)]
    fn met(&self, is_down: bool, line: usize, first: usize, length: usize) -> Option<u64> {
        let lines = &self.filled[usize::from(is_down)];
        // Both start at the cell before the word.
        let own = (lines[line] >> (first - 1)) as u64;
        let beside = ((lines[line - 1] | lines[line + 1]) >> (first - 1)) as u64;
        let (cells, ends) = ((2 << length) - 2, 2 << length | 1);
        let faults = (own & ends) | (cells & beside & !own) | (cells & own & own >> 1);
        (faults == 0).then_some((own & cells) >> 1)
    }

    /// How many words it would cross. `None` where it would clash with a word, or touch one.
    #[inline(always)]
    pub fn crossings_at(&self, place: Place) -> Option<usize> {
        let word = self.words[place.word];
        let (line, first) = place.line_and_first();
        let mut met = self.met(place.is_down, line, first, word.len())?;
        let mut crossings = 0;
        while met != 0 {
            let offset = met.trailing_zeros() as usize;
            let cell = place.cell(offset);
            if self.letters[cell.row][cell.column] != word[offset] {
                return None;
            }
            crossings += 1;
            met &= met - 1;
        }
        Some(crossings)
    }

    /// A word that crosses none starts a new piece.
    pub fn lay(&mut self, place: Place, crossings: usize) {
        let word = self.words[place.word];
        let (line, first) = place.line_and_first();
        self.filled[usize::from(place.is_down)][line] |= ((1 << word.len()) - 1) << first;
        for (offset, letter) in word.iter().enumerate() {
            let cell = place.cell(offset);
            self.letters[cell.row][cell.column] = *letter;
            self.filled[usize::from(!place.is_down)][first + offset] |= 1 << line;
            let anchor = Anchor { is_down: !place.is_down, line: (first + offset) as u8, along: line as u8 };
            self.anchors[usize::from(*letter)].push(anchor);
        }
        self.crossings += crossings;
        self.pieces += usize::from(crossings == 0);
        self.frame = Some(self.frame_with(place));
        self.places.push(place);
    }
}
