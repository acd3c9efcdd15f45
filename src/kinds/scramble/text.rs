//! A board as text: `scramble | word | boxes | clue` on each line, and perhaps `Bank:` with its words.

use unicode_segmentation::UnicodeSegmentation;

use super::board::{Board, EntryJson, Json};
use crate::base::text::{fold, quote};
use crate::puzzle::as_record;
use crate::words::Spelling;

pub(super) fn write(board: &Board) -> String {
    if !board.spelling.is_usual() {
        return as_record(board);
    }
    let mut lines = Vec::new();
    for entry in &board.entries {
        let mut boxes = vec!["_"; entry.answer.len()];
        for &place in &entry.given {
            boxes[place] = &entry.answer[place];
        }
        let mut fields = vec![entry.letters.concat(), entry.word.replace('|', "/"), boxes.concat()];
        fields.extend(entry.clue.clone());
        lines.push(fields.join(" | "));
    }
    if let Some(bank) = &board.bank {
        let words: Vec<_> = bank.iter().map(|word| word.replace(',', "")).collect();
        lines.push(format!("Bank: {}", words.join(", ")));
    }
    lines.join("\n")
}

pub(super) fn read(lines: &[&str]) -> Result<Board, String> {
    let mut json = Json { entries: Vec::new(), bank: None, words: Vec::new(), spelling: Spelling::USUAL };
    for line in lines {
        if let Some((_, words)) = line.split_once(':').filter(|(label, _)| fold(label) == "bank") {
            let words = words.split(',').map(str::trim).filter(|word| !word.is_empty());
            json.bank.get_or_insert_default().extend(words.map(str::to_owned));
            continue;
        }
        let mut fields = line.splitn(4, '|').map(str::trim);
        let (Some(letters), Some(word)) = (fields.next(), fields.next()) else {
            return Err(format!("{} is not a scramble and its word, as in `TRETO | otter`", quote(line.trim())));
        };
        let boxes = signs(fields.next().unwrap_or_default());
        json.entries.push(EntryJson {
            letters: signs(letters),
            given: (0..boxes.len()).filter(|place| boxes[*place] != "_").collect(),
            clue: fields.next().filter(|clue| !clue.is_empty()).map(str::to_owned),
        });
        json.words.push(word.to_owned());
    }
    Board::try_from(json)
}

fn signs(field: &str) -> Vec<String> {
    field.graphemes(true).filter(|sign| !sign.trim().is_empty()).map(str::to_owned).collect()
}
