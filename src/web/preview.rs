//! The first pages of the form's spec, with where each puzzle stands on them.

use axum::response::Response;
use serde::Deserialize;
use serde_json::{Value, json};

use super::reply::{data, diagnostics};
use super::worksheet;
use crate::base::{Language, Result};
use crate::book::Book;
use crate::document::{Document, Face};
use crate::search::Crew;

const MOST_PAGES: usize = 12;

#[derive(Deserialize)]
pub(super) struct Wanted {
    #[serde(default)]
    face: Face,
    /// Whose sheets, from 0.
    #[serde(default)]
    pupil: usize,
    pages: Option<usize>,
}

pub(super) fn preview(wanted: Wanted, body: &[u8], crew: Crew<'_>) -> Result<Response> {
    let worksheet = worksheet(body)?;
    // A pupil's sheets do not depend on the others', but the key sets all pupils' answers together.
    let pupil = wanted.pupil.min(worksheet.set_count() - 1);
    let sets = if wanted.face == Face::Sheets { pupil..pupil + 1 } else { 0..worksheet.set_count() };
    let book = worksheet.make_sets(sets, crew)?;
    let document = book.document(wanted.face)?;
    let shown = document.page_count().min(wanted.pages.unwrap_or(MOST_PAGES).clamp(1, MOST_PAGES));
    let (width, height) = document.pages.size();
    let page = |page| crew.refuse_if_cancelled().and_then(|()| document.to_svg(page));
    Ok(data(json!({
        "pages": (0..shown).map(page).collect::<Result<Value>>()?,
        "page_count": document.page_count(),
        "width": width,
        "height": height,
        "pupil": pupil,
        "pupils": (0..).map_while(|index| worksheet.owner(index)).map(|owner| owner.label).collect::<Value>(),
        "puzzles": puzzles(&book, &document, shown),
        "notes": diagnostics(worksheet.notes().iter().chain(document.notes())),
    })))
}

/// Those on the pages that are shown, and the first of each section wherever it stands.
fn puzzles(book: &Book, document: &Document, shown: usize) -> Value {
    let sections = book.sets.iter().flat_map(|set| set.entries.chunk_by(|first, next| first.section == next.section));
    let placed = sections.flat_map(|section| section.iter().zip(1..)).zip(&document.pages.spots);
    placed
        .enumerate()
        .filter(|(index, ((_, place), spot))| spot.page < shown || (*place == 1 && *index < book.sets[0].entries.len()))
        .map(|(_, ((entry, place), spot))| {
            let (puzzle, frame) = (&entry.puzzle, spot.frame);
            json!({
                "section": entry.section,
                "place": place,
                "number": entry.number,
                "page": spot.page,
                "box": [frame.x, frame.y, frame.width, frame.height],
                "kind": puzzle.kind(),
                "level": puzzle.level(),
                "score": puzzle.score(),
                "minutes": puzzle.minutes(),
                "measured": puzzle.solved.describe(Language::En),
                "shortfall": puzzle.shortfall(),
            })
        })
        .collect()
}
