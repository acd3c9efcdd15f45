//! How much paper a whole run takes, and all that there is to say of it, without printing it.

use serde::Serialize;

use super::{Message, condensed, make};
use crate::Worksheet;
use crate::base::Result;
use crate::document::Document;
use crate::search::Watch;

#[derive(Serialize)]
pub struct PaperCount {
    /// For all pupils together.
    sheets: usize,
    /// Whether those are counted as printed on both sides.
    two_sided: bool,
    /// `None` for a book whose answers are among its sheets.
    key_sheets: Option<usize>,
    /// On every pupil's puzzles and pages. Those on the spec itself come with a preview.
    notes: Vec<Message>,
    /// The code on each pupil's sheets, which tells whether they have the boards of an earlier run.
    codes: Vec<String>,
}

pub fn count(worksheet: &Worksheet, watch: Watch<'_>) -> Result<PaperCount> {
    let made = make(worksheet, watch)?;
    let sheets = made.book.sheets()?;
    watch.refuse_if_cancelled()?;
    let key = if made.book.has_answers_at_the_back() { None } else { Some(made.book.key()?) };

    let mut notes = sheets.notes().to_vec();
    notes.extend(key.iter().flat_map(Document::notes).cloned());
    notes.extend(made.notes);
    notes.extend(made.book.fonts.notes());
    notes.extend(condensed(made.shortfalls, "shortfalls"));
    Ok(PaperCount {
        sheets: sheets_of_paper(&sheets),
        two_sided: sheets.is_two_sided,
        key_sheets: key.as_ref().map(sheets_of_paper),
        notes: notes.iter().map(Message::from).collect(),
        codes: made.book.sets.iter().map(|set| set.code.clone()).collect(),
    })
}

fn sheets_of_paper(document: &Document) -> usize {
    if document.is_two_sided { document.page_count().div_ceil(2) } else { document.page_count() }
}
