use super::{Technique, subsets};
use crate::base::{Choice, Seed};
use crate::kinds::sudoku::board::{Board, Shape};
use crate::kinds::sudoku::cells::{Cells, House, Spot};
use crate::kinds::sudoku::counter;
use crate::kinds::sudoku::digits::{Digit, Layers};
use crate::kinds::sudoku::evidence::minimal;
use crate::kinds::sudoku::ladder::LADDER;
use crate::kinds::sudoku::position::{Effect, Move, Position};
use crate::logic::{Solvable, Techniques};
use crate::puzzle::Solutions;

/// Cells as `rc`, from 1.
fn cells(places: &[usize]) -> Cells {
    places.iter().map(|place| Spot::new(place / 10 - 1, place % 10 - 1)).collect()
}

fn digit(number: u8) -> Digit {
    Digit::from_char((b'0' + number).into()).unwrap()
}

/// Every mark everywhere, to be thinned out into one pattern.
fn blank() -> Position {
    Position::blank(Shape::Nine)
}

impl Position {
    fn only(mut self, place: usize, numbers: &[u8]) -> Self {
        (1..=9)
            .filter(|number| !numbers.contains(number))
            .for_each(|number| self.candidates[digit(number)] -= cells(&[place]));
        self
    }

    /// In the units of these cells, the digit is nowhere else.
    fn confined(mut self, number: u8, house: House, places: &[usize]) -> Self {
        self.candidates[digit(number)] -= cells(places).units(house) - cells(places);
        self
    }
}

fn find(technique: Technique, position: &Position) -> Option<Move> {
    LADDER.next_step(position, Techniques::NONE.with(technique)).map(|step| step.found)
}

/// The technique changes just these cells, and has nothing more to say afterwards.
#[track_caller]
fn fires(technique: Technique, mut position: Position, changed: &[usize]) {
    let found = find(technique, &position).expect("it must fire");
    let targets = if let Effect::Strike { from, .. } = found.effect { from } else { found.cells };
    assert_eq!(targets, cells(changed));
    position.apply(&found);
    rests(technique, position);
}

#[track_caller]
fn rests(technique: Technique, position: Position) {
    assert_eq!(find(technique, &position), None);
}

#[test]
fn naked_single() {
    fires(Technique::NakedSingle, blank().only(57, &[4]), &[57]);
    rests(Technique::NakedSingle, blank().only(57, &[4, 5]));
}

#[test]
fn hidden_single() {
    for house in House::ALL {
        fires(Technique::HiddenSingle, blank().confined(4, house, &[57]), &[57]);
    }
    rests(Technique::HiddenSingle, blank().confined(4, House::Row, &[51, 57]));
}

#[test]
fn naked_pair() {
    fires(Technique::NakedPair, blank().only(21, &[3, 8]).only(27, &[3, 8]), &[22, 23, 24, 25, 26, 28, 29]);
    rests(Technique::NakedPair, blank().only(21, &[3, 8]).only(37, &[3, 8]));
    rests(Technique::NakedPair, blank().only(21, &[3, 8]).only(27, &[3, 8, 9]));
}

#[test]
fn hidden_pair() {
    let three = blank().confined(3, House::Column, &[14, 84]);
    fires(Technique::HiddenPair, three.confined(8, House::Column, &[14, 84]), &[14, 84]);
    rests(Technique::HiddenPair, three.confined(8, House::Column, &[14, 54]));
    rests(Technique::HiddenPair, three.confined(8, House::Column, &[14, 54, 84]));
}

#[test]
fn pointing_pair() {
    fires(Technique::PointingPair, blank().confined(2, House::Box, &[44, 46]), &[41, 42, 43, 47, 48, 49]);
    fires(Technique::PointingPair, blank().confined(2, House::Box, &[44, 54, 64]), &[14, 24, 34, 74, 84, 94]);
    rests(Technique::PointingPair, blank().confined(2, House::Box, &[44, 56]));
}

#[test]
fn box_line_reduction() {
    fires(Technique::BoxLineReduction, blank().confined(2, House::Row, &[44, 46]), &[54, 55, 56, 64, 65, 66]);
    fires(Technique::BoxLineReduction, blank().confined(2, House::Column, &[79, 99]), &[77, 78, 87, 88, 97, 98]);
    rests(Technique::BoxLineReduction, blank().confined(2, House::Row, &[44, 47]));
}

