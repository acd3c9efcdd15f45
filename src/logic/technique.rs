//! The names of a kind's techniques, and sets of them.
//!
//! The names stand apart from the ladder, so that a chain can ask which techniques it may use without knowing the
//! ladder that lists it.

/// A kind's enum of techniques, as [`name_techniques`] declares it.
pub(crate) trait Technique: Copy + Eq + 'static {
    /// As records and `needs:` spell it. The wording has it as `technique.NAME`.
    fn name(self) -> &'static str;

    /// Tells it from the kind's other techniques. Below 32.
    fn index(self) -> usize;
}

/// Declares an enum of techniques, each with its name. An option can offer them as a [`Choice`](crate::base::Choice).
macro_rules! name_techniques {
    ($visibility:vis enum $enum:ident { $($variant:ident = $name:literal,)+ }) => {
        $crate::base::choices! {
            $visibility enum $enum { $($variant = $name,)+ }
        }

        impl $enum {
            pub const fn name(self) -> &'static str {
                <Self as $crate::base::Choice>::NAMES[self as usize]
            }
        }

        impl $crate::logic::Technique for $enum {
            fn name(self) -> &'static str {
                $enum::name(self)
            }

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}
pub(crate) use name_techniques;

/// A set of one kind's techniques.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Techniques(u32);

impl Techniques {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u32::MAX);

    pub fn has(self, technique: impl Technique) -> bool {
        self.0 & (1 << technique.index()) != 0
    }

    pub fn with(self, technique: impl Technique) -> Self {
        Self(self.0 | (1 << technique.index()))
    }

    /// Those that are in both sets.
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn without(self, technique: impl Technique) -> Self {
        Self(self.0 & !(1 << technique.index()))
    }
}

impl<T: Technique> FromIterator<T> for Techniques {
    fn from_iter<I: IntoIterator<Item = T>>(techniques: I) -> Self {
        techniques.into_iter().fold(Self::NONE, Self::with)
    }
}
