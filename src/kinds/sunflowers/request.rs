//! What is asked for: a level, a size, and sliders on what a board must contain.

use super::chain::{LONG_CHAIN, SHORT_CHAIN};
use super::measures::Tally;
use crate::base::{Error, Level, Result, Scores, Size, Wording};
use crate::puzzle::{Ask, Key, Miss, OptionSpec, Sizing};

pub(super) const DEFAULT_SIZE: Size = Size::square(8);

/// At the default size and below.
const CANDIDATES: usize = 90;

pub(super) const SIZE: Key<Sizing> =
    Key::size("size", "Size", 5..=14, "Width x height, or one number.").or_sides(&[DEFAULT_SIZE.width]);
const MIN_SUBSETS: Key<u32> =
    Key::number("min_subsets", "Fewest subsets", 0..=30, "The fewest subset steps in the solve, from medium up.").or(0);
const MIN_OVERLAPS: Key<u32> =
    Key::number("min_overlaps", "Fewest overlaps", 0..=30, "The fewest overlap steps in the solve, from hard up.")
        .or(0);
const MIN_WHAT_IFS: Key<u32> = Key::number(
    "min_what_ifs",
    "Fewest what-ifs",
    0..=30,
    "The fewest what-if and either-way steps in the solve, from extreme up.",
)
.or(0);
const MIN_CHAIN_DEPTH: Key<u32> = Key::number(
    "min_chain_depth",
    "Least chain depth",
    0..=LONG_CHAIN as u32,
    "Some chain has at least this many steps: up to 4 at extreme, 12 at insane.",
)
.or(0);

pub(super) const OPTIONS: &[OptionSpec] =
    &[SIZE.spec, MIN_SUBSETS.spec, MIN_OVERLAPS.spec, MIN_WHAT_IFS.spec, MIN_CHAIN_DEPTH.spec];

/// A floor under one of a board's counts.
struct Slider {
    name: &'static str,
    floor: u32,
    /// The lowest level whose boards can meet it.
    from: Level,
    count: fn(&Tally) -> u32,
}

pub(super) struct Request {
    pub level: Level,
    pub size: Size,
    pub score: Option<Scores>,
    sliders: Vec<Slider>,
}

impl Request {
    pub fn new(ask: &Ask) -> Result<Self> {
        let slider =
            |key: &Key<u32>, from, count| Slider { name: key.spec.name, floor: ask.options.get(key), from, count };
        let is_deep = ask.options.get(&MIN_CHAIN_DEPTH) > SHORT_CHAIN as u32;
        let mut sliders = vec![
            slider(&MIN_SUBSETS, Level::Medium, |tally| tally.subsets),
            slider(&MIN_OVERLAPS, Level::Hard, |tally| tally.overlaps),
            slider(&MIN_WHAT_IFS, Level::Extreme, |tally| tally.what_ifs),
            slider(&MIN_CHAIN_DEPTH, if is_deep { Level::Insane } else { Level::Extreme }, |tally| tally.chain_depth),
        ];
        sliders.retain(|slider| slider.floor > 0);
        let level = ask.level.or(sliders.iter().map(|slider| slider.from).max()).unwrap_or(Level::Easy);
        if let Some(Slider { name, floor, from, .. }) = sliders.iter().find(|slider| slider.from > level) {
            return Err(Error::new(format!(
                "no {level} board meets `{name}: {floor}`: such steps would make it {from}"
            ))
            .with_hint(format!("ask for {from}, or leave `{name}` out"))
            .about(name));
        }
        Ok(Self { level, size: ask.options.get(&SIZE).at(level), score: ask.score.clone(), sliders })
    }

    /// A larger board reaches its level sooner, and each candidate costs more.
    pub fn budget(&self) -> u32 {
        let area = self.size.area().max(DEFAULT_SIZE.area());
        let candidates = CANDIDATES * DEFAULT_SIZE.area() / area;
        // Chains are dearer still where they have room to run.
        (if self.level >= Level::Extreme { candidates * DEFAULT_SIZE.area() / area } else { candidates }) as u32
    }

    /// The steps that a board lacks, over all sliders.
    pub fn lacking(&self, tally: &Tally) -> u32 {
        self.sliders.iter().map(|slider| slider.floor.saturating_sub((slider.count)(tally))).sum()
    }

    pub fn miss(&self, tally: &Tally, wording: Wording<'_>) -> Option<Miss> {
        let unmet = self.sliders.iter().filter(|slider| (slider.count)(tally) < slider.floor);
        let sentence = |Slider { name, floor, count, .. }: &Slider| {
            wording.fill("miss.slider", &[("slider", name), ("asked", floor), ("found", &count(tally))])
        };
        let sentences: Vec<_> = unmet.map(sentence).collect();
        (!sentences.is_empty()).then(|| Miss { distance: self.lacking(tally), sentence: sentences.join(" ") })
    }
}
