//! Finds a compact layout with many crossings, by taking a few words out and laying them again.
//!
//! Each word is laid where it adds the least cost. A change is kept if it is not much worse, and the allowance
//! shrinks to nothing as the work is spent, so that the search can leave a dead end early on.

use std::cmp::Reverse;

use super::canvas::{Canvas, Frame, MIDDLE, Place};
use crate::base::{Cell, Rng, Size};
use crate::words::Letter;

/// The most work, in places tried: so much for any list, and so much more for each word.
const BASE_WORK: usize = 160_000;
const WORK_A_WORD: usize = 12_000;
const MOST_WORK: usize = 700_000;

/// Costs, in which a cell of the frame counts 1.
const CROSSING: i32 = -20;
const PIECE: i32 = 10_000;
const WORD_LEFT_OUT: i32 = 1_000_000;
/// How much worse a change may be at the start.
const ALLOWANCE: f64 = 40.0;
/// The chance in the choice among a word's places.
const NOISE: usize = 16;

/// All the words in their places, with the frame's corner at `[0, 0]`.
pub(super) struct Layout {
    pub size: Size,
    pub places: Vec<Place>,
    pub pieces: usize,
}

#[derive(Clone)]
struct Draft {
    places: Vec<Place>,
    frame: Frame,
    pieces: usize,
    /// The part of the cost that is for pieces, and for words left out.
    faults: i32,
    cost: i32,
}

impl Draft {
    /// Whether it is one piece, with all the words.
    fn is_whole(&self) -> bool {
        self.faults == PIECE
    }
}

struct Arranger<'a> {
    words: &'a [&'a [Letter]],
    bounds: Size,
    canvas: Canvas<'a>,
    rng: &'a mut Rng,
    work: usize,
    /// A word's places, with their crossings. Kept between words, to save allocating.
    candidates: Vec<(Place, usize)>,
}

/// `None` if the words were not fitted within the bounds.
///
/// A long search tends to find a short list's one best layout again. So after each of the `repeats` it settles sooner.
pub(super) fn arrange(words: &[&[Letter]], bounds: Size, repeats: u32, rng: &mut Rng) -> Option<Layout> {
    let canvas = Canvas::new(words);
    let mut arranger = Arranger { words, bounds, canvas, rng, work: 0, candidates: Vec::new() };
    let budget = (BASE_WORK + WORK_A_WORD * words.len()).min(MOST_WORK);
    // Beyond this, a whole layout hardly grows denser.
    let usual = (words.len() * (8_000 + 300 * words.len())).min(budget);
    let best = arranger.search(budget, usual, usual >> (2 * repeats).min(16))?;
    let corner = best.frame.start;
    let moved = |place: Place| Place {
        start: Cell::new(place.start.row - corner.row, place.start.column - corner.column),
        ..place
    };
    let places: Vec<_> = best.places.into_iter().map(moved).collect();
    (places.len() == words.len()).then(|| Layout { size: best.frame.size(), places, pieces: best.pieces })
}

/// A frame's area, with more for one that is long or tall, since a page leaves a board about a square.
fn frame_cost(size: Size) -> i32 {
    let (width, height) = (size.width as i32, size.height as i32);
    let excess_halves = (2 * width - 3 * height).max(0) + 2 * (height - width).max(0);
    width * height + excess_halves * excess_halves / 8
}

