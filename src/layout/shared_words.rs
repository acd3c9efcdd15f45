//! The note for a word bank that prints the answers of another puzzle on its page.

use std::collections::HashSet;

use super::board::Figure;
use super::pages::Spot;
use super::theme::Theme;
use crate::base::Diagnostic;
use crate::base::text::{counted, fold, quote};
use crate::puzzle::Item;

/// For the first such page of a run. `figures` has each pupil's, and `spots` one for each of them.
pub(super) fn bank_beside_its_answers(
    figures: &[Vec<Figure<'_>>],
    spots: &[Spot],
    theme: &Theme<'_>,
) -> Option<Diagnostic> {
    let share_a_page = |first: &Figure<'_>, next: &Figure<'_>| spots[first.index].last_page == spots[next.index].page;
    let pages = figures.iter().flat_map(|figures| figures.chunk_by(share_a_page));
    pages.filter(|page| page.len() > 1).find_map(|page| note_on(page, spots, theme))
}

fn note_on(figures: &[Figure<'_>], spots: &[Spot], theme: &Theme<'_>) -> Option<Diagnostic> {
    let has_bank = |figure: &&Figure<'_>| figure.bank(theme).iter().any(|item| matches!(item, Item::Word(_)));
    let (banked, bankless): (Vec<&Figure<'_>>, Vec<_>) = figures.iter().partition(has_bank);
    for shown in banked {
        let bank: HashSet<_> = shown.entry.puzzle.solved.words().iter().map(|word| fold(word)).collect();
        // A list that runs on is on its puzzle's last page.
        let page = spots[shown.index].last_page;
        for hidden in bankless.iter().filter(|hidden| spots[hidden.index].page == page) {
            let mut given_away = hidden.entry.puzzle.solved.words();
            given_away.retain(|word| bank.contains(&fold(word)));
            let Some(first) = given_away.first() else { continue };
            let message = format!(
                "the word bank of the {} gives away {} of the {} on its page, such as {}",
                shown.name(),
                counted(given_away.len(), "answer"),
                hidden.name(),
                quote(first)
            );
            let hint = "put the two on different pages with `per_page: 1`, or give them different words";
            return Some(hidden.locate(Diagnostic::new(message).with_hint(hint)));
        }
    }
    None
}
