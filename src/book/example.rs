//! Gives each of a pupil's sections a worked example that follows its puzzles' rules, and gives none of them away.

use std::cmp::Reverse;
use std::sync::Arc;

use super::Entry;
use crate::base::{Level, Result, Seed};
use crate::plan::{Part, Plan, Request};
use crate::puzzle::{AnyKind, Ask, Example, Judged, Model, Sketch, Solved};
use crate::search::Attempt;
use crate::spec;

/// How many boards an example is chosen from.
const CHOICES: usize = 8;

/// The boards that were made for each request. They follow from the request alone, so a class that has seen an example
/// once knows it again, and one pupil's sheets come out the same without the others'.
#[derive(Default)]
pub(super) struct Examples {
    made: Vec<(&'static str, Ask, Vec<Arc<Example>>)>,
}

impl Examples {
    /// Gives one pupil's entries the examples that their parts ask for, and returns the sections that can have none.
    pub fn add(&mut self, entries: &mut [Entry], parts: &[Part], plan: &Plan) -> Result<Vec<usize>> {
        if !parts.iter().any(|part| part.has_example) {
            return Ok(Vec::new());
        }
        let answers = answers_of(entries);
        let mut without = Vec::new();
        let sections = entries.chunk_by_mut(|first, next| first.section == next.section);
        for (entries, part) in sections.zip(parts).filter(|(_, part)| part.has_example) {
            let request = &plan.requests[part.requests[0]];
            let example = self.beside(entries, request.kind, miniature(request)?, &answers);
            without.extend(example.is_none().then_some(part.section));
            for entry in entries {
                entry.example.clone_from(&example);
            }
        }
        Ok(without)
    }

    /// For the entries of one section. `answers` are those of all the pupil's sections, since any may share its page.
    fn beside(
        &mut self,
        entries: &[Entry],
        kind: &'static dyn AnyKind,
        ask: Ask,
        answers: &[String],
    ) -> Option<Arc<Example>> {
        let puzzles: Vec<&dyn Solved> = entries.iter().map(|entry| &*entry.puzzle.solved).collect();
        let options = ask.options.clone();
        match kind.model(&puzzles, Sketch { ask, answers }) {
            Model::Asked(ask) => best_of(self.choices(kind, ask), &puzzles),
            Model::Built(board) => match board.grade() {
                Judged::Graded(solved) => Some(Arc::new(Example { solved, options })),
                Judged::Ungraded { .. } => None,
            },
            Model::None => None,
        }
    }

    fn choices(&mut self, kind: &'static dyn AnyKind, ask: Ask) -> &[Arc<Example>] {
        let name = kind.info().name;
        let index = self.made.iter().position(|(made_for, asked, _)| *made_for == name && *asked == ask);
        let index = index.unwrap_or_else(|| {
            let choices = make_choices(kind, &ask);
            self.made.push((name, ask, choices));
            self.made.len() - 1
        });
        &self.made[index].2
    }
}

/// A kind's miniature, in the look of a request's boards.
fn miniature(Request { kind, ask, .. }: &Request) -> Result<Ask> {
    let miniature = &kind.info().miniature;
    let mut options = spec::of_texts(kind.info(), miniature.options)?;
    options.0.extend(ask.options.0.iter().filter(|(name, _)| miniature.keeps.contains(name)).cloned());
    Ok(Ask { level: Some(Level::Easy), score: None, language: ask.language, options })
}

/// In lower case, and each once.
fn answers_of(entries: &[Entry]) -> Vec<String> {
    let puzzles = entries.iter().map(|entry| &entry.puzzle.solved);
    let answers = puzzles.flat_map(|solved| solved.words().into_iter().chain(solved.message()));
    let mut answers: Vec<_> = answers.map(|answer| answer.to_lowercase()).collect();
    answers.sort_unstable();
    answers.dedup();
    answers
}

/// None where the request is refused, as when a list leaves no word to spare.
fn make_choices(kind: &dyn AnyKind, ask: &Ask) -> Vec<Arc<Example>> {
    let Ok(request) = kind.check(ask) else { return Vec::new() };
    let attempt = |number| request.attempt(&mut Attempt::alone(Seed::new("example"), number), ask.language.into());
    let mut choices = Vec::new();
    for (solved, shortfall) in (0..request.budget()).filter_map(attempt) {
        if shortfall.is_some() || !solved.shows_its_rules() {
            continue;
        }
        // Its words are no puzzle's, so the first board of words will do.
        let needed = if solved.words().is_empty() { CHOICES } else { 1 };
        choices.push(Arc::new(Example { solved, options: ask.options.clone() }));
        if choices.len() == needed {
            break;
        }
    }
    choices
}

/// The quickest whose solution is no puzzle's. The smallest boards have so few that a long section may have them all,
/// and then it is that of the puzzle farthest from it.
fn best_of(choices: &[Arc<Example>], puzzles: &[&dyn Solved]) -> Option<Arc<Example>> {
    let solutions: Vec<_> = puzzles.iter().map(|puzzle| puzzle.solution_json()).collect();
    let puzzles_before_twin = |example: &Example| {
        let own = example.solved.solution_json();
        solutions.iter().take_while(|solution| solution.get() != own.get()).count()
    };
    choices.iter().min_by_key(|example| (Reverse(puzzles_before_twin(example)), example.solved.seconds())).cloned()
}
