//! Nonograms as text.

use super::board::{Board, Clues, MAX_SIDE, Picture};
use crate::base::text::quote;
use crate::pictures::mask_of_rows;

pub(super) fn clue(runs: &[u8]) -> String {
    if runs.is_empty() { "0".into() } else { runs.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") }
}

pub(super) fn write(board: &Board) -> String {
    let clues = |lines: &[Vec<u8>]| lines.iter().map(|runs| clue(runs)).collect::<Vec<_>>().join(", ");
    format!("rows: {}\ncolumns: {}", clues(&board.rows), clues(&board.columns))
}

/// Whether a line is a whole board in the form of Simon Tatham's Pattern: `2x2:1/2/2/1`.
pub(super) fn is_game_id(line: &str) -> bool {
    line.split_once(':').is_some_and(|(size, _)| size.trim_start().starts_with(char::is_numeric) && size.contains('x'))
}

pub(super) fn read_game_id(line: &str) -> Result<Board, String> {
    let (size, clues) = line.trim().split_once(':').unwrap_or_default();
    let sides = size.split('x').map(number).collect::<Result<Vec<_>, _>>()?;
    let mut columns = clues.split('/').map(runs).collect::<Result<Vec<_>, _>>()?;
    match sides[..] {
        [width, height] if u64::from(width) + u64::from(height) == columns.len() as u64 => {
            let rows = columns.split_off(width as usize);
            Clues { rows, columns }.try_into()
        }
        _ => Err(format!("there is not one clue for each row and column of {}", quote(size))),
    }
}

fn number(text: &str) -> Result<u32, String> {
    text.parse().map_err(|_| format!("{} stands where a number belongs", quote(text)))
}

fn runs(clue: &str) -> Result<Vec<u32>, String> {
    clue.split([' ', '\t', '.', ',']).filter(|run| !run.is_empty()).map(number).collect()
}

/// `rows:` and `columns:`, each with its clues after it or on the lines under it; or else a picture.
pub(super) fn read(lines: &[&str]) -> Result<Board, String> {
    let (mut clues, mut section) = ([Vec::new(), Vec::new()], None);
    for line in lines.iter().map(|line| line.trim()) {
        let (label, rest) = line.split_once(':').unwrap_or((line, ""));
        if let Some(index) = ["rows", "columns"].iter().position(|name| name.eq_ignore_ascii_case(label)) {
            section = Some(index);
            for clue in rest.split([',', ';', '/', '|']).filter(|clue| !clue.trim().is_empty()) {
                clues[index].push(runs(clue)?);
            }
        } else if let Some(index) = section {
            clues[index].push(runs(line)?);
        } else {
            return mask_of_rows(lines, MAX_SIDE).map(|mask| Picture::from_mask(&mask).clues());
        }
    }
    let [rows, columns] = clues;
    Clues { rows, columns }.try_into()
}
