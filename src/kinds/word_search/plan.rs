//! The grid that gives a list its density, or leaves just the cells for a message.

use std::sync::Arc;

use super::board::MAX_SIDE;
use super::directions::room;
use super::field::{EMPTY, Field, OUTSIDE};
use super::shape::{Shape, Stencil};
use super::target::Target;
use crate::base::{Direction, Rng, Size};
use crate::words::Letter;

pub(super) const MIN_SIDE: usize = 4;
/// On a smaller grid, the letters do not follow a shape's outline.
const LEAST_SHAPE_SIDE: usize = 12;
/// The widest grid that an A4 page has room for. A shape outgrows it only for a long list.
const PAGE_SIDE: usize = 30;

pub(super) struct Plan {
    pub size: Size,
    /// How many cells two words should share.
    pub crossings: usize,
    pub is_on_target: bool,
    pub stencil: Option<Arc<Stencil>>,
}

impl Plan {
    fn of_stencil(stencil: &Arc<Stencil>, crossings: usize, is_on_target: bool) -> Self {
        Self { size: stencil.inside.size(), crossings, is_on_target, stencil: Some(stencil.clone()) }
    }

    /// How many letters the grid holds.
    pub fn cells(&self) -> usize {
        self.stencil.as_ref().map_or(self.size.area(), |stencil| stencil.cells)
    }

    pub fn empty_field(&self) -> Field {
        match &self.stencil {
            None => Field::new(self.size, |_| EMPTY),
            Some(stencil) => Field::new(self.size, |cell| if stencil.inside[cell] { EMPTY } else { OUTSIDE }),
        }
    }
}

/// The grids that have room for the longest word, and for a word in each direction.
struct Frames {
    long_side: usize,
    short_side: usize,
    /// Whether the long side is the height, since no word may run across.
    is_tall: bool,
}

impl Frames {
    fn new(words: &[&[Letter]], target: &Target) -> Self {
        let mut lengths: Vec<_> = words.iter().map(|word| word.len().max(MIN_SIDE)).collect();
        lengths.sort_unstable();
        let is_tall = !target.directions.iter().any(|direction| matches!(direction, Direction::E | Direction::W));
        let line = if is_tall { Size::new(1, 2) } else { Size::new(2, 1) };
        let crosswise = target.directions.iter().filter(|direction| room(line, **direction) == 1).count();
        let long_side = lengths[lengths.len() - 1];
        let short_side = match crosswise {
            0 => MIN_SIDE,
            _ if target.has_only_diagonals() => long_side,
            _ => lengths[crosswise.min(lengths.len() - 1).max(1) - 1],
        };
        Self { long_side, short_side, is_tall }
    }

    /// Those with a long side up to `longest`, whose sides differ by at most `oblong`.
    fn sizes(&self, longest: usize, oblong: usize) -> impl Iterator<Item = Size> {
        (self.long_side..=longest.min(MAX_SIDE)).flat_map(move |long| {
            let shorts = self.short_side.max(long.saturating_sub(oblong))..=long;
            shorts.map(move |short| if self.is_tall { Size::new(short, long) } else { Size::new(long, short) })
        })
    }
}

fn letters(words: &[&[Letter]]) -> usize {
    words.iter().map(|word| word.len()).sum()
}

/// About one word in three can be relied on to cross another.
fn easy_crossings(words: &[&[Letter]], target: &Target) -> usize {
    let first = target.directions[0];
    let are_parallel = target.directions.iter().all(|direction| [first, first.opposite()].contains(direction));
    if are_parallel { 0 } else { words.iter().filter(|word| word.len() > 2).count() / 3 }
}

