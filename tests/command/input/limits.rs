//! What is past a limit is refused by name, and what is at the limit is taken.

use puzzlesheet::Worksheet;

use crate::desk::{Desk, archive, assert_wording, exchange, section};

fn names(count: usize) -> String {
    (0..count).map(|number| format!("n{number:04}x\n")).collect()
}

#[test]
fn past_a_limit() {
    let maze = |top: &str| Desk::with_spec(format!("{top}\n{}", section("type: maze")));
    let of = |lines: &str| Desk::with_spec(section(lines));
    let listed = |content: Vec<u8>| of("type: word-search\nwords_file: list").with("list", content);
    let tenfold = |level: usize| format!("a{level}: &a{level} [{}]\n", format!("*a{},", level - 1).repeat(10));
    let indented: String = (0..100).map(|depth| format!("{:depth$}a:\n", "")).collect();
    let padded = format!("oak{}", format!("{:999}\n", "").repeat(9000));
    let cases = [
        ("20,001 puzzles", of("type: maze\ncount: 20001")),
        ("more puzzles than a number holds", of("type: maze\ncount: 99999999999999999999999")),
        ("11 puzzles for 2,000 pupils", Desk::with_spec(format!("pupils: 2000\n{}", section("type: maze\ncount: 11")))),
        ("11,000 sections of two levels", {
            let first = "- &a {type: word-search, theme: farm, level: [easy, hard]}";
            Desk::with_spec(format!("puzzles:\n{first}\n{}", "- *a\n".repeat(10_999)))
        }),
        ("2,001 pupils", maze("pupils: 2001")),
        ("2,001 names", maze(&format!("pupils: [{}]", names(2001).replace('\n', ", ")))),
        ("a file of 2,001 names", maze("pupils_file: list").with("list", names(2001))),
        ("a maze of 201×200", of("type: maze\nsize: 201x200")),
        ("a word search of 61×61", of("type: word-search\ntheme: farm\nsize: 61")),
        ("501 words", listed(names(501).into())),
        ("a word of 61 letters", listed("a".repeat(61).into())),
        ("a title of 201 characters", maze(&format!("title: {}", "a".repeat(201)))),
        ("a spec over 1 MB", maze(&"# notes\n".repeat(1 << 17))),
        ("a list over 10 MB", listed(vec![b'a'; (10 << 20) + 1])),
        ("a line over 1 MB", listed(vec![b'a'; (1 << 20) + 1])),
        ("a list of 100,001 entries", listed("a\n".repeat(100_001).into())),
        ("a workbook that unpacks to over 10 MB", listed(archive(&[("xl/workbook.xml", &" ".repeat(11 << 20))]))),
        ("a large list, named over and over", {
            let sections = "- {type: word-search, words_file: list}\n".repeat(1000);
            Desk::with_spec(format!("puzzles:\n{sections}")).with("list", padded)
        }),
        ("100,000 open brackets", maze(&format!("title: {}", "[".repeat(100_000)))),
        ("100 levels of indentation", maze(&indented)),
        ("aliases of aliases", maze(&format!("a0: &a0 [x]\n{}", (1..12).map(tenfold).collect::<String>()))),
        ("an alias of itself", maze("pupils: &all [*all]")),
    ];
    assert_wording!(cases.map(|(what, desk)| exchange(what, &desk.refusal("make spec.yaml"))).concat());
}

#[test]
fn at_a_limit() {
    let letters = |number: usize| [1, 23, 23 * 23].map(|unit| char::from(b'a' + (number * 7919 / unit % 23) as u8));
    let words: Vec<_> = (0..500).map(|number| format!("{}z", String::from_iter(letters(number)))).collect();
    for spec in [
        section("type: maze\nsize: 200x200\ncount: 500"),
        section("type: maze\ncount: 20,000"),
        format!("pupils: 2000\n{}", section("type: maze\ncount: 10")),
        format!("pupils: [{}]\n{}", names(2000).replace('\n', ", "), section("type: maze")),
        section(&format!("type: word-search\nsize: 60\nlevel: expert\nwords: [{}]", words.join(", "))),
    ] {
        Worksheet::parse(&spec).unwrap();
    }
    let spec = section("type: maze");
    Desk::with_spec(format!("{spec}{}", "#".repeat((1 << 20) - spec.len()))).make();
}
