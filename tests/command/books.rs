//! Books and booklets, as a printer gets them.

use serde_json::Value;

use crate::desk::Desk;
use crate::pictures::Picture;

const FORTY_PUZZLES: &str = "puzzles:
- {type: sudoku, level: [easy, medium], count: 5}
- {type: word-search, theme: birds, level: medium, count: 10}
- {type: maze, level: [easy, hard], count: 5}
- {type: nonogram, count: 5}
- {type: kakuro, count: 5}";

/// The number after the word `Page`.
fn folio(text: &str) -> Option<usize> {
    text.split_once("Page ")?.1.split_whitespace().next()?.parse().ok()
}

fn preferences(desk: &Desk, pdf: &str) -> Value {
    let file: Value = desk.tool("qpdf", &["--json", "--json-key=qpdf", pdf]).parse().unwrap();
    let objects = file["qpdf"][1].as_object().unwrap().values();
    objects.filter_map(|object| object["value"].get("/ViewerPreferences")).next().unwrap().clone()
}

#[test]
fn a_book_has_a_cover_true_contents_its_answers_and_no_ink_in_its_gutter() {
    let desk = Desk::new();
    let look = "title: Winter\nseed: 1\npaper: 6x9in\nbook: {cover: {subtitle: By the fire, author: The club}, contents: yes, gutter: 19mm}";
    let puzzles = desk.print(&format!("{look}\n{FORTY_PUZZLES}"), &[]);
    assert!(puzzles.len() == 40 && !desk.path("out-key.pdf").exists());
    assert!(desk.tool("pdfinfo", &["out.pdf"]).contains("432 x 648 pts"));
    let pages = desk.pages("out.pdf");
    assert!(
        ["Winter", "By the fire", "The club"].iter().all(|text| pages[0].contains(text)) && folio(&pages[0]).is_none()
    );
    for (index, page) in pages.iter().enumerate().skip(1) {
        assert_eq!(folio(page), Some(index + 1));
    }

    let contents = desk.tool("pdftotext", &["-layout", "-f", "2", "-l", "2", "out.pdf", "-"]);
    let listed = |start: &str| {
        let line = contents.lines().find(|line| line.trim_start().starts_with(start)).unwrap();
        Value::from(line.split_whitespace().last().unwrap().parse::<u64>().unwrap())
    };
    assert_eq!(listed("Sudoku · Medium (6–10)"), puzzles[5]["page"]);
    assert_eq!(listed("Kakuro"), puzzles[35]["page"]);
    assert_eq!(listed("Answer key"), puzzles[0]["key_page"]);
    assert!(puzzles[0]["key_page"].as_u64() > puzzles[39]["page"].as_u64());

    const GUTTER: f64 = 19.0 * 72.0 / 25.4;
    for number in 1..=pages.len() {
        let (left, right) = Picture::of_pdf(&desk, "out.pdf", &number.to_string()).blank_sides();
        let (inner, outer) = if number % 2 == 1 { (left, right) } else { (right, left) };
        assert!(inner >= GUTTER + 36.0 && outer >= 36.0, "page {number}: {inner} and {outer} points");
    }
}

#[test]
fn a_books_answers_can_have_a_file_of_their_own() {
    let desk = Desk::new();
    desk.print("book: {contents: yes}\npuzzles: [{type: sudoku}]", &["--keys", "separate"]);
    assert!(
        !desk.pages("out.pdf").concat().contains("Answer key") && desk.pages("out-key.pdf")[0].contains("Answer key")
    );
    desk.out(&["key", "out.pdf", "-o", "again.pdf"]);
    assert!(desk.read("again.pdf") == desk.read("out-key.pdf"));
}

#[test]
fn a_folded_booklet_reads_in_order() {
    for count in [1, 2, 5, 7] {
        let desk = Desk::new();
        let puzzles = desk.print(
            &format!("book: {{fold: yes}}\npuzzles: [{{type: sudoku, count: {count}, per_page: 1}}]"),
            &["--keys", "none"],
        );
        let half = |side: usize, is_left: bool| {
            let (side, x) = (side.to_string(), if is_left { "0" } else { "421" });
            folio(&desk.tool(
                "pdftotext",
                &["-f", &side, "-l", &side, "-x", x, "-y", "0", "-W", "421", "-H", "596", "out.pdf", "-"],
            ))
        };
        // Folded, the stack is read down through the right halves of the fronts and the left halves of the backs,
        // and then up again through the other halves.
        let sides = desk.pages("out.pdf").len();
        let down = (1..=sides).map(|side| half(side, side % 2 == 0));
        let up = (1..=sides).rev().map(|side| half(side, side % 2 == 1));
        let read: Vec<_> = down.chain(up).collect();
        let expected: Vec<_> = (1..=(count + 1_usize).next_multiple_of(4))
            .map(|page| (2..=count + 1).contains(&page).then_some(page))
            .collect();
        assert_eq!(read, expected);
        for (puzzle, page) in puzzles.iter().zip(2..) {
            let is_left = puzzle["box"][0].as_f64().unwrap() < 421.0;
            assert_eq!(half(puzzle["page"].as_u64().unwrap() as usize, is_left), Some(page));
        }
    }
}

#[test]
fn each_pupil_has_a_booklet_and_the_key_is_the_teachers() {
    let desk = Desk::new();
    let spec = "book: {fold: yes}\npupils: [Ada, Ben]\npuzzles: [{type: sudoku}]";
    desk.print(spec, &[]);
    let sides = desk.pages("out.pdf");
    assert!(sides.len() == 4 && sides[0].contains("Ada") && sides[2].contains("Ben"));
    assert!(!sides.concat().contains("Answer key") && desk.pages("out-key.pdf")[0].contains("Ben"));

    desk.print(spec, &["--keys", "append"]);
    assert!(desk.pages("out.pdf")[4].contains("Answer key"));
}

#[test]
fn the_pdf_asks_for_actual_size_and_for_two_sides_where_it_needs_them() {
    let desk = Desk::new();
    for (look, duplex) in [
        ("duplex: no", None),
        ("duplex: yes", Some("/DuplexFlipLongEdge")),
        ("book: {fold: yes}", Some("/DuplexFlipShortEdge")),
    ] {
        desk.print(&format!("{look}\npuzzles: [{{type: maze}}]"), &[]);
        let preferences = preferences(&desk, "out.pdf");
        assert_eq!((preferences["/PrintScaling"].as_str(), preferences["/Duplex"].as_str()), (Some("/None"), duplex));
    }
}

#[test]
fn a_brief_key_has_no_measures() {
    let desk = Desk::new();
    let key = |answers: &str| {
        desk.print(&format!("answers: {answers}\npuzzles: [{{type: sudoku, level: hard}}]"), &[]);
        desk.pages("out-key.pdf").concat()
    };
    let (full, brief) = (key("full"), key("brief"));
    assert!(["Needs", "Wing", "Score", "clues"].iter().all(|word| full.contains(word) && !brief.contains(word)));
    assert!(brief.contains("Hard"));
}

#[test]
fn a_pupil_who_is_alone_at_a_level_gets_no_answers() {
    let desk = Desk::with_spec("book: yes\npupils: [Ada, Ben, {name: Cy, level: hard}]\npuzzles: [{type: sudoku}]");
    desk.run("make spec.yaml --split level").succeeded();
    assert!(desk.path("spec-hard-key.pdf").exists());
    assert!(!desk.pages("spec-hard.pdf").concat().contains("Answer"));
}
