use super::board::Board;
use super::generate::{Draft, Request};
use super::ladder::LADDER;
use super::position::{Move, Position, Threat};
use super::techniques::Technique;
use super::*;
use crate::base::{Cell, Level, Seed};
use crate::logic::{Aim, Solvable, Techniques};
use crate::puzzle::{Grader, Verdict};

fn board(rows: &str) -> Result<Board, String> {
    Board::read(&rows.split('/').collect::<Vec<_>>())
}

fn start(rows: &str) -> Position {
    Position::new(board(rows).unwrap().plan().into())
}

fn clears(technique: Technique, rows: &str) -> Vec<[usize; 2]> {
    let Some(Move::Clear { squares, .. }) = LADDER.find(technique, &start(rows)) else {
        panic!("{technique:?} does not fire")
    };
    squares.iter().map(Into::into).collect()
}

#[test]
fn nothing_fires_where_every_square_can_hold_a_star() {
    let stripes = start("AAAAA/BBBBB/CCCCC/DDDDD/EEEEE");
    LADDER
        .techniques()
        .for_each(|technique| assert!(LADDER.find(technique, &stripes).is_none(), "{}", technique.name()));
}

#[test]
fn two_stars_in_a_strip_of_three_take_its_ends() {
    let with_row = |first_row| start(&format!("stars: 2/{first_row}/BBBBB/CCCCC/DDDDD/EEEEE"));
    assert!(matches!(
        LADDER.find(Technique::OnlyPlace, &with_row("AAABB")),
        Some(Move::Star { square: Cell { row: 0, column: 0 }, .. })
    ));
    assert!(LADDER.find(Technique::OnlyPlace, &with_row("AAAAB")).is_none());
}

#[test]
fn a_region_within_a_row_clears_the_rest_of_it() {
    assert_eq!(clears(Technique::Confinement, "AAABB/BBBBB/CCCCC/DDDDD/EEEEE"), [[0, 3], [0, 4]]);
}

#[test]
fn a_square_that_touches_a_whole_region_is_crowded_out() {
    assert_eq!(clears(Technique::Crowding, "AABBB/ABBBB/CCCCC/DDDDD/EEEEE"), [[1, 1]]);
}

#[test]
fn blocking_also_counts_the_lines_that_a_star_fills() {
    assert_eq!(clears(Technique::Blocking, "AAAAB/CCBBB/CCCCC/DDDDD/EEEEE"), [[2, 3]]);
    assert!(LADDER.find(Technique::Crowding, &start("AAAAB/CBBBB/CCCCC/DDDDD/EEEEE")).is_none());
}

#[test]
fn two_regions_within_two_rows_clear_the_rest_of_them() {
    let rows = "AACBB/AACBB/DDCEE/DDCEE/DDDEE";
    assert_eq!(clears(Technique::Band, rows), [[0, 2], [1, 2]]);
}

#[test]
fn a_chain_fires_where_all_else_stalls() {
    let stall = |draft: Draft| {
        let mut position = draft.start();
        LADDER.settle(&mut position, LADDER.up_to(Level::Hard));
        (!position.is_solved()).then_some(position)
    };
    let stalled = unpicked(7).take(500).find_map(stall).expect("none was found");
    assert!(techniques::chain(&stalled, Techniques::ALL).is_some_and(|step| step.work > 0));
}

#[test]
fn no_technique_contradicts_the_solution_at_any_point() {
    let seed = Seed::new("two stars");
    let two_stars = (0..).filter_map(|number| Draft::new(10, 2, &mut seed.stream(number))).take(25);
    let mut fired = [false; 6];
    for draft in unpicked(7).take(40).chain(two_stars) {
        LADDER.solve(draft.start(), Techniques::ALL).replay(|position, _| {
            for (row, technique) in LADDER.techniques().enumerate() {
                match LADDER.find(technique, position) {
                    Some(Move::Star { square, .. }) => assert!(draft.stars.has(square)),
                    Some(Move::Clear { squares, .. }) => assert!(!squares.meets(draft.stars), "{}", technique.name()),
                    None => continue,
                }
                fired[row] = true;
            }
        });
    }
    assert_eq!(fired, [true; 6]);
}

#[test]
fn blocking_sees_a_star_that_fills_the_line_of_its_own_regions_other_star() {
    let rows =
        "ABBBBBBCCC/ABBBBBBCCD/AAABBBECCD/FFGGEEECDD/FFGEEEHCCD/FFGEEHHHCD/FFFIHHCCCD/FFFIHHHJJD/FFIIHHHJJJ/FFIHHHHHHH";
    let trace = LADDER.solve(start(rows), Techniques::ALL);
    assert!(trace.is_solved() && trace.tier() < Level::Expert);
    trace.replay(|position, _| {
        for (unit, room, lacking) in position.wanting() {
            let blocks = |star: &Cell| {
                position::fit(room - position.shadow(*star), lacking - u8::from(room.has(*star))).is_none()
            };
            assert_eq!(
                techniques::threats_to(position, unit, Threat::Shadow),
                position.open.iter().filter(blocks).collect()
            );
        }
    });
}

#[test]
fn the_quick_solve_ends_where_the_trace_does() {
    let request = |level| Request { aim: Aim { level, score: None }, side: 10, stars: 2 };
    let made =
        |level| (0..).find_map(|number| generate::attempt(&request(level), &mut Attempt::for_test("quick", number)));
    let two_stars = [Level::Easy, Level::Medium, Level::Hard, Level::Expert].into_iter().filter_map(made);
    let one_star = unpicked(7).take(60).map(|draft| draft.start());
    LADDER.assert_settles_as_traced(one_star.chain(two_stars.map(|board| Position::new(board.plan().into()))));
}

#[test]
fn a_malformed_board_is_refused_with_its_fault() {
    for (rows, fault) in [
        ("AAB/ABB", "must be square"),
        ("AAA/ABB/ABB", "has 2 regions, and needs 3"),
        ("ABA/BBB/CCC", "region A is in more than one piece"),
        ("stars: 0/A", "from 1 to 3"),
        ("stars: many/A", "from 1 to 3"),
        ("stars: 2", "empty"),
    ] {
        assert!(board(rows).unwrap_err().contains(fault), "{rows}");
    }
}

#[test]
fn a_board_with_too_many_stars_gets_a_verdict_and_steps() {
    for draft in unpicked(5).take(60) {
        for stars in [2, 3] {
            let board = Board { stars, ..draft.plan.board() };
            assert_eq!(Board::read(&board.write().lines().collect::<Vec<_>>()).as_ref(), Ok(&board));
            assert!(matches!(StarBattle::grade(&board), Verdict::Unsolvable { .. }));
            assert!(StarBattle::steps(&board).iter().all(|step| step.ends_with('.')));
        }
    }
}
