//! Nonograms, checked by listing every arrangement of every line.

use std::collections::HashSet;

use puzzlesheet::Worksheet;
use serde_json::Value;

use crate::support::{LEVELS, graded, labelled, records, strings};

/// Filled, blank or open, for each cell.
type Cells = Vec<Option<bool>>;

const FILLED: Option<bool> = Some(true);
const BLANK: Option<bool> = Some(false);

#[derive(Clone)]
struct Line {
    runs: Vec<usize>,
    /// Its cells' places on the board.
    places: Vec<usize>,
    /// The start of each run, and the cells that this gives.
    arrangements: Vec<(Vec<usize>, Vec<bool>)>,
}

fn starts(runs: &[usize], from: usize, length: usize) -> Vec<Vec<usize>> {
    let Some((run, rest)) = runs.split_first() else { return vec![Vec::new()] };
    let with_first = |at| starts(rest, at + run + 1, length).into_iter().map(move |rest| [vec![at], rest].concat());
    (from..length).filter(|at| at + run <= length).flat_map(with_first).collect()
}

fn runs_of(cells: &[Option<bool>]) -> Vec<usize> {
    cells.split(|cell| *cell != FILLED).map(<[_]>::len).filter(|run| *run > 0).collect()
}

/// The first cell after the closed runs at the start, and how many they are.
fn settled(cells: &[Option<bool>]) -> (usize, usize) {
    let known = cells.iter().take_while(|cell| cell.is_some()).count();
    let edge = cells[..known].iter().rposition(|cell| *cell == BLANK).map_or(0, |at| at + 1);
    (edge, runs_of(&cells[..edge]).len())
}

fn set(cells: &mut Cells, places: impl IntoIterator<Item = usize>, mark: Option<bool>) {
    for at in places {
        if let Some(cell) = cells.get_mut(at) {
            assert!(cell.is_none() || *cell == mark);
            *cell = mark;
        }
    }
}

fn by_numbers(runs: &[usize], cells: &mut Cells) {
    let count = |mark| cells.iter().filter(|cell| **cell == mark).count();
    let (total, filled, open) = (runs.iter().sum::<usize>(), count(FILLED), count(None));
    if filled == total || filled + open == total {
        return cells.iter_mut().for_each(|cell| *cell = cell.or(Some(filled < total)));
    }
    let (from, before) = settled(cells);
    let (back, after) = settled(&cells.iter().rev().copied().collect::<Cells>());
    let (runs, to) = (&runs[before..runs.len() - after], cells.len() - back);
    let room = |runs: &[usize]| runs.iter().map(|run| run + 1).sum::<usize>();
    for (index, run) in runs.iter().enumerate() {
        let (earliest, latest) = (from + room(&runs[..index]), to + 1 - room(&runs[index..]));
        set(cells, latest..earliest + run, FILLED);
        set(cells, (earliest == latest).then_some(earliest + run), BLANK);
    }
}

fn from_the_start(runs: &[usize], cells: &mut Cells, is_medium: bool) {
    let (edge, before) = settled(cells);
    let Some(&run) = runs.get(before) else { return };
    if cells[edge] == FILLED {
        set(cells, edge..edge + run, FILLED);
        set(cells, [edge + run], BLANK);
    } else if is_medium && let Some(blank) = (edge..edge + run).find(|at| cells[*at] == BLANK) {
        set(cells, edge..blank, BLANK);
    } else if is_medium && let Some(first) = (edge..=edge + run).find(|at| cells.get(*at) == Some(&FILLED)) {
        let block = runs_of(&cells[first..])[0];
        set(cells, first..edge + run, FILLED);
        set(cells, edge..(first + block).saturating_sub(run), BLANK);
        set(cells, (block == run).then_some(first + run), BLANK);
    }
}

fn close_longest(runs: &[usize], cells: &mut Cells) {
    let Some(longest) = runs.iter().copied().max() else { return };
    for at in 0..=cells.len() - longest {
        if cells[at..at + longest].iter().all(|cell| *cell == FILLED) {
            set(cells, [at.wrapping_sub(1), at + longest], BLANK);
        }
    }
}

impl Line {
    fn new(runs: &Value, places: Vec<usize>) -> Self {
        let runs: Vec<usize> = serde_json::from_value(runs.clone()).unwrap();
        let drawn = |starts: Vec<usize>| {
            let is_filled = |at| starts.iter().zip(&runs).any(|(start, run)| (*start..start + run).contains(&at));
            let cells = (0..places.len()).map(is_filled).collect();
            (starts, cells)
        };
        Self { arrangements: starts(&runs, 0, places.len()).into_iter().map(drawn).collect(), runs, places }
    }

