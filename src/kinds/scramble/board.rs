//! The scrambled words, their answers and their bank, and the JSON of them.

use serde::{Deserialize, Serialize};

use crate::base::text::{counted, most_read_leftwards, quote};
use crate::words::{Casing, Spelling};

/// A board never runs over a page.
pub(super) const MOST_ENTRIES: usize = 60;
pub(super) const MOST_LETTERS: usize = 30;
/// In characters, for a word or a clue.
const LONGEST_TEXT: usize = crate::base::limits::CLUE_CHARACTERS;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Entry {
    /// In the order in which they are printed.
    pub letters: Vec<String>,
    /// In the teacher's spelling.
    pub word: String,
    /// A letter for each box.
    pub answer: Vec<String>,
    /// The boxes that are filled in on the sheet, from 0.
    pub given: Vec<usize>,
    pub clue: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Json", into = "Json")]
pub(crate) struct Board {
    pub(super) entries: Vec<Entry>,
    pub(super) bank: Option<Vec<String>>,
    pub(super) spelling: Spelling,
}

impl Board {
    pub(super) fn is_leftward(&self) -> bool {
        most_read_leftwards(self.entries.iter().map(|entry| &entry.word))
    }

    pub(super) fn casing(&self) -> Casing {
        let letters: Vec<_> = self.entries.iter().flat_map(|entry| entry.letters.clone()).collect();
        Casing::of_grid(&letters).with(self.spelling)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Json {
    pub entries: Vec<EntryJson>,
    pub bank: Option<Vec<String>>,
    pub words: Vec<String>,
    #[serde(default, skip_serializing_if = "Spelling::is_usual")]
    pub spelling: Spelling,
}

#[derive(Serialize, Deserialize)]
pub(super) struct EntryJson {
    pub letters: Vec<String>,
    pub clue: Option<String>,
    #[serde(default)]
    pub given: Vec<usize>,
}

impl From<Board> for Json {
    fn from(board: Board) -> Self {
        let mut json = Self { entries: Vec::new(), bank: board.bank, words: Vec::new(), spelling: board.spelling };
        for Entry { letters, word, given, clue, .. } in board.entries {
            json.entries.push(EntryJson { letters, clue, given });
            json.words.push(word);
        }
        json
    }
}

impl TryFrom<Json> for Board {
    type Error = String;

    fn try_from(Json { entries, bank, words, spelling }: Json) -> Result<Self, String> {
        if !(1..=MOST_ENTRIES).contains(&entries.len()) {
            return Err(format!("the board has {}, and needs 1 to {MOST_ENTRIES}", counted(entries.len(), "scramble")));
        }
        if words.len() != entries.len() {
            return Err("the board does not have one word for each scramble".into());
        }
        if bank.as_ref().is_some_and(|bank| bank.len() > 2 * MOST_ENTRIES) {
            return Err(format!("the bank has over {} words", 2 * MOST_ENTRIES));
        }
        let letters: Vec<_> = entries.iter().flat_map(|entry| entry.letters.clone()).collect();
        let clues = entries.iter().filter_map(|entry| entry.clue.as_ref());
        let mut texts = words.iter().chain(bank.iter().flatten()).chain(clues).chain(&letters);
        if let Some(text) = texts.find(|text| text.chars().count() > LONGEST_TEXT || text.contains(char::is_control)) {
            return Err(format!("{} is not one line of at most {LONGEST_TEXT} characters", quote(text)));
        }
        let casing = Casing::of_grid(&letters).with(spelling);
        let entries = entries.into_iter().zip(words).map(|(entry, word)| checked(entry, word, casing));
        Ok(Self { entries: entries.collect::<Result<_, _>>()?, bank, spelling })
    }
}

fn checked(
    EntryJson { letters: typed, clue, given }: EntryJson,
    word: String,
    casing: Casing,
) -> Result<Entry, String> {
    let answer = casing.spell(&word);
    if !(1..=MOST_LETTERS).contains(&answer.len()) || !(1..=MOST_LETTERS).contains(&typed.len()) {
        return Err(format!("{} and its scramble need 1 to {MOST_LETTERS} letters each", quote(&word)));
    }
    if !given.is_sorted_by(|a, b| a < b) || given.iter().any(|place| *place >= answer.len()) {
        return Err(format!("the given letters of {} are not boxes of it, in order", quote(&word)));
    }
    let mut letters = Vec::new();
    for text in &typed {
        let [letter] = &casing.spell(text)[..] else {
            return Err(format!("the scramble of {} has {} where one letter belongs", quote(&word), quote(text)));
        };
        letters.push(letter.clone());
    }
    Ok(Entry { letters, word, answer, given, clue })
}
