//! A sheet of questions as its record has it, and as text: a question a line.

use serde::{Deserialize, Serialize};

use crate::base::Language;
use crate::base::text::fold;
use crate::puzzle::as_record;
use crate::puzzle::asked::{Asked, Asking, Basis, bonds_among, check_text};
use crate::puzzle::quiz::MOST_QUESTIONS;
use crate::questions::{Question, Sums, Typed, is_sum};

pub(super) type Board = Asked<Record>;

#[derive(Debug, Hash, Serialize, Deserialize)]
pub(crate) struct Record {
    #[serde(flatten)]
    basis: Basis,
    #[serde(rename = "questions")]
    texts: Vec<String>,
    /// The answers in their order of size, and a spare.
    pub(super) bank: Option<Vec<String>>,
}

impl Asking for Record {
    fn basis(&self) -> &Basis {
        &self.basis
    }

    fn texts(&self) -> Vec<&str> {
        self.texts.iter().map(String::as_str).collect()
    }

    fn check(&self) -> Result<(), String> {
        if self.bank.as_ref().is_some_and(|bank| bank.len() > 2 * MOST_QUESTIONS) {
            return Err("the bank is far longer than the list of questions".into());
        }
        self.bank.iter().flatten().try_for_each(|answer| check_text(answer))
    }
}

pub(super) fn of(basis: Basis, questions: &[Question], bank: Option<Vec<String>>) -> Result<Board, String> {
    Asked::new(Record { basis, texts: questions.iter().map(|question| question.text.clone()).collect(), bank })
}

/// The skill is named only where the sums do not show it.
pub(super) fn write(board: &Board) -> String {
    if !board.has_only_sums() {
        return as_record(board);
    }
    let shown = bonds_among(&board.questions);
    let skill = board.basis.skill.as_ref().filter(|skill| skill.bonds().iter().any(|total| !shown.contains(total)));
    skill.map(|skill| format!("Skill: {skill}")).into_iter().chain(board.texts.clone()).collect::<Vec<_>>().join("\n")
}

pub(super) fn read(lines: &[&str]) -> Result<Board, String> {
    let (mut skill, mut questions) = (None, Vec::new());
    for line in lines.iter().take(MOST_QUESTIONS + 2) {
        match line.split_once(':') {
            Some((label, name)) if fold(label) == "skill" => skill = Some(Sums::try_from(name.to_owned())?),
            _ => {
                let typed = Typed::of_line(without_number(line.trim()));
                questions.push(Question::read(&typed, Language::En).map_err(|error| error.message().to_owned())?);
            }
        }
    }
    of(Basis::of(skill, Language::En, &questions), &questions, None)
}

/// A worksheet numbers its questions: `3. 7 + 5`, `(b) 7 + 5`.
fn without_number(line: &str) -> &str {
    let is_label = |label: &str| label.len() <= 5 && label.ends_with(['.', ')']) && !is_sum(line);
    line.split_once([' ', '\t']).filter(|(label, _)| is_label(label)).map_or(line, |(_, rest)| rest)
}
