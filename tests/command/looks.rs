//! How the pages look. `PUZZLESHEET_UPDATE=1` writes the reference images afresh: look at them before you commit.

use puzzlesheet::Worksheet;

use crate::desk::{Desk, in_project};
use crate::pictures::Picture;

fn looks_as_it_did(png: &[u8], reference: &str) -> bool {
    let picture = Picture::from_png(png).shrunk(4);
    if std::env::var_os("PUZZLESHEET_UPDATE").is_some() {
        std::fs::write(reference, picture.to_png()).unwrap();
    }
    std::fs::read(reference).is_ok_and(|png| Picture::from_png(&png).difference(&picture) == 0)
}

#[test]
fn every_template_builds_without_a_warning_and_looks_as_it_did() {
    let desk = Desk::new();
    let list = desk.out(&["new", "--list"]);
    assert!(list.lines().count() >= 8);
    let mut changed = Vec::new();
    for name in list.lines().filter_map(|line| line.split(' ').next()) {
        let worksheet = Worksheet::parse(&format!("{}\nseed: 1", desk.out(&["new", name]))).unwrap();
        let book = worksheet.make().unwrap();
        assert!(worksheet.notes().is_empty() && book.puzzles().all(|puzzle| puzzle.shortfall().is_none()), "{name}");
        for (ending, document) in [("", book.sheets().unwrap()), ("-key", book.key().unwrap())] {
            assert_eq!(document.notes(), [], "{name}");
            desk.write("template.pdf", document.to_pdf().unwrap());
            desk.tool("qpdf", &["--check", "template.pdf"]);
            for (page, suffix) in ["", "-2"].into_iter().enumerate().take(document.page_count()) {
                let path = in_project(&format!("tests/looks/{name}{ending}{suffix}.png"));
                if !looks_as_it_did(&document.to_png(page).unwrap(), &path) {
                    changed.push(path);
                }
            }
        }
    }
    assert!(changed.is_empty(), "if these are meant to change, run with PUZZLESHEET_UPDATE=1: {changed:#?}");
}

#[test]
fn pdf_svg_and_png_show_the_same_page() {
    let desk = Desk::new();
    let spec = "title: Ελένη и Nguyễn\nseed: 1\nstyle: playful\npaper: letter\npuzzles:\n\
                - {type: word-search, level: hard, words: [θάλασσα, море, biển, ocean], per_page: 2}\n\
                - {type: sunflowers, per_page: 2}";
    for output in ["out.pdf", "out.svg", "out.png"] {
        desk.print(spec, &["-o", output]);
    }
    for stem in ["out", "out-key"] {
        let ours = Picture::from_png(&desk.read(&format!("{stem}-1.png"))).shrunk(8);
        desk.tool("rsvg-convert", &["-d", "200", "-p", "200", "-o", "rsvg.png", &format!("{stem}-1.svg")]);
        assert_eq!(Picture::from_png(&desk.read("rsvg.png")).shrunk(8).difference(&ours), 0, "{stem}.svg");
        // Unlike pdftoppm, this does not snap lines to whole pixels.
        desk.tool("pdftocairo", &["-png", "-r", "200", "-singlefile", &format!("{stem}.pdf"), "cairo"]);
        assert_eq!(Picture::from_png(&desk.read("cairo.png")).shrunk(8).difference(&ours), 0, "{stem}.pdf");
    }
}

#[test]
fn a_font_of_the_teachers_own_is_used() {
    let desk = Desk::new();
    desk.write("own.ttf", std::fs::read(in_project("fonts/NotoSans-Bold.ttf")).unwrap());
    desk.print("title: Own letters\nfont: own.ttf\npuzzles: [{type: sudoku}]", &[]);
    let fonts = desk.tool("pdffonts", &["out.pdf"]);
    assert!(fonts.contains("NotoSans") && !fonts.contains("Andika"), "{fonts}");
    assert!(desk.pages("out.pdf")[0].contains("Own letters"));
}
