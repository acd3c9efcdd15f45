//! `large_print`: the size of type that a reader needs.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::fields::{Field, whole_number};
use crate::base::Result;

/// In points, or none. A spec and a stored book write the usual size as `true`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
pub(crate) struct LargePrint(Option<u8>);

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Written {
    Flag(bool),
    Points(u8),
}

impl LargePrint {
    pub const POINTS: RangeInclusive<u8> = 18..=36;
    pub const NO: Self = Self(None);
    pub const YES: Self = Self(Some(*Self::POINTS.start()));

    pub fn points(self) -> Option<u8> {
        self.0
    }

    pub fn is_on(self) -> bool {
        self.0.is_some()
    }

    pub(super) fn read(field: Field<'_>) -> Result<Self> {
        if let Ok(is_on) = field.flag() {
            return Ok(Written::Flag(is_on).into());
        }
        let typed = field.token()?.to_lowercase();
        let bare = ["points", "point", "pt"].iter().find_map(|unit| typed.strip_suffix(unit)).unwrap_or(&typed);
        match whole_number(bare.trim()).and_then(|points| u8::try_from(points).ok()) {
            Some(points) if Self::POINTS.contains(&points) => Ok(Self(Some(points))),
            _ => {
                let (least, most) = Self::POINTS.into_inner();
                Err(field.refuse(format!("write `yes` or `no`, or give the points, from {least} to {most}")))
            }
        }
    }
}

impl From<Written> for LargePrint {
    fn from(written: Written) -> Self {
        match written {
            Written::Flag(false) => Self::NO,
            Written::Flag(true) => Self::YES,
            Written::Points(points) => Self(Some(points.clamp(*Self::POINTS.start(), *Self::POINTS.end()))),
        }
    }
}

impl From<LargePrint> for Written {
    fn from(print: LargePrint) -> Self {
        match print.0.filter(|_| print != LargePrint::YES) {
            Some(points) => Self::Points(points),
            None => Self::Flag(print.is_on()),
        }
    }
}
