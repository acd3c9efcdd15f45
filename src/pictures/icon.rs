//! The picture library: things that a child knows, by name or by emoji.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Silhouette;
use crate::base::{Language, text};
use crate::draw::{self, Point, Rect};

const LIBRARY: &str = include_str!("library.txt");
static SILHOUETTES: &[u8] = include_bytes!("../../fonts/fa-solid-900.ttf");

struct Row {
    name: &'static str,
    emoji: char,
    silhouette: Option<char>,
    /// For each language after English.
    translations: Vec<&'static str>,
}

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let row = |line: &'static str| {
        let mut columns = line.split(" | ");
        let (name, emoji) = (columns.next()?, columns.next()?.chars().next()?);
        let silhouette = u32::from_str_radix(columns.next()?, 16).ok().and_then(char::from_u32);
        Some(Row { name, emoji, silhouette, translations: columns.collect() })
    };
    LIBRARY.lines().filter(|line| !line.starts_with('#')).filter_map(row).collect()
});

/// A picture of the library, or any other emoji. In JSON it is its name, or else the emoji.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Icon(char);

impl Icon {
    /// In the order of their names.
    pub fn library() -> impl Iterator<Item = Self> {
        ROWS.iter().map(|row| Self(row.emoji))
    }

    /// From an emoji, or from a name in any letter case and any of the languages.
    pub fn named(typed: &str) -> Option<Self> {
        let mut shown = typed.trim().chars().filter(|char| !draw::is_emoji_modifier(*char));
        if let (Some(emoji), None) = (shown.next(), shown.next()) {
            return draw::is_emoji(emoji).then_some(Self(emoji));
        }
        let folded = text::fold(typed);
        let in_english = ROWS.iter().find(|row| text::fold(row.name) == folded);
        let translated = || ROWS.iter().find(|row| row.translations.iter().any(|name| text::fold(name) == folded));
        in_english.or_else(translated).map(|row| Self(row.emoji))
    }

    /// The hint for a name that is not known.
    pub fn suggest(typed: &str) -> String {
        let names: Vec<_> = ROWS.iter().map(|row| row.name).collect();
        match text::nearest(typed, &names) {
            Some(name) => format!("did you mean `{name}`?"),
            None => "give one emoji, or a name that `puzzlesheet pictures` lists".into(),
        }
    }

    /// In a text, it prints as its line drawing.
    pub fn emoji(self) -> char {
        self.0
    }

    /// As a spec spells it: `ice-cream`. An emoji outside the library has none.
    pub fn name(self) -> Option<&'static str> {
        self.row().map(|row| row.name)
    }

    /// As a reader would call it, or else the emoji.
    pub fn title(self, language: Language) -> String {
        match (self.row(), language) {
            (None, _) => self.0.into(),
            (Some(row), Language::En) => row.name.replace('-', " ").replace("t shirt", "T-shirt"),
            (Some(row), _) => row.translations[language as usize - 1].into(),
        }
    }

    /// Where none was drawn for it, its line drawing is filled in.
    pub fn silhouette(self) -> Silhouette {
        match self.row().and_then(|row| row.silhouette) {
            Some(code) => Silhouette::of_path(&draw::outline_in(SILHOUETTES, code)),
            None => self.lines().solid(),
        }
    }

    /// The ink of its line drawing.
    pub fn lines(self) -> Silhouette {
        Silhouette::of_path(&draw::emoji_outline(self.0))
    }

    /// Draws it as large as fits a square, in the middle of it. It is type of about 0.8 times the side.
    pub fn draw(self, pen: &mut draw::Pen<'_>, centre: Point, side: f32, ink: draw::Ink) {
        pen.emoji(Rect::new(centre.x - side / 2.0, centre.y - side / 2.0, side, side), self.0, ink);
    }

    fn row(self) -> Option<&'static Row> {
        ROWS.iter().find(|row| row.emoji == self.0)
    }
}

impl From<Icon> for String {
    fn from(icon: Icon) -> Self {
        icon.name().map_or_else(|| icon.0.into(), str::to_owned)
    }
}

impl TryFrom<String> for Icon {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::named(&name).ok_or_else(|| format!("there is no picture called {}", text::quote(&name)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Fonts;

    #[test]
    fn every_picture_has_its_names_its_drawing_and_its_silhouette() {
        assert_eq!(ROWS.len(), LIBRARY.lines().count() - 2);
        let fonts = Fonts::default();
        for (row, icon) in ROWS.iter().zip(Icon::library()) {
            assert_eq!((Icon::named(row.name), icon.name()), (Some(icon), Some(row.name)));
            assert_eq!(Icon::named(&format!("{}\u{fe0f}", row.emoji)), Some(icon));
            for language in Language::ALL {
                assert_eq!(fonts.check(&icon.title(language)), Ok(()));
            }
            let silhouette = icon.silhouette();
            assert!(silhouette.mask(silhouette.fitted(12)).values().contains(&true), "{}", row.name);
        }
    }

    #[test]
    fn a_name_may_be_typed_loosely_or_in_another_language() {
        assert_eq!(["Ice Cream", "gelato", "🍦"].map(Icon::named), [Icon::named("ice-cream"); 3]);
        assert_eq!(Icon::named("👍🏽"), Icon::named("thumbs-up"));
        assert_eq!(["a", "7", "cat.png", "🐱🐶", ""].map(Icon::named), [None; 5]);
    }
}
