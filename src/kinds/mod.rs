//! The kinds of puzzle. Each is one folder that knows no other, and one entry in the list below.

mod answer_maze;
mod bingo;
mod bridges;
mod calcudoku;
mod colouring;
mod crossword;
mod cryptogram;
mod kakuro;
mod matching;
mod maze;
mod missing_letters;
mod nonogram;
mod scramble;
mod shikaku;
mod star_battle;
mod sudoku;
mod sums;
mod sunflowers;
#[cfg(test)]
mod testing;
mod word_search;

pub(crate) use self::nonogram::OwnPicture;
pub(crate) use self::sudoku::fit_times;
use crate::base::{Error, Result, text};
use crate::puzzle::AnyKind;

pub(crate) static ALL: &[&dyn AnyKind] = &[
    sudoku::KIND,
    maze::KIND,
    word_search::KIND,
    crossword::KIND,
    scramble::KIND,
    missing_letters::KIND,
    cryptogram::KIND,
    sums::KIND,
    colouring::KIND,
    answer_maze::KIND,
    matching::KIND,
    bingo::KIND,
    bridges::KIND,
    sunflowers::KIND,
    star_battle::KIND,
    kakuro::KIND,
    shikaku::KIND,
    nonogram::KIND,
    calcudoku::KIND,
];

/// The kind with this name, in any letter case and with or without its hyphen.
pub(crate) fn named(name: &str) -> Result<&'static dyn AnyKind> {
    let folded = text::fold(name);
    ALL.iter().copied().find(|kind| text::fold(kind.info().name) == folded).ok_or_else(|| {
        let names: Vec<_> = ALL.iter().map(|kind| kind.info().name).collect();
        Error::new(format!("there is no kind of puzzle called {}", text::quote(name)))
            .with_hint(text::suggest(name, &names))
    })
}
