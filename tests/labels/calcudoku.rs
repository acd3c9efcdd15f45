//! Calcudoku, checked with a plain counter and a plain ladder.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{LEVELS, graded, labelled, number, records, refusal};

/// The numbers left to each square, in reading order.
type Marks = Vec<Vec<usize>>;

struct Cage {
    cells: Vec<usize>,
    /// Every list of numbers that makes the target and repeats none in a line.
    ways: Vec<Vec<usize>>,
}

struct Board {
    side: usize,
    cages: Vec<Cage>,
    /// The rows, and then the columns.
    lines: Vec<Vec<usize>>,
}

fn makes(cage: &Value, numbers: &[usize]) -> bool {
    let target = number(&cage["target"]);
    match (cage["operation"].as_str(), numbers) {
        (None, [only]) => *only == target,
        (Some("add"), [_, _, ..]) => numbers.iter().sum::<usize>() == target,
        (Some("multiply"), [_, _, ..]) => numbers.iter().product::<usize>() == target,
        (Some("subtract"), &[a, b]) => a + target == b || b + target == a,
        (Some("divide"), &[a, b]) => a * target == b || b * target == a,
        _ => panic!("no such cage: {cage}"),
    }
}

/// Every choice of `size` places among `count`.
fn groups(count: usize, size: u32) -> impl Iterator<Item = Vec<usize>> {
    let chosen = (0..1u32 << count).filter(move |bits| bits.count_ones() == size);
    chosen.map(move |bits| (0..count).filter(|place| bits >> place & 1 == 1).collect())
}

impl Board {
    fn of(record: &Value) -> Self {
        let side = number(&record["board"]["size"]);
        let cage = |cage: &Value| {
            let cells = cage["cells"].as_array().unwrap().iter();
            let cells: Vec<_> = cells.map(|cell| number(&cell[0]) * side + number(&cell[1])).collect();
            let count = cells.len() as u32;
            let lists = (0..side.pow(count)).map(|code| (0..count).map(|at| code / side.pow(at) % side + 1).collect());
            let sees = |a: usize, b: usize| cells[a] / side == cells[b] / side || cells[a] % side == cells[b] % side;
            let repeats = |way: &[usize]| (0..way.len()).any(|a| (0..a).any(|b| way[a] == way[b] && sees(a, b)));
            let ways = lists.filter(|way: &Vec<_>| makes(cage, way) && !repeats(way)).collect();
            Cage { cells, ways }
        };
        let rows = (0..side).map(|row| (0..side).map(|column| row * side + column).collect());
        let columns = (0..side).map(|column| (0..side).map(|row| row * side + column).collect());
        let cages = record["board"]["cages"].as_array().unwrap().iter().map(cage).collect();
        Self { side, cages, lines: rows.chain(columns).collect() }
    }

    fn blank(&self) -> Marks {
        vec![(1..=self.side).collect(); self.side * self.side]
    }

    fn is_broken(&self, marks: &Marks) -> bool {
        let lacks = |line: &Vec<usize>| (1..=self.side).any(|own| line.iter().all(|cell| !marks[*cell].contains(&own)));
        self.cages.iter().any(|cage| cage.fitting(marks).is_empty()) || self.lines.iter().any(lacks)
    }

    /// Only what ends in a written number.
    fn easy(&self, marks: &mut Marks) {
        for cage in &self.cages {
            let ways = cage.fitting(marks);
            for (place, cell) in cage.cells.iter().enumerate() {
                if ways.iter().all(|way| way[place] == ways[0][place]) {
                    marks[*cell].retain(|own| ways.first().is_some_and(|way| way[place] == *own));
                }
            }
        }
        self.naked(marks, 1);
        self.hidden(marks, 1);
    }

    fn naked(&self, marks: &mut Marks, size: u32) {
        for line in &self.lines {
            for group in groups(self.side, size) {
                let used: BTreeSet<_> = group.iter().flat_map(|place| marks[line[*place]].clone()).collect();
                for place in (0..self.side).filter(|place| used.len() == group.len() && !group.contains(place)) {
                    marks[line[place]].retain(|own| !used.contains(own));
                }
            }
        }
    }

