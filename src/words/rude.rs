//! The words that no line of letters may spell by accident. Every kind that prints letters asks here.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::sync::LazyLock;

use unicode_segmentation::UnicodeSegmentation;

use super::letters::{Casing, Letter, bare};
use super::sounded;
use super::trie::Trie;
use super::triples::Triples;

const TEXT: &str = include_str!("rude.txt");
pub(super) const CODES: [&str; 8] = ["en", "es", "fr", "de", "it", "pt", "ru", "el"];

static LISTS: LazyLock<[List; CODES.len()]> = LazyLock::new(|| CODES.map(List::of));

/// One language's rude words, and what makes longer forms of them.
struct List {
    words: Vec<String>,
    beginnings: Vec<&'static str>,
    endings: Vec<&'static str>,
}

impl List {
    fn of(code: &str) -> Self {
        let mut words: Vec<_> = listed(code).map(str::to_owned).collect();
        words.extend(listed(&format!("{code} sounded")).flat_map(sounded::spellings));
        let [beginnings, endings] = ["before", "after"].map(|side| listed(&format!("{code} {side}")).collect());
        Self { words, beginnings, endings }
    }
}

/// The rude words that an alphabet can spell, whatever their case and accents.
///
/// Every language counts, since a sheet's language says little about its words or about the children who read it.
pub(crate) struct Rude {
    trie: Trie,
    pub triples: Triples,
    /// For each letter of the alphabet, the first letter that looks like it.
    pub look: Vec<Letter>,
    /// A square that holds several letters has them all.
    bares: Vec<String>,
    firsts: HashMap<char, Letter>,
    teams: Vec<(String, Letter)>,
}

impl Rude {
    pub fn new(avoid: &[String], alphabet: &[String]) -> Self {
        let bares: Vec<String> = alphabet.iter().map(|square| square.graphemes(true).map(bare).collect()).collect();
        let (mut firsts, mut teams, mut look) = (HashMap::new(), Vec::new(), Vec::new());
        for (bare, letter) in bares.iter().zip(0..) {
            look.push(bare.parse().map_or(letter, |bare| *firsts.entry(bare).or_insert(letter)));
            teams.extend((bare.chars().count() > 1).then(|| (bare.clone(), letter)));
        }
        let mut rude = Self { trie: Trie::new(), triples: Triples::new(), look, bares, firsts, teams };
        for word in LISTS.iter().flat_map(|list| &list.words) {
            rude.add(word);
        }
        for word in avoid {
            let letters = Casing::new(true, false).spell(word);
            rude.add(&letters.iter().map(|letter| bare(letter)).collect::<String>());
        }
        rude
    }

    /// The lengths of the rude words that these letters begin with.
    pub fn lengths_from(&self, letters: impl Iterator<Item = Letter>) -> impl Iterator<Item = usize> {
        self.trie.prefixes(letters.map(|letter| self.look[usize::from(letter)])).map(|(length, _)| length)
    }

    /// Where a line spells rude words, read forwards. A place without a letter breaks the line.
    pub fn places_in(&self, line: &[Option<Letter>]) -> impl Iterator<Item = Range<usize>> {
        (0..line.len()).flat_map(move |start| {
            let letters = line[start..].iter().map_while(|letter| *letter);
            self.lengths_from(letters).map(move |length| start..start + length)
        })
    }

    pub fn is_in(&self, line: impl IntoIterator<Item = Letter>) -> bool {
        let line: Vec<_> = line.into_iter().map(Some).collect();
        self.places_in(&line).next().is_some()
    }

    /// Whether letters that are set in rows of this length spell a rude word across or down.
    pub fn is_in_rows(&self, letters: &[Letter], width: usize) -> bool {
        let is_across = letters.chunks(width).any(|row| self.is_in(row.iter().copied()));
        is_across || (0..width).any(|column| self.is_in(letters.iter().copied().skip(column).step_by(width)))
    }

    pub fn longest(&self) -> usize {
        self.trie.longest
    }

    /// A rude word may stand inside one of these words, read either way. This adds the longer forms that the
    /// letters around it could then make, such as its plural. Elsewhere the word itself rules those out.
    pub fn add_longer_forms(&mut self, words: &[&[Letter]]) {
        let mut stems = BTreeSet::<String>::new();
        for word in words {
            let mut line: Vec<_> = word.iter().copied().map(Some).collect();
            for _ in 0..2 {
                for place in self.places_in(&line) {
                    stems.insert(
                        line[place].iter().flatten().map(|letter| self.bares[usize::from(*letter)].as_str()).collect(),
                    );
                }
                line.reverse();
            }
        }
        for stem in &stems {
            // The language of a word that the teacher avoids is not known.
            let is_listed = LISTS.iter().any(|list| list.words.contains(stem));
            for list in LISTS.iter().filter(|list| !is_listed || list.words.contains(stem)) {
                self.add_forms(stem, list);
            }
        }
    }

    fn add_forms(&mut self, stem: &str, list: &List) {
        for beginning in &list.beginnings {
            self.add(&format!("{beginning}{stem}"));
        }
        let last = stem.chars().last().unwrap_or_default();
        for ending in &list.endings {
            self.add(&format!("{stem}{ending}"));
            // Many an ending doubles the letter before it.
            self.add(&format!("{stem}{last}{ending}"));
        }
    }

    /// A word in bare letters, in each way that the alphabet can spell it.
    fn add(&mut self, word: &str) {
        self.add_rest(&mut Vec::new(), word);
    }

    fn add_rest(&mut self, start: &mut Vec<Letter>, rest: &str) {
        let Some(first) = rest.chars().next() else {
            self.trie.insert(start, 0);
            return self.triples.add(start);
        };
        let teams =
            self.teams.iter().filter(|(team, _)| rest.starts_with(team)).map(|(team, letter)| (team.len(), *letter));
        let ways: Vec<_> = teams.collect();
        for (length, letter) in
            self.firsts.get(&first).map(|letter| (first.len_utf8(), *letter)).into_iter().chain(ways)
        {
            start.push(letter);
            self.add_rest(start, &rest[length..]);
            start.pop();
        }
    }
}

/// Those of every language, in lower case and without accents.
pub(crate) fn rude_words() -> impl Iterator<Item = &'static str> {
    CODES.into_iter().flat_map(listed)
}

pub(super) fn listed(code: &str) -> impl Iterator<Item = &'static str> {
    TEXT.lines().filter_map(move |line| line.strip_prefix(code)?.strip_prefix(": ")).flat_map(|words| words.split(' '))
}
