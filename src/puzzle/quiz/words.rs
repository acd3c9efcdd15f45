//! Words as questions: each with its clue, its translation or its picture.

use std::collections::HashMap;
use std::sync::Arc;

use super::own::check_count;
use super::{Pool, Quiz, Rules, wider_skill_at};
use crate::base::text::quote;
use crate::base::{Age, Deal, Error, Level, Result, Rng, Seed};
use crate::puzzle::pictured::Dictionary;
use crate::puzzle::word_list::{Shows, Spelled, THEME, WORD_COUNT, WordList, refusal};
use crate::puzzle::{Ask, Key, Options, Value, word_scale};
use crate::questions::Question;

pub(crate) const WORD_MATERIAL: &[&str] = &["questions", "words", "theme", "sums"];

pub(crate) const PICTURES: Key<bool> =
    Key::flag("pictures", "Pictures", "Pairs each word with its picture, where it has one.");

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pairing {
    /// A clue or a picture asks for its word.
    Printed,
    /// A clue, or the word itself, is called. The answer is the word or its picture.
    Called,
}

/// The age's skill, or a theme's words for that age, with pictures for those who cannot read clues.
pub(crate) fn look_at(ask: &Ask, age: Age) -> Options {
    let wants_pictures = age.years() <= 6 && ask.options.has(&THEME.spec);
    wider_skill_at(ask, age)
        .or(&word_scale::theme_at(ask, age))
        .with(&PICTURES, wants_pictures.then_some(Value::Flag(true)))
}

impl Quiz {
    pub(super) fn of_words(ask: &Ask, rules: &'static Rules, count: Option<usize>) -> Result<Self> {
        let mut quiz = Self::empty(ask, rules, None);
        let theme = ask.options.get(&THEME);
        let usual = rules.usual[quiz.level.min(Level::Medium).rank() - 1];
        let mut ask = ask.clone();
        let count = count.or(ask.options.get(&WORD_COUNT).map(|count| count as usize));
        if let Some(count) = count.or(theme.map(|_| usual)) {
            ask.options.set(&WORD_COUNT, Value::Number(count as u32));
        }
        let mut list = WordList::of(&ask, rules.puzzle, Shows::Riddles)?;
        let has_no_clues = list.words.iter().all(|word| word.word.clue.is_none());
        let is_printed = rules.pairing == Some(Pairing::Printed);
        let pictures =
            (ask.options.get(&PICTURES) || (is_printed && has_no_clues)).then(|| Dictionary::of(&list, theme));
        let picture = |word: &Spelled| Some(pictures.as_ref()?.get(&word.word.text)?.emoji().to_string());
        if list.is_theme && list.words.iter().filter_map(picture).count() >= *rules.counts.start() {
            list.words.retain(|word| picture(word).is_some());
            list.count = count.or(Some(usual.min(list.words.len())));
        }
        list.pass_over("has no clue and no picture", |word| {
            !is_printed || word.word.clue.is_some() || picture(word).is_some()
        });
        let pair = |word: &Spelled| {
            let (text, clue) = (word.word.text.as_str(), word.word.clue.as_deref());
            match (is_printed, picture(word)) {
                (true, picture) => Some(Question::of_text(picture.as_deref().or(clue)?, text)),
                (false, Some(picture)) => Some(Question::of_text(text, &picture)),
                (false, None) => Some(Question::of_text(clue.unwrap_or(text), text)),
            }
        };
        let unpaired = |word: &Spelled| {
            let error = Error::new(format!("{} has no clue and no picture to be matched with", quote(&word.word.text)));
            error.with_hint("give it one, as in `kite: it flies` or `chat: cat`").about("words")
        };
        let questions: Vec<_> =
            list.words.iter().map(|word| pair(word).ok_or_else(|| unpaired(word))).collect::<Result<_>>()?;
        check_count(rules, questions.len(), list.count).map_err(|error| error.about("words"))?;
        refuse_shared_clue(&questions, list.is_theme)?;
        quiz.shares[0] = list.count.unwrap_or(questions.len());
        quiz.notes.extend(list.notes.clone());
        quiz.pools[0].push(Pool { preferred: questions.len(), all: questions.into() });
        quiz.words = Some(Arc::new(list));
        quiz.refuse_twins(quiz.count())?;
        Ok(quiz)
    }

    /// Names its list of words, if each board has only some of them.
    pub fn deck(&self) -> Option<Seed> {
        self.words.as_ref()?.deck
    }

    /// As [`Self::draw`], but words are dealt. `None` where two of a theme's share a picture.
    pub fn deal(&self, deal: Deal<'_>, rng: &mut Rng) -> Option<Vec<Question>> {
        let Some(list) = &self.words else { return self.draw(rng) };
        let all = &self.pools[0][0].all;
        let mut drawn: Vec<_> =
            list.draw(self.level, self.count(), deal, rng).into_iter().map(|index| all[index].clone()).collect();
        rng.shuffle(&mut drawn);
        let is_twin = |(place, own): (usize, &Question)| {
            drawn[..place].iter().any(|other| other.text == own.text || other.answer == own.answer)
        };
        (!drawn.iter().enumerate().any(is_twin)).then_some(drawn)
    }
}

fn refuse_shared_clue(questions: &[Question], is_theme: bool) -> Result<()> {
    let mut firsts = HashMap::new();
    for question in questions.iter().filter(|_| !is_theme) {
        if let Some(first) = firsts.insert(&question.text, &question.answer) {
            let message = format!(
                "{} and {} both have the clue {}",
                quote(first),
                quote(&question.answer),
                quote(&question.text)
            );
            return refusal("words", message, "give each a clue of its own");
        }
    }
    Ok(())
}
