//! Grades a maze, and puts its path into words.

use super::Maze;
use super::board::{Board, heading, way};
use super::measures::{FLOORS, Floors, Measures, score, seconds};
use super::route::{REAL_DEPTH, Route};
use crate::base::Wording;
use crate::base::text::counted;
use crate::puzzle::{Grade, Grader, Hint, Verdict};

impl Grader for Maze {
    fn grade(board: &Board) -> Verdict<Self> {
        let Some(route) = Route::of(board) else {
            return Verdict::Unsolvable { note: Some("No path leads from the start to the goal.".into()) };
        };
        if let Some(cell) = route.second_way(board) {
            return Verdict::Ambiguous { note: Some(format!("A loop through {cell} gives a second path.")) };
        }
        if let Some(flaw) = imperfection(board, &route) {
            let note =
                format!("There is one path, but {flaw}. Levels are for mazes without either loops or closed cells.");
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
            return Verdict::Beyond { solution: route.path, note: Some(note) };
        };
        let (score, seconds) = (score(floors, &measures), seconds(&route));
        Verdict::Graded(Grade { level: floors.level, score, seconds, solution: route.path, measures })
    }

    fn steps(board: &Board) -> Vec<String> {
        let Some(route) = Route::of(board).filter(|route| route.second_way(board).is_none()) else { return Vec::new() };
        let mut steps = vec![format!("Start at {}.", board.start)];
        for turn in route.wrong_turns.iter().filter(|turn| turn.is_real()) {
            if let Some(&[fork, next]) = route.path[turn.root..].first_chunk() {
                let (right, wrong, depth) =
                    (way(heading(fork, next)), way(turn.direction), counted(turn.depth, "cell"));
                steps.push(format!("At {fork}, go {right}: the way {wrong} ends within {depth}."));
            }
        }
        steps.push(format!("Reach the goal at {}, after {}.", board.goal, counted(route.path.len(), "cell")));
        steps
    }

    fn describe(measures: &Measures, wording: Wording<'_>) -> String {
        // Rounded down, so that a path just under the next floor is not shown as meeting it.
        let percent = |share: f64| (100.0 * share + 1e-9) as u32;
        let (path, junctions) = (percent(measures.path_share), percent(measures.junction_share));
        wording.fill("measures", &[("path", &path), ("junctions", &junctions)])
    }

    fn hint(board: &Board, grade: &Grade<Self>, wording: Wording<'_>) -> Hint {
        let path = &grade.solution;
        let first_real = Route::of(board).and_then(|route| route.wrong_turns.into_iter().find(|turn| turn.is_real()));
        match first_real {
            Some(turn) => Hint {
                text: wording.fill("hint.fork", &[("way", &wording.get(&format!("way.{}", way(turn.direction))))]),
                cells: vec![path[turn.root]],
            },
            None => Hint { text: wording.get("hint.halfway").to_owned(), cells: vec![path[path.len() / 2]] },
        }
    }
}

fn imperfection(board: &Board, route: &Route) -> Option<String> {
    let closed = route.places.values().iter().filter(|place| place.is_none()).count();
    let passages = board.size().cells().map(|cell| board.exits(cell).count()).sum::<usize>() / 2;
    if closed > 0 {
        return Some(format!("{} cannot be reached", counted(closed, "cell")));
    }
    (passages >= board.size().area()).then(|| "a wrong turn has a loop".to_owned())
}
