//! From a word as it is typed to the letters of its cells.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::{Spelling, signs};

/// A letter's number in an [`Alphabet`].
pub(crate) type Letter = u16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Casing {
    pub lower: bool,
    /// Whether `i` pairs with `İ`, and `ı` with `I`.
    pub turkish: bool,
    pub spelling: Spelling,
}

impl Casing {
    pub const fn new(lower: bool, turkish: bool) -> Self {
        Self { lower, turkish, spelling: Spelling::USUAL }
    }

    /// With a square for each letter, as a message's blanks have.
    pub fn singly(self) -> Self {
        self.with(self.spelling.without_teams())
    }

    pub fn with(self, spelling: Spelling) -> Self {
        Self { spelling, ..self }
    }

    /// The casing that gave a grid these letters.
    pub fn of_grid(letters: &[String]) -> Self {
        Self {
            lower: !letters.iter().any(|letter| letter.contains(char::is_uppercase)),
            turkish: letters.iter().any(|letter| letter == "İ" || letter == "ı"),
            spelling: Spelling::USUAL,
        }
    }

    /// A letter for each cell. Spaces and punctuation get none.
    pub fn spell(self, word: &str) -> Vec<String> {
        if word.is_ascii() && !self.turkish && self.spelling.is_usual() {
            let cased = |char: char| if self.lower { char.to_ascii_lowercase() } else { char.to_ascii_uppercase() };
            return word.chars().filter(char::is_ascii_alphanumeric).map(|char| cased(char).into()).collect();
        }
        self.marks(word).into_iter().filter(|mark| is_letter(mark)).collect()
    }

    /// Its letters, with the spaces and the punctuation in their places.
    pub fn marks(self, word: &str) -> Vec<String> {
        self.marks_of_plain(&in_plain_forms(word, |_| false))
    }

    /// What a grid holds of it: its letters, and the signs of its numbers.
    pub fn squares(self, word: &str) -> Vec<String> {
        if !word.contains(char::is_numeric) {
            return self.spell(word);
        }
        // In plain digits, `3²` would be 32 and `1½` would be 11/2.
        let has_digits = word.contains(|char: char| char.is_ascii_digit());
        let plain = in_plain_forms(word, |char| signs::is_raised(char) || (has_digits && signs::is_fraction(char)));
        let marks = self.marks_of_plain(&plain);
        let places =
            (0..marks.len()).filter(|place| is_letter(&marks[*place]) || signs::is_of_a_number(&marks, *place));
        places.map(|place| marks[place].clone()).collect()
    }

    /// One square of a grid that is read, unless the text is neither one letter nor a sign of a number.
    pub fn square(self, text: &str) -> Option<String> {
        if signs::is_sign(text) || text.parse::<char>().is_ok_and(signs::is_fraction) {
            return Some(text.to_owned());
        }
        <[String; 1]>::try_from(self.squares(text)).ok().map(|[letter]| letter)
    }

    fn marks_of_plain(self, word: &str) -> Vec<String> {
        let word: String = with_whole_chillus(word).chars().filter_map(as_in_a_grid).collect();
        let word = self.spelling.accents.applied(&word);
        let cased = if self.lower { self.in_lower_case(&word) } else { self.in_capitals(&word) };
        self.spelling.joined(cased.graphemes(true).map(|mark| mark.nfc().collect()).collect())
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

/// Whether one of a word's [marks](Casing::marks) is a letter or a digit.
pub(crate) fn is_letter(mark: &str) -> bool {
    mark.starts_with(|char: char| char.is_alphanumeric() && char != 'ʼ')
}

/// Many Malayalam keyboards type a word's last consonant with a joiner, where Unicode now has one letter.
fn with_whole_chillus(entry: &str) -> String {
    const CHILLUS: [(char, char); 6] = [('ണ', 'ൺ'), ('ന', 'ൻ'), ('ര', 'ർ'), ('ല', 'ൽ'), ('ള', 'ൾ'), ('ക', 'ൿ')];
    let whole = |word: &str| {
        let stem = word.strip_suffix("\u{d4d}\u{200d}")?;
        CHILLUS.iter().find_map(|(consonant, chillu)| Some(format!("{}{chillu}", stem.strip_suffix(*consonant)?)))
    };
    entry.split(' ').map(|word| whole(word).unwrap_or_else(|| word.to_owned())).collect::<Vec<_>>().join(" ")
}

/// Parts a ligature that was pasted from a PDF into its letters, and makes half-width kana whole.
fn in_plain_forms(word: &str, is_kept: impl Fn(char) -> bool) -> String {
    // Unicode would also part Thai and Lao `am`, and join lone Korean letters into syllables.
    let is_left_alone = |char| is_kept(char) || matches!(char, '\u{e33}' | '\u{eb3}' | '\u{3131}'..='\u{318e}');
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
        '⁄' => Some('/'),
        // Arabic's stroke that stretches a word, and the marks that join letters or keep them apart.
        '\u{640}' | '\u{200c}' | '\u{200d}' => None,
        '\u{590}'..='\u{6ff}' if is_combining_mark(char) => None,
        _ => Some(char),
    }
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

/// In alphabetical order, and each word once.
pub(crate) fn as_bank(mut words: Vec<String>) -> Vec<String> {
    words.sort_by_cached_key(|word| (without_accents(word).to_lowercase(), word.clone()));
    words.dedup();
    words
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
    /// The number of a letter that has been met.
    pub fn known(&self, letter: &str) -> Option<Letter> {
        self.numbers.get(letter).copied()
    }

    pub fn number(&mut self, letter: &str) -> Letter {
        self.known(letter).unwrap_or_else(|| {
            let number = self.letters.len() as Letter;
            self.numbers.insert(letter.to_owned(), number);
            self.letters.push(letter.to_owned());
            number
        })
    }
}
