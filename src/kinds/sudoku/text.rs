//! Sudokus as text: in a record, on one line, or drawn as books, websites and other programs draw them.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::board::{Board, Shape};
use super::digits::Digit;
use crate::base::text::counted;
use crate::puzzle::ReadBoard;

type Row = Vec<Option<Digit>>;

pub(super) fn write(board: &Board) -> String {
    board.rows().concat()
}

/// A board as a record holds it.
#[derive(Serialize, Deserialize)]
struct Rows {
    rows: Vec<String>,
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Rows { rows: self.rows() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Rows { rows } = Rows::deserialize(deserializer)?;
        let rows: Vec<_> = rows.iter().map(|row| cells_of(row)).collect();
        assemble(&rows).map_err(serde::de::Error::custom)
    }
}

pub(super) fn read(text: &str) -> Vec<ReadBoard<Board>> {
    let mut reader = Reader::default();
    for (number, line) in (1..).zip(text.lines()) {
        reader.take(number, line);
    }
    reader.finish_grid();
    reader.boards
}

#[derive(Default)]
struct Reader {
    boards: Vec<ReadBoard<Board>>,
    /// The rows so far of a drawn grid, and the line of the first.
    rows: Vec<Result<Row, String>>,
    first_line: usize,
    after_gap: bool,
}

impl Reader {
    fn take(&mut self, number: usize, line: &str) {
        let trimmed = line.trim();
        if trimmed.is_empty() && !line.contains('\t') {
            self.after_gap = true;
        } else if let Some(board) = on_one_line(line) {
            self.finish_grid();
            self.boards.push((number, board));
        } else if is_caption(trimmed) {
            self.finish_grid();
        } else if !is_rule(line) {
            self.add_row(number, cells_of(line));
        }
    }

    fn add_row(&mut self, number: usize, row: Result<Row, String>) {
        // Some drawings leave an empty line between bands. Anywhere else it ends the grid.
        let ends_band = |shape: Shape| self.rows.len().is_multiple_of(shape.box_size().height);
        if self.after_gap && !usual_shape(&self.rows).is_some_and(ends_band) {
            self.finish_grid();
        }
        self.after_gap = false;
        if self.rows.is_empty() {
            self.first_line = number;
        }
        self.rows.push(row);
        let is_whole = |shape: Shape| self.rows.len() >= shape.side();
        if usual_shape(&self.rows).map_or(self.rows.len() == 9, is_whole) {
            self.finish_grid();
        }
    }

    fn finish_grid(&mut self) {
        if !self.rows.is_empty() {
            self.boards.push((self.first_line, assemble(&self.rows)));
            self.rows.clear();
        }
    }
}

/// The size that most rows suggest, so that one faulty row does not throw out the grids after it.
fn usual_shape(rows: &[Result<Row, String>]) -> Option<Shape> {
    let votes = |shape: &Shape| rows.iter().flatten().filter(|row| row.len() == shape.side()).count();
    Shape::ALL.into_iter().filter(|shape| votes(shape) > 0).max_by_key(votes)
}

fn assemble(rows: &[Result<Row, String>]) -> Result<Board, String> {
    let side = usual_shape(rows).map_or(9, Shape::side);
    let mut cells = Vec::new();
    for (number, row) in (1..).zip(rows) {
        let row = row.as_ref().map_err(|fault| format!("row {number} {fault}"))?;
        if row.len() != side {
            return Err(format!("row {number} has {} where {side} belong", counted(row.len(), "cell")));
        }
        cells.extend(row);
    }
    if rows.len() != side {
        return Err(format!("the grid has {} where {side} belong", counted(rows.len(), "row")));
    }
    Board::from_cells(&cells)
}

