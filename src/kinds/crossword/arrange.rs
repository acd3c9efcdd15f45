//! Finds a compact layout with many crossings, by taking a few words out and laying them again.
//!
//! Each word is laid where it adds the least cost. A change is kept if it is not much worse, and the allowance
//! shrinks to nothing as the work is spent, so that the search can leave a dead end early on.

use std::cmp::Reverse;

use super::canvas::{Canvas, Frame, Place};
use crate::base::{Cell, Rng, Size};
use crate::words::Letter;

/// The work for a list, in places tried: so much for any list, and so much more for each word.
const BASE_WORK: usize = 160_000;
const WORK_A_WORD: usize = 12_000;
const MOST_WORK: usize = 700_000;

/// Costs, in which a cell of the frame counts 1.
const CROSSING: f64 = -20.0;
const PIECE: f64 = 10_000.0;
const WORD_LEFT_OUT: f64 = 1_000_000.0;
/// How much worse a change may be at the start.
const ALLOWANCE: f64 = 40.0;
/// The chance in the choice among a word's places.
const NOISE: f64 = 16.0;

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
    faults: f64,
    cost: f64,
}

struct Arranger<'a> {
    words: &'a [&'a [Letter]],
    bounds: Size,
    canvas: Canvas<'a>,
    rng: &'a mut Rng,
    work: usize,
    /// Kept between words, to save allocating.
    candidates: Vec<Place>,
}

/// `None` if the words were not fitted within the bounds.
///
/// A long search tends to find a short list's one best layout again. So after each of the `repeats` it settles sooner.
pub(super) fn arrange(words: &[&[Letter]], bounds: Size, repeats: u32, rng: &mut Rng) -> Option<Layout> {
    let canvas = Canvas::new(words, bounds.width.max(bounds.height));
    let mut arranger = Arranger { words, bounds, canvas, rng, work: 0, candidates: Vec::new() };
    let budget = (BASE_WORK + WORK_A_WORD * words.len()).min(MOST_WORK);
    let best = arranger.search(budget, budget >> (2 * repeats).min(16))?;
    let corner = best.frame.start;
    let moved = |place: Place| Place {
        start: Cell::new(place.start.row - corner.row, place.start.column - corner.column),
        ..place
    };
    let places: Vec<_> = best.places.into_iter().map(moved).collect();
    (places.len() == words.len()).then(|| Layout { size: best.frame.size(), places, pieces: best.pieces })
}

/// A frame's area, with more for one that is long or tall, since a page leaves a board about a square.
fn frame_cost(size: Size) -> f64 {
    let (width, height) = (size.width as f64, size.height as f64);
    let excess = (width - 1.5 * height).max(0.0) + (height - width).max(0.0);
    width * height + excess * excess / 2.0
}

impl Arranger<'_> {
    /// After `enough` work, it goes on only to join pieces and to fit words that are left out.
    fn search(&mut self, budget: usize, enough: usize) -> Option<Draft> {
        let mut current = self.complete()?;
        let mut best = current.clone();
        while self.work < budget {
            if self.work >= enough && best.pieces == 1 && best.places.len() == self.words.len() {
                break;
            }
            let kept = self.without_a_few(&current);
            self.lay_again(kept);
            let changed = self.complete()?;
            let allowance = ALLOWANCE * (1.0 - self.work as f64 / budget as f64).max(0.0);
            if changed.cost <= current.cost + allowance * self.rng.fraction() {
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
        let middle = self.canvas.middle();
        let moved = |place: Place| Place {
            start: Cell::new(
                place.start.row + middle.row - root.start.row,
                place.start.column + middle.column - root.start.column,
            ),
            ..place
        };
        self.canvas.lay(moved(root));
        loop {
            let waiting = kept.len();
            self.work += waiting;
            kept.retain(|place| match self.canvas.crossings_at(moved(*place)) {
                Some(0) => true,
                Some(_) => {
                    self.canvas.lay(moved(*place));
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

    /// Lays the words that the canvas lacks. `None` if not one fits the bounds.
    fn complete(&mut self) -> Option<Draft> {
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
            if loose.len() == waiting && !self.lay_apart(loose.remove(0)) {
                left_out += 1;
            }
        }
        let Canvas { frame, pieces, crossings, .. } = self.canvas;
        let faults = PIECE * pieces as f64 + WORD_LEFT_OUT * f64::from(left_out);
        let cost = faults + frame_cost(frame?.size()) + CROSSING * crossings as f64;
        Some(Draft { places: self.canvas.places.clone(), frame: frame?, pieces, faults, cost })
    }

    fn lay_crossing(&mut self, word: usize) -> bool {
        self.canvas.list_crossing_places(word, &mut self.candidates);
        self.lay_cheapest()
    }

    /// In a gap of the frame, or just outside it.
    fn lay_apart(&mut self, word: usize) -> bool {
        let middle = self.canvas.middle();
        let (first, last) = self.canvas.frame.map_or((middle, middle), |Frame { start, end }| {
            (Cell::new(start.row - 2, start.column - 2), Cell::new(end.row + 1, end.column + 1))
        });
        self.candidates.clear();
        for row in first.row..=last.row {
            for column in first.column..=last.column {
                let start = Cell::new(row, column);
                self.candidates.extend([false, true].map(|is_down| Place { word, start, is_down }));
            }
        }
        self.lay_cheapest()
    }

    fn lay_cheapest(&mut self) -> bool {
        let mut cheapest: Option<(f64, Place)> = None;
        self.work += 1 + self.candidates.len();
        for &place in &self.candidates {
            let size = self.canvas.frame_with(place).size();
            if size.width > self.bounds.width || size.height > self.bounds.height {
                continue;
            }
            let Some(crossings) = self.canvas.crossings_at(place) else { continue };
            let cost = frame_cost(size) + CROSSING * crossings as f64 + NOISE * self.rng.fraction();
            if cheapest.is_none_or(|(least, _)| cost < least) {
                cheapest = Some((cost, place));
            }
        }
        cheapest.inspect(|(_, place)| self.canvas.lay(*place)).is_some()
    }
}
