//! The plan's rules, on seeded specs whose pupils and sections are added, moved and removed. No board is made.

use std::collections::{BTreeMap, HashSet};

use serde_json::{Value, json};

use super::Dial;
use crate::Worksheet;
use crate::base::{Rng, Seed};
use crate::search::Watch;

const CASES: u64 = 80;

/// All that a board follows from.
#[derive(Debug, Clone, PartialEq)]
struct Board {
    seed: Seed,
    request: String,
    budget: u32,
    trial: Seed,
    /// The headings of the sections that are dealt before it from its list, once for each puzzle.
    dealt_after: Vec<String>,
}

/// By pupil, the heading of its section, and its number there.
type Boards = BTreeMap<(String, String, usize), Board>;

fn boards(spec: &Value) -> Boards {
    let Worksheet { spec, plan, .. } = Worksheet::of_json(spec).unwrap_or_else(|error| panic!("{spec}: {error}"));
    let mut boards = Boards::new();
    for (pupil, slots) in spec.pupils.iter().zip(plan.slots(&spec, 0..spec.set_count())) {
        assert_eq!(slots.iter().map(|slot| slot.seed).collect::<HashSet<_>>().len(), slots.len());
        let heading = |section: usize| spec.sections[section].setting.heading.clone().unwrap();
        for (index, slot) in slots.iter().enumerate() {
            let request = &plan.requests[slot.request];
            let deck = request.checked.deck();
            let earlier = slots[..index].iter().filter(|_| deck.is_some());
            let earlier = earlier.filter(|other| plan.requests[other.request].checked.deck() == deck);
            let board = Board {
                seed: slot.seed,
                request: format!("{} {:?}", request.kind.info().name, request.ask),
                budget: request.checked.budget(),
                trial: slot.trial,
                dealt_after: earlier.map(|other| heading(other.section)).collect(),
            };
            boards.insert((pupil.name.clone().unwrap(), heading(slot.section), slot.number), board);
        }
    }
    boards
}

fn random_pupil(name: &str, rng: &mut Rng) -> Value {
    json!({
        "name": name,
        "group": rng.pick(&["Red", "Blue"]),
        "level": rng.pick(&[None, Some("easy"), Some("hard")]),
        "age": rng.pick(&[None, None, Some(6)]),
        "step": rng.pick(&[0, 0, 1, -1]),
    })
}

fn random_section(seed: usize, rng: &mut Rng) -> Value {
    let mut section = json!({
        "type": rng.pick(&["sudoku", "maze", "maze", "scramble", "crossword", "nonogram"]),
        "heading": format!("Part {seed}"),
        "seed": seed,
        "count": rng.between(1, 3),
        "for": rng.pick(&[None, None, Some("Red"), Some("Ada")]),
    });
    if section["type"] == "scramble" || section["type"] == "crossword" {
        section["theme"] = json!(rng.pick(&[None, Some("space")]));
    }
    section
}

/// Its sections have the seeds 2, 4, 6 and so on, and the first is for everyone.
fn random_spec(case: u64) -> (Value, Rng) {
    let mut rng = Seed::new("plans").stream(case);
    let mut pupils: Vec<_> = ["Ada", "Ben", "Cy", "Di"].map(|name| random_pupil(name, &mut rng)).into();
    pupils[1]["group"] = json!("Red");
    let mut sections: Vec<_> = (1..=5).map(|number| random_section(2 * number, &mut rng)).collect();
    sections[0]["for"] = Value::Null;
    let spec = json!({
        "seed": case,
        "age": rng.pick(&[None, Some(9)]),
        "same_puzzles": rng.chance(0.3),
        "theme": "farm",
        "pupils": pupils,
        "puzzles": sections,
    });
    (spec, rng)
}

fn list<'a>(spec: &'a mut Value, key: &str) -> &'a mut Vec<Value> {
    spec[key].as_array_mut().unwrap()
}

#[test]
fn adding_moving_or_removing_a_pupil_changes_no_other_pupils_seed_request_or_budget() {
    for case in 0..CASES {
        let (mut spec, mut rng) = random_spec(case);
        let before = boards(&spec);
        list(&mut spec, "pupils").retain(|pupil| pupil["name"] != "Di");
        list(&mut spec, "pupils").push(random_pupil("Eve", &mut rng));
        rng.shuffle(list(&mut spec, "pupils"));
        let after = boards(&spec);
        assert!(before.iter().filter(|(key, _)| key.0 != "Di").eq(after.iter().filter(|(key, _)| key.0 != "Eve")));
    }
}

#[test]
fn moving_a_section_changes_nothing() {
    for case in 0..CASES {
        let (mut spec, mut rng) = random_spec(case);
        let before = boards(&spec);
        rng.shuffle(list(&mut spec, "puzzles"));
        assert_eq!(boards(&spec), before);
    }
}

