//! Kakuro, checked with a plain counter and a plain ladder.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{LEVELS, graded, labelled, number, records, sample, strings};

const LADDER: [&str; 9] = [
    "crossing",
    "partner",
    "required-digit",
    "high-low",
    "naked-pair",
    "combination",
    "arrangement",
    "difference",
    "chain",
];
/// How much of the ladder each level has, after none.
const TIERS: [usize; 5] = [0, 1, 4, 8, 9];

/// For each cell, bit `d` if it may hold `d`. A block has none, and a cell with one counts as filled.
type Marks = Vec<u16>;

fn digits(set: u16) -> impl Iterator<Item = i32> + Clone {
    (1..=9).filter(move |digit| set >> digit & 1 != 0)
}

struct Run {
    is_across: bool,
    cells: Vec<usize>,
    sum: i32,
    sets: Vec<u16>,
}

/// What is left of a run.
struct Rest {
    cells: Vec<usize>,
    sum: i32,
    sets: Vec<u16>,
}

impl Run {
    fn rest(&self, marks: &Marks) -> Rest {
        let (filled, cells): (Vec<_>, Vec<_>) = self.cells.iter().partition(|cell| marks[**cell].is_power_of_two());
        let used = filled.iter().fold(0, |used, cell| used | marks[*cell]);
        let holds_used = |set: &&u16| *set & used == used && used.count_ones() as usize == filled.len();
        let sets = self.sets.iter().filter(holds_used).map(|set| set & !used).collect();
        Rest { cells, sum: self.sum - digits(used).sum::<i32>(), sets }
    }
}

impl Rest {
    /// Whether a technique leaves a cell this digit.
    fn keeps(&self, technique: &str, marks: &Marks, cell: usize, digit: i32) -> bool {
        let others: Vec<_> = self.cells.iter().filter(|other| **other != cell).map(|other| marks[*other]).collect();
        let elsewhere = others.iter().fold(0, |all, own| all | own);
        let mut holding = self.sets.iter().filter(|set| *set >> digit & 1 != 0);
        match technique {
            "crossing" => holding.next().is_some(),
            "partner" => others.len() != 1 || digits(elsewhere).any(|own| own != digit && own + digit == self.sum),
            "required-digit" => digits(self.sets.iter().fold(!elsewhere, |all, set| all & set)).all(|own| own == digit),
            "high-low" => {
                let least: i32 = others.iter().filter_map(|own| digits(*own).min()).sum();
                let most: i32 = others.iter().filter_map(|own| digits(*own).max()).sum();
                (least..=most).contains(&(self.sum - digit))
            }
            "naked-pair" => !others.iter().any(|pair| {
                pair.count_ones() == 2 && pair >> digit & 1 != 0 && others.iter().filter(|own| *own == pair).count() > 1
            }),
            "combination" => {
                holding.any(|set| set & !(elsewhere | marks[cell]) == 0 && others.iter().all(|own| own & set != 0))
            }
            "arrangement" => others.len() > 3 || can_fill(&others, self.sum - digit, 1 << digit),
            _ => panic!("{technique}"),
        }
    }
}

fn can_fill(cells: &[u16], sum: i32, used: u16) -> bool {
    let Some((first, others)) = cells.split_first() else { return sum == 0 };
    digits(first & !used).any(|digit| can_fill(others, sum - digit, used | 1 << digit))
}

struct Board {
    width: usize,
    open: Vec<bool>,
    runs: Vec<Run>,
}

impl Board {
    fn of(record: &Value) -> Self {
        let rows = strings(&record["board"]["rows"]);
        let width = rows[0].len();
        let run = |run: &Value| {
            let (is_across, length, sum) =
                (run["direction"] == "e", number(&run["length"]), number(&run["sum"]) as i32);
            let first = number(&run["start"][0]) * width + number(&run["start"][1]);
            let fits = |set: &u16| set.count_ones() as usize == length && digits(*set).sum::<i32>() == sum;
            let cells = (first..).step_by(if is_across { 1 } else { width }).take(length).collect();
            Run { is_across, cells, sum, sets: (0..1024).step_by(2).filter(fits).collect() }
        };
        let runs = record["board"]["runs"].as_array().unwrap().iter().map(run).collect();
        Self { width, open: rows.concat().chars().map(|sign| sign == '.').collect(), runs }
    }

