//! Paper sizes and lengths, as a spec writes them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::text::{fold, suggest};

const POINTS_AN_INCH: f32 = 72.0;
pub(super) const POINTS_A_MILLIMETRE: f32 = POINTS_AN_INCH / 25.4;

/// Each unit with its points. One that ends another comes after it.
const UNITS: [(&str, f32); 8] = [
    ("mm", POINTS_A_MILLIMETRE),
    ("cm", 10.0 * POINTS_A_MILLIMETRE),
    ("pt", 1.0),
    ("inches", POINTS_AN_INCH),
    ("inch", POINTS_AN_INCH),
    ("in", POINTS_AN_INCH),
    ("\"", POINTS_AN_INCH),
    ("”", POINTS_AN_INCH),
];

const NAMED: [(&str, f32, f32); 5] = [
    ("a4", 595.28, 841.89),
    ("letter", 612.0, 792.0),
    ("a5", 419.53, 595.28),
    ("a3", 841.89, 1190.55),
    ("legal", 612.0, 1008.0),
];

/// A length that keeps the unit that it was given in.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Length {
    amount: f32,
    /// An index into the units.
    unit: usize,
}

impl Length {
    /// `12mm`, `1,2 cm` or `0.5in`. `usual` lends its unit to a bare number.
    fn parse(typed: &str, usual: Option<Self>) -> Option<Self> {
        let typed = typed.trim().to_lowercase();
        let with_unit = UNITS.iter().enumerate().find_map(|(unit, (name, _))| Some((typed.strip_suffix(name)?, unit)));
        let (number, unit) = with_unit.or(usual.map(|usual| (typed.as_str(), usual.unit)))?;
        let amount: f32 = number.trim().replace(',', ".").parse().ok()?;
        (amount.is_finite() && amount >= 0.0).then_some(Self { amount, unit })
    }

    pub fn points(self) -> f32 {
        self.amount * UNITS[self.unit].1
    }

    pub fn millimetres(self) -> f32 {
        self.points() / POINTS_A_MILLIMETRE
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, points) = UNITS[self.unit];
        write!(f, "{}{}", self.amount, if points == POINTS_AN_INCH { "in" } else { name })
    }
}

impl TryFrom<String> for Length {
    type Error = &'static str;

    fn try_from(typed: String) -> Result<Self, Self::Error> {
        Self::parse(&typed, None).ok_or("write a number with its unit, such as `12mm` or `0.5in`")
    }
}

impl From<Length> for String {
    fn from(length: Length) -> Self {
        length.to_string()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum Paper {
    /// An index into [`Paper::NAMES`].
    Named(usize),
    Custom {
        width: Length,
        height: Length,
    },
}

impl Paper {
    pub const NAMES: [&str; 5] = [NAMED[0].0, NAMED[1].0, NAMED[2].0, NAMED[3].0, NAMED[4].0];

    /// Width and height in points.
    pub fn size(self) -> (f32, f32) {
        match self {
            Self::Named(index) => (NAMED[index].1, NAMED[index].2),
            Self::Custom { width, height } => (width.points(), height.points()),
        }
    }
}

impl Default for Paper {
    fn default() -> Self {
        Self::Named(0)
    }
}

impl TryFrom<String> for Paper {
    type Error = String;

    /// `US Letter` is `letter`, and `6 x 9 in` is `6x9in`.
    fn try_from(typed: String) -> Result<Self, String> {
        let folded = fold(&typed);
        let bare = folded.strip_prefix("us").or(folded.strip_prefix("din")).unwrap_or(&folded);
        if let Some(index) = Self::NAMES.iter().position(|name| *name == bare) {
            return Ok(Self::Named(index));
        }
        let sides = typed.to_lowercase().replace("by", "x");
        let custom = sides.split_once(['x', '×', '*']).and_then(|(width, height)| {
            let height = Length::parse(height, None)?;
            Some((Length::parse(width, Some(height))?, height))
        });
        let Some((width, height)) = custom else {
            let is_size = sides.contains('x') && typed.contains(|char: char| char.is_ascii_digit());
            let advice = "give a size with its unit, such as `6x9in` or `148x210mm`";
            return Err(if is_size { advice.into() } else { suggest(&typed, &Self::NAMES) });
        };
        if [width, height].iter().any(|side| !(99.9..=1200.1).contains(&side.millimetres())) {
            return Err("give each side from 100 to 1,200 mm, which is 4 to 47 inches".into());
        }
        Ok(Self::Custom { width, height })
    }
}

impl From<Paper> for String {
    fn from(paper: Paper) -> Self {
        match paper {
            Paper::Named(index) => Paper::NAMES[index].into(),
            Paper::Custom { width, height } if width.unit == height.unit => format!("{}x{height}", width.amount),
            Paper::Custom { width, height } => format!("{width}x{height}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paper_reads_however_it_is_typed_and_back_again() {
        let spellings = [
            ("US Letter", "letter"),
            ("DIN A5", "a5"),
            ("6 x 9 inches", "6x9in"),
            ("6\"×9\"", "6x9in"),
            ("14,8 by 21 CM", "14.8x21cm"),
            ("6in x 210mm", "6inx210mm"),
        ];
        for (typed, tidy) in spellings {
            let paper = Paper::try_from(typed.to_owned()).unwrap();
            assert_eq!(String::from(paper), tidy);
            assert_eq!(Paper::try_from(tidy.to_owned()).unwrap().size(), paper.size());
        }
        assert_eq!(Paper::try_from("6x9in".to_owned()).unwrap().size(), (432.0, 648.0));
        for typed in ["6x9", "6x9mm", "a6", "-6x9in", "nanx9in", "1e30x9in"] {
            assert!(Paper::try_from(typed.to_owned()).is_err(), "{typed}");
        }
    }
}
