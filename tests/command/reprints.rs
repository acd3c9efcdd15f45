//! `key` on PDFs that other programs have merged, cut and rewritten.

use serde_json::Value;

use crate::desk::{Desk, in_project};

/// `a.pdf` has a page for each of Ada, Ben and Cy, and `b.pdf` two pages for Dev.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.print("title: Monday\nseed: 1\npupils: [Ada, Ben, Cy]\npuzzles: [{type: sudoku}]", &["-o", "a.pdf"]);
    let sections =
        "[{type: maze, per_page: 1}, {type: word-search, bank: clues, words: [otter: it swims, heron: it wades]}]";
    desk.print(&format!("title: Friday\nreprint: yes\nseed: 2\npupils: [Dev]\npuzzles: {sections}"), &["-o", "b.pdf"]);
    desk
}

/// Runs a command that writes `m.pdf`, and gives the text of its key and the warnings.
fn key_after(desk: &Desk, command: &str) -> (String, String) {
    let (program, arguments) = command.split_once(' ').unwrap();
    desk.tool(program, &arguments.split(' ').collect::<Vec<_>>());
    let warnings = desk.run("key m.pdf --quiet").succeeded().err;
    (desk.pages("m-key.pdf").concat(), warnings)
}

/// Those of the names that a key has.
fn names(key: &str) -> String {
    let names: Vec<_> = ["Ada", "Ben", "Cy", "Dev", "Zoë"].into_iter().filter(|name| key.contains(name)).collect();
    names.join(" ")
}

fn boards(pdf: &[u8]) -> Vec<Value> {
    let book = puzzlesheet::Book::from_pdf(pdf).unwrap();
    book.puzzles().map(|puzzle| puzzle.to_json().parse::<Value>().unwrap()["board"].take()).collect()
}

#[test]
fn a_rewritten_pdf_gives_the_same_key() {
    let desk = desk();
    for command in [
        "gs -q -sDEVICE=pdfwrite -dPDFSETTINGS=/ebook -o m.pdf a.pdf",
        "qpdf --linearize --object-streams=generate a.pdf m.pdf",
        "qpdf --empty --pages a.pdf -- m.pdf",
        "pdfunite a.pdf a.pdf m.pdf",
    ] {
        assert_eq!(key_after(&desk, command).1, "", "{command}");
        assert!(desk.read("m-key.pdf") == desk.read("a-key.pdf"), "{command}");
    }
}

#[test]
fn merged_pdfs_give_the_key_to_both() {
    let desk = desk();
    let both = [boards(&desk.read("a.pdf")), boards(&desk.read("b.pdf"))].concat();
    for command in [
        "qpdf a.pdf --pages a.pdf b.pdf -- m.pdf",
        "pdfunite a.pdf b.pdf m.pdf",
        "gs -q -sDEVICE=pdfwrite -o m.pdf a.pdf b.pdf",
    ] {
        let (key, warnings) = key_after(&desk, command);
        assert_eq!((names(&key), warnings), ("Ada Ben Cy Dev".into(), String::new()), "{command}");
        assert!(key.contains("Monday · Friday") && key.contains("otter") && !key.contains("Seed"), "{command}");
        assert_eq!(boards(&desk.read("m.pdf")), both, "{command}");
    }
}

#[test]
fn a_cut_pdf_gives_the_key_to_the_pages_that_are_left_in_their_order() {
    let desk = desk();
    let (a, b) = (boards(&desk.read("a.pdf")), boards(&desk.read("b.pdf")));
    for (command, expected) in [
        ("qpdf a.pdf --pages a.pdf 3,1 -- m.pdf", vec![&a[2], &a[0]]),
        ("qpdf a.pdf --pages b.pdf 2 -- m.pdf", vec![&b[1]]),
        ("pdfseparate -f 2 -l 2 a.pdf m.pdf", vec![&a[1]]),
        ("gs -q -sDEVICE=pdfwrite -dFirstPage=2 -o m.pdf a.pdf", vec![&a[1], &a[2]]),
    ] {
        assert_eq!(key_after(&desk, command).1, "", "{command}");
        assert_eq!(boards(&desk.read("m.pdf")).iter().collect::<Vec<_>>(), expected, "{command}");
    }
}

