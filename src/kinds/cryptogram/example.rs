//! A worked example in the code of the pupil's own puzzles, which tells no more of it than their tables print.

use super::board::{Board, Clue, Given};
use super::generate::has_rude_table;
use super::message::Message;
use super::request::SUMS;
use super::sum::{LARGEST_CODE, Sum, answers};
use crate::base::Seed;
use crate::puzzle::word_list::{CASE, Case};
use crate::puzzle::{Sketch, Sums};
use crate::words::{Casing, Rude};

/// Where no word can be spelled, two of these do.
const SPARE_LETTERS: &str = "kzbpfgvwjqxmhdclnrst";

pub(super) fn example(boards: &[&Board], sketch: &Sketch<'_>) -> Option<Board> {
    let options = &sketch.ask.options;
    let casing = Casing { lower: options.get(&CASE) == Case::Lower, turkish: boards[0].turkish };
    let is_spare = |letter: &char| casing.spell(&letter.to_string()).iter().all(|letter| is_unused(letter, boards));
    let pair: String = SPARE_LETTERS.chars().filter(is_spare).take(2).collect();
    let sums = options.get(&SUMS).map(|sums| with_spare_answers(&sums, boards));
    let codes = sums.as_ref().map_or_else(|| (1..=LARGEST_CODE).collect(), answers);
    let spare_codes = spare(codes, boards);
    let mut texts = sketch.spare_words().map(|word| word.text).chain([pair]);
    texts.find_map(|text| {
        let message = Message::new(&text, casing).ok()?;
        let codes = agreeing_codes(&message, boards, &spare_codes)?;
        Some(coded(message, &codes, sums.as_ref(), casing)).filter(has_fit_table)
    })
}

/// Whether its letters spell neither the answer nor anything rude.
fn has_fit_table(board: &Board) -> bool {
    let letters = &board.message.letters;
    board.told().map(|(letter, _)| letter).ne(letters) && !has_rude_table(board, &Rude::new(&[], letters))
}

/// A letter that the tables print keeps its code, and one that no puzzle has takes a spare code. Any other would be
/// given away.
fn agreeing_codes(message: &Message, boards: &[&Board], spare_codes: &[u32]) -> Option<Vec<u32>> {
    // From the highest, so that the table is not the answer written out.
    let mut spare_codes = spare_codes.iter().take(message.letters.len()).rev();
    let mut codes = Vec::new();
    for letter in &message.letters {
        codes.push(if is_unused(letter, boards) { *spare_codes.next()? } else { printed_code(letter, boards)? });
    }
    Some(codes)
}

fn is_unused(letter: &str, boards: &[&Board]) -> bool {
    boards.iter().all(|board| board.message.index_of(letter).is_none())
}

/// The code that all the tables print for a letter, if they agree. A sum's answer is not printed.
fn printed_code(letter: &str, boards: &[&Board]) -> Option<u32> {
    let code_in = |board: &Board| board.given.iter().find(|given| given.letter == letter).map(|given| given.code);
    let code = code_in(boards[0])?;
    boards.iter().all(|board| code_in(board) == Some(code)).then_some(code)
}

fn spare(mut codes: Vec<u32>, boards: &[&Board]) -> Vec<u32> {
    for board in boards {
        let used = board.codes();
        codes.retain(|code| !used.contains(code));
    }
    codes
}

/// The section's own sums, unless its puzzles leave too few of their answers: then a little more.
fn with_spare_answers(sums: &Sums, boards: &[&Board]) -> Sums {
    const NEEDED: u32 = 2;
    match sums {
        _ if spare(answers(sums), boards).len() >= NEEDED as usize => sums.clone(),
        Sums::Within(most) => Sums::Within(most + NEEDED),
        Sums::Tables(tables) => Sums::Tables(vec![tables[tables.len() - 1] + 1]),
    }
}

fn coded(message: Message, codes: &[u32], sums: Option<&Sums>, casing: Casing) -> Board {
    let words = message.words.iter().map(|word| word.iter().map(|letter| codes[*letter]).collect()).collect();
    let mut table: Vec<_> = codes.iter().copied().zip(message.letters.clone()).collect();
    table.sort_unstable();
    let mut board = Board { message, words, given: Vec::new(), sums: None, turkish: casing.turkish };
    if let Some(sums) = sums {
        let rng = &mut Seed::new("example").stream(0);
        let clue = |(code, letter)| Clue { letter, sum: Sum::with_answer(code, sums, rng) };
        board.sums = Some(table.into_iter().map(clue).collect());
    } else {
        board.given = table.into_iter().map(|(code, letter)| Given { code, letter }).collect();
    }
    board
}
