//! Finding each word's own place by reading the whole grid in all eight directions.

use std::cmp::Reverse;

use super::board::Board;
use super::field::{EMPTY, Field, Span};
use crate::base::Direction;
use crate::words::{Letter, Trie, without_accents};

pub(super) struct Found {
    /// With every word's place claimed.
    pub field: Field,
    /// In the order of the board's words.
    pub places: Vec<Span>,
    pub spellings: Vec<Vec<Letter>>,
}

/// Why the word with this number has no one place.
pub(super) enum Fault {
    Missing(usize),
    Twice(usize, [crate::base::Cell; 2]),
}

pub(super) fn find(board: &Board) -> Result<Found, Fault> {
    let casing = board.casing();
    let mut sorted: Vec<(&String, Letter)> = board.letters.iter().zip(0..).collect();
    sorted.sort_unstable();
    let number =
        |letter: &String| sorted.binary_search_by_key(&letter, |known| known.0).map_or(EMPTY, |at| sorted[at].1);
    let numbered = |letters: Vec<String>| letters.iter().map(number).collect::<Vec<_>>();
    // A grid from elsewhere may leave out the signs of numbers, and accents too.
    let spell_as_in_grid = |word: &String| {
        let mut letters = numbered(casing.squares(word));
        if letters.contains(&EMPTY) {
            letters = numbered(casing.spell(word));
        }
        if letters.contains(&EMPTY) {
            letters = numbered(casing.spell(&without_accents(word)));
        }
        letters
    };
    let spellings: Vec<_> = board.words.iter().map(spell_as_in_grid).collect();

    // Words that fill the same cells (`its` and `it's`, `was` and `saw`) are one family, under the first's number.
    let mut trie = Trie::new();
    let mut families = vec![Vec::new(); spellings.len()];
    for (word, letters) in spellings.iter().enumerate() {
        let backwards: Vec<_> = letters.iter().rev().copied().collect();
        let mirror = trie.prefixes(backwards.into_iter()).find(|(length, _)| *length == letters.len());
        families[mirror.map(|(_, first)| first).unwrap_or_else(|| trie.insert(letters, word))].push(word);
    }
    let mut field = Field::new(board.grid.size(), |cell| board.grid[cell]);
    let mut readings = vec![Vec::new(); spellings.len()];
    for start in field.initials(&trie) {
        for direction in Direction::ALL {
            for (length, first) in trie.prefixes(field.read(start, direction)) {
                // A palindrome is read once, the easier way.
                let is_echo = if length == 1 { direction != Direction::E } else { direction >= Direction::W };
                if !(is_echo && is_palindrome(&spellings[first])) {
                    readings[first].push(Span { start, direction, length });
                }
            }
        }
    }

    let mut places = vec![Span { start: 0, direction: Direction::E, length: 0 }; spellings.len()];
    let mut longest_first: Vec<_> = families.iter().filter(|family| !family.is_empty()).collect();
    longest_first.sort_by_key(|family| Reverse(spellings[family[0]].len()));
    for family in longest_first {
        let mut spans = own_spans(&field, family, &readings[family[0]])?;
        // Of the ways to share the places among `was` and `saw`, the one with the easiest directions.
        spans.sort_by_key(|span| [1, 1, 0, 0, 2, 2, 3, 3][span.direction as usize]);
        let (alike, mirrored): (Vec<usize>, _) =
            family.iter().partition(|word| spellings[**word] == spellings[family[0]]);
        for (index, (word, span)) in alike.iter().chain(&mirrored).zip(spans).enumerate() {
            places[*word] = if index < alike.len() { span } else { field.reversed(span) };
            field.claim(span);
        }
    }
    Ok(Found { field, places, spellings })
}

pub(super) fn is_palindrome<T: PartialEq>(letters: &[T]) -> bool {
    letters.iter().eq(letters.iter().rev())
}

/// As many places as the family has words. A stranger's `sun` may have none but the one in `sunset`.
fn own_spans(field: &Field, family: &[usize], readings: &[Span]) -> Result<Vec<Span>, Fault> {
    let (inside, mut own): (Vec<Span>, Vec<Span>) = readings.iter().partition(|span| field.is_inside_a_word(**span));
    if own.len() > family.len() {
        return Err(Fault::Twice(family[0], [own[0], own[own.len() - 1]].map(|span| field.cell(span.start))));
    }
    own.extend(inside.iter().chain(readings.iter().cycle()).take(family.len() - own.len()));
    if own.is_empty() { Err(Fault::Missing(family[0])) } else { Ok(own) }
}
