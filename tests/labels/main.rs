//! Checks every label and answer again, from the records alone, with code that the product does not share.
//!
//! `PUZZLESHEET_SAMPLE` sets the boards for each kind and level, and `PUZZLESHEET_SEED` picks fresh ones.

mod ages;
mod arithmetic;
mod bridges;
mod calcudoku;
mod crossword;
mod cryptogram;
mod kakuro;
mod maze;
mod missing_letters;
mod nonogram;
mod rude;
mod scramble;
mod self_marking;
mod shikaku;
mod star_battle;
mod steps;
mod sudoku;
mod sums;
mod sunflowers;
mod support;
mod typed;
mod variety;
mod word_search;
