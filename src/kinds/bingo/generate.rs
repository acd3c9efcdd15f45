//! A game's seed fixes its calls, its winner's seat and the winning call. So each card can be drawn without the others.

use super::RULES;
use super::board::{Board, Record, SIDES, first_line};
use super::draw::{ANSWER_WIDTH, LINES};
use crate::base::{Deal, Language, Result, Rng, Seed, Size};
use crate::puzzle::asked::{Asked, Basis};
use crate::puzzle::quiz::Quiz;
use crate::puzzle::word_list::refusal;
use crate::puzzle::{Ask, Key};
use crate::questions::Question;
use crate::search::{Attempt, Seat};

pub(super) const SIZE: Key<Option<Size>> = Key::size(
    "size",
    "Size",
    SIDES,
    "The squares along a card's side. Default: as many as leave a quarter of the calls off a card.",
);

const DRAWS: usize = 200;
const CARDS: usize = 2000;
/// So many cards are tried out to find a winning call that is neither rare nor late.
const TRIAL_CARDS: usize = 40;

pub(crate) struct Request {
    pub(super) quiz: Quiz,
    side: usize,
}

impl Request {
    pub(super) fn new(ask: &Ask) -> Result<Self> {
        let quiz = Quiz::of(ask, &RULES)?;
        quiz.refuse_long(100.0, ANSWER_WIDTH, LINES)?;
        let calls = quiz.count();
        let side = match ask.options.get(&SIZE) {
            Some(size) if size.width != size.height => {
                return refusal("size", "a bingo card is a square", "give one number, such as 4");
            }
            Some(size) if size.area() > calls => {
                let message = format!("a card of {size} needs {} answers, and the game has {calls}", size.area());
                return refusal("size", message, "choose a smaller `size`, or more questions");
            }
            Some(size) => size.width,
            None => SIDES.rev().find(|side| 4 * side * side <= 3 * calls).unwrap_or(*SIDES.start()),
        };
        Ok(Self { quiz, side })
    }
}

/// For each square, the call from 1 that has its answer.
fn any_card(calls: usize, side: usize, rng: &mut Rng) -> Vec<usize> {
    let mut turns: Vec<_> = (1..=calls).collect();
    rng.shuffle(&mut turns);
    turns.truncate(side * side);
    turns
}

pub(super) fn card(Request { quiz, side }: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
    let alone = || Seat { game: Seed::new("alone").child(attempt.number), place: 0, players: 1 };
    let Seat { game, place, players } = attempt.seat.unwrap_or_else(alone);
    let shared = &mut game.stream(0);
    let calls =
        (0..DRAWS).find_map(|_| quiz.deal(Deal::default(), shared).filter(|calls| quiz.has_its_level(calls)))?;
    let mut trials: Vec<_> =
        (0..TRIAL_CARDS).map(|_| first_line(&any_card(calls.len(), *side, shared), *side).0).collect();
    trials.sort_unstable();
    // Other cards must be able to win later.
    let winning = trials[TRIAL_CARDS / 3].min(trials[TRIAL_CARDS - 1] - 1).max(*side);
    let is_winner = shared.below(players) == place;

    let suits = |turns: &Vec<usize>| {
        if is_winner { first_line(turns, *side).0 == winning } else { first_line(turns, *side).0 > winning }
    };
    let turns = (0..CARDS).map(|_| any_card(calls.len(), *side, &mut attempt.rng)).find(suits)?;
    of(quiz.basis(&calls), &calls, &turns, *side)
}

fn of(basis: Basis, calls: &[Question], turns: &[usize], side: usize) -> Option<Board> {
    let rows = turns.chunks(side).map(|row| row.iter().map(|turn| calls[turn - 1].answer.clone()).collect()).collect();
    Asked::new(Record { basis, rows, calls: calls.iter().map(|call| call.text.clone()).collect() }).ok()
}

pub(super) fn example(language: Language) -> Option<Board> {
    let calls: Vec<_> =
        "428619375".split_inclusive(|_| true).filter_map(|digit| Question::of_record(digit).ok()).collect();
    of(Basis::of(None, language, &calls), &calls, &[5, 2, 8, 1, 3, 4, 9, 7, 6], 3)
}
