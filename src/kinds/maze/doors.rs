//! Where the outer wall opens, and the room outside it for an arrow, a star or a picture.

use super::board::{EAST, NORTH, SOUTH, WEST};
use super::lattice::{Geometry, Lattice, distance, towards};
use crate::draw::Point;

/// The steps in which a marker backs away from walls, in its own radius, and the most that it takes.
const STEP: f32 = 0.1;
const MOST_STEPS: usize = 15;

/// The place of the marker at one end.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub centre: Point,
    pub radius: f32,
    /// The way out through the door, if there is one.
    pub outward: Option<Point>,
    /// How far it had to back away, in its own radius.
    pub retreat: f32,
}

impl Lattice {
    /// The side on which the outer wall opens for the start or the goal, unless that is an inner cell.
    pub fn door(&self, end: usize) -> Option<usize> {
        if let Some(size) = self.rectangle() {
            let sides = if size.width > size.height { [WEST, EAST, NORTH, SOUTH] } else { [NORTH, SOUTH, WEST, EAST] };
            return sides.into_iter().find(|side| self.beyond(end, *side).is_none());
        }
        let reach = |side: &usize| distance(self.middle(), self.middle_of_side(end, *side));
        let outermost = self.outer_sides(end).max_by(|one, other| reach(one).total_cmp(&reach(other)));
        outermost.filter(|side| reach(side) > distance(self.middle(), self.centres[end]))
    }

    /// The markers outside a large maze outgrow its cells, so that they can still be found.
    pub fn sign_radius(&self) -> f32 {
        let least = if self.rectangle().is_some() { 0.36 } else { 0.6 };
        (0.2 + self.longest_side() / 55.0).max(least)
    }

    /// It stops growing where a maze at a pencil's width fills the page, and grows again in those for a fine pen.
    pub fn picture_radius(&self) -> f32 {
        (0.5 + self.longest_side() / 18.0).min(1.8).max(self.longest_side() / 23.0)
    }

    /// The middles of the outer walls that a marker might run into. A rectangle has none in the way.
    pub fn rim(&self) -> Vec<Point> {
        if self.rectangle().is_some() {
            return Vec::new();
        }
        let of_cell = |cell| self.outer_sides(cell).map(move |side| self.middle_of_side(cell, side));
        (0..self.count()).flat_map(of_cell).collect()
    }

    /// Outside an end's door and clear of the `rim`, or within its cell if it has no door.
    pub fn spot(&self, end: usize, is_picture: bool, rim: &[Point]) -> Spot {
        let Some(side) = self.door(end) else {
            let radius = match &self.geometry {
                Geometry::Rings(rings) if end == super::rings::HUB => {
                    rings.hub_radius * if is_picture { 0.72 } else { 0.5 }
                }
                _ => 0.38,
            };
            return Spot { centre: self.centres[end], radius, outward: None, retreat: 0.0 };
        };
        let (radius, gap) = if is_picture { (self.picture_radius(), 1.15) } else { (self.sign_radius(), 1.3) };
        let door = self.middle_of_side(end, side);
        let outward = towards(self.centres[end], door);
        let at = |steps: usize| {
            let away = radius * (gap + STEP * steps as f32);
            door.moved(outward.x * away, outward.y * away)
        };
        let is_clear = |steps: &usize| rim.iter().all(|wall| distance(at(*steps), *wall) >= 1.14 * radius);
        let steps = (0..MOST_STEPS).find(is_clear).unwrap_or(MOST_STEPS);
        Spot { centre: at(steps), radius, outward: Some(outward), retreat: STEP * steps as f32 }
    }
}
