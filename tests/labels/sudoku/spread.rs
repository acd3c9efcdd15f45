//! Where the clues and the gaps of small and easy grids lie.

use super::check;
use super::plain::Grid;
use crate::support::{records, sample};

/// For each row, column and box.
fn gaps_by_unit(grid: &Grid) -> Vec<usize> {
    let side = grid.side;
    let (width, height) = (if side == 4 { 2 } else { 3 }, if side == 9 { 3 } else { 2 });
    let mut gaps = vec![0; 3 * side];
    for cell in (0..side * side).filter(|cell| grid.digits[*cell] == 0) {
        let (row, column) = (cell / side, cell % side);
        for unit in [row, side + column, 2 * side + row / height * height + column / width] {
            gaps[unit] += 1;
        }
    }
    gaps
}

#[test]
fn no_row_column_or_box_is_empty() {
    for options in [
        "size: 4",
        "size: 4, symmetry: rotational",
        "size: 6",
        "size: 6, level: medium",
        "level: easy",
        "level: easy, removed: 55",
    ] {
        for record in records(&format!("type: sudoku, {options}"), 2 * sample()) {
            let grid = check(&record);
            assert!(!gaps_by_unit(&grid).contains(&grid.side), "{record}");
        }
    }
}

#[test]
fn a_small_grid_has_any_number_of_gaps_and_few_are_shared_out() {
    for (side, most) in [(4, 12), (6, 27)] {
        for (step, symmetry) in [(1, "none"), (2, "rotational")] {
            for removed in (step..=most).step_by(step) {
                let section = format!("type: sudoku, size: {side}, removed: {removed}, symmetry: {symmetry}");
                for record in records(&section, sample() / 4 + 1) {
                    let grid = check(&record);
                    assert_eq!(grid.clues(), side * side - removed);
                    let allowed = if removed <= 2 * side { removed.div_ceil(side) } else { side - 1 };
                    let gaps = gaps_by_unit(&grid);
                    assert!(gaps.iter().all(|gaps| *gaps <= allowed), "{record}");
                    assert!(removed < side || !gaps.contains(&0), "{record}");
                }
            }
        }
    }
}
