//! The ladder on boards that no ladder had a hand in.

use super::board::Board;
use super::counter;
use super::generate::{Draft, Style};
use super::ladder::LADDER;
use super::position::Position;
use crate::base::{Level, Rng, Seed, Size, text};
use crate::logic::survey;

pub(super) fn evidence(boards: usize) -> String {
    let size = Size::square(7);
    let table = survey(&LADDER, unpicked(size).take(boards).map(|board| Position::of(&board)));
    format!(
        "{} {size} boards, whose digits changed at random, where two solutions differed, until only one was left:\n\n{table}",
        text::grouped(boards)
    )
}

pub(super) fn unpicked(size: Size) -> impl Iterator<Item = Board> {
    let seed = Seed::new("kakuro").child(size);
    (0..).filter_map(move |number| with_one_solution(size, &mut seed.stream(number)))
}

fn with_one_solution(size: Size, rng: &mut Rng) -> Option<Board> {
    let mut draft = Draft::new(size, Style::of(Level::Expert), rng)?;
    for _ in 0..2_000 {
        let board = draft.board();
        let [first, second] = match counter::first_two(&board)?.try_into() {
            Ok::<[_; 2], _>(both) => both,
            Err(_) => return Some(board),
        };
        let cells = board.squares().enumerate();
        let in_doubt: Vec<_> = cells.filter(|(_, cell)| first.0[*cell] != second.0[*cell]).collect();
        draft = (0..20).find_map(|_| draft.changed(rng.pick(&in_doubt)?.0, rng))?;
    }
    None
}
