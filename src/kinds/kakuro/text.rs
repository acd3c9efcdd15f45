//! The usual text form: a word a square, with `17\24` for a block that has 17 down and 24 across.

use super::board::{Board, MAX_SIDE, Run};
use crate::base::{Grid, text};

#[derive(Clone, Copy, PartialEq)]
enum Square {
    Open,
    /// The sums down and across.
    Block([Option<usize>; 2]),
}

fn side(run: Run) -> usize {
    usize::from(run.is_across())
}

pub(super) fn read(lines: &[&str]) -> Result<Board, String> {
    let read_row = |(row, line): (usize, &&str)| {
        let fault =
            |word| format!("row {} has {} where `.`, `#` or sums like `17\\24` belong", row + 1, text::quote(word));
        words(line).into_iter().map(|word| square(word).ok_or_else(|| fault(word))).collect()
    };
    let grid = Grid::from_rows(lines.iter().enumerate().map(read_row).collect::<Result<_, _>>()?, MAX_SIDE)?;
    let sums = |cell| if let Square::Block(sums) = grid[cell] { sums } else { [None; 2] };
    let open = Grid::from_fn(grid.size(), |cell| grid[cell] == Square::Open);
    let board = Board::new(open, |run| sums(run.head())[side(run)])?;
    for cell in grid.size().cells() {
        for (index, (sum, way)) in sums(cell).into_iter().zip(["down", "across"]).enumerate() {
            if let Some(sum) = sum
                && !board.runs.iter().any(|run| run.head() == cell && side(*run) == index)
            {
                return Err(format!("the {sum} {way} at {cell} has no open squares; a block is written down\\across"));
            }
        }
    }
    Ok(board)
}

/// Between commas, tabs or bars, as from a spreadsheet, a square may be empty.
fn words(line: &str) -> Vec<&str> {
    if line.contains(['|', ',', '\t']) {
        let inside = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
        inside.unwrap_or(line).split(['|', ',', '\t']).map(str::trim).collect()
    } else {
        line.split_whitespace().collect()
    }
}

fn square(word: &str) -> Option<Square> {
    let sum = |text: &str| match text.trim() {
        "" | "-" | "0" | "#" | "x" | "X" => Some(None),
        number => number.parse().ok().map(Some),
    };
    match word {
        "" | "." | "_" | "-" | "0" => Some(Square::Open),
        "#" | "x" | "X" | "*" => Some(Square::Block([None; 2])),
        _ => word.split_once('\\').and_then(|(down, across)| Some(Square::Block([sum(down)?, sum(across)?]))),
    }
}

pub(super) fn write(board: &Board) -> String {
    let mut sums = Grid::filled(board.size(), [String::new(), String::new()]);
    board.runs.iter().for_each(|run| sums[run.head()][side(*run)] = run.sum.to_string());
    let words = Grid::from_fn(board.size(), |cell| match &sums[cell] {
        _ if board.open[cell] => "  .  ".into(),
        [down, across] if down.is_empty() && across.is_empty() => "  #  ".into(),
        [down, across] => format!("{down:>2}\\{across:<2}"),
    });
    words.rows().map(|row| row.join(" ").trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}
