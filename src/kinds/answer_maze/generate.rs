//! Walks a route through most of the boxes, gives each of them a wrong door, and lets the other boxes drain to dead ends.

use std::collections::HashSet;

use super::ROUTE_SHARE;
use super::board::{Board, Door, Record, Room, are_neighbours};
use super::draw::columns_for;
use crate::base::{Cell, Language, Result, Rng};
use crate::puzzle::asked::{Asked, Basis};
use crate::puzzle::quiz::Quiz;
use crate::puzzle::word_list::refusal;
use crate::questions::Question;

/// About one walk in a hundred will do.
const WALKS: usize = 2000;
const SHUFFLES: usize = 40;
/// So many of a sum's slips are likely ones.
const LIKELY_SLIPS: usize = 4;
/// A box has the door that led to it, its right door and a wrong one, all different.
const FEWEST_ANSWERS: usize = 4;

struct Maze {
    cells: Vec<Cell>,
    /// For each box but the last, which is the finish.
    questions: Vec<Question>,
    doors: Vec<Door>,
}

pub(super) fn refuse_too_few_answers(quiz: &Quiz) -> Result<()> {
    let answers: HashSet<_> = quiz.questions().map(|question| &question.answer).collect();
    if answers.len() >= FEWEST_ANSWERS {
        return Ok(());
    }
    let message = format!(
        "an answer maze needs {FEWEST_ANSWERS} different answers for its doors, and these questions have {}",
        answers.len()
    );
    refusal(quiz.option(), message, "add questions with other answers")
}

pub(super) fn board(quiz: &Quiz, rng: &mut Rng) -> Option<Board> {
    let questions = quiz.draw(rng)?;
    let columns = columns_for(&questions, quiz.language);
    let cells = (0..=questions.len()).map(|index| Cell::new(index / columns, index % columns)).collect();
    let mut maze = Maze { cells, questions, doors: Vec::new() };
    let neighbours: Vec<_> = (0..maze.cells.len()).map(|index| maze.neighbours(index)).collect();
    let route = (0..WALKS).find_map(|_| maze.walk(&neighbours, rng))?;
    (0..SHUFFLES).find(|_| maze.add_route(&route, rng))?;
    maze.add_wrong_doors(&route, rng)?;
    if maze.gives_its_route_away(&route) {
        return None;
    }
    maze.finished(quiz.basis(&maze.questions))
}

impl Maze {
    fn neighbours(&self, index: usize) -> Vec<usize> {
        (0..self.cells.len()).filter(|other| are_neighbours(self.cells[index], self.cells[*other])).collect()
    }

    /// Two doors with one middle are the same door, or diagonals that cross.
    fn middle(&self, [one, other]: [usize; 2]) -> (usize, usize) {
        (self.cells[one].row + self.cells[other].row, self.cells[one].column + self.cells[other].column)
    }

    /// From the first box to the last, leaving each of its boxes a neighbour for a wrong door.
    fn walk(&self, neighbours: &[Vec<usize>], rng: &mut Rng) -> Option<Vec<usize>> {
        let (finish, length) = (self.cells.len() - 1, (ROUTE_SHARE * self.cells.len()).div_ceil(100));
        let mut route = vec![0];
        while route.len() < length {
            let (here, left) = (route[route.len() - 1], length - route.len() - 1);
            let is_open = |next: &usize| {
                let (from, to) = (self.cells[*next], self.cells[finish]);
                let distance = from.row.abs_diff(to.row).max(from.column.abs_diff(to.column));
                let crosses = route.array_windows().any(|step| self.middle(*step) == self.middle([here, *next]));
                !route.contains(next) && distance <= left && (distance > 0 || left == 0) && !crosses
            };
            route.push(*rng.pick(&neighbours[here].iter().copied().filter(is_open).collect::<Vec<_>>())?);
        }
        let has_way_off = |index: &usize| neighbours[*index].iter().any(|other| !route.contains(other));
        route[..length - 1].iter().all(has_way_off).then_some(route)
    }

    /// Shuffles the questions, and says whether the route's doors could be added.
    fn add_route(&mut self, route: &[usize], rng: &mut Rng) -> bool {
        rng.shuffle(&mut self.questions);
        self.doors.clear();
        route.array_windows().all(|&[from, to]| self.add(from, to, self.questions[from].answer.clone()))
    }

