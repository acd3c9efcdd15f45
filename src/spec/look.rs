//! How the pages of a run look.

use serde::{Deserialize, Serialize};

use crate::base::Language;

/// It is stored in the sheets' PDF, so a new field needs a default.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Look {
    pub title: Option<String>,
    pub instructions: Option<String>,
    pub paper: Paper,
    pub landscape: bool,
    pub large_print: bool,
    pub duplex: bool,
    pub style: Style,
    pub language: Language,
    pub hides_level: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
    A5,
    A3,
    Legal,
}

impl Paper {
    pub const ALL: [Self; 5] = [Self::A4, Self::Letter, Self::A5, Self::A3, Self::Legal];
    pub const NAMES: [&str; 5] = ["a4", "letter", "a5", "a3", "legal"];

    /// Width and height in points, upright.
    pub fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
            Self::A5 => (419.53, 595.28),
            Self::A3 => (841.89, 1190.55),
            Self::Legal => (612.0, 1008.0),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Style {
    #[default]
    Classic,
    Playful,
    /// Saves ink: black lines, and no fills.
    Plain,
}

impl Style {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Playful, Self::Plain];
    pub const NAMES: [&str; 3] = ["classic", "playful", "plain"];
}
