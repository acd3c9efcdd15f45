//! Cuts a scene's areas with gentle arcs, the largest first, as long as each part has room for a question.

use super::board::Cut;
use super::crayon::Crayon;
use super::scene::{SIDE, Scene};
use crate::base::Rng;

const TRIES: usize = 8;
/// Smaller areas are slivers between outlines, and no pieces.
const SLIVER: usize = 12;

pub(super) struct Area {
    pub layer: usize,
    pub pixels: Vec<u16>,
    /// Where its question goes, if it has room for one.
    pub label: Option<[u8; 2]>,
    may_be_cut: bool,
}

pub(super) struct Pieces {
    pub areas: Vec<Area>,
    pub cuts: Vec<Cut>,
    /// In pixels.
    label: (usize, usize),
    /// For each pixel, the last mark that it was given.
    marks: Vec<u32>,
    next_mark: u32,
}

/// A parabola through a point.
struct Arc {
    through: (f32, f32),
    along: (f32, f32),
    bend: f32,
}

impl Arc {
    fn at(&self, distance: f32) -> (f32, f32) {
        let ((x, y), (right, down), aside) = (self.through, self.along, self.bend * distance * distance);
        (x + right * distance - down * aside, y + down * distance + right * aside)
    }

    fn is_left(&self, pixel: u16) -> bool {
        let (x, y) = middle(pixel);
        let (x, y, (right, down)) = (x - self.through.0, y - self.through.1, self.along);
        let distance = x * right + y * down;
        y * right - x * down > self.bend * distance * distance
    }
}

fn middle(pixel: u16) -> (f32, f32) {
    ((usize::from(pixel) % SIDE) as f32 + 0.5, (usize::from(pixel) / SIDE) as f32 + 0.5)
}

impl Pieces {
    /// `label` is the width and the height that a question needs, in pixels.
    pub fn new(scene: &Scene, label: (usize, usize)) -> Self {
        let mut pieces = Self { areas: Vec::new(), cuts: Vec::new(), label, marks: vec![0; SIDE * SIDE], next_mark: 0 };
        let mut by_layer = vec![Vec::new(); scene.layers.len()];
        for (pixel, layer) in scene.shown.iter().enumerate() {
            by_layer[usize::from(*layer)].push(pixel as u16);
        }
        for (index, (pixels, layer)) in by_layer.iter().zip(&scene.layers).enumerate() {
            let mut areas = pieces.areas_of(index, pixels);
            for area in areas.iter_mut().filter(|_| layer.is_printed || layer.crayon == Crayon::White) {
                area.label = None;
            }
            pieces.areas.extend(areas.into_iter().filter(|area| area.pixels.len() >= SLIVER));
        }
        pieces
    }

    pub fn labelled(&self) -> impl Iterator<Item = &Area> {
        self.areas.iter().filter(|area| area.label.is_some())
    }

    /// Until just so many have a question. Where there are too many, the smallest go without.
    pub fn cut_into(&mut self, count: usize, rng: &mut Rng) -> Option<()> {
        loop {
            self.areas.sort_by_key(|area| std::cmp::Reverse(area.pixels.len()));
            let Some(lacking) = count.checked_sub(self.labelled().count()).filter(|lacking| *lacking > 0) else {
                break;
            };
            let largest = self.areas.iter().position(|area| area.label.is_some() && area.may_be_cut)?;
            let area = self.areas.remove(largest);
            match (0..TRIES).find_map(|_| self.try_cut(&area, lacking + 1, rng)) {
                Some(parts) => self.areas.extend(parts),
                None => self.areas.push(Area { may_be_cut: false, ..area }),
            }
        }
        self.areas.iter_mut().filter(|area| area.label.is_some()).skip(count).for_each(|area| area.label = None);
        Some(())
    }

    fn try_cut(&mut self, area: &Area, most_parts: usize, rng: &mut Rng) -> Option<Vec<Area>> {
        // Across the longest of a few chords, which is roughly across the area's length.
        let mut any = || middle(area.pixels[rng.below(area.pixels.len())]);
        let chords: [_; 4] = std::array::from_fn(|_| (any(), any()));
        let length = |((x, y), (to_x, to_y)): &((f32, f32), (f32, f32))| {
            ((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y)).sqrt()
        };
        let chord = chords
            .into_iter()
            .max_by(|one, other| length(one).total_cmp(&length(other)))
            .filter(|chord| length(chord) > 0.0)?;
        let (((x, y), (to_x, to_y)), length) = (chord, length(&chord));
        let bend = (rng.fraction() as f32 - 0.5) * 0.9 / length.max(30.0);
        let arc = Arc {
            through: ((x + to_x) / 2.0, (y + to_y) / 2.0),
            along: ((y - to_y) / length, (to_x - x) / length),
            bend,
        };

        let (left, right): (Vec<_>, Vec<_>) = area.pixels.iter().partition(|pixel| arc.is_left(**pixel));
        let mut parts = self.areas_of(area.layer, &left);
        parts.iter().all(|part| part.label.is_some()).then_some(())?;
        parts.extend(self.areas_of(area.layer, &right));
        ((2..=most_parts).contains(&parts.len()) && parts.iter().all(|part| part.label.is_some())).then_some(())?;
        self.add_cuts(area, &arc);
        Some(parts)
    }