/// A line that is too long to be a row. A name, a rating or the solution may stand beside the grid.
fn on_one_line(line: &str) -> Option<Result<Board, String>> {
    const LONGEST_ROW: usize = 12;
    let is_grid = |cells: &Row| Shape::ALL.iter().any(|shape| shape.size().area() == cells.len());
    let fields = || line.split([' ', '\t', ',', ';', '#', '"']).filter(|field| field.len() >= 16);
    let whole = cells_of(line);
    if let Ok(cells) = &whole
        && is_grid(cells)
        && !is_rule(line)
    {
        return Some(Board::from_cells(cells));
    }
    if let Some(cells) = fields().filter(|field| !is_rule(field)).flat_map(cells_of).find(is_grid) {
        return Some(Board::from_cells(&cells));
    }
    let is_long =
        |text: &str| text.chars().filter(|character| matches!(character, '0'..='9' | '.')).count() > LONGEST_ROW;
    if is_rule(line) || line.starts_with('#') {
        return None;
    }
    // What is left is a damaged grid if it has too many cells for a row.
    match whole {
        Ok(cells) if is_long(line) => Some(Board::from_cells(&cells)),
        Err(fault) if fields().any(is_long) => Some(Err(format!("the line {fault}"))),
        _ => None,
    }
}

fn is_empty_cell(character: char) -> bool {
    matches!(character, '.' | '0' | '_' | '-' | '*' | '?' | 'x' | 'X' | '·' | '•' | '□')
}

fn is_wall(character: char) -> bool {
    matches!(character, '|' | '!' | '¦' | '\u{2500}'..='\u{257f}')
}

/// A comment, or a title such as `Grid 01`.
fn is_caption(line: &str) -> bool {
    let is_letter = |character: &char| character.is_alphabetic() && !is_empty_cell(*character);
    line.starts_with(['#', '%']) || line.starts_with("//") || line.chars().filter(is_letter).count() >= 2
}

/// A line drawn between rows. Dashes can be empty cells too, but then there are as many as a row has cells.
fn is_rule(line: &str) -> bool {
    let is_stroke = |character: char| matches!(character, '-' | '=' | '_' | '–' | '—' | '─' | '━' | '═');
    let is_joint = |character: char| matches!(character, '+' | '*' | '.' | ':' | '\'' | ' ') || is_wall(character);
    let strokes = line.chars().filter(|character| is_stroke(*character)).count();
    let could_be_row = line.chars().all(|character| matches!(character, '-' | '_' | ' ' | '|'))
        && Shape::with_side(strokes).is_some()
        && (line.contains("- -") || line.contains("_ _") || !line.contains('|'));
    strokes >= 3 && !could_be_row && line.trim().chars().all(|character| is_stroke(character) || is_joint(character))
}

fn cells_of(line: &str) -> Result<Row, String> {
    if let Some(cells) = fields_of(line) {
        return Ok(cells);
    }
    let is_padding = |character: char| {
        character.is_whitespace() || is_wall(character) || matches!(character, ',' | ';' | '[' | ']' | '"' | '/')
    };
    let mut cells = Vec::with_capacity(81);
    for character in line.chars() {
        if let Some(digit) = Digit::from_char(character) {
            cells.push(Some(digit));
        } else if is_empty_cell(character) {
            cells.push(None);
        } else if !is_padding(character) {
            return Err(format!("has {character:?} where a digit or a dot belongs"));
        }
    }
    Ok(cells)
}

/// A row from a spreadsheet or a ruled table, where an empty cell is an empty field.
fn fields_of(line: &str) -> Option<Row> {
    let is_separator = |character| matches!(character, '\t' | ',' | ';') || is_wall(character);
    let ruled = line.trim().strip_prefix(is_wall).and_then(|rest| rest.strip_suffix(is_wall));
    let cell = |field: &str| match field.trim().as_bytes() {
        [] => Some(None),
        [character] if is_empty_cell(char::from(*character)) => Some(None),
        [character] => Digit::from_char(char::from(*character)).map(Some),
        _ => None,
    };
    let cells: Row = ruled.unwrap_or(line).split(is_separator).map(cell).collect::<Option<_>>()?;
    Shape::with_side(cells.len()).map(|_| cells)
}
