//! Nothing on a pupil's page gives an answer away. The checks read the boards' JSON, and match words in their own way.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::Worksheet;
use crate::base::{Language, Seed};
use crate::book::{Book, Entry};
use crate::puzzle::{Item, Solved};
use crate::words::themes;

fn book(spec: &Value) -> Book {
    Worksheet::parse(&spec.to_string()).and_then(|sheet| sheet.make()).unwrap_or_else(|error| panic!("{spec}: {error}"))
}

fn board(solved: &dyn Solved) -> Value {
    serde_json::from_str(solved.board_json().get()).unwrap()
}

fn strings(array: &Value) -> Vec<String> {
    array.as_array().into_iter().flatten().map(|text| text.as_str().unwrap().to_owned()).collect()
}

/// The words of a crossword, a scramble or a word search.
fn answers(solved: &dyn Solved) -> Vec<String> {
    let board = board(solved);
    ["words", "answers", "bank"].iter().flat_map(|field| strings(&board[field])).collect()
}

fn listed(book: &Book, entry: &Entry) -> Vec<Item> {
    entry.puzzle.solved.bank(Some(&book.settings[entry.section].options), book.look.wording())
}

fn clues(items: Vec<Item>) -> Vec<String> {
    items.into_iter().filter_map(|item| if let Item::Clue { text, .. } = item { Some(text) } else { None }).collect()
}

/// As a whole word, or with an `s`.
fn names(text: &str, word: &str) -> bool {
    let spaced = |text: &str| text.to_lowercase().replace(|char: char| !char.is_alphanumeric(), " ");
    ["", "s"].iter().any(|ending| format!(" {} ", spaced(text)).contains(&format!(" {}{ending} ", spaced(word))))
}

/// The example and the first puzzle of a section.
fn example_and_puzzle(section: &Value, seed: usize) -> (Value, Value) {
    let book = book(&json!({ "seed": seed, "example": true, "puzzles": [section] }));
    let entry = &book.sets[0].entries[0];
    let example = entry.example.as_ref().unwrap_or_else(|| panic!("{section} has no example"));
    (board(&*example.solved), board(&*entry.puzzle.solved))
}

#[test]
fn no_answer_stands_in_an_example_or_in_a_themes_clue() {
    let sections = [
        json!({ "type": "crossword", "level": "hard", "word_count": 10 }),
        json!({ "type": "crossword", "level": "easy", "size": 11, "shuffle": [1] }),
        json!({ "type": "scramble", "level": "hard" }),
        json!({ "type": "scramble", "level": "expert", "clues": false, "seed": "own" }),
        json!({ "type": "word-search", "bank": "clues" }),
        json!({ "type": "word-search", "bank": "none", "level": "medium" }),
    ];
    let mut rng = Seed::new("giveaways").stream(0);
    let mut clues_read = 0;
    for language in Language::ALL {
        for theme in themes::NAMES {
            let mut puzzles = [(); 2].map(|()| rng.pick(&sections).unwrap().clone());
            puzzles.iter_mut().for_each(|section| section["theme"] = theme.into());
            let seed = rng.below(1000);
            let spec = json!({ "seed": seed, "language": language.code(), "example": true, "puzzles": puzzles });
            let book = book(&spec);
            let (mut printed, mut hidden) = (Vec::new(), Vec::new());
            for (_, entry) in book.entries() {
                let clues = clues(listed(&book, entry));
                clues_read += clues.len();
                printed.extend(clues);
                printed.extend(answers(&*entry.example.as_ref().unwrap_or_else(|| panic!("{spec}")).solved));
                hidden.extend(answers(&*entry.puzzle.solved));
            }
            for answer in &hidden {
                assert_eq!(printed.iter().find(|text| names(text, answer)), None, "{answer} in {spec}");
            }
        }
    }
    assert!(clues_read > 1500, "{clues_read}");
}

#[test]
fn a_young_childs_few_short_words_are_drawn_apart_too() {
    for language in Language::ALL {
        for theme in themes::NAMES {
            let section = json!({ "type": "scramble", "theme": theme, "count": 3 });
            let book = book(&json!({ "seed": 1, "age": 6, "language": language.code(), "puzzles": [section] }));
            for (_, entry) in book.entries() {
                let (clues, answers) = (clues(listed(&book, entry)), answers(&*entry.puzzle.solved));
                assert_eq!(clues.len(), 5);
                assert!(
                    !clues.iter().any(|clue| answers.iter().any(|word| names(clue, word))),
                    "{clues:?} {answers:?}"
                );
            }
        }
    }
}

#[test]
fn every_word_of_a_theme_still_comes_up() {
    let section = json!({ "type": "scramble", "theme": "space" });
    let book = book(&json!({ "seed": 1, "pupils": 200, "puzzles": [section] }));
    let seen: BTreeSet<_> = book.puzzles().flat_map(|puzzle| answers(&*puzzle.solved)).collect();
    assert!(["Sun", "Moon", "star", "Mars", "Mercury"].iter().all(|word| seen.contains(*word)), "{seen:?}");
}