    /// Unless its place is taken, one of its boxes has its label already, or it would be the right door of `to`.
    fn add(&mut self, from: usize, to: usize, label: String) -> bool {
        let clashes = |door: &Door| {
            self.middle(door.between) == self.middle([from, to])
                || (door.label == label && door.between.iter().any(|end| [from, to].contains(end)))
        };
        let is_free =
            !self.doors.iter().any(clashes) && self.questions.get(to).is_none_or(|other| other.answer != label);
        self.doors.extend(is_free.then(|| Door { between: [from.min(to), from.max(to)], label }));
        is_free
    }

    /// A sum's likely slips first. Any other question takes the others' answers.
    fn add_wrong(&mut self, from: usize, to: usize, rng: &mut Rng) -> bool {
        let question = &self.questions[from];
        let mut labels = question.slips();
        let likely = labels.len().min(LIKELY_SLIPS);
        rng.shuffle(&mut labels[..likely]);
        let mut others: Vec<_> = self.questions.iter().map(|other| other.answer.clone()).collect();
        rng.shuffle(&mut others);
        labels.extend(others.into_iter().filter(|other| *other != question.answer));
        labels.into_iter().any(|label| self.add(from, to, label))
    }

    fn add_wrong_doors(&mut self, route: &[usize], rng: &mut Rng) -> Option<()> {
        let ways_off = |maze: &Self, index: usize, rng: &mut Rng| {
            let mut ways: Vec<_> = maze.neighbours(index).into_iter().filter(|other| !route.contains(other)).collect();
            rng.shuffle(&mut ways);
            ways.sort_by_key(|other| maze.door_count(*other));
            ways
        };
        let asked = &route[..route.len() - 1];
        for from in asked {
            ways_off(self, *from, rng).into_iter().find(|to| self.add_wrong(*from, *to, rng))?;
        }
        // A child who has slipped goes on for a box or two, and then finds no door with their answer.
        let off: Vec<_> = (0..self.questions.len()).filter(|index| !route.contains(index)).collect();
        for from in &off {
            let _ = ways_off(self, *from, rng)
                .into_iter()
                .find(|to| self.add(*from, *to, self.questions[*from].answer.clone()));
        }
        for from in asked.iter().chain(&off) {
            if rng.chance(0.6) {
                let _ = ways_off(self, *from, rng).into_iter().find(|to| self.add_wrong(*from, *to, rng));
            }
        }
        off.iter().all(|index| self.door_count(*index) > 0).then_some(())
    }

    fn door_count(&self, index: usize) -> usize {
        self.doors.iter().filter(|door| door.between.contains(&index)).count()
    }

    /// Whether always taking the box with the fewest doors finds it, or always that with the most.
    fn gives_its_route_away(&self, route: &[usize]) -> bool {
        let is_found_by = |is_better: fn(&usize, &usize) -> bool| {
            route[..route.len() - 1].array_windows().all(|&[here, next]| {
                let ways = self.doors.iter().filter(|door| door.between.contains(&here)).flat_map(|door| door.between);
                !ways
                    .filter(|way| !route.contains(way))
                    .any(|way| is_better(&self.door_count(way), &self.door_count(next)))
            })
        };
        is_found_by(usize::lt) || is_found_by(usize::gt)
    }

    fn finished(&self, basis: Basis) -> Option<Board> {
        let room = |(index, cell): (usize, &Cell)| Room {
            question: self.questions.get(index).map(|question| question.text.clone()),
            cell: *cell,
        };
        let mut doors: Vec<_> = self.doors.iter().map(|door| Door { label: door.label.clone(), ..*door }).collect();
        // In the order of their making, they would tell the route.
        doors.sort_by_key(|door| door.between);
        Asked::new(Record {
            basis,
            boxes: self.cells.iter().enumerate().map(room).collect(),
            doors,
            start: 0,
            finish: self.questions.len(),
        })
        .ok()
    }
}

pub(super) fn example(language: Language) -> Option<Board> {
    let questions = ["1 + 1", "2 + 2"].map(|text| Question::of_record(text).ok());
    let door = |between, label: &str| Door { between, label: label.into() };
    let cells = vec![Cell::new(0, 0), Cell::new(1, 0), Cell::new(0, 1)];
    let maze = Maze {
        cells,
        questions: questions.into_iter().collect::<Option<_>>()?,
        doors: vec![door([0, 1], "3"), door([0, 2], "2")],
    };
    maze.finished(Basis::of(None, language, &[]))
}
