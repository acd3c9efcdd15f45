//! A hidden text as its sheet shows it: a blank for each letter, with the spaces and signs between.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

/// `None` is a blank.
#[derive(Debug, Clone, Hash, Serialize, Deserialize)]
pub(crate) struct Blanks(pub Vec<Option<String>>);

impl Blanks {
    /// `blanks_for` tells how many blanks a character takes. One that takes none is printed.
    pub fn of(text: &str, blanks_for: impl Fn(&str) -> usize) -> Self {
        let mut places = Vec::new();
        for sign in text.graphemes(true) {
            match blanks_for(sign) {
                0 => places.push(Some(sign.to_owned())),
                count => places.resize(places.len() + count, None),
            }
        }
        Self(places)
    }

    /// The text, or `None` if the letters run out.
    pub fn filled<'a>(&'a self, mut letters: impl Iterator<Item = &'a str>) -> Option<String> {
        self.0.iter().map(|place| place.as_deref().or_else(|| letters.next())).collect()
    }
}