#[test]
fn pages_without_boards_are_counted() {
    let desk = desk();
    let (key, warnings) = key_after(&desk, "qpdf a.pdf --pages a.pdf 1 b-key.pdf -- m.pdf");
    assert!(names(&key) == "Ada" && warnings.contains("could be matched to 1 page of this PDF"), "{warnings}");

    desk.tool("qpdf", &[&in_project("tests/formats/2/sheets.pdf"), "--pages", "b-key.pdf", "--", "m.pdf"]);
    assert!(desk.refusal("key m.pdf").contains("none of the pages"));
}

#[test]
fn format_1_is_matched_by_the_codes_on_its_pages() {
    let desk = desk().with("old.pdf", std::fs::read(in_project("tests/formats/1/sheets.pdf")).unwrap());
    let old = boards(&desk.read("old.pdf"));
    for command in
        ["gs -q -sDEVICE=pdfwrite -o m.pdf old.pdf", "pdfunite old.pdf old.pdf m.pdf", "qpdf --linearize old.pdf m.pdf"]
    {
        assert_eq!(key_after(&desk, command).1, "", "{command}");
        assert_eq!(boards(&desk.read("m.pdf")), old, "{command}");
    }
    let (key, warnings) = key_after(&desk, "qpdf old.pdf --pages old.pdf 1 a.pdf 2 -- m.pdf");
    assert_eq!((names(&key), warnings), ("Ben Zoë".into(), String::new()));
    assert!(!key.contains("Owls"));

    // qpdf leaves the boards of a later file behind, where its pages do not refer to them.
    let (key, warnings) = key_after(&desk, "qpdf a.pdf --pages a.pdf old.pdf 1-2 -- m.pdf");
    assert!(names(&key) == "Ada Ben Cy" && warnings.contains("2 pages"), "{warnings}");
}

#[test]
fn format_2_is_matched_by_the_marks_on_its_pages() {
    let desk = desk().with("old.pdf", std::fs::read(in_project("tests/formats/2/sheets.pdf")).unwrap());
    let (old, a) = (boards(&desk.read("old.pdf")), boards(&desk.read("a.pdf")));
    for command in ["gs -q -sDEVICE=pdfwrite -o m.pdf old.pdf a.pdf", "qpdf --empty --pages old.pdf a.pdf -- m.pdf"] {
        assert_eq!(key_after(&desk, command).1, "", "{command}");
        assert_eq!(boards(&desk.read("m.pdf")), [&old[..], &a].concat(), "{command}");
    }
    key_after(&desk, "qpdf old.pdf --pages old.pdf 1-3 -- m.pdf");
    let first = boards(&desk.read("m.pdf"));
    assert!(first.len() < old.len() && old.starts_with(&first));
}

#[test]
fn a_board_too_large_for_one_mark_survives_rewriting() {
    let desk = Desk::new();
    desk.print(
        "seed: 1\npaper: 1000x1000mm\npuzzles: [{type: maze, size: 200, count: 2, per_page: 2}]",
        &["-o", "a.pdf"],
    );
    assert!(String::from_utf8_lossy(&desk.read("a.pdf")).matches("puzzlesheet-boards").count() > 1);
    assert_eq!(key_after(&desk, "gs -q -sDEVICE=pdfwrite -o m.pdf a.pdf").1, "");
    assert!(boards(&desk.read("m.pdf")) == boards(&desk.read("a.pdf")));
}

#[test]
fn a_key_from_the_sheets_alone_names_a_nonograms_picture_in_their_language() {
    let desk = Desk::new();
    desk.print("language: de\nreprint: yes\npuzzles: [{type: nonogram, picture: heart}]", &["-o", "a.pdf"]);
    let (key, _) = key_after(&desk, "qpdf --qdf a.pdf m.pdf");
    assert!(key.contains("Bild: Herz"), "{key}");
    assert!(!desk.pages("a.pdf").concat().contains("Herz"));
}
