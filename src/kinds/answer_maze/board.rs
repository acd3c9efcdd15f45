//! An answer maze as its record has it, and the way that right answers take through it.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::base::Cell;
use crate::puzzle::asked::{Asked, Asking, Basis, check_text};
use crate::questions::Question;

const MOST_SIDE: usize = 12;

pub(super) type Board = Asked<Record>;

#[derive(Debug, Hash, Serialize, Deserialize)]
pub(crate) struct Record {
    #[serde(flatten)]
    pub(super) basis: Basis,
    pub(super) boxes: Vec<Room>,
    pub(super) doors: Vec<Door>,
    pub(super) start: usize,
    pub(super) finish: usize,
}

#[derive(Debug, Hash, Serialize, Deserialize)]
pub(super) struct Room {
    /// Only the finish has none.
    pub question: Option<String>,
    pub cell: Cell,
}

#[derive(Debug, Hash, Serialize, Deserialize)]
pub(super) struct Door {
    pub between: [usize; 2],
    pub label: String,
}

#[derive(PartialEq, Eq)]
pub(super) enum Stop {
    Finish,
    /// No door has the answer, or the way runs in a circle.
    DeadEnd,
    Fork,
}

pub(super) fn are_neighbours(one: Cell, other: Cell) -> bool {
    one.row.abs_diff(other.row).max(one.column.abs_diff(other.column)) == 1
}

impl Asking for Record {
    fn basis(&self) -> &Basis {
        &self.basis
    }

    fn texts(&self) -> Vec<&str> {
        self.boxes.iter().filter_map(|room| room.question.as_deref()).collect()
    }

    fn check(&self) -> Result<(), String> {
        let cells: HashSet<_> = self.boxes.iter().map(|room| room.cell).collect();
        if cells.len() < self.boxes.len() || cells.iter().any(|cell| cell.row.max(cell.column) >= MOST_SIDE) {
            return Err(format!("each box needs a cell of its own, within {MOST_SIDE} rows and columns"));
        }
        let is_asked = |index: usize| self.boxes.get(index).map(|room| room.question.is_some());
        if (is_asked(self.start), is_asked(self.finish)) != (Some(true), Some(false))
            || self.texts().len() + 1 != cells.len()
        {
            return Err("`start` and `finish` must be boxes, and only the finish has no question".into());
        }
        let mut pairs = HashSet::new();
        for Door { between: [one, other], label } in &self.doors {
            let are_near = self
                .boxes
                .get(*one)
                .zip(self.boxes.get(*other))
                .is_some_and(|(one, other)| are_neighbours(one.cell, other.cell));
            if !are_near || !pairs.insert((one.min(other), one.max(other))) {
                return Err(format!("the door between {one} and {other} is a second one, or joins no neighbours"));
            }
            check_text(label)?;
        }
        Ok(())
    }
}

impl Record {
    /// Where each of a box's doors leads, and its label.
    pub(super) fn doors_of(&self, index: usize) -> impl Iterator<Item = (usize, &str)> {
        let own = self.doors.iter().filter(move |door| door.between.contains(&index));
        own.map(move |door| (door.between[0] + door.between[1] - index, door.label.as_str()))
    }
}

pub(super) fn question(board: &Board, index: usize) -> Option<&Question> {
    (index != board.finish).then(|| &board.questions[index - usize::from(index > board.finish)])
}

/// The boxes that right answers lead through from this one, and why they stop.
pub(super) fn follow(board: &Board, from: usize) -> (Vec<usize>, Stop) {
    let mut route = vec![from];
    while let Some(&here) = route.last()
        && let Some(question) = question(board, here)
    {
        match board.doors_of(here).filter(|(_, label)| *label == question.answer).collect::<Vec<_>>()[..] {
            [(next, _)] if !route.contains(&next) => route.push(next),
            [] | [_] => return (route, Stop::DeadEnd),
            _ => return (route, Stop::Fork),
        }
    }
    (route, Stop::Finish)
}
