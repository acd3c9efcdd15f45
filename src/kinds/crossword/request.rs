//! A checked request: the words in the grid's letters, and the help that the level gives.

use super::board::{MAX_SIDE, MAX_WORDS};
use super::message;
use super::numbers::Numbers;
use crate::base::text::{counted, quote};
use crate::base::{Diagnostic, Level, Result, Size};
use crate::puzzle::pictured::Dictionary;
use crate::puzzle::quiz::{QUESTION_COUNT, QUESTIONS, SUMS};
use crate::puzzle::word_list::{
    ACCENTS, CASE, LETTERS, LONGEST_WORD, Shows, Spelled, THEME, THEME_LANGUAGE, TURKISH, WORD_AGE, WORD_COUNT, WORDS,
    WordList, refusal,
};
use crate::puzzle::{Ask, Key, OptionSpec};
use crate::words::{Alphabet, Letter, Rude, is_letter};

/// A theme with no more pictured words than this keeps its clues.
const FEWEST_PICTURED: usize = 5;

const SIZE: Key<Option<Size>> = Key::size(
    "size",
    "Largest size",
    3..=MAX_SIDE,
    "The most squares across and down, as width x height or one number. By default the grid is as small as can be found.",
);
pub(super) const CLUES: Key<bool> = Key::flag(
    "clues",
    "Clues",
    "Print the words' clues. Without them, a crossword is filled from its word bank alone.",
)
.on_by_default();

pub(super) const PICTURES: Key<bool> = Key::flag(
    "pictures",
    "Pictures as clues",
    "Gives each word its picture, where it has one. A theme then draws words that have one.",
);
const MESSAGE: Key<Option<String>> =
    Key::text("message", "Solution word", "What some marked squares spell, once the grid is filled.");

pub(super) const OPTIONS: &[OptionSpec] = &[
    WORDS.spec,
    THEME.spec,
    OptionSpec { about: "Your own sums or questions, as clues to their answers.", ..QUESTIONS.spec },
    OptionSpec { about: "A skill, such as `tables 6, 7`, for a cross-number puzzle.", ..SUMS.spec },
    THEME_LANGUAGE.spec,
    WORD_COUNT.spec,
    OptionSpec { about: "The same as `word_count`.", ..QUESTION_COUNT.spec },
    LONGEST_WORD.spec,
    WORD_AGE.spec,
    ACCENTS.spec,
    LETTERS.spec,
    SIZE.spec,
    CLUES.spec,
    PICTURES.spec,
    MESSAGE.spec,
    CASE.spec,
    TURKISH.spec,
];

pub(crate) struct Request {
    pub(super) level: Level,
    pub(super) list: WordList,
    /// For each word of the list.
    pub(super) spellings: Vec<Vec<Letter>>,
    pub(super) alphabet: Alphabet,
    pub(super) rude: Rude,
    pub(super) size: Option<Size>,
    pub(super) has_bank: bool,
    /// Its letters, spaces and signs.
    pub(super) message: Vec<String>,
    /// The part of the level's band to aim at, if a score was asked for.
    pub(super) place: Option<(f64, f64)>,
    pub(super) notes: Vec<Diagnostic>,
    /// For a skill, whose list is only one of those that it may draw.
    pub(super) numbers: Option<Numbers>,
}

impl Request {
    pub(super) fn new(ask: &Ask) -> Result<Self> {
        let size = ask.options.get(&SIZE);
        let is_bank_alone = !ask.options.get(&CLUES);
        let mut list = WordList::of(ask, "a crossword", if is_bank_alone { Shows::Words } else { Shows::Riddles })?
            .in_squares()?;
        if let Some(size) = size {
            let longest = size.width.min(size.height);
            list.narrow_theme(&format!(" that fit a grid of {size}"), |word| word.letters.len() <= longest)?;
        }
        settle_clues(ask, &mut list);
        list.pass_over("has one letter", |word| word.letters.len() > 1);
        list.pass_over("has no clue", |word| word.word.clue.is_some() || ask.level < Some(Level::Medium));
        check_words(&list, size)?;
        let (level, mut notes) = level_with_notes(ask, &list)?;
        let message = ask.options.get(&MESSAGE).map(|text| list.casing.marks(&text)).unwrap_or_default();
        if message.len() > message::LONGEST {
            return refusal(
                "message",
                format!("the message has {} characters, and the limit is {}", message.len(), message::LONGEST),
                "shorten it",
            );
        }
        let lacking =
            message.iter().find(|sign| is_letter(sign) && list.words.iter().all(|word| !word.letters.contains(sign)));
        let note = |letter: &String| {
            Diagnostic::new(format!("no word has the letter {}, so the message has it filled in", quote(letter)))
        };
        notes.extend(lacking.filter(|_| !ask.options.has(&SUMS.spec)).map(|letter| note(letter).about("message")));
        notes.extend(list.notes.clone());
        let mut alphabet = Alphabet::default();
        let number = |letters: &[String]| letters.iter().map(|letter| alphabet.number(letter)).collect();
        let spellings = list.words.iter().map(|word| &word.letters[..]).map(number).collect();
        let place = ask.score.as_ref().map(|_| ask.place_in(level));
        let rude = Rude::new(&[], &alphabet.letters);
        let has_bank = level == Level::Easy || list.words.iter().any(|word| word.word.clue.is_none());
        Ok(Self { level, list, spellings, alphabet, rude, size, has_bank, message, place, notes, numbers: None })
    }

