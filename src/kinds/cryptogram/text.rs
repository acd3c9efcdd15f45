//! A board as text: lines that start with `Code:`, `Given:` or `Sums:`, and `Text:`.

use super::board::{Board, Clue, Given, Json};
use super::code::Code;
use crate::base::text::{fold, quote};
use crate::puzzle::as_record;
use crate::questions::Question;

pub(super) fn write(board: &Board) -> String {
    let is_plain =
        board.blanks().all(|(_, code)| matches!(code, Code::Whole(_))) && board.questions().all(Question::is_sum);
    if !is_plain || !board.message.spelling.is_usual() {
        return as_record(board);
    }
    let word = |codes: &Vec<Code>| codes.iter().map(Code::to_string).collect::<Vec<_>>().join(" ");
    let words: Vec<_> = board.words.iter().map(word).collect();
    let (label, table): (_, Vec<_>) = match &board.sums {
        Some(sums) => ("Sums", sums.iter().map(|clue| format!("{} = {}", clue.letter, clue.sum.text)).collect()),
        None => ("Given", board.given.iter().map(|given| format!("{} = {}", given.letter, given.code)).collect()),
    };
    let (code, table, text) = (words.join(" / "), table.join(", "), board.message.text.replace('\n', " "));
    let turkish = if board.turkish { "\nTurkish: yes" } else { "" };
    format!("Code: {code}\n{label}: {table}\nText: {text}{turkish}")
}

pub(super) fn read(lines: &[&str]) -> Result<Board, String> {
    let mut json = Json::default();
    for line in lines {
        let (label, rest) = line.split_once(':').unwrap_or_default();
        match fold(label).as_str() {
            "code" => {
                for word in rest.split('/').filter(|word| !word.trim().is_empty()) {
                    json.words.push(word.split_whitespace().map(number).collect::<Result<_, _>>()?);
                }
            }
            "given" => {
                for (letter, code) in pairs(rest)? {
                    json.given.push(Given { letter, code: number(code)? });
                }
            }
            "sums" => {
                for (letter, sum) in pairs(rest)? {
                    json.sums.get_or_insert_default().push(Clue { letter, sum: sum.to_owned() });
                }
            }
            "text" => json.text = format!("{} {}", json.text, rest.trim()).trim().to_owned(),
            "turkish" => json.turkish = fold(rest) == "yes",
            _ => return Err(format!("{} does not start with `Code:`, `Given:`, `Sums:` or `Text:`", quote(line))),
        }
    }
    if json.text.is_empty() {
        return Err("the board has no line with its answer, such as `Text: Bees dance`".into());
    }
    Board::try_from(json)
}

fn number(digits: &str) -> Result<Code, String> {
    digits.trim().parse().map(Code::Whole).map_err(|_| format!("{} is not a code number", quote(digits.trim())))
}

/// Each letter of `A = 7, B = 12`, with what follows it.
fn pairs(list: &str) -> Result<Vec<(String, &str)>, String> {
    let mut pairs = Vec::new();
    for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
        let (letter, value) = item.split_once('=').ok_or_else(|| format!("{} is not like `A = 7`", quote(item)))?;
        pairs.push((letter.trim().to_owned(), value));
    }
    Ok(pairs)
}
