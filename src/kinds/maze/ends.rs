//! Choosing a start and a goal that are far apart.

use super::lattice::{Geometry, Lattice, distance};
use super::rings::HUB;
use crate::base::{Cell, Rng, Size};

/// The part of a shape's length, at either end, in which a door may be.
const END_ZONE: f32 = 0.18;
/// A goal is at least this share as far from the start as the furthest goal is.
const FAR: f32 = 0.85;
/// A picture that backs further from its door, in its own radius, seems not to belong to it.
const MOST_RETREAT: f32 = 0.25;

pub(super) enum Ends {
    Corners(Size),
    Among { starts: Vec<usize>, goals: Vec<usize> },
}

impl Ends {
    pub fn of(lattice: &Lattice) -> Self {
        if let Some(size) = lattice.rectangle() {
            return Self::Corners(size);
        }
        if let Geometry::Rings(rings) = &lattice.geometry {
            return Self::Among { starts: vec![rings.top()], goals: vec![HUB] };
        }
        let rim = lattice.rim();
        let has_room = |cell: &usize| {
            let spot = lattice.spot(*cell, true, &rim);
            spot.outward.is_some() && spot.retreat <= MOST_RETREAT
        };
        let doors: Vec<usize> = (0..lattice.count()).filter(has_room).collect();
        let is_wide = 10 * lattice.frame.width > 14 * lattice.frame.height;
        let along = |cell: &usize| {
            let centre = lattice.centres[*cell];
            if is_wide { centre.x } else { centre.y }
        };
        let first = doors.iter().map(along).fold(f32::MAX, f32::min);
        let last = doors.iter().map(along).fold(f32::MIN, f32::max);
        let near = |end: f32| {
            doors.iter().copied().filter(|cell| (along(cell) - end).abs() <= END_ZONE * (last - first)).collect()
        };
        Self::Among { starts: near(first), goals: near(last) }
    }

    /// For a path of about `length` cells.
    pub fn choose(&self, lattice: &Lattice, length: usize, rng: &mut Rng) -> Option<(usize, usize)> {
        match self {
            Self::Corners(size) => Some(corners(*size, length, rng)),
            Self::Among { starts, goals } => {
                let start = *rng.pick(starts)?;
                let reach = |goal: &usize| distance(lattice.centres[start], lattice.centres[*goal]);
                let furthest = goals.iter().map(reach).fold(0.0, f32::max);
                let far: Vec<usize> = goals.iter().copied().filter(|goal| reach(goal) > FAR * furthest).collect();
                Some((start, *rng.pick(&far)?))
            }
        }
    }
}

/// Towards opposite corners, on the two sides that are furthest apart, and no further apart than `length` allows.
/// They never face each other, so that even the shortest path can turn.
fn corners(size: Size, length: usize, rng: &mut Rng) -> (usize, usize) {
    let (short, long) = (size.width.min(size.height), size.width.max(size.height));
    let near = rng.below(short / 4 + 1);
    let far = (short - 1 - rng.below(short / 4 + 1)).min(near + length.saturating_sub(long).max(1));
    let cell =
        |along, across| if size.width > size.height { Cell::new(across, along) } else { Cell::new(along, across) };
    (size.index(cell(0, near)), size.index(cell(long - 1, far)))
}
