//! A cryptogram's options, and the codes that it may use.

use super::message::Message;
use super::sum::answers;
use crate::base::text::counted;
use crate::base::{Language, Level, Result};
use crate::puzzle::word_list::{CASE, Case, refusal};
use crate::puzzle::{Ask, Key, OptionSpec, Sums};
use crate::words::{Casing, Rude, looks_turkish};

const TEXT: Key<Option<String>> = Key::text(
    "text",
    "Text",
    "The message to put into code: a line, or a few sentences. Digits and punctuation are printed as they are.",
);
pub(super) const SUMS: Key<Option<Sums>> = Key::sums(
    "sums",
    "Sums",
    "Each letter's number is the answer to a sum: `tables 6, 7` for times tables, or `within 20` for adding and taking away.",
);
const TURKISH: Key<bool> = Key::flag(
    "turkish",
    "Turkish capitals",
    "Pair i with İ and ı with I. A text with ı, İ or ğ in it gets this anyway.",
);

pub(super) const OPTIONS: &[OptionSpec] = &[TEXT.spec, SUMS.spec, CASE.spec, TURKISH.spec];

/// Without sums the codes run from 1 to this, or further for a text with more letters.
const ALPHABET: usize = 26;
/// With fewer different letters, the quarters do not all differ.
const LETTERS_FOR_LEVELS: usize = 4;

pub(crate) struct Request {
    pub(super) level: Level,
    pub(super) message: Message,
    pub(super) sums: Option<Sums>,
    /// No fewer than the message has letters.
    pub(super) codes: Vec<u32>,
    pub(super) rude: Rude,
    pub(super) language: Language,
    pub(super) turkish: bool,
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
        let casing = Casing { lower: options.get(&CASE) == Case::Lower, turkish };
        let message = Message::new(&text, casing).or_else(|unfit| refusal("text", unfit.cause, unfit.hint))?;
        let (level, letters) = (ask.level_or_easy(), message.letters.len());
        if level != Level::Easy && letters < LETTERS_FOR_LEVELS {
            let cause = format!("the text has only {}, too few to hide some", counted(letters, "different letter"));
            return refusal("level", cause, "give a longer text, or choose `easy`");
        }
        let sums = options.get(&SUMS);
        let codes = match &sums {
            Some(sums) => enough_answers(sums, letters)?,
            None => (1..=letters.max(ALPHABET) as u32).collect(),
        };
        let rude = Rude::new(&[], &message.letters);
        Ok(Self { level, message, sums, codes, rude, language: ask.language, turkish })
    }
}

fn enough_answers(sums: &Sums, letters: usize) -> Result<Vec<u32>> {
    let answers = answers(sums);
    let count = answers.len();
    if count >= letters {
        return Ok(answers);
    }
    let cause = format!("the text has {letters} different letters, and `{sums}` has only {count} different answers");
    let more = match sums {
        Sums::Tables(_) => "add another table".to_owned(),
        Sums::Within(_) => format!("write `within {letters}` or more"),
    };
    refusal("sums", cause, format!("{more}, or choose a text with at most {count} different letters"))
}