    fn blank(&self) -> Marks {
        self.open.iter().map(|open| if *open { 0x3fe } else { 0 }).collect()
    }

    fn is_broken(&self, marks: &Marks) -> bool {
        self.runs.iter().any(|run| run.cells.iter().any(|cell| marks[*cell] == 0) || run.rest(marks).sets.is_empty())
    }

    /// The runs that some cells join to this one.
    fn joined(&self, first: usize, joins: impl Fn(usize) -> bool) -> Vec<usize> {
        let mut found = vec![first];
        let meet = |one: usize, other: usize| {
            self.runs[one].cells.iter().any(|cell| joins(*cell) && self.runs[other].cells.contains(cell))
        };
        let mut next = 0;
        while let Some(&run) = found.get(next) {
            let new: Vec<_> =
                (0..self.runs.len()).filter(|other| !found.contains(other) && meet(run, *other)).collect();
            found.extend(new);
            next += 1;
        }
        found
    }

    fn sweep(&self, technique: &str, marks: &mut Marks) {
        for (index, run) in self.runs.iter().enumerate() {
            let (rest, seen) = (run.rest(marks), marks.clone());
            for &cell in &rest.cells {
                let kept = |keeps: &dyn Fn(i32) -> bool| {
                    digits(seen[cell]).filter(|digit| keeps(*digit)).map(|digit| 1 << digit).sum()
                };
                marks[cell] = match technique {
                    "difference" | "chain" if !run.is_across => continue,
                    "difference" => {
                        let area = self.joined(index, |own| own != cell && seen[own].count_ones() > 1);
                        let runs = || area.iter().map(|run| &self.runs[*run]);
                        let surplus: i32 =
                            runs().map(|run| run.rest(&seen).sum * (2 * i32::from(run.is_across) - 1)).sum();
                        kept(&|digit| digit == surplus || runs().filter(|run| run.cells.contains(&cell)).count() == 2)
                    }
                    "chain" => kept(&|digit| !self.is_broken(&self.settled(with(&seen, cell, digit), &LADDER[..1]))),
                    _ => kept(&|digit| rest.keeps(technique, &seen, cell, digit)),
                };
                // Crossing always keeps up, so that every other technique sees true marks.
                if technique != "crossing" && marks[cell] != seen[cell] {
                    return;
                }
            }
        }
    }

    fn settled(&self, mut marks: Marks, techniques: &[&str]) -> Marks {
        while techniques.iter().any(|technique| {
            let before = marks.clone();
            self.sweep(technique, &mut marks);
            marks != before
        }) {}
        marks
    }

    fn finishes(&self, techniques: &[&str]) -> bool {
        self.settled(self.blank(), techniques).iter().all(|marks| marks.count_ones() <= 1)
    }

    /// Tries each digit of a cell in turn. Between tries it drops the digits that are in no way to fill a run.
    fn solutions(&self, mut marks: Marks) -> Vec<Marks> {
        let mut before = Marks::new();
        while marks != before {
            before = marks.clone();
            for run in &self.runs {
                for &cell in &run.cells {
                    let possible = |digit: &i32| {
                        run.sets.iter().any(|set| {
                            let others = run.cells.iter().filter(|other| **other != cell);
                            let mut others: Vec<_> = others.map(|other| marks[*other] & set).collect();
                            others.sort_by_key(|own| own.count_ones());
                            set >> digit & 1 != 0 && can_fill(&others, run.sum - digit, 1 << digit)
                        })
                    };
                    marks[cell] = digits(marks[cell]).filter(possible).map(|digit| 1 << digit).sum();
                    if marks[cell] == 0 {
                        return Vec::new();
                    }
                }
            }
        }
        match (0..marks.len()).filter(|cell| marks[*cell].count_ones() > 1).min_by_key(|cell| marks[*cell].count_ones())
        {
            None => vec![marks],
            Some(cell) => digits(marks[cell]).flat_map(|digit| self.solutions(with(&marks, cell, digit))).collect(),
        }
    }

