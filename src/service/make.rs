//! Finding a worksheet's puzzles, and writing them as text.

use rayon::prelude::*;

use crate::Worksheet;
use crate::base::{Diagnostic, Result};
use crate::book::Book;
use crate::search::Watch;

pub struct Made {
    pub book: Book,
    pub seed: String,
    /// One for each board that is only the closest match to its request.
    pub shortfalls: Vec<Diagnostic>,
    /// On the boards, such as two pupils who got the same one by chance.
    pub notes: Vec<Diagnostic>,
}

pub fn make(worksheet: &Worksheet, watch: Watch<'_>) -> Result<Made> {
    let book = worksheet.make_sets(0..worksheet.spec.set_count(), watch)?;
    Ok(Made {
        seed: worksheet.spec.seed.clone(),
        shortfalls: book.shortfalls().collect(),
        notes: book.notes.clone(),
        book,
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    /// The kind's own text form, which `grade` reads.
    Text,
    /// A record of one line.
    Json,
}

pub fn write_puzzles(book: &Book, notation: Notation) -> Vec<String> {
    let puzzles: Vec<_> = book.puzzles().collect();
    let texts = puzzles.par_iter().map(|puzzle| match notation {
        Notation::Text => puzzle.solved.text(),
        Notation::Json => puzzle.to_json(),
    });
    texts.collect()
}
