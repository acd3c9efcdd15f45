//! What a teacher is told where boards or text come out smaller than they should be.

use super::board::Figure;
use super::theme::LARGE_PRINT;
use crate::base::Diagnostic;

pub(super) fn small_cells(figure: &Figure<'_>, cell: f32) -> Diagnostic {
    let millimetres = |points: f32| points * 25.4 / 72.0;
    let (found, least) = ((millimetres(cell) * 10.0).floor() / 10.0, millimetres(figure.footprint.least_cell));
    let message = format!("a {} has cells of only {found:.1} mm, and a child needs {least:.0} mm", figure.name());
    let fewer = if figure.setting.per_page > Some(1) { "lower `per_page`, or " } else { "" };
    let hint = format!("{fewer}{}", figure.more_room());
    figure.locate(Diagnostic::new(message).with_hint(hint).about("size"))
}

pub(super) fn small_type(figure: &Figure<'_>, size: f32) -> Diagnostic {
    let message = format!(
        "even alone on a page, a {} has type of {} points, which is not large print",
        figure.name(),
        size.floor()
    );
    figure.locate(Diagnostic::new(message).with_hint(figure.more_room()).about("size"))
}

pub(super) fn smaller_text(size: f32) -> Diagnostic {
    Diagnostic::new(format!("text of {LARGE_PRINT} points would crowd the boards, so it has {}", size.floor()))
        .with_hint("choose a larger `paper`, a smaller `size` or fewer words, or shorten the instructions")
        .about("large_print")
}
