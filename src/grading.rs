//! Grading boards that were made anywhere.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::base::text::quote;
use crate::base::{Error, Result};
use crate::kinds;
use crate::puzzle::{AnyBoard, AnyKind, ReadBoard, Report};
use crate::search::map_in_parallel;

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
        return Err(Error::new(format!("there is no {name} board to grade")).with_hint(hint()));
    }
    Ok(map_in_parallel(boards.len(), 0, |index| {
        let (line, board) = &boards[index];
        let board = board.as_ref().map_err(|cause| Error::new(cause).with_hint(hint()).at_line(*line))?;
        Ok(Report { kind: name, line: *line, judged: board.grade(), steps: with_steps.then(|| board.steps()) })
    }))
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
    puzzles: Option<Vec<&'a RawValue>>,
}

fn read_records(kind: &dyn AnyKind, text: &str) -> Vec<ReadBoard<Box<dyn AnyBoard>>> {
    // Records may be spread over lines. If that reading fails, each line stands for itself.
    let values: Result<Vec<&RawValue>, _> = serde_json::Deserializer::from_str(text).into_iter().collect();
    let pieces: Vec<&str> = match values {
        Ok(values) => values.into_iter().flat_map(items).map(RawValue::get).collect(),
        Err(_) => text.lines().filter(|line| !line.trim().is_empty()).collect(),
    };
    let line_ends: Vec<_> = text.match_indices('\n').map(|(index, _)| index).collect();
    let line_of =
        |piece: &str| 1 + line_ends.partition_point(|end| *end < piece.as_ptr().addr() - text.as_ptr().addr());
    let is_own = |record: &Record<'_>| {
        record
            .kind
            .as_ref()
            .is_none_or(|name| kinds::named(name).is_ok_and(|named| named.info().name == kind.info().name))
    };
    let parse =
        |piece| serde_json::from_str::<Record<'_>>(piece).map_err(|_| "this is not a whole JSON record".to_owned());
    let board = |record: Record<'_>| match (&record.kind, record.board) {
        (Some(other), _) if !is_own(&record) => {
            Err(format!("this record's kind is {}, not {}", quote(other), kind.info().name))
        }
        (_, Some(board)) => kind.read_json(board),
        (_, None) => Err("this record has no `board`".into()),
    };
    let mut boards = Vec::new();
    for piece in pieces {
        match parse(piece) {
            // A manifest mixes kinds, and the command has said which one is wanted.
            Ok(Record { puzzles: Some(puzzles), .. }) => {
                let records = puzzles.into_iter().map(|raw| (line_of(raw.get()), parse(raw.get())));
                let own = records.filter(|(_, record)| record.as_ref().map_or(true, is_own));
                boards.extend(own.map(|(line, record)| (line, record.and_then(board))));
            }
            record => boards.push((line_of(piece), record.and_then(board))),
        }
    }
    boards
}

fn items(value: &RawValue) -> Vec<&RawValue> {
    serde_json::from_str(value.get()).unwrap_or_else(|_| vec![value])
}
