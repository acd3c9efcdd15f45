//! How much one attempt does, and so how many a request may have.
//!
//! Each budget, spent in full, costs about as much as 300 expert grids.

use crate::base::Level;
use crate::kinds::sudoku::board::Shape;
use crate::kinds::sudoku::ladder::LADDER;
use crate::kinds::sudoku::request::Request;
use crate::kinds::sudoku::techniques::Technique;

impl Request {
    /// Whether it asks for a 6×6 that fresh grids hardly ever give.
    pub(super) fn climbs(&self) -> bool {
        let is_rare = |technique| {
            let tier = LADDER.rung(technique).tier;
            tier == Level::Medium || Some(tier) < self.level
        };
        self.shape == Shape::Six && (self.level == Some(Level::Expert) || self.needs.is_some_and(is_rare))
    }

    /// Whether it asks for so few clues that the walk down to them is most of the work.
    pub(super) fn walks_far(&self) -> bool {
        self.shape == Shape::Nine && self.is_exact() && *self.clues.end() <= if self.symmetric { 24 } else { 22 }
    }

    /// How many fresh grids an attempt may try for one of the level. A long walk is only worth starting from such a one.
    pub(super) fn starts(&self) -> usize {
        if self.walks_far() { 200 } else { 1 }
    }

    pub fn budget(&self) -> u32 {
        let exact = self.is_exact().then_some(*self.clues.end());
        match (self.shape, exact) {
            (Shape::Four, Some(_)) => 10_000,
            (Shape::Four, None) => 1_000,
            (Shape::Six, _) if self.climbs() => match (self.level, self.needs) {
                (_, None) => 80,
                // These are hardly ever found, so they are given up sooner.
                (_, Some(Technique::NakedPair | Technique::PointingPair)) => 24,
                (Some(Level::Medium), _) => 56,
                _ => 32,
            },
            (Shape::Six, Some(..=11)) => 7_000,
            (Shape::Six, _) => 22_000,
            (Shape::Nine, Some(clues)) if self.walks_far() => self.far_walks(clues),
            (Shape::Nine, Some(..=25)) => 2_400,
            (Shape::Nine, _) if self.symmetric => 7_000,
            (Shape::Nine, _) => 4_800,
        }
    }

    /// A walk is the longer, the fewer clues it must reach and the more it must keep true on the way.
    fn far_walks(&self, clues: usize) -> u32 {
        let [plain, middling, hardest] = match (self.symmetric, clues) {
            (true, ..=21) => [24, 14, 14],
            (true, 22) => [200, 18, 14],
            (true, _) => [500, 36, 22],
            (false, ..=21) => [500, 100, 40],
            (false, _) => [1_000, 250, 70],
        };
        match (self.level, self.needs) {
            (_, Some(_)) => hardest.min(18),
            (None | Some(Level::Easy), None) => plain,
            (Some(Level::Expert), None) => hardest,
            _ => middling,
        }
    }
}
