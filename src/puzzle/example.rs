//! The tiny board that is printed beside a section's rules, unsolved and solved.

use std::sync::Arc;

use super::word_list::{THEME_LANGUAGE, WORDS};
use super::{Ask, Options, Solved, Value};
use crate::base::{Choice, Language};
use crate::pictures::Icon;
use crate::words::Word;

/// Things that a young child names at a glance. Those that few lists have are first, so that a class shares an example.
const CLEAREST: [&str; 24] = [
    "key", "box", "door", "cup", "bus", "bed", "house", "car", "book", "moon", "sun", "star", "tree", "fish", "cat",
    "dog", "pig", "cow", "duck", "frog", "bear", "bee", "egg", "apple",
];
const LONGEST_WORD: usize = 4;
/// Enough that two of them cross.
const WORDS_TO_DRAW_FROM: usize = 6;

pub(crate) struct Example {
    pub solved: Arc<dyn Solved>,
    pub options: Options,
}

/// The smallest board that shows what to do.
pub(crate) struct Miniature {
    pub options: &'static [(&'static str, &'static str)],
    /// The section's options that make it look like the pupil's own board.
    pub keeps: &'static [&'static str],
}

/// Where an example's board comes from.
pub(crate) enum Model<B> {
    /// The kind's generator.
    Asked(Ask),
    /// It was built to agree with the pupil's boards.
    Built(B),
    /// No board agrees with them.
    None,
}

/// What an example starts from, before its kind fits it to the pupil's boards.
pub(crate) struct Sketch<'a> {
    /// An easy board with the options of the kind's [`Miniature`].
    pub ask: Ask,
    /// The answers of all the pupil's puzzles, in lower case.
    pub answers: &'a [String],
}

impl Sketch<'_> {
    /// Short words that give none of the answers away, each with its picture for a clue.
    pub fn spare_words(&self) -> impl Iterator<Item = Word> {
        let language = self.language();
        let clearest = CLEAREST.into_iter().filter_map(Icon::named);
        let others = Icon::library().filter(|icon| icon.name().is_some_and(|name| !CLEAREST.contains(&name)));
        let word = move |icon: Icon| Word { text: icon.title(language), clue: Some(icon.emoji().into()) };
        clearest.chain(others).map(word).filter(|word| self.is_spare(&word.text.to_lowercase()))
    }

    /// The request, with some spare words as its list.
    pub fn with_words(self) -> Ask {
        let words = self.spare_words().take(WORDS_TO_DRAW_FROM).collect();
        let mut ask = Ask { language: self.language(), ..self.ask };
        ask.options.remove(&THEME_LANGUAGE);
        ask.options.set(&WORDS, Value::Words(words));
        ask
    }

    fn language(&self) -> Language {
        self.ask.options.get(&THEME_LANGUAGE).and_then(Language::named).unwrap_or(self.ask.language)
    }

    fn is_spare(&self, word: &str) -> bool {
        let is_short = (3..=LONGEST_WORD).contains(&word.chars().count()) && word.chars().all(char::is_alphabetic);
        let overlaps = |answer: &String| answer.contains(word) || (answer.len() >= 3 && word.contains(answer));
        is_short && !self.answers.iter().any(overlaps)
    }
}