    /// Symmetric, connected, and each open cell in one run each way, of two or more, from block to block.
    fn check_pattern(&self) {
        let cells = 0..self.open.len();
        let inside: Vec<_> = cells.clone().filter(|cell| *cell >= self.width && cell % self.width > 0).collect();
        assert!(inside.iter().zip(inside.iter().rev()).all(|(one, other)| self.open[*one] == self.open[*other]));
        assert_eq!(self.joined(0, |_| true).len(), self.runs.len());
        for (is_across, step) in [(true, 1), (false, self.width)] {
            let runs = || self.runs.iter().filter(|run| run.is_across == is_across);
            let mut covered: Vec<_> = runs().flat_map(|run| run.cells.clone()).collect();
            covered.sort_unstable();
            assert!(covered.into_iter().eq(cells.clone().filter(|cell| self.open[*cell])));
            assert!(runs().all(|run| run.cells.len() >= 2 && !self.open[run.cells[0] - step]));
        }
    }
}

fn with(marks: &Marks, cell: usize, digit: i32) -> Marks {
    let mut marks = marks.clone();
    marks[cell] = 1 << digit;
    marks
}

fn check(record: &Value, level: &str) -> Board {
    assert!(record["shortfall"].is_null() && record["level"] == level, "{record}");
    let (board, tier) = (Board::of(record), LEVELS.iter().position(|own| *own == level).unwrap());
    board.check_pattern();
    let solution = strings(&record["solution"]).concat();
    let solution: Marks = solution.chars().map(|sign| sign.to_digit(10).map_or(0, |digit| 1 << digit)).collect();
    assert_eq!(board.solutions(board.blank()), [solution], "{record}");
    assert!(board.finishes(&LADDER[..TIERS[tier + 1]]) && !board.finishes(&LADDER[..TIERS[tier]]), "{record}");
    assert!(level != "easy" || board.runs.iter().all(|run| run.sum <= 20 && run.cells.len() <= 4), "{record}");
    board
}

#[test]
fn each_level_needs_its_tier_and_the_techniques_that_it_lists() {
    for (tier, level) in LEVELS.into_iter().enumerate() {
        for record in labelled("kakuro", level, "") {
            let (board, ladder) = (check(&record, level), &LADDER[..TIERS[tier + 1]]);
            let listed = strings(&record["measures"]["needed"]);
            for name in &ladder[1..] {
                let others: Vec<_> = ladder.iter().copied().filter(|other| other != name).collect();
                assert_eq!(listed.iter().any(|own| own == name), !board.finishes(&others), "{name} in {record}");
            }
        }
    }
}

#[test]
fn every_level_exists_at_every_size() {
    let sizes = (5..=12).map(|side| (side, side)).chain([(12, 5), (5, 8)]);
    for ((width, height), level) in sizes.flat_map(|size| LEVELS.map(|level| (size, level))) {
        for record in records(&format!("type: kakuro, level: {level}, size: {width}x{height}"), sample() / 20 + 1) {
            let board = check(&record, level);
            let open = || (0..width * height).filter(|cell| board.open[*cell]);
            assert_eq!(board.open.len(), width * height);
            assert_eq!(open().map(|cell| cell / width).collect::<BTreeSet<_>>().len(), height - 1);
            assert_eq!(open().map(|cell| cell % width).collect::<BTreeSet<_>>().len(), width - 1);
        }
    }
}

#[test]
fn the_dial_reaches_the_whole_scale() {
    crate::support::assert_the_dial_reaches("kakuro", 79);
}

/// One more on two sums that cross keeps the totals equal, and can leave any number of solutions.
#[test]
fn altered_boards_get_the_status_that_a_plain_count_gives() {
    let mut statuses = BTreeSet::new();
    for mut record in records("type: kakuro, level: expert, size: 6", 60.max(sample())) {
        for run in &mut record["board"]["runs"].as_array_mut().unwrap()[..2] {
            run["sum"] = (run["sum"].as_u64().unwrap() + 1).into();
        }
        let board = Board::of(&record);
        let expected = match board.solutions(board.blank()).len() {
            0 => "unsolvable",
            1 if board.finishes(&LADDER) => "graded",
            1 => "beyond",
            _ => "ambiguous",
        };
        assert_eq!(graded("kakuro", &record.to_string())[0]["status"], expected, "{record}");
        statuses.insert(expected);
    }
    assert!(statuses.len() >= 3, "{statuses:?}");
}
