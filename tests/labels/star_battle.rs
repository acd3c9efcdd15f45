//! Star battle, checked with a plain counter and a plain ladder. A set of squares is a bit for each.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{LEVELS, graded, labelled, refusal, strings};

fn each(mut squares: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let square = (squares != 0).then_some(squares.trailing_zeros())?;
        squares &= squares - 1;
        Some(square as usize)
    })
}

#[derive(Clone, Copy)]
struct Known {
    open: u128,
    stars: u128,
}

struct Board {
    side: usize,
    stars: u32,
    /// Rows, columns, regions.
    units: Vec<u128>,
    /// Each square with those that it touches.
    near: Vec<u128>,
}

impl Board {
    fn of(record: &Value) -> Self {
        let rows = strings(&record["board"]["rows"]);
        let (side, letters) = (rows.len(), rows.concat().into_bytes());
        let set = |has: &dyn Fn(usize) -> bool| (0..side * side).map(|at| u128::from(has(at)) << at).sum();
        let mut units: Vec<_> = (0..side).map(|row| set(&|at| at / side == row)).collect();
        units.extend((0..side).map(|column| set(&|at| at % side == column)));
        units.extend(BTreeSet::from_iter(&letters).into_iter().map(|letter| set(&|at| letters[at] == *letter)));
        assert_eq!(units.len(), 3 * side);
        let touch = |a: usize, b: usize| (a / side).abs_diff(b / side) < 2 && (a % side).abs_diff(b % side) < 2;
        let near = (0..side * side).map(|own| set(&|at| touch(own, at))).collect();
        Self { side, stars: record["board"]["stars"].as_u64().unwrap() as u32, units, near }
    }

    fn start(&self) -> Known {
        Known { open: (1 << self.near.len()) - 1, stars: 0 }
    }

    fn lacks(&self, known: Known, unit: u128) -> u32 {
        self.stars - (known.stars & unit).count_ones()
    }

    fn touch_only(&self, known: Known, square: usize) -> Known {
        Known { open: known.open & !self.near[square], stars: known.stars | 1 << square }
    }

    fn place(&self, known: Known, square: usize) -> Known {
        let known = self.touch_only(known, square);
        let full = self.units.iter().filter(|unit| self.lacks(known, **unit) == 0);
        Known { open: full.fold(known.open, |open, unit| open & !unit), ..known }
    }

    fn has_room(&self, known: Known, unit: u128) -> bool {
        self.lacks(known, unit) == 0
            || each(known.open & unit).any(|at| self.has_room(self.touch_only(known, at), unit))
    }

    fn is_broken(&self, known: Known) -> bool {
        !self.units.iter().all(|unit| self.has_room(known, *unit))
    }

    fn solutions(&self, known: Known) -> Vec<u128> {
        let choices = self.units.iter().map(|unit| unit & known.open).filter(|open| *open != 0);
        match choices.min_by_key(|open| open.count_ones()).and_then(|open| each(open).next()) {
            _ if self.is_broken(known) => Vec::new(),
            None => vec![known.stars],
            Some(at) => [self.solutions(self.place(known, at)), self.solutions(without(known, 1 << at))].concat(),
        }
    }

    fn only_place(&self, known: Known) -> Option<Known> {
        let needed = |unit: &u128| each(known.open & unit).find(|at| !self.has_room(without(known, 1 << at), *unit));
        self.units.iter().find_map(needed).map(|square| self.place(known, square))
    }

    fn band(&self, known: Known, width: usize) -> Option<Known> {
        let lines = self.units[..2 * self.side].chunks(self.side).flat_map(|lines| lines.windows(width));
        let lacks = |units: &[u128]| units.iter().map(|unit| self.lacks(known, *unit)).sum::<u32>();
        let open = |units: &[u128]| units.iter().sum::<u128>() & known.open;
        let regions = |has: &dyn Fn(u128) -> bool| -> Vec<_> {
            self.units[2 * self.side..].iter().copied().filter(|region| has(region & known.open)).collect()
        };
        let mut pairs = lines.flat_map(|lines| {
            let (within, meeting) = (regions(&|own| own & !open(lines) == 0), regions(&|own| own & open(lines) != 0));
            [(lines, within), (lines, meeting)]
        });
        let (lines, regions) =
            pairs.find(|(lines, regions)| lacks(lines) == lacks(regions) && open(lines) != open(regions))?;
        Some(without(known, open(lines) ^ open(&regions)))
    }

