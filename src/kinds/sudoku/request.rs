//! The options, and what they ask of a grid.

use std::ops::RangeInclusive;

use super::board::{CLUE_BOUND, FEWEST_CLUES, Shape};
use super::ladder::LADDER;
use super::symbols::Symbols;
use super::techniques::Technique;
use crate::base::text::counted;
use crate::base::{Choice, Error, Level, Result, Scores, Size, choices};
use crate::puzzle::{Ask, Key, OptionSpec, Sizing};

const REMOVED: RangeInclusive<usize> = 30..=60;
/// A 6×6 with fewer gaps hardly ever needs more than singles.
const FEWEST_GAPS_BEYOND_EASY: usize = 20;

choices! {
    pub(super) enum Symmetry { None = "none", Rotational = "rotational" }
}

pub(super) const SIZE: Key<Sizing> =
    Key::size("size", "Grid size", 4..=9, "4, 6 or 9 cells a side, or as many as there are `symbols`.").or_sides(&[9]);
pub(super) const SYMBOLS: Key<Vec<String>> = Key::texts(
    "symbols",
    "Pictures or letters",
    "Printed in place of the digits: 4, 6 or 9 emoji, names of pictures or letters, a word such as `MATH`, \
     or just `letters` or `pictures`.",
);
pub(super) const STRIP: Key<Option<bool>> = Key::flag_where_suited(
    "strip",
    "Strip to cut out",
    "Prints the missing pictures of a 4×4 or 6×6 under it, to cut out and stick. \
     Letters and digits get a strip only when one is asked for.",
);
pub(super) const SYMMETRY: Key<Symmetry> =
    Key::choice("symmetry", "Symmetry", "With rotational, the pattern of clues looks the same upside down.");