#[test]
fn a_clue_never_prints_its_own_answer() {
    let words = ["otter: An OTTER swims", "stoat: Stoats turn white"];
    for section in [
        json!({ "type": "crossword", "level": "expert", "words": words }),
        json!({ "type": "scramble", "words": words }),
        json!({ "type": "word-search", "bank": "clues", "words": words }),
    ] {
        let book = book(&json!({ "seed": 1, "puzzles": [section] }));
        let printed = clues(listed(&book, &book.sets[0].entries[0])).concat();
        assert!(printed.contains("An _____ swims") && printed.contains("_____s turn white"), "{printed}");
    }
    let glossary = book(&json!({ "puzzles": [{ "type": "word-search", "bank": "both", "words": words }] }));
    assert_eq!(listed(&glossary, &glossary.sets[0].entries[0])[0], Item::Word("otter – An OTTER swims".into()));
}

#[test]
fn an_example_has_no_word_of_a_teachers_own() {
    let scramble = json!({ "type": "scramble", "level": "hard", "words": ["otter", "stoat"] });
    let usual = strings(&example_and_puzzle(&scramble, 1).0["words"]).remove(0);
    for other in [
        json!({ "type": "scramble", "level": "hard", "words": [format!("{usual}s"), "stoat"] }),
        json!({ "type": "word-search", "words": ["otter", "stoat"], "message": format!("Find the {usual}") }),
        json!({ "type": "cryptogram", "text": format!("Find the {}", usual.to_uppercase()) }),
    ] {
        let book = book(&json!({ "seed": 1, "example": true, "puzzles": [scramble, other] }));
        for (_, entry) in book.entries() {
            assert!(!names(&board(&*entry.example.as_ref().unwrap().solved).to_string(), &usual), "{other}");
        }
    }
}

#[test]
fn an_example_gives_the_same_help_as_its_puzzle() {
    let help = |board: &Value| {
        let entry = &board["entries"][0];
        let has_any = |list: &Value| list.as_array().is_some_and(|list| !list.is_empty());
        (has_any(&board["bank"]), entry["clue"].is_string() || has_any(&board["clues"]))
    };
    let mut sections = vec![json!({ "type": "word-search", "theme": "farm", "bank": "clues" })];
    for kind in ["crossword", "scramble"] {
        sections.push(json!({ "type": kind, "theme": "farm", "clues": false }));
        for level in ["easy", "medium", "hard", "expert"] {
            sections.push(json!({ "type": kind, "theme": "farm", "level": level }));
        }
    }
    for section in sections {
        let (example, puzzle) = example_and_puzzle(&section, 1);
        assert_eq!(help(&example), help(&puzzle), "{section}");
    }
}

#[test]
fn an_example_follows_its_puzzles_rules() {
    let (example, _) = example_and_puzzle(&json!({ "type": "nonogram" }), 1);
    assert!(example["rows"].as_array().unwrap().iter().any(|runs| runs[1].is_number()), "{example}");
    assert_eq!(example_and_puzzle(&json!({ "type": "star-battle", "stars": 2 }), 1).0["stars"], 2);
    let (example, _) = example_and_puzzle(&json!({ "type": "sudoku", "symbols": "PLANET" }), 1);
    assert_eq!(strings(&example["symbols"]).concat(), "PLAN");

    for ways in [&["across"][..], &["down"], &["up", "backwards"], &["all"]] {
        let section = json!({ "type": "word-search", "theme": "farm", "directions": ways });
        let book = book(&json!({ "seed": 1, "example": true, "puzzles": [section] }));
        let entry = &book.sets[0].entries[0];
        let [example, puzzle] = [&entry.example.as_ref().unwrap().solved, &entry.puzzle.solved]
            .map(|solved| strings(&solved.measures_json().get().parse::<Value>().unwrap()["directions"]));
        assert!(example.iter().all(|way| puzzle.contains(way)) && example.last() == puzzle.last(), "{example:?}");
    }
    let all = ["add", "subtract", "multiply", "divide"];
    for chosen in 1..16 {
        let operations: Vec<_> = (0..4).filter(|bit| chosen >> bit & 1 == 1).map(|bit| all[bit]).collect();
        let (example, puzzle) = example_and_puzzle(&json!({ "type": "calcudoku", "operations": operations }), 1);
        let signs = |board: &Value| -> BTreeSet<_> {
            let cages = board["cages"].as_array().unwrap().iter();
            cages.filter_map(|cage| cage["operation"].as_str().map(str::to_owned)).collect()
        };
        assert!(signs(&example) == signs(&puzzle) && signs(&example).len() >= operations.len(), "{example}");
    }
}

