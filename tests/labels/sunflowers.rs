//! Sunflowers, checked with a plain counter and a plain ladder. A set of squares is a bit for each.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{graded, labelled, records, refusal, strings};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Known {
    open: u64,
    flowers: u64,
}

impl Known {
    fn mark(self, squares: u64, flower: bool) -> Self {
        Self { open: self.open & !squares, flowers: self.flowers | if flower { squares } else { 0 } }
    }

    fn squares(self) -> impl Iterator<Item = u64> {
        (0..64).map(|bit| 1 << bit).filter(move |square| self.open & square != 0)
    }
}

struct Board {
    /// The squares around each clue, and its number.
    clues: Vec<(u64, i32)>,
    start: Known,
}

fn count(squares: u64) -> i32 {
    squares.count_ones() as i32
}

fn squares_with(rows: &Value, sign: u8) -> u64 {
    strings(rows).concat().bytes().enumerate().map(|(at, own)| u64::from(own == sign) << at).sum()
}

impl Board {
    fn of(record: &Value) -> Self {
        let signs = strings(&record["board"]["rows"]).concat();
        assert_eq!(signs.len(), 64);
        let touches = |a: usize, b: usize| (a / 8).abs_diff(b / 8) < 2 && (a % 8).abs_diff(b % 8) < 2;
        let around = |clue| (0..64).map(|at| u64::from(touches(clue, at)) << at).sum();
        let clues =
            signs.char_indices().filter_map(|(at, sign)| Some((around(at), sign.to_digit(9)? as i32))).collect();
        Self { clues, start: Known { open: squares_with(&record["board"]["rows"], b'.'), flowers: 0 } }
    }

    /// Each clue's open squares, and the flowers that it lacks.
    fn wants(&self, known: Known) -> impl Iterator<Item = (u64, i32)> {
        self.clues.iter().map(move |(around, number)| (around & known.open, number - count(around & known.flowers)))
    }

    fn is_broken(&self, known: Known) -> bool {
        self.wants(known).any(|(open, lacks)| lacks < 0 || lacks > count(open))
    }

    fn solutions(&self, known: Known) -> Vec<u64> {
        match known.squares().next() {
            _ if self.is_broken(known) => Vec::new(),
            None => vec![known.flowers],
            Some(square) => {
                [true, false].into_iter().flat_map(|flower| self.solutions(known.mark(square, flower))).collect()
            }
        }
    }

    fn basic(&self, known: Known) -> impl Iterator<Item = Known> {
        self.wants(known).filter_map(move |(open, lacks)| all_or_none(known, open, lacks, lacks))
    }

    /// Bounds the flowers that two clues share, and so those on the second one's other squares.
    fn pair(&self, known: Known, nested: bool) -> Option<Known> {
        let mut pairs = self.wants(known).flat_map(|first| self.wants(known).map(move |second| (first, second)));
        pairs.find_map(|((first, first_lacks), (second, second_lacks))| {
            let fewest = (first_lacks - count(first & !second)).max(0);
            let most = first_lacks.min(count(first & second));
            all_or_none(known, second & !first, second_lacks - most, second_lacks - fewest)
                .filter(|_| !nested || first & !second == 0)
        })
    }

    /// Tries every order of steps.
    fn breaks_within(&self, supposed: Known, steps: usize) -> bool {
        let mut reached = BTreeSet::from([supposed]);
        for _ in 0..steps {
            let next: Vec<_> = reached.iter().flat_map(|known| self.basic(*known)).collect();
            reached.extend(next);
        }
        reached.into_iter().any(|known| self.is_broken(known))
    }

    /// Twelve rounds of every step on offer, which is as far as any twelve steps get. `None` if a clue breaks.
    fn follow(&self, mut known: Known) -> Option<Known> {
        let merge = |all: Known, one: Known| Known { open: all.open & one.open, flowers: all.flowers | one.flowers };
        for _ in 0..12 {
            known = Some(self.basic(known).fold(known, merge)).filter(|known| !self.is_broken(*known))?;
        }
        Some(known)
    }

    fn what_if(&self, known: Known) -> Option<Known> {
        let mut guesses = known.squares().flat_map(|square| [(square, true), (square, false)]);
        let breaks = |supposed| self.follow(supposed).is_none() && self.breaks_within(supposed, 4);
        guesses.find(|&(square, flower)| breaks(known.mark(square, flower))).map(|(at, flower)| known.mark(at, !flower))
    }

