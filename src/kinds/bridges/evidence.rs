//! Measurements of the ladder on layouts as they are grown, beside figures published by other makers.

use super::board::Board;
use super::counter;
use super::counter::Joined;
use super::generate::{Fit, Layout, fit};
use super::ladder::LADDER;
use super::network::Network;
use super::position::Position;
use super::techniques::Technique;
use crate::base::{Level, Seed, Size, text};
use crate::logic::{Techniques, percent, survey};
use crate::puzzle::{Key, Sizing, Solutions};

/// Layouts as they are grown, with nothing mended and none picked out.
pub(super) fn grown(size: Size) -> impl Iterator<Item = Board> {
    let seed = Seed::new("bridges").child(size);
    (0..).filter_map(move |number| Layout::grow(size, &mut seed.stream(number))).map(|layout| layout.board())
}

pub(super) fn is_unique(board: &Board, joined: Joined) -> bool {
    matches!(counter::solutions(&Network::of(board), &board.numbers(), joined), Solutions::One(_))
}

pub(super) fn evidence(boards: usize, sizes: &Key<Sizing>) -> String {
    let share = |boards: &[Board], test: &dyn Fn(&Board) -> bool| {
        percent(boards.iter().filter(|board| test(board)).count(), boards.len())
    };
    let (mut unique, mut accepted, mut levelled) = (Vec::new(), Vec::new(), Vec::new());
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
        let fits = |board: &Board| {
            matches!(fit(&board.map().into(), &Default::default(), &board.numbers(), level), Fit::Exact)
        };
        let layouts: Vec<_> = grown(sizes.default_at(level)).take(boards).collect();
        unique.push(share(&layouts, &|board| is_unique(board, Joined::Required)));
        accepted.push(share(&layouts, &fits));
        levelled.extend(grown(sizes.default_at(level)).filter(fits).take(boards.div_ceil(4)));
    }
    let from_hard = &levelled[levelled.len() / 2..];
    let solved_by = |allowed| share(&levelled, &|board| LADDER.finishes(&Position::of(board), allowed));
    let needs_isolation =
        |board: &Board| !LADDER.finishes(&Position::of(board), Techniques::ALL.without(Technique::Isolation));
    let rows = [
        ("boards solved by saturation alone, against the printed numbers", share(&levelled, &saturates), "0 of 1,250"),
        (
            "the same, against the room that is left, with no crossing",
            solved_by(Techniques::NONE.with(Technique::Saturation).with(Technique::NoCrossing)),
            "",
        ),
        (
            "boards of all levels that need isolation inside chains",
            share(&levelled, &needs_isolation),
            "46% (138 of 300)",
        ),
        ("the same, from hard up", share(from_hard, &needs_isolation), ""),
        (
            "boards from hard up whose numbers a disconnected layout also meets",
            share(from_hard, &|board| !is_unique(board, Joined::Ignored)),
            "40% (16 of 40)",
        ),
        (
            "the same, leaving out layouts where two 1s or two 2s close each other off",
            share(from_hard, &|board| !is_unique(board, Joined::PairsOnly)),
            "",
        ),
        ("grown layouts with one solution, 7×7", unique[0].clone(), "53%"),
        ("grown layouts with one solution, 15×15", unique[3].clone(), "15%"),
        ("grown layouts accepted unmended, easy to expert", accepted.join(", "), "48%, 23%, 8%, 4%"),
    ];
    let rows: Vec<_> =
        rows.iter().map(|(what, here, published)| format!("| {what} | {here} | {published} |\n")).collect();

    let size = sizes.default_at(Level::Hard);
    let starts =
        grown(size).filter(|board| is_unique(board, Joined::Required)).take(boards).map(|board| Position::of(&board));
    format!(
        "{count} grown {size} layouts with one solution. The easy tier is also medium's, and the hard tier expert's.\n\n\
         {}\n{count} layouts at each default size, and {} boards, a quarter at each level:\n\n\
         | measure | here | published |\n|---|--:|--:|\n{}",
        survey(&LADDER, starts),
        text::grouped(levelled.len()),
        rows.concat(),
        count = text::grouped(boards),
    )
}

/// Whether it is enough to draw double bridges round each island whose number is twice its neighbours.
fn saturates(board: &Board) -> bool {
    let (map, numbers) = (board.map(), board.numbers());
    let is_saturated = |island: usize| usize::from(numbers[island]) == 2 * map.exits(island).len();
    (0..numbers.len()).all(|island| {
        let doubles = map.exits(island).iter().filter(|exit| is_saturated(island) || is_saturated(exit.to));
        2 * doubles.count() == usize::from(numbers[island])
    })
}
