//! A plain counter and a plain ladder, cell by cell.

use serde_json::Value;

use crate::support::strings;

pub const LADDER: [&str; 9] = [
    "naked-single",
    "hidden-single",
    "naked-pair",
    "hidden-pair",
    "pointing-pair",
    "box-line-reduction",
    "x-wing",
    "xy-wing",
    "swordfish",
];

pub struct Grid {
    pub side: usize,
    /// 0 for an empty cell.
    pub digits: Vec<usize>,
    /// Rows, then columns, then boxes.
    units: Vec<Vec<usize>>,
    peers: Vec<Vec<usize>>,
}

/// For each cell, bit `d` if it may hold `d`. A filled cell has none.
type Marks = Vec<u16>;

fn members(bits: u16) -> impl Iterator<Item = usize> + Clone {
    (0..16).filter(move |index| bits >> index & 1 != 0)
}

/// Each choice of `size` of the sets, as bits, whose union has `size` members, with that union. No set is a single.
fn locked(sets: &[u16], size: u32) -> Vec<(u16, u16)> {
    let usable = (0..sets.len()).filter(|index| sets[*index].count_ones() >= 2).map(|index| 1 << index).sum::<u16>();
    let choices = (1..=usable).filter(|choice| choice & !usable == 0 && choice.count_ones() == size);
    let with_union = |choice| (choice, members(choice).fold(0, |union, index| union | sets[index]));
    choices.map(with_union).filter(|(_, union)| union.count_ones() == size).collect()
}

impl Grid {
    pub fn of(rows: &Value) -> Self {
        let rows = strings(rows);
        let side = rows.len();
        let (wide, high) = [(2, 2), (3, 2), (3, 3)].into_iter().find(|(wide, high)| wide * high == side).unwrap();
        let unit_of =
            |sort, cell: usize| [cell / side, cell % side, cell / side / high * high + cell % side / wide][sort];
        let unit =
            |index: usize| (0..side * side).filter(|cell| unit_of(index / side, *cell) == index % side).collect();
        let sees = |a, b| a != b && (0..3).any(|sort| unit_of(sort, a) == unit_of(sort, b));
        Self {
            side,
            digits: rows.concat().chars().map(|sign| sign.to_digit(10).unwrap_or(0) as usize).collect(),
            units: (0..3 * side).map(unit).collect(),
            peers: (0..side * side).map(|a| (0..side * side).filter(|b| sees(a, *b)).collect()).collect(),
        }
    }

    pub fn clues(&self) -> usize {
        self.digits.iter().filter(|digit| **digit != 0).count()
    }

    fn marks(&self, digits: &[usize]) -> Marks {
        let free =
            |cell: usize| self.peers[cell].iter().fold((2 << self.side) - 2, |free, peer| free & !(1 << digits[*peer]));
        (0..digits.len()).map(|cell| if digits[cell] == 0 { free(cell) } else { 0 }).collect()
    }

    /// At most two.
    pub fn solutions(&self) -> Vec<Vec<usize>> {
        let mut found = Vec::new();
        self.search(&mut self.digits.clone(), &mut found);
        found
    }

    fn search(&self, digits: &mut [usize], found: &mut Vec<Vec<usize>>) {
        let marks = self.marks(digits);
        let open = (0..digits.len()).filter(|cell| digits[*cell] == 0);
        let Some(cell) = open.min_by_key(|cell| marks[*cell].count_ones()) else { return found.push(digits.to_vec()) };
        for digit in members(marks[cell]) {
            if found.len() < 2 {
                digits[cell] = digit;
                self.search(digits, found);
            }
        }
        digits[cell] = 0;
    }

    pub fn finishes(&self, techniques: &[&str]) -> bool {
        let mut marks = self.marks(&self.digits);
        while techniques.iter().any(|technique| {
            let before = marks.clone();
            self.apply(technique, &before, &mut marks);
            marks != before
        }) {}
        marks.iter().all(|marks| *marks == 0)
    }