    fn hidden(&self, marks: &mut Marks, size: u32) {
        for line in &self.lines {
            for group in groups(self.side, size) {
                let is_in = |own: &usize| group.contains(&(own - 1));
                let homes: Vec<_> = line.iter().filter(|cell| marks[**cell].iter().any(is_in)).collect();
                if homes.len() == group.len() {
                    homes.into_iter().for_each(|cell| marks[*cell].retain(is_in));
                }
            }
        }
    }

    fn hard(&self, marks: &mut Marks) {
        self.hidden(marks, 2);
        self.naked(marks, 3);
        for line in &self.lines {
            let (mut left, mut unknown) = (self.side * (self.side + 1) / 2, Vec::new());
            for cage in self.cages.iter().filter(|cage| cage.cells.iter().any(|cell| line.contains(cell))) {
                let parts: Vec<_> = cage.fitting(marks).iter().map(|way| cage.part(way, line)).collect();
                for cell in line.iter().filter(|cell| !cage.cells.contains(cell)) {
                    marks[*cell].retain(|own| !parts.iter().all(|part| part.contains(own)));
                }
                let sums: BTreeSet<usize> = parts.iter().map(|part| part.iter().sum()).collect();
                if sums.len() == 1 { left -= sums.first().unwrap() } else { unknown.push(cage) }
            }
            if let [cage] = unknown[..] {
                cage.keep(marks, |way| cage.part(way, line).iter().sum::<usize>() == left);
            }
        }
    }

    fn expert(&self, marks: &mut Marks) {
        for lines in self.lines.chunks(self.side) {
            for (own, pair) in (1..=self.side).flat_map(|own| groups(self.side, 2).map(move |pair| (own, pair))) {
                let has = |place: &usize| pair.iter().any(|line| marks[lines[*line][*place]].contains(&own));
                let places: Vec<_> = (0..self.side).filter(has).collect();
                for line in (0..self.side).filter(|line| places.len() == 2 && !pair.contains(line)) {
                    places.iter().for_each(|place| marks[lines[line][*place]].retain(|other| *other != own));
                }
            }
        }
        for cell in 0..marks.len() {
            if let [one, other] = marks[cell][..] {
                let survives = |own: &usize| !self.is_broken(&self.settled(with(marks, cell, *own), 1));
                marks[cell] = [one, other].into_iter().filter(survives).collect();
            }
        }
    }

    fn settled(&self, mut marks: Marks, tiers: usize) -> Marks {
        let mut tier = 1;
        while tier <= tiers {
            let before = marks.clone();
            match tier {
                1 => self.easy(&mut marks),
                2 => {
                    self.cages.iter().for_each(|cage| cage.keep(&mut marks, |_| true));
                    self.naked(&mut marks, 2);
                }
                3 => self.hard(&mut marks),
                _ => self.expert(&mut marks),
            }
            tier = if marks == before { tier + 1 } else { 1 };
        }
        marks
    }

    fn finishes(&self, tiers: usize) -> bool {
        self.settled(self.blank(), tiers).iter().all(|own| own.len() == 1)
    }

    fn solutions(&self, marks: Marks) -> Vec<Vec<usize>> {
        let marks = self.settled(marks, 2);
        match (0..marks.len()).filter(|cell| marks[*cell].len() > 1).min_by_key(|cell| marks[*cell].len()) {
            _ if self.is_broken(&marks) => Vec::new(),
            None => vec![marks.concat()],
            Some(cell) => marks[cell].iter().flat_map(|own| self.solutions(with(&marks, cell, *own))).collect(),
        }
    }
}

impl Cage {
    fn fitting(&self, marks: &Marks) -> Vec<&Vec<usize>> {
        let fits = |way: &&Vec<usize>| self.cells.iter().zip(*way).all(|(cell, own)| marks[*cell].contains(own));
        self.ways.iter().filter(fits).collect()
    }

    fn part(&self, way: &[usize], line: &[usize]) -> Vec<usize> {
        self.cells.iter().zip(way).filter(|(cell, _)| line.contains(cell)).map(|(_, own)| *own).collect()
    }

    /// Leaves only the marks of the ways that fit and are wanted.
    fn keep(&self, marks: &mut Marks, is_wanted: impl Fn(&[usize]) -> bool) {
        let ways: Vec<_> = self.fitting(marks).into_iter().filter(|way| is_wanted(way)).collect();
        for (place, cell) in self.cells.iter().enumerate() {
            marks[*cell].retain(|own| ways.iter().any(|way| way[place] == *own));
        }
    }

