//! Mazes, measured again from their passages.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use serde_json::{Value, json};

use crate::support::{graded, labelled, records, refusal, strings};

type Place = (usize, usize);

/// Each level with its floors for the path and for junctions, in percent, and its default side.
const LEVELS: [(&str, usize, usize, usize); 4] =
    [("easy", 25, 2, 10), ("medium", 35, 4, 16), ("hard", 45, 6, 22), ("expert", 55, 8, 28)];

/// Where each cell leads. Every passage must stay on the board and be open from both sides.
fn passages(rows: &[String]) -> HashMap<Place, Vec<Place>> {
    let mut passages = HashMap::new();
    for (row, text) in rows.iter().enumerate() {
        for (column, digit) in text.chars().enumerate() {
            let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            let sides = [(1, (up, column)), (2, (row, column + 1)), (4, (row + 1, column)), (8, (row, left))];
            let open = sides.into_iter().filter(|(bit, _)| digit.to_digit(16).unwrap() & bit != 0);
            passages.insert((row, column), open.map(|(_, next)| next).collect::<Vec<_>>());
        }
    }
    assert!(passages.iter().all(|(own, exits)| exits.iter().all(|next| passages[next].contains(own))));
    passages
}

fn check(record: &Value, rank: usize, (width, height): (usize, usize)) {
    let rows = strings(&record["board"]["rows"]);
    assert!(rows.len() == height && rows.iter().all(|row| row.len() == width), "{record}");
    let passages = passages(&rows);
    let [start, goal] =
        ["start", "goal"].map(|end| serde_json::from_value::<Place>(record["board"][end].clone()).unwrap());

    let path = measure(record, rank, &passages, start, goal);
    let steps: Vec<_> = path.windows(2).map(|pair| (pair[1].0.cmp(&pair[0].0), pair[1].1.cmp(&pair[0].1))).collect();
    assert!(steps.windows(2).filter(|pair| pair[0] != pair[1]).count() >= 2, "too straight: {record}");

    if width.min(height) >= 10 {
        let quarter = |&(row, column): &Place| (row >= height / 2, column >= width / 2);
        let [a, b, c, d] = [(false, false), (false, true), (true, false), (true, true)]
            .map(|wanted| path.iter().filter(|place| quarter(place) == wanted).count());
        assert!([a + b, c + d, a + c, b + d].iter().all(|half| 100 * half >= 38 * path.len()), "lopsided: {record}");
        assert!([a, b, c, d].iter().all(|quarter| 10 * quarter >= path.len()), "lopsided: {record}");
    }
}

/// Checks that a maze on any graph is perfect and has its level, and gives its path.
fn measure<P>(record: &Value, rank: usize, passages: &HashMap<P, Vec<P>>, start: P, goal: P) -> Vec<P>
where
    P: Copy + Eq + Hash + serde::Serialize,
{
    let cells = passages.len();
    let (mut towards_goal, mut next) = (HashMap::from([(goal, None)]), vec![goal]);
    while let Some(place) = next.pop() {
        for &beside in &passages[&place] {
            if Some(beside) != towards_goal[&place] {
                assert!(towards_goal.insert(beside, Some(place)).is_none(), "a loop: {record}");
                next.push(beside);
            }
        }
    }
    assert_eq!(towards_goal.len(), cells, "closed cells: {record}");
    let path: Vec<_> = std::iter::successors(Some(start), |place| towards_goal[place]).collect();
    assert_eq!(record["solution"], json!(path));

    let on_path: HashSet<_> = path.iter().collect();
    let has_turn = |place: &P, depth: usize| {
        let deeper = |ends: Vec<P>| {
            let onward = |end: P| {
                passages[&end].iter().copied().filter(|next| towards_goal[next] == Some(end)).collect::<Vec<_>>()
            };
            ends.into_iter().flat_map(onward).filter(|next| !on_path.contains(next)).collect()
        };
        !(0..depth).fold(vec![*place], |ends, _| deeper(ends)).is_empty()
    };
    let [junctions, real_forks] = [1, 3].map(|depth| path.iter().filter(|place| has_turn(place, depth)).count());
    let meets = |(_, floor, forks, _): &(&str, usize, usize, usize), count: usize| {
        100 * path.len() >= floor * cells && 100 * count >= forks * path.len()
    };
    assert_eq!(LEVELS.iter().rposition(|level| meets(level, junctions)), Some(rank), "{record}");
    assert!(record["level"] == LEVELS[rank].0 && record["shortfall"].is_null(), "{record}");
    assert!(meets(&LEVELS[rank], real_forks), "mere stubs: {record}");
    assert!(100 * path.len() < (LEVELS[rank].1 + 10) * cells, "over the next floor: {record}");
    for (name, part, whole) in [("path_share", path.len(), cells), ("junction_share", junctions, path.len())] {
        assert!((record["measures"][name].as_f64().unwrap() - part as f64 / whole as f64).abs() < 1e-9, "{record}");
    }
    assert_eq!(record["measures"]["real_forks"], real_forks);
    path
}

