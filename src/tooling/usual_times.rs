//! Holds the kinds' tables of usual times to the boards that they make, and writes those that are stale.

use crate::Worksheet;
use crate::kinds;

/// Those whose tables are by the cells of a square `size`.
const TABLES: [(&str, &str); 8] = [
    ("maze", "maze/measures.rs"),
    ("bridges", "bridges/time.rs"),
    ("sunflowers", "sunflowers/time.rs"),
    ("star-battle", "star_battle/time.rs"),
    ("kakuro", "kakuro/time.rs"),
    ("shikaku", "shikaku/time.rs"),
    ("nonogram", "nonogram/time.rs"),
    ("calcudoku", "calcudoku/time.rs"),
];

/// The seconds of so many boards, in order.
fn seconds(kind: &str, level: &str, cells: u32, count: usize) -> Vec<u32> {
    let section = format!("type: {kind}, level: {level}, size: {}", cells.isqrt());
    let book = Worksheet::parse(&format!("seed: usual\npupils: {count}\npuzzles: [{{{section}}}]"))
        .and_then(|sheet| sheet.make());
    let mut seconds: Vec<_> = book.unwrap().puzzles().map(|puzzle| puzzle.solved.seconds()).collect();
    seconds.sort_unstable();
    seconds
}

/// A level's line as it should be. An entry stands while a small sample's median lies between its two times.
fn renewed(kind: &str, level: &str, line: &str) -> String {
    let numbers: Vec<u32> =
        line.split(|char: char| !char.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect();
    let mut entries = Vec::new();
    for &[cells, mut quick, mut slow] in numbers.as_chunks().0 {
        if !(quick..=slow).contains(&seconds(kind, level, cells, 7)[3]) {
            let many = seconds(kind, level, cells, 200);
            (quick, slow) = (many[10], many[190]);
        }
        entries.push(format!("({cells}, {quick}, {slow})"));
    }
    format!("    &[{}],", entries.join(", "))
}

#[test]
fn no_table_is_stale() {
    for (kind, file) in TABLES {
        let path = format!("src/kinds/{file}");
        let source = std::fs::read_to_string(&path).unwrap();
        let mut levels = kinds::named(kind).unwrap().info().levels.iter().map(|(level, _)| level.name());
        let mut expected = String::new();
        for line in source.lines() {
            expected +=
                &if line.starts_with("    &[(") { renewed(kind, levels.next().unwrap(), line) } else { line.into() };
            expected.push('\n');
        }
        assert!(levels.next().is_none(), "{path} has no table");
        if expected != source && std::env::var_os("PUZZLESHEET_UPDATE").is_some() {
            std::fs::write(&path, &expected).unwrap();
        }
        let is_current = std::fs::read_to_string(&path).unwrap() == expected;
        assert!(is_current, "{path} is stale: run PUZZLESHEET_UPDATE=1 cargo test --lib usual_times");
    }
}
