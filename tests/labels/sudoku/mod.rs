mod plain;
mod spread;
mod symbols;

use std::collections::HashSet;
use std::process::Command;

use serde_json::Value;

use crate::support::{LEVELS, graded, labelled, records, refusal, sample, strings};
use plain::{Grid, LADDER};

const SUBSETS: [&str; 4] = ["naked-triple", "hidden-triple", "naked-quad", "hidden-quad"];

/// The ladder of a level, and the one a tier lower.
fn ladders(record: &Value) -> [&'static [&'static str]; 2] {
    let tier = LEVELS.iter().position(|level| record["level"] == *level).unwrap();
    [tier + 1, tier].map(|tier| &LADDER[..[0, 2, 6, 8, 9][tier]])
}

fn check_level(record: &Value) -> Grid {
    let (grid, [own, lower]) = (Grid::of(&record["board"]["rows"]), ladders(record));
    assert!(grid.finishes(own) && !grid.finishes(lower), "{record}");
    assert_eq!(record["measures"]["clues"], grid.clues());
    grid
}

fn check(record: &Value) -> Grid {
    let (grid, [_, lower]) = (check_level(record), ladders(record));
    assert!(record["shortfall"].is_null(), "{record}");
    assert_eq!(grid.solutions(), [Grid::of(&record["solution"]).digits], "{record}");
    if lower.contains(&"naked-pair") {
        assert!(!grid.finishes(&[lower, &SUBSETS].concat()), "{record}");
    }
    grid
}

fn is_symmetric(grid: &Grid) -> bool {
    grid.digits.iter().zip(grid.digits.iter().rev()).all(|(a, b)| (*a == 0) == (*b == 0))
}

#[test]
fn every_level_holds_with_its_range_of_clues() {
    for (level, clues) in LEVELS.into_iter().zip([36..=45, 30..=35, 26..=30, 22..=26]) {
        for record in labelled("sudoku", level, "") {
            let (grid, [own, _]) = (check(&record), ladders(&record));
            assert!(clues.contains(&grid.clues()), "{record}");
            // Without a single, or a fish's smaller cousin, what is left depends on the order of the steps.
            let is_settled = |name: &&&str| {
                level == "easy" || !(name.ends_with("single") || (level == "expert" && **name == "x-wing"))
            };
            for name in own.iter().filter(is_settled) {
                let others: Vec<_> = own.iter().copied().filter(|other| other != name).collect();
                let is_listed = strings(&record["measures"]["needed"]).iter().any(|listed| listed == name);
                assert_eq!(is_listed, !grid.finishes(&others), "{name} in {record}");
            }
        }
    }
}

#[test]
fn small_grids_hold_their_levels() {
    for (size, levels) in [(4, &LEVELS[..1]), (6, &LEVELS[..3])] {
        for record in levels.iter().flat_map(|level| labelled("sudoku", level, &format!("size: {size}"))) {
            assert_eq!(check(&record).side, size);
        }
    }
    for record in records("type: sudoku, size: 6, level: expert", sample() / 8 + 1) {
        assert_eq!((check(&record).side, &record["level"]), (6, &"expert".into()));
    }
}

#[test]
fn rotational_grids_look_the_same_upside_down() {
    for options in
        ["level: [easy, medium, hard, expert]", "size: 4", "size: 6, level: [easy, hard]", "removed: 55", "removed: 56"]
    {
        let records = records(&format!("type: sudoku, symmetry: rotational, {options}"), sample() / 6 + 1);
        assert!(records.iter().all(|record| is_symmetric(&check(record))), "{options}");
    }
}

#[test]
fn a_practice_grid_needs_its_technique_and_no_other_of_that_tier() {
    let with_level =
        [("hidden-pair", ", level: hard"), ("xy-wing", ", level: expert"), ("naked-pair", ", removed: 55")];
    for (name, options) in LADDER.map(|name| (name, "")).into_iter().chain(with_level) {
        for record in records(&format!("type: sudoku, needs: {name}{options}"), sample() / 4 + 1) {
            let others: Vec<_> = ladders(&record)[0].iter().copied().filter(|other| *other != name).collect();
            assert!(!check(&record).finishes(&others), "{name}: {record}");
            assert!(strings(&record["measures"]["needed"]).contains(&name.to_owned()));
            let tier = [0..2, 2..6, 6..8, 8..9].map(|tier| &LADDER[tier]).into_iter().find(|tier| tier.contains(&name));
            for rival in tier.unwrap().iter().filter(|rival| **rival != name) {
                let others: Vec<_> = ladders(&record)[0].iter().copied().filter(|other| other != rival).collect();
                assert!(Grid::of(&record["board"]["rows"]).finishes(&others), "{rival} beside {name}: {record}");
            }
        }
    }
}

