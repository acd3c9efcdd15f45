//! The three documents of a book, each from its sheaves.

use rayon::prelude::*;

use super::advice::smaller_text;
use super::assemble::{Sheaf, numbered, pad};
use super::block::Block;
use super::board::Figure;
use super::cards::{Cards, cards};
use super::contents::contents;
use super::cover::cover;
use super::overrun;
use super::pages::Pages;
use super::shared_words::bank_beside_its_answers;
use super::sheets::{Laid, Sheets};
use super::theme::{Leaves, Theme};
use super::themes::Themes;
use crate::base::Result;
use crate::book::{Book, Set};
use crate::draw::Fonts;
use crate::spec::Binding;

/// The pupils' pages, perhaps with the key after them. With `book`, each pupil's pages are a book.
pub(crate) fn sheets(book: &Book, fonts: &Fonts, with_key: bool) -> Result<Pages> {
    let binding = book.look.book.as_ref();
    let themes = Themes::new(book, fonts, Leaves::of_sheets(&book.look));
    let theme = &themes.ordinary;
    let figures = Figure::of_book(book, false);
    let answers = if with_key { Figure::of_book(book, true) } else { Vec::new() };
    // Gathered first, so that the error is the first pupil's on any number of threads.
    let laid: Vec<_> = book
        .sets
        .par_iter()
        .zip(&figures)
        .map(|(set, figures)| lay_out(&Sheets { book, set, figures }, &themes))
        .collect();
    let (mut sheaves, mut overruns) = (Vec::new(), Vec::new());
    for laid in laid {
        match laid? {
            Ok(sheaf) => sheaves.push(sheaf),
            Err(overrun) => overruns.push(overrun),
        }
    }
    if !overruns.is_empty() {
        return Err(overrun::refusal(book, &overruns));
    }

    // A key that is asked to follow a class's books belongs to none of them.
    let key_is_bound_in = with_key && book.has_answers_at_the_back();
    let mut booklets = Vec::new();
    for (index, mut sheaf) in sheaves.into_iter().enumerate() {
        let mut booklet = Vec::new();
        if let Some(binding) = binding {
            let front =
                |sheaf: &_| front_matter(binding, sheaf, &figures[index], book.sets[index].name(), key_is_bound_in);
            booklet = front(&sheaf)?;
            if face_lists(&mut sheaf, booklet.iter().map(|front| front.bodies.len()).sum()) {
                booklet = front(&sheaf)?;
            }
        }
        booklet.push(sheaf);
        booklets.push(booklet);
    }
    if with_key {
        let key = key_sheaf(book, &answers, &themes)?;
        if key_is_bound_in { booklets[0].push(key) } else { booklets.push(vec![key]) }
    }

    let is_two_sided = book.look.duplex || binding.is_some();
    let starts_new_leaves = is_two_sided && booklets.len() > 1;
    let mut pages = Pages::new(theme);
    for (index, mut booklet) in booklets.into_iter().enumerate() {
        pages.take_notes(&mut booklet);
        let mut printed = numbered(booklet);
        let reader = (index < book.sets.len()).then_some(index);
        if let Some(binding) = binding.filter(|binding| binding.fold) {
            pages.add_folded(printed, reader, binding.is_on_the_right);
            continue;
        }
        if starts_new_leaves && reader.is_some() {
            pad(&mut printed, 2);
        }
        pages.add(printed, reader);
    }
    pages.names = book.sets.iter().map(|set| set.name().unwrap_or_default().to_owned()).collect();
    pages.locate(book);
    pages.notes.extend(bank_beside_its_answers(&figures, &pages.spots, theme));
    if book.look.two_up {
        pages.put_two_up(book.look.duplex);
        pages.locate(book);
    }
    // Bookmarks stay with a page that is cut out, and a class's would tell who gets what.
    if book.sets.len() == 1 {
        pages.add_bookmarks(book, theme, !book.look.hides_level);
    }
    Ok(pages)
}

