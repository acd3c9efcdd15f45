use super::arrangement::Arrangement;
use super::message::{Mark, Message};
use super::*;
use crate::base::Language;
use crate::puzzle::Value;
use crate::words::Casing;

fn made(level: Level, text: &str) -> Board {
    let ask = Ask { level: Some(level), options: Options(vec![("text", Value::Text(text.into()))]), ..Ask::default() };
    Cryptogram::attempt(&Cryptogram::request(&ask).unwrap(), &mut Attempt::for_test("cryptogram", 0)).unwrap()
}

fn read(text: &str) -> Result<Board, String> {
    <Cryptogram as Kind>::read(text).remove(0).1
}

fn beast(table: &str) -> String {
    format!("Code: 9 4 7 12 3\n{table}\nText: beast")
}

fn verdict(text: &str) -> String {
    match Cryptogram::grade(&read(text).unwrap()) {
        Verdict::Graded(grade) => grade.level.to_string(),
        Verdict::Beyond { note, .. } | Verdict::Ambiguous { note } | Verdict::Unsolvable { note } => note.unwrap(),
        Verdict::Undecided => unreachable!("nothing is searched for"),
    }
}

#[test]
fn the_level_is_the_share_of_letters_told() {
    assert_eq!(verdict(&beast("Given: B = 9, E = 4, A = 7, S = 12, T = 3")), "easy");
    assert_eq!(verdict(&beast("Given: B = 9, E = 4, A = 7, S = 12, Z = 1")), "medium");
    assert_eq!(verdict(&beast("Sums: B = 3 x 3, E = 9 - 5, A = 3 + 4")), "hard");
    assert_eq!(verdict(&beast("Given: b = 9, e = 4")), "expert");
    assert_eq!(verdict(&beast("Given: B = 9")), "The table tells 1 of the text's 5 letters, under a quarter.");
}

#[test]
fn a_faulty_board_is_told_why() {
    assert_eq!(verdict(&beast("Sums: B = 2 × 4")), "B is both 9 and 8.");
    assert_eq!(verdict("Code: 1 2 1\nGiven: C = 1\nText: cat"), "1 stands for both C and T.");
    assert!(read("Code: 1 2\nText: cat").unwrap_err().contains("one number for each letter"));
    assert!(read(&beast("Sums: B = 2 -")).unwrap_err().contains("is not a sum"));
    assert!(read("Code: 1 2 3").unwrap_err().contains("no line with its answer"));
}

#[test]
fn only_letters_are_coded_and_punctuation_stays_with_its_word() {
    let Ok(message) = Message::new("« L’été » a 12 ﬁls !", Casing::new(false, false)) else { panic!() };
    let shown = |mark: &Mark| match mark {
        Mark::Letter(_) => "_".to_owned(),
        Mark::Sign(sign) => sign.clone(),
    };
    let groups: Vec<String> = message.groups.iter().map(|group| group.iter().map(shown).collect()).collect();
    assert_eq!(groups, ["«_’___»", "_", "12", "____!"]);
    assert_eq!(message.letters, ["L", "É", "T", "A", "F", "I", "S"]);
    assert_eq!(message.words.len(), 3);
}

#[test]
fn words_are_wrapped_whole() {
    let board = made(Level::Easy, &"Antidisestablishmentarianism isn’t short, is it? ".repeat(6));
    let arrangement = Arrangement::of(&board);
    let mut rooms = arrangement.marks.iter().map(|(_, room)| *room);
    for group in &board.message.groups {
        let rooms: Vec<_> = rooms.by_ref().take(group.len()).collect();
        assert!(rooms.iter().all(|room| room.y == rooms[0].y && room.right() <= arrangement.width + 0.001));
    }
}

#[test]
fn a_turkish_text_is_read_back_whatever_its_table_shows() {
    let board = made(Level::Expert, "kırmızı bir elma yedim");
    assert_eq!(read(&Cryptogram::write(&board)), Ok(board));
}

#[test]
fn the_hint_and_the_steps_go_beyond_the_table() {
    let board = read("Code: 9 4 4 / 4 7 3\nGiven: B = 9, A = 7\nText: bee eat").unwrap();
    let Verdict::Graded(grade) = Cryptogram::grade(&board) else { panic!() };
    let hint = Cryptogram::hint(&board, &grade, Cryptogram::INFO.wording(Language::En));
    assert_eq!(hint.text, "Start with the number 4. It stands for E.");
    let guesses = ["Guess that `B__` is `BEE`: then 4 is E.", "Guess that `EA_` is `EAT`: then 3 is T."];
    let steps: Vec<_> = Cryptogram::steps(&board).iter().map(|step| crate::base::text::unmarked(step)).collect();
    assert_eq!(steps[2..], guesses);
}
