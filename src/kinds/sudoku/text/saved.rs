//! Files that sudoku programs save, in which a player's progress may stand beside the puzzle.

use super::one_line;
use super::row::{Row, cells_of};
use crate::base::text::fold;
use crate::kinds::sudoku::board::Board;
use crate::kinds::sudoku::digits::Digit;
use crate::puzzle::{ReadBoard, xml};

/// For a heading such as `[Puzzle]` or `[State]`: whether what follows is progress, and no puzzle.
pub(super) fn section(line: &str) -> Option<bool> {
    const PROGRESS: [&str; 8] =
        ["state", "solution", "pencilmarks", "candidates", "colours", "colors", "moves", "history"];
    let name = line.strip_prefix('[')?.strip_suffix(']').filter(|name| name.starts_with(char::is_alphabetic))?;
    // `[x 1 x 2]` is a row.
    cells_of(name).is_err().then(|| PROGRESS.contains(&fold(name).as_str()))
}

/// Simple Sudoku lists the player's moves under the grid, as `I405` or `E12003`.
pub(super) fn is_move(line: &str) -> bool {
    let is_number = |rest: &str| (3..=5).contains(&rest.len()) && rest.bytes().all(|byte| byte.is_ascii_digit());
    line.strip_prefix(['I', 'E']).is_some_and(is_number)
}

/// OpenSudoku's `<game data="…"/>`, and any other element that has a grid as an attribute or as its text.
pub(super) fn read_xml(text: &str) -> Vec<ReadBoard<Board>> {
    let elements = match xml::elements(text) {
        Ok(elements) => elements,
        Err((line, cause)) => return vec![(line, Err(cause))],
    };
    let mut boards = Vec::new();
    for element in &elements {
        if let Some(data) = element.attribute("data").filter(|_| element.name == "game") {
            boards.push((element.line, open_sudoku_game(data)));
        } else if !["solution", "answer", "state"].contains(&element.name.as_str()) {
            let values = element.attributes.iter().map(|(_, value)| value.as_str());
            boards.extend(one_line::among(values.chain([element.text.trim()])).map(|board| (element.line, board)));
        }
    }
    if boards.is_empty() {
        boards.push((1, Err("this XML holds no grid of digits; export the puzzle as text".into())));
    }
    boards
}

/// A played game has a version, and then for each cell `digit|notes|1 if the player may change it|`.
fn open_sudoku_game(data: &str) -> Result<Board, String> {
    let Some(versioned) = data.strip_prefix("version:") else {
        return Board::from_cells(&cells_of(data).map_err(|fault| format!("the game {fault}"))?);
    };
    let fields = versioned.trim().trim_start_matches(|character: char| character.is_ascii_digit());
    let fields: Vec<_> = fields.trim().split_terminator('|').collect();
    let per_cell = fields.len() / 81;
    if per_cell < 3 || !fields.len().is_multiple_of(81) {
        return Err("this saved game does not have 81 whole cells; export it again".into());
    }
    let mut cells = Row::new();
    for cell in fields.chunks(per_cell) {
        let is_given = cell[per_cell - 1] == "0";
        cells.push(cell[0].chars().next().and_then(Digit::from_char).filter(|_| is_given));
    }
    Board::from_cells(&cells)
}