    /// Rules out a star that breaks something, at once or after the stars that it forces.
    fn refute(&self, known: Known, forced: usize) -> Option<Known> {
        let chain = |square| std::iter::successors(Some(self.place(known, square)), |known| self.only_place(*known));
        let fails = |square: &usize| chain(*square).take(1 + forced).any(|known| self.is_broken(known));
        each(known.open).find(fails).map(|square| without(known, 1 << square))
    }

    fn finishes(&self, tiers: usize) -> bool {
        let step = |known, tier| match tier {
            0 => self.only_place(known).or_else(|| self.band(known, 1)),
            1 => self.refute(known, 0),
            2 => (2..self.side).find_map(|width| self.band(known, width)),
            _ => self.refute(known, self.near.len()),
        };
        let solve = std::iter::successors(Some(self.start()), |known| (0..tiers).find_map(|tier| step(*known, tier)));
        solve.last().unwrap().open == 0
    }

    fn is_connected(&self, region: u128) -> bool {
        let lines = |at: usize| self.units[at / self.side] | self.units[self.side + at % self.side];
        let grow = |reached| each(reached).fold(0, |grown, at| grown | (self.near[at] & lines(at) & region));
        self.near.iter().fold(1 << region.trailing_zeros(), |reached, _| grow(reached)) == region
    }
}

fn without(known: Known, squares: u128) -> Known {
    Known { open: known.open & !squares, ..known }
}

fn check(records: Vec<Value>, tiers: usize, side: usize, stars: u32) {
    for record in records {
        let board = Board::of(&record);
        assert_eq!((board.side, board.stars), (side, stars));
        let signs = strings(&record["solution"]).concat();
        let solution: u128 = signs.char_indices().map(|(at, sign)| u128::from(sign == '*') << at).sum();
        assert_eq!(board.solutions(board.start()), [solution], "{record}");
        assert!(board.finishes(tiers) && !board.finishes(tiers - 1), "{record}");
        assert!(board.units.iter().all(|unit| board.is_connected(*unit) && unit.count_ones() > stars), "{record}");
    }
}

#[test]
fn one_star_boards_need_their_tier() {
    for (tier, side) in [6, 7, 8].into_iter().enumerate() {
        check(labelled("star-battle", LEVELS[tier], ""), tier + 1, side, 1);
    }
}

#[test]
fn expert_has_two_stars_and_needs_a_chain() {
    check(labelled("star-battle", "expert", ""), 4, 10, 2);
}

#[test]
fn every_level_exists_on_the_smallest_and_the_largest_board() {
    for (tier, level) in LEVELS.into_iter().enumerate() {
        for (side, stars) in [(5, 1), (10, 2)] {
            check(
                crate::support::records(&format!("type: star-battle, level: {level}, size: {side}"), 1),
                tier + 1,
                side,
                stars,
            );
        }
    }
}

#[test]
fn what_cannot_be_is_refused() {
    assert!(refusal("type: star-battle, size: 6x8").contains("square"));
    assert!(refusal("type: star-battle, size: 7, stars: 2").contains("two stars"));
}

#[test]
fn other_boards_get_their_status() {
    let reports = graded("star-battle", "BABB\nBBBB\nCCCC\nDDDD\n\nAAAA\nBBBB\nCCCC\nDDDD\n\nAB\nAB\n");
    assert_eq!(
        reports.iter().map(|report| &report["status"]).collect::<Vec<_>>(),
        ["graded", "ambiguous", "unsolvable"]
    );
}

#[test]
fn the_dial_reaches_the_whole_scale() {
    crate::support::assert_the_dial_reaches("star-battle", 79);
}
