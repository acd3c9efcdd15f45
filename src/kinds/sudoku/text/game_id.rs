//! The game IDs of Simon Tatham's Solo, such as `2x2:a1_2c3e4_1b`. A letter is a run of empty cells.

use super::row::Row;
use crate::base::text::quote;
use crate::kinds::sudoku::board::{Board, Shape};
use crate::kinds::sudoku::digits::Digit;

/// `None` for a word that is no game ID.
pub(super) fn read(word: &str) -> Option<Result<Board, String>> {
    let (settings, cells) = word.split_once([':', '#']).filter(|(_, cells)| !cells.is_empty())?;
    let (high, rest) = leading_number(settings)?;
    let (wide, options) = match rest.strip_prefix('x').and_then(leading_number) {
        Some(found) => found,
        None if rest.starts_with('j') => (1, rest),
        None => return None,
    };
    if options.contains(['x', 'j', 'k']) {
        return Some(Err("this game ID is of an X, jigsaw or killer sudoku; only the plain rules are graded".into()));
    }
    if word[settings.len()..].starts_with('#') {
        return Some(Err("this is a random seed, which holds no grid; copy the game ID, which has a colon".into()));
    }
    let Some(shape) = Shape::with_side(high.saturating_mul(wide)).filter(|_| high > 1 && wide > 1) else {
        return Some(Err(format!("this game ID has boxes of {high}×{wide}, and only 2×2, 2×3 and 3×3 are graded")));
    };
    Some(unpack(cells, shape).and_then(|cells| {
        // Our 6×6 has wide boxes. Swapping rows and columns makes tall ones wide, and changes no deduction.
        Board::from_cells(&if high > wide { transposed(&cells, shape.side()) } else { cells })
    }))
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|character: char| character.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn unpack(packed: &str, shape: Shape) -> Result<Row, String> {
    let mut cells = Row::new();
    for character in packed.trim_end_matches('.').chars() {
        match character {
            'a'..='z' => cells.resize(cells.len() + usize::from(character as u8 - b'a') + 1, None),
            '1'..='9' => cells.push(Digit::from_char(character)),
            '_' => {}
            _ => return Err(format!("the game ID has {} among its cells", quote(&character.to_string()))),
        }
    }
    let area = shape.size().area();
    if cells.len() != area {
        return Err(format!("the game ID has {} cells where {area} belong; copy it again, whole", cells.len()));
    }
    Ok(cells)
}

fn transposed(cells: &Row, side: usize) -> Row {
    (0..cells.len()).map(|index| cells[index % side * side + index / side]).collect()
}
