use super::arrangement::Arrangement;
use super::*;
use crate::base::Language;
use crate::puzzle::Value;
use crate::words::Word;

fn ask(level: Level, words: &str) -> Ask {
    let word = |entry: &str| {
        let (text, clue) = entry.split_once('=').map_or((entry, None), |(text, clue)| (text, Some(clue.into())));
        Word { text: text.into(), clue }
    };
    let words = Value::Words(words.split(',').map(word).collect());
    Ask { level: Some(level), options: Options(vec![("words", words)]), ..Ask::default() }
}

fn made(ask: &Ask) -> Board {
    Scramble::attempt(&Scramble::request(ask).unwrap(), &mut Attempt::for_test("scramble", 0)).unwrap()
}

fn read(text: &str) -> Result<Board, String> {
    <Scramble as Kind>::read(text).remove(0).1
}

fn verdict(text: &str) -> String {
    let marked = match Scramble::grade(&read(text).unwrap()) {
        Verdict::Graded(grade) => grade.level.to_string(),
        Verdict::Beyond { note, .. } | Verdict::Ambiguous { note } | Verdict::Unsolvable { note } => note.unwrap(),
        Verdict::Undecided => unreachable!("nothing is searched for"),
    };
    crate::base::text::unmarked(&marked)
}

#[test]
fn the_level_is_the_help_given() {
    assert_eq!(verdict("ORTET | otter\nEBE | bee | B__\nBank: bee, otter"), "easy");
    assert_eq!(verdict("ORTET | otter\nEBE | bee\nBank: bee, otter"), "medium");
    assert_eq!(verdict("ORTET | otter\nEBE | bee | B__"), "hard");
    assert_eq!(verdict("TEROT | otter\nEBE | bee"), "hard");
    assert_eq!(verdict("TRETO | otter\nEBE | bee"), "expert");
}

#[test]
fn a_faulty_board_is_told_why() {
    assert_eq!(verdict("TRETA | otter"), "TRETA does not make `otter`.");
    assert_eq!(verdict("TRETO | otter\nBank: newt"), "`otter` is not in the bank.");
    assert_eq!(verdict("OTTER | otter"), "`otter` is not scrambled.");
    assert_eq!(verdict("ASW | was\nSWA | saw"), "ASW makes both `was` and `saw`.");
    assert_eq!(verdict("ASW | was | __S\nSWA | saw | | it cuts"), "expert");
    assert!(read("TRETO otter").unwrap_err().contains("as in `TRETO | otter`"));
    assert!(read("XO | ox | __X").unwrap_err().contains("not boxes of it"));
}

#[test]
fn a_pair_is_counted_no_more_often_than_the_word_has_it() {
    assert_eq!(grade::pairs_kept(b"banana", b"nanaba"), 4);
    assert_eq!(grade::pairs_kept(b"sees", b"eses"), 2);
    assert_eq!(grade::pairs_kept(b"cat", b"tac"), 0);
}

#[test]
fn a_word_with_no_scramble_is_left_out_with_a_note() {
    let ask = ask(Level::Easy, "I,on,no,cat");
    let notes = Scramble::request_notes(&Scramble::request(&ask).unwrap());
    assert!(notes[0].message().starts_with("the scramble leaves out 3 words: `I`, `on`, `no` cannot"), "{notes:?}");
    assert_eq!(Scramble::write(&made(&ask)), "CTA | cat | C__\nBank: cat");
}

#[test]
fn the_sheet_lists_the_bank_and_the_clues_and_the_key_neither() {
    let ask = ask(Level::Medium, "oak=has acorns,Fir");
    let board = made(&ask);
    let items = |view| Scramble::bank(&board, &view, Language::En.into());
    let clue = Item::Clue { number: 1, text: "has acorns".into(), blank: 0 };
    assert_eq!(items(View::Sheet(&ask.options)), [Item::Word("Fir".into()), Item::Word("oak".into()), clue]);
    assert_eq!(items(View::Key(&Vec::new())), []);
}

#[test]
fn a_hint_tells_what_the_sheet_does_not() {
    let hint = |level| {
        let board = made(&ask(level, "otter"));
        let Verdict::Graded(grade) = Scramble::grade(&board) else { panic!("{board:?}") };
        Scramble::hint(&board, &grade, Scramble::INFO.wording(Language::En)).text
    };
    assert_eq!(hint(Level::Hard), "The words end with these letters: 1\u{a0}R.");
    assert_eq!(hint(Level::Expert), "The words begin with these letters: 1\u{a0}O.");
}

#[test]
fn two_words_have_a_gap_between_their_boxes() {
    let arrangement = Arrangement::of(&made(&ask(Level::Easy, "le chat")));
    let has_gap: Vec<_> = arrangement.lines[0].boxes.array_windows().map(|[a, b]| b - a > 1.1).collect();
    assert_eq!(has_gap, [false, true, false, false, false]);
}

#[test]
fn twenty_words_stand_in_two_columns() {
    let words: Vec<_> = ('a'..='t').map(|letter| format!("{letter}zwvy")).collect();
    let arrangement = Arrangement::of(&made(&ask(Level::Medium, &words.join(","))));
    assert_eq!((arrangement.corners[9].x, arrangement.corners[10].y), (0.0, 0.0));
    assert_eq!(arrangement.corners[19].x, arrangement.corners[10].x);
}

#[test]
fn an_apostrophe_or_a_hyphen_stands_between_the_boxes() {
    for (word, expected) in [("can't", "___'_"), ("yo-yo", "__-__"), ("dogs’", "____’"), ("-2.5", "-_._")] {
        let line = Arrangement::of(&made(&ask(Level::Medium, word))).lines.remove(0);
        let mut marks: Vec<_> = line.boxes.iter().map(|left| ("_".to_owned(), left + 0.5)).chain(line.signs).collect();
        marks.sort_by(|one, other| one.1.total_cmp(&other.1));
        assert!(marks.array_windows().all(|[one, next]| next.1 - one.1 > 0.7), "{marks:?}");
        assert_eq!(marks.into_iter().map(|(mark, _)| mark).collect::<String>(), expected);
    }
}
