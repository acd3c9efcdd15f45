use super::runs::Narrow;
use super::{Technique, runs};
use crate::base::{Choice, Level, Seed, Size};
use crate::kinds::kakuro::digits::{Digits, Rest};
use crate::kinds::kakuro::generate::{Draft, Style};
use crate::kinds::kakuro::ladder::LADDER;
use crate::kinds::kakuro::position::{Line, Marks, Move, Position};
use crate::kinds::kakuro::text;
use crate::logic::{Solvable, Techniques};
use crate::search::Attempt;

/// What a technique leaves of a run whose squares have these marks.
fn narrowed(narrow: Narrow, sum: u8, squares: &str) -> Option<String> {
    let mut marks = Marks::default();
    for (marks, word) in marks.iter_mut().zip(squares.split(' ')) {
        *marks = word.bytes().map(|character| Digits::of(character - b'0')).collect();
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

fn start(rows: &str) -> Position {
    Position::of(&text::read(&rows.split('/').collect::<Vec<_>>()).unwrap())
}

#[test]
fn crossing_and_last_digit() {
    let mut position = start(r"# 4\ 7\/\3 . ./\8 . .");
    assert_eq!(LADDER.find(Technique::LastDigit, &position), None);
    let first = LADDER.find(Technique::Crossing, &position).unwrap();
    assert_eq!(first, Move::Write { square: 0, digit: 1 });
    position.apply(&first);
    assert_eq!(LADDER.find(Technique::LastDigit, &position), Some(Move::Write { square: 1, digit: 2 }));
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
    let position = start(r"# 9\ 13\ # #/\10 . . 11\ #/\16 . . . 7\/# # \9 . ./# # \5 . .");
    assert!(
        matches!(LADDER.find(Technique::Difference, &position), Some(Move::Balance { square: 4, digit: 4, runs }) if runs.len() == 4)
    );
}

#[test]
fn nothing_fires_on_a_true_alternative() {
    let two_ways = start(r"# 4\ 4\/\4 . ./\4 . .");
    LADDER.techniques().for_each(|technique| assert_eq!(LADDER.find(technique, &two_ways), None));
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
    let stall = |draft: Draft| LADDER.solve(draft.start(), Techniques::ALL.without(Technique::Chain)).end;
    assert!(
        drafts()
            .map(stall)
            .any(|position| matches!(LADDER.find(Technique::Chain, &position), Some(Move::Refute { .. })))
    );
}

#[test]
fn no_technique_contradicts_the_solution_at_any_point() {
    let mut fired = [false; Technique::NAMES.len()];
    for draft in drafts().take(30) {
        LADDER.solve(draft.start(), Techniques::ALL).replay(|position, _| {
            for (technique, found) in
                LADDER.techniques().filter_map(|technique| Some((technique, LADDER.find(technique, position)?)))
            {
                if let Move::Write { square, digit } | Move::Balance { square, digit, .. } = found {
                    assert_eq!(digit, draft.digits[square]);
                }
                let mut after = position.clone();
                after.apply(&found);
                assert!(after.empty_squares().all(|square| after.squares[square].marks.has(draft.digits[square])));
                fired[technique as usize] = true;
            }
        });
    }
    assert!(fired.iter().all(|fired| *fired), "{fired:?}");
}

#[test]
fn the_quick_solve_ends_where_the_careful_one_does() {
    let tiers = [Level::Easy, Level::Medium, Level::Hard, Level::Expert].map(|tier| LADDER.up_to(tier));
    let all_but_one = LADDER
        .techniques()
        .filter(|technique| ![Technique::Crossing, Technique::Chain].contains(technique))
        .map(|technique| tiers[2].without(technique));
    for draft in drafts() {
        for allowed in tiers.into_iter().chain(all_but_one.clone()) {
            let mut quick = draft.start();
            LADDER.settle(&mut quick, allowed);
            assert!(quick.squares == LADDER.solve(draft.start(), allowed).end.squares, "{allowed:?}");
        }
    }
}