    fn fitting(&self, board: &Cells) -> Vec<&(Vec<usize>, Vec<bool>)> {
        let fits = |cells: &[bool]| self.places.iter().zip(cells).all(|(at, own)| board[*at] != Some(!own));
        self.arrangements.iter().filter(|(_, cells)| fits(cells)).collect()
    }

    /// Marks what the techniques of so many tiers see. False if the runs do not fit.
    fn work(&self, board: &mut Cells, tiers: usize) -> bool {
        let mut cells: Cells = self.places.iter().map(|at| board[*at]).collect();
        let fitting = if tiers < 3 { Vec::new() } else { self.fitting(board) };
        if tiers == 4 {
            let Some((_, first)) = fitting.first() else { return false };
            let agreed = |at: usize| fitting.iter().all(|(_, other)| other[at] == first[at]).then_some(first[at]);
            cells = (0..cells.len()).map(agreed).collect();
        } else {
            if tiers == 3 {
                self.push_both_ways(&mut cells, &fitting);
            }
            by_numbers(&self.runs, &mut cells);
            for runs in [self.runs.clone(), self.runs.iter().rev().copied().collect()] {
                from_the_start(&runs, &mut cells, tiers > 1);
                cells.reverse();
            }
            if tiers > 1 {
                close_longest(&self.runs, &mut cells);
            }
        }
        self.places.iter().zip(cells).for_each(|(at, cell)| board[*at] = cell);
        true
    }

    fn push_both_ways(&self, cells: &mut Cells, fitting: &[&(Vec<usize>, Vec<bool>)]) {
        let mut reached = vec![false; cells.len()];
        for (index, run) in self.runs.iter().enumerate() {
            let places = fitting.iter().map(|(starts, _)| starts[index]);
            let (earliest, latest) = (places.clone().min().unwrap(), places.max().unwrap());
            set(cells, latest..earliest + run, FILLED);
            for at in (earliest..=latest).filter(|at| !cells[*at..at + run].contains(&BLANK)) {
                reached[at..at + run].fill(true);
            }
        }
        set(cells, (0..reached.len()).filter(|at| !reached[*at]), BLANK);
    }
}

struct Puzzle {
    rows: Vec<Line>,
    columns: Vec<Line>,
}

impl Puzzle {
    fn of(record: &Value) -> Self {
        let [rows, columns] = ["rows", "columns"].map(|lines| record["board"][lines].as_array().unwrap());
        let (width, height) = (columns.len(), rows.len());
        let row = |(row, runs)| Line::new(runs, (0..width).map(|column| row * width + column).collect());
        let column = |(column, runs)| Line::new(runs, (0..height).map(|row| row * width + column).collect());
        Self {
            rows: rows.iter().enumerate().map(row).collect(),
            columns: columns.iter().enumerate().map(column).collect(),
        }
    }

    fn untouched(&self) -> Cells {
        vec![None; self.rows.len() * self.columns.len()]
    }

    fn line_by_line(&self, mut board: Cells, tiers: usize) -> Option<Cells> {
        loop {
            let before = board.clone();
            self.rows.iter().chain(&self.columns).all(|line| line.work(&mut board, tiers)).then_some(())?;
            if board == before {
                return Some(board);
            }
        }
    }

    /// A cell whose opposite breaks a line after two steps: its own line, then those that cross it.
    fn what_if(&self, board: &Cells) -> Option<(usize, bool)> {
        let ways = [(&self.rows, &self.columns), (&self.columns, &self.rows)];
        ways.into_iter().flat_map(|(along, across)| along.iter().map(move |line| (line, along, across))).find_map(
            |(line, along, across)| {
                let open = line.places.iter().filter(|at| board[**at].is_none());
                open.flat_map(|at| [(*at, true), (*at, false)]).find(|(at, mark)| {
                    let mut trial = board.clone();
                    trial[*at] = Some(!mark);
                    !([line].into_iter().chain(across).all(|line| line.work(&mut trial, 4))
                        && along.iter().all(|line| !line.fitting(&trial).is_empty()))
                })
            },
        )
    }

    fn finishes(&self, tiers: usize) -> bool {
        let mut board = self.line_by_line(self.untouched(), tiers).unwrap();
        while tiers == 4
            && let Some((at, mark)) = self.what_if(&board)
        {
            board[at] = Some(mark);
            board = self.line_by_line(board, tiers).unwrap();
        }
        !board.contains(&None)
    }

    fn solutions(&self, board: Cells) -> Vec<Cells> {
        let Some(board) = self.line_by_line(board, 4) else { return Vec::new() };
        let Some(open) = board.iter().position(Option::is_none) else { return vec![board] };
        let with = |mark| [&board[..open], &[mark], &board[open + 1..]].concat();
        [FILLED, BLANK].into_iter().flat_map(|mark| self.solutions(with(mark))).collect()
    }
}

