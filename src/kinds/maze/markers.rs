//! What stands at the ends: an arrow and a star, or pictures.

use super::board::Board;
use super::doors::Spot;
use super::lattice::towards;
use crate::draw::{Ink, Path, Pen, Point};
use crate::puzzle::Margins;

/// Half of a five-pointed star of radius 1, clockwise from its top.
const STAR: [(f32, f32); 6] =
    [(0.0, -1.0), (0.265, -0.364), (0.951, -0.309), (0.428, 0.139), (0.588, 0.809), (0.0, 0.45)];
/// Half of an arrow that points up, likewise.
const ARROW: [(f32, f32); 5] = [(0.0, -1.0), (0.8, 0.0), (0.28, 0.0), (0.28, 0.9), (0.0, 0.9)];

/// Those of the start and the goal.
pub(super) fn spots(board: &Board) -> [Spot; 2] {
    let rim = board.lattice.rim();
    let ends = [(board.start, board.pictures.start), (board.goal, board.pictures.goal)];
    ends.map(|(end, picture)| board.lattice.spot(end, picture.is_some(), &rim))
}

/// The same to the left and the right, which keeps the maze in the middle of the page.
pub(super) fn margins(board: &Board, spots: &[Spot; 2]) -> Margins {
    let (width, height) = (board.lattice.frame.width as f32, board.lattice.frame.height as f32);
    // A shape's outer wall is broad. In a rectangle, a marker at a corner reaches past the next side.
    let least = if board.lattice.rectangle().is_some() { (board.lattice.sign_radius() - 0.5).max(0.0) } else { 0.1 };
    let (mut across, mut top, mut bottom) = (least, least, least);
    for Spot { centre, radius, outward, .. } in spots {
        let outward = outward.unwrap_or_default();
        let centre = centre.moved(0.1 * radius * outward.x, 0.1 * radius * outward.y);
        across = across.max(radius - centre.x).max(centre.x + radius - width);
        top = top.max(radius - centre.y);
        bottom = bottom.max(centre.y + radius - height);
    }
    Margins { left: across, top, right: across, bottom }
}

/// Pictures are set as type.
pub(super) fn smallest_type(board: &Board, spots: &[Spot; 2]) -> Option<f32> {
    let pictures = [board.pictures.start, board.pictures.goal].into_iter().zip(spots);
    pictures.filter(|(picture, _)| picture.is_some()).map(|(_, spot)| 1.6 * spot.radius).reduce(f32::min)
}

pub(super) fn draw(board: &Board, ink: Ink, pen: &mut Pen<'_>) {
    let [start, goal] = spots(board);
    let inward = start.outward.map(|outward| Point::new(-outward.x, -outward.y));
    let onward = board.exits(board.start).next().map(|next| towards(start.centre, board.lattice.centres[next]));
    let arrow = sign(start, &ARROW, inward.or(onward).unwrap_or(Point::new(0.0, 1.0)));
    let star = sign(goal, &STAR, Point::new(0.0, -1.0));
    for (spot, picture, sign) in [(start, board.pictures.start, arrow), (goal, board.pictures.goal, star)] {
        match picture {
            Some(picture) => picture.draw(pen, spot.centre, 2.0 * spot.radius, Ink::Main),
            None => pen.fill(sign, ink),
        }
    }
}

/// A symmetric shape, from its right half.
fn sign(spot: Spot, half: &[(f32, f32)], pointing: Point) -> Path {
    let (down, right) = (pointing.y * spot.radius, pointing.x * spot.radius);
    let mirrored = half[1..half.len() - 1].iter().rev().map(|(x, y)| (-x, *y));
    let corners = half.iter().copied().chain(mirrored);
    Path::polygon(corners.map(|(x, y)| spot.centre.moved(-x * down - y * right, x * right - y * down)))
}
