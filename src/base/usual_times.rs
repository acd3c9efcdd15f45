//! From a board's time to its score.

use super::{Level, Scores};

/// How long the boards of one size take: their cells, and the seconds of a quick one and of a slow one.
/// Those are the 5th and the 95th percentile of generated boards.
pub(crate) type Times = (u32, u32, u32);

/// For each level from easy up, the times at a few sizes, the smallest first.
pub(crate) struct UsualTimes(pub &'static [&'static [Times]]);

impl UsualTimes {
    /// Places a time among those of the level's boards of that size, so that the dial turns at any size.
    ///
    /// A quick board lies a tenth of the way up the band, and a slow one nine tenths. Beyond them the scale closes up
    /// but never ends, so that boards far apart in time do not pile up on its last score.
    pub fn score(&self, level: Level, cells: usize, seconds: u32) -> u8 {
        let (quick, slow) = self.logarithms(level, cells);
        let from_middle = (2.0 * log(seconds) - quick - slow) / (slow - quick).max(NARROWEST);
        level.score(from_middle / (from_middle * from_middle + 0.5).sqrt(), -1.0, 1.0)
    }

    /// The median time of the level's boards of that size, or of those with these scores.
    pub fn median(&self, level: Level, cells: usize, scores: Option<&Scores>) -> f64 {
        let (quick, slow) = self.logarithms(level, cells);
        let middle_of = |scores: &Scores| f64::from(scores.start() + scores.end()) / 2.0;
        let band = level.band();
        let half_band = f64::from(band.end() - band.start()) / 2.0;
        let place = scores.map_or(0.0, |scores| (middle_of(scores) - middle_of(&band)) / half_band).clamp(-0.9, 0.9);
        let from_middle = place * (0.5 / (1.0 - place * place)).sqrt();
        libm::exp((quick + slow + from_middle * (slow - quick).max(NARROWEST)) / 2.0)
    }

    /// Times grow as a power of the cells, so their logarithms lie on straight lines between the listed sizes.
    fn logarithms(&self, level: Level, cells: usize) -> (f64, f64) {
        let sizes = self.0[level.rank().min(self.0.len()) - 1];
        let nearest_pair = sizes.array_windows().find(|[_, larger]| cells <= larger.0 as usize);
        let Some([smaller, larger]) = nearest_pair.or(sizes.last_chunk()) else {
            return (log(sizes[0].1), log(sizes[0].2));
        };
        let share = (log(cells as u32) - log(smaller.0)) / (log(larger.0) - log(smaller.0));
        let between = |from: u32, to: u32| log(from) + share * (log(to) - log(from));
        (between(smaller.1, larger.1), between(smaller.2, larger.2))
    }
}

/// Times that differ by less than about this share are not spread over a whole band.
const NARROWEST: f64 = 0.1;

/// The standard library's logarithm is not the same on every platform.
fn log(value: u32) -> f64 {
    libm::log(value.max(1).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    const TIMES: UsualTimes = UsualTimes(&[&[(25, 20, 40), (100, 100, 200)]]);

    #[test]
    fn the_score_rises_with_the_time_and_leaves_room_at_both_ends() {
        let scores: Vec<_> = (1..2000).map(|seconds| TIMES.score(Level::Easy, 100, seconds)).collect();
        assert!(scores.is_sorted());
        assert_eq!([50, 100, 200, 400].map(|seconds| scores[seconds - 1]), [4, 5, 18, 19]);
    }

    #[test]
    fn a_size_between_or_beyond_those_listed_has_its_own_times() {
        assert_eq!(TIMES.score(Level::Easy, 50, 45), 5);
        assert_eq!(TIMES.score(Level::Easy, 400, 1000), 18);
    }
}
