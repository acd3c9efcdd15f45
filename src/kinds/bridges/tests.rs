use super::chain::{self, Fault};
use super::counter::{self, Joined};
use super::evidence::{grown, is_unique};
use super::position::{COUNTING, COUNTING_ALONE, Claim, ISOLATION, Move, NO_CROSSING, SATURATION};
use super::*;
use crate::base::Language;
use crate::logic::testing::assert_settles_as_traced;
use crate::logic::{Techniques, finishes, next_step};
use crate::puzzle::Solutions;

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

fn fires(technique: usize, sea: &Sea) -> bool {
    next_step(sea, Techniques::NONE.with(technique)).is_some()
}

#[test]
fn saturation_needs_every_route_and_counting_all_but_one() {
    assert!(fires(SATURATION, &Sea::of(&board("4.3 ... 3.2"))));
    let spare_one = Sea::of(&board("3.3 ... 3.3"));
    assert!(!fires(SATURATION, &spare_one) && fires(COUNTING, &spare_one));
    assert!(!fires(COUNTING, &Sea::of(&board("2.2 ... 2.2"))));
}

#[test]
fn only_a_built_bridge_blocks() {
    let mut sea = Sea::of(&board(".2. 2.2 .2."));
    assert!(!fires(NO_CROSSING, &sea));
    sea.accept(Claim::AtLeast { route: 0, count: 1 });
    assert!(fires(NO_CROSSING, &sea));
}

#[test]
fn a_chain_refutes_a_closed_pair_but_not_a_true_alternative() {
    let sea = Sea::of(&board("2.2 ... 2.2"));
    let step = chain::shortest(&sea, Techniques::ALL).unwrap();
    assert!(matches!(step.found, Move::Refute { fault: Fault::ClosedOff { group: 2, .. }, .. }));
    assert!(chain::shortest(&sea, Techniques::ALL.without(ISOLATION)).is_none());
    assert!(chain::shortest(&Sea::of(&board("3.3 ... 3.3")), Techniques::ALL).is_some_and(|step| step.work == 0));
    let mut two_ways = Sea::of(&board("3.3 ... 3.3"));
    two_ways.count_on(COUNTING_ALONE);
    assert!(chain::shortest(&two_ways, Techniques::ALL).is_none());
}

#[test]
fn no_step_contradicts_the_solution() {
    let mut seen = Techniques::NONE;
    for board in grown(Size::square(11)).take(600) {
        let Solutions::One(counts) = counter::solutions(&board.map(), &board.numbers(), Joined::Required) else {
            assert!(!finishes(&Sea::of(&board), Techniques::ALL), "{board:?}");
            continue;
        };
        let trace = Trace::solve(Sea::of(&board), Techniques::ALL);
        // What is known only grows, so a wrong step would still show at the end.
        assert!(trace.end.spans.iter().zip(counts).all(|(span, count)| (span.built..=span.most).contains(&count)));
        seen = (0..=CHAIN).filter(|row| trace.uses(*row) > 0).fold(seen, Techniques::with);
    }
    assert_eq!(seen, Techniques::up_to::<Sea>(Level::Expert));
}

#[test]
fn the_quick_solve_ends_where_the_trace_does() {
    assert_settles_as_traced(grown(Size::square(9)).take(150).map(|board| Sea::of(&board)));
}

#[test]
fn no_crossing_can_decide_a_board() {
    let board = search(|board| {
        finishes(&Sea::of(board), COUNTING_ALONE) && !finishes(&Sea::of(board), COUNTING_ALONE.without(NO_CROSSING))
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
        let steps = Trace::solve(Sea::of(board), Techniques::ALL).steps;
        !is_unique(board, Joined::Ignored) && steps.iter().all(|step| !step.uses().has(ISOLATION) || step.work > 0)
    });
    assert!(graded(&board).measures.needs.needed.contains(&"isolation"));
    assert!(Bridges::steps(&board).iter().any(|step| step.contains("After") && step.contains("closed off")));
}

#[test]
fn a_technique_can_fire_and_not_be_needed() {
    let board = search(|board| {
        Trace::solve(Sea::of(board), Techniques::ALL).uses(ISOLATION) > 0 && is_unique(board, Joined::Ignored)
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
