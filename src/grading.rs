//! Grading boards that were made anywhere.

use rayon::prelude::*;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::base::text::quote;
use crate::base::{Error, Result};
use crate::kinds;
use crate::puzzle::{AnyBoard, AnyKind, Judged, ReadBoard, Report, Status};

const FORM_HINT: &str = "type it as the example is typed";

/// Grades each board in a text: records, a manifest, or the kind's usual text forms.
///
/// A malformed board gives an error with its line, and the others are still graded.
pub fn grade(kind: &str, text: &str) -> Result<Vec<Result<Report>>> {
    grade_all(kinds::named(kind)?, text, false)
}

pub(crate) fn grade_all(kind: &dyn AnyKind, text: &str, with_steps: bool) -> Result<Vec<Result<Report>>> {
    let name = kind.info().name;
    let text = text.trim_start_matches('\u{feff}');
    let boards = if starts_a_record(text) { read_records(kind, text) } else { kind.read(text) };
    let hint = || format!("`puzzlesheet generate {name}` prints a board in a form that is read");
    if boards.is_empty() {
        return Err(Error::new(format!("there is no {name} board to grade"))
            .with_hint(hint())
            .with_form_hint(FORM_HINT));
    }
    let reports = boards.par_iter().map(|(line, board)| {
        let board = board
            .as_ref()
            .map_err(|cause| Error::new(cause).with_hint(hint()).with_form_hint(FORM_HINT).at_line(*line))?;
        Ok(report(kind, *line, &**board, with_steps))
    });
    Ok(reports.collect())
}

fn report(kind: &dyn AnyKind, line: usize, board: &dyn AnyBoard, with_steps: bool) -> Report {
    let judged = board.grade();
    // Steps from clues that clash would look like a way to a solution.
    let has_solve = !matches!(judged, Judged::Ungraded { status: Status::Unsolvable, .. });
    let steps = with_steps.then(|| if has_solve { board.steps() } else { Vec::new() });
    let shown = (with_steps || !matches!(judged, Judged::Graded(_))).then(|| board.show());
    Report { kind: kind.info().name, line, judged, steps, shown, hardest: kind.beyond_exceeds() }
}

fn starts_a_record(text: &str) -> bool {
    text.trim_start().trim_start_matches('[').trim_start().starts_with('{')
}

/// A record, or a manifest of them.
#[derive(Deserialize)]
struct Record<'a> {
    kind: Option<String>,
    #[serde(borrow)]
    board: Option<&'a RawValue>,
    #[serde(borrow)]
    puzzles: Option<&'a RawValue>,
}

/// A stretch of the text, and the line on which it starts.
#[derive(Clone, Copy)]
struct Piece<'a> {
    line: usize,
    text: &'a str,
}

impl<'a> Piece<'a> {
    /// Finds values that were read from this piece, in their order. serde_json does not say where they were.
    fn locate(self, values: &[&'a RawValue]) -> Vec<Self> {
        let mut pieces = Vec::new();
        let Self { mut line, text: mut rest } = self;
        for value in values {
            let text = value.get();
            let (before, after) = rest.split_once(text).unwrap_or(("", rest));
            line += before.matches('\n').count();
            pieces.push(Self { line, text });
            line += text.matches('\n').count();
            rest = after;
        }
        pieces
    }

    /// The items of an array. Anything else is its own one item.
    fn items(self) -> Vec<Self> {
        match serde_json::from_str::<Vec<&RawValue>>(self.text) {
            Ok(items) => self.locate(&items),
            Err(_) => vec![self],
        }
    }

    fn record(self) -> Result<Record<'a>, String> {
        serde_json::from_str(self.text).map_err(|_| "this is not a whole JSON record".to_owned())
    }
}

