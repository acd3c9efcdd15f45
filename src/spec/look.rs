//! How the pages of a run look.

use serde::{Deserialize, Serialize};

use crate::base::{Language, choices};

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
    /// Whether the PDF goes without the boards from which its key can be reprinted.
    #[serde(skip)]
    pub omits_boards: bool,
}

choices! {
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub(crate) enum Paper {
        #[default]
        A4 = "a4",
        Letter = "letter",
        A5 = "a5",
        A3 = "a3",
        Legal = "legal",
    }
}

impl Paper {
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

choices! {
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub(crate) enum Style {
        #[default]
        Classic = "classic",
        Playful = "playful",
        /// Saves ink: black lines, and no fills.
        Plain = "plain",
    }
}