#[test]
fn the_smallest_puzzle_is_not_solved_by_its_example() {
    let section = json!({ "type": "calcudoku", "size": 3 });
    let book = book(&json!({ "seed": 1, "pupils": 40, "example": true, "puzzles": [section] }));
    for (_, entry) in book.entries() {
        assert_ne!(
            entry.example.as_ref().unwrap().solved.solution_json().get(),
            entry.puzzle.solved.solution_json().get()
        );
    }
}

#[test]
fn a_cryptograms_example_tells_no_code_that_its_table_does_not() {
    let pairs = |board: &Value| -> BTreeSet<(char, u64)> {
        let letters = board["text"].as_str().unwrap().to_uppercase().replace(' ', "");
        let codes = board["words"].as_array().unwrap().iter().flat_map(|word| word.as_array().unwrap());
        letters.chars().zip(codes.map(|code| code.as_u64().unwrap())).collect()
    };
    let bees = "Bees dance to tell each other where the best flowers are";
    let mut sections = vec![
        json!({ "type": "cryptogram", "text": bees, "sums": "tables 6, 7" }),
        json!({ "type": "cryptogram", "text": "well done", "sums": "within 6" }),
        json!({ "type": "cryptogram", "text": "The quick brown fox jumps over the lazy dog" }),
    ];
    sections.extend(
        ["easy", "medium", "expert"].map(|level| json!({ "type": "cryptogram", "text": bees, "level": level })),
    );
    for section in &sections {
        for seed in 0..10 {
            let (example, puzzle) = example_and_puzzle(section, seed);
            assert_eq!(example["sums"].is_null(), puzzle["sums"].is_null());
            for (letter, code) in pairs(&example) {
                let is_printed =
                    puzzle["given"].as_array().unwrap().contains(&json!({ "code": code, "letter": letter }));
                let is_unused = pairs(&puzzle).iter().all(|pair| pair.0 != letter && pair.1 != code);
                assert!(is_printed || is_unused, "{example} beside {puzzle}");
            }
        }
    }
}

#[test]
fn an_example_that_would_give_a_letter_away_is_left_out_with_a_note() {
    let section =
        json!({ "type": "cryptogram", "text": "The quick brown fox jumps over the lazy dog", "sums": "within 50" });
    let sheet = Worksheet::parse(&json!({ "example": true, "puzzles": [section] }).to_string()).unwrap();
    let book = sheet.make().unwrap();
    assert!(book.sets[0].entries[0].example.is_none());
    assert!(matches!(&book.notes[..], [note] if note.message().starts_with("no worked example")));
}

#[test]
fn a_bank_gets_one_note_where_its_page_has_a_puzzle_that_it_answers() {
    let notes = |second: Value| {
        let first = json!({ "type": "word-search", "words": ["otter", "stoat", "vole"] });
        let sheets = book(&json!({ "seed": 1, "pupils": 3, "puzzles": [first, second] })).sheets().unwrap();
        let messages: Vec<_> = sheets.notes().iter().map(|note| note.message().to_owned()).collect();
        (sheets.page_count() / 3, messages)
    };
    let (pages, messages) = notes(json!({ "type": "scramble", "level": "hard", "words": ["Otter", "mink"] }));
    assert_eq!(pages, 1);
    assert!(matches!(&messages[..], [only] if only.contains("gives away 1 answer") && only.ends_with("`Otter`")));
    assert_eq!(notes(json!({ "type": "scramble", "level": "easy", "words": ["otter", "mink"] })), (1, vec![]));
    assert_eq!(notes(json!({ "type": "scramble", "level": "hard", "words": ["hare", "mink"] })), (1, vec![]));
    assert_eq!(notes(json!({ "type": "scramble", "level": "hard", "words": ["otter"], "per_page": 1 })), (2, vec![]));
}

#[test]
fn a_themes_picture_shows_the_sense_of_its_clue() {
    let picture =
        |theme, language, word| themes::pictures(theme, language).find(|pair| pair.0 == word).map(|pair| pair.1);
    assert_eq!(["animals", "sports"].map(|theme| picture(theme, Language::En, "bat")), [Some("🦇"), Some("🏏")]);
    assert_eq!(picture("rivers", Language::Fr, "lit"), None);
    for language in Language::ALL {
        for (word, emoji) in themes::NAMES.iter().flat_map(|theme| themes::pictures(theme, language)) {
            assert!(crate::pictures::Icon::named(emoji).is_some(), "{word}");
        }
    }
    let section =
        json!({ "type": "word-search", "theme": "computing", "pictures": true, "word_count": 30, "count": 4 });
    let printed: String =
        book(&json!({ "seed": 1, "puzzles": [section] })).puzzles().map(|puzzle| puzzle.to_json()).collect();
    assert!(printed.contains('🖱') && !printed.contains('🐭'));
}
