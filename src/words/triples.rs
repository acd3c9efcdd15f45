//! The runs of three letters in some words. Most lines through a cell have none, and need not be read.

use super::letters::Letter;

/// Letters count modulo 32, so it may see a run that is in no word, but it misses none.
#[derive(Clone)]
pub(crate) struct Triples {
    /// For each first and second letter, a bit for each third.
    thirds: Box<[[u32; 32]; 32]>,
    has_shorter_word: bool,
}

impl Triples {
    pub fn new() -> Self {
        Self { thirds: Box::new([[0; 32]; 32]), has_shorter_word: false }
    }

    /// Forwards and backwards.
    pub fn add(&mut self, word: &[Letter]) {
        self.has_shorter_word |= word.len() < 3;
        for run in word.array_windows() {
            let [a, b, c] = run.map(slot);
            self.thirds[a][b] |= 1 << c;
            self.thirds[c][b] |= 1 << a;
        }
    }

    /// Whether a word could run through the middle one of five cells.
    pub fn may_cross(&self, line: [Option<Letter>; 5]) -> bool {
        let is_known = |run: &[_; 3]| match *run {
            [Some(a), Some(b), Some(c)] => self.thirds[slot(a)][slot(b)] >> slot(c) & 1 != 0,
            _ => false,
        };
        self.has_shorter_word || line.array_windows().any(is_known)
    }
}

fn slot(letter: Letter) -> usize {
    usize::from(letter % 32)
}
