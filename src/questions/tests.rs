use super::*;
use crate::base::Seed;

fn read(question: &str, language: Language) -> String {
    match Question::read(&Typed { question: question.into(), answer: None }, language) {
        Ok(read) => format!("{} → {}", read.text, read.answer),
        Err(error) => error.message().to_owned(),
    }
}

fn difficulty(text: &str) -> f64 {
    Question::of_record(text).unwrap().difficulty.unwrap()
}

#[test]
fn a_sum_is_read_as_people_type_it() {
    for (typed, right) in [
        ("7x8", "7 × 8 → 56"),
        ("7 X 8 = ?", "7 × 8 → 56"),
        ("7*8=56", "7 × 8 → 56"),
        ("56 = 7 · 8", "7 × 8 → 56"),
        ("7 × 8 = ____", "7 × 8 → 56"),
        ("56/8", "56 ÷ 8 → 7"),
        ("56 : 8 =", "56 ÷ 8 → 7"),
        ("19 / 4", "19 ÷ 4 → 4.75"),
        ("10 ÷ 3", "10 ÷ 3 → 10/3"),
        ("22 - 20", "22 − 20 → 2"),
        ("2,5 + 0,70", "2.5 + 0.70 → 3.2"),
        ("0.1+.2", "0.1 + 0.2 → 0.3"),
        ("1,000 - 1", "1000 − 1 → 999"),
        ("½ + ¼", "1/2 + 1/4 → 3/4"),
        ("1½ + 1 1/4", "1 1/2 + 1 1/4 → 11/4"),
        ("6/8 = 3/4", "6/8 → 3/4"),
        ("1/2 = ?/8", "1/2 = _/8 → 4"),
        ("3/4 of 12", "3/4 of 12 → 9"),
        ("80 + 15 % of 80", "80 + 15% of 80 → 92"),
        ("3² + 2^10 - √49", "3² + 2¹⁰ − √49 → 1026"),
        ("-3² - -2", "−3² − −2 → −7"),
        ("-7 - 3 x -2", "−7 − 3 × −2 → −1"),
        ("(2+3)x4?", "(2 + 3) × 4 → 20"),
        ("□ + 3 = 10", "_ + 3 = 10 → 7"),
        ("7 x ? = 56", "7 × _ = 56 → 8"),
        ("42/[ ] = 6", "42 ÷ _ = 6 → 7"),
        ("10 = 7 + ...", "10 = 7 + _ → 3"),
        ("2x-3=7", "2x − 3 = 7 → 5"),
        ("3(n - 2) = n + 1", "3(n − 2) = n + 1 → 3.5"),
    ] {
        assert_eq!(read(typed, Language::En), right, "{typed}");
        let (text, answer) = right.split_once(" → ").unwrap();
        assert_eq!(Question::of_record(text).unwrap().answer, answer);
    }
}

#[test]
fn the_language_decides_or_the_teacher_is_asked() {
    assert_eq!(read("1.500 + 1,500", Language::En), "1.500 + 1500 → 1501.5");
    assert_eq!(read("1.500 + 1,500", Language::De), "1500 + 1.500 → 1501.5");
    assert_eq!(read("12:4 + 2·5", Language::De), "12 ÷ 4 + 2 × 5 → 13");
    assert_eq!(read("1 000 + 3/4 de 8", Language::Fr), "1000 + 3/4 of 8 → 1006");
    assert!(read("1.500 + 1", Language::Fr).contains("thousands or decimals"));
    assert!(read("12:4", Language::En).contains("a time, a ratio or a division"));
    assert!(read("2·5 + 1", Language::En).contains("a decimal point or a times sign"));
    let shown = Question::of_record("−7.5 − 3 × −2 + 10% of 8 ÷ 1/2").unwrap().shown(Language::De);
    assert_eq!(shown, "−7,5 − 3 · (−2) + 10\u{a0}% von 8 : 1⁄2");
}

#[test]
fn a_faulty_sum_is_told_why() {
    for (typed, cause) in [
        ("7 × 8 = 54", "the answer to `7 × 8` is 56, not 54"),
        ("4 ÷ (2 - 2)", "divides by zero"),
        ("x + 1 = x + 2", "has no one solution"),
        ("2x = x + x", "has no one solution"),
        ("0 × ? = 0", "has no one solution"),
        ("? + ? = 10", "has no one solution"),
        ("x² = 9", "has no one solution"),
        ("√2 + 1", "not exact"),
        ("1234567890 + 1", "limit of 9 digits"),
        ("999999999 × 999999999", "limit of 12 digits"),
        ("9^99", "limit of 12 digits"),
        ("(((((((((1 + 1)))))))))", "limit of 8 brackets"),
        ("6 ÷ 2(1 + 2)", "two orders"),
        ("80 + 15%", "what its percentage is of"),
        ("3 + 4 = 5 + 2", "nothing to work out"),
        ("7 ×× 8", "is no sum, and has no answer"),
        ("Which planet is red?", "is no sum, and has no answer"),
    ] {
        assert!(read(typed, Language::En).contains(cause), "{typed}: {}", read(typed, Language::En));
    }
    assert!(read(&["1"; 40].join("+"), Language::En).contains("limit of 60"));
}

