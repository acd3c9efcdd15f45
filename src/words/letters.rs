//! From a word as it is typed to the letters of its cells.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};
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
        let word: String = in_plain_forms(word).chars().filter_map(as_in_a_grid).collect();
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
                is_greek = char.script() == Script::Greek;
            }
            !(is_greek && is_combining_mark(*char) && *char != '\u{308}')
        };
        capitals.nfd().filter(is_kept).collect()
    }
}

/// Parts a ligature that was pasted from a PDF into its letters, and makes half-width kana whole.
fn in_plain_forms(word: &str) -> String {
    // Unicode would also part Thai and Lao `am`, and join lone Korean letters into syllables.
    let is_left_alone = |char| matches!(char, '\u{e33}' | '\u{eb3}' | '\u{3131}'..='\u{318e}');
    let mut plain = String::new();
    for piece in word.split_inclusive(is_left_alone) {
        let rest = piece.trim_end_matches(is_left_alone);
        plain.extend(rest.nfkc());
        plain.push_str(&piece[rest.len()..]);
    }
    plain
}

/// Hebrew and Arabic go without their vowel marks, and Hebrew without the final forms that would show where words end.
fn as_in_a_grid(char: char) -> Option<char> {
    match char {
        'ך' => Some('כ'),
        'ם' => Some('מ'),
        'ן' => Some('נ'),
        'ף' => Some('פ'),
        'ץ' => Some('צ'),
        // Arabic's stroke that stretches a word, and the marks that join letters or keep them apart.
        '\u{640}' | '\u{200c}' | '\u{200d}' => None,
        '\u{590}'..='\u{6ff}' if is_combining_mark(char) => None,
        _ => Some(char),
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
