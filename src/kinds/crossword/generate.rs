//! Making a crossword: its words, their layout, and the level's help.

use super::arrange::{Layout, arrange};
use super::board::{Board, Given, Unchecked, entries_of};
use super::canvas::Frame;
use super::fill::{Filling, Squares};
use super::grade::words_for;
use super::request::Request;
use super::{help, message};
use crate::base::{Cell, Deal, Direction, Grid, Level, Result, Rng, Seed};
use crate::puzzle::word_list::refusal;
use crate::search::Attempt;
use crate::words::Word;

/// How many words a theme gives, by level.
pub(super) const THEME_WORDS: [usize; 4] = [8, 12, 15, 18];
/// The share of a fixed frame, in percent, that a theme's letters may take.
const THEME_FILL: usize = 52;
/// So many attempts hold out for one piece, and at medium for a grid that needs looking ahead.
const CHOOSY_ATTEMPTS: u32 = 2;

pub(super) fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
    let fresh = request.numbers.as_ref().map(|numbers| numbers.drawn(&mut attempt.rng)).transpose().ok()?;
    let request = fresh.as_ref().unwrap_or(request);
    let is_choosy = attempt.number < CHOOSY_ATTEMPTS;
    let drawn = draw(request, attempt.deal(), &mut attempt.rng);
    let layout = lay_out(request, &drawn, attempt.repeats, &mut attempt.rng)?;
    // Another draw of words will nearly always hang together.
    if layout.pieces > 1 && (is_choosy || (request.list.is_drawn_from() && !attempt.wants_near_miss())) {
        return None;
    }
    let mut board = bare_board(request, &drawn, &layout);
    let filling = Filling::of(&board);
    let fill = filling.in_order().ok()?;
    let given = given_letters(request, &board, &filling, &fill, &mut attempt.rng)?;
    let needs_looking_ahead = || filling.steps(&given, &fill).iter().any(|step| step.choices > 1);
    if request.level == Level::Medium
        && request.has_bank
        && is_choosy
        && has_no_lone_length(request, &drawn)
        && !needs_looking_ahead()
    {
        return None;
    }
    for (index, letter) in given.iter().enumerate() {
        let Some(letter) = letter else { continue };
        let letter = filling.alphabet.letters[usize::from(*letter)].clone();
        board.given.push(Given { cell: board.size().cell(index), letter });
    }
    if gives_something_rude(request, &board) {
        return None;
    }
    if !request.message.is_empty() {
        let letter = |cell| {
            fill[board.size().index(cell)]
                .map_or(String::new(), |letter| filling.alphabet.letters[usize::from(letter)].clone())
        };
        board.message =
            message::marks(&request.message, &board, &Grid::from_fn(board.size(), letter), &mut attempt.rng);
    }
    if request.has_bank {
        let mut bank = std::mem::take(&mut board.answers);
        bank.sort_by_cached_key(|word| (board.spell(word).len(), word.to_lowercase()));
        board.bank = Some(bank);
    }
    board.try_into().ok()
}

/// Whether the words fit a frame can only be found by trying. The seed is fixed, so the answer is too.
pub(super) fn check_fit(request: &Request) -> Result<()> {
    let Some(size) = request.size else { return Ok(()) };
    let fits = |number: u64| {
        let rng = &mut Seed::new("crossword trial").stream(number);
        lay_out(request, &draw(request, Deal::default(), rng), 0, rng).is_some()
    };
    if (0..3).any(fits) {
        return Ok(());
    }
    let message = format!("the words do not fit a grid of {size} without touching");
    refusal("size", message, "use a larger size or fewer words, or leave `size` out")
}

fn lay_out(request: &Request, drawn: &[usize], repeats: u32, rng: &mut Rng) -> Option<Layout> {
    let words: Vec<_> = drawn.iter().map(|index| &request.spellings[*index][..]).collect();
    arrange(&words, request.bounds(), repeats, rng)
}

