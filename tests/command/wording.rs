//! The teacher's own words in place of printed ones.

use crate::desk::{Desk, assert_wording, exchange};

#[test]
fn own_words_reach_the_sheets_the_key_and_its_reprint() {
    let desk = Desk::new();
    let wording = "{Name: Imię, page.date: Data, key: Odpowiedzi, maze.title: Labirynt, code: 'Karta {code}'}";
    let code = &desk.print(&format!("wording: {wording}\npuzzles: [{{type: maze}}]"), &[])[0]["code"];
    let (sheet, key) = (desk.pages("out.pdf").concat(), desk.pages("out-key.pdf").concat());
    for text in ["Imię", "Data", "Labirynt", &format!("Karta {}", code.as_str().unwrap())] {
        assert!(sheet.contains(text), "{text}: {sheet}");
    }
    assert!(!sheet.contains("Name") && key.contains("Odpowiedzi") && key.contains("Labirynt"), "{key}");

    desk.out(&["key", "out.pdf", "-o", "again.pdf"]);
    assert!(desk.read("again.pdf") == desk.read("out-key.pdf"));
}

#[test]
fn a_stray_brace_is_printed() {
    let desk = Desk::new();
    desk.print("seed: 7\nwording: {seed: ':-} { {seed} {'}\npuzzles: [{type: maze}]", &[]);
    assert!(desk.pages("out.pdf")[0].replace(' ', "").contains(":-}{7{"));
}

#[test]
fn the_listed_wording_of_a_language_prints_that_language() {
    let desk = Desk::new();
    let sections = "seed: 1\npuzzles: [{type: maze}, {type: sudoku, guide: yes}, {type: sunflowers}]";
    let printed = |top: &str| {
        desk.print(&format!("{top}\n{sections}"), &["--hints"]);
        ["out.pdf", "out-key.pdf", "out-hints.pdf"].map(|file| desk.pages(file))
    };
    assert!(desk.out(&["wording"]).starts_with("wording:\n  name: Name\n  date: Date\n"));
    for language in ["es", "fr", "de", "it", "pt"] {
        let listed = desk.out(&["wording", "--language", language]);
        assert_eq!(printed(&listed), printed(&format!("language: {language}")));
    }
    assert!(desk.refusal("wording --language Klingon").contains("choose from en, es"));
}

#[test]
fn wording_that_cannot_be_used() {
    let values = [
        "Polish",
        "{nmae: Imię}",
        "{easy: Łatwy}",
        "{maze: {title: Labirynt}}",
        "{colophon: Koniec}",
        "{name: Imię, page.name: Nazwisko}",
        "{name: ''}",
        "{name: 'Imię {page}'}",
        "{number: 'Strona {strona}'}",
        "{folio: {page}}",
        "{name: 名前}",
        &format!("{{name: {}}}", "a".repeat(81)),
    ];
    let refusal = |value: &str| {
        let desk = Desk::with_spec(format!("wording: {value}\npuzzles: [{{type: maze}}]")).with_own_fonts();
        exchange(value, &desk.refusal("make spec.yaml"))
    };
    assert_wording!(values.map(refusal).concat());
}