/// Records may be spread over lines, or stand in an array. If that reading fails, each line stands for itself.
fn split_records(text: &str) -> Vec<Piece<'_>> {
    let values: Result<Vec<&RawValue>, _> = serde_json::Deserializer::from_str(text).into_iter().collect();
    let Ok(values) = values else {
        let lines = (1..).zip(text.lines()).map(|(line, text)| Piece { line, text });
        return lines.filter(|piece| !piece.text.trim().is_empty()).collect();
    };
    let whole = Piece { line: 1, text };
    whole.locate(&values).into_iter().flat_map(Piece::items).collect()
}

fn read_records(kind: &dyn AnyKind, text: &str) -> Vec<ReadBoard<Box<dyn AnyBoard>>> {
    let mut boards = Vec::new();
    for piece in split_records(text) {
        let record = piece.record();
        let Ok(Record { puzzles: Some(puzzles), .. }) = record else {
            boards.push((piece.line, record.and_then(|record| record.read_board(kind))));
            continue;
        };
        for item in piece.locate(&[puzzles]).into_iter().flat_map(Piece::items) {
            let record = item.record();
            // A manifest mixes kinds, and the command has said which one is wanted.
            if record.as_ref().is_ok_and(|record| record.other_kind(kind).is_some()) {
                continue;
            }
            boards.push((item.line, record.and_then(|record| record.read_board(kind))));
        }
    }
    boards
}

impl Record<'_> {
    /// The kind that the record names, if that is not the wanted one.
    fn other_kind(&self, wanted: &dyn AnyKind) -> Option<&str> {
        let name = self.kind.as_deref()?;
        let is_wanted = kinds::named(name).is_ok_and(|named| named.info().name == wanted.info().name);
        if is_wanted { None } else { Some(name) }
    }

    fn read_board(&self, kind: &dyn AnyKind) -> Result<Box<dyn AnyBoard>, String> {
        if let Some(other) = self.other_kind(kind) {
            return Err(format!("this record's kind is {}, not {}", quote(other), kind.info().name));
        }
        kind.read_json(self.board.ok_or("this record has no `board`")?)
    }
}

#[cfg(test)]
mod tests {
    use super::{Report, grade_all, kinds};

    fn report(kind: &str, text: &str, with_steps: bool) -> Report {
        grade_all(kinds::named(kind).unwrap(), text, with_steps).unwrap().remove(0).unwrap()
    }

    #[test]
    fn a_grid_with_a_clash_is_shown_and_has_no_solve() {
        assert_eq!(report("sudoku", "11.434.22.434321", true).steps, Some(Vec::new()));
        let shown = report("sudoku", "11.434.22.434321", false).shown;
        assert_eq!(shown.unwrap(), "1 1  . 4\n3 4  . 2\n2 .  4 3\n4 3  2 1");
        assert_eq!(report("sudoku", "12.434.22.434321", false).shown, None);
    }

    #[test]
    fn beyond_is_harder_than_the_hardest_level_but_not_for_a_maze() {
        let sentence = |kind| {
            let mut report = report("sudoku", &".".repeat(16), false);
            report.hardest = kinds::named(kind).unwrap().beyond_exceeds();
            if let super::Judged::Ungraded { status, .. } = &mut report.judged {
                *status = super::Status::Beyond;
            }
            report.sentence()
        };
        assert!(sentence("sudoku").contains("harder than expert"));
        assert!(sentence("sunflowers").contains("harder than insane"));
        assert!(!sentence("maze").contains("harder"));
    }

    #[test]
    fn equal_records_each_have_their_own_line() {
        let lines = |text: &str| -> Vec<usize> {
            let reports = super::grade("maze", text).unwrap();
            reports.into_iter().map(|report| report.err().unwrap().line().unwrap()).collect()
        };
        assert_eq!(lines("{}\n\n{\n}\n{}"), [1, 3, 5]);
        assert_eq!(lines("[\n{},\n{}\n]\n{}"), [2, 3, 5]);
        assert_eq!(lines("{\"a\": {},\n\"puzzles\": [\n{},\n{\"kind\": \"sudoku\"},\n{}]}"), [3, 5]);
        assert_eq!(lines("{}\n{\n\n{}"), [1, 2, 4]);
    }
}
