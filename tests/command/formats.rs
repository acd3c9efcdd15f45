//! What users stored with a release still opens, whole. The files in `tests/formats` are never written again.

use serde_json::Value;

use crate::desk::{Desk, in_project};

fn stored(name: &str) -> String {
    in_project(&format!("tests/formats/1/{name}"))
}

fn manifest() -> Vec<Value> {
    let manifest: Value = std::fs::read_to_string(stored("manifest.json")).unwrap().parse().unwrap();
    manifest["puzzles"].as_array().unwrap().clone()
}

fn answer(record: &Value) -> [&Value; 4] {
    ["kind", "level", "board", "solution"].map(|field| &record[field])
}

#[test]
fn the_sheets_of_format_1_give_their_key() {
    let book = puzzlesheet::Book::from_pdf(&std::fs::read(stored("sheets.pdf")).unwrap()).unwrap();
    let solved: Vec<Value> = book.puzzles().map(|puzzle| puzzle.to_json().parse().unwrap()).collect();
    assert_eq!(solved.iter().map(answer).collect::<Vec<_>>(), manifest().iter().map(answer).collect::<Vec<_>>());

    let desk = Desk::new();
    desk.out(&["key", &stored("sheets.pdf")]);
    let key = desk.pages("sheets-key.pdf").concat();
    for text in ["Format one", "Zoë", "Owls", manifest()[0]["code"].as_str().unwrap()] {
        assert!(key.contains(text), "{text}");
    }
}

#[test]
fn the_manifest_of_format_1_is_graded_as_it_was_made() {
    for made in manifest().chunk_by(|first, next| first["kind"] == next["kind"]).take(9) {
        let kind = made[0]["kind"].as_str().unwrap();
        let lines = Desk::new().out(&["grade", kind, &stored("manifest.json"), "--json"]);
        let graded: Vec<Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!(
            graded[..made.len()].iter().map(answer).collect::<Vec<_>>(),
            made.iter().map(answer).collect::<Vec<_>>()
        );
    }
}

#[test]
fn the_spec_of_format_1_asks_for_the_same_and_gets_every_field() {
    let made = Desk::new().print(&std::fs::read_to_string(stored("spec.yaml")).unwrap(), &[]);
    assert_eq!(made.len(), manifest().len());
    for (now, then) in made.iter().zip(manifest()) {
        assert!(["kind", "requested", "pupil", "number"].iter().all(|field| now[field] == then[field]), "{now}");
        for (now, then) in [(now, &then), (&now["board"], &then["board"]), (&now["measures"], &then["measures"])] {
            assert!(then.as_object().unwrap().keys().all(|field| now.get(field).is_some()), "{now}");
        }
    }
}

/// Checks a format's boards against its manifest, and gives the text of the key that is reprinted from its sheets.
fn reprinted_key(format: u8) -> String {
    let [sheets, manifest] =
        ["sheets.pdf", "manifest.json"].map(|name| in_project(&format!("tests/formats/{format}/{name}")));
    let manifest: Value = std::fs::read_to_string(manifest).unwrap().parse().unwrap();
    let book = puzzlesheet::Book::from_pdf(&std::fs::read(&sheets).unwrap()).unwrap();
    let solved: Vec<Value> = book.puzzles().map(|puzzle| puzzle.to_json().parse().unwrap()).collect();
    let made = manifest["puzzles"].as_array().unwrap();
    // A board may have gained fields since.
    let known = |(mut now, then): (Value, &Value)| {
        now["board"].as_object_mut().unwrap().retain(|field, _| then["board"].get(field).is_some());
        now
    };
    assert_eq!(solved.len(), made.len());
    let solved: Vec<_> = solved.into_iter().zip(made).map(known).collect();
    assert_eq!(solved.iter().map(answer).collect::<Vec<_>>(), made.iter().map(answer).collect::<Vec<_>>());

    let desk = Desk::new();
    desk.out(&["key", &sheets]);
    desk.pages("sheets-key.pdf").concat()
}

#[test]
fn the_sheets_of_format_2_give_their_key_with_its_secret_and_its_wording() {
    let key = reprinted_key(2);
    for text in ["Format two", "Solutions", "Zoë", "Owls", "Dev", "otter"] {
        assert!(key.contains(text), "{text}");
    }
}

#[test]
fn the_sheets_of_format_3_give_their_key_with_the_answers_that_reprint_keeps() {
    let key = reprinted_key(3);
    for text in ["Format three", "Solutions", "Zoë", "Dev", "W A T E R S"] {
        assert!(key.contains(text), "{text}");
    }
}
