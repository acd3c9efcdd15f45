//! The line round a shape: traced from its pixels, smoothed, and kept with the board for the key.

use std::collections::BTreeMap;

use crate::base::{Cell, Direction, Size};
use crate::draw::{Path, Point};
use crate::pictures::Mask;

/// A closed line. Each corner is `[x, y]` in hundredths of a cell.
pub(super) type Contour = Vec<[u16; 2]>;

pub(super) const MAX_POINTS: usize = 3000;
const UNITS: f32 = 100.0;
/// In pixels. A shorter edge is that of a speck.
const SHORTEST_EDGE: usize = 16;
/// Enough to melt the pixels' steps, and to leave a star its points.
const SMOOTHINGS: usize = 18;
/// How far the line may be moved to save corners, in pixels.
const TOLERANCE: f32 = 0.08;

pub(super) fn stored(point: Point) -> [u16; 2] {
    [point.x, point.y].map(|cells| (cells * UNITS).round() as u16)
}

pub(super) fn path(contours: &[Contour]) -> Path {
    let point = |[x, y]: &[u16; 2]| Point::new(f32::from(*x) / UNITS, f32::from(*y) / UNITS);
    contours.iter().map(|contour| Path::polygon(contour.iter().map(point))).collect()
}

pub(super) fn mirrored(contours: &[Contour], size: Size) -> Vec<Contour> {
    let width = (size.width as f32 * UNITS) as u16;
    contours.iter().map(|contour| contour.iter().map(|[x, y]| [width.saturating_sub(*x), *y]).collect()).collect()
}

pub(super) fn check(contours: &[Contour], size: Size) -> Result<(), String> {
    let is_within =
        |[x, y]: &[u16; 2]| f32::from(*x) <= size.width as f32 * UNITS && f32::from(*y) <= size.height as f32 * UNITS;
    let is_sound = |contour: &Contour| contour.len() >= 3 && contour.iter().all(is_within);
    if contours.iter().all(is_sound) && contours.iter().map(Vec::len).sum::<usize>() <= MAX_POINTS {
        return Ok(());
    }
    Err(format!("`outline` must be closed lines within the grid, with at most {MAX_POINTS} corners"))
}

/// A circle that touches both axes. Halving a square's sides needs no sine, which platforms round differently.
pub(super) fn circle(radius: f32) -> Vec<Point> {
    let mut spokes = vec![Point::new(1.0, 0.0), Point::new(0.0, 1.0), Point::new(-1.0, 0.0), Point::new(0.0, -1.0)];
    while spokes.len() < 128 {
        let mut doubled = Vec::new();
        for (index, spoke) in spokes.iter().enumerate() {
            let next = spokes[(index + 1) % spokes.len()];
            let Point { x, y } = spoke.moved(next.x, next.y);
            let length = (x * x + y * y).sqrt();
            doubled.extend([*spoke, Point::new(x / length, y / length)]);
        }
        spokes = doubled;
    }
    spokes.iter().map(|spoke| Point::new(radius * (1.0 + spoke.x), radius * (1.0 + spoke.y))).collect()
}

/// A smooth line round each piece of a mask, in pixels.
pub(super) fn trace(mask: &Mask) -> Vec<Vec<Point>> {
    let mut sides = open_sides(mask);
    let mut edges = Vec::new();
    while let Some(mut corner) = sides.keys().next().copied() {
        let mut edge = Vec::new();
        while let Some(ends) = sides.get_mut(&corner) {
            let next = ends.remove(0);
            if ends.is_empty() {
                sides.remove(&corner);
            }
            edge.push(Point::new(corner.column as f32, corner.row as f32));
            corner = next;
        }
        if edge.len() >= SHORTEST_EDGE {
            edges.push(simplified(&smoothed(edge)));
        }
    }
    edges.retain(|edge| edge.len() >= 3);
    edges
}

/// The sides between ink and paper, running clockwise: from each corner of a pixel, the corners that they lead to.
fn open_sides(mask: &Mask) -> BTreeMap<Cell, Vec<Cell>> {
    let mut sides = BTreeMap::<Cell, Vec<Cell>>::new();
    for (pixel, _) in mask.iter().filter(|(_, is_ink)| **is_ink) {
        let corners =
            [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(down, right)| Cell::new(pixel.row + down, pixel.column + right));
        for (index, side) in Direction::STRAIGHT.into_iter().enumerate() {
            if mask.size().step(pixel, side).is_none_or(|other| !mask[other]) {
                sides.entry(corners[index]).or_default().push(corners[(index + 1) % 4]);
            }
        }
    }
    sides
}

fn smoothed(mut edge: Vec<Point>) -> Vec<Point> {
    let count = edge.len();
    for _ in 0..SMOOTHINGS {
        let blend = |index: usize| {
            let [before, own, after] = [count - 1, 0, 1].map(|offset| edge[(index + offset) % count]);
            Point::new((before.x + own.x + after.x) / 3.0, (before.y + own.y + after.y) / 3.0)
        };
        edge = (0..count).map(blend).collect();
    }
    edge
}

/// Goes from each corner as far as a straight line stays close to the points that it passes.
fn simplified(edge: &[Point]) -> Vec<Point> {
    let (mut kept, mut from) = (vec![edge[0]], 0);
    for to in 2..edge.len() {
        let (start, end) = (edge[from], edge[to]);
        let (right, down) = (end.x - start.x, end.y - start.y);
        let most = TOLERANCE * (right * right + down * down).sqrt();
        let strays = |point: &Point| ((point.x - start.x) * down - (point.y - start.y) * right).abs() > most;
        if edge[from + 1..to].iter().any(strays) {
            from = to - 1;
            kept.push(edge[from]);
        }
    }
    kept
}
