//! Levels and their bands of scores.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// A stretch of the 0–100 scale.
pub(crate) type Scores = RangeInclusive<u8>;

/// How hard a board is, as measured from the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Scores 4 to 19.
    Easy,
    /// Scores 20 to 39.
    Medium,
    /// Scores 40 to 59.
    Hard,
    /// Scores 60 to 79.
    Expert,
    /// What Sunflowers calls expert: scores 60 to 79.
    Extreme,
    /// Scores 80 to 100. Only Sunflowers goes this far.
    Insane,
}

impl Level {
    pub(crate) const ALL: [Self; 6] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme, Self::Insane];

    /// The name used in specs and records.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
            Self::Insane => "insane",
        }
    }

    /// The level with this name, in any letter case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name.trim()))
    }

    /// From 1 for easy to 5 for insane.
    pub(crate) const fn rank(self) -> usize {
        match self {
            Self::Easy => 1,
            Self::Medium => 2,
            Self::Hard => 3,
            Self::Expert | Self::Extreme => 4,
            Self::Insane => 5,
        }
    }

    pub(crate) const fn band(self) -> Scores {
        match self {
            Self::Easy => 4..=19,
            Self::Medium => 20..=39,
            Self::Hard => 40..=59,
            Self::Expert | Self::Extreme => 60..=79,
            Self::Insane => 80..=100,
        }
    }

    /// Places a measure in this level's band: `least` gets its lowest score and `most` its highest.
    pub(crate) fn score(self, measure: f64, least: f64, most: f64) -> u8 {
        let (low, high) = self.band().into_inner();
        let place = ((measure - least) / (most - least)).clamp(0.0, 1.0);
        low + (place * f64::from(high - low)).round() as u8
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_never_leaves_its_band() {
        for level in Level::ALL {
            assert_eq!(level.score(-5.0, 0.0, 1.0), *level.band().start());
            assert_eq!(level.score(5.0, 0.0, 1.0), *level.band().end());
            assert!(level.band().contains(&level.score(1.0, 1.0, 1.0)));
        }
    }
}