pub(super) const NEEDS: Key<Option<&str>> = Key::name_from(
    "needs",
    "Technique to practise",
    Technique::NAMES,
    "Every grid needs this technique, and no other of its level. Without a level, the grids have the technique's own.",
);
pub(super) const EMPTY_CELLS: Key<Option<u32>> = Key::number(
    "removed",
    "Empty cells",
    1..=*REMOVED.end() as u32,
    "Exactly this many cells are empty: 30 to 60 of a 9×9, 1 to 27 of a 6×6, or 1 to 12 of a 4×4. \
     It replaces the level's range of clues. \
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
    &[SIZE.spec, SYMBOLS.spec, STRIP.spec, SYMMETRY.spec, NEEDS.spec, EMPTY_CELLS.spec, GUIDE.spec, PENCIL_MARKS.spec];

#[derive(Debug, Clone)]
pub(super) struct Request {
    pub shape: Shape,
    pub symbols: Symbols,
    /// Open only with `removed`.
    pub level: Option<Level>,
    pub needs: Option<Technique>,
    pub clues: RangeInclusive<usize>,
    pub symmetric: bool,
    pub score: Option<Scores>,
    pub guide: bool,
    pub asks_for_strip: bool,
}

impl Request {
    pub fn new(ask: &Ask) -> Result<Self> {
        let options = &ask.options;
        let asked = options.get(&SIZE).given.map(shape_of).transpose()?;
        let (symbols, shape) = Symbols::read(&options.get(&SYMBOLS), asked).map_err(|error| error.about("symbols"))?;
        if shape == Shape::Nine && options.get(&STRIP) == Some(true) {
            let message = "a 9×9 sudoku has too many empty cells for a strip to cut out";
            return Err(Error::new(message).with_hint("choose a size of 4 or 6, or leave `strip` out").about("strip"));
        }
        let needs = options.get(&NEEDS).and_then(Technique::named);
        let exact = options.get(&EMPTY_CELLS).map(|removed| clues_left(shape, removed as usize)).transpose()?;
        let implied = needs.map(|technique| LADDER.rung(technique).tier);
        let may_be_harder = exact.is_some_and(|clues| shape.size().area() - clues >= FEWEST_GAPS_BEYOND_EASY);
        let level = ask.level.or(implied).or((!may_be_harder).then_some(Level::Easy));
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
        let usual = usual_clues(shape, level.unwrap_or(Level::Easy))?;
        let is_open_to_score = shape == Shape::Nine && level == Some(Level::Easy);
        let usual = ask.score.as_ref().filter(|_| is_open_to_score).and_then(sparser_clues).unwrap_or(usual);
        let clues = exact.map_or(usual, |clues| clues..=clues);
        let symmetric = options.get(&SYMMETRY) == Symmetry::Rotational;
        let (score, guide) = (ask.score.clone(), options.get(&GUIDE));
        let asks_for_strip = options.get(&STRIP) == Some(true);
        let request = Self { shape, symbols, level, needs, clues, symmetric, score, guide, asks_for_strip };
        request.check_small_gaps()?;
        Ok(request)
    }

    fn check_small_gaps(&self) -> Result<()> {
        let Some(gaps) = self.small_gaps() else { return Ok(()) };
        let (size, cells) = (self.shape.size(), counted(gaps, "empty cell"));
        let wanted = match (self.needs, self.level) {
            (Some(technique), _) => Some(format!("needs {}", technique.name())),
            (None, level) => level.filter(|level| *level > Level::Easy).map(|level| format!("is {level}")),
        };
        let (message, hint) = match wanted {
            _ if self.symmetric && gaps % 2 == 1 => (
                format!("a symmetric {size} has its empty cells in pairs, so it cannot have {gaps}"),
                "remove an even number, or leave `symmetry` out".to_owned(),
            ),
            Some(wanted) if gaps < FEWEST_GAPS_BEYOND_EASY => (
                format!("a {size} with only {cells} hardly ever {wanted}"),
                format!("remove {FEWEST_GAPS_BEYOND_EASY} or more, or ask for a plain easy grid"),
            ),
            _ => return Ok(()),
        };
        Err(Error::new(message).with_hint(hint).about("removed"))
    }

    /// What `removed` asks of a 4×4 or a 6×6.
    pub fn small_gaps(&self) -> Option<usize> {
        (self.is_exact() && self.shape != Shape::Nine).then(|| self.shape.size().area() - self.clues.end())
    }

    /// The other techniques of the tier of the one to practise. The grid must need none of them.
    pub fn rivals(&self) -> impl Iterator<Item = Technique> {
        let tier = |technique| LADDER.rung(technique).tier;
        LADDER
            .techniques()
            .filter(move |other| self.needs.is_some_and(|own| own != *other && tier(own) == tier(*other)))
    }

    /// Whether `removed` was given.
    pub fn is_exact(&self) -> bool {
        self.clues.start() == self.clues.end()
    }
}

/// The upper scores of an easy 9×9 take longer than any grid with the usual clues, and set those aside.
fn sparser_clues(scores: &Scores) -> Option<RangeInclusive<usize>> {
    match scores.start() {
        ..=7 => None,
        8..=10 => Some(30..=38),
        11..=13 => Some(26..=33),
        _ => Some(24..=28),
    }
}

fn shape_of(size: Size) -> Result<Shape> {
    Shape::ALL.into_iter().find(|shape| shape.size() == size).ok_or_else(|| {
        Error::new(format!("a sudoku cannot be {size}")).with_hint("choose a size of 4, 6 or 9").about("size")
    })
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
    let allowed = match shape {
        Shape::Four => 1..=12,
        Shape::Six => 1..=27,
        Shape::Nine => REMOVED,
    };
    if allowed.contains(&removed) {
        return Ok(clues);
    }
    let range = format!("choose from {} to {}", allowed.start(), allowed.end());
    let (message, hint) = if removed == 0 {
        ("removing no cell leaves nothing to solve".to_owned(), range)
    } else if shape != Shape::Nine {
        (format!("removing {removed} cells of a {} leaves too few clues to make one to order", shape.size()), range)
    } else if clues < FEWEST_CLUES {
        (format!("removing {removed} cells leaves {clues} of 81, and {CLUE_BOUND}"), range)
    } else if removed > *REMOVED.end() {
        (
            format!(
                "removing {removed} cells leaves {clues} clues: such grids exist, down to 17 clues, but are too rare to make to order"
            ),
            range,
        )
    } else {
        (format!("removing only {removed} of 81 cells leaves too little to solve"), range + ", or a size of 4 or 6")
    };
    Err(Error::new(message).with_hint(hint).about("removed"))
}
