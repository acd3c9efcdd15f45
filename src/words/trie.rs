//! A set of words that is matched a letter at a time.

use super::letters::Letter;

#[derive(Clone, Default)]
struct Node {
    /// A bit for each child's letter, modulo 64. Most walks end on this test.
    filter: u64,
    /// Node 0 is the root, so it also stands for none.
    first_child: u32,
    next_sibling: u32,
    letter: Letter,
    word: Option<u32>,
}

#[derive(Clone)]
pub(crate) struct Trie {
    nodes: Vec<Node>,
    pub longest: usize,
}

impl Trie {
    pub fn new() -> Self {
        Self { nodes: vec![Node::default()], longest: 0 }
    }

    /// Returns the word's number, which is the earlier one if it was already there.
    pub fn insert(&mut self, letters: &[Letter], number: usize) -> usize {
        self.longest = self.longest.max(letters.len());
        let mut node = 0;
        for &letter in letters {
            node = self.child(node, letter).unwrap_or_else(|| {
                let child = self.nodes.len();
                let next_sibling = std::mem::replace(&mut self.nodes[node].first_child, child as u32);
                self.nodes[node].filter |= 1 << (letter % 64);
                self.nodes.push(Node { next_sibling, letter, ..Node::default() });
                child
            });
        }
        *self.nodes[node].word.get_or_insert(number as u32) as usize
    }

    fn child(&self, node: usize, letter: Letter) -> Option<usize> {
        if self.nodes[node].filter & (1 << (letter % 64)) == 0 {
            return None;
        }
        let mut child = self.nodes[node].first_child as usize;
        while child != 0 && self.nodes[child].letter != letter {
            child = self.nodes[child].next_sibling as usize;
        }
        (child != 0).then_some(child)
    }

    pub fn has_initial(&self, letter: Letter) -> bool {
        self.child(0, letter).is_some()
    }

    /// The length and number of each word that these letters begin with.
    pub fn prefixes(&self, letters: impl Iterator<Item = Letter>) -> impl Iterator<Item = (usize, usize)> {
        let nodes = letters.scan(0, |node, letter| self.child(*node, letter).inspect(|child| *node = *child));
        nodes.enumerate().filter_map(|(index, node)| Some((index + 1, self.nodes[node].word? as usize)))
    }
}