#[test]
fn adding_or_removing_a_section_changes_only_those_dealt_after_it() {
    let mut changed = 0;
    for case in 0..CASES {
        let (mut spec, mut rng) = random_spec(case);
        let without = boards(&spec);
        let seed = 2 * rng.below(6) + 1;
        let section = random_section(seed, &mut rng);
        let (heading, has_for) = (format!("Part {seed}"), !section["for"].is_null());
        let rank = |section: &Value| (!section["for"].is_null(), section["seed"].as_u64().unwrap() as usize);
        let later: Vec<_> =
            list(&mut spec, "puzzles").iter().filter(|it| rank(it) > (has_for, seed)).cloned().collect();
        list(&mut spec, "puzzles").insert(rng.below(6), section);
        for (key, mut board) in boards(&spec).into_iter().filter(|(key, _)| key.1 != heading) {
            if board.dealt_after.contains(&heading) {
                assert!(later.iter().any(|section| section["heading"] == key.1), "{spec}");
                changed += 1;
            }
            board.dealt_after.retain(|earlier| *earlier != heading);
            assert_eq!(board, without[&key]);
        }
    }
    assert!(changed > 20, "{changed}");
}

#[test]
fn a_count_or_a_shuffle_moves_no_other_seed() {
    for case in 0..CASES {
        let (mut spec, _) = random_spec(case);
        let before = boards(&spec);
        spec["puzzles"][0]["count"] = json!(4);
        spec["puzzles"][1]["shuffle"] = json!([1]);
        let after = boards(&spec);
        for (key, board) in before {
            let is_shuffled = key.1 == "Part 4" && key.2 == 0;
            assert_eq!(after[&key].seed != board.seed, is_shuffled);
            assert_eq!((after[&key].budget, after[&key].trial), (board.budget, board.trial));
        }
    }
}

#[test]
fn pupils_share_a_seed_only_with_the_same_puzzles_and_then_wherever_they_ask_the_same() {
    let mut shared = 0;
    for case in 0..CASES {
        let (spec, _) = random_spec(case);
        let all = boards(&spec);
        for (key, board) in &all {
            let classmates = all.iter().filter(|(other, _)| other.0 != key.0 && (&other.1, other.2) == (&key.1, key.2));
            for (_, other) in classmates.filter(|(_, other)| other.request == board.request) {
                assert_eq!(other.seed == board.seed, spec["same_puzzles"] == true, "{spec}");
                shared += usize::from(other.seed == board.seed);
            }
        }
    }
    assert!(shared > 50, "{shared}");
}

#[test]
fn the_numbers_that_sections_are_given_keep_their_boards() {
    for case in 0..CASES {
        let (mut spec, mut rng) = random_spec(case);
        for section in list(&mut spec, "puzzles").iter_mut().filter(|_| rng.chance(0.8)) {
            section["seed"] = Value::Null;
        }
        let mut opened = Worksheet::of_json(&spec).unwrap().spec.to_json();
        assert!(list(&mut opened, "puzzles").iter().all(|section| section["seed"].is_string()));
        rng.shuffle(list(&mut opened, "puzzles"));
        assert_eq!(boards(&opened), boards(&spec));
    }
}

#[test]
fn steps_add_up_and_a_section_can_shut_out_the_pupils() {
    let request = |sheet: i32, group: i32, pupil: Value, section: Value| {
        let mut spec = json!({
            "age": 6,
            "step": sheet,
            "pupils": [{ "name": "Ada", "group": "Red", "step": pupil }],
            "groups": { "Red": { "step": group } },
            "puzzles": [section],
        });
        spec["puzzles"][0]["type"] = json!("maze");
        spec["puzzles"][0]["heading"] = json!("A");
        boards(&spec).pop_first().unwrap().1.request
    };
    let four = request(4, 0, json!(0), json!({}));
    assert_ne!(four, request(3, 0, json!(0), json!({})));
    assert_eq!(request(1, 2, json!(-1), json!({ "step": 2 })), four);
    assert_eq!(request(0, 0, json!({ "maze": 3, "sudoku": 9, "all": 1 }), json!({})), four);
    assert_eq!(request(3, 2, json!(5), json!({ "step": 1, "pupil_levels": false })), four);
}

#[test]
fn what_was_given_stays_and_the_dial_stops_at_a_kinds_end() {
    for (section, fixed) in [
        (json!({ "type": "maze", "size": 12 }), "width: 12"),
        (json!({ "type": "shikaku", "score": 30 }), "28..=32"),
        (json!({ "type": "sudoku", "needs": "x-wing" }), "Some(Hard)"),
    ] {
        let mut spec = json!({ "age": 8, "pupils": ["Ada"], "puzzles": [section] });
        spec["puzzles"][0]["heading"] = json!("A");
        let dial = |spec: &Value| {
            let spec = Worksheet::of_json(spec).unwrap().spec;
            json!(Dial::of(&spec, &spec.sections[0], Watch::NONE).unwrap())
        };
        spec["puzzles"][0]["step"] = json!(-50);
        assert!(dial(&spec)["easier"].is_null());
        let mut seen = HashSet::new();
        while !spec["puzzles"][0]["step"].is_null() {
            let request = boards(&spec).pop_first().unwrap().1.request;
            assert!(request.contains(fixed) && seen.insert(request), "{spec}");
            spec["puzzles"][0]["step"] = dial(&spec)["harder"].take();
        }
        assert!(seen.len() >= 3, "{spec}");
    }
}

#[test]
fn a_run_of_too_many_cells_is_refused_before_any_board_is_made() {
    let plan = |size: u32| crate::Worksheet::parse(&format!("puzzles: [{{type: maze, count: 20000, size: {size}}}]"));
    assert!(plan(200).unwrap_err().message().contains("800 million cells") && plan(28).is_ok());
}
