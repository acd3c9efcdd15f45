//! The questions of a list, and how well a reading's columns serve as questions and answers.

use super::cells::{Row, is_short, mean};
use super::readings::Reading;
use super::{Entry, Notes, Role, Subject, check, split, unquoted};
use crate::base::limits::CLUE_CHARACTERS;
use crate::base::text::quote;
use crate::base::{Error, Language, Result};
use crate::questions::{Question, Typed, is_number, is_sum, parted};

impl Entry for Typed {
    const SUBJECT: Subject = Subject::Questions;

    fn all(reading: &mut Reading, _notes: &mut Notes) -> Result<Vec<(usize, Self)>> {
        let (questions, answers) = (reading.columns(Role::Question), reading.columns(Role::Answer));
        let mut found = Vec::new();
        for row in &reading.table.rows {
            let answer = answers.first().and_then(|column| row.cell(*column));
            let asked: Vec<_> = row.cells.iter().filter(|cell| questions.contains(&cell.column)).collect();
            asked.iter().chain(&answer).try_for_each(|cell| check::cell(cell, row.line, true))?;
            if let Some(answer) = answer.filter(|_| asked.is_empty()) {
                let error = Error::new(format!("the answer {} has no question", quote(&answer.text)));
                return Err(error.with_hint("add the question, or remove the row").at_line(row.line));
            }
            let answer = answer.map(|cell| cell.text.replace('\n', " ")).filter(|text| !is_to_fill_in(text));
            for question in asked.iter().map(|cell| cell.text.replace('\n', " ")) {
                let typed =
                    if answer.is_some() { Self { question, answer: answer.clone() } } else { Self::of_line(&question) };
                found.push((row.line, typed));
            }
        }
        Ok(found)
    }

    fn printed(&self) -> Vec<(&str, usize)> {
        vec![(&self.question, CLUE_CHARACTERS), (self.answer.as_deref().unwrap_or_default(), CLUE_CHARACTERS)]
    }

    fn printed_in(&self, language: Language) -> Result<Vec<(String, usize)>> {
        let question = Question::read(self, language)?;
        Ok(vec![(question.shown(language), CLUE_CHARACTERS), (question.shown_answer(language), CLUE_CHARACTERS)])
    }
}

fn is_to_fill_in(cell: &str) -> bool {
    cell.chars().all(|sign| "_.…?= ".contains(sign))
}

/// Such a line is no heading and no header, whatever its words.
pub fn is_question(text: &str) -> bool {
    is_sum(text) || text.contains(['?', '？', '؟'])
}

/// The rows of one typed line: several sums, or one question.
pub fn typed(line: &Row) -> Vec<Row> {
    let text = unquoted(line.first());
    let parts =
        |marks: &[char]| -> Vec<_> { split::spans(text, marks).into_iter().map(|span| text[span].trim()).collect() };
    let spaced: Vec<_> = text.split(", ").map(str::trim).collect();
    let mut ways = [parts(&[';', '|', '\t']), spaced, parts(&[','])].into_iter().filter(|_| !is_sum(text));
    match ways.find(|parts| parts.len() > 1 && parts.iter().all(|part| is_sum(part))) {
        Some(sums) => sums.into_iter().map(|sum| Row::of(line.line, [sum])).collect(),
        None => {
            let (question, answer) = parted(text);
            vec![Row::of(line.line, [question, answer.unwrap_or_default()])]
        }
    }
}

/// What a cell costs as a question.
pub fn as_question(cell: &str) -> f64 {
    match cell {
        _ if is_sum(cell) || cell.ends_with('?') => 0.0,
        _ if is_number(cell) || cell.contains("? ") || cell.contains('\t') => 1.0,
        _ if is_short(cell) => 0.4,
        _ => 0.2,
    }
}

pub fn as_answer(cell: &str) -> f64 {
    match cell {
        _ if is_question(cell) && !is_number(cell) => 1.0,
        _ if cell.split(' ').count() > 4 => 0.3,
        _ => 0.0,
    }
}

/// What a pair of columns costs beyond its cells. Answers that work out tell `7 × 8,56` from `2 + 0,7`.
pub fn as_pairs(rows: &[Row], questions: usize, answers: Option<usize>) -> f64 {
    let of_row = |row: &Row| {
        let Some(question) = row.get(questions) else { return 0.0 };
        let answer = answers.and_then(|column| row.get(column)).filter(|answer| !is_to_fill_in(answer));
        let typed = Typed { question: question.into(), answer: answer.map(String::from) };
        match (is_sum(question), answer) {
            (true, None) | (false, Some(_)) => 0.0,
            (false, None) => 1.0,
            (true, Some(_)) if Question::read(&typed, Language::En).is_ok_and(|read| read.is_sum()) => -1.2,
            (true, Some(_)) => 0.4,
        }
    };
    mean(rows.iter().map(of_row))
}
