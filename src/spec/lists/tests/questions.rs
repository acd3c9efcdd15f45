//! Sums and questions as people list them.

use crate::base::Language;
use crate::questions::{Question, Typed};
use crate::spec::lists::{self, Account, Choice};

/// Each question with its answer, or the line and the message of the first fault.
fn read(name: &str, text: &str) -> String {
    let listed = match lists::read::<Typed>(name, text.as_bytes(), &Choice::default(), &mut Account::default()) {
        Ok(listed) => listed,
        Err(error) => return error.message().to_owned(),
    };
    let shown = |(typed, line): (&Typed, &usize)| match Question::read(typed, Language::En) {
        Ok(question) => format!("{} → {}", question.text, question.answer),
        Err(error) => format!("line {line}: {}", error.message()),
    };
    listed.entries.iter().zip(&listed.lines).map(shown).collect::<Vec<_>>().join("; ")
}

#[test]
fn sums_are_the_same_however_they_are_listed() {
    for (name, text) in [
        ("a.txt", "22 - 20\n7x8\n12 : 4"),
        ("a.txt", "Monday's sums\n\n1. 22 - 20 =\n2. 7 x 8 = ___\n3. 12 ÷ 4 = ?"),
        ("a.txt", "- 22 - 20\n- 7*8\n- 12/4"),
        ("a.txt", "22-20, 7x8, 12/4"),
        ("a.txt", "22-20;7x8;12/4"),
        ("a.txt", "a) 22 - 20 = 2\nb) 7 × 8 = 56\nc) 12 ÷ 4 = 3"),
        ("a.txt", "22 - 20\t2\n7 × 8\t56\n12 ÷ 4\t3"),
        ("a.txt", "22 - 20 =      7 × 8 =      12 ÷ 4 ="),
        ("a.txt", "22 - 20,2\n7 × 8,56\n12 ÷ 4,3"),
        ("a.csv", "Answer;Question\n2;22 - 20\n56;7 × 8\n3;12 ÷ 4"),
        ("a.csv", "No,Sum\n1,22 - 20\n2,7 × 8\n3,12 ÷ 4"),
        ("a.csv", "1;22-20\n2;7x8\n3;12/4\n"),
        ("a.md", "| Aufgabe | Ergebnis |\n|---|---|\n| 22 - 20 | 2 |\n| 7 · 8 | 56 |\n| 12 : 4 | 3 |"),
    ] {
        assert_eq!(read(name, text), "22 − 20 → 2; 7 × 8 → 56; 12 ÷ 4 → 3", "{text}");
    }
}

#[test]
fn no_part_of_a_sum_is_taken_for_a_marker_or_a_separator() {
    assert_eq!(read("a.txt", "1 + 1\n2 + 2\n3 + 3"), "1 + 1 → 2; 2 + 2 → 4; 3 + 3 → 6");
    assert_eq!(read("a.txt", "□ + 3 = 5\n-7 + 3\n10 = 7 + ___"), "_ + 3 = 5 → 2; −7 + 3 → −4; 10 = 7 + _ → 3");
    assert_eq!(read("a.csv", "2 + 0,7\n3 + 0,5"), "2 + 0.7 → 2.7; 3 + 0.5 → 3.5");
    assert_eq!(read("a.txt", "1. 4 × (5 + 3) + 1\n2. 1,5 × 2"), "4 × (5 + 3) + 1 → 33; 1.5 × 2 → 3");
}

#[test]
fn other_questions_keep_their_answers() {
    for text in [
        "Which planet is red? Mars\nWhich week comes first, of all? Week 1",
        "Space quiz\nWhich planet is red? - Mars\nWhich week comes first, of all? - Week 1",
        "Mars\tWhich planet is red?\nWeek 1\tWhich week comes first, of all?",
        "Q: Which planet is red?\nA: Mars\n\nQ: Which week comes first, of all?\nA: Week 1",
        "question,answer\nWhich planet is red?,Mars\n\"Which week comes first, of all?\",Week 1",
    ] {
        assert_eq!(
            read("a.txt", text),
            "Which planet is red? → Mars; Which week comes first, of all? → Week 1",
            "{text}"
        );
    }
}

#[test]
fn a_wrong_answer_is_refused_by_its_line() {
    for text in ["2 + 2 = 4\n7 × 8 = 54", "2 + 2,4\n7 × 8,54", "2 + 2\t4\n7 × 8\t54"] {
        assert_eq!(read("a.txt", text), "2 + 2 → 4; line 2: the answer to `7 × 8` is 56, not 54", "{text}");
    }
}
