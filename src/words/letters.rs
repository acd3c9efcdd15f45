//! From a word as it is typed to the letters of its cells.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

/// A letter's number in an [`Alphabet`].
pub(crate) type Letter = u16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Casing {
    pub lower: bool,
    /// Whether `i` pairs with `İ`, and `ı` with `I`.
    pub turkish: bool,
}

impl Casing {
    /// The casing that gave a grid these letters.
    pub fn of_grid(letters: &[String]) -> Self {
        Self {
            lower: !letters.iter().any(|letter| letter.contains(char::is_uppercase)),
            turkish: letters.iter().any(|letter| letter == "İ" || letter == "ı"),
        }
    }

    /// A letter for each cell. Spaces and punctuation get none.
    pub fn spell(self, word: &str) -> Vec<String> {
        if word.is_ascii() && !self.turkish {
            let cased = |char: char| if self.lower { char.to_ascii_lowercase() } else { char.to_ascii_uppercase() };
            return word.chars().filter(char::is_ascii_alphanumeric).map(|char| cased(char).into()).collect();
        }
        // Compatibility forms part a ligature pasted from a PDF into its letters.
        let word: String = word.nfkc().collect();
        let cased = if self.lower { self.in_lower_case(&word) } else { self.in_capitals(&word) };
        let is_letter = |letter: &&str| letter.starts_with(|char: char| char.is_alphanumeric() && char != 'ʼ');
        cased.graphemes(true).filter(is_letter).map(|letter| letter.nfc().collect()).collect()
    }

    /// The cells of each word of an entry: `le chat` has 2 and 4. A hyphen parts words, and an apostrophe does not.
    pub fn lengths(self, entry: &str) -> Vec<usize> {
        let words = entry.split(|char: char| char.is_whitespace() || matches!(char, '-' | '‐' | '‑' | '–'));
        words.map(|word| self.spell(word).len()).filter(|length| *length > 0).collect()
    }

    fn in_lower_case(self, word: &str) -> String {
        word.replace('I', if self.turkish { "ı" } else { "i" }).replace('İ', "i").to_lowercase()
    }

    /// `ß` keeps its one cell as `ẞ`. Greek capitals drop their accents, and keep the diaeresis.
    fn in_capitals(self, word: &str) -> String {
        let capitals = word.replace('ß', "ẞ").replace('i', if self.turkish { "İ" } else { "I" }).to_uppercase();
        let mut is_greek = false;
        let is_kept = |char: &char| {
            if !is_combining_mark(*char) {
                is_greek = Script::of(*char) == Some(Script::Greek);
            }
            !(is_greek && is_combining_mark(*char) && *char != '\u{308}')
        };
        capitals.nfd().filter(is_kept).collect()
    }
}

/// A clue as it is printed: `the cat (2, 4)`. The lengths stay on one line.
pub(crate) fn with_lengths(clue: &str, lengths: &[usize]) -> String {
    let lengths: Vec<_> = lengths.iter().map(usize::to_string).collect();
    format!("{clue} ({})", lengths.join(", "))
}

/// Whether a word has a letter that only Turkish and its close kin use.
pub(crate) fn looks_turkish(word: &str) -> bool {
    word.nfkc().any(|char| matches!(char, 'ı' | 'İ' | 'ğ' | 'Ğ'))
}

/// A letter as someone looking for rude words sees it: without its case or accents.
pub(crate) fn bare(letter: &str) -> char {
    match letter.nfd().flat_map(char::to_lowercase).next().unwrap_or(' ') {
        'ı' => 'i',
        'ς' => 'σ',
        char => char,
    }
}

/// As many printed puzzles spell a word: without accents, and with `ss` for `ß`.
pub(crate) fn without_accents(word: &str) -> String {
    word.replace(['ß', 'ẞ'], "ss").nfd().filter(|char| !is_combining_mark(*char)).collect()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Script {
    Latin,
    Greek,
    Cyrillic,
    Digits,
}

impl Script {
    pub fn of(char: char) -> Option<Self> {
        match char {
            '0'..='9' => Some(Self::Digits),
            'A'..='\u{24f}' | '\u{1e00}'..='\u{1eff}' => Some(Self::Latin),
            '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}' => Some(Self::Greek),
            '\u{400}'..='\u{52f}' => Some(Self::Cyrillic),
            _ => None,
        }
    }
}

/// Numbers letters in the order they are met. The limits on words and cells keep them within a [`Letter`].
#[derive(Debug, Clone, Default)]
pub(crate) struct Alphabet {
    pub letters: Vec<String>,
    numbers: HashMap<String, Letter>,
}

impl Alphabet {
    pub fn number(&mut self, letter: &str) -> Letter {
        self.numbers.get(letter).copied().unwrap_or_else(|| {
            let number = self.letters.len() as Letter;
            self.numbers.insert(letter.to_owned(), number);
            self.letters.push(letter.to_owned());
            number
        })
    }
}
