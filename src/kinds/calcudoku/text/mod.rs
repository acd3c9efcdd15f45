//! Boards as text: a word for each square, which names its cage. One square of a cage adds the clue, as in `a12x`.

mod game_id;

use super::board::{Board, Cage, MAX_SIDE};
use super::operation::Operation;
use crate::base::{Grid, text};
use crate::puzzle::ReadBoard;

pub(super) fn read(source: &str) -> Vec<ReadBoard<Board>> {
    let mut boards = Vec::new();
    for block in text::blocks(source) {
        match block.rows.iter().map(|row| game_id::read(row.trim())).collect::<Option<Vec<_>>>() {
            Some(games) => boards.extend((block.line..).zip(games)),
            None => boards.push((block.line, read_rows(&block.rows))),
        }
    }
    boards
}

fn read_rows(lines: &[&str]) -> Result<Board, String> {
    let is_gap = |character: char| character.is_whitespace() || character == ',';
    let rows = lines.iter().map(|line| line.split(is_gap).filter(|word| !word.is_empty()).collect());
    let words: Grid<&str> = Grid::from_rows(rows.collect(), MAX_SIDE)?;
    let size = words.size();
    if size.width != size.height {
        return Err(format!("the board is {size}, and must be square, with a space between its squares"));
    }
    let mut named: Vec<(&str, Vec<_>, Option<_>)> = Vec::new();
    for (cell, word) in words.iter() {
        let (name, clue) = word.split_at(word.find(|letter: char| !letter.is_alphabetic()).unwrap_or(word.len()));
        let unreadable =
            || format!("{cell} has {} where a cage's letter belongs, as in `a` or `a12x`", text::quote(word));
        if name.is_empty() {
            return Err(unreadable());
        }
        let index = named.iter().position(|(own, ..)| *own == name).unwrap_or(named.len());
        if index == named.len() {
            named.push((name, Vec::new(), None));
        }
        let (_, cells, own_clue) = &mut named[index];
        cells.push(cell);
        if !clue.is_empty() && own_clue.replace(read_clue(clue).ok_or_else(unreadable)?).is_some() {
            return Err(format!("the cage {} has a second clue at {cell}", text::quote(name)));
        }
    }
    let mut cages = Vec::new();
    for (name, cells, clue) in named {
        let (target, operation) = clue
            .ok_or_else(|| format!("the cage {} has no clue; add it to one square, as in `a12x`", text::quote(name)))?;
        cages.push(Cage { cells, operation, target });
    }
    Board::checked(size.width, cages)
}

fn read_clue(clue: &str) -> Option<(u32, Option<Operation>)> {
    let operation = Operation::with_sign(clue.chars().last()?);
    let mut target = clue.chars();
    if operation.is_some() {
        target.next_back();
    }
    Some((target.as_str().parse().ok()?, operation))
}

pub(super) fn write(board: &Board) -> String {
    let owners = board.owners();
    let words = Grid::from_fn(board.grid(), |cell| {
        let (index, cage) = (owners[cell], &board.cages[owners[cell]]);
        // After z come aa, bb and so on.
        let name = char::from(b'a' + (index % 26) as u8).to_string().repeat(index / 26 + 1);
        if cage.cells[0] == cell { name + &cage.clue() } else { name }
    });
    let width = words.values().iter().map(|word| word.chars().count()).max().unwrap_or(1);
    let line = |row: &[String]| row.iter().map(|word| format!("{word:width$}")).collect::<Vec<_>>().join(" ");
    words.rows().map(|row| line(row).trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}
