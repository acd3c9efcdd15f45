//! The refusal where puzzles need more than `pages`. Its hint is enough for every pupil.

use crate::base::Error;
use crate::base::text::{counted, quote};
use crate::book::{Book, Set};

/// One pupil whose puzzles do not fit.
pub(super) struct Overrun<'a> {
    pub set: &'a Set,
    pub most: usize,
    pub needed: usize,
}

/// For at least one.
pub(super) fn refusal(book: &Book, overruns: &[Overrun<'_>]) -> Error {
    let worst = overruns.iter().rev().max_by_key(|overrun| overrun.needed).unwrap_or(&overruns[0]);
    let whose = worst.set.owner.as_ref().map_or(String::new(), |owner| format!(" for {}", quote(&owner.label)));
    let is_large = book.large_print(worst.set).is_on();
    let how = if is_large { "in large print" } else { "with cells that a child can write in" };
    let message =
        format!("the puzzles{whose} take {} {how}, and `pages` is {}", counted(worst.needed, "page"), worst.most);

    // A pupil's own count stands before the sheet's, and large print should not cost the whole class paper.
    let stands_apart = |overrun: &&Overrun<'_>| {
        overrun
            .set
            .owner
            .as_ref()
            .is_some_and(|owner| owner.pages.is_some() || (owner.is_named && owner.large_print.is_on()))
    };
    let (apart, together): (Vec<_>, Vec<_>) = overruns.iter().partition(stands_apart);
    let most_needed = |overruns: &[&Overrun<'_>]| overruns.iter().map(|overrun| overrun.needed).max();
    let (mut more, mut more_in_form) = (Vec::new(), Vec::new());
    if let Some(needed) = most_needed(&together) {
        more.push(format!("set `pages: {needed}`"));
        more_in_form.push(format!("allow {needed} pages each"));
    }
    if let Some(needed) = most_needed(&apart) {
        let names: Vec<_> = apart.iter().filter_map(|it| Some(quote(&it.set.owner.as_ref()?.label))).collect();
        let who = if overruns.len() == 1 { "this pupil".into() } else { names.join(", ") };
        more.push(format!("give {who} `pages: {needed}`"));
        more_in_form.push(format!("allow {who} {needed} pages"));
    }

    let has_per_page = worst.set.entries.iter().any(|entry| book.settings[entry.section].per_page.is_some());
    let per_page = if has_per_page { " leave `per_page` out," } else { "" };
    let less = format!("{per_page} take out a puzzle or some words, or choose a smaller `size` or a larger `paper`");
    let error = Error::new(message).with_hint(format!("{},{less}", more.join(" and ")));
    error.with_form_hint(format!("{},{less}", more_in_form.join(" and "))).about("pages").at_line(book.look.pages_line)
}