/// Whether any pupil's puzzles need more than `pages` allows.
pub(crate) fn overruns(book: &Book) -> bool {
    let themes = Themes::new(book, &book.fonts, Leaves::of_sheets(&book.look));
    let figures = Figure::of_book(book, false);
    let overruns = |(set, figures): (_, &Vec<_>)| match lay_out(&Sheets { book, set, figures }, &themes) {
        Ok(Ok(sheaf)) => sheaf.notes.iter().any(|note| note.option() == Some("pages")),
        laid => laid.is_ok(),
    };
    book.sets.iter().zip(&figures).any(overruns)
}

/// In the first of the pupil's themes that has room.
fn lay_out<'a>(sheets: &Sheets<'a>, themes: &'a Themes<'a>) -> Result<Laid<'a>> {
    let Some(points) = sheets.book.large_print(sheets.set).points() else {
        // What the spec asks for outright, such as `pages`, counts for more than an age's larger text.
        let for_age = themes.for_age(sheets.set).map(|theme| sheets.lay_out(theme));
        return for_age.filter(|laid| matches!(laid, Ok(Ok(_)))).unwrap_or_else(|| sheets.lay_out(&themes.ordinary));
    };
    let mut laid = themes
        .down_from(points)
        .find_map(|theme| sheets.lay_out(theme).ok())
        .map_or_else(|| sheets.lay_out(&themes.ordinary), Ok)?;
    if let Ok(sheaf) = &mut laid
        && sheaf.theme.smallest_type < f32::from(points)
    {
        sheaf.notes.push(smaller_text(sheaf.theme.body.size, points));
    }
    Ok(laid)
}

/// In large print, adds an empty page where a board and its list would else be on the two sides of one leaf.
fn face_lists(sheaf: &mut Sheaf<'_>, pages_before: usize) -> bool {
    let (count, mut page) = (sheaf.bodies.len(), 0);
    while sheaf.theme.is_large_print && page + 1 < sheaf.bodies.len() {
        let (here, next) = (&sheaf.bodies[page], &sheaf.bodies[page + 1]);
        let is_parted = here
            .boards
            .iter()
            .any(|board| next.words_of.contains(&board.entry) && !here.words_of.contains(&board.entry));
        if is_parted && (pages_before + page).is_multiple_of(2) {
            sheaf.bodies.insert(page, Block::default());
        }
        page += 1;
    }
    sheaf.bodies.len() > count
}

pub(crate) fn key(book: &Book, fonts: &Fonts) -> Result<Pages> {
    let themes = Themes::new(book, fonts, Leaves::Loose);
    let figures = Figure::of_book(book, true);
    let sheaf = key_sheaf(book, &figures, &themes)?;
    Ok(alone(book, sheaf, true))
}

/// Hints are for the pupils, so each has theirs in their own size of type where there is room for it.
pub(crate) fn hints(book: &Book, fonts: &Fonts) -> Result<Pages> {
    let themes = Themes::new(book, fonts, Leaves::Loose);
    let figures = Figure::of_book(book, false);
    let own_theme = |set: &Set| themes.of(book.large_print(set));
    let sheaf = cards(book, &figures, Cards::Hints, themes.of(book.look.large_print), &own_theme)
        .or_else(|_| cards(book, &figures, Cards::Hints, &themes.ordinary, &|_| &themes.ordinary))?;
    Ok(alone(book, sheaf, !book.look.hides_level))
}

/// A book's reader uses its answers, so those are in large print too.
fn key_sheaf<'a>(book: &'a Book, figures: &'a [Vec<Figure<'a>>], themes: &'a Themes<'a>) -> Result<Sheaf<'a>> {
    let in_theme = |theme: &'a Theme<'a>| cards(book, figures, Cards::Key, theme, &|_| theme);
    let for_all = book.sets.iter().map(|set| book.large_print(set)).min().filter(|_| book.look.book.is_some());
    let mut large = for_all.and_then(|print| print.points()).into_iter().flat_map(|points| themes.down_from(points));
    large.find_map(|theme| in_theme(theme).ok()).map_or_else(|| in_theme(&themes.ordinary), Ok)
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
