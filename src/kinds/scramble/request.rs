//! A scramble's options, and the words that it can be made from.

use super::board::{MOST_ENTRIES, MOST_LETTERS};
use super::mixer::Mixer;
use crate::base::text::{counted, quote};
use crate::base::{Diagnostic, Level, Result};
use crate::puzzle::word_list::{
    ACCENTS, AVOID, CASE, CLUES, LETTERS, LONGEST_WORD, Shows, THEME, THEME_LANGUAGE, TURKISH, WORD_AGE, WORD_COUNT,
    WORDS, WordList, refusal,
};
use crate::puzzle::{Ask, OptionSpec};

pub(super) const OPTIONS: &[OptionSpec] = &[
    WORDS.spec,
    THEME.spec,
    THEME_LANGUAGE.spec,
    WORD_COUNT.spec,
    LONGEST_WORD.spec,
    WORD_AGE.spec,
    ACCENTS.spec,
    LETTERS.spec,
    CLUES.spec,
    CASE.spec,
    AVOID.spec,
    TURKISH.spec,
];

/// A theme's longer words would shrink every box on the sheet.
const LONGEST_OF_THEME: usize = 12;
/// How many of the words that are left out a note names.
const MOST_NAMED: usize = 12;

pub(crate) struct Request {
    pub(super) level: Level,
    /// Only words that have a scramble.
    pub(super) list: WordList,
    pub(super) mixer: Mixer,
    pub(super) has_clues: bool,
    pub(super) has_score: bool,
    pub(super) notes: Vec<Diagnostic>,
}

impl Request {
    pub(super) fn new(ask: &Ask) -> Result<Self> {
        let is_bank_alone = !ask.options.get(&CLUES) && ask.level <= Some(Level::Medium);
        let mut list = WordList::of(ask, "a scramble", if is_bank_alone { Shows::Words } else { Shows::Riddles })?;
        let mixer = Mixer::new(&list, &ask.options.get(&AVOID));
        list.narrow_theme(" that suit a scramble", |word| {
            word.letters.len() <= LONGEST_OF_THEME && mixer.can_mix(&word.letters)
        })?;
        if let Some(long) = list.words.iter().find(|word| word.letters.len() > MOST_LETTERS) {
            let (word, letters) = (quote(&long.word.text), long.letters.len());
            let message = format!("{word} has {letters} letters, and a scramble's limit is {MOST_LETTERS}");
            return refusal("words", message, "split it, or make a `cryptogram` of it");
        }
        let left_out = leave_out_unmixable(&mut list, &mixer)?;
        let notes = list.notes.clone().into_iter().chain(left_out).collect();
        check_count(&list)?;
        let level = ask.level_or_easy();
        Ok(Self { level, list, mixer, has_clues: ask.options.get(&CLUES), has_score: ask.score.is_some(), notes })
    }
}

/// Gives a note that names the words, if there are any.
fn leave_out_unmixable(list: &mut WordList, mixer: &Mixer) -> Result<Option<Diagnostic>> {
    let left_out: Vec<_> = list.words.extract_if(.., |word| !mixer.can_mix(&word.letters)).collect();
    if left_out.is_empty() {
        return Ok(None);
    }
    let mut names: Vec<_> = left_out.iter().take(MOST_NAMED).map(|word| quote(&word.word.text)).collect();
    if left_out.len() > MOST_NAMED {
        names.push(format!("and {} more", left_out.len() - MOST_NAMED));
    }
    let cause =
        format!("{} cannot be scrambled, since each order of the letters is a word, or one to avoid", names.join(", "));
    if list.words.is_empty() {
        return refusal("words", cause, "give longer words");
    }
    let note = Diagnostic::new(format!("the scramble leaves out {}: {cause}", counted(left_out.len(), "word")));
    Ok(Some(note.with_hint("put such a word in a phrase, or remove it from the list").about("words")))
}

fn check_count(list: &WordList) -> Result<()> {
    let available = list.words.len();
    match list.count {
        Some(count) if count > MOST_ENTRIES => {
            let message = format!("`word_count` is {count}, and one scramble holds {MOST_ENTRIES} words");
            refusal("word_count", message, "ask for fewer words, and for more puzzles with `count`")
        }
        Some(count) if count > available => {
            let message =
                format!("the list has {} to scramble, and `word_count` is {count}", counted(available, "word"));
            refusal("word_count", message, "ask for fewer words")
        }
        None if !list.is_theme && available > MOST_ENTRIES => {
            let message = format!("the list has {available} words, and one scramble holds {MOST_ENTRIES}");
            refusal("words", message, "draw some with `word_count: 20`, or split the list over several sections")
        }
        _ => Ok(()),
    }
}
