//! Words with gaps as their record has them, and as text: `kn_gh_ | knight | clue` on each line, and perhaps `Bank:`.

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::base::text::{fold, most_read_leftwards, quote};
use crate::puzzle::as_record;
use crate::puzzle::asked::check_text;
use crate::words::{Casing, Spelling};

pub(super) const MOST_ENTRIES: usize = 60;
pub(super) const MOST_MARKS: usize = 30;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Entry {
    /// With its spaces and signs, and `None` for a gap.
    pub letters: Vec<Option<String>>,
    pub clue: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Json {
    pub(super) entries: Vec<Entry>,
    pub(super) bank: Option<Vec<String>>,
    /// As they were typed.
    pub(super) words: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) turkish: bool,
    #[serde(default, skip_serializing_if = "Spelling::is_usual")]
    pub(super) spelling: Spelling,
}

#[derive(Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Json")]
pub(crate) struct Board(pub(super) Json);

impl Entry {
    pub fn fits(&self, marks: &[String]) -> bool {
        self.letters.len() == marks.len()
            && self.letters.iter().zip(marks).all(|(shown, mark)| shown.as_ref().is_none_or(|shown| shown == mark))
    }

    pub fn pattern(&self, between: &str) -> String {
        self.letters.iter().map(|letter| letter.as_deref().unwrap_or("_")).collect::<Vec<_>>().join(between)
    }
}

impl Json {
    pub(super) fn casing(&self) -> Casing {
        let shown: Vec<_> = self.entries.iter().flat_map(|entry| entry.letters.iter().flatten().cloned()).collect();
        Casing { turkish: self.turkish, ..Casing::of_grid(&shown).with(self.spelling) }
    }

    pub(super) fn is_leftward(&self) -> bool {
        most_read_leftwards(&self.words)
    }

    /// Takes each entry's word from the bank.
    pub(super) fn solved(self) -> Option<Board> {
        let (bank, casing) =
            (self.bank.as_ref().filter(|bank| bank.len().max(self.entries.len()) <= 2 * MOST_ENTRIES)?, self.casing());
        let word = |entry: &Entry| bank.iter().find(|word| entry.fits(&casing.marks(word))).cloned();
        Self { words: self.entries.iter().map(word).collect::<Option<_>>()?, ..self }.try_into().ok()
    }
}

impl TryFrom<Json> for Board {
    type Error = String;

    fn try_from(json: Json) -> Result<Self, String> {
        let Json { entries, bank, words, .. } = &json;
        if !(1..=MOST_ENTRIES).contains(&entries.len())
            || words.len() != entries.len()
            || bank.iter().any(|bank| bank.len() > 2 * MOST_ENTRIES)
        {
            return Err(format!("the board needs 1 to {MOST_ENTRIES} entries, and a word for each"));
        }
        let printed = entries.iter().flat_map(|entry| entry.letters.iter().chain([&entry.clue]).flatten());
        words.iter().chain(bank.iter().flatten()).chain(printed).try_for_each(|text| check_text(text))?;
        let casing = json.casing();
        let is_odd =
            |(entry, word): &(&Entry, &String)| entry.letters.len() > MOST_MARKS || casing.spell(word).is_empty();
        match entries.iter().zip(words).find(is_odd) {
            Some((_, word)) => Err(format!("{} needs 1 to {MOST_MARKS} letters", quote(word))),
            None => Ok(Self(json)),
        }
    }
}

impl Deref for Board {
    type Target = Json;

    fn deref(&self) -> &Json {
        &self.0
    }
}

pub(super) fn write(board: &Board) -> String {
    if !board.spelling.is_usual() || board.turkish || board.words.iter().any(|word| word.contains(['|', ',', '_', ':']))
    {
        return as_record(board);
    }
    let line = |(entry, word): (&Entry, &String)| {
        [entry.pattern(""), word.clone()].into_iter().chain(entry.clue.clone()).collect::<Vec<_>>().join(" | ")
    };
    let bank = board.bank.as_ref().map(|bank| format!("Bank: {}", bank.join(", ")));
    board.entries.iter().zip(&board.words).map(line).chain(bank).collect::<Vec<_>>().join("\n")
}

pub(super) fn read(lines: &[&str]) -> Result<Board, String> {
    let mut json = Json::default();
    for line in lines {
        if let Some((_, words)) = line.split_once(':').filter(|(label, _)| fold(label) == "bank") {
            json.bank =
                Some(words.split(',').map(str::trim).filter(|word| !word.is_empty()).map(String::from).collect());
            continue;
        }
        let mut fields = line.splitn(3, '|').map(str::trim);
        let (Some(pattern), Some(word)) = (fields.next(), fields.next()) else {
            return Err(format!(
                "{} is not a word with gaps and the whole word, as in `_night | knight`",
                quote(line.trim())
            ));
        };
        let letters = pattern.graphemes(true).map(|sign| (sign != "_").then(|| sign.to_owned())).collect();
        json.entries.push(Entry { letters, clue: fields.next().filter(|clue| !clue.is_empty()).map(String::from) });
        json.words.push(word.to_owned());
    }
    json.try_into()
}