fn is_one_piece(mut cells: Cells, width: usize) -> bool {
    let mut next = Vec::from_iter(cells.iter().position(|cell| *cell == FILLED));
    while let Some(at) = next.pop() {
        if cells.get(at) == Some(&FILLED) {
            cells[at] = BLANK;
            next.extend([at.wrapping_sub(width), at + width]);
            next.extend([at.wrapping_sub(1), at + 1].into_iter().filter(|beside| beside / width == at / width));
        }
    }
    !cells.contains(&FILLED)
}

fn check(records: Vec<Value>, tiers: usize) {
    for record in records {
        let puzzle = Puzzle::of(&record);
        let answer: Cells = strings(&record["solution"]).concat().chars().map(|sign| Some(sign == '#')).collect();
        assert_eq!(puzzle.solutions(puzzle.untouched()), std::slice::from_ref(&answer), "{record}");
        assert!(puzzle.finishes(tiers) && (tiers == 1 || !puzzle.finishes(tiers - 1)), "{record}");
        let is_a_picture = record["measures"]["picture"].is_string();
        assert!(is_a_picture || is_one_piece(answer, puzzle.columns.len()), "{record}");
    }
}

#[test]
fn each_level_needs_its_tier() {
    for (level, tiers) in LEVELS.into_iter().zip(1..) {
        check(labelled("nonogram", level, ""), tiers);
    }
}

#[test]
fn every_level_exists_on_the_smallest_and_the_largest_board() {
    for (level, tiers) in LEVELS.into_iter().zip(1..) {
        for size in ["5", "20x5", "20"] {
            check(records(&format!("type: nonogram, level: {level}, size: {size}"), 2), tiers);
        }
    }
}

fn made(spec: &str) -> Vec<Value> {
    let book = Worksheet::parse(spec).unwrap().make().unwrap();
    book.puzzles().map(|puzzle| serde_json::from_str(&puzzle.to_json()).unwrap()).collect()
}

#[test]
fn a_pupil_and_a_class_get_different_pictures() {
    for level in LEVELS {
        let section = format!("type: nonogram, level: {level}");
        for records in [records(&section, 28), made(&format!("seed: class\npupils: 28\npuzzles: [{{{section}}}]"))] {
            let names: HashSet<_> =
                records.iter().filter_map(|record| record["measures"]["picture"].as_str()).collect();
            assert!(names.len() >= 24, "{level}: {names:?}");
        }
    }
}

#[test]
fn patterns_are_served_on_request_and_on_small_boards() {
    for options in ["pictures: no", "size: 8"] {
        let records = records(&format!("type: nonogram, level: medium, {options}"), 3);
        assert!(records.iter().all(|record| record["measures"].get("picture") == Some(&Value::Null)));
        check(records, 2);
    }
}

#[test]
fn a_named_picture_comes_at_the_level_asked_and_differs_between_pupils() {
    for (level, tiers) in LEVELS.into_iter().zip(1..=3) {
        let records =
            made(&format!("seed: 1\npupils: 3\npuzzles: [{{type: nonogram, level: {level}, picture: sailboat}}]"));
        assert!(records.iter().all(|record| record["measures"]["picture"] == "sailboat"));
        assert_eq!(records.iter().map(|record| record["solution"].to_string()).collect::<HashSet<_>>().len(), 3);
        check(records, tiers);
    }
}

#[test]
fn a_picture_with_two_solutions_is_changed_in_one_square() {
    let record = &records("type: nonogram, picture: ['#..##', '.#.##']", 1)[0];
    let (puzzle, answer) = (Puzzle::of(record), strings(&record["solution"]).concat());
    assert_eq!(puzzle.solutions(puzzle.untouched()).len(), 1);
    assert_eq!(answer.chars().zip("#..##.#.##".chars()).filter(|(new, old)| new != old).count(), 1);
}

#[test]
fn a_teachers_picture_is_the_answer() {
    let art = ["..#..", ".###.", "#####", ".#.#.", ".###."];
    let made = records(&format!("type: nonogram, picture: {art:?}"), 1);
    assert_eq!(strings(&made[0]["solution"]), art);
    check(made, 1);
}

#[test]
fn other_boards_get_their_status() {
    let reports = graded("nonogram", "2x2:2/1/2/1\n2x2:1/1/1/1\n2x2:2/0/2/0\n");
    assert_eq!(
        reports.iter().map(|report| &report["status"]).collect::<Vec<_>>(),
        ["graded", "ambiguous", "unsolvable"]
    );
}

#[test]
fn the_dial_reaches_the_whole_scale() {
    crate::support::assert_the_dial_reaches("nonogram", 79);
}
