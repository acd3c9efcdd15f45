//! Sheets of sums, worked again from their records.

use std::collections::{BTreeMap, BTreeSet};

use puzzlesheet::Worksheet;
use serde_json::{Value, json};

use crate::arithmetic::{is_answer, level};
use crate::support::{LEVELS, graded, labelled, records, refusal, strings};

const SKILLS: [&str; 12] = [
    "bonds 10",
    "add 100",
    "subtract 100",
    "within 20",
    "within 1000",
    "tables 6, 7",
    "divide 6, 7",
    "fractions",
    "decimals",
    "percentages",
    "negatives",
    "equations",
];

#[test]
fn every_skill_has_right_answers_at_every_level() {
    for skill in SKILLS {
        for asked in LEVELS {
            for record in labelled("sums", asked, &format!("sums: '{skill}'")) {
                let (questions, answers) = (strings(&record["board"]["questions"]), strings(&record["solution"]));
                assert_eq!(
                    (level(skill, &questions, 12), &record["board"]["skill"]),
                    (asked, &json!(skill)),
                    "{record}"
                );
                assert!(
                    questions.len() == answers.len() && questions.iter().zip(&answers).all(|(q, a)| is_answer(q, a)),
                    "{record}"
                );
                assert_eq!(questions.iter().collect::<BTreeSet<_>>().len(), questions.len(), "{record}");
                let mut bank = strings(&record["board"]["bank"]);
                for answer in &answers {
                    bank.remove(bank.iter().position(|own| own == answer).unwrap());
                }
                assert!(bank.len() == 1 && !answers.contains(&bank[0]), "{record}");
                // A stranger who has only the sheet measures the same.
                let again = &graded("sums", &questions.join("\n"))[0];
                assert_eq!((&again["level"], &again["measures"]), (&record["level"], &record["measures"]), "{record}");
            }
        }
    }
}

#[test]
fn a_skill_keeps_to_its_numbers() {
    let numbers = |skill: &str| {
        let all = LEVELS.iter().flat_map(|level| records(&format!("type: sums, level: {level}, sums: '{skill}'"), 5));
        let texts: Vec<_> = all
            .flat_map(|record| [strings(&record["board"]["questions"]), strings(&record["solution"])].concat())
            .collect();
        texts
            .iter()
            .map(|text| text.split(' ').filter_map(|word| word.parse().ok()).collect())
            .collect::<Vec<Vec<u32>>>()
    };
    assert!(numbers("within 20").concat().iter().all(|number| *number <= 20));
    assert!(numbers("tables 7").iter().all(|own| own.len() == 1 || own.contains(&7)));
}

#[test]
fn thirty_pupils_in_three_groups_get_thirty_pages_that_take_as_long() {
    let spec = "seed: 1\nage: 8\npupils: [{group: A, pupils: 10}, {group: B, pupils: 10}, {group: C, pupils: 10}]\n\
        groups: {A: {sums: bonds 20}, B: {sums: within 100, level: medium}, C: {sums: 'tables 6, 7', level: hard}}\n\
        puzzles: [{type: sums}]";
    let book = Worksheet::parse(spec).unwrap().make().unwrap();
    assert_eq!(book.sheets().unwrap().page_count(), 30);
    let (mut sheets, mut seconds) = (BTreeSet::new(), BTreeMap::<String, Vec<u64>>::new());
    for record in book.puzzles().map(|puzzle| puzzle.to_json().parse::<Value>().unwrap()) {
        assert!(sheets.insert(BTreeSet::from_iter(strings(&record["board"]["questions"]))));
        seconds.entry(record["board"]["skill"].to_string()).or_default().push(record["seconds"].as_u64().unwrap());
    }
    assert_eq!(seconds.len(), 3);
    assert!(seconds.values().all(|own| 10 * own.iter().max().unwrap() < 11 * own.iter().min().unwrap()), "{seconds:?}");
}

#[test]
fn every_one_of_the_teachers_questions_is_asked() {
    let own = "questions: [7x8, 19 / 4, 12 : 4, '1/2 + 1/4 = 3/4', 'Which planet is red? Mars', {question: Why, answer: 'No'}]";
    let record = &records(&format!("type: sums, level: hard, in_order: yes, {own}"), 1)[0];
    assert_eq!(
        record["board"]["questions"],
        json!(["7 × 8", "19 ÷ 4", "12 ÷ 4", "1/2 + 1/4", "Which planet is red?", "Why"])
    );
    assert_eq!(record["solution"], json!(["56", "4.75", "3", "3/4", "Mars", "No"]));
    assert_eq!((&record["level"], &record["measures"]["difficulty"][4]), (&json!("medium"), &Value::Null));
    for shuffled in records(&format!("type: sums, {own}"), 5) {
        assert_eq!(
            BTreeSet::from_iter(strings(&shuffled["solution"])),
            BTreeSet::from_iter(strings(&record["solution"]))
        );
    }
}

#[test]
fn a_cross_number_has_its_skills_answers() {
    for asked in ["easy", "hard", "expert"] {
        for record in labelled("crossword", asked, "sums: 'tables 6, 7'") {
            let entries = record["board"]["entries"].as_array().unwrap();
            for (entry, placed) in entries.iter().zip(record["solution"].as_array().unwrap()) {
                assert!(is_answer(entry["clue"].as_str().unwrap(), placed["word"].as_str().unwrap()), "{record}");
            }
        }
    }
}

#[test]
fn what_cannot_be_worked_is_refused_by_its_line() {
    for (question, cause) in [
        ("7 × 8 = 54", "is 56, not 54"),
        ("4 / 0", "divides by zero"),
        ("x + 1 = x", "no one solution"),
        ("12345678901 + 1", "limit of 9 digits"),
        ("Which planet is red?", "has no answer"),
    ] {
        let error =
            Worksheet::parse(&format!("puzzles:\n- type: sums\n  questions:\n  - 1 + 1\n  - {question}")).unwrap_err();
        assert!(error.message().contains(cause) && error.line() == Some(5), "{error}");
    }
    assert!(refusal("type: sums, sums: fracshuns").contains("cannot be `fracshuns`"));
    assert!(refusal("type: sums, sums: add 1").contains("from 5 to"));
    assert!(refusal("type: crossword, sums: bonds 10").contains("1 answer of two digits"));
}

#[test]
fn a_number_in_another_form_is_asked_as_it_was_typed() {
    let record = &records("type: sums, in_order: yes, questions: ['3/4 = 75%', '0.5 = 1/2', '7/4 = 1 3/4']", 1)[0];
    assert_eq!(strings(&record["solution"]), ["75%", "1/2", "1 3/4"]);
}
