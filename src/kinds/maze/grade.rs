//! Grades a maze, and puts its path into words.

use super::Maze;
use super::board::{Board, WAYS};
use super::json::Solution;
use super::lattice::Geometry;
use super::measures::{FLOORS, Floors, Measures, score, seconds};
use super::route::{REAL_DEPTH, Route, WrongTurn};
use super::tiles::Tile;
use crate::base::Wording;
use crate::base::text::counted;
use crate::puzzle::{Grade, Grader, Hint, Verdict};

impl Grader for Maze {
    fn grade(board: &Board) -> Verdict<Self> {
        let Some(route) = Route::of(board) else {
            return Verdict::Unsolvable { note: Some("No path leads from the start to the goal.".into()) };
        };
        if let Some(cell) = route.second_way(board) {
            let cell = board.lattice.name(cell);
            return Verdict::Ambiguous { note: Some(format!("A loop through {cell} gives a second path.")) };
        }
        let solution = |route: Route| Solution { path: route.path, rectangle: board.lattice.rectangle() };
        if let Some(flaw) = imperfection(board, &route) {
            let note =
                format!("There is one path, but {flaw}. Levels are for mazes without either loops or closed cells.");
            return Verdict::Beyond { solution: solution(route), note: Some(note) };
        }
        let (cells, length, junctions) = (board.count(), route.path.len(), route.forks(1));
        let measures = Measures {
            path_share: length as f64 / cells as f64,
            junction_share: junctions as f64 / length as f64,
            path_cells: length,
            junctions,
            real_forks: route.forks(REAL_DEPTH),
        };
        let is_met =
            |floors: &&Floors| 100 * length >= floors.path * cells && 100 * junctions >= floors.junctions * length;
        let Some(floors) = FLOORS.iter().rfind(is_met) else {
            let note = format!(
                "The maze is under the floors for easy: its path covers {}% of the cells ({}% is needed), and {}% of the \
             path's cells are junctions ({}% is needed).",
                100 * length / cells,
                FLOORS[0].path,
                100 * junctions / length,
                FLOORS[0].junctions
            );
            return Verdict::Beyond { solution: solution(route), note: Some(note) };
        };
        let seconds = seconds(&route);
        let score = score(floors.level, cells, seconds);
        Verdict::Graded(Grade { level: floors.level, score, seconds, solution: solution(route), measures })
    }

    fn steps(board: &Board) -> Vec<String> {
        let Some(route) = Route::of(board).filter(|route| route.second_way(board).is_none()) else { return Vec::new() };
        let name = |cell| board.lattice.name(cell);
        let mut steps = vec![format!("Start at {}.", name(board.start))];
        for turn in route.wrong_turns.iter().filter(|turn| turn.is_real()) {
            if let Some(&[fork, next]) = route.path[turn.root..].first_chunk() {
                let [right, wrong] = [next, turn.first]
                    .map(|to| way(board, fork, to).map_or_else(|| format!("to {}", name(to)), str::to_owned));
                let (fork, depth) = (name(fork), counted(turn.depth, "cell"));
                steps.push(format!("At {fork}, go {right}: the way {wrong} ends within {depth}."));
            }
        }
        steps.push(format!("Reach the goal at {}, after {}.", name(board.goal), counted(route.path.len(), "cell")));
        steps
    }

    fn describe(measures: &Measures, wording: Wording<'_>) -> String {
        // Rounded down, so that a path just under the next floor is not shown as meeting it.
        let percent = |share: f64| (100.0 * share + 1e-9) as u32;
        let (path, junctions) = (percent(measures.path_share), percent(measures.junction_share));
        wording.fill("measures", &[("path", &path), ("junctions", &junctions)])
    }

    fn hint(board: &Board, grade: &Grade<Self>, wording: Wording<'_>) -> Hint {
        let path = &grade.solution.path;
        let first_real = Route::of(board).and_then(|route| route.wrong_turns.into_iter().find(|turn| turn.is_real()));
        let (text, cells) = match first_real.map(|turn| (turn, way(board, path[turn.root], turn.first))) {
            Some((turn, Some(way))) => {
                (wording.fill("hint.fork", &[("way", &wording.get(&format!("way.{way}")))]), vec![path[turn.root]])
            }
            Some((turn, None)) => (wording.get("hint.dead-end").to_owned(), mouth(board, path[turn.root], turn)),
            None => (wording.get("hint.halfway").to_owned(), vec![path[path.len() / 2]]),
        };
        Hint { text, cells: cells.into_iter().map(|cell| board.lattice.addresses[cell]).collect() }
    }
}

/// The word for a step, where the cells are squares.
fn way(board: &Board, from: usize, to: usize) -> Option<&'static str> {
    let is_square = matches!(board.lattice.geometry, Geometry::Tiles(Tile::Square));
    is_square.then(|| WAYS[board.lattice.side_towards(from, to)])
}

/// The first cells of a wrong turn.
fn mouth(board: &Board, fork: usize, turn: WrongTurn) -> Vec<usize> {
    let mut cells = vec![turn.first];
    for second in board.exits(turn.first).filter(|cell| *cell != fork) {
        cells.push(second);
        cells.extend(board.exits(second).filter(|cell| *cell != turn.first));
    }
    cells
}

fn imperfection(board: &Board, route: &Route) -> Option<String> {
    let closed = route.places.iter().filter(|place| place.is_none()).count();
    let passages = (0..board.count()).map(|cell| board.exits(cell).count()).sum::<usize>() / 2;
    if closed > 0 {
        return Some(format!("{} cannot be reached", counted(closed, "cell")));
    }
    (passages >= board.count()).then(|| "a wrong turn has a loop".to_owned())
}