#[test]
fn a_small_grid_can_need_a_rare_technique() {
    let record = &records("type: sudoku, size: 6, needs: box-line-reduction", 1)[0];
    let others: Vec<_> = ladders(record)[0].iter().copied().filter(|other| *other != "box-line-reduction").collect();
    assert!(record["shortfall"].is_null() && !check(record).finishes(&others), "{record}");
}

#[test]
fn a_request_out_of_reach_keeps_its_level() {
    for (level, options) in
        [("medium", "size: 6, needs: pointing-pair"), ("expert", "removed: 60, symmetry: rotational")]
    {
        let record = &records(&format!("type: sudoku, level: {level}, {options}"), 1)[0];
        check_level(record);
        assert!(record["level"] == level && record["shortfall"].is_string(), "{record}");
    }
}

#[test]
fn removed_is_exact_at_every_step_with_and_without_a_level() {
    for removed in 30..=60 {
        for options in ["", ", level: [easy, medium, hard, expert]"] {
            for record in records(&format!("type: sudoku, removed: {removed}{options}"), sample() / 50 + 1) {
                assert_eq!(check(&record).clues(), 81 - removed);
                assert_eq!(record["requested"], if options.is_empty() { Value::Null } else { record["level"].clone() });
            }
        }
    }
}

#[test]
fn the_dial_reaches_the_whole_scale() {
    for (size, top) in [(9, 79), (6, 59), (4, 19)] {
        for score in [4].into_iter().chain((5..top).step_by(5)).chain([19, 39, 59, 79]).filter(|score| *score <= top) {
            let record = &records(&format!("type: sudoku, size: {size}, score: {score}"), 1)[0];
            assert!(
                record["shortfall"].is_null() && record["score"].as_u64().unwrap().abs_diff(score) <= 2,
                "{record}"
            );
        }
    }
}

#[test]
fn a_score_out_of_reach_is_flagged() {
    let record = &records("type: sudoku, removed: 30, score: 18", 1)[0];
    assert!(record["shortfall"].as_str().unwrap().contains("score"));
    assert_eq!(check_level(record).clues(), 51);
}

#[test]
fn impossible_requests_are_refused_with_the_reason() {
    for (options, reason) in [
        ("size: 4, level: expert", "singles finish every one"),
        ("size: 4, needs: x-wing", "no 4×4 sudoku needs x-wing"),
        ("size: 5", "cannot be 5×5"),
        ("size: 9x6", "cannot be 9×6"),
        ("level: easy, needs: swordfish", "at least expert"),
        ("removed: 65", "fewer than 17 clues"),
        ("removed: 61", "30 to 60"),
        ("removed: 29", "30 to 60"),
        ("size: 6, removed: 30", "1 to 27"),
        ("size: 4, removed: 13", "1 to 12"),
        ("size: 4, removed: 0", "nothing to solve"),
        ("size: 4, removed: 3, symmetry: rotational", "in pairs"),
        ("size: 4, removed: 8, level: hard", "singles finish every one"),
        ("size: 6, removed: 5, level: medium", "20 or more"),
    ] {
        let message = refusal(&format!("type: sudoku, {options}"));
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn no_grid_is_a_disguised_copy_of_another() {
    for level in LEVELS {
        let records = records(&format!("type: sudoku, level: {level}"), 5 * sample());
        let mut grids: Vec<_> = records.iter().map(|record| Grid::of(&record["board"]["rows"])).collect();
        let seen: HashSet<_> = grids.iter().map(Grid::invariant).collect();
        assert_eq!(seen.len(), 5 * sample());

        // The test can tell: mirrored, with bands and rows moved and digits renamed, a grid is still known.
        let original = grids[0].digits.clone();
        grids[0].digits =
            (0..81).map(|cell| original[[4, 3, 5, 8, 6, 7, 0, 1, 2][cell % 9] * 9 + cell / 9] * 7 % 10).collect();
        assert!(seen.contains(&grids[0].invariant()));
    }
}

/// qqwing takes no seed, so a failure prints its grid.
#[test]
fn solutions_equal_those_of_qqwing() {
    let arguments = ["--generate", &(5 * sample()).to_string(), "--csv", "--solution"];
    let output = Command::new("qqwing").args(arguments).output().expect("this test needs Debian's qqwing package");
    let table = String::from_utf8(output.stdout).unwrap();
    let reports = graded("sudoku", &table);
    assert_eq!(reports.len(), 5 * sample());
    for (line, report) in table.lines().skip(1).zip(reports) {
        assert_eq!(line.split(',').nth(1).unwrap(), strings(&report["solution"]).concat(), "{line}");
        if report["status"] == "graded" {
            check_level(&report);
        } else {
            let grid = Grid::of(&report["board"]["rows"]);
            assert!(report["status"] == "beyond" && !grid.finishes(&LADDER), "{line}");
            assert_eq!(report["note"].is_string(), grid.finishes(&[&LADDER[..], &SUBSETS].concat()), "{line}");
        }
    }
}
