//! The solve in words: every step for `grade`, and the sticking point for a hint.

use super::board::Board;
use super::digits::Digits;
use super::ladder::Step;
use super::position::{Marks, Move, Position};
use super::techniques::{Technique, chain, runs};
use crate::base::{Cell, Wording, text};
use crate::logic::Suppose;
use crate::puzzle::Hint;

pub(super) fn step(board: &Board, position: &Position, step: &Step) -> String {
    Teller { board, position }.tell(step)
}

pub(super) fn hint(board: &Board, start: &Position, step: &Step, wording: Wording<'_>) -> Hint {
    let cells = match &step.found {
        Move::Write { square, .. } | Move::Refute { square, .. } => vec![start.lattice.cells[*square]],
        Move::Narrow { run, .. } => board.runs[*run].cells().collect(),
        Move::Balance { runs, .. } => {
            let is_in_area = |cell: &Cell| runs.iter().any(|run| board.runs[*run].cells().any(|own| own == *cell));
            board.squares().filter(is_in_area).collect()
        }
    };
    Hint { text: wording.get(&format!("hint.{}", step.technique.name())).to_owned(), cells }
}

/// Tells a step, given the position just before it.
struct Teller<'a> {
    board: &'a Board,
    position: &'a Position,
}

impl Teller<'_> {
    fn tell(&self, step: &Step) -> String {
        match step.found {
            Move::Write { square, digit } if step.technique == Technique::LastDigit => {
                let [across, down] = self.position.lattice.runs[square];
                let run = if self.position.rests[across].squares == 1 { across } else { down };
                format!("Last digit: {} lacks {digit}, which goes in {}.", self.name(run), self.cell(square))
            }
            Move::Write { square, digit } => self.crossing(square, digit),
            Move::Narrow { run, ref kept } => self.narrowing(step.technique, run, kept),
            Move::Balance { square, digit, ref runs } => self.difference(square, digit, runs),
            Move::Refute { square, digit } => self.chain(square, digit),
        }
    }

    fn cell(&self, square: usize) -> Cell {
        self.position.lattice.cells[square]
    }

    fn name(&self, run: usize) -> String {
        let run = self.board.runs[run];
        format!("the {} {} from {}", run.sum, run.way(), run.start)
    }

    fn crossing(&self, square: usize, digit: u8) -> String {
        let [across, down] = self.position.lattice.runs[square].map(|run| self.position.rests[run].digits());
        if (across & down).single().is_none() {
            return format!("Crossing: {} has one digit left, {digit}.", self.cell(square));
        }
        let (cell, across, down) = (self.cell(square), either(across), either(down));
        format!("Crossing: at {cell} the run across can take {across}, and the run down {down}, so it is {digit}.")
    }

    fn narrowing(&self, technique: Technique, run: usize, kept: &Marks) -> String {
        let line = self.position.line(run);
        let changes = || {
            self.position
                .empty_in(run)
                .zip(kept)
                .filter(|(square, kept)| self.position.squares[*square].marks != **kept)
        };
        let (title, reason) = match technique {
            Technique::Partner => ("Partner", "each digit needs its partner in the other square".into()),
            Technique::RequiredDigit => {
                let digit = either(changes().map(|(_, kept)| *kept).collect());
                ("Required digit", format!("every way to make that has {digit}, which fits in only one of them"))
            }
            Technique::HighLow => {
                ("High and low", "each must make up what the others leave at their highest and lowest".into())
            }
            Technique::NakedPair => ("Naked pair", "two of them have the same two digits left, and use both up".into()),
            Technique::Combination => {
                let added = |set: Digits| set.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+");
                (
                    "Combination",
                    format!("their digits allow {}", listed(runs::fitting(&line).map(added), "or", "no way")),
                )
            }
            _ => ("Arrangement", "trying each order of their digits rules some out".into()),
        };
        let outcomes = changes().map(|(square, kept)| format!("{} is {}", self.cell(square), either(*kept)));
        let (squares, outcomes) =
            (text::counted(line.marks().len(), "square"), outcomes.collect::<Vec<_>>().join("; "));
        format!("{title}: {} lacks {} in {squares}, and {reason}. So {outcomes}.", self.name(run), line.rest.sum)
    }

    fn difference(&self, square: usize, digit: u8, runs: &[usize]) -> String {
        let [across, down] = [true, false].map(|is_across| {
            let runs = runs.iter().copied().filter(move |run| self.board.runs[*run].is_across() == is_across);
            let lack: u32 = runs.clone().map(|run| u32::from(self.position.rests[run].sum)).sum();
            format!("{lack} is missing from {}", listed(runs.map(|run| self.name(run)), "and", "no run"))
        });
        let cell = self.cell(square);
        format!("Difference: {across}; {down}. Their empty squares are the same but for {cell}, so it is {digit}.")
    }

    fn chain(&self, square: usize, digit: u8) -> String {
        let (mut trial, mut links) = (self.position.clone(), Vec::new());
        trial.assume((square, digit));
        while trial.dead_square().is_none()
            && let Some((square, digit)) = chain::forced(&trial)
        {
            links.push(format!("{digit} at {}; ", self.cell(square)));
            trial.assume((square, digit));
        }
        let then = if links.is_empty() { "Then".into() } else { format!("That forces {}and then", links.concat()) };
        let (cell, dead) = (self.cell(square), self.cell(trial.dead_square().unwrap_or(square)));
        format!("Chain: suppose that {cell} is {digit}. {then} {dead} has no digit left. So it is not {digit}.")
    }
}

/// `1, 2 or 4`.
fn either(digits: Digits) -> String {
    listed(digits.iter().map(|digit| digit.to_string()), "or", "no digit")
}

fn listed(items: impl Iterator<Item = String>, conjunction: &str, if_none: &str) -> String {
    match items.collect::<Vec<_>>().as_slice() {
        [] => if_none.into(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} {conjunction} {last}", others.join(", ")),
    }
}
