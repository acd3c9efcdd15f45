//! A cryptogram's options, and the codes that it may use.

use std::collections::BTreeMap;

use super::code::{Code, LONGEST_CODE};
use super::grade::least_revealed;
use super::message::Message;
use crate::base::text::{counted, quote};
use crate::base::{Diagnostic, Language, Level, Result};
use crate::puzzle::quiz::{QUESTIONS, SUMS, own_questions, refuse_two_sorts};
use crate::puzzle::word_list::{ACCENTS, CASE, Case, refusal, spelling};
use crate::puzzle::{Ask, Key, OptionSpec};
use crate::questions::{Form, Question, Skill, Sums, pool};
use crate::words::{Casing, Rude, looks_turkish};

const TEXT: Key<Option<String>> = Key::text(
    "text",
    "Text",
    "The message to put into code: a line, or a few sentences. Digits and punctuation are printed as they are.",
);
const TURKISH: Key<bool> = Key::flag(
    "turkish",
    "Turkish capitals",
    "Pair i with İ and ı with I. A text with ı, İ or ğ in it gets this anyway.",
);

pub(super) const OPTIONS: &[OptionSpec] = &[
    TEXT.spec,
    OptionSpec {
        about: "Each letter's code is the answer to a sum of this skill, such as `tables 6, 7` or `within 20`.",
        ..SUMS.spec
    },
    OptionSpec { about: "Each letter's code is the answer to one of your own questions.", ..QUESTIONS.spec },
    CASE.spec,
    ACCENTS.spec,
    TURKISH.spec,
];

/// The questions that have each answer.
pub(super) type ByAnswer = BTreeMap<Code, Vec<Question>>;

/// Without sums the codes run from 1 to this, or further for a text with more letters.
const ALPHABET: usize = 26;
/// With fewer different letters, the quarters do not all differ.
const LETTERS_FOR_LEVELS: usize = 4;

pub(crate) struct Request {
    pub(super) level: Level,
    pub(super) message: Message,
    pub(super) sums: Option<ByAnswer>,
    /// No fewer than the message has letters.
    pub(super) codes: Vec<Code>,
    pub(super) rude: Rude,
    pub(super) language: Language,
    pub(super) turkish: bool,
    pub(super) notes: Vec<Diagnostic>,
}

impl Request {
    pub(super) fn new(ask: &Ask) -> Result<Self> {
        let options = &ask.options;
        let Some(text) = options.get(&TEXT) else {
            return refusal(
                "text",
                "a cryptogram needs a text",
                "give one, as in `text: Bees dance to share directions`",
            );
        };
        let turkish = options.get(&TURKISH) || looks_turkish(&text);
        let casing = Casing::new(options.get(&CASE) == Case::Lower, turkish);
        let casing = casing.with(spelling(options, ask.language, [text.as_str()].into_iter())?);
        let message = Message::new(&text, casing).or_else(|unfit| refusal("text", unfit.cause, unfit.hint))?;
        let (level, letters) = (ask.level_or_easy(), message.letters.len());
        if level != Level::Easy && letters < LETTERS_FOR_LEVELS {
            let cause = format!("the text has only {}, too few to hide some", counted(letters, "different letter"));
            return refusal("level", cause, "give a longer text, or choose `easy`");
        }
        refuse_two_sorts(ask, "a cryptogram")?;
        let mut notes = Vec::new();
        let sums = match (own_questions(ask)?, options.get(&SUMS)) {
            (Some((own, repeats)), _) => {
                notes = repeats;
                Some(of_own(own, letters, least_revealed(level, letters), &mut notes)?)
            }
            (None, skill) => skill.map(|skill| of_skill(&skill, letters)).transpose()?,
        };
        let codes = match &sums {
            Some(sums) => sums.keys().cloned().collect(),
            None => (1..=letters.max(ALPHABET) as u32).map(Code::Whole).collect(),
        };
        let rude = Rude::new(&[], &message.letters);
        Ok(Self { level, message, sums, codes, rude, language: ask.language, turkish, notes })
    }
}

fn by_answer(questions: impl IntoIterator<Item = Question>) -> ByAnswer {
    let mut all = ByAnswer::new();
    for question in questions {
        all.entry(Code::of(&question)).or_default().push(question);
    }
    all
}

/// A skill's plain sums. Those of a times table have the table last, as in `3 × 6`.
pub(super) fn plain_sums(sums: &Sums) -> ByAnswer {
    let mut plain = Vec::new();
    for skill in &sums.0 {
        let suits = |question: &&Question| match skill {
            Skill::Tables(tables) => tables.iter().any(|table| question.text.ends_with(&format!(" {table}"))),
            _ => true,
        };
        plain.extend(pool(skill, Form::Plain).iter().filter(suits).cloned());
    }
    by_answer(plain)
}

fn of_skill(sums: &Sums, letters: usize) -> Result<ByAnswer> {
    let all = plain_sums(sums);
    let count = all.len();
    if count >= letters {
        return Ok(all);
    }
    let cause = format!("the text has {letters} different letters, and `{sums}` has only {count} different answers");
    let more = match &sums.0[..] {
        [Skill::Tables(_)] => "add another table".to_owned(),
        [Skill::Within(_)] => format!("write `within {letters}` or more"),
        _ => "add another skill".to_owned(),
    };
    refusal("sums", cause, format!("{more}, or choose a text with at most {count} different letters"))
}

/// `asked` is the number of letters that get a question.
fn of_own(own: Vec<Question>, letters: usize, asked: usize, notes: &mut Vec<Diagnostic>) -> Result<ByAnswer> {
    if let Some(long) = own.iter().find(|question| !Code::of(question).fits()) {
        let cause = format!("the answer {} is too long to stand under a letter", quote(&long.answer));
        return refusal("questions", cause, format!("shorten it to {LONGEST_CODE} characters"));
    }
    let (listed, all) = (own.len(), by_answer(own));
    if all.len() < letters {
        let cause = format!(
            "the text has {letters} different letters, and the list only {}",
            counted(all.len(), "different answer")
        );
        return refusal("questions", cause, format!("add {}, or choose a shorter text", letters - all.len()));
    }
    let note = Diagnostic::new(format!(
        "a cryptogram asks one question for each letter, so each has {asked} of your {listed}"
    ));
    notes.extend((asked < listed).then(|| note.about("questions")));
    Ok(all)
}
