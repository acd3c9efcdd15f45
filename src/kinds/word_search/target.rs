//! What a grid should be like: the level's directions and density, or those that the teacher named.

use super::directions::{self, compass, is_diagonal};
use super::grade::{TIERS, Tier};
use super::options::{DENSITY, DIRECTIONS, SHAPE, SIZE};
use super::shape::Shape;
use crate::base::{Direction, Result, Size};
use crate::puzzle::Ask;
use crate::puzzle::word_list::refusal;

/// How many points a generated grid's density may be from its target.
const DENSITY_MARGIN: usize = 3;
/// In percent. A shape takes more of the page than a square with as many letters, so it is filled more closely.
const DENSITY_IN_A_SHAPE: usize = 50;

pub(super) struct Target {
    pub tier: Tier,
    /// From the easiest to the hardest, with forwards as east.
    pub directions: Vec<Direction>,
    /// In percent.
    pub density: usize,
    pub is_density_named: bool,
    pub size: Option<Size>,
    pub shape: Option<Shape>,
}

impl Target {
    pub fn new(ask: &Ask, is_leftward: bool) -> Result<Self> {
        let mut directions = directions::read(&ask.options.get(&DIRECTIONS), is_leftward)?;
        let asked = TIERS.into_iter().find(|tier| Some(tier.level) == ask.level);
        let tier = directions.last().map(|hardest| Tier::of(*hardest)).or(asked).unwrap_or(TIERS[0]);
        if let Some(asked) = asked.filter(|asked| asked.level != tier.level) {
            let name = |direction: &Direction| compass(if is_leftward { direction.mirrored() } else { *direction });
            let names: Vec<_> = directions.iter().map(name).collect();
            let (names, level) = (names.join(", "), tier.level);
            let message = format!("the directions `{names}` make a word search {level}, and not {}", asked.level);
            return refusal("level", message, format!("choose the level {level}, or leave `directions` out"));
        }
        if directions.is_empty() {
            directions = tier.directions().to_vec();
        }
        let named = ask.options.get(&DENSITY);
        let size = ask.options.get(&SIZE);
        let shape = ask.options.get(&SHAPE).map(|given| Shape::new(given, size, is_leftward)).transpose()?;
        let usual = if shape.is_some() && size.is_none() { tier.density.max(DENSITY_IN_A_SHAPE) } else { tier.density };
        let density = named.map_or(usual, |density| density as usize);
        Ok(Self { tier, directions, density, is_density_named: named.is_some(), size, shape })
    }

    /// How many letters a grid of the chosen size holds.
    pub fn fixed_cells(&self) -> Option<usize> {
        let size = self.size?;
        Some(self.shape.as_ref().map_or(size.area(), |shape| shape.stencil(size.width).cells))
    }

    pub fn is_dense_enough(&self, covered: usize, cells: usize) -> bool {
        (100 * covered).abs_diff(self.density * cells) < DENSITY_MARGIN * cells
    }

    /// The directions below the level's hardest, and those among them. One of the two may be empty.
    pub fn easier_and_hardest(&self) -> (&[Direction], &[Direction]) {
        let (_, hardest) = self.tier.easier_and_hardest();
        self.directions.split_at(self.directions.partition_point(|direction| *direction < hardest[0]))
    }

    pub fn has_only_diagonals(&self) -> bool {
        self.directions.iter().all(|direction| is_diagonal(*direction))
    }
}
