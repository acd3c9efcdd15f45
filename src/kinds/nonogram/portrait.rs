//! Scaling, mirroring and nudging a silhouette until it needs a level's techniques and no more.

use super::board::{Bits, Board, Picture};
use super::ladder::LADDER;
use super::position::Position;
use super::subject::Subject;
use super::techniques::Technique;
use crate::base::{Cell, Level, Rng, Size};
use crate::logic::{Solvable, Techniques};
use crate::pictures::centred;
use crate::search::Attempt;

/// In one attempt. They share a subject, since rasterising it costs more than a sketch does.
const SKETCHES: usize = 12;
/// The most squares in which a picture differs from its sketch.
const NUDGES: usize = 4;
/// A square whose share of ink is in this range, in percent, is true to the subject either way.
const BORDERLINE: std::ops::RangeInclusive<usize> = 25..=75;
/// With more squares open than this after all what-ifs, a nudge is not worth their time.
const HOPELESS: usize = 24;
/// From this attempt on, an easy picture may be drawn bolder, which lengthens its runs.
const BOLD_FROM: u32 = 8;
/// Below this side, an outline has no room to show its shape.
const HOLLOW_FROM: usize = 14;

struct Sketch {
    picture: Picture,
    /// The squares that may still be changed.
    borderline: Vec<Cell>,
}

enum Fit {
    TooEasy,
    Right,
    /// With the squares that the level's techniques leave open.
    TooHard(Picture),
}

pub(super) fn portrait(subject: &Subject, level: Level, size: Size, attempt: &mut Attempt<'_>) -> Option<Board> {
    let (least, most) = if attempt.wants_near_miss() { near(level, &mut attempt.rng) } else { (level, level) };
    for _ in 0..SKETCHES {
        let mut sketch = Sketch::new(subject, level, size, attempt);
        // Plain sketches are few, so one that is drawn again starts with a change.
        let head_start = usize::from(attempt.repeats > 0 && attempt.rng.chance(0.5));
        for nudges in 0..=NUDGES {
            let board = sketch.picture.clues();
            let open = match if nudges < head_start { Fit::TooEasy } else { fit(&board, least, most) } {
                Fit::Right if board.rows.iter().all(Vec::is_empty) => break,
                Fit::Right => return Some(Board { picture: Some(subject.icon), ..board }),
                Fit::TooEasy => None,
                Fit::TooHard(open) if level >= Level::Expert && open.filled_cells().count() > HOPELESS => break,
                Fit::TooHard(open) => Some(open),
            };
            if !sketch.nudge(open.as_ref(), &mut attempt.rng) {
                break;
            }
        }
        if attempt.is_beaten() {
            break;
        }
    }
    None
}

/// The levels from one to three steps either side of this one.
fn near(level: Level, rng: &mut Rng) -> (Level, Level) {
    let (index, steps) = (level.rank() - 1, rng.between(1, 3));
    (Level::ALL[index.saturating_sub(steps)], Level::ALL[(index + steps).min(Level::Expert.rank() - 1)])
}

fn fit(board: &Board, least: Level, most: Level) -> Fit {
    let mut position = Position::of(board);
    if least > Level::Easy {
        // What single lines solve is hardly ever expert, and they are far quicker to settle than the hard techniques.
        let easier = match least {
            Level::Expert => Techniques::ALL.without(Technique::WhatIf),
            _ => LADDER.up_to(Level::ALL[least.rank() - 2]),
        };
        LADDER.settle(&mut position, easier);
        if position.is_solved() {
            return Fit::TooEasy;
        }
    }
    LADDER.settle(&mut position, LADDER.up_to(most));
    if position.is_solved() { Fit::Right } else { Fit::TooHard(position.undecided()) }
}

impl Sketch {
    fn new(subject: &Subject, level: Level, size: Size, attempt: &mut Attempt<'_>) -> Self {
        let may_be_bold = level == Level::Easy && attempt.number >= BOLD_FROM;
        let rng = &mut attempt.rng;
        let silhouette = subject.silhouette();
        let full = silhouette.within(size);
        let mut shrunk = |side: usize| side - usize::from(side > 10 && rng.chance(0.4));
        let cover = centred(&silhouette.cover(Size::new(shrunk(full.width), shrunk(full.height))), size);
        let is_mirrored = rng.chance(0.5) && !subject.has_a_right_way_round();
        let ink =
            |cell: Cell| cover[if is_mirrored { Cell::new(cell.row, size.width - 1 - cell.column) } else { cell }];
        let threshold = rng.between(if may_be_bold { 25 } else { 44 }, 62);
        let mut picture = Picture::from_fn(size, |cell| ink(cell) >= threshold);
        // Long runs solve easily, and an outline has few of them.
        let may_be_hollow = size.width.min(size.height) >= HOLLOW_FROM && !subject.must_be_solid();
        if level >= Level::Hard && may_be_hollow && rng.chance(0.3) {
            hollow(&mut picture);
        }
        Self { picture, borderline: size.cells().filter(|cell| BORDERLINE.contains(&ink(*cell))).collect() }
    }

    /// Changes a borderline square, among the open ones if those are given. False if there is none.
    fn nudge(&mut self, open: Option<&Picture>, rng: &mut Rng) -> bool {
        rng.shuffle(&mut self.borderline);
        let suits = |cell: &Cell| open.is_none_or(|open| open.is_filled(*cell)) && self.is_on_edge(*cell);
        let Some(index) = self.borderline.iter().position(suits) else { return false };
        self.picture.flip(self.borderline.swap_remove(index));
        true
    }

    /// Whether changing it would move an edge, and not leave a speck or a pinhole.
    fn is_on_edge(&self, cell: Cell) -> bool {
        let picture = &self.picture;
        picture.size().beside(cell).any(|other| picture.is_filled(other) != picture.is_filled(cell))
    }
}

/// Clears the inside, if the picture is so plump that two fifths of it lie there.
fn hollow(picture: &mut Picture) {
    let mut inside: Vec<Bits> = vec![0; picture.rows.len()];
    for (above, rows) in picture.rows.windows(3).enumerate() {
        let all = rows[0] & rows[1] & rows[2];
        inside[above + 1] = all & all << 1 & all >> 1;
    }
    let count = |rows: &[Bits]| rows.iter().map(|row| row.count_ones()).sum::<u32>();
    if 5 * count(&inside) >= 2 * count(&picture.rows) {
        picture.rows.iter_mut().zip(inside).for_each(|(row, inside)| *row &= !inside);
    }
}
