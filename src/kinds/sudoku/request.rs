//! The options, and what they ask of a grid.

use std::ops::RangeInclusive;

use super::board::{CLUE_BOUND, FEWEST_CLUES, Shape};
use super::ladder::LADDER;
use super::techniques::Technique;
use crate::base::{Choice, Error, Level, Result, Scores, choices};
use crate::puzzle::{Ask, Key, OptionSpec, Sizing};

const REMOVED: RangeInclusive<usize> = 30..=60;

choices! {
    enum Symmetry { None = "none", Rotational = "rotational" }
}

const SIZE: Key<Sizing> = Key::size("size", "Grid size", 4..=9, "4, 6 or 9 cells a side.").or_sides(&[9]);
const SYMMETRY: Key<Symmetry> =
    Key::choice("symmetry", "Symmetry", "With rotational, the pattern of clues looks the same upside down.");
const NEEDS: Key<Option<&str>> = Key::name_from(
    "needs",
    "Technique to practise",
    Technique::NAMES,
    "Every grid needs this technique. Without a level, the grids have the technique's own.",
);
const EMPTY_CELLS: Key<Option<u32>> = Key::number(
    "removed",
    "Empty cells",
    *REMOVED.start() as u32..=*REMOVED.end() as u32,
    "Exactly this many cells of a 9×9 grid are empty, from 30 to 60. It replaces the level's range of clues. \
     Without a level, each grid gets the level that it measures at.",
)
.reasoned();
const GUIDE: Key<bool> = Key::flag(
    "guide",
    "Worked example",
    "Puts a worked example before the section: of the technique in `needs`, or else of each of the level's.",
);
pub(super) const PENCIL_MARKS: Key<bool> =
    Key::flag("pencil_marks", "Pencil marks", "Prints in each empty cell the digits that the clues leave possible.");

pub(super) const OPTIONS: &[OptionSpec] =
    &[SIZE.spec, SYMMETRY.spec, NEEDS.spec, EMPTY_CELLS.spec, GUIDE.spec, PENCIL_MARKS.spec];

#[derive(Debug, Clone)]
pub(super) struct Request {
    pub shape: Shape,
    /// Open only with `removed`.
    pub level: Option<Level>,
    pub needs: Option<Technique>,
    pub clues: RangeInclusive<usize>,
    pub symmetric: bool,
    pub score: Option<Scores>,
    pub guide: bool,
}

impl Request {
    pub fn new(ask: &Ask) -> Result<Self> {
        let options = &ask.options;
        let size = options.get(&SIZE).at(ask.level.unwrap_or(Level::Easy));
        let shape = Shape::ALL.into_iter().find(|shape| shape.size() == size).ok_or_else(|| {
            Error::new(format!("a sudoku cannot be {size}")).with_hint("choose a size of 4, 6 or 9").about("size")
        })?;
        let needs = options.get(&NEEDS).and_then(Technique::named);
        let exact = options.get(&EMPTY_CELLS).map(|removed| clues_left(shape, removed as usize)).transpose()?;
        let implied = needs.map(|technique| LADDER.rung(technique).tier);
        let level = ask.level.or(implied).or(exact.is_none().then_some(Level::Easy));
        if let (Some(technique), Some(level), Some(tier)) = (needs, level, implied)
            && tier > level
        {
            return Err(Error::new(format!(
                "a sudoku that needs {} is at least {tier}, so it cannot be {level}",
                technique.name()
            ))
            .with_hint(format!("ask for level {tier}, or leave the level out"))
            .about("needs"));
        }
        if let (Shape::Four, Some(technique)) = (shape, needs) {
            let message = format!("no 4×4 sudoku needs {}: either sort of single finishes every one", technique.name());
            return Err(Error::new(message).with_hint("ask for size 6 or 9, or leave `needs` out").about("needs"));
        }
        let clues = match exact {
            Some(clues) => clues..=clues,
            None => usual_clues(shape, level.unwrap_or(Level::Easy))?,
        };
        let symmetric = options.get(&SYMMETRY) == Symmetry::Rotational;
        Ok(Self { shape, level, needs, clues, symmetric, score: ask.score.clone(), guide: options.get(&GUIDE) })
    }

    /// Whether `removed` was given.
    pub fn is_exact(&self) -> bool {
        self.clues.start() == self.clues.end()
    }

    /// Attempts at a 6×6 are quick and seldom hit. With `removed` they can be long, and a score may be out of reach.
    pub fn budget(&self) -> u32 {
        match self.shape {
            Shape::Four => 1_000,
            Shape::Six => 200_000,
            Shape::Nine if self.is_exact() && (self.score.is_some() || *self.clues.end() < 23) => 2_000,
            Shape::Nine => 40_000,
        }
    }
}

pub(super) fn usual_clues(shape: Shape, level: Level) -> Result<RangeInclusive<usize>> {
    Ok(match (shape, level) {
        (Shape::Four, Level::Easy) => 5..=9,
        (Shape::Four, _) => {
            return Err(Error::new(format!(
                "no 4×4 sudoku is {level}: singles finish every one that has one solution"
            ))
            .with_hint("ask for level easy, or for size 6 or 9")
            .about("level"));
        }
        (Shape::Six, Level::Easy) => 14..=20,
        (Shape::Six, Level::Medium) => 10..=14,
        (Shape::Six, _) => 9..=13,
        (Shape::Nine, Level::Easy) => 36..=45,
        (Shape::Nine, Level::Medium) => 30..=35,
        (Shape::Nine, Level::Hard) => 26..=30,
        (Shape::Nine, _) => 22..=26,
    })
}

fn clues_left(shape: Shape, removed: usize) -> Result<usize> {
    let clues = shape.size().area().saturating_sub(removed);
    let range = format!("choose from {} to {}", REMOVED.start(), REMOVED.end());
    let (message, hint) = if shape != Shape::Nine {
        (
            format!("`removed` is for 9×9 sudokus, and this one is {}", shape.size()),
            "leave out `removed` or `size`".into(),
        )
    } else if clues < FEWEST_CLUES {
        (format!("removing {removed} cells leaves {clues} of 81, and {CLUE_BOUND}"), range)
    } else if removed > *REMOVED.end() {
        (
            format!(
                "removing {removed} cells leaves {clues} clues: such grids exist, down to 17 clues, but are too rare to make to order"
            ),
            range,
        )
    } else if removed < *REMOVED.start() {
        (format!("removing only {removed} of 81 cells leaves too little to solve"), range + ", or a size of 4 or 6")
    } else {
        return Ok(clues);
    };
    Err(Error::new(message).with_hint(hint).about("removed"))
}