impl Arranger<'_> {
    /// After `enough` work, it goes on only to join pieces and to fit words that are left out.
    fn search(&mut self, budget: usize, usual: usize, enough: usize) -> Option<Draft> {
        let mut current = self.complete(false)?;
        let mut best = current.clone();
        while self.work < if best.is_whole() { enough } else { budget } {
            let kept = self.without_a_few(&current);
            self.lay_again(kept);
            let Some(changed) = self.complete(current.is_whole()) else { continue };
            let spent = self.work as f64 / if current.is_whole() { usual } else { budget } as f64;
            let allowance = ALLOWANCE * (1.0 - spent).max(0.0);
            if f64::from(changed.cost - current.cost) <= allowance * self.rng.fraction() {
                current = changed;
                let is_sounder = current.faults < best.faults;
                if is_sounder || (self.work <= enough && current.cost < best.cost) {
                    best = current.clone();
                }
            }
        }
        Some(best)
    }

    /// Drops either the words that hold one side of the frame out, or a few anywhere.
    fn without_a_few(&mut self, draft: &Draft) -> Vec<Place> {
        let mut kept = draft.places.clone();
        if self.rng.chance(0.5) {
            let side = self.rng.below(4);
            let edge = |frame: Frame| [frame.start.row, frame.start.column, frame.end.row, frame.end.column][side];
            kept.retain(|place| edge(Frame::of(*place, self.words[place.word].len())) != edge(draft.frame));
        }
        for _ in 0..self.rng.between(1, 3).min(kept.len()) {
            kept.remove(self.rng.below(kept.len()));
        }
        kept
    }

    /// Lays one of these words in the middle of an empty canvas, and all that still hang together with it.
    fn lay_again(&mut self, mut kept: Vec<Place>) {
        self.canvas.clear();
        if kept.is_empty() {
            return;
        }
        let root = kept.remove(self.rng.below(kept.len()));
        let moved = |place: Place| Place {
            start: Cell::new(
                place.start.row + MIDDLE.row - root.start.row,
                place.start.column + MIDDLE.column - root.start.column,
            ),
            ..place
        };
        self.canvas.lay(moved(root), 0);
        loop {
            let waiting = kept.len();
            self.work += waiting;
            kept.retain(|place| match self.canvas.crossings_at(moved(*place)) {
                Some(0) => true,
                Some(crossings) => {
                    self.canvas.lay(moved(*place), crossings);
                    false
                }
                // Its neighbour was there only by way of a word that is gone.
                None => false,
            });
            if kept.len() == waiting {
                return;
            }
        }
    }

    /// Lays the words that the canvas lacks. `None` if not one fits the bounds, or if it would not be whole and must be.
    fn complete(&mut self, must_be_whole: bool) -> Option<Draft> {
        let mut is_laid = vec![false; self.words.len()];
        for place in &self.canvas.places {
            is_laid[place.word] = true;
        }
        let mut loose: Vec<usize> = (0..self.words.len()).filter(|word| !is_laid[*word]).collect();
        self.rng.shuffle(&mut loose);
        if self.rng.chance(0.5) {
            loose.sort_by_key(|word| Reverse(self.words[*word].len()));
        }
        let mut left_out = 0;
        while !loose.is_empty() {
            let waiting = loose.len();
            loose.retain(|word| !self.lay_crossing(*word));
            if loose.len() < waiting {
                continue;
            }
            if must_be_whole && self.canvas.pieces > 0 {
                return None;
            }
            if !self.lay_apart(loose.remove(0)) {
                left_out += 1;
            }
        }
        let Canvas { frame, pieces, crossings, .. } = self.canvas;
        let faults = PIECE * pieces as i32 + WORD_LEFT_OUT * left_out;
        let cost = faults + frame_cost(frame?.size()) + CROSSING * crossings as i32;
        Some(Draft { places: self.canvas.places.clone(), frame: frame?, pieces, faults, cost })
    }

    fn lay_crossing(&mut self, word: usize) -> bool {
        self.work += 1 + self.canvas.list_crossing_places(word, &mut self.candidates);
        self.lay_cheapest()
    }

    /// In a gap of the frame, or just outside it.
    fn lay_apart(&mut self, word: usize) -> bool {
        let (first, last) = self.canvas.frame.map_or((MIDDLE, MIDDLE), |Frame { start, end }| {
            (Cell::new(start.row - 2, start.column - 2), Cell::new(end.row + 1, end.column + 1))
        });
        self.candidates.clear();
        for row in first.row..=last.row {
            for column in first.column..=last.column {
                for is_down in [false, true] {
                    let place = Place { word, start: Cell::new(row, column), is_down };
                    self.candidates.extend(self.canvas.crossings_at(place).map(|crossings| (place, crossings)));
                    self.work += 1;
                }
            }
        }
        self.lay_cheapest()
    }

    fn lay_cheapest(&mut self) -> bool {
        let (mut least, mut cheapest) = (i32::MAX, None);
        for candidate @ (place, crossings) in &self.candidates {
            let size = self.canvas.frame_with(*place).size();
            let cost = frame_cost(size) + CROSSING * *crossings as i32;
            if cost >= least || size.width > self.bounds.width || size.height > self.bounds.height {
                continue;
            }
            let noisy = cost + self.rng.below(NOISE) as i32;
            if noisy < least {
                (least, cheapest) = (noisy, Some(candidate));
            }
        }
        let Some(&(place, crossings)) = cheapest else { return false };
        self.canvas.lay(place, crossings);
        true
    }
}