    fn deep(&self, known: Known) -> Option<Known> {
        known.squares().find_map(|square| match [true, false].map(|flower| self.follow(known.mark(square, flower))) {
            [Some(one), Some(other)] => {
                let agreed = known.open & !one.open & !other.open & !(one.flowers ^ other.flowers);
                (agreed != 0).then(|| known.mark(agreed & one.flowers, true).mark(agreed, false))
            }
            [with_flower, _] => Some(known.mark(square, with_flower.is_some())),
        })
    }

    /// Whether the ladder's first tiers finish the board.
    fn finishes(&self, tiers: usize) -> bool {
        let step = |known: Known, tier| match tier {
            0 => self.basic(known).next(),
            1 | 2 => self.pair(known, tier == 1),
            3 => self.what_if(known),
            _ => self.deep(known),
        };
        let solve = std::iter::successors(Some(self.start), |known| (0..tiers).find_map(|tier| step(*known, tier)));
        solve.last().unwrap().open == 0
    }
}

/// The step, if squares that hold from `fewest` to `most` flowers must be all flowers or all blank.
fn all_or_none(known: Known, squares: u64, fewest: i32, most: i32) -> Option<Known> {
    (squares != 0 && (most == 0 || fewest == count(squares))).then(|| known.mark(squares, most != 0))
}

fn check(level: &str, tiers: usize, zeros: std::ops::RangeInclusive<i32>) {
    for record in labelled("sunflowers", level, "") {
        let board = Board::of(&record);
        assert_eq!(board.solutions(board.start), [squares_with(&record["solution"], b'*')], "{record}");
        assert!(board.finishes(tiers) && !board.finishes(tiers - 1), "{record}");
        let shown = count(squares_with(&record["board"]["rows"], b'0'));
        assert!(zeros.contains(&shown) && record["measures"]["zeros"] == shown, "{record}");
        assert!(level != "hard" || record["measures"]["subsets"] != 0, "{record}");
    }
}

#[test]
fn easy_medium_and_hard_need_one_clue_a_subset_and_an_overlap() {
    check("easy", 1, 1..=2);
    check("medium", 2, 1..=2);
    check("hard", 3, 1..=1);
}

#[test]
fn extreme_needs_a_short_what_if() {
    check("extreme", 4, 0..=0);
}

#[test]
fn insane_needs_more_than_any_four_steps() {
    check("insane", 5, 0..=0);
}

#[test]
fn sliders_are_met_and_imply_a_level() {
    for record in records("type: sunflowers, min_subsets: 3, min_overlaps: 2, min_what_ifs: 3, min_chain_depth: 4", 3) {
        assert!(record["level"] == "extreme" && record["shortfall"].is_null(), "{record}");
        for (measure, floor) in [("subsets", 3), ("overlaps", 2), ("what_ifs", 3), ("chain_depth", 4)] {
            assert!(record["measures"][measure].as_u64() >= Some(floor), "{record}");
        }
    }
}

#[test]
fn a_slider_out_of_reach_ends_in_a_flagged_closest_match() {
    let record = &records("type: sunflowers, level: medium, size: 5, min_subsets: 25", 1)[0];
    let shortfall = record["shortfall"].as_str().unwrap();
    assert!(shortfall.contains("Ease min_subsets or use a larger board"), "{shortfall}");
    assert!(record["level"] == "medium" && record["measures"]["subsets"].as_u64() >= Some(3), "{record}");
}

#[test]
fn a_slider_above_the_level_is_refused() {
    assert!(refusal("type: sunflowers, level: medium, min_overlaps: 1").contains("would make it hard"));
    assert!(refusal("type: sunflowers, level: expert, min_chain_depth: 5").contains("would make it insane"));
}

#[test]
fn other_boards_get_their_status() {
    let reports = graded("sunflowers", "1.2\n...\n0.1\n\n.1.\n\n0..\n\n.3.\n");
    let statuses: Vec<_> = reports.iter().map(|report| &report["status"]).collect();
    assert_eq!(statuses, ["graded", "ambiguous", "ambiguous", "unsolvable"]);
    assert_eq!(strings(&reports[0]["solution"]), ["1*2", "..*", "0.1"]);
}

#[test]
fn the_dial_reaches_the_whole_scale() {
    crate::support::assert_the_dial_reaches("sunflowers", 100);
}
