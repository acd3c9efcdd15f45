//! The three documents of a book, each from its sheaves.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::assemble::{Sheaf, numbered, pad};
use super::board::Figure;
use super::cards::{Cards, cards};
use super::contents::contents;
use super::cover::cover;
use super::pages::Pages;
use super::shared_words::bank_beside_its_answers;
use super::sheets::{LARGE_PRINT_STEPS, Sheets};
use super::theme::{LARGE_PRINT, Leaves, Theme};
use crate::base::{Age, Result};
use crate::book::{Book, Set};
use crate::draw::Fonts;
use crate::spec::Binding;

/// The pupils' pages, perhaps with the key after them. With `book`, each pupil's pages are a book.
pub(crate) fn sheets(book: &Book, fonts: &Fonts, with_key: bool) -> Result<Pages> {
    let binding = book.look.book.as_ref();
    let theme = Theme::new(&book.look, fonts, if binding.is_some() { Leaves::Bound } else { Leaves::Loose });
    let large = LARGE_PRINT_STEPS.map(|points| theme.in_large_print(points));
    let figures = Figure::of_book(book, false);
    let answers = if with_key { Figure::of_book(book, true) } else { Vec::new() };
    let points = |set: &Set| set.age.and_then(Age::points_of_text);
    let for_children: BTreeMap<_, _> =
        book.sets.iter().filter_map(points).map(|points| (points, theme.with_text_of(points))).collect();
    let lay_out = |(set, figures): (_, _)| {
        let ordinary = points(set).map_or(&theme, |points| &for_children[&points]);
        let sheets = Sheets { book, set, figures: Vec::as_slice(figures) };
        // What the spec asks for outright, such as `pages`, counts for more than an age's larger text.
        sheets.lay_out(ordinary, &large).or_else(|error| match points(set) {
            Some(_) => sheets.lay_out(&theme, &large),
            None => Err(error),
        })
    };
    // Gathered first, so that the error is the first pupil's on any number of threads.
    let sheaves: Vec<_> = book.sets.par_iter().zip(&figures).map(lay_out).collect();

    // A key that is asked to follow a class's books belongs to none of them.
    let key_is_bound_in = with_key && book.has_answers_at_the_back();
    let mut booklets = Vec::new();
    for (index, sheaf) in sheaves.into_iter().enumerate() {
        let sheaf = sheaf?;
        let mut booklet = match binding {
            Some(binding) => front_matter(binding, &sheaf, &figures[index], book.sets[index].name(), key_is_bound_in)?,
            None => Vec::new(),
        };
        booklet.push(sheaf);
        booklets.push(booklet);
    }
    if with_key {
        let key = key_sheaf(book, &answers, &theme, &large)?;
        if key_is_bound_in { booklets[0].push(key) } else { booklets.push(vec![key]) }
    }

    let is_two_sided = book.look.duplex || binding.is_some();
    let starts_new_leaves = is_two_sided && booklets.len() > 1;
    let mut pages = Pages::new(&theme);
    for (index, mut booklet) in booklets.into_iter().enumerate() {
        pages.take_notes(&mut booklet);
        let mut printed = numbered(booklet);
        let reader = (index < book.sets.len()).then_some(index);
        if binding.is_some_and(|binding| binding.fold) {
            pages.add_folded(printed, reader);
            continue;
        }
        if starts_new_leaves && reader.is_some() {
            pad(&mut printed, 2);
        }
        pages.add(printed, reader);
    }
    pages.locate(book);
    // Bookmarks stay with a page that is cut out, and a class's would tell who gets what.
    if book.sets.len() == 1 {
        pages.add_bookmarks(book, &theme, !book.look.hides_level);
    }
    pages.notes.extend(bank_beside_its_answers(&figures, &pages.spots, &theme));
    Ok(pages)
}

pub(crate) fn key(book: &Book, fonts: &Fonts) -> Result<Pages> {
    let theme = Theme::new(&book.look, fonts, Leaves::Loose);
    let large = LARGE_PRINT_STEPS.map(|points| theme.in_large_print(points));
    let figures = Figure::of_book(book, true);
    let sheaf = key_sheaf(book, &figures, &theme, &large)?;
    Ok(alone(book, sheaf, true))
}

/// Hints are for the pupils, so each has theirs in their own size of type where there is room for it.
pub(crate) fn hints(book: &Book, fonts: &Fonts) -> Result<Pages> {
    let theme = Theme::new(&book.look, fonts, Leaves::Loose);
    let large = theme.in_large_print(LARGE_PRINT);
    let figures = Figure::of_book(book, false);
    let pages_theme = if book.look.large_print { &large } else { &theme };
    let own_theme = |set: &_| if book.is_large_print(set) { &large } else { &theme };
    let sheaf = cards(book, &figures, Cards::Hints, pages_theme, &own_theme)
        .or_else(|_| cards(book, &figures, Cards::Hints, &theme, &|_| &theme))?;
    Ok(alone(book, sheaf, !book.look.hides_level))
}

/// A book's reader uses its answers, so those are in large print too, in the largest type that has room.
fn key_sheaf<'a>(
    book: &'a Book,
    figures: &'a [Vec<Figure<'a>>],
    theme: &'a Theme<'a>,
    large: &'a [Theme<'a>],
) -> Result<Sheaf<'a>> {
    let in_theme = |theme: &'a Theme<'a>| cards(book, figures, Cards::Key, theme, &|_| theme);
    let is_large = book.look.book.is_some() && book.sets.iter().all(|set| book.is_large_print(set));
    if is_large && let Some(sheaf) = large.iter().find_map(|theme| in_theme(theme).ok()) {
        return Ok(sheaf);
    }
    in_theme(theme)
}

fn front_matter<'a>(
    binding: &Binding,
    sheets: &Sheaf<'a>,
    figures: &[Figure<'a>],
    name: Option<&str>,
    has_answers: bool,
) -> Result<Vec<Sheaf<'a>>> {
    let mut sheaves = Vec::new();
    if let Some(words) = &binding.cover {
        sheaves.push(cover(sheets.theme, words, name)?);
    }
    if binding.contents {
        sheaves.push(contents(sheets, figures, sheaves.len(), has_answers)?);
    }
    Ok(sheaves)
}

fn alone(book: &Book, sheaf: Sheaf<'_>, shows_level: bool) -> Pages {
    let theme = sheaf.theme;
    let mut sheaves = vec![sheaf];
    let mut pages = Pages::new(theme);
    pages.take_notes(&mut sheaves);
    pages.add(numbered(sheaves), None);
    pages.locate(book);
    pages.add_bookmarks(book, theme, shows_level);
    pages
}