#[test]
fn each_level_meets_its_floors_and_not_the_next() {
    for (rank, (level, _, _, side)) in LEVELS.into_iter().enumerate() {
        labelled("maze", level, "").iter().for_each(|record| check(record, rank, (side, side)));
    }
}

#[test]
fn the_floors_hold_at_any_size() {
    for (rank, (level, ..)) in LEVELS.into_iter().enumerate() {
        for size @ (width, height) in [(4, 4), (5, 7), (40, 4), (10, 10), (12, 30), (60, 60)] {
            let section = format!("type: maze, level: {level}, size: {width}x{height}");
            records(&section, 3).iter().for_each(|record| check(record, rank, size));
        }
    }
    check(&records("type: maze, level: expert, size: 200", 1)[0], 3, (200, 200));
}

#[test]
fn even_the_smallest_maze_turns_twice() {
    for (rank, (level, ..)) in LEVELS.into_iter().enumerate() {
        for size @ (width, height) in [(4, 4), (5, 4), (4, 6), (5, 5), (6, 6)] {
            let section = format!("type: maze, level: {level}, size: {width}x{height}");
            records(&section, 20).iter().for_each(|record| check(record, rank, size));
        }
    }
}

#[test]
fn every_shape_meets_the_same_floors() {
    for shape in ["circle", "hexagon", "triangle", "heart", "🎄"] {
        for (rank, (level, ..)) in LEVELS.into_iter().enumerate() {
            for record in labelled("maze", level, &format!("shape: {shape}")) {
                let graph = &record["board"]["graph"];
                let cells = graph["centres"].as_array().unwrap().len();
                let mut passages: HashMap<usize, Vec<usize>> = (0..cells).map(|cell| (cell, Vec::new())).collect();
                for (one, other) in serde_json::from_value::<Vec<(usize, usize)>>(graph["passages"].clone()).unwrap() {
                    passages.get_mut(&one).unwrap().push(other);
                    passages.get_mut(&other).unwrap().push(one);
                }
                let [start, goal] = ["start", "goal"].map(|end| graph[end].as_u64().unwrap() as usize);
                measure(&record, rank, &passages, start, goal);
            }
        }
    }
}

#[test]
fn a_shape_that_cannot_hold_the_maze_is_refused() {
    assert!(refusal("type: maze, shape: triangle, size: 4").contains("too small or too thin"));
    assert!(refusal("type: maze, shape: circle, size: 12x8").contains("cannot be stretched"));
    assert!(refusal(r##"type: maze, size: 4, shape: "#...\n#...\n#...\n####""##).contains("too thin"));
}

#[test]
fn other_mazes_get_their_status() {
    let reports = graded("maze", "6a8\n3a8\n\n6c\n39\n\n28\n28\n");
    assert_eq!(
        reports.iter().map(|report| &report["status"]).collect::<Vec<_>>(),
        ["graded", "ambiguous", "unsolvable"]
    );
}
