//! A maze's level, score and time, from its path and its forks.

use serde::Serialize;

use super::Maze;
use super::board::Board;
use super::route::{REAL_DEPTH, Route};
use crate::base::{Level, text};
use crate::puzzle::{Grade, Verdict};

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
/// The shares of real forks at which they add nothing to the score, and all that they can.
pub(super) const FEW_FORKS: f64 = 0.08;
pub(super) const MANY_FORKS: f64 = 0.14;
/// The part of the score that the path's length decides. The real forks decide the rest.
const PATH_WEIGHT: f64 = 0.7;

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Measures {
    pub path_share: f64,
    pub junction_share: f64,
    pub path_cells: usize,
    pub junctions: usize,
    pub real_forks: usize,
}

pub(super) fn grade(board: &Board) -> Verdict<Maze> {
    let Some(route) = Route::of(board) else {
        return Verdict::Unsolvable { note: Some("No path leads from the start to the goal.".into()) };
    };
    if let Some(cell) = route.second_way(board) {
        return Verdict::Ambiguous { note: Some(format!("A loop through {cell} gives a second path.")) };
    }
    if let Some(flaw) = imperfection(board, &route) {
        let note = format!("There is one path, but {flaw}. Levels are for mazes without either loops or closed cells.");
        return Verdict::Beyond { solution: route.path, note: Some(note) };
    }
    let (cells, length, junctions) = (board.size().area(), route.path.len(), route.forks(1));
    let measures = Measures {
        path_share: length as f64 / cells as f64,
        junction_share: junctions as f64 / length as f64,
        path_cells: length,
        junctions,
        real_forks: route.forks(REAL_DEPTH),
    };
    let is_met = |floors: &&Floors| 100 * length >= floors.path * cells && 100 * junctions >= floors.junctions * length;
    let Some(floors) = FLOORS.iter().rfind(is_met) else {
        let note = format!(
            "The maze is under the floors for easy: its path covers {}% of the cells ({}% is needed), and {}% of the \
             path's cells are junctions ({}% is needed).",
            100 * length / cells,
            FLOORS[0].path,
            100 * junctions / length,
            FLOORS[0].junctions
        );
        return Verdict::Beyond { solution: route.path, note: Some(note) };
    };
    let (score, seconds) = (score(floors, &measures), seconds(&route));
    Verdict::Graded(Grade { level: floors.level, score, seconds, solution: route.path, measures })
}

fn imperfection(board: &Board, route: &Route) -> Option<String> {
    let closed = route.places.values().iter().filter(|place| place.is_none()).count();
    let passages = board.size().cells().map(|cell| board.exits(cell).count()).sum::<usize>() / 2;
    if closed > 0 {
        return Some(format!("{} cannot be reached", text::counted(closed, "cell")));
    }
    (passages >= board.size().area()).then(|| "a wrong turn has a loop".to_owned())
}

fn score(floors: &Floors, measures: &Measures) -> u8 {
    let path = (100.0 * measures.path_share - floors.path as f64) / (PATH_SPAN - 1) as f64;
    let forks = (measures.real_forks as f64 / measures.path_cells as f64 - FEW_FORKS) / (MANY_FORKS - FEW_FORKS);
    floors.level.score(PATH_WEIGHT * path.clamp(0.0, 1.0) + (1.0 - PATH_WEIGHT) * forks.clamp(0.0, 1.0), 0.0, 1.0)
}

/// Half a second a cell, two at each real wrong turn, and that turn followed for up to 20 cells.
fn seconds(route: &Route) -> u32 {
    let astray: usize = route.wrong_turns.iter().filter(|turn| turn.is_real()).map(|turn| 4 + turn.depth.min(20)).sum();
    (route.path.len() + astray).div_ceil(2) as u32
}
