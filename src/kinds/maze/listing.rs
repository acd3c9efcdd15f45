//! A shaped maze as text: a line such as `circle 11 from 73 to 0`, an outline's rows, and then the passages.

use super::board::Board;
use super::json::Shape;
use crate::base::text::quote;

const PASSAGES_IN_A_LINE: usize = 12;

pub(super) fn write(board: &Board, shape: Shape) -> String {
    let (name, rows) = match shape {
        Shape::Circle(across) => (format!("circle {across}"), Vec::new()),
        Shape::Hexagon(across) => (format!("hexagon {across}"), Vec::new()),
        Shape::Triangle(across) => (format!("triangle {across}"), Vec::new()),
        Shape::Outline(rows) => ("outline".to_owned(), rows),
    };
    let mut lines = vec![format!("{name} from {} to {}", board.start, board.goal)];
    lines.extend(rows);
    let passages: Vec<String> = board.pairs().iter().map(|[from, to]| format!("{from}-{to}")).collect();
    lines.extend(passages.chunks(PASSAGES_IN_A_LINE).map(|line| line.join(" ")));
    lines.join("\n")
}

pub(super) fn is_heading(row: &str) -> bool {
    matches!(row.split_whitespace().next(), Some("circle" | "hexagon" | "triangle" | "outline"))
}

pub(super) fn read(rows: &[&str]) -> Result<Board, String> {
    let number = |word: &str| word.parse::<usize>().map_err(|_| format!("{} is not a whole number", quote(word)));
    let misshapen = "the first line must be like `circle 11 from 73 to 0` or `outline from 3 to 98`";
    let heading: Vec<&str> = rows[0].split_whitespace().collect();
    let [ref name @ .., "from", start, "to", goal] = heading[..] else { return Err(misshapen.into()) };
    let mut rest = rows[1..].iter().peekable();
    let shape = match name {
        ["circle", across] => Shape::Circle(number(across)?),
        ["hexagon", across] => Shape::Hexagon(number(across)?),
        ["triangle", across] => Shape::Triangle(number(across)?),
        ["outline"] => {
            let outline = std::iter::from_fn(|| rest.next_if(|row| row.trim_start().starts_with(['#', '.'])));
            Shape::Outline(outline.map(|row| row.to_string()).collect())
        }
        _ => return Err(misshapen.into()),
    };
    let mut pairs = Vec::new();
    for word in rest.flat_map(|row| row.split_whitespace()) {
        let (from, to) = word.split_once('-').ok_or_else(|| format!("{} is not a passage like `4-5`", quote(word)))?;
        pairs.push([number(from)?, number(to)?]);
    }
    Board::from_pairs(shape.form()?, &pairs, number(start)?, number(goal)?)
}
