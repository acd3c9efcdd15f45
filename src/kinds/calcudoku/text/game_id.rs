//! The game IDs of Simon Tatham's Keen: the size, the walls, and a clue for each cage in reading order.

use crate::base::text::quote;
use crate::base::{Cell, Grid, Size};
use crate::kinds::calcudoku::board::{Board, Cage};
use crate::kinds::calcudoku::operation::Operation;

const CUT_SHORT: &str = "the game ID's walls and clues do not fit its size; copy it again, whole";

/// `None` for a line that is no game ID.
pub(super) fn read(line: &str) -> Option<Result<Board, String>> {
    let (settings, game) = line.split_once([':', '#']).filter(|_| !line.contains(char::is_whitespace))?;
    let side = settings.trim_end_matches(char::is_alphabetic).parse().ok()?;
    if line[settings.len()..].starts_with('#') {
        return Some(Err("this is a random seed, which holds no board; copy the game ID, which has a colon".into()));
    }
    Some(unpack(side, game))
}

fn unpack(side: usize, game: &str) -> Result<Board, String> {
    Board::check_side(side)?;
    let (walls, clues) = game.split_once(',').ok_or(CUT_SHORT)?;
    let mut clues = tokens(clues);
    let mut cages = Vec::new();
    for cells in regions(side, walls)? {
        let (letter, number) = clues.next().ok_or(CUT_SHORT)?;
        let operation = match letter {
            'a' => Operation::Add,
            's' => Operation::Subtract,
            'm' => Operation::Multiply,
            'd' => Operation::Divide,
            _ => return Err(format!("the game ID has {} among its clues", quote(&letter.to_string()))),
        };
        cages.push(Cage { cells, operation: Some(operation), target: number.ok_or(CUT_SHORT)? });
    }
    if clues.next().is_some() {
        return Err(CUT_SHORT.into());
    }
    Board::checked(side, cages)
}

/// The cells of each cage. A letter counts the gaps before the next wall, and a number repeats it.
fn regions(side: usize, walls: &str) -> Result<Vec<Vec<Cell>>, String> {
    let size = Size::square(side);
    let across = size.cells().filter(|cell| cell.column > 0).map(|cell| (Cell::new(cell.row, cell.column - 1), cell));
    let down = across.clone().map(|(one, other)| (Cell::new(one.column, one.row), Cell::new(other.column, other.row)));
    // One more wall closes the list.
    let mut edges = across.chain(down).map(Some).chain([None]);
    // Each cell has the first cell of its cage.
    let mut firsts = Grid::from_fn(size, |cell| cell);
    for (letter, repeats) in tokens(walls) {
        let gaps = match letter {
            '_' => 0,
            'a'..='y' => letter as u8 - b'a' + 1,
            _ => return Err(format!("the game ID has {} among its walls", quote(&letter.to_string()))),
        };
        for _ in 0..repeats.unwrap_or(1) {
            for _ in 0..gaps {
                let (one, other) = edges.next().flatten().ok_or(CUT_SHORT)?;
                let (kept, merged) = (firsts[one].min(firsts[other]), firsts[one].max(firsts[other]));
                firsts = Grid::from_fn(size, |cell| if firsts[cell] == merged { kept } else { firsts[cell] });
            }
            edges.next().ok_or(CUT_SHORT)?;
        }
    }
    if edges.next().is_some() {
        return Err(CUT_SHORT.into());
    }
    let cells_of = |first: Cell| size.cells().filter(|cell| firsts[*cell] == first).collect();
    Ok(size.cells().filter(|cell| firsts[*cell] == *cell).map(cells_of).collect())
}

/// Each character, with the number that follows it.
fn tokens(mut text: &str) -> impl Iterator<Item = (char, Option<u32>)> {
    std::iter::from_fn(move || {
        let letter = text.chars().next()?;
        let after = &text[letter.len_utf8()..];
        text = after.trim_start_matches(|character: char| character.is_ascii_digit());
        Some((letter, after[..after.len() - text.len()].parse().ok()))
    })
}
