//! Shaped mazes, measured where they are printed.

use serde_json::Value;

use crate::desk::Desk;

/// 4 mm in points, less what the record's rounding may take.
const PENCIL: f64 = 11.25;

type Place = (f64, f64);

fn distance(one: Place, other: Place) -> f64 {
    (one.0 - other.0).hypot(one.1 - other.1)
}

/// The centres of the two cells of each passage, in points from the middle of the maze.
fn passages(puzzle: &Value) -> Vec<[Place; 2]> {
    let graph = &puzzle["board"]["graph"];
    let [_, _, width, height]: [f64; 4] = serde_json::from_value(puzzle["box"].clone()).unwrap();
    let centres: Vec<Place> = serde_json::from_value(graph["centres"].clone()).unwrap();
    assert!(centres.iter().all(|(x, y)| (0.0..1.0).contains(x) && (0.0..1.0).contains(y)));
    let pairs: Vec<[usize; 2]> = serde_json::from_value(graph["passages"].clone()).unwrap();
    let place = |cell: usize| ((centres[cell].0 - 0.5) * width, (centres[cell].1 - 0.5) * height);
    pairs.into_iter().map(|pair| pair.map(place)).collect()
}

/// The narrowest gap between two cells of a circle, which must lie side by side.
fn narrowest_in_rings(passages: &[[Place; 2]]) -> f64 {
    let radius = |place| distance(place, (0.0, 0.0));
    let off_hub = || passages.iter().filter(|ends| ends.iter().all(|end| radius(*end) > 1.0));
    let ring = off_hub().map(|[one, other]| (radius(*one) - radius(*other)).abs()).fold(0.0, f64::max);
    let mut narrowest = ring;
    for &[one, other] in off_hub() {
        assert!(distance(one, other) < 2.3 * ring);
        if (radius(one) - radius(other)).abs() < ring / 2.0 {
            // A cell is narrowest at its inner wall.
            narrowest = narrowest.min(distance(one, other) * (radius(one) - ring / 2.0) / radius(one));
        }
    }
    narrowest
}

#[test]
fn every_shape_fits_the_page_with_passages_for_a_pencil() {
    // The narrowest place among tiles, over the distance between their centres.
    let tiles = [("hexagon", 1.0 / 3.0_f64.sqrt()), ("triangle", 1.5), ("heart", 1.0), ("🎄", 1.0)];
    for (shape, ratio) in tiles.map(|(shape, ratio)| (shape, Some(ratio))).into_iter().chain([("circle", None)]) {
        let section = |level| format!("{{type: maze, shape: {shape}, level: {level}, start: 🐭, goal: 🧀}}");
        let sections = ["easy", "medium", "hard", "expert"].map(section).join(", ");
        let (puzzles, notes) = Desk::with_spec(format!("seed: 1\npuzzles: [{sections}]")).make();
        assert_eq!((puzzles.len(), notes.as_str()), (4, ""));
        for passages in puzzles.iter().map(passages) {
            let step = distance(passages[0][0], passages[0][1]);
            let is_even = passages.iter().all(|[one, other]| (distance(*one, *other) - step).abs() < 0.2);
            assert!(is_even || ratio.is_none(), "a passage of the {shape} skips a cell");
            let narrowest = ratio.map_or_else(|| narrowest_in_rings(&passages), |ratio| ratio * step);
            assert!(narrowest >= PENCIL, "{shape}: {narrowest}");
        }
    }
}
