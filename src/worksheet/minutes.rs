//! Where `minutes` meets `pages`, and what the teacher is told of a lesson that misses its length.

use rayon::prelude::*;

use crate::base::Diagnostic;
use crate::book::{Book, Set};
use crate::layout;
use crate::plan::Plan;
use crate::spec::Spec;

/// The share by which a pupil's work may differ from `minutes` unremarked.
const NEAR: f64 = 0.15;

#[derive(Clone, Copy, PartialEq)]
enum Miss {
    Pages,
    TooLittle,
    TooMuch,
}

/// Drops the puzzles that `pages` has no room for, and adds a note for each way in which pupils miss their minutes.
pub(super) fn settle(book: &mut Book, spec: &Spec, plan: &Plan) {
    let cut: Vec<_> = book.sets.par_iter().map(|set| within_pages(book, set, plan)).collect();
    let mut misses = Vec::new();
    for (set, shorter) in book.sets.iter_mut().zip(cut) {
        let Some(wanted) = plan.sets[set.pupil].minutes else { continue };
        let is_cut = shorter.map(|shorter| *set = shorter).is_some();
        let miss = match f64::from(set.minutes()) / f64::from(wanted) - 1.0 {
            _ if is_cut => Miss::Pages,
            off if off > NEAR => Miss::TooMuch,
            off if off < -NEAR => Miss::TooLittle,
            _ => continue,
        };
        misses.push((miss, set.pupil, set.minutes(), wanted));
    }
    for (miss, cause, hint) in [
        (Miss::Pages, "`pages` won over `minutes`", "allow more `pages`"),
        (Miss::TooLittle, "no more puzzles come nearer to `minutes`", "add a section, or one with quicker puzzles"),
        (
            Miss::TooMuch,
            "the puzzles are too long for `minutes`",
            "take out a section, or choose easier or smaller puzzles",
        ),
    ] {
        let alike: Vec<_> = misses.iter().filter(|(own, ..)| *own == miss).collect();
        let Some((.., minutes, wanted)) = alike.first() else { continue };
        let pupils: Vec<_> = alike.iter().map(|(_, pupil, ..)| *pupil).collect();
        let whose = if spec.pupils.is_empty() { String::new() } else { format!(" for {}", spec.who(&pupils)) };
        let note = Diagnostic::new(format!("{cause}{whose}: the work takes about {minutes} minutes, and not {wanted}"));
        book.notes.push(note.with_hint(hint).about("minutes"));
    }
}

/// `None` where nothing has to go.
fn within_pages(book: &Book, set: &Set, plan: &Plan) -> Option<Set> {
    let planned = &plan.sets[set.pupil];
    planned.minutes.and(planned.pages.or(book.look.pages))?;
    let mut shorter: Option<Set> = None;
    loop {
        let now = shorter.as_ref().unwrap_or(set);
        let overruns = layout::overruns(&book.with_sets(vec![now.clone()]).in_order());
        let Some(next) = now.shortened().filter(|_| overruns) else { return shorter };
        shorter = Some(next);
    }
}
