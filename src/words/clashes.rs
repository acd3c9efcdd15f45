//! Which of a theme's words give each other away, since the clue of one names the other.

use super::Word;
use crate::base::Seed;

/// A word's ending, and what takes its place in a plural or another form. They are those of all six languages, since a
/// clash too many does no harm.
#[rustfmt::skip]
const ENDINGS: [(&str, &str); 27] = [
    ("", ""), ("", "s"), ("", "es"), ("", "x"), ("", "e"), ("", "n"), ("", "en"), ("", "er"), ("s", ""),
    ("y", "ies"), ("f", "ves"), ("z", "ces"), ("ón", "ones"), ("al", "aux"), ("ão", "ões"), ("l", "is"), ("m", "ns"),
    ("a", "e"), ("a", "he"), ("e", "i"), ("o", "i"), ("o", "hi"), ("io", "i"), ("o", "a"),
    ("oot", "eet"), ("ooth", "eeth"), ("ouse", "ice"),
];
/// A word that many clues name shuts them all out. Of so many choices, the first that keeps enough is taken.
const CHOICES: u64 = 20;
/// In percent.
const ENOUGH_KEPT: usize = 75;

pub(crate) struct Clashes {
    words: Vec<String>,
    /// For each word, the indexes of those that it names or is named by.
    rivals: Vec<Vec<usize>>,
}

impl Clashes {
    pub fn among(words: &[Word]) -> Self {
        let clues: Vec<_> = words.iter().map(|word| spaced(word.clue.as_deref().unwrap_or_default())).collect();
        let mut rivals = vec![Vec::new(); words.len()];
        for (named, word) in words.iter().enumerate() {
            let forms = forms(&word.text);
            for (naming, clue) in clues.iter().enumerate() {
                if naming != named && forms.iter().any(|form| clue.contains(form)) {
                    rivals[named].push(naming);
                    rivals[naming].push(named);
                }
            }
        }
        Self { words: words.iter().map(|word| word.text.clone()).collect(), rivals }
    }

    /// Most of the theme's words, of which no two clash. The seed decides which of two rivals stays.
    pub fn choose(&self, seed: Seed) -> Vec<&str> {
        let mut most = Vec::new();
        for number in 0..CHOICES {
            let mut order: Vec<_> = (0..self.words.len()).collect();
            seed.stream(number).shuffle(&mut order);
            most = std::cmp::max_by_key(most, self.keep_apart(&order), Vec::len);
            if 100 * most.len() >= ENOUGH_KEPT * self.words.len() {
                break;
            }
        }
        most
    }

    /// As many of these words as are easily found, of which no two clash.
    pub fn most_of(&self, words: &[&str]) -> Vec<&str> {
        let index_of = |word: &&str| self.words.iter().position(|own| own == word);
        let given: Vec<_> = words.iter().filter_map(index_of).collect();
        let mut order = given.clone();
        order.sort_by_key(|word| self.rivals[*word].iter().filter(|rival| given.contains(rival)).count());
        self.keep_apart(&order)
    }

    /// Each word in turn, unless a rival came before it.
    fn keep_apart(&self, order: &[usize]) -> Vec<&str> {
        let mut kept = Vec::new();
        for word in order {
            if !self.rivals[*word].iter().any(|rival| kept.contains(rival)) {
                kept.push(*word);
            }
        }
        kept.into_iter().map(|word| self.words[word].as_str()).collect()
    }
}

/// In lower case, with a space on each side of each word and no punctuation.
fn spaced(text: &str) -> String {
    format!(" {} ", text.to_lowercase().replace(|char: char| !char.is_alphanumeric(), " "))
}

/// Each is [`spaced`].
fn forms(word: &str) -> Vec<String> {
    let word = spaced(word);
    let form = |(ending, other): &(&str, &str)| Some(format!("{}{other} ", word.trim_end().strip_suffix(ending)?));
    ENDINGS.iter().filter_map(form).collect()
}
