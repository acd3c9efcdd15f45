//! Shikaku, checked with a plain counter and a plain ladder.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{LEVELS, graded, labelled, number, records};

type Place = (usize, usize);

#[derive(Debug, Clone, Copy, PartialEq)]
struct Rectangle {
    start: Place,
    width: usize,
    height: usize,
}

impl Rectangle {
    fn has(self, (row, column): Place) -> bool {
        (self.start.0..self.start.0 + self.height).contains(&row)
            && (self.start.1..self.start.1 + self.width).contains(&column)
    }

    fn places(self) -> impl Iterator<Item = Place> {
        (0..self.width * self.height).map(move |at| (self.start.0 + at / self.width, self.start.1 + at % self.width))
    }

    fn overlaps(self, other: Self) -> bool {
        let corner = (self.start.0.max(other.start.0), self.start.1.max(other.start.1));
        self.has(corner) && other.has(corner)
    }
}

/// The rectangles left to each number.
#[derive(Clone, PartialEq)]
struct Board {
    whole: Rectangle,
    choices: Vec<Vec<Rectangle>>,
}

impl Board {
    fn of(record: &Value) -> Self {
        let [width, height] = ["width", "height"].map(|side| number(&record["board"][side]));
        let whole = Rectangle { start: (0, 0), width, height };
        let clues = record["board"]["clues"].as_array().unwrap().iter();
        let clues: Vec<_> =
            clues.map(|clue| ((number(&clue["cell"][0]), number(&clue["cell"][1])), number(&clue["area"]))).collect();
        let choices = |&(place, area): &(Place, usize)| {
            let widths = (1..=area).filter(|width| area % width == 0);
            widths
                .flat_map(|width| whole.places().map(move |start| Rectangle { start, width, height: area / width }))
                .filter(|own| own.has(place) && own.places().all(|place| whole.has(place)))
                .filter(|own| clues.iter().filter(|(place, _)| own.has(*place)).count() == 1)
                .collect()
        };
        Self { whole, choices: clues.iter().map(choices).collect() }
    }

    fn with(&self, clue: usize, rectangle: Rectangle) -> Self {
        let mut board = self.clone();
        board.choices[clue] = vec![rectangle];
        board
    }

    fn others_keep(&mut self, clue: usize, keep: impl Fn(&Rectangle) -> bool) {
        self.choices.iter_mut().enumerate().filter(|(own, _)| *own != clue).for_each(|(_, own)| own.retain(&keep));
    }

    fn reaching(&self, place: Place) -> Vec<usize> {
        (0..self.choices.len()).filter(|clue| self.choices[*clue].iter().any(|own| own.has(place))).collect()
    }

    fn is_broken(&self) -> bool {
        self.choices.iter().any(Vec::is_empty) || self.whole.places().any(|place| self.reaching(place).is_empty())
    }

    /// One pass with a tier's technique.
    fn sweep(&mut self, tier: usize) {
        for clue in 0..self.choices.len() {
            match (tier, &self.choices[clue].clone()[..]) {
                (0, &[only]) => self.others_keep(clue, |other| !other.overlaps(only)),
                (1, all @ [first, ..]) => {
                    let core: Vec<_> = first.places().filter(|place| all.iter().all(|own| own.has(*place))).collect();
                    self.others_keep(clue, |other| !core.iter().any(|place| other.has(*place)));
                }
                (2, all @ [_, _, ..]) => {
                    for place in all.iter().flat_map(|own| own.places()) {
                        if self.reaching(place) == [clue] {
                            self.choices[clue].retain(|own| own.has(place));
                        }
                    }
                }
                (3, all @ [_, _, ..]) => {
                    let survives = |own: &Rectangle| !self.with(clue, *own).settled(1).is_broken();
                    self.choices[clue] = all.iter().copied().filter(survives).collect();
                }
                _ => {}
            }
        }
    }

    fn settled(mut self, tiers: usize) -> Self {
        let mut tier = 0;
        while tier < tiers {
            let before = self.clone();
            self.sweep(tier);
            tier = if self == before { tier + 1 } else { 0 };
        }
        self
    }

    fn finishes(&self, tiers: usize) -> bool {
        tiers > 0 && self.clone().settled(tiers).choices.iter().all(|choices| choices.len() == 1)
    }

    fn solutions(self) -> Vec<Vec<Rectangle>> {
        let board = self.settled(1);
        match board.choices.iter().position(|choices| choices.len() > 1) {
            _ if board.is_broken() => Vec::new(),
            None => vec![board.choices.concat()],
            Some(clue) => board.choices[clue].iter().flat_map(|own| board.with(clue, *own).solutions()).collect(),
        }
    }
}

fn check(records: Vec<Value>, tiers: usize) {
    for record in records {
        let board = Board::of(&record);
        let [solution] = &board.clone().solutions()[..] else { panic!("not unique: {record}") };
        let entry = |own: &Rectangle| json!({"start": own.start, "width": own.width, "height": own.height});
        assert_eq!(record["solution"], Value::from_iter(solution.iter().map(entry)));
        assert!(board.finishes(tiers) && !board.finishes(tiers - 1), "{record}");

        let area = |own: &Rectangle| own.width * own.height;
        let areas: BTreeSet<_> = solution.iter().map(area).collect();
        let in_strips: usize = solution.iter().filter(|own| own.width == 1 || own.height == 1).map(area).sum();
        assert!(areas.len() >= 4 && !areas.contains(&1) && 2 * in_strips < area(&board.whole), "{record}");
    }
}

#[test]
fn each_level_needs_its_tier() {
    for (tier, level) in LEVELS.into_iter().enumerate() {
        check(labelled("shikaku", level, ""), tier + 1);
    }
}

#[test]
fn every_level_exists_on_the_smallest_and_the_largest_board() {
    for (tier, level) in LEVELS.into_iter().enumerate() {
        for size in ["5", "15x5", "15"] {
            check(records(&format!("type: shikaku, level: {level}, size: {size}"), 2), tier + 1);
        }
    }
}

#[test]
fn other_boards_get_their_status() {
    let reports = graded("shikaku", "3 . .\n. 3 .\n\n2 .\n. 2\n\n3 .\n. 1\n");
    assert_eq!(
        reports.iter().map(|report| &report["status"]).collect::<Vec<_>>(),
        ["graded", "ambiguous", "unsolvable"]
    );
}

#[test]
fn the_dial_reaches_the_whole_scale() {
    crate::support::assert_the_dial_reaches("shikaku", 79);
}
