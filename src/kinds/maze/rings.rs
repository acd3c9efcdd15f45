//! A circle of rings around a hub. Angles are in whole turns, clockwise from the top.

use std::f32::consts::TAU;

use super::lattice::{Form, Geometry, Lattice, MOST_SIDES, OUTSIDE};
use crate::base::{Cell, Size};
use crate::draw::{Path, Point, Segment};

/// The cell in the middle.
pub(super) const HUB: usize = 0;
/// The hub can open into every other cell of the first ring.
const FIRST_RING: usize = 2 * MOST_SIDES;

const INWARD: usize = 0;
const CLOCKWISE: usize = 1;
/// A cell that has two cells outside it reaches the second by [`SECOND_OUTWARD`].
const OUTWARD: usize = 2;
const ANTICLOCKWISE: usize = 3;
const SECOND_OUTWARD: usize = 4;

#[derive(Debug)]
pub(super) struct Rings {
    /// Large enough for a picture.
    pub hub_radius: f32,
    /// The cells in each ring. Ring 0 is the hub.
    counts: Vec<usize>,
    middle: Point,
}

/// The extent of one cell.
struct Sector {
    inner: f32,
    from: f32,
    to: f32,
}

impl Sector {
    fn angle(&self) -> f32 {
        (self.from + self.to) / 2.0
    }
}

impl Rings {
    /// The sides that a wall is drawn for.
    pub const SIDES: usize = 4;

    pub fn lattice(across: usize) -> Lattice {
        let rings = Self::new(across / 2);
        let (mut addresses, mut centres) = (vec![Cell::new(0, 0)], vec![rings.middle]);
        let mut links = vec![[OUTSIDE; MOST_SIDES]];
        for (ring, &[inner_count, count]) in (1..).zip(rings.counts.array_windows()) {
            let (first, split) = (links.len(), count / inner_count);
            for place in 0..count {
                let mut sides = [OUTSIDE; MOST_SIDES];
                sides[CLOCKWISE] = (first + (place + 1) % count) as u32;
                sides[ANTICLOCKWISE] = (first + (place + count - 1) % count) as u32;
                let inward = match ring {
                    1 => place.is_multiple_of(2).then_some((HUB, place / 2)),
                    _ => Some((first - inner_count + place / split, [OUTWARD, SECOND_OUTWARD][place % split])),
                };
                if let Some((inner, its_side)) = inward {
                    sides[INWARD] = inner as u32;
                    links[inner][its_side] = (first + place) as u32;
                }
                let sector = rings.sector(Cell::new(ring, place));
                links.push(sides);
                addresses.push(Cell::new(ring, place));
                centres.push(rings.point(sector.inner + 0.5, sector.angle()));
            }
        }
        let frame = Size::square((2.0 * rings.middle.x) as usize);
        Lattice { form: Form::Circle(across), geometry: Geometry::Rings(rings), frame, addresses, centres, links }
    }

    fn new(rings: usize) -> Self {
        let hub_radius = if rings < 8 { 2 } else { 3 };
        let mut counts = vec![1, FIRST_RING];
        for inner_radius in hub_radius + 1..hub_radius + rings {
            let count = counts[counts.len() - 1];
            // With at most six cells to each unit of radius, no gap in the inner wall is narrower than a ring.
            counts.push(if 2 * count <= 6 * inner_radius { 2 * count } else { count });
        }
        let radius = (hub_radius + rings) as f32;
        Self { hub_radius: hub_radius as f32, counts, middle: Point::new(radius, radius) }
    }

    /// The number of the outermost cell at the top.
    pub fn top(&self) -> usize {
        self.counts[..self.counts.len() - 1].iter().sum()
    }

    fn sector(&self, address: Cell) -> Sector {
        // All is turned back by half an outer cell, which puts the way in straight above the hub.
        let back = 0.5 / self.counts[self.counts.len() - 1] as f32;
        let angle = |place: usize| place as f32 / self.counts[address.row] as f32 - back;
        let inner = self.hub_radius + address.row as f32 - 1.0;
        Sector { inner, from: angle(address.column), to: angle(address.column + 1) }
    }

    fn point(&self, radius: f32, angle: f32) -> Point {
        let (sine, cosine) = libm::sincosf(TAU * angle);
        self.middle.moved(radius * sine, -radius * cosine)
    }

    /// A curve that follows a circle, for a quarter turn at most.
    fn arc(&self, radius: f32, from: f32, to: f32) -> Segment {
        let handle = 4.0 / 3.0 * libm::tanf(TAU * (to - from) / 4.0);
        let along = |end: Point, by: f32| end.moved(by * (self.middle.y - end.y), by * (end.x - self.middle.x));
        let (start, end) = (self.point(radius, from), self.point(radius, to));
        Segment::Curve(along(start, handle), along(end, -handle), end)
    }

    pub fn middle_of_side(&self, address: Cell, side: usize) -> Point {
        let sector = self.sector(address);
        match side {
            INWARD => self.point(sector.inner, sector.angle()),
            CLOCKWISE => self.point(sector.inner + 0.5, sector.to),
            ANTICLOCKWISE => self.point(sector.inner + 0.5, sector.from),
            _ => self.point(sector.inner + 1.0, sector.angle()),
        }
    }

    pub fn wall(&self, address: Cell, side: usize) -> Path {
        let Sector { inner, from, to } = self.sector(address);
        let round = |radius| Path(vec![Segment::Move(self.point(radius, from)), self.arc(radius, from, to)]);
        let spoke = |angle| Path::line(self.point(inner, angle), self.point(inner + 1.0, angle));
        match side {
            INWARD => round(inner),
            CLOCKWISE => spoke(to),
            ANTICLOCKWISE => spoke(from),
            _ => round(inner + 1.0),
        }
    }

    pub fn floor(&self, address: Cell) -> Path {
        if address.row == 0 {
            return Path::circle(self.middle, self.hub_radius);
        }
        let Sector { inner, from, to } = self.sector(address);
        let mut path = self.wall(address, INWARD);
        path.0.extend([Segment::Line(self.point(inner + 1.0, to)), self.arc(inner + 1.0, to, from), Segment::Close]);
        path
    }

    /// A line through these cells that runs along the rings and straight across them. It stays out of the hub's middle.
    pub fn trail(&self, lattice: &Lattice, path: &[usize]) -> Vec<Segment> {
        let sector = |cell: usize| self.sector(lattice.addresses[cell]);
        let gate = |cell: usize, other: usize| match lattice.side_towards(cell, other) {
            _ if cell == HUB => sector(other).angle(),
            INWARD => sector(cell).angle(),
            CLOCKWISE => sector(cell).to,
            ANTICLOCKWISE => sector(cell).from,
            _ => sector(other).angle(),
        };
        let mut segments = Vec::new();
        for (index, &cell) in path.iter().enumerate() {
            let ends = [index.checked_sub(1).map(|before| path[before]), path.get(index + 1).copied()];
            let ends = ends.map(|other| other.map(|other| gate(cell, other)));
            if cell == HUB {
                let rim = ends.into_iter().flatten().map(|angle| self.point(self.hub_radius - 0.2, angle));
                segments.extend(rim.map(Segment::Line));
            } else {
                let radius = sector(cell).inner + 0.5;
                let [entry, exit] = ends.map(|angle| angle.unwrap_or(sector(cell).angle()));
                segments.extend([Segment::Line(self.point(radius, entry)), self.arc(radius, entry, exit)]);
            }
        }
        segments
    }
}