    /// Applies every pattern of one sort that `seen` holds.
    fn apply(&self, technique: &str, seen: &Marks, marks: &mut Marks) {
        let side = self.side;
        let places = |unit: &[usize], digit: usize| {
            (0..side).filter(|at| seen[unit[*at]] >> digit & 1 != 0).map(|at| 1 << at).sum::<u16>()
        };
        let mut place = |cell: usize, digit: usize| {
            marks[cell] = 0;
            self.peers[cell].iter().for_each(|peer| marks[*peer] &= !(1 << digit));
        };
        let each_digit = |units: std::ops::Range<usize>| {
            self.units[units].iter().flat_map(|unit| (1..=side).map(move |digit| (unit, digit)))
        };
        let size = match technique {
            "naked-triple" | "hidden-triple" | "swordfish" => 3,
            "naked-quad" | "hidden-quad" => 4,
            _ => 2,
        };
        match technique {
            "naked-single" => (0..seen.len())
                .filter(|cell| seen[*cell].is_power_of_two())
                .for_each(|cell| place(cell, seen[cell].ilog2() as usize)),
            "hidden-single" => {
                for (unit, digit) in
                    each_digit(0..3 * side).filter(|(unit, digit)| places(unit, *digit).is_power_of_two())
                {
                    place(unit[places(unit, digit).ilog2() as usize], digit);
                }
            }
            "naked-pair" | "naked-triple" | "naked-quad" => {
                for unit in &self.units {
                    for (cells, digits) in locked(&unit.iter().map(|cell| seen[*cell]).collect::<Vec<_>>(), size) {
                        members(!cells).take_while(|at| *at < side).for_each(|at| marks[unit[at]] &= !digits);
                    }
                }
            }
            "hidden-pair" | "hidden-triple" | "hidden-quad" => {
                for unit in &self.units {
                    for (digits, cells) in
                        locked(&(0..=side).map(|digit| places(unit, digit)).collect::<Vec<_>>(), size)
                    {
                        members(cells).for_each(|at| marks[unit[at]] &= digits);
                    }
                }
            }
            "pointing-pair" | "box-line-reduction" => {
                let (lines, boxes) = (0..2 * side, 2 * side..3 * side);
                let (from, to) = if technique == "pointing-pair" { (boxes, lines) } else { (lines, boxes) };
                for (unit, digit) in each_digit(from).filter(|(unit, digit)| places(unit, *digit).count_ones() >= 2) {
                    let holds_all =
                        |other: &&Vec<usize>| members(places(unit, digit)).all(|at| other.contains(&unit[at]));
                    let others = self.units[to.clone()].iter().filter(holds_all).flatten();
                    others.filter(|cell| !unit.contains(cell)).for_each(|cell| marks[*cell] &= !(1 << digit));
                }
            }
            "x-wing" | "swordfish" => {
                for (lines, digit) in
                    self.units.chunks(side).take(2).flat_map(|lines| (1..=side).map(move |digit| (lines, digit)))
                {
                    for (base, cover) in locked(&lines.iter().map(|line| places(line, digit)).collect::<Vec<_>>(), size)
                    {
                        for line in members(!base).take_while(|line| *line < side) {
                            members(cover).for_each(|at| marks[lines[line][at]] &= !(1 << digit));
                        }
                    }
                }
            }
            "xy-wing" => {
                for pivot in (0..seen.len()).filter(|cell| seen[*cell].count_ones() == 2) {
                    let wings = || self.peers[pivot].iter().copied().filter(|cell| seen[*cell].count_ones() == 2);
                    for (a, b) in wings()
                        .flat_map(|a| wings().map(move |b| (a, b)))
                        .filter(|(a, b)| seen[*a] ^ seen[*b] == seen[pivot])
                    {
                        let victims = self.peers[a].iter().filter(|cell| self.peers[b].contains(cell));
                        victims.for_each(|cell| marks[*cell] &= !(seen[a] & seen[b]));
                    }
                }
            }
            _ => panic!("{technique}"),
        }
    }

    /// Equal for grids that are relabelled, turned, mirrored or reshuffled copies of each other: each clue is coloured
    /// by the colours of the others and how they stand to it, a few times over.
    pub fn invariant(&self) -> Vec<u64> {
        use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
        let clues: Vec<_> = (0..81).filter(|cell| self.digits[*cell] != 0).collect();
        let mut colours = vec![0; clues.len()];
        for _ in 0..3 {
            let recolour = |a: &usize| {
                let closeness = |a: usize, b: usize| u8::from(a == b) + u8::from(a / 3 == b / 3);
                let relation = |(b, colour): (&usize, &u64)| {
                    let (down, across) = (closeness(a / 9, b / 9), closeness(a % 9, b % 9));
                    (down.min(across), down.max(across), self.digits[*a] == self.digits[*b], *colour)
                };
                let mut relations: Vec<_> = clues.iter().zip(&colours).map(relation).collect();
                relations.sort_unstable();
                BuildHasherDefault::<DefaultHasher>::new().hash_one(relations)
            };
            colours = clues.iter().map(recolour).collect();
        }
        colours.sort_unstable();
        colours
    }
}
