use super::board::Board;
use super::chain;
use super::chain::{LONG_CHAIN, Wanted};
use super::ladder::LADDER;
use super::position::{Marks, Position};
use super::request::{DEFAULT_SIZE, Request};
use super::techniques::Technique;
use super::*;
use crate::base::{Cell, Grid, Language, Level, Seed, Size};
use crate::logic::{CellSet, Techniques};
use crate::puzzle::{Grade, Grader, Kind, Verdict};

fn start(rows: &str) -> Position {
    Position::of(&Board::read(&rows.split(' ').collect::<Vec<_>>()).unwrap())
}

fn marks(technique: Technique, position: &Position) -> Option<Marks> {
    LADDER.find(technique, position).map(|found| found.marks)
}

fn at(row: usize, column: usize) -> CellSet {
    CellSet::of(Cell::new(row, column))
}

fn graded(board: &Board) -> Grade<Sunflowers> {
    let Verdict::Graded(grade) = Sunflowers::grade(board) else { panic!("not graded: {board:?}") };
    grade
}

fn insane_boards() -> impl Iterator<Item = Board> {
    let request = Request::new(&Ask { level: Some(Level::Insane), ..Ask::default() }).unwrap();
    let boards =
        (0..2000).filter_map(move |number| generate::attempt(&request, &mut Attempt::for_test("deep", number)));
    boards.filter(|board| graded(board).level == Level::Insane)
}

#[test]
fn a_basic_step_needs_a_full_or_a_tight_clue() {
    assert_eq!(marks(Technique::Basic, &start(".0.")), Some(Marks::all(at(0, 0) | at(0, 2), false)));
    assert_eq!(marks(Technique::Basic, &start(".2.")), Some(Marks::all(at(0, 0) | at(0, 2), true)));
    assert_eq!(marks(Technique::Basic, &start(".1.")), None);
}

#[test]
fn a_subset_decides_the_rest_only_when_it_is_all_or_nothing() {
    assert_eq!(marks(Technique::Subset, &start("11. ...")), Some(Marks::all(at(0, 2) | at(1, 2), false)));
    assert_eq!(marks(Technique::Subset, &start("13. ...")), Some(Marks::all(at(0, 2) | at(1, 2), true)));
    assert_eq!(marks(Technique::Subset, &start("12. ...")), None);
}

#[test]
fn an_overlap_decides_both_sides_and_is_no_subset() {
    let tight = start(".13. ....");
    assert_eq!(
        marks(Technique::Overlap, &tight),
        Some(Marks { blanks: at(0, 0) | at(1, 0), flowers: at(0, 3) | at(1, 3) })
    );
    assert_eq!(marks(Technique::Subset, &tight), None);
    assert_eq!(marks(Technique::Overlap, &start(".12. ....")), None);
}

#[test]
fn no_chain_decides_a_true_alternative() {
    assert!(marks(Technique::WhatIf, &start("11. ...")).is_some());
    for technique in [Technique::WhatIf, Technique::LongWhatIf, Technique::EitherWay] {
        assert_eq!(marks(technique, &start(".1.1.1.")), None);
    }
}

#[test]
fn a_what_if_of_five_steps_is_beyond_extreme() {
    let mut stalled =
        Position::of(&insane_boards().find(|board| graded(board).measures.tally.chain_depth == 5).unwrap());
    LADDER.settle(&mut stalled, LADDER.up_to(Level::Extreme));
    assert_eq!(marks(Technique::WhatIf, &stalled), None);
    assert_eq!(chain::what_if(&stalled, Techniques::ALL, LONG_CHAIN, Wanted::Shortest).unwrap().work, 5);
}

#[test]
fn some_board_needs_either_way() {
    let without = Techniques::ALL.without(Technique::EitherWay);
    let board = insane_boards().find(|board| !LADDER.finishes(&Position::of(board), without)).expect("none was found");
    let grade = graded(&board);
    assert!(grade.measures.needs.needed.contains(&"either-way"));
    assert_eq!(LADDER.solve(Position::of(&board), Techniques::ALL).end.known.flowers, grade.solution.flowers);
    assert!(Sunflowers::steps(&board).iter().any(|step| step.starts_with("Either-way: suppose a flower")));
}

#[test]
fn no_technique_contradicts_the_solution_at_any_point() {
    let mut fired = [false; 6];
    for board in pruned(Level::Insane).take(25) {
        let flowers = graded(&board).solution.flowers;
        LADDER.solve(Position::of(&board), Techniques::ALL).replay(|position, step| {
            // Chains start only where basic steps have run out.
            let last = if step.technique == Technique::Basic { Level::Hard } else { Level::Insane };
            for (technique, fired) in LADDER.techniques().filter(|own| LADDER.up_to(last).has(*own)).zip(&mut fired) {
                let Some(marks) = marks(technique, position) else { continue };
                assert!(marks.flowers.is_within(flowers) && !marks.blanks.meets(flowers), "{technique:?} {board:?}");
                *fired = true;
            }
        });
    }
    assert_eq!(fired, [true; 6]);
}

#[test]
fn the_quick_solve_ends_where_the_trace_does() {
    LADDER.assert_settles_as_traced(pruned(Level::Insane).take(20).map(|board| Position::of(&board)));
}

#[test]
fn a_level_is_the_same_any_way_up() {
    for board in pruned(Level::Extreme).take(60).chain(insane_boards().take(4)) {
        let turned = Board(Grid::from_fn(DEFAULT_SIZE, |cell| board.0[Cell::new(7 - cell.column, cell.row)]));
        assert_eq!(graded(&turned).level, graded(&board).level, "{board:?}");
    }
}

#[test]
fn a_technique_can_fire_and_not_be_needed() {
    let fires = |board: &Board| {
        let trace = LADDER.solve(Position::of(board), Techniques::ALL);
        trace.uses(Technique::Subset) > 0 && trace.uses(Technique::Overlap) > 0
    };
    let needs = graded(&pruned(Level::Hard).take(50).find(fires).unwrap()).measures.needs;
    assert_eq!(needs.needed.last(), Some(&"overlap"));
    assert!(!needs.needed.contains(&"subset"));
}

#[test]
fn the_example_has_one_solution() {
    assert!(draw::example(Sunflowers::INFO.wording(Language::En)).is_some());
}

#[test]
fn any_scatter_of_clues_gets_a_verdict_and_steps() {
    let mut rng = Seed::new("scatter").stream(0);
    for _ in 0..1500 {
        let size = Size::new(rng.between(1, 6), rng.between(1, 6));
        let board = Board(Grid::from_fn(size, |_| rng.chance(0.3).then(|| rng.below(5) as u8)));
        let is_graded = matches!(Sunflowers::grade(&board), Verdict::Graded(_));
        assert!(!is_graded || LADDER.finishes(&Position::of(&board), Techniques::ALL));
        assert_eq!(
            Sunflowers::steps(&board).is_empty(),
            LADDER.next_step(&Position::of(&board), Techniques::ALL).is_none()
        );
    }
}
