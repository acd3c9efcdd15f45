//! A few pages of a worksheet, with where each puzzle stands on them.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Message;
use crate::Worksheet;
use crate::base::{Error, Language, Level, Result};
use crate::book::{Book, Entry, Owner};
use crate::document::{Document, View};
use crate::layout::Spot;
use crate::plan::{Dial, Resolved};
use crate::search::Watch;

const MOST_PAGES: usize = 12;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PreviewRequest {
    #[serde(rename = "face")]
    pub view: View,
    /// Whose sheets, from 0.
    pub pupil: usize,
    pub pages: Option<usize>,
    /// The first page to show, from 0. By default the pages are the first that hold `section`.
    pub from: Option<usize>,
    /// The one that is being edited.
    pub section: Option<usize>,
}

#[derive(Serialize)]
pub struct Preview {
    /// As SVG.
    pub pages: Vec<String>,
    pub page_count: usize,
    first_page: usize,
    /// For the section that is being edited.
    #[serde(flatten)]
    dial: Dial,
    sections: Vec<Resolved>,
    width: f32,
    height: f32,
    pupil: usize,
    /// The estimate for all of that pupil's puzzles.
    minutes: u32,
    pupils: Vec<String>,
    puzzles: Vec<PlacedPuzzle>,
    notes: Vec<Message>,
}

#[derive(Serialize)]
struct PlacedPuzzle {
    section: usize,
    /// Within its section, from 1.
    place: usize,
    number: usize,
    page: usize,
    #[serde(rename = "box")]
    frame: [f32; 4],
    kind: &'static str,
    level: Level,
    score: u8,
    minutes: u32,
    measured: String,
    shortfall: Option<String>,
}

pub fn preview(worksheet: &Worksheet, request: &PreviewRequest, watch: Watch<'_>) -> Result<Preview> {
    let Worksheet { spec, plan, .. } = worksheet;
    let pupil = request.pupil.min(spec.set_count() - 1);
    // A pupil's sheets do not depend on the others', but the key sets all pupils' answers together.
    let sets = if request.view == View::Sheets { pupil..pupil + 1 } else { 0..spec.set_count() };
    let book = worksheet.make_sets(sets, watch)?;
    // One pupil of a class is made alone here, and the class's key is no part of anyone's book.
    let has_key = book.has_answers_at_the_back() && spec.set_count() == 1;
    let document = book.document_with_key(request.view, has_key)?;
    let wanted = request.pages.unwrap_or(MOST_PAGES).clamp(1, MOST_PAGES);
    let first_page = first_page(&book, &document, request, wanted);
    let shown = first_page..document.page_count().min(first_page + wanted);
    let mut pages = Vec::new();
    for page in shown.clone() {
        watch.refuse_if_cancelled()?;
        pages.push(document.to_svg(page)?);
    }
    let (width, height) = document.pages.size();
    let edited = request.section.and_then(|section| spec.sections.get(section));
    Ok(Preview {
        puzzles: placed_puzzles(&book, &document, shown),
        pages,
        page_count: document.page_count(),
        first_page,
        dial: edited.map_or(Ok(Dial::default()), |section| Dial::of(spec, section, watch))?,
        sections: plan.resolved(spec, pupil),
        width,
        height,
        pupil,
        minutes: book.sets.iter().filter(|set| set.pupil == pupil).map(|set| set.minutes()).sum(),
        pupils: (0..).map_while(|index| Owner::of(spec, plan, index)).map(|owner| owner.label).collect(),
        notes: worksheet
            .notes()
            .iter()
            .chain(&book.notes)
            .chain(document.notes())
            .chain(&book.fonts.notes())
            .map(Message::from)
            .collect(),
    })
}

#[derive(Deserialize)]
pub struct PuzzleRequest {
    /// From 0.
    #[serde(default)]
    pub pupil: usize,
    /// As printed.
    pub number: usize,
}

/// One puzzle alone, as a PNG.
pub fn puzzle_picture(worksheet: &Worksheet, request: &PuzzleRequest, watch: Watch<'_>) -> Result<Vec<u8>> {
    let pupil = request.pupil.min(worksheet.spec.set_count() - 1);
    let puzzles = worksheet.make_sets(pupil..pupil + 1, watch)?.split_by_puzzle();
    let found = puzzles.iter().find(|(_, alone)| alone.sets[0].entries[0].number == request.number);
    let missing = || Error::new(format!("there is no puzzle {}", request.number)).with_hint("give its printed number");
    found.ok_or_else(missing)?.1.cutout(false).to_png(0)
}

fn first_page(book: &Book, document: &Document, request: &PreviewRequest, wanted: usize) -> usize {
    let mut spots = book.entries().map(|(_, entry)| entry).zip(document.pages.first_spots());
    let of_section = spots.find(|(entry, _)| Some(entry.section) == request.section).map_or(0, |(_, spot)| spot.page);
    request.from.unwrap_or(of_section / wanted * wanted).min(document.page_count().saturating_sub(1))
}

/// The puzzles on the pages that are shown. The first of each section is there wherever it stands, since the
/// form shows its measures beside the section.
fn placed_puzzles(book: &Book, document: &Document, shown: Range<usize>) -> Vec<PlacedPuzzle> {
    let mut placed = Vec::new();
    let mut spots = document.pages.first_spots().iter();
    for set in &book.sets {
        for section in set.entries.chunk_by(|first, next| first.section == next.section) {
            for (index, (entry, spot)) in section.iter().zip(&mut spots).enumerate() {
                let stands_for_section = set.pupil == book.sets[0].pupil && index == 0;
                if shown.contains(&spot.page) || stands_for_section {
                    placed.push(placed_puzzle(entry, index + 1, spot));
                }
            }
        }
    }
    placed
}

fn placed_puzzle(entry: &Entry, place: usize, Spot { page, frame, .. }: &Spot) -> PlacedPuzzle {
    let puzzle = &entry.puzzle;
    PlacedPuzzle {
        section: entry.section,
        place,
        number: entry.number,
        page: *page,
        frame: [frame.x, frame.y, frame.width, frame.height],
        kind: puzzle.kind(),
        level: puzzle.level(),
        score: puzzle.score(),
        minutes: puzzle.minutes(),
        measured: puzzle.solved.describe(Language::En.into()),
        shortfall: puzzle.shortfall().map(str::to_owned),
    }
}