    fn is_joined(&self, side: usize) -> bool {
        let touch = |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) <= 1;
        let mut reached = vec![self.cells[0]];
        for _ in &self.cells {
            reached = self.cells.iter().copied().filter(|cell| reached.iter().any(|own| touch(*own, *cell))).collect();
        }
        reached == self.cells
    }
}

fn with(marks: &Marks, cell: usize, own: usize) -> Marks {
    let mut marks = marks.clone();
    marks[cell] = vec![own];
    marks
}

fn check(records: Vec<Value>, tiers: usize, operations: &[&str]) {
    for record in records {
        let board = Board::of(&record);
        let mut cells: Vec<_> = board.cages.iter().flat_map(|cage| cage.cells.clone()).collect();
        cells.sort_unstable();
        assert!(cells.into_iter().eq(0..board.side * board.side), "{record}");
        assert!(board.cages.iter().all(|cage| cage.is_joined(board.side) && cage.cells.len() <= 4), "{record}");

        let [solution] = &board.solutions(board.blank())[..] else { panic!("not unique: {record}") };
        assert_eq!(record["solution"], json!(solution.chunks(board.side).collect::<Vec<_>>()));
        assert!(board.finishes(tiers) && !board.finishes(tiers - 1), "{record}");

        let cages = record["board"]["cages"].as_array().unwrap();
        let used: BTreeSet<_> = cages.iter().filter_map(|cage| cage["operation"].as_str()).collect();
        assert_eq!(used, operations.iter().copied().collect(), "{record}");
    }
}

const OPERATIONS: [&str; 4] = ["add", "subtract", "multiply", "divide"];

#[test]
fn each_level_needs_its_tier() {
    for (tier, level) in LEVELS.into_iter().enumerate() {
        check(labelled("calcudoku", level, ""), tier + 1, &OPERATIONS);
    }
}

#[test]
fn an_easy_board_has_small_cages_and_small_targets() {
    for record in labelled("calcudoku", "easy", "") {
        let cages = record["board"]["cages"].as_array().unwrap();
        assert!(cages.iter().all(|cage| cage["cells"][3].is_null() && number(&cage["target"]) <= 24), "{record}");
        assert!(cages.iter().filter(|cage| cage["operation"].is_null()).count() <= 3, "{record}");
    }
}

#[test]
fn every_choice_of_operations_makes_the_smallest_and_the_largest_board() {
    for group in (1..=4).flat_map(|size| groups(4, size)) {
        let operations: Vec<_> = group.iter().map(|index| OPERATIONS[*index]).collect();
        for (size, tier) in [(3, 0), (6, 1), (9, 0)] {
            let tier = if operations == ["divide"] { 0 } else { tier };
            let section = format!("type: calcudoku, level: {}, size: {size}, operations: {operations:?}", LEVELS[tier]);
            check(records(&section, 1), tier + 1, &operations);
        }
    }
}

#[test]
fn operations_may_be_signs_or_other_words() {
    check(records("type: calcudoku, operations: [x, ÷]", 1), 1, &["multiply", "divide"]);
    check(records("type: calcudoku, operations: Addition and take away", 1), 1, &["add", "subtract"]);
    check(records("type: calcudoku, operations: '+-×/'", 1), 1, &OPERATIONS);
}

#[test]
fn what_cannot_be_made_is_refused_with_the_reason() {
    assert!(refusal("type: calcudoku, size: 3, level: expert").contains("3×3"));
    assert!(refusal("type: calcudoku, operations: divide, level: hard").contains("only divide"));
    assert!(refusal("type: calcudoku, size: 4x5").contains("square"));
    assert!(refusal("type: calcudoku, operations: [multipy]").contains("multiply"));
}

#[test]
fn other_boards_get_their_status() {
    let text = "a1 b5+ b\nc6x d3 e3+\nc f1 e\n\na6+ a a\nb6+ b b\nc6+ c c\n\na7+ a a\nb6+ b b\nc6+ c c\n";
    let statuses: Vec<_> = graded("calcudoku", text).iter().map(|report| report["status"].clone()).collect();
    assert_eq!(statuses, ["graded", "ambiguous", "unsolvable"]);
}

#[test]
fn the_dial_reaches_the_whole_scale() {
    crate::support::assert_the_dial_reaches("calcudoku", 79);
}
