//! What a teacher is told where boards or text come out smaller than they should be.

use super::board::Figure;
use crate::base::Diagnostic;
use crate::spec::Look;

pub(super) fn small_cells(figure: &Figure<'_>, cell: f32) -> Diagnostic {
    let millimetres = |points: f32| points * 25.4 / 72.0;
    let (found, least) = ((millimetres(cell) * 10.0).floor() / 10.0, millimetres(figure.footprint.least_cell));
    let message = format!("a {} has cells of only {found:.1} mm, and a child needs {least:.0} mm", figure.name());
    let fewer = if figure.setting.per_page > Some(1) { "lower `per_page`, or " } else { "" };
    let hint = format!("{fewer}{}", figure.more_room());
    figure.locate(Diagnostic::new(message).with_hint(hint).about("size"))
}

pub(super) fn small_type(figure: &Figure<'_>, look: &Look, found: f32, points: f32) -> Diagnostic {
    let message =
        format!("even alone on a page, a {} has type of {} points, and not {points}", figure.name(), found.floor());
    let named = look.paper_for(figure.footprint, points).map(String::from);
    let paper = named.or_else(|| look.own_paper_for(figure.footprint, points));
    let lead = paper.map_or(String::new(), |paper| format!("`paper: {paper}` would hold it, or "));
    let hint = format!("{lead}choose {}", figure.smaller());
    figure.locate(Diagnostic::new(message).with_hint(hint).about("size"))
}

pub(super) fn smaller_text(found: f32, points: u8) -> Diagnostic {
    Diagnostic::new(format!(
        "on this paper, text of {points} points leaves no room for a puzzle, so it has {}",
        found.floor()
    ))
    .with_hint("choose a larger `paper`, such as a3, or shorten the title and instructions")
    .about("large_print")
}

pub(super) fn more_pages(needed: usize, most: usize) -> Diagnostic {
    Diagnostic::new(format!(
        "in large print a list needs a page of its own, so there are {needed} pages, and not {most}"
    ))
    .with_hint("choose a larger `paper`, or fewer words")
    .about("pages")
}
