//! How the pages of a run look.

use serde::{Deserialize, Serialize};

use super::Artwork;
use super::binding::Binding;
use super::large_print::LargePrint;
use super::paper::Paper;
use crate::base::{Age, Language, OwnWords, Pace, Wording, choices};
use crate::draw::Han;

/// It is stored in the sheets' PDF, so a new field needs a default.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Look {
    pub title: Option<String>,
    pub instructions: Option<String>,
    pub paper: Paper,
    pub landscape: bool,
    pub large_print: LargePrint,
    pub duplex: bool,
    /// Neither is stored, since a key does not need them.
    #[serde(skip)]
    pub two_up: bool,
    #[serde(skip)]
    pub is_in_piles: bool,
    pub style: Style,
    pub language: Language,
    pub hides_level: bool,
    /// The most for each pupil.
    pub pages: Option<usize>,
    /// Where the spec says so.
    #[serde(skip)]
    pub pages_line: usize,
    /// Each set stores its own.
    #[serde(skip)]
    pub pace: Option<Pace>,
    #[serde(skip)]
    pub age: Option<Age>,
    /// Whether sections that do not say have a worked example.
    #[serde(skip)]
    pub example: Option<bool>,
    /// As it was given. `brief_answers` follows from it, or else from who the sheets are for.
    #[serde(skip)]
    pub answers: Option<Answers>,
    pub brief_answers: bool,
    pub name_line: Option<bool>,
    pub date: Option<String>,
    /// The teacher's own words there. Empty for no footer at all.
    pub footer: Option<String>,
    /// Not stored, since the key shows none.
    #[serde(skip)]
    pub logo: Option<Artwork>,
    pub own_words: OwnWords,
    pub book: Option<Binding>,
    /// As the spec's texts suggest.
    #[serde(skip_serializing_if = "Han::is_default")]
    pub han: Han,
    /// Whether the pupils' PDF carries hidden answers too, or nothing. By default it carries what its ink shows.
    #[serde(skip)]
    pub reprint: Option<bool>,
    /// As it was given. `hides_level` follows from it and from the pupils.
    #[serde(skip)]
    pub show_level: Option<bool>,
}

impl Look {
    pub fn wording(&self) -> Wording<'_> {
        Wording::common(self.language, &self.own_words)
    }

    /// Empty where none is to be printed.
    pub fn title(&self) -> &str {
        self.title.as_deref().unwrap_or_else(|| self.wording().get("page.untitled"))
    }

    /// For a file's name and properties, where an empty title will not do.
    pub fn name(&self) -> &str {
        Some(self.title()).filter(|title| !title.is_empty()).unwrap_or_else(|| self.wording().get("page.untitled"))
    }

    /// For solvers of this age, unless the spec gives a pace outright.
    pub fn pace_at(&self, age: Option<Age>) -> Pace {
        self.pace.or_else(|| age?.pace()).unwrap_or(Pace::ADULT)
    }

    /// A book has its reader's name on the cover.
    pub fn has_name_line(&self) -> bool {
        self.name_line.unwrap_or(self.book.is_none())
    }

    pub fn has_footer(&self) -> bool {
        self.footer.as_deref() != Some("")
    }
}

choices! {
    #[derive(Serialize)]
    #[serde(rename_all = "lowercase")]
    pub(crate) enum Answers { Full = "full", Brief = "brief" }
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

choices! {
    pub(crate) enum Order { Pupil = "pupil", Section = "section" }
}
