use super::board::Board;
use super::counter::Joined;
use super::evidence::{grown, is_unique};
use super::ladder::LADDER;
use super::network::Network;
use super::position::{Claim, Fault, Move, Position};
use super::techniques::{Technique, count_on};
use super::*;
use super::{chain, counter};
use crate::base::{Language, Level, Size};
use crate::logic::Techniques;
use crate::puzzle::{Grade, Grader, Kind, Solutions, Verdict};

fn board(rows: &str) -> Board {
    Board::read(&rows.split(' ').collect::<Vec<_>>()).unwrap()
}

fn search(test: impl Fn(&Board) -> bool) -> Board {
    let mut unique = grown(Size::square(9)).take(3000).filter(|board| is_unique(board, Joined::Required));
    unique.find(test).expect("no such board was found")
}

fn graded(board: &Board) -> Grade<Bridges> {
    let Verdict::Graded(grade) = Bridges::grade(board) else { panic!("not graded: {board:?}") };
    grade
}

fn fires(technique: Technique, position: &Position) -> bool {
    LADDER.next_step(position, Techniques::NONE.with(technique)).is_some()
}

#[test]
fn saturation_needs_every_route_and_counting_all_but_one() {
    assert!(fires(Technique::Saturation, &Position::of(&board("4.3 ... 3.2"))));
    let spare_one = Position::of(&board("3.3 ... 3.3"));
    assert!(!fires(Technique::Saturation, &spare_one) && fires(Technique::Counting, &spare_one));
    assert!(!fires(Technique::Counting, &Position::of(&board("2.2 ... 2.2"))));
}

#[test]
fn only_a_built_bridge_blocks() {
    let mut position = Position::of(&board(".2. 2.2 .2."));
    assert!(!fires(Technique::NoCrossing, &position));
    position.accept(Claim::AtLeast { route: 0, count: 1 });
    assert!(fires(Technique::NoCrossing, &position));
}

#[test]
fn a_chain_refutes_a_closed_pair_but_not_a_true_alternative() {
    let position = Position::of(&board("2.2 ... 2.2"));
    let step = chain::shortest(&position, Techniques::ALL).unwrap();
    assert!(matches!(step.found, Move::Refute { fault: Fault::ClosedOff { group: 2, .. }, .. }));
    assert!(chain::shortest(&position, Techniques::ALL.without(Technique::Isolation)).is_none());
    assert!(chain::shortest(&Position::of(&board("3.3 ... 3.3")), Techniques::ALL).is_some_and(|step| step.work == 0));
    let mut two_ways = Position::of(&board("3.3 ... 3.3"));
    count_on(&mut two_ways, LADDER.up_to(Level::Easy));
    assert!(chain::shortest(&two_ways, Techniques::ALL).is_none());
}

#[test]
fn the_counter_and_the_techniques_find_the_same_routes_and_crossings() {
    for board in grown(Size::new(13, 9)).take(100) {
        let (map, network) = (board.map(), Network::of(&board));
        assert!(map.routes.iter().map(|route| route.ends).eq(network.ends), "{board:?}");
        assert!((0..map.routes.len()).map(|route| map.crossing(route)).eq(&network.crossings), "{board:?}");
    }
}

#[test]
fn no_step_contradicts_the_solution() {
    let mut seen = Techniques::NONE;
    for board in grown(Size::square(11)).take(600) {
        let Solutions::One(counts) = counter::solutions(&Network::of(&board), &board.numbers(), Joined::Required)
        else {
            assert!(!LADDER.finishes(&Position::of(&board), Techniques::ALL), "{board:?}");
            continue;
        };
        let trace = LADDER.solve(Position::of(&board), Techniques::ALL);
        // What is known only grows, so a wrong step would still show at the end.
        assert!(trace.end.spans.iter().zip(counts).all(|(span, count)| (span.built..=span.most).contains(&count)));
        seen = LADDER.techniques().filter(|technique| trace.uses(*technique) > 0).fold(seen, Techniques::with);
    }
    assert_eq!(seen, LADDER.up_to(Level::Expert));
}

#[test]
fn the_quick_solve_ends_where_the_trace_does() {
    LADDER.assert_settles_as_traced(grown(Size::square(9)).take(150).map(|board| Position::of(&board)));
}

#[test]
fn no_crossing_can_decide_a_board() {
    let board = search(|board| {
        LADDER.finishes(&Position::of(board), LADDER.up_to(Level::Easy))
            && !LADDER.finishes(&Position::of(board), LADDER.up_to(Level::Easy).without(Technique::NoCrossing))
    });
    let grade = graded(&board);
    assert!(grade.level == Level::Medium && grade.measures.needs.needed.contains(&"no-crossing"));
}

#[test]
fn a_board_with_a_disconnected_layout_is_at_least_hard_and_warns() {
    let wording = Bridges::INFO.wording(Language::En);
    let warns =
        |board| Bridges::instructions(board, &graded(board), &Options::default(), wording).contains("not enough");
    let tricky = search(|board| !is_unique(board, Joined::Ignored));
    assert!(graded(&tricky).level >= Level::Hard && warns(&tricky));
    let plain = search(|board| graded(board).level == Level::Medium);
    assert!(is_unique(&plain, Joined::Ignored) && !warns(&plain));
}

#[test]
fn isolation_is_needed_though_it_only_works_deep_inside_a_chain() {
    let board = search(|board| {
        let steps = LADDER.solve(Position::of(board), Techniques::ALL).steps;
        !is_unique(board, Joined::Ignored)
            && steps.iter().all(|step| !step.uses().has(Technique::Isolation) || step.work > 0)
    });
    assert!(graded(&board).measures.needs.needed.contains(&"isolation"));
    assert!(Bridges::steps(&board).iter().any(|step| step.contains("After") && step.contains("closed off")));
}

#[test]
fn a_technique_can_fire_and_not_be_needed() {
    let board = search(|board| {
        LADDER.solve(Position::of(board), Techniques::ALL).uses(Technique::Isolation) > 0
            && is_unique(board, Joined::Ignored)
    });
    let needs = graded(&board).measures.needs;
    assert!(needs.used.iter().any(|(name, _)| *name == "isolation") && !needs.needed.contains(&"isolation"));
}

#[test]
fn any_scatter_of_numbers_gets_a_verdict_and_steps() {
    let mut rng = crate::base::Seed::new("scatter").stream(0);
    for _ in 0..3000 {
        let size = Size::new(rng.between(1, 5), rng.between(1, 5));
        let scatter = Board(crate::base::Grid::from_fn(size, |_| rng.below(9).saturating_sub(4) as u8));
        if let Ok(board) = Board::read(&scatter.rows()) {
            assert!(!matches!(Bridges::grade(&board), Verdict::Undecided));
            assert!(Bridges::steps(&board).iter().all(|step| step.ends_with('.')));
        }
    }
}
