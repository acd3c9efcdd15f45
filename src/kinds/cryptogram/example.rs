//! A worked example in the code of the pupil's own puzzles, which tells no more of it than their tables print.

use super::board::{Board, Clue, Given};
use super::code::Code;
use super::generate::has_rude_table;
use super::message::Message;
use super::request::{ByAnswer, plain_sums};
use crate::puzzle::Sketch;
use crate::puzzle::quiz::SUMS;
use crate::puzzle::word_list::{CASE, Case};
use crate::questions::{Skill, Sums};
use crate::words::{Casing, Rude};

/// Where no word can be spelled, two of these do.
const SPARE_LETTERS: &str = "kzbpfgvwjqxmhdclnrst";

pub(super) fn example(boards: &[&Board], sketch: &Sketch<'_>) -> Option<Board> {
    let options = &sketch.ask.options;
    let casing = Casing::new(options.get(&CASE) == Case::Lower, boards[0].turkish);
    let is_spare = |letter: &char| casing.spell(&letter.to_string()).iter().all(|letter| is_unused(letter, boards));
    let pair: String = SPARE_LETTERS.chars().filter(is_spare).take(2).collect();
    let sums = boards[0].sums.as_ref().map(|_| with_spare_answers(options.get(&SUMS), boards));
    let codes =
        sums.as_ref().map_or_else(|| (1..1000).map(Code::Whole).collect(), |sums| sums.keys().cloned().collect());
    let spare_codes = spare(codes, boards);
    let mut texts = sketch.spare_words().map(|word| word.text).chain([pair]);
    texts.find_map(|text| {
        let message = Message::new(&text, casing).ok()?;
        let codes = agreeing_codes(&message, boards, &spare_codes)?;
        Some(coded(message, &codes, sums.as_ref(), boards[0])).filter(has_fit_table)
    })
}

/// Whether its letters spell neither the answer nor anything rude.
fn has_fit_table(board: &Board) -> bool {
    let letters = &board.message.letters;
    board.told().map(|(letter, _)| letter).ne(letters) && !has_rude_table(board, &Rude::new(&[], letters))
}

/// A letter that the tables print keeps its code, and one that no puzzle has takes a spare code. Any other would be
/// given away.
fn agreeing_codes(message: &Message, boards: &[&Board], spare_codes: &[Code]) -> Option<Vec<Code>> {
    // From the highest, so that the table is not the answer written out.
    let mut spare_codes = spare_codes.iter().take(message.letters.len()).rev();
    let mut codes = Vec::new();
    for letter in &message.letters {
        codes.push(if is_unused(letter, boards) { spare_codes.next()?.clone() } else { printed_code(letter, boards)? });
    }
    Some(codes)
}

fn is_unused(letter: &str, boards: &[&Board]) -> bool {
    boards.iter().all(|board| board.message.index_of(letter).is_none())
}

/// The code that all the tables print for a letter, if they agree. A sum's answer is not printed.
fn printed_code(letter: &str, boards: &[&Board]) -> Option<Code> {
    let code_in =
        |board: &Board| board.given.iter().find(|given| given.letter == letter).map(|given| given.code.clone());
    let code = code_in(boards[0])?;
    boards.iter().all(|board| code_in(board).as_ref() == Some(&code)).then_some(code)
}

fn spare(mut codes: Vec<Code>, boards: &[&Board]) -> Vec<Code> {
    for board in boards {
        let used = board.codes();
        codes.retain(|code| !used.contains(code));
    }
    codes
}

/// The section's own sums, unless its puzzles leave too few of their answers: then small additions.
fn with_spare_answers(own: Option<Sums>, boards: &[&Board]) -> ByAnswer {
    let has_spare = |sums: &ByAnswer| spare(sums.keys().cloned().collect(), boards).len() >= 2;
    let choices = own.into_iter().chain([20, 50].map(|most| Sums(vec![Skill::Add(most)])));
    choices.map(|sums| plain_sums(&sums)).find(has_spare).unwrap_or_default()
}

fn coded(message: Message, codes: &[Code], sums: Option<&ByAnswer>, like: &Board) -> Board {
    let words = message.words.iter().map(|word| word.iter().map(|letter| codes[*letter].clone()).collect()).collect();
    let mut table: Vec<_> = codes.iter().cloned().zip(message.letters.clone()).collect();
    table.sort_unstable();
    let mut board = Board { message, words, given: Vec::new(), sums: None, ..*like };
    if let Some(sums) = sums {
        board.sums =
            Some(table.into_iter().map(|(code, letter)| Clue { letter, sum: sums[&code][0].clone() }).collect());
    } else {
        board.given = table.into_iter().map(|(code, letter)| Given { code, letter }).collect();
    }
    board
}