#[test]
fn difficulty_follows_what_is_known_of_children() {
    for rising in [
        &["4 + 0", "3 + 1", "4 + 4", "5 + 3", "8 + 5", "13 − 5", "38 + 26", "64 − 26"][..],
        &["1 × 12", "10 × 7", "2 × 7", "5 × 7", "3 × 7", "9 × 7", "8 × 12", "6 × 8", "16 × 8"],
        &["32 + 26", "38 + 26", "38 + _ = 64", "38 + 26 − 9"],
        &["6 × 7", "42 ÷ 6", "6 × _ = 42", "6 × 7 + 9"],
        &["1/2 of 12", "3/4 of 12", "3/4 of _ = 9"],
        &["1/5 + 2/5", "1/2 + 1/4", "1/3 + 1/4"],
        &["10% of 80", "15% of 80"],
        &["7 − 3", "−7 + 3"],
        &["x + 3 = 7", "2x + 1 = 7", "3x − 2 = x + 6"],
    ] {
        let measured: Vec<_> = rising.iter().map(|text| difficulty(text)).collect();
        assert!(measured.is_sorted_by(|lower, next| lower < next), "{rising:?}: {measured:?}");
    }
}

#[test]
fn slips_are_childrens_own() {
    let slips = |text| Question::of_record(text).unwrap().slips();
    assert_eq!(slips("6 × 7")[..5], ["49", "35", "48", "36", "13"]);
    assert_eq!(slips("38 + 26")[0], "54");
    assert_eq!(slips("−7 + 3")[0], "4");
    assert_eq!(slips("1/2 + 1/4")[0], "1/3");
}

#[test]
fn every_skill_has_sums_of_each_form_and_slips_for_each() {
    for name in Sums::USUAL.into_iter().chain(["bonds 2", "add 5", "within 1000000", "tables 1", "divide 25"]) {
        let sums = Sums::named(name).unwrap();
        assert_eq!(sums.to_string(), name);
        for form in Form::ALL {
            let pool = pool(&sums.0[0], form);
            assert!(!pool.is_empty(), "{name}");
            for question in pool.iter() {
                assert_eq!(question.form(&sums.bonds()), form, "{name}: {}", question.text);
                assert!(question.slips().len() >= 3 && !question.slips().contains(&question.answer));
            }
        }
    }
    let named = |line| Sums::named(line).unwrap().to_string();
    assert_eq!(
        named("Number bonds to 10 and 20, times tables 2 to 5, add 1,000"),
        "bonds 10, bonds 20, tables 2-5, add 1000"
    );
}

#[test]
fn no_jumble_of_signs_panics_and_each_sum_reads_back() {
    let pieces = [
        "1", "0", "12", "999999", ".", ",", " ", " ", "+", "-", "x", "/", ":", "(", ")", "=", "?", "%", "²", "½", "√",
        " of ", "n",
    ];
    let (mut rng, mut sums) = (Seed::new("jumble").stream(0), 0);
    for round in 0..60_000 {
        let question: String = (0..rng.between(2, 9)).map(|_| *rng.pick(&pieces).unwrap()).collect();
        let Ok(read) = Question::read(&Typed { question: question.clone(), answer: None }, Language::ALL[round % 6])
        else {
            continue;
        };
        assert_eq!(Question::of_record(&read.text).as_ref(), Ok(&read), "{question:?}");
        assert!(!read.slips().contains(&read.answer));
        sums += 1;
    }
    assert!(sums > 500, "{sums}");
}

#[test]
fn a_line_parts_before_its_answer_but_never_within_a_sum() {
    for (line, answer) in [
        ("22 - 20", None),
        ("12 : 4 = 3", None),
        ("7 × 8: 56", Some("56")),
        ("17 ÷ 5 = 3 r 2", Some("3 r 2")),
        ("Which planet is red? Mars", Some("Mars")),
        ("What is 22 - 20?", None),
        ("Half of 12 = 6", Some("6")),
        ("Capital of Peru - Lima", Some("Lima")),
        ("Simplify six eighths: 3/4", Some("3/4")),
        ("Solve: 2x + 1 = 7", None),
        ("Tom has 5 - 2 apples", None),
    ] {
        assert_eq!(parted(line).1, answer, "{line}");
    }
}
