//! The floors of each level, and a maze's score and time from its path and its forks.

use serde::Serialize;

use super::route::Route;
use crate::base::{Level, UsualTimes};

/// One level's floors, in percent.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Floors {
    pub level: Level,
    pub path: usize,
    pub junctions: usize,
}

pub(super) const FLOORS: [Floors; 4] = [
    Floors { level: Level::Easy, path: 25, junctions: 2 },
    Floors { level: Level::Medium, path: 35, junctions: 4 },
    Floors { level: Level::Hard, path: 45, junctions: 6 },
    Floors { level: Level::Expert, path: 55, junctions: 8 },
];

/// The points of path share from one floor to the next.
pub(super) const PATH_SPAN: usize = 10;
/// The shares of real forks that the lowest and the highest scores aim at.
pub(super) const FEW_FORKS: f64 = 0.08;
pub(super) const MANY_FORKS: f64 = 0.14;

pub(super) static USUAL: UsualTimes = UsualTimes(&[
    &[(25, 11, 16), (100, 36, 50), (3600, 1019, 1584)],
    &[(36, 15, 21), (256, 99, 141), (3600, 1339, 1892)],
    &[(36, 18, 23), (484, 217, 290), (3600, 1601, 2133)],
    &[(36, 19, 24), (784, 406, 501), (3600, 1832, 2249)],
]);

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Measures {
    pub path_share: f64,
    pub junction_share: f64,
    pub path_cells: usize,
    pub junctions: usize,
    pub real_forks: usize,
}

pub(super) fn score(level: Level, cells: usize, seconds: u32) -> u8 {
    USUAL.score(level, cells, seconds)
}

/// Half a second a cell, two at each real wrong turn, and that turn followed for up to 20 cells.
pub(super) fn seconds(route: &Route) -> u32 {
    let astray: usize = route.wrong_turns.iter().filter(|turn| turn.is_real()).map(|turn| 4 + turn.depth.min(20)).sum();
    (route.path.len() + astray).div_ceil(2) as u32
}