#[test]
fn x_wing() {
    let caught = [12, 32, 42, 52, 62, 82, 92, 18, 38, 48, 58, 68, 88, 98];
    fires(Technique::XWing, blank().confined(6, House::Row, &[22, 28, 72, 78]), &caught);
    fires(
        Technique::XWing,
        blank().confined(6, House::Column, &[22, 82, 27, 87]),
        &caught.map(|place| place % 10 * 10 + place / 10),
    );
    rests(Technique::XWing, blank().confined(6, House::Row, &[22, 28, 72, 79]));
    rests(Technique::XWing, blank().confined(6, House::Row, &[22, 28, 72, 78, 79]));
}

#[test]
fn xy_wing() {
    let two = blank().only(11, &[1, 2]).only(17, &[1, 3]);
    fires(Technique::XyWing, two.only(61, &[2, 3]), &[67]);
    fires(Technique::XyWing, two.only(22, &[2, 3]), &[12, 13, 27, 28, 29]);
    rests(Technique::XyWing, two.only(62, &[2, 3]));
    rests(Technique::XyWing, two.only(61, &[2, 4]));
    rests(Technique::XyWing, two.only(61, &[2, 3, 4]));
}

#[test]
fn swordfish() {
    let caught: Vec<_> = [20, 30, 40, 60, 70, 80].into_iter().flat_map(|row| [row + 1, row + 5, row + 9]).collect();
    let fish = blank().confined(7, House::Row, &[11, 15, 55, 59, 91, 95, 99]);
    fires(Technique::Swordfish, fish, &caught);
    rests(Technique::XWing, fish);
    rests(Technique::Swordfish, blank().confined(7, House::Row, &[11, 15, 55, 59, 91, 98]));
}

#[test]
fn a_triple_is_seen_and_a_near_triple_is_not() {
    let mut solution = Layers::default();
    for spot in Shape::Nine.cells().spots() {
        solution.0[(spot.row() * 3 + spot.row() / 3 + spot.column()) % 9] |= Cells::of(spot);
    }
    let two = blank().only(11, &[1, 4]).only(14, &[4, 7]);
    let mut triple = two.only(17, &[7, 1]);
    assert!(subsets::strike(&mut triple, &solution));
    assert_eq!(triple.candidates[digit(4)] & cells(&[11]).units(House::Row), cells(&[11, 14]));
    assert!(!subsets::strike(&mut two.only(17, &[7, 2]), &solution));
}

fn grids() -> impl Iterator<Item = (Board, Layers)> {
    let mut rng = Seed::new("techniques").stream(0);
    [Shape::Nine, Shape::Nine, Shape::Six, Shape::Four].into_iter().cycle().take(400).map(move |shape| {
        let board = minimal(shape, &mut rng);
        let Solutions::One(solution) = counter::count(&board) else { panic!("{board:?}") };
        (board, solution)
    })
}

#[test]
fn no_technique_contradicts_the_solution() {
    let mut fired = [0; Technique::NAMES.len()];
    for (board, solution) in grids() {
        let holds = |position: &Position| {
            Digit::all().all(|digit| ((solution[digit] & position.open) - position.candidates[digit]).is_empty())
        };
        let mut position = Position::of(&board);
        loop {
            // Every technique is tried at every position, even where a cheaper one would come first.
            for (technique, found) in LADDER.techniques().filter_map(|own| Some((own, find(own, &position)?))) {
                fired[technique as usize] += 1;
                let mut after = position;
                after.apply(&found);
                assert!(after != position && holds(&after), "{} on {:?}", technique.name(), board.rows());
                assert!(!matches!(found.effect, Effect::Place(digit) if !(found.cells - solution[digit]).is_empty()));
            }
            let Some(step) = LADDER.next_step(&position, Techniques::ALL) else { break };
            position.apply(&step.found);
        }
        subsets::strike(&mut position, &solution);
        assert!(holds(&position));
    }
    assert!(fired.iter().all(|count| *count > 10), "{fired:?}");
}

#[test]
fn the_quick_solve_ends_where_the_careful_one_does() {
    for (board, _) in grids() {
        let singles = [Technique::NakedSingle, Technique::HiddenSingle].map(|row| Techniques::NONE.with(row));
        for allowed in singles.into_iter().chain([Techniques::ALL]) {
            let mut quick = Position::of(&board);
            LADDER.settle(&mut quick, allowed);
            assert_eq!(quick, LADDER.solve(Position::of(&board), allowed).end);
        }
    }
}
