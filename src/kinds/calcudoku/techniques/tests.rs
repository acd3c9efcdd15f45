//! For each technique, marks on which it must fire, and nearly the same marks on which it must not.

use super::Technique;
use crate::base::Cell;
use crate::kinds::calcudoku::ladder::LADDER;
use crate::kinds::calcudoku::marks::{self, Digits};
use crate::kinds::calcudoku::position::{Move, Position};
use crate::kinds::calcudoku::{counter, text, unpicked};
use crate::logic::{CellSet, Solvable, Techniques};
use crate::puzzle::Solutions;

/// Cages that say nothing, since each is a whole row.
const PLAIN: &str = "a15+ a a a a\nb15+ b b b b\nc15+ c c c c\nd15+ d d d d\ne15+ e e e e";

fn digits(list: &[u32]) -> Digits {
    list.iter().copied().map(marks::only).sum()
}

/// A board whose squares at these rows and columns have only these marks left.
fn position(board: &str, kept: &[(usize, usize, &[u32])]) -> Position {
    let mut position = Position::of(&text::read(board).remove(0).1.unwrap());
    let struck = kept.iter().map(|&(row, column, list)| (Cell::new(row, column), !digits(list))).collect();
    position.apply(&Move::Strike { pattern: CellSet::EMPTY, digits: 0, line: None, struck });
    position
}

/// A square's marks after the technique's step, if it finds one.
fn after(technique: Technique, mut position: Position, row: usize, column: usize) -> Option<Vec<u32>> {
    let found = LADDER.find(technique, &position)?;
    position.apply(&found);
    Some(marks::each(position.marks[Cell::new(row, column)]).collect())
}

#[test]
fn only_number_needs_a_lone_mark() {
    let find = |list| after(Technique::OnlyNumber, position(PLAIN, &[(0, 0, list)]), 1, 0);
    assert_eq!(find(&[2]), Some(vec![1, 3, 4, 5]));
    assert_eq!(find(&[2, 3]), None);
}

#[test]
fn cage_fit_needs_every_way_to_agree() {
    let find = |clue| after(Technique::CageFit, position(&format!("a{clue} a b6+\na b b\nc6+ c c"), &[]), 0, 0);
    assert_eq!(find("4+"), Some(vec![2]));
    assert_eq!(find("6+"), None);
}

#[test]
fn only_place_needs_every_other_square_to_lack_the_digit() {
    let lacking = |count| (0..count).map(|column| (0, column, &[1, 2, 3, 4][..])).collect::<Vec<_>>();
    assert_eq!(after(Technique::OnlyPlace, position(PLAIN, &lacking(4)), 0, 4), Some(vec![5]));
    assert_eq!(after(Technique::OnlyPlace, position(PLAIN, &lacking(3)), 0, 4), None);
}

fn with_top_row(row: &str) -> Position {
    position(&PLAIN.replace("a15+ a a a a", row), &[])
}

#[test]
fn cage_marks_strikes_what_no_way_uses() {
    assert_eq!(after(Technique::CageMarks, with_top_row("a3- a z8+ z z"), 0, 0), Some(vec![1, 2, 4, 5]));
    assert_eq!(after(Technique::CageMarks, with_top_row("a1- a z9+ z z"), 0, 0), None);
}

#[test]
fn a_naked_pair_has_no_third_mark() {
    let find = |list| after(Technique::NakedPair, position(PLAIN, &[(0, 0, &[1, 2]), (3, 0, list)]), 1, 0);
    assert_eq!(find(&[1, 2]), Some(vec![3, 4, 5]));
    assert_eq!(find(&[1, 2, 3]), None);
}

#[test]
fn a_naked_triple_has_no_fourth_mark() {
    let marked = |list| position(PLAIN, &[(0, 0, &[1, 2]), (0, 1, &[2, 3]), (0, 2, list)]);
    assert_eq!(after(Technique::NakedTriple, marked(&[1, 3]), 0, 4), Some(vec![4, 5]));
    assert_eq!(after(Technique::NakedTriple, marked(&[1, 4]), 0, 4), None);
}

#[test]
fn a_hidden_pair_has_no_third_place() {
    let marked = |list| position(PLAIN, &[(0, 0, &[1, 2, 3]), (0, 1, &[1, 2, 3]), (0, 2, list)]);
    assert_eq!(after(Technique::HiddenPair, marked(&[1, 2, 3]), 0, 4), Some(vec![4, 5]));
    assert_eq!(after(Technique::HiddenPair, marked(&[1, 2, 4]), 0, 4), None);
}

#[test]
fn cage_line_needs_a_digit_in_every_way() {
    // 2÷ is 1 and 2, or 2 and 4.
    assert_eq!(after(Technique::CageLine, with_top_row("a2/ a z9+ z z"), 0, 4), Some(vec![1, 3, 4, 5]));
    // The ways of 1− share no digit, so the step is that of 9+, which always has a 3.
    assert_eq!(after(Technique::CageLine, with_top_row("a1- a z9+ z z"), 0, 0), Some(vec![1, 2, 4, 5]));
    assert_eq!(after(Technique::CageLine, position(PLAIN, &[]), 0, 0), None);
}

#[test]
fn line_total_needs_every_share_but_one() {
    assert_eq!(after(Technique::LineTotal, with_top_row("a1- a z8+ z z"), 0, 0), Some(vec![3, 4]));
    assert_eq!(after(Technique::LineTotal, with_top_row("a1- a z1- z y5"), 0, 0), None);
}

#[test]
fn an_x_wing_needs_the_same_two_places() {
    let find = |columns: [usize; 3]| {
        let lacking = [(0, 2), (0, 3), (0, 4)].into_iter().chain(columns.map(|column| (2, column)));
        let kept: Vec<_> = lacking.map(|(row, column)| (row, column, &[1, 2, 3, 4][..])).collect();
        after(Technique::XWing, position(PLAIN, &kept), 4, 1)
    };
    assert_eq!(find([2, 3, 4]), Some(vec![1, 2, 3, 4]));
    assert_eq!(find([1, 3, 4]), None);
}

#[test]
fn a_chain_needs_a_guess_that_fails() {
    // A 1 in the corner would put a 3 and a 4 in sight of the fourth square.
    let marked = |list| position(PLAIN, &[(0, 0, &[1, 2]), (0, 1, &[1, 3]), (1, 0, &[1, 4]), (1, 1, list)]);
    assert_eq!(after(Technique::Chain, marked(&[3, 4]), 0, 0), Some(vec![2]));
    assert_eq!(after(Technique::Chain, marked(&[3, 5]), 0, 0), None);
}

#[test]
fn no_step_strikes_the_solution() {
    for board in unpicked(6).take(40) {
        let Solutions::One(rows) = counter::solutions(&board) else { panic!() };
        let end = LADDER.solve(Position::of(&board), Techniques::ALL).end;
        assert!(board.grid().cells().all(|cell| end.marks[cell] & marks::only(rows[cell.row][cell.column]) != 0));
    }
}
