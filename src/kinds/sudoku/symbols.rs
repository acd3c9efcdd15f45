//! What is printed for the digits: themselves, letters or pictures.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::board::Shape;
use super::digits::Digit;
use crate::base::text::{counted, fold, quote};
use crate::base::{Error, Result, Wording};
use crate::draw::is_emoji;
use crate::pictures::Icon;

const LETTERS: &str = "ABCDEFGHI";
/// Unlike each other, and simple enough to draw.
const PICTURES: &str = "⭐🌙🍎🐟🏠🌳🎈🚗🔑";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    Digits,
    Letters,
    Pictures,
}

/// One for each digit. Those past a small grid's last are never used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Symbols([char; 9]);

impl Symbols {
    pub const DIGITS: Self = Self(['1', '2', '3', '4', '5', '6', '7', '8', '9']);

    /// The symbols as a spec gives them, and their grid: the one that was asked for, or else the one that they fill.
    pub fn read(typed: &[String], asked: Option<Shape>) -> Result<(Self, Shape)> {
        let shape = asked.unwrap_or(Shape::Nine);
        let first_of = |stock: &str| stock.chars().take(shape.side()).map(String::from).collect();
        let items = match (Self::listed(typed), typed.first().map(|name| fold(name)).as_deref()) {
            (Some(items), _) => items,
            (None, Some("letters")) => first_of(LETTERS),
            (None, Some(_)) => first_of(PICTURES),
            (None, None) => return Ok((Self::DIGITS, shape)),
        };
        let Some(shape) = asked.or(Shape::with_side(items.len())) else {
            let message = format!("`symbols` has {}, and a sudoku takes 4, 6 or 9", counted(items.len(), "symbol"));
            return Err(Error::new(message).with_hint("add some or take some out, as in `dog, cat, frog, fish`"));
        };
        Ok((Self::of(&items, shape)?, shape))
    }

    /// `None` for digits, `letters` and `pictures`, which suit any grid.
    pub fn listed(typed: &[String]) -> Option<Vec<String>> {
        match typed {
            [] => None,
            [one] if matches!(fold(one).as_str(), "letters" | "pictures") => None,
            [one] if one.contains(' ') => Some(one.split_whitespace().map(str::to_owned).collect()),
            [one] => Some(one.graphemes(true).map(str::to_owned).collect()),
            _ => Some(typed.to_vec()),
        }
    }

    /// From a letter, an emoji or a picture's name for each digit.
    pub fn of(items: &[String], shape: Shape) -> Result<Self> {
        let side = shape.side();
        if items.len() != side {
            let (given, size) = (counted(items.len(), "symbol"), shape.size());
            let message = format!("`symbols` has {given}, and a {size} sudoku takes {side}");
            return Err(Error::new(message).with_hint(format!("give {side}, or give 4, 6 or 9 and leave `size` out")));
        }
        let mut symbols = Self::DIGITS;
        for (index, item) in items.iter().enumerate() {
            let symbol = symbol(item)?;
            if symbols.0[..index].iter().any(|earlier| earlier.to_lowercase().eq(symbol.to_lowercase())) {
                let message = format!("{} is among the symbols twice", quote(item));
                return Err(Error::new(message).with_hint(format!("give {side} that are all different")));
            }
            symbols.0[index] = symbol;
            if is_emoji(symbol) != is_emoji(symbols.0[0]) {
                let message = format!("{} and {} mix a letter with a picture", quote(&items[0]), quote(item));
                return Err(Error::new(message).with_hint("give only letters, or only pictures"));
            }
        }
        Ok(symbols)
    }

    pub fn sort(&self) -> Sort {
        match self.0[0] {
            '1' => Sort::Digits,
            first if is_emoji(first) => Sort::Pictures,
            _ => Sort::Letters,
        }
    }

    pub fn get(&self, digit: Digit) -> char {
        self.0[digit.index()]
    }

    pub fn texts(&self, shape: Shape) -> Vec<String> {
        self.0[..shape.side()].iter().map(char::to_string).collect()
    }

    /// A phrase that speaks of numbers, letters or pictures.
    pub fn phrase<'a>(&self, key: &str, wording: Wording<'a>) -> &'a str {
        match self.sort() {
            Sort::Digits => wording.get(key),
            Sort::Letters => wording.get(&format!("{key}.letters")),
            Sort::Pictures => wording.get(&format!("{key}.pictures")),
        }
    }

    /// The key of a phrase whose one other form serves both letters and pictures.
    pub fn key(&self, key: &str) -> String {
        if self.sort() == Sort::Digits { key.to_owned() } else { format!("{key}.symbols") }
    }
}

fn symbol(item: &str) -> Result<char> {
    if let Some(icon) = Icon::named(item) {
        return Ok(icon.emoji());
    }
    match item.nfc().collect::<Vec<_>>()[..] {
        [letter] if letter.is_alphabetic() => Ok(letter),
        [_] => Err(Error::new(format!("{} is neither a letter nor a picture", quote(item)))
            .with_hint("give letters, emoji or names of pictures; for digits, leave `symbols` out")),
        _ => Err(Error::new(format!("there is no picture called {}", quote(item))).with_hint(Icon::suggest(item))),
    }
}
