use super::board::{Board, Solution};
use super::generate::{Draft, Style};
use super::ladder::LADDER;
use super::*;
use crate::base::{Language, Level, Seed, Size};
use crate::logic::Techniques;
use crate::puzzle::{Grader, Kind, Solutions, Verdict};

fn board(rows: &str) -> Result<Board, String> {
    text::read(&rows.split('/').collect::<Vec<_>>()).map_err(|cause| crate::base::text::unmarked(&cause))
}

#[test]
fn every_text_form_gives_the_same_board() {
    let plain = board(r"# 4\ 7\/\3 . ./\8 . .").unwrap();
    for other in [
        r"X 4\0 7\0/0\3 0 0/0\8 0 0",
        r"\,4\,7\/\3,,/\8,,",
        r"|  x |4\ |7\ |/|  \3| - | - |/|  \8| - | - |",
        "#\t4\\-\t7\\-/-\\3\t\t/-\\8\t\t",
    ] {
        assert_eq!(board(other).as_ref(), Ok(&plain), "{other}");
    }
    assert_eq!(<Kakuro as Kind>::read(&text::write(&plain)), [(1, Ok(plain))]);
}

#[test]
fn a_malformed_board_is_refused_with_its_fault() {
    for (rows, fault) in [
        (r"# 4\ 7\/\3 . ./\8 . ?", "row 3 has `?`"),
        (r"# 4\ #/\3 . ./\8 . .", "the run down from row 2, column 3 has no sum"),
        (r"# 4\ 70\/\3 . ./\8 . .", "has a sum of 70"),
        (r"# 4\ 7\/\3 . ./2\8 . .", "the 2 down at row 3, column 1 has no open squares"),
        (r". ./. .", "must be blocks"),
        (r"# #/# #", "no open squares"),
        (r"# 1\ 1\ 1\ 1\ 1\ 1\ 1\ 1\ 1\ 1\/\45 . . . . . . . . . .", "has 10 squares"),
    ] {
        assert!(board(rows).unwrap_err().contains(fault), "{rows}");
    }
    let mut record = serde_json::to_value(board(r"# 4\ 7\/\3 . ./\8 . .").unwrap()).unwrap();
    let spare = record["runs"][0].clone();
    record["runs"].as_array_mut().unwrap().push(spare);
    assert!(serde_json::from_value::<Board>(record).unwrap_err().to_string().contains("has 5 entries"));
}

#[test]
fn a_sum_copied_wrongly_is_pointed_out() {
    for (rows, expected) in [
        (r"# 4\ 7\/\3 . ./\9 . .", "The sums across add up to 12, and the sums down to 11."),
        (r"# 4\ 7\/\2 . ./\9 . .", "The 2 across from row 2, column 2 cannot be made of 2 different digits."),
    ] {
        assert!(
            matches!(Kakuro::grade(&board(rows).unwrap()), Verdict::Unsolvable { note: Some(note) } if note == expected)
        );
    }
}

/// Changes digits while one solution remains, to leave ever more to chains, until even they stall.
fn hardened(number: u32) -> Option<Board> {
    let mut attempt = Attempt::for_test("beyond", number);
    let draft = Draft::new(Size::square(7), Style::of(Level::Expert), &mut attempt.rng)?;
    let (mut draft, mut most) = (draft.mended(Level::Hard, 0, &mut attempt)?, 0);
    for _ in 0..2_000 {
        let Some(changed) = draft.changed(attempt.rng.below(draft.digits.len()), &mut attempt.rng) else { continue };
        let mut position = changed.start();
        LADDER.settle(&mut position, LADDER.up_to(Level::Hard));
        if position.undecided() >= most && matches!(counter::solutions(&changed.board()), Solutions::One(_)) {
            (draft, most) = (changed, position.undecided());
            if !LADDER.finishes(&position, Techniques::ALL) {
                return Some(draft.board());
            }
        }
    }
    None
}

#[test]
fn a_board_beyond_the_ladder_still_gets_its_solution() {
    let board = (0..40).find_map(hardened).expect("none was found");
    let Verdict::Beyond { solution: Solution(digits), .. } = Kakuro::grade(&board) else { panic!("not beyond") };
    assert!(board.runs.iter().all(|run| run.cells().map(|cell| usize::from(digits[cell])).sum::<usize>() == run.sum));
}

#[test]
fn the_counter_settles_the_most_open_boards_within_its_budget() {
    let seed = Seed::new("open");
    let drafts =
        (0..).filter_map(|number| Draft::new(Size::square(12), Style::of(Level::Expert), &mut seed.stream(number)));
    assert!(drafts.take(200).all(|draft| counter::solutions(&draft.board()) == Solutions::Several));
}

#[test]
fn every_technique_has_words_for_its_step_and_its_hint() {
    let request = Kakuro::request(&Ask { level: Some(Level::Hard), ..Ask::default() }).unwrap();
    let boards = (0..120).filter_map(|number| Kakuro::attempt(&request, &mut Attempt::for_test("words", number)));
    let mut steps = boards.chain(evidence::unpicked(Size::square(6)).take(50)).flat_map(|board| Kakuro::steps(&board));
    let wording = Kakuro::INFO.wording(Language::En);
    for technique in LADDER.techniques() {
        let title = format!("{}:", wording.technique(technique.name()));
        assert!(steps.any(|step| step.to_lowercase().starts_with(&title)), "{title}");
        assert!(
            !wording.get(&format!("hint.{}", technique.name())).contains(|character: char| character.is_ascii_digit())
        );
    }
}
