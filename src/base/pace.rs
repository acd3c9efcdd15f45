//! How many times an adult's minutes some solvers take.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub(crate) struct Pace {
    hundredths: u16,
}

impl Pace {
    pub const ADULT: Self = Self::in_hundredths(100);

    pub const fn in_hundredths(hundredths: u16) -> Self {
        Self { hundredths }
    }

    /// What an adult takes for work that lasts these solvers so many minutes.
    pub fn adult_seconds(self, minutes: u32) -> f64 {
        60.0 * f64::from(minutes) / f64::from(self)
    }

    /// For work that takes an adult so many seconds. It is 1 at least.
    pub fn minutes(self, seconds: u32) -> u32 {
        ((u64::from(seconds) * u64::from(self.hundredths) + 3000) / 6000).max(1) as u32
    }
}

impl From<Pace> for f64 {
    fn from(pace: Pace) -> Self {
        f64::from(pace.hundredths) / 100.0
    }
}

impl TryFrom<f64> for Pace {
    type Error = &'static str;

    fn try_from(factor: f64) -> Result<Self, Self::Error> {
        if !(0.25..=20.0).contains(&factor) {
            return Err(
                "give a number from 0.25 to 20, such as 3 for solvers who take three times as long as an adult",
            );
        }
        Ok(Self::in_hundredths((100.0 * factor).round() as u16))
    }
}
