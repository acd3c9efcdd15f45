//! The solve in words: every step for `grade`, and the sticking point for a hint.

use super::ladder::Step;
use super::marks::{self, Digits};
use super::position::{Entry, Fault, Move, Position};
use super::techniques::Technique;
use crate::base::{Cell, Wording, text};
use crate::logic::CellSet;
use crate::puzzle::Hint;

pub(super) fn hint(before: &Position, step: &Step, wording: Wording<'_>) -> Hint {
    let squares = match (&step.found, step.technique) {
        (Move::Write { entry, .. }, Technique::CageFit) => before.cage_at(entry.cell).squares,
        (Move::Write { line: Some(line), .. }, _)
        | (Move::Strike { line: Some(line), .. }, Technique::LineTotal | Technique::HiddenPair) => {
            line.squares(before.side)
        }
        (Move::Write { entry, .. } | Move::Refute { guess: entry, .. }, _) => CellSet::of(entry.cell),
        (Move::Strike { pattern, .. }, _) => *pattern,
    };
    let key = match step.technique {
        Technique::CageFit | Technique::CageMarks => "hint.cage".to_owned(),
        Technique::NakedPair | Technique::NakedTriple => "hint.group".to_owned(),
        other => format!("hint.{}", other.name()),
    };
    Hint { text: wording.fill(&key, &[("total", &line_total(before))]), cells: squares.iter().collect() }
}

pub(super) fn step(before: &Position, step: &Step) -> String {
    match step.found {
        Move::Write { entry: Entry { cell, digit }, line } => match line {
            Some(line) => format!("Only place: in {line}, the {digit} can go only at {cell}."),
            None if step.technique == Technique::OnlyNumber => format!("Only number: {cell} can only be {digit}."),
            None => format!("Cage fit: every way to fill {} puts {digit} at {cell}.", cage(before, cell)),
        },
        Move::Strike { pattern, digits, line, ref struck } => {
            let line = line.map(|line| line.to_string()).unwrap_or_default();
            let struck = struck.iter().map(|(cell, digits)| format!("{} at {cell}", listed(*digits)));
            let reason = reason(before, step.technique, pattern, &listed(digits), &line);
            format!("{reason}. Rule out {}.", struck.collect::<Vec<_>>().join("; "))
        }
        Move::Refute { guess: Entry { cell, digit }, fault } => {
            let then = match step.work {
                0 => "Then".to_owned(),
                links => format!("That forces {}, and then", text::counted(links as usize, "more number")),
            };
            let fault = match fault {
                Fault::NoWay { cell } => format!("{} cannot be filled", cage(before, cell)),
                Fault::NoPlace { line, digit } => format!("{line} has no place for {digit}"),
            };
            format!("Chain: suppose that {cell} is {digit}. {then} {fault}. Rule that {digit} out.")
        }
    }
}

fn reason(before: &Position, technique: Technique, pattern: CellSet, digits: &str, line: &str) -> String {
    let cage = pattern.first().map(|cell| cage(before, cell)).unwrap_or_default();
    let squares = pattern.in_words();
    match technique {
        Technique::CageLine => format!("Cage and line: every way to fill {cage} puts {digits} in {line}"),
        Technique::NakedPair => format!("Naked pair: {squares} share {digits}"),
        Technique::NakedTriple => format!("Naked triple: {squares} share {digits}"),
        Technique::HiddenPair => format!("Hidden pair: in {line}, {digits} can go only at {squares}"),
        Technique::LineTotal => {
            let total = line_total(before);
            format!("Line total: {line} adds up to {total}, and the share of every cage but {cage} is known")
        }
        Technique::XWing => format!("X-Wing: two opposite corners of {squares} must be {digits}"),
        _ => format!("Cage marks: list the ways to fill {cage}"),
    }
}

fn line_total(position: &Position) -> usize {
    (1..=position.side).sum()
}

fn cage(position: &Position, cell: Cell) -> String {
    let cage = &position.cage_at(cell).cage;
    format!("the {} cage at {}", cage.clue(), cage.cells[0])
}

/// Such as `1, 2 and 5`.
fn listed(digits: Digits) -> String {
    let digits: Vec<_> = marks::each(digits).map(|digit| digit.to_string()).collect();
    match &digits[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => digits.concat(),
    }
}
