//! Gives each letter a code, and puts some of them in the table.

use super::board::{Board, Clue, Given};
use super::grade::least_revealed;
use super::request::Request;
use super::reveal::reveal;
use super::sum::Sum;
use crate::base::{Language, Rng};
use crate::words::without_accents;

/// About one shuffle in three leaves no letter in its own place.
const SHUFFLES: usize = 100;

pub(super) fn generate(request: &Request, rng: &mut Rng) -> Option<Board> {
    let (message, letters) = (&request.message, &request.message.letters);
    let codes = codes(request, rng)?;
    let mut revealed = reveal(message, least_revealed(request.level, letters.len()), rng);
    let words = message.words.iter().map(|word| word.iter().map(|letter| codes[*letter]).collect()).collect();
    let mut board = Board { message: message.clone(), words, given: Vec::new(), sums: None, turkish: request.turkish };
    if let Some(sums) = &request.sums {
        revealed.sort_by_cached_key(|&letter| (without_accents(&letters[letter]).to_lowercase(), &letters[letter]));
        let clue =
            |&letter: &usize| Clue { letter: letters[letter].clone(), sum: Sum::with_answer(codes[letter], sums, rng) };
        board.sums = Some(revealed.iter().map(clue).collect());
    } else {
        revealed.sort_by_key(|letter| codes[*letter]);
        let given = |&letter: &usize| Given { code: codes[letter], letter: letters[letter].clone() };
        board.given = revealed.iter().map(given).collect();
    }
    Some(board)
}

/// A different code for each letter, and never its place in the alphabet.
fn codes(request: &Request, rng: &mut Rng) -> Option<Vec<u32>> {
    let places: Vec<_> = request.message.letters.iter().map(|letter| own_places(letter, request.language)).collect();
    let mut codes = request.codes.clone();
    for _ in 0..SHUFFLES {
        rng.shuffle(&mut codes);
        if places.iter().zip(&codes).all(|(places, code)| !places.contains(code)) {
            codes.truncate(places.len());
            return Some(codes);
        }
    }
    None
}

/// Where a letter stands, with its accents or without, in each alphabet that a pupil may count along.
fn own_places(letter: &str, language: Language) -> Vec<u32> {
    let mut alphabets =
        vec!["abcdefghijklmnopqrstuvwxyz", "αβγδεζηθικλμνξοπρστυφχψω", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"];
    match language {
        Language::Es => alphabets.push("abcdefghijklmnñopqrstuvwxyz"),
        Language::It => alphabets.push("abcdefghilmnopqrstuvz"),
        _ => {}
    }
    let letter = letter.to_lowercase().replace('ς', "σ");
    let forms = [letter.chars().next(), without_accents(&letter).chars().next()];
    let numbered = alphabets.into_iter().flat_map(|alphabet| alphabet.chars().zip(1..));
    numbered.filter(|(char, _)| forms.contains(&Some(*char))).map(|(_, place)| place).collect()
}
