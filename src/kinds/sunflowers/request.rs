//! What is asked for: a level, a size, and sliders on what a board must contain.

use super::chain::{LONG_CHAIN, SHORT_CHAIN};
use super::measures::Tally;
use crate::base::{Error, Level, Result, Scores, Size, Wording};
use crate::puzzle::{Ask, Miss, OptionSpec, ValueType};

pub(super) const DEFAULT_SIZE: Size = Size::square(8);

pub(super) const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        name: "size",
        label: "Size",
        help: "Width x height, or one number. Default: 8.",
        value: ValueType::Size { min: 5, max: 14 },
    },
    OptionSpec {
        name: "min_subsets",
        label: "Fewest subsets",
        help: "The fewest subset steps in the solve, from medium up. Default: no floor.",
        value: ValueType::Number { min: 0, max: 30 },
    },
    OptionSpec {
        name: "min_overlaps",
        label: "Fewest overlaps",
        help: "The fewest overlap steps in the solve, from hard up. Default: no floor.",
        value: ValueType::Number { min: 0, max: 30 },
    },
    OptionSpec {
        name: "min_what_ifs",
        label: "Fewest what-ifs",
        help: "The fewest what-if and either-way steps in the solve, from extreme up. Default: no floor.",
        value: ValueType::Number { min: 0, max: 30 },
    },
    OptionSpec {
        name: "min_chain_depth",
        label: "Least chain depth",
        help: "Some chain has at least this many steps: up to 4 at extreme, 12 at insane. Default: no floor.",
        value: ValueType::Number { min: 0, max: LONG_CHAIN as u32 },
    },
];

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
        let slider = |name, from, count| {
            Some(Slider { name, floor: ask.options.number(name).filter(|floor| *floor > 0)?, from, count })
        };
        let is_deep = ask.options.number("min_chain_depth") > Some(SHORT_CHAIN as u32);
        let sliders = [
            slider("min_subsets", Level::Medium, |tally| tally.subsets),
            slider("min_overlaps", Level::Hard, |tally| tally.overlaps),
            slider("min_what_ifs", Level::Extreme, |tally| tally.what_ifs),
            slider("min_chain_depth", if is_deep { Level::Insane } else { Level::Extreme }, |tally| tally.chain_depth),
        ];
        let sliders: Vec<_> = sliders.into_iter().flatten().collect();
        let level = ask.level.or(sliders.iter().map(|slider| slider.from).max()).unwrap_or(Level::Easy);
        if let Some(Slider { name, floor, from, .. }) = sliders.iter().find(|slider| slider.from > level) {
            return Err(Error::new(format!(
                "no {level} board meets `{name}: {floor}`: such steps would make it {from}"
            ))
            .with_hint(format!("ask for {from}, or leave `{name}` out"))
            .about(name));
        }
        Ok(Self { level, size: ask.options.size("size").unwrap_or(DEFAULT_SIZE), score: ask.score.clone(), sliders })
    }

    /// The steps that a board lacks, over all sliders.
    pub fn lacking(&self, tally: &Tally) -> u32 {
        self.sliders.iter().map(|slider| slider.floor.saturating_sub((slider.count)(tally))).sum()
    }

    pub fn miss(&self, tally: &Tally, wording: Wording) -> Option<Miss> {
        let unmet = self.sliders.iter().filter(|slider| (slider.count)(tally) < slider.floor);
        let sentence = |Slider { name, floor, count, .. }: &Slider| {
            wording.fill("miss.slider", &[("slider", name), ("asked", floor), ("found", &count(tally))])
        };
        let sentences: Vec<_> = unmet.map(sentence).collect();
        (!sentences.is_empty()).then(|| Miss { distance: self.lacking(tally), sentence: sentences.join(" ") })
    }
}
