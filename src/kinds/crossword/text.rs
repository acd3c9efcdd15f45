//! A crossword as text: its squares, then a line for the bank and one for each clue.
//!
//! ```text
//! O _ _ _ _
//! _ . . . .
//! _ . . . .
//! 1 across: It swims in rivers = otter
//! 1 down: It hoots = owl
//! ```

use unicode_segmentation::UnicodeSegmentation;

use super::board::{Board, Entry, Given, MAX_SIDE, Unchecked, entries_of};
use crate::base::{Grid, text};
use crate::puzzle::as_record;
use crate::words::{Casing, Spelling, looks_turkish, signs};

const EMPTY: &str = "_";
const NO_SQUARE: [&str; 2] = [".", "#"];

pub(super) fn write(board: &Board) -> String {
    if !board.spelling.is_usual() || !board.message.is_empty() {
        return as_record(board);
    }
    let cover = board.cover();
    let mut squares = Grid::from_fn(board.size(), |cell| if cover[cell] > 0 { EMPTY } else { NO_SQUARE[0] });
    for given in &board.given {
        squares[given.cell] = signs::to_text(&given.letter);
    }
    let mut lines: Vec<_> = squares.rows().map(|row| row.join(" ")).collect();
    if let Some(bank) = &board.bank {
        let has_comma = bank.iter().any(|word| word.contains(','));
        lines.push(format!("Words: {}", if has_comma { bank.join("; ") + ";" } else { bank.join(", ") }));
    }
    for (index, entry) in board.entries.iter().enumerate() {
        let Some(clue) = &entry.clue else { continue };
        let answer = board.answers.get(index).map_or(String::new(), |answer| format!(" = {answer}"));
        lines.push(format!("{}: {clue}{answer}", entry.name()));
    }
    lines.join("\n")
}

pub(super) fn read(lines: &[&str]) -> Result<Board, String> {
    let labelled: Vec<_> = lines.iter().filter_map(|line| line.split_once(':')).collect();
    if labelled.is_empty() {
        return Err("the grid has no line under it such as `Words: oak, ash` or `1 across: A tree = oak`".into());
    }
    let row = |line: &&str| {
        let squares = line.graphemes(true).filter(|square| !square.trim().is_empty());
        squares.take(10 * MAX_SIDE).map(str::to_owned).collect()
    };
    let rows = lines.iter().filter(|line| !line.contains(':')).take(10 * MAX_SIDE).map(row).collect();
    let squares: Grid<String> = Grid::from_rows(rows, MAX_SIDE)?;
    let is_used = Grid::from_fn(squares.size(), |cell| !NO_SQUARE.contains(&squares[cell].as_str()));
    let written = squares.iter().filter(|(cell, square)| is_used[*cell] && *square != EMPTY);
    let given: Vec<_> =
        written.map(|(cell, letter)| Given { cell, letter: signs::from_text(letter).to_owned() }).collect();
    let letters: Vec<_> = given.iter().map(|given| given.letter.clone()).collect();
    let mut board = Unchecked {
        width: squares.size().width,
        height: squares.size().height,
        entries: entries_of(&is_used),
        lower_case: !given.is_empty() && Casing::of_grid(&letters).lower,
        turkish: lines.iter().any(|line| looks_turkish(line)),
        signs: false,
        spelling: Spelling::USUAL,
        message: Vec::new(),
        given,
        bank: None,
        answers: Vec::new(),
    };
    let (banks, clues): (Vec<_>, Vec<_>) = labelled.into_iter().partition(|(label, _)| text::fold(label) == "words");
    for (_, list) in banks {
        let separators = if list.trim_end().ends_with(';') { &[';'][..] } else { &[',', ';', '\t'] };
        let words = list.split(separators).map(str::trim).filter(|word| !word.is_empty());
        board.bank.get_or_insert_default().extend(words.map(str::to_owned));
    }
    for (label, clue) in clues {
        let is_named = |entry: &&mut Entry| text::fold(&entry.name()) == text::fold(label);
        let entry = board.entries.iter_mut().find(is_named);
        entry.ok_or_else(|| format!("the grid has no entry {}", text::quote(label.trim())))?.clue =
            Some(clue.trim().to_owned());
    }
    if board.bank.is_none() {
        board.answers = board.entries.iter_mut().map(take_answer).collect::<Result<_, _>>()?;
    }
    let squares_of = |word: &String| board.casing().squares(word);
    let has_signs = board.words().iter().any(|word| squares_of(word) != board.casing().spell(word));
    let needed: usize = board.words().iter().map(|word| squares_of(word).len()).sum();
    board.signs = has_signs && needed == board.entries.iter().map(|entry| entry.length).sum::<usize>();
    board.try_into()
}

fn take_answer(entry: &mut Entry) -> Result<String, String> {
    let line = entry.clue.take().unwrap_or_default();
    let lacking = || format!("{0} needs a line such as `{0}: A tree = oak`, since there is no bank", entry.name());
    let (clue, answer) = line.rsplit_once(" = ").or_else(|| line.rsplit_once('=')).ok_or_else(lacking)?;
    entry.clue = Some(clue.trim().to_owned());
    Ok(answer.trim().to_owned())
}
