//! What holds for every spec: margins, no overprinting, cells to write in, and what large print promises.

use std::sync::LazyLock;

use serde_json::Value;

use super::{MILLIMETRE, random};
use crate::Worksheet;
use crate::document::{Document, View};
use crate::draw::{Rect, SMALLEST_TYPE, Shape};
use crate::{Book, Result};

const HALF_AN_INCH: f32 = 36.0;

static CASES: LazyLock<Vec<(usize, Value, Book)>> = LazyLock::new(|| {
    let count = std::env::var("PUZZLESHEET_SAMPLE").map_or(156, |count| count.parse().unwrap());
    let make = |spec: &Value| Worksheet::of_json(spec)?.make();
    let case = |number| {
        let spec = random::spec(number);
        let book = make(&spec).unwrap();
        (number, spec, book)
    };
    (0..count).map(case).collect()
});

/// The document, unless it is refused with advice on the room that it needs.
fn with_room(document: Result<Document>) -> Option<Document> {
    document.inspect_err(|error| assert!(error.hint().is_some_and(|hint| hint.contains("`paper`")), "{error}")).ok()
}

/// The first thing that is wrong with a page.
fn fault(document: &Document, page: usize, large: Option<f32>) -> Option<String> {
    let drawing = document.draw(page).unwrap();
    let safe = Rect::new(0.0, 0.0, drawing.width, drawing.height).inset(HALF_AN_INCH);
    if let Some(shape) = drawing.shapes.iter().find(|shape| !safe.holds(shape.ink())) {
        return Some(format!("outside the margins: {shape:?}"));
    }
    let block = document.pages.block(page);
    let mut taken: Vec<(Rect, &str)> = Vec::new();
    for (index, shape) in drawing.shapes.iter().enumerate() {
        let Shape::Text(text) = shape else { continue };
        let is_on_a_board = index >= block.shapes.len();
        // Numbers, pictures and the footer may have two thirds of large print. A wide letter is narrowed to its cell.
        let is_footer = text.at.y > safe.bottom() - 0.2 * safe.height;
        let is_minor =
            is_footer || text.line.text.chars().count() <= 2 || !text.line.text.contains(char::is_alphabetic);
        if text.size + 0.02 < large.map_or(SMALLEST_TYPE, |points| if is_minor { points / 1.5 } else { points }) {
            return Some(format!("too small: {text:?}"));
        }
        let ink = shape.ink().inset(0.3);
        if let Some((_, other)) = taken.iter().find(|(other, _)| other.overlaps(ink)) {
            return Some(format!("{text:?} overprints {other:?}"));
        }
        if !is_on_a_board && block.boards.iter().any(|board| board.frame.overlaps(ink)) {
            return Some(format!("{text:?} overprints a board"));
        }
        // An answer is written into its sum.
        taken.extend(text.line.gaps.is_empty().then_some((ink, &*text.line.text)));
    }
    let frames: Vec<_> = block.boards.iter().map(|board| board.frame).collect();
    let overlap = |(index, frame): (usize, &Rect)| frames[..index].iter().any(|other| other.overlaps(*frame));
    frames.iter().enumerate().any(overlap).then(|| "two boards overlap".into())
}

fn has_note(document: &Document, section: Option<usize>, option: &str) -> bool {
    document.notes().iter().any(|note| note.section() == section && note.option() == Some(option))
}

/// The cell of each puzzle, in points.
fn cells(document: &Document) -> Vec<f32> {
    let mut boards: Vec<_> = (0..document.page_count()).flat_map(|page| &document.pages.block(page).boards).collect();
    boards.retain(|board| board.sheet.is_some());
    boards.sort_by_key(|board| board.entry);
    boards.iter().map(|board| board.cell).collect()
}

fn check_ink(number: usize, spec: &Value, book: &Book, faults: &mut Vec<String>) -> bool {
    let Some(sheets) = with_room(book.sheets()) else { return false };
    assert_eq!(cells(&sheets).len(), book.puzzles().count(), "{spec}");
    let is_warned = sheets.notes().iter().any(|note| matches!(note.option(), Some("size" | "large_print")));
    let large = book.look.large_print.points().filter(|_| !is_warned).map(f32::from);
    // Where the sheets fit, so do their key and their hints.
    for (view, document) in
        [(View::Sheets, sheets), (View::Key, book.key().unwrap()), (View::Hints, book.hints().unwrap())]
    {
        assert_eq!(document.pages.first_spots().len(), book.puzzles().count(), "{spec}");
        let large = large.filter(|_| view == View::Sheets && book.look.book.is_none());
        let found = (0..document.page_count()).find_map(|page| Some((page, fault(&document, page, large)?)));
        faults.extend(found.map(|(page, fault)| format!("case {number}, {view:?}, page {page}: {fault}")));
    }
    true
}

#[test]
fn nothing_is_outside_the_margins_or_overprinted() {
    let (cases, mut faults) = (&*CASES, Vec::new());
    let checked = cases.iter().filter(|(number, spec, book)| check_ink(*number, spec, book, &mut faults)).count();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(checked * 20 > cases.len() * 11, "only {checked} specs had room for their puzzles");
}

#[test]
fn pages_is_kept_and_no_cell_is_too_small_without_a_note() {
    let mut limited = 0;
    for (number, _, book) in &*CASES {
        let Some(sheets) = with_room(book.sheets()) else { continue };
        for ((_, entry), cell) in book.entries().zip(cells(&sheets)) {
            let least = match entry.puzzle.kind() {
                "maze" => 4.0,
                "nonogram" => 5.0,
                "word-search" => 6.0,
                "crossword" | "scramble" | "missing-letters" | "cryptogram" => 7.0,
                // Two ems of their type.
                "colouring" => 5.9,
                "sums" | "answer-maze" | "match" | "bingo" => 7.7,
                _ => 8.0,
            };
            let is_excused = sheets
                .notes()
                .iter()
                .any(|note| note.message().contains(entry.puzzle.kind()) && note.option() == Some("size"));
            assert!(cell / MILLIMETRE > least - 0.01 || is_excused, "case {number}: {cell} points");
        }
        if let Some(most) = book.look.pages.filter(|_| book.look.book.is_none() && !has_note(&sheets, None, "pages")) {
            limited += 1;
            assert!(sheets.page_count() <= most * book.sets.len(), "case {number}");
        }
    }
    assert!(limited >= 8, "only {limited} specs fitted their `pages`");
}
