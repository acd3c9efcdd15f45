use super::*;
use crate::base::Language;
use crate::logic::Techniques;
use crate::puzzle::{Grader, Verdict};

const SMALL: &str = "a1  b5+ b\nc6× d3  e3+\nc   f1  e";

fn read(source: &str) -> Result<Board, String> {
    text::read(source).remove(0).1
}

#[test]
fn a_board_is_written_as_it_was_read() {
    assert_eq!(text::write(&read(SMALL).unwrap()), SMALL);
    assert_eq!(read("p1, Q, Q5+\nr6*, s3+, t\nr, u1, t3+"), read(SMALL));
}

#[test]
fn a_game_id_is_the_board_that_keen_shows() {
    let board = read("4:a_6baa_aa_a__,a4d2s1m6d2m4a5s1").unwrap();
    assert!(board.cages.len() == 8 && board.cages.iter().all(|cage| cage.cells.len() == 2));
    assert!(matches!(counter::solutions(&board), Solutions::One(_)));
}

#[test]
fn a_faulty_board_is_refused_with_its_place_and_cause() {
    for (source, cause) in [
        ("a6+ a a\nb b b\nc6+ c c", "has no clue"),
        ("a6+ a a6+\nb6+ b b\nc6+ c c", "second clue at row 1, column 3"),
        ("a1- a a\nb6+ b b\nc6+ c c", "row 1, column 1 must have two squares"),
        ("a6 a a\nb6+ b b\nc6+ c c", "no operation"),
        ("a6+ b1 a\nc6+ c c\nd6+ d d", "in pieces"),
        ("a6? a a\nb6+ b b\nc6+ c c", "row 1, column 1 has"),
        ("a18+ a a\na a a\na a a", "the limit is 7"),
        ("a3+ a\nb3+ b", "from 3 to 9"),
        ("4:a_6baa_aa_a__,a4d2", "copy it again"),
        ("4:_4000000000,a4", "copy it again"),
        ("6dn#12345", "random seed"),
    ] {
        let fault = read(source).unwrap_err();
        assert!(fault.contains(cause), "{source}: {fault}");
    }
}

#[test]
fn a_mirrored_board_is_the_same_board() {
    let mirrored = read("b5+ b a1\ne3+ d3 c6x\ne f1 c").unwrap();
    assert_eq!(mirrored.upright(), read(SMALL).unwrap().upright());
    assert_ne!(mirrored.upright(), read(&SMALL.replace("5+", "6x")).unwrap().upright());
}

#[test]
fn the_rules_name_only_the_operations_on_the_board() {
    let board = read(SMALL).unwrap();
    let Verdict::Graded(grade) = Calcudoku::grade(&board) else { panic!("the board has a level") };
    for language in Language::ALL {
        let rules = Calcudoku::instructions(&board, &grade, &Options::default(), Calcudoku::INFO.wording(language));
        assert_eq!(Operation::ALL.map(|operation| rules.contains(operation.sign())), [true, false, true, false]);
    }
}

#[test]
fn every_step_of_every_technique_has_words_and_a_hint() {
    let mut unseen: Vec<_> = LADDER.techniques().collect();
    for board in unpicked(6).take(2000) {
        let trace = LADDER.solve(Position::of(&board), Techniques::ALL);
        trace.replay(|before, step| {
            if unseen.contains(&step.technique) {
                let hint = explain::hint(before, step, Calcudoku::INFO.wording(Language::En));
                assert!(!hint.cells.is_empty() && hint.text.contains("shaded") && !hint.text.contains('{'));
                assert!(explain::step(before, step).contains("row"));
                unseen.retain(|technique| *technique != step.technique);
            }
        });
        if unseen.is_empty() {
            return;
        }
    }
    panic!("no board used {unseen:?}");
}
