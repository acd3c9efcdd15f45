//! The layout, checked on the pages that it gives.

mod giveaways;
mod large_print;
mod packing;
mod random;
mod seeded;

use crate::Worksheet;
use crate::document::Document;
use crate::draw::Shape;
use crate::{Book, Result};

const MILLIMETRE: f32 = 72.0 / 25.4;

fn book(spec: &str) -> Book {
    Worksheet::parse(&format!("seed: 1\n{spec}")).unwrap().make().unwrap()
}

fn try_sheets(spec: &str) -> Result<Document> {
    book(spec).sheets()
}

fn sheets(spec: &str) -> Document {
    try_sheets(spec).unwrap()
}

/// The page of each puzzle.
fn pages(document: &Document) -> Vec<usize> {
    document.pages.spots.iter().map(|spot| spot.page).collect()
}

/// The lines of text on a page, without those of its boards.
fn texts(document: &Document, page: usize) -> Vec<&str> {
    let shapes = document.pages.block(page).shapes.iter();
    shapes
        .filter_map(|shape| if let Shape::Text(text) = shape { Some(text.line.text.as_str()) } else { None })
        .collect()
}