    /// Each stretch of the arc that lies within the area.
    fn add_cuts(&mut self, area: &Area, arc: &Arc) {
        const STEP: f32 = 0.25;
        let mark = self.mark(&area.pixels);
        let is_within = |step: i32| {
            let (x, y) = arc.at(step as f32 * STEP);
            [x, y].iter().all(|along| (0.0..SIDE as f32).contains(along))
                && self.marks[y as usize * SIDE + x as usize] == mark
        };
        let steps: Vec<_> = (-4 * SIDE as i32..=4 * SIDE as i32).filter(|step| is_within(*step)).collect();
        for stretch in steps.chunk_by(|step, next| next - step <= 4).filter(|stretch| stretch.len() > 8) {
            let (from, to) = (stretch[0] as f32 * STEP, stretch[stretch.len() - 1] as f32 * STEP);
            let tenths = |(x, y): (f32, f32)| [y, x].map(|along| (10.0 * along).round() as u16);
            self.cuts.push(Cut {
                layer: area.layer,
                through: [from, (from + to) / 2.0, to].map(|distance| tenths(arc.at(distance))),
            });
        }
    }

    fn mark(&mut self, pixels: &[u16]) -> u32 {
        self.next_mark += 1;
        for pixel in pixels {
            self.marks[usize::from(*pixel)] = self.next_mark;
        }
        self.next_mark
    }

    /// The parts of some pixels that hang together.
    fn areas_of(&mut self, layer: usize, pixels: &[u16]) -> Vec<Area> {
        let unreached = self.mark(pixels);
        let mut areas = Vec::new();
        for first in pixels {
            if self.marks[usize::from(*first)] != unreached {
                continue;
            }
            let (mut reached, mut next) = (vec![*first], 0);
            let own = self.mark(&reached);
            while let Some(pixel) = reached.get(next).map(|pixel| usize::from(*pixel)) {
                let (left, right) = (
                    if pixel % SIDE > 0 { pixel - 1 } else { pixel },
                    if (pixel + 1) % SIDE > 0 { pixel + 1 } else { pixel },
                );
                for beside in [left, right, pixel.wrapping_sub(SIDE), pixel + SIDE] {
                    if self.marks.get(beside) == Some(&unreached) {
                        self.marks[beside] = own;
                        reached.push(beside as u16);
                    }
                }
                next += 1;
            }
            let label =
                self.place_label(&reached, own, 0).map(|tight| self.place_label(&reached, own, 6).unwrap_or(tight));
            areas.push(Area { layer, pixels: reached, label, may_be_cut: true });
        }
        areas
    }

    /// The most central of the places where a label fits with this much to spare.
    fn place_label(&self, pixels: &[u16], mark: u32, spare: usize) -> Option<[u8; 2]> {
        let (width, height) = (self.label.0 + spare, self.label.1 + spare);
        if pixels.len() < width * height {
            return None;
        }
        let rows = usize::from(*pixels.iter().min()?) / SIDE..=usize::from(*pixels.iter().max()?) / SIDE;
        let (mut heights, mut places) = ([0; SIDE], Vec::new());
        for row in rows {
            let mut run = 0;
            for (column, own) in self.marks[row * SIDE..][..SIDE].iter().enumerate() {
                run = if *own == mark { run + 1 } else { 0 };
                heights[column] = if run >= width { heights[column] + 1 } else { 0 };
                if heights[column] >= height {
                    places.push([row + 1 - height / 2, column + 1 - width / 2].map(|along| along.min(SIDE - 1)));
                }
            }
        }
        let mean = [0, 1].map(|axis| places.iter().map(|place| place[axis]).sum::<usize>() / places.len().max(1));
        places
            .into_iter()
            .min_by_key(|place| place[0].abs_diff(mean[0]) + place[1].abs_diff(mean[1]))
            .map(|place| place.map(|along| along as u8))
    }
}
