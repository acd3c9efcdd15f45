//! Gives each letter a code, and puts some of them in the table.

use super::arrangement::{Arrangement, columns};
use super::board::{Board, Clue, Given};
use super::code::Code;
use super::grade::least_revealed;
use super::request::Request;
use super::reveal::reveal;
use crate::base::{Language, Rng};
use crate::words::{Letter, Rude, without_accents};

/// About one shuffle in three leaves no letter in its own place.
const SHUFFLES: usize = 100;
const SWAPS: usize = 20;

pub(super) fn generate(request: &Request, rng: &mut Rng) -> Option<Board> {
    let (message, letters) = (&request.message, &request.message.letters);
    let codes = codes(request, rng)?;
    let mut revealed = reveal(message, least_revealed(request.level, letters.len()), rng);
    let words = message.words.iter().map(|word| word.iter().map(|letter| codes[*letter].clone()).collect()).collect();
    let mut board = Board {
        message: message.clone(),
        words,
        given: Vec::new(),
        sums: None,
        turkish: request.turkish,
        language: request.language,
    };
    if let Some(sums) = &request.sums {
        revealed.sort_by_cached_key(|&letter| (without_accents(&letters[letter]).to_lowercase(), &letters[letter]));
        let clue = |&letter: &usize| {
            Some(Clue { letter: letters[letter].clone(), sum: rng.pick(&sums[&codes[letter]])?.clone() })
        };
        board.sums = Some(revealed.iter().map(clue).collect::<Option<_>>()?);
    } else {
        revealed.sort_by_key(|letter| &codes[*letter]);
        let given = |&letter: &usize| Given { code: codes[letter].clone(), letter: letters[letter].clone() };
        board.given = revealed.iter().map(given).collect();
    }
    // Another attempt has other codes, but its sums would stand in the same alphabetical order.
    for _ in 0..SWAPS {
        if !has_rude_table(&board, &request.rude) {
            return Some(board);
        }
        let sums = board.sums.as_mut()?;
        let (one, other) = (rng.below(sums.len()), rng.below(sums.len()));
        sums.swap(one, other);
    }
    None
}

/// Reads the table as it is printed, over its gaps, and once it is filled.
pub(super) fn has_rude_table(board: &Board, rude: &Rude) -> bool {
    let number = |letter: &String| board.message.index_of(letter).map(|index| index as Letter);
    let printed: Vec<_> = board.told().filter_map(|(letter, _)| number(letter)).collect();
    let filled = match board.sums {
        Some(_) => printed.clone(),
        None => columns(board).into_values().filter_map(|(letter, _)| number(letter)).collect(),
    };
    let rooms = Arrangement::of(board).table;
    let in_a_row = rooms.iter().take_while(|room| room.y < rooms[0].bottom()).count();
    rude.is_in(printed) || rude.is_in_rows(&filled, in_a_row) || rude.is_in(filled)
}

/// A different code for each letter, and never its place in the alphabet.
fn codes(request: &Request, rng: &mut Rng) -> Option<Vec<Code>> {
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
fn own_places(letter: &str, language: Language) -> Vec<Code> {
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
    numbered.filter(|(char, _)| forms.contains(&Some(*char))).map(|(_, place)| Code::Whole(place)).collect()
}
