//! The game IDs of Simon Tatham's Pattern, such as `2x2:1/2/2/1`, alone or in a link.

use super::clues::runs;
use crate::base::text::quote;
use crate::kinds::nonogram::board::{Board, Clues};
use crate::puzzle::pasted::link_in;

/// `None` for a line that holds no game ID.
pub(super) fn read(line: &str) -> Option<Result<Board, String>> {
    match link_in(line) {
        Some(link) => link.parts.iter().find_map(|part| read_id(part)),
        None => read_id(line.trim()).or_else(|| line.split_whitespace().find_map(read_id)),
    }
}

fn read_id(id: &str) -> Option<Result<Board, String>> {
    let (size, clues) = id.split_once([':', '#']).filter(|(_, clues)| !clues.is_empty())?;
    let (width, height) = size.split_once('x')?;
    let (width, height): (u32, u32) = (width.parse().ok()?, height.parse().ok()?);
    if id[size.len()..].starts_with('#') {
        return Some(Err("this is a random seed, which holds no clues; copy the game ID, which has a colon".into()));
    }
    if clues.split_once(',').is_some_and(|(_, rest)| rest.starts_with(char::is_alphabetic)) {
        return Some(Err("this game ID gives some squares away, and only boards of clues alone are graded".into()));
    }
    Some(clues.split('/').map(runs).collect::<Result<Vec<_>, _>>().and_then(|mut columns| {
        if u64::from(width) + u64::from(height) != columns.len() as u64 {
            return Err(format!("there is not one clue for each row and column of {}", quote(size)));
        }
        let rows = columns.split_off(width as usize);
        Clues { rows, columns }.try_into()
    }))
}
