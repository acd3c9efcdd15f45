use super::board::{Board, Rectangle};
use super::generate::Draft;
use super::ladder::LADDER;
use super::position::{Move, Position};
use super::techniques::Technique;
use super::*;
use crate::base::{Cell, Level, Seed, Size};
use crate::logic::{CellSet, Solvable, Techniques};
use crate::puzzle::{Grader, Kind, Verdict};

fn board(rows: &str) -> Result<Board, String> {
    Board::read(&rows.split('/').collect::<Vec<_>>()).map_err(|cause| crate::base::text::unmarked(&cause))
}

fn start(rows: &str) -> Position {
    let board = board(rows).unwrap();
    Position::new(board.size(), &board.clues)
}

fn claims(technique: Technique, rows: &str) -> Option<CellSet> {
    if let Move::Claim { squares, .. } = LADDER.find(technique, &start(rows))? { Some(squares) } else { None }
}

#[test]
fn nothing_fires_on_a_true_alternative() {
    let two_ways = start("2./.2");
    LADDER
        .techniques()
        .for_each(|technique| assert!(LADDER.find(technique, &two_ways).is_none(), "{}", technique.name()));
}

#[test]
fn a_number_with_one_rectangle_gets_it() {
    let Some(Move::Draw(choice)) = LADDER.find(Technique::OnlyFit, &start("3../.3.")) else {
        panic!("it does not fire")
    };
    assert_eq!(Rectangle::of(choice.squares), Rectangle { start: Cell::new(0, 0), width: 3, height: 1 });
}

#[test]
fn a_core_counts_only_where_another_number_could_go() {
    assert_eq!(claims(Technique::Core, ".4...4.."), Some(CellSet::of(Cell::new(0, 2)) | CellSet::of(Cell::new(0, 3))));
    assert_eq!(claims(Technique::Core, "4......4"), None);
}

#[test]
fn a_square_in_one_numbers_reach_is_its_own() {
    assert_eq!(claims(Technique::OnlyReach, ".2.2"), Some(CellSet::of(Cell::new(0, 0))));
}

#[test]
fn a_chain_fires_where_all_else_stalls() {
    let stall = |draft: Draft| {
        let mut position = draft.start();
        LADDER.settle(&mut position, LADDER.up_to(Level::Hard));
        (!position.is_solved()).then_some(position)
    };
    let stalled = unpicked(Size::square(12)).take(500).find_map(stall).expect("none was found");
    assert!(matches!(LADDER.find(Technique::Chain, &stalled), Some(Move::Refute { .. })));
}

#[test]
fn no_technique_contradicts_the_solution_at_any_point() {
    let seed = Seed::new("sound");
    let mut fired = [false; 4];
    for draft in (0..80).filter_map(|number| Draft::new(Size::new(11, 9), &mut seed.stream(number))) {
        let truth = &draft.rectangles;
        LADDER.solve(draft.start(), Techniques::ALL).replay(|position, _| {
            for (row, technique) in LADDER.techniques().enumerate() {
                match LADDER.find(technique, position) {
                    Some(Move::Draw(choice)) => assert_eq!(choice.squares, truth[choice.clue]),
                    Some(Move::Claim { clue, squares }) => assert!(squares.is_within(truth[clue])),
                    Some(Move::Refute { guess, .. }) => assert_ne!(guess.squares, truth[guess.clue]),
                    None => continue,
                }
                fired[row] = true;
            }
        });
    }
    assert_eq!(fired, [true; 4]);
}

#[test]
fn every_text_form_gives_the_same_board() {
    let spaced = board(" . 4 ./2 . .").unwrap();
    assert_eq!(board("0,4,0/2,0,0").unwrap(), spaced);
    assert_eq!(board(".4./2..").unwrap(), spaced);
    let wide = board("12 . . . . ./. . . . . .").unwrap();
    assert_eq!(<Shikaku as Kind>::read(&wide.write()), [(1, Ok(wide))]);
}

#[test]
fn a_malformed_board_is_refused_with_its_fault() {
    let json = |width: &str, clues: &str| format!(r#"{{"width": {width}, "height": 2, "clues": [{clues}]}}"#);
    let clue = r#"{"cell": [0, 0], "area": 2}"#;
    for (json, fault) in [
        (json("18446744073709551615", clue), "the limit is 16×16"),
        (json("0", clue), "outside"),
        (json("2", ""), "no numbers"),
        (json("2", &[clue, clue].join(",")), "two numbers at row 1, column 1"),
        (json("2", r#"{"cell": [0, 0], "area": 0}"#), "from 1 to 4"),
    ] {
        assert!(serde_json::from_str::<Board>(&json).unwrap_err().to_string().contains(fault), "{json}");
    }
    assert!(board("2 x").unwrap_err().contains("row 1 has `x`"));
}

#[test]
fn numbers_that_do_not_add_up_are_told_so() {
    let Verdict::Unsolvable { note: Some(note) } = Shikaku::grade(&board("2./.3").unwrap()) else { panic!("no note") };
    assert_eq!(note, "The numbers add up to 5, and the board has 4 squares.");
}

#[test]
fn the_quick_solve_ends_where_the_trace_does() {
    LADDER.assert_settles_as_traced(unpicked(Size::square(10)).take(300).map(|draft| draft.start()));
}
