//! Makes a board with the help that its level promises.

use super::board::{Board, Entry};
use super::grade::are_anagrams;
use super::mixer::Aim;
use super::order::order;
use super::request::Request;
use crate::base::{Deal, Level, Rng};
use crate::puzzle::word_list::Spelled;
use crate::words::as_bank;

pub(super) fn theme_words(level: Level) -> usize {
    if level == Level::Easy { 8 } else { 10 }
}

pub(super) fn generate(request: &Request, deal: Deal<'_>, rng: &mut Rng) -> Option<Board> {
    let Request { level, list, mixer, .. } = request;
    let has_bank = matches!(level, Level::Easy | Level::Medium);
    let keeps_first = matches!(level, Level::Easy | Level::Hard);
    let percent_kept = match level {
        Level::Expert => 0,
        _ if request.has_score => rng.below(70),
        Level::Easy => 35,
        _ => 20,
    };
    let mut entries = Vec::new();
    for index in list.draw(*level, theme_words(*level), deal, rng) {
        let Spelled { word, letters: answer } = &list.words[index];
        // Rounded up or down by chance, so that a word has more than one scramble.
        let pairs_kept = ((answer.len() - 1) * percent_kept + rng.below(100)) / 100;
        let clue = word.clue.clone().filter(|_| request.has_clues);
        let mut rivals: Vec<&[String]> = list.words.iter().map(|word| &word.letters[..]).collect();
        // With nothing else to go by, a pupil may write any word that the letters make.
        rivals.extend(mixer.common[answer].iter().filter(|_| !has_bank && clue.is_none()).map(Vec::as_slice));
        entries.push(Entry {
            letters: mixer.mix(answer, Aim { keeps_first, pairs_kept }, rng)?,
            word: word.text.clone(),
            answer: answer.clone(),
            given: given_places(answer, rivals, keeps_first),
            clue,
        });
    }
    rng.shuffle(&mut entries);
    let bank = has_bank.then(|| bank(&entries));
    let mut board = Board { entries, bank, spelling: list.casing.spelling };
    if follows_its_bank(&board) {
        board.entries.rotate_left(1);
    }
    order(board, mixer, rng).filter(|board| !follows_its_bank(board))
}

fn follows_its_bank(Board { entries, bank, .. }: &Board) -> bool {
    entries.len() > 1 && bank.as_ref().is_some_and(|bank| entries.iter().map(|entry| &entry.word).eq(bank))
}

fn bank(entries: &[Entry]) -> Vec<String> {
    as_bank(entries.iter().map(|entry| entry.word.clone()).collect())
}

/// The boxes to fill in: the first if the level gives it, and enough to rule out each rival that is an anagram.
fn given_places(answer: &[String], mut rivals: Vec<&[String]>, gives_first: bool) -> Vec<usize> {
    rivals.retain(|rival| *rival != answer && are_anagrams(rival, answer));
    let mut given = if gives_first { vec![0] } else { Vec::new() };
    loop {
        rivals.retain(|rival| given.iter().all(|&place| rival[place] == answer[place]));
        // Anagrams differ in two places at least, so the first letter, which marks a level, is never needed.
        let still_fitting = |&place: &usize| rivals.iter().filter(|rival| rival[place] == answer[place]).count();
        match (1..answer.len()).min_by_key(still_fitting) {
            Some(place) if !rivals.is_empty() => given.push(place),
            _ => break,
        }
    }
    given.sort_unstable();
    given
}
