//! Grading boards that were made anywhere, and making a book of them.

use crate::base::text::{counted, grouped};
use crate::base::{Diagnostic, Error, Result, limits};
use crate::book::Book;
use crate::grading::grade_all;
use crate::kinds;
use crate::puzzle::Report;
use crate::spec::{self, Pagination};

pub struct GradeRequest<'a> {
    pub kind: &'a str,
    /// Whether to tell each solve in words.
    pub with_steps: bool,
    /// For a door that shows every result at once.
    pub most_lines: Option<usize>,
}

pub struct Graded(Report);

impl Graded {
    /// Where the board starts, from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// What was found, in English.
    pub fn sentence(&self) -> String {
        self.0.sentence()
    }

    /// The board as it was read, if it has no level or its steps were asked for.
    pub fn grid(&self) -> Option<&str> {
        self.0.shown.as_deref()
    }

    pub fn steps(&self) -> &[String] {
        self.0.steps.as_deref().unwrap_or_default()
    }

    pub fn to_json(&self) -> String {
        self.0.to_json()
    }
}

/// A malformed board gives an error with its line, and the others are still graded.
pub fn grade(request: &GradeRequest<'_>, file: &[u8]) -> Result<Vec<Result<Graded>>> {
    let kind = kinds::named(request.kind)?;
    let text = spec::decode(file)?;
    if let Some(most) = request.most_lines
        && text.lines().count() > most
    {
        return Err(Error::new(format!("the page grades up to {} lines at a time", grouped(most)))
            .with_hint("paste fewer boards, or use `puzzlesheet grade`")
            .with_form_hint("paste fewer boards"));
    }
    let results = grade_all(kind, &text, request.with_steps)?;
    Ok(results.into_iter().map(|result| result.map(Graded)).collect())
}

pub struct Selection {
    pub book: Book,
    /// Counts the boards that were left out.
    pub warning: Option<Diagnostic>,
}

/// The boards that have a level, ready to print.
pub fn book_of_graded(graded: &[&Graded], pagination: Pagination) -> Result<Selection> {
    let puzzles: Vec<_> = graded.iter().filter_map(|graded| graded.0.puzzle()).collect();
    let Some(first) = puzzles.first() else {
        return Err(Error::new("no board has a level, so there is nothing to print")
            .with_hint("check the boards for slips in copying"));
    };
    if puzzles.len() > limits::PUZZLES {
        let message = format!("there are more boards to print than the limit of {}", grouped(limits::PUZZLES));
        return Err(Error::new(message).with_hint("split the file"));
    }
    let left_out = graded.len() - puzzles.len();
    let warning = (left_out > 0)
        .then(|| Diagnostic::new(format!("left off the sheets for want of a level: {}", counted(left_out, "board"))));
    let kind = kinds::named(first.kind())?;
    Ok(Selection { book: Book::of_boards(pagination, kind, puzzles), warning })
}
