//! Chooses the letters to reveal, so that a pupil has a start on every word.

use super::message::Message;
use crate::base::Rng;

const SWAPS_A_LETTER: usize = 30;

/// The indexes of `count` letters. It starts from any, and keeps each swap that leaves the words no harder.
pub(super) fn reveal(message: &Message, count: usize, rng: &mut Rng) -> Vec<usize> {
    let letters = message.letters.len();
    let mut order: Vec<usize> = (0..letters).collect();
    if count == letters {
        return order;
    }
    rng.shuffle(&mut order);
    let mut least = difficulty(message, &order[..count]);
    for _ in 0..SWAPS_A_LETTER * letters {
        let (shown, hidden) = (rng.below(count), rng.between(count, letters - 1));
        order.swap(shown, hidden);
        let difficulty = difficulty(message, &order[..count]);
        if difficulty <= least {
            least = difficulty;
        } else {
            order.swap(shown, hidden);
        }
    }
    order.truncate(count);
    order
}

/// The words with no known letter, and then the squares of the words' unknown shares, which spreads the gaps evenly.
fn difficulty(message: &Message, revealed: &[usize]) -> (usize, usize) {
    let mut is_known = vec![false; message.letters.len()];
    for &letter in revealed {
        is_known[letter] = true;
    }
    let (mut blind_words, mut gaps) = (0, 0);
    for word in &message.words {
        let unknown = word.iter().filter(|letter| !is_known[**letter]).count();
        blind_words += usize::from(unknown == word.len());
        gaps += (100 * unknown / word.len()).pow(2);
    }
    (blind_words, gaps)
}