/// A grid with `spare` cells left over, or more. Unless the size is fixed, `growth` adds to both sides.
pub(super) fn plan(words: &[&[Letter]], target: &Target, spare: usize, growth: usize) -> Plan {
    if let Some(shape) = &target.shape {
        return in_shape(shape, words, target, spare, growth);
    }
    let (letters, easy_crossings) = (letters(words), easy_crossings(words, target));
    let wanted = |size: Size| ((target.density * size.area() + 50) / 100).min(size.area().saturating_sub(spare));
    let surplus = |size: Size| letters.saturating_sub(wanted(size));
    let covered = |size: Size| letters - surplus(size).min(easy_crossings);
    let is_on_target = |size: Size| target.is_dense_enough(covered(size), size.area());
    // In tenths of a point of density. A square is worth a little, and so is a grid in which some words cross.
    let cost = |size: &Size| {
        let error = (1000 * covered(*size) / size.area()).abs_diff(10 * target.density);
        let looks = 8 * size.width.abs_diff(size.height) + 4 * usize::from(surplus(*size) == 0);
        error + looks + 1000 * usize::from(!is_on_target(*size))
    };
    let size = target.size.unwrap_or_else(|| {
        let frames = Frames::new(words, target);
        let has_room = |size: &Size| size.area() >= letters + spare || spare == 0;
        let mut best = frames.sizes(MAX_SIDE, 2).filter(has_room).min_by_key(cost).unwrap_or(Size::square(MAX_SIDE));
        if !is_on_target(best) {
            // One long word would leave a square empty.
            let oblongs = frames.sizes(frames.long_side + 2, MAX_SIDE).filter(has_room);
            best = oblongs.chain([best]).min_by_key(cost).unwrap_or(best);
        }
        Size::new((best.width + growth).min(MAX_SIDE), (best.height + growth).min(MAX_SIDE))
    });
    Plan { size, crossings: surplus(size), is_on_target: is_on_target(size), stencil: None }
}

/// The smallest grid on which a shape has room for the words. A thin shape may have none, and gets the largest.
fn in_shape(shape: &Shape, words: &[&[Letter]], target: &Target, spare: usize, growth: usize) -> Plan {
    let (letters, easy_crossings) = (letters(words), easy_crossings(words, target));
    let wanted = |stencil: &Stencil| (target.density * stencil.cells / 100).min(stencil.cells.saturating_sub(spare));
    let suits = |stencil: &Stencil| wanted(stencil) + easy_crossings >= letters && has_lines(stencil, words, target);
    let largest = largest_shape_side(letters + spare);
    let side = (LEAST_SHAPE_SIDE..largest).find(|side| suits(shape.stencil(*side))).unwrap_or(largest);
    let stencil = shape.stencil(side + growth);
    let crossings = letters.saturating_sub(wanted(stencil));
    let covered = letters - crossings.min(easy_crossings);
    Plan::of_stencil(stencil, crossings, target.is_density_named && target.is_dense_enough(covered, stencil.cells))
}

pub(super) fn largest_shape_side(letters: usize) -> usize {
    (6 * letters).isqrt().clamp(PAGE_SIDE, MAX_SIDE)
}

/// Whether the longest word has room in some direction, and a middling one in each.
fn has_lines(stencil: &Stencil, words: &[&[Letter]], target: &Target) -> bool {
    let middling = letters(words) / words.len();
    words.iter().all(|word| word.len() <= stencil.most_room(&target.directions))
        && target.directions.iter().all(|direction| stencil.room(*direction) >= middling)
}

/// One of the best grids in which some number of crossings leaves exactly `spare` cells over.
pub(super) fn exact(words: &[&[Letter]], target: &Target, spare: usize, rng: &mut Rng) -> Option<Plan> {
    let (cells, easy_crossings) = (letters(words) + spare, easy_crossings(words, target));
    if let Some(shape) = &target.shape {
        // Words cannot be packed into a shape's corners, so the message has to be long enough to fill them.
        let stencils = (LEAST_SHAPE_SIDE..=largest_shape_side(cells)).map(|side| shape.stencil(side));
        let stencil = stencils.take_while(|stencil| stencil.cells <= cells).last()?;
        let crossings = cells - stencil.cells;
        let is_in_reach = 4 * spare >= stencil.cells && crossings <= 2 * easy_crossings;
        return (is_in_reach && has_lines(stencil, words, target)).then(|| Plan::of_stencil(stencil, crossings, true));
    }
    let mut sizes: Vec<Size> = match target.size {
        Some(size) => vec![size],
        None if target.is_density_named => vec![plan(words, target, spare, 0).size],
        None => {
            let frames = Frames::new(words, target);
            frames.sizes((frames.long_side + 2).max((2 * cells).isqrt()), MAX_SIDE).collect()
        }
    };
    sizes.retain(|size| size.area() <= cells && cells - size.area() <= 2 * easy_crossings);
    let cost =
        |size: &Size| size.width.abs_diff(size.height) + 2 * (cells - size.area()).saturating_sub(easy_crossings);
    let least = sizes.iter().map(cost).min()?;
    sizes.retain(|size| cost(size) <= least + 3);
    let size = *rng.pick(&sizes)?;
    Some(Plan { size, crossings: cells - size.area(), is_on_target: true, stencil: None })
}
