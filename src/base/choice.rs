//! Enums whose values a spec can name.

use super::Language;

pub(crate) trait Choice: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    /// In the order of `ALL`.
    const NAMES: &'static [&'static str];

    fn named(name: &str) -> Option<Self> {
        let index = Self::NAMES.iter().position(|own| *own == name)?;
        Some(Self::ALL[index])
    }
}

impl Choice for Language {
    const ALL: &'static [Self] = &Self::ALL;
    const NAMES: &'static [&'static str] = &Self::CODES;
}

/// Declares an enum with the name that a spec gives each value, so that the two cannot drift apart.
macro_rules! choices {
    ($(#[$outer:meta])* $visibility:vis enum $name:ident { $($(#[$inner:meta])* $value:ident = $text:literal),* $(,)? }) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        $(#[$outer])*
        $visibility enum $name { $($(#[$inner])* $value),* }

        impl $crate::base::Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$value),*];
            const NAMES: &'static [&'static str] = &[$($text),*];
        }
    };
}
pub(crate) use choices;