    /// A score may be out of reach, and then every attempt is made. So a long list gets fewer.
    pub(super) fn budget(&self) -> u32 {
        let (least, most) =
            if self.size.is_some() || self.list.is_drawn_from() || self.numbers.is_some() { (8, 40) } else { (4, 12) };
        let words = self.list.count.or((!self.list.is_theme).then_some(self.spellings.len()));
        match words {
            Some(words) if self.place.is_some() => (400 / words.max(1)).clamp(least, most) as u32,
            _ => most as u32,
        }
    }

    pub(super) fn bounds(&self) -> Size {
        self.size.unwrap_or(Size::square(MAX_SIDE))
    }
}

/// Leaves each word with the clue that is printed: its own, its picture, both or none.
fn settle_clues(ask: &Ask, list: &mut WordList) {
    let pictures = ask.options.get(&PICTURES).then(|| Dictionary::of(list, ask.options.get(&THEME)));
    let picture = |word: &Spelled| Some(pictures.as_ref()?.get(&word.word.text)?.emoji().to_string());
    let has_enough = list.words.iter().filter_map(picture).count() > list.count.unwrap_or(FEWEST_PICTURED);
    if list.is_theme && has_enough {
        list.words.retain(|word| picture(word).is_some());
    }
    for word in &mut list.words {
        let picture = picture(word).filter(|_| !list.is_theme || has_enough);
        // The teacher's own clue is the lesson. A theme's gives way to its picture.
        let clue = word.word.clue.take().filter(|_| ask.options.get(&CLUES) && !(list.is_theme && picture.is_some()));
        word.word.clue = [picture, clue].into_iter().flatten().reduce(|picture, clue| format!("{picture} {clue}"));
    }
}

/// Words that lack clues get a bank, and so one of the levels that have one.
fn level_with_notes(ask: &Ask, list: &WordList) -> Result<(Level, Vec<Diagnostic>)> {
    let level = ask.level_or_easy();
    let unclued: Vec<_> = list.words.iter().filter(|word| word.word.clue.is_none()).collect();
    let has_clues = unclued.len() < list.words.len();
    if level > Level::Medium && !has_clues && !ask.options.get(&CLUES) {
        let message = format!("a crossword at {level} is solved from its clues, and `clues` is off");
        return refusal("level", message, "choose easy or medium, or turn `clues` on");
    }
    if level > Level::Medium
        && let Some(first) = unclued.first()
    {
        let lack = if has_clues {
            format!("{} has no clue", quote(&first.word.text))
        } else {
            "the words have no clues".into()
        };
        let hint = "give each word a clue, as in `kite: it flies`";
        if ask.score.is_some() {
            return refusal("score", format!("{lack}, and such a score needs them"), hint);
        }
        let note =
            Diagnostic::new(format!("{lack}, so the crossword has a word bank, and is medium in place of {level}"));
        return Ok((Level::Medium, vec![note.with_hint(hint).about("level")]));
    }
    Ok((level, Vec::new()))
}

fn check_words(list: &WordList, size: Option<Size>) -> Result<()> {
    let count = list.count.unwrap_or(list.words.len());
    let option = if list.count.is_some() { "word_count" } else { "words" };
    if count < 2 {
        return refusal(
            if list.is_theme && list.count.is_none() { "size" } else { option },
            "a crossword needs two words at least",
            "give it more",
        );
    }
    if count > MAX_WORDS {
        let message = format!("the crossword would have {}, and the limit is {MAX_WORDS}", counted(count, "word"));
        return refusal(option, message, "split the list, or draw fewer with `word_count`");
    }
    for word in &list.words {
        let (name, length) = (quote(&word.word.text), word.letters.len());
        if length < 2 {
            let message = format!("{name} has one letter, and a crossword's words need two");
            return refusal("words", message, "remove it, or write it out, as `seven` for `7`");
        }
        if length > MAX_SIDE {
            let message = format!("{name} has {length} letters, and the limit is {MAX_SIDE}");
            return refusal("words", message, "if it is several words, put commas between them");
        }
        if let Some(size) = size.filter(|size| length > size.width.max(size.height)) {
            let message = format!("{name} has {length} letters, and does not fit a grid of {size}");
            return refusal("size", message, format!("use a size of {length} or more, or leave `size` out"));
        }
    }
    Ok(())
}