/// Indexes into the list.
fn draw(request: &Request, deal: Deal<'_>, rng: &mut Rng) -> Vec<usize> {
    let Request { list, level, .. } = request;
    if !list.is_theme {
        return list.draw(*level, 0, deal, rng);
    }
    let aimed = request.place.map(|(low, high)| words_for(low + (high - low) * rng.fraction()) + rng.below(3) - 1);
    let count = list.count.or(aimed).unwrap_or(THEME_WORDS[level.rank() - 1]);
    let mut order = list.drawing_order(*level, deal, rng);
    order.truncate(count);
    if let (None, Some(size)) = (list.count, request.size) {
        let letters = |drawn: &[usize]| drawn.iter().map(|index| request.spellings[*index].len()).sum::<usize>();
        while order.len() > 2 && 100 * letters(&order) > THEME_FILL * size.area() {
            order.pop();
        }
    }
    order
}

fn has_no_lone_length(request: &Request, drawn: &[usize]) -> bool {
    let length = |word: &usize| request.spellings[*word].len();
    drawn.iter().all(|word| drawn.iter().filter(|other| length(other) == length(word)).count() > 1)
}

/// With its answers and clues, and no help yet.
fn bare_board(request: &Request, drawn: &[usize], layout: &Layout) -> Unchecked {
    let mut is_used = Grid::filled(layout.size, false);
    for place in &layout.places {
        let frame = Frame::of(*place, request.spellings[drawn[place.word]].len());
        for cell in frame.size().cells() {
            is_used[Cell::new(frame.start.row + cell.row, frame.start.column + cell.column)] = true;
        }
    }
    let mut entries = entries_of(&is_used);
    let mut answers = Vec::new();
    for entry in &mut entries {
        let is_down = entry.direction == Direction::S;
        let place = layout.places.iter().find(|place| place.start == entry.start && place.is_down == is_down);
        let Word { text, clue } = &request.list.words[drawn[place.expect("no words touch").word]].word;
        answers.push(text.clone());
        entry.clue = clue.clone();
    }
    let casing = request.list.casing;
    Unchecked {
        signs: answers.iter().any(|answer| casing.squares(answer) != casing.spell(answer)),
        width: layout.size.width,
        height: layout.size.height,
        entries,
        given: Vec::new(),
        bank: None,
        answers,
        lower_case: casing.lower,
        turkish: casing.turkish,
        spelling: casing.spelling,
        message: Vec::new(),
    }
}

fn given_letters(
    request: &Request,
    board: &Unchecked,
    filling: &Filling,
    fill: &Squares,
    rng: &mut Rng,
) -> Option<Squares> {
    match request.level {
        Level::Easy if board.has_all_clues() => Some(help::for_plain_sailing(filling, fill, &[])),
        Level::Easy => {
            let start = &filling.slots[board.most_crossed()];
            // Among so few words, a whole one would be much of the puzzle.
            let letters = if board.entries.len() < 5 { 2 } else { start.len() };
            Some(help::for_plain_sailing(filling, fill, &start[..letters]))
        }
        Level::Medium if request.has_bank => help::fewest(filling, fill),
        Level::Medium => Some(help::half(filling, fill, rng)),
        Level::Hard => Some(help::first_letters(filling, fill)),
        _ => Some(vec![None; fill.len()]),
    }
}

/// Reads the given letters of each row and column, over any gaps. A word that is written in whole is the teacher's own.
fn gives_something_rude(request: &Request, board: &Unchecked) -> bool {
    let mut given = Grid::filled(board.size(), None);
    for Given { cell, letter } in &board.given {
        given[*cell] = request.alphabet.known(letter);
    }
    let is_rude_along = |direction: Direction| {
        let mut letters = given.clone();
        for entry in board.entries.iter().filter(|entry| entry.direction == direction) {
            if entry.cells().all(|cell| given[cell].is_some()) {
                entry.cells().for_each(|cell| letters[cell] = None);
            }
        }
        let size = board.size();
        let mut starts = size.cells().filter(|cell| size.step(*cell, direction.opposite()).is_none());
        starts.any(|start| {
            let line = std::iter::successors(Some(start), |cell| size.step(*cell, direction));
            request.rude.is_in(line.filter_map(|cell| letters[cell]))
        })
    };
    is_rude_along(Direction::E) || is_rude_along(Direction::S)
}
