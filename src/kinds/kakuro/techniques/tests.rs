use super::runs::{self, Narrow};
use crate::base::{Level, Seed, Size};
use crate::kinds::kakuro::digits::{Digits, Rest};
use crate::kinds::kakuro::generate::{Draft, Style};
use crate::kinds::kakuro::ladder::{CHAIN, CROSSING, DIFFERENCE, LAST_DIGIT, Move};
use crate::kinds::kakuro::position::{Line, Marks, Sums};
use crate::kinds::kakuro::text;
use crate::logic::{Position, Techniques, Trace};
use crate::search::Attempt;

/// What a technique leaves of a run whose squares have these marks.
fn narrowed(narrow: Narrow, sum: u8, squares: &str) -> Option<String> {
    let mut marks = Marks::default();
    for (marks, word) in marks.iter_mut().zip(squares.split(' ')) {
        *marks = word.bytes().map(|sign| Digits::of(sign - b'0')).collect();
    }
    let squares = squares.split(' ').count();
    let kept = narrow(&Line { rest: Rest { sum, squares: squares as u8, used: Digits::NONE }, marks })?;
    let word = |marks: &Digits| marks.iter().map(|digit| digit.to_string()).collect::<String>();
    Some(kept[..squares].iter().map(word).collect::<Vec<_>>().join(" "))
}

#[track_caller]
fn fires(narrow: Narrow, sum: u8, before: &str, after: &str) {
    assert_eq!(narrowed(narrow, sum, before).as_deref(), Some(after));
}

#[track_caller]
fn rests(narrow: Narrow, sum: u8, marks: &str) {
    assert_eq!(narrowed(narrow, sum, marks), None);
}

fn start(rows: &str) -> Sums {
    Sums::of(&text::read(&rows.split('/').collect::<Vec<_>>()).unwrap())
}

fn find(row: usize, sums: &Sums) -> Option<Move> {
    Sums::LADDER[row].find.unwrap()(sums, Techniques::ALL).map(|step| step.found)
}

#[test]
fn crossing_and_last_digit() {
    let mut sums = start(r"# 4\ 7\/\3 . ./\8 . .");
    assert_eq!(find(LAST_DIGIT, &sums), None);
    let first = find(CROSSING, &sums).unwrap();
    assert_eq!(first, Move::Write { square: 0, digit: 1 });
    sums.apply(&first);
    assert_eq!(find(LAST_DIGIT, &sums), Some(Move::Write { square: 1, digit: 2 }));
}

#[test]
fn partner() {
    fires(runs::partner, 10, "13 6789", "13 79");
    fires(runs::partner, 8, "345 345", "35 35");
    rests(runs::partner, 10, "13 79");
    rests(runs::partner, 10, "13 6789 12");
}

#[test]
fn required_digit() {
    fires(runs::required_digit, 8, "123 2345 2345", "1 2345 2345");
    rests(runs::required_digit, 8, "123 1345 2345");
    rests(runs::required_digit, 9, "123 2345 2346");
}

#[test]
fn high_low() {
    fires(runs::high_low, 15, "123 124 56789", "23 4 89");
    fires(runs::high_low, 12, "45 56 1234", "45 56 123");
    rests(runs::high_low, 15, "23 34 89");
}

#[test]
fn naked_pair() {
    fires(runs::naked_pair, 20, "13 1379 13 1789", "13 79 13 789");
    rests(runs::naked_pair, 20, "13 1379 123 1789");
    rests(runs::naked_pair, 20, "13 79 13 789");
}

#[test]
fn combination() {
    // 1+2+7 and 1+4+5 have nothing for the first square.
    fires(runs::combination, 10, "36 1234567 1234567", "36 12356 12356");
    rests(runs::combination, 10, "36 12356 12356");
}

#[test]
fn arrangement() {
    // Both 1+3+6 and 2+3+5 fit, but only with their 3 in the first square.
    rests(runs::combination, 10, "35 126 256");
    fires(runs::arrangement, 10, "35 126 256", "3 12 56");
    rests(runs::arrangement, 10, "3 12 56");
    rests(runs::arrangement, 15, "12 12 12345 12345 12345");
}

#[test]
fn difference() {
    // The top left four have 10 and 16 across, and 9 and 13 down.
    let sums = start(r"# 9\ 13\ # #/\10 . . 11\ #/\16 . . . 7\/# # \9 . ./# # \5 . .");
    assert!(matches!(find(DIFFERENCE, &sums), Some(Move::Balance { square: 4, digit: 4, runs }) if runs.len() == 4));
}

#[test]
fn nothing_fires_on_a_true_alternative() {
    let two_ways = start(r"# 4\ 4\/\4 . ./\4 . .");
    (0..Sums::LADDER.len()).for_each(|row| assert_eq!(find(row, &two_ways), None));
}

/// Drafts that are close to one solution, so that every technique has something to find.
fn drafts() -> impl Iterator<Item = Draft> {
    (0..60).filter_map(|number| {
        let mut attempt = Attempt::alone(Seed::new("drafts"), number);
        Draft::new(Size::new(8, 7), Style::of(Level::Expert), &mut attempt.rng)?.mended(Level::Hard, 45, &mut attempt)
    })
}

#[test]
fn a_chain_fires_where_all_else_stalls() {
    let stall = |draft: Draft| Trace::solve(draft.start(), Techniques::ALL.without(CHAIN)).end;
    assert!(drafts().map(stall).any(|sums| matches!(find(CHAIN, &sums), Some(Move::Refute { .. }))));
}

#[test]
fn no_technique_contradicts_the_solution_at_any_point() {
    let mut fired = [false; Sums::LADDER.len()];
    for draft in drafts().take(30) {
        Trace::solve(draft.start(), Techniques::ALL).replay(|sums, _| {
            for (row, found) in (0..Sums::LADDER.len()).filter_map(|row| Some((row, find(row, sums)?))) {
                if let Move::Write { square, digit } | Move::Balance { square, digit, .. } = found {
                    assert_eq!(digit, draft.digits[square]);
                }
                let mut after = sums.clone();
                after.apply(&found);
                assert!(after.empty_squares().all(|square| after.squares[square].marks.has(draft.digits[square])));
                fired[row] = true;
            }
        });
    }
    assert!(fired.iter().all(|fired| *fired), "{fired:?}");
}

#[test]
fn the_quick_solve_ends_where_the_careful_one_does() {
    let tiers = [Level::Easy, Level::Medium, Level::Hard, Level::Expert].map(Techniques::up_to::<Sums>);
    let all_but_one = (0..CHAIN).filter(|row| *row != CROSSING).map(|row| tiers[2].without(row));
    for draft in drafts() {
        for allowed in tiers.into_iter().chain(all_but_one.clone()) {
            let mut quick = draft.start();
            quick.settle(allowed);
            assert!(quick.squares == Trace::solve(draft.start(), allowed).end.squares, "{allowed:?}");
        }
    }
}
