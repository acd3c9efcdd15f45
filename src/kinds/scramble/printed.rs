//! A scramble as far as its sheet shows it.

use serde::{Deserialize, Serialize};

use super::board::{Board, Entry, EntryJson, Json};
use super::grade::are_anagrams;
use crate::words::{Casing, Spelling};

#[derive(Serialize, Deserialize)]
pub(super) struct Printed {
    entries: Vec<EntryJson>,
    bank: Vec<String>,
    /// For each entry, the letters in its given boxes.
    written: Vec<Vec<String>>,
    #[serde(default, skip_serializing_if = "Spelling::is_usual")]
    spelling: Spelling,
}

impl Printed {
    /// `None` without a bank, or where only a clue tells two of its words apart.
    pub fn of(board: &Board) -> Option<Self> {
        let written = |entry: &Entry| entry.given.iter().map(|place| entry.answer[*place].clone()).collect();
        let Json { entries, bank, words, spelling } = board.clone().into();
        let printed = Self { entries, bank: bank?, spelling, written: board.entries.iter().map(written).collect() };
        (printed.words()? == words).then_some(printed)
    }

    pub fn solved(self) -> Option<Board> {
        Json { words: self.words()?, entries: self.entries, bank: Some(self.bank), spelling: self.spelling }
            .try_into()
            .ok()
    }

    /// For each entry, the one word of the bank that fits it.
    fn words(&self) -> Option<Vec<String>> {
        let letters: Vec<_> = self.entries.iter().flat_map(|entry| entry.letters.clone()).collect();
        let casing = Casing::of_grid(&letters).with(self.spelling);
        let spellings: Vec<_> = self.bank.iter().map(|word| casing.spell(word)).collect();
        let mut words = Vec::new();
        for (entry, written) in self.entries.iter().zip(&self.written) {
            let fits = |spelling: &[String]| {
                let has_given =
                    entry.given.iter().zip(written).all(|(place, letter)| spelling.get(*place) == Some(letter));
                has_given && are_anagrams(spelling, &entry.letters)
            };
            let mut fitting = self.bank.iter().zip(&spellings).filter(|(_, spelling)| fits(spelling));
            let (Some((word, _)), None) = (fitting.next(), fitting.next()) else { return None };
            words.push(word.clone());
        }
        Some(words)
    }
}
