//! The XML of Web Paint-by-Number, which many solvers also write.

use super::clues::{IN_COLOUR, number};
use crate::kinds::nonogram::board::{Board, Clues, MAX_SIDE, Picture};
use crate::pictures::mask_of_rows;
use crate::puzzle::ReadBoard;
use crate::puzzle::xml::{self, Element};

pub(super) fn read(text: &str) -> Vec<ReadBoard<Board>> {
    let elements = match xml::elements(text) {
        Ok(elements) => elements,
        Err((line, cause)) => return vec![(line, Err(cause))],
    };
    let mut boards = Vec::new();
    for group in elements.chunk_by(|_, next| next.name != "puzzle") {
        if group[0].name == "puzzle" {
            boards.push((group[0].line, puzzle(&group[0], &group[1..])));
        }
    }
    if boards.is_empty() {
        boards.push((1, Err("this XML has no `puzzle` element; export it as webpbn XML or as a .non file".into())));
    }
    boards
}

fn puzzle(puzzle: &Element, after: &[Element]) -> Result<Board, String> {
    if puzzle.attribute("type").is_some_and(|shape| shape != "grid") {
        return Err("this puzzle is not on a grid of squares, and only those are graded".into());
    }
    let usual_colour = puzzle.attribute("defaultcolor").unwrap_or("black");
    let (mut rows, mut columns) = (Vec::new(), Vec::new());
    let (mut is_rows, mut is_goal) = (false, false);
    let (mut ink, mut goal) = (None, None);
    for element in after.iter().take_while(|element| element.depth > puzzle.depth) {
        let lines: &mut Vec<Vec<u32>> = if is_rows { &mut rows } else { &mut columns };
        match (element.name.as_str(), element.attribute("type")) {
            ("clues", Some(way @ ("rows" | "columns"))) => is_rows = way == "rows",
            ("clues", _) => return Err("some `clues` do not say whether their `type` is rows or columns".into()),
            ("line", _) => lines.push(Vec::new()),
            ("count", _) => {
                let colour = element.attribute("color").unwrap_or(usual_colour);
                if *ink.get_or_insert(colour) != colour {
                    return Err(IN_COLOUR.into());
                }
                lines.last_mut().ok_or("a `count` stands outside any `line`")?.push(number(element.text.trim())?);
            }
            ("solution", purpose) => is_goal = purpose.is_none_or(|purpose| purpose == "goal"),
            ("image", _) if is_goal => goal = Some(&element.text),
            _ => {}
        }
    }
    match goal {
        Some(image) if rows.is_empty() && columns.is_empty() => {
            let rows: Vec<_> = image.split('|').map(str::trim).filter(|row| !row.is_empty()).collect();
            mask_of_rows(&rows, MAX_SIDE).map(|mask| Picture::from_mask(&mask).clues())
        }
        _ => Clues { rows, columns }.try_into(),
    }
}
