//! Pictures and letters in place of the digits.

use super::check;
use crate::support::{labelled, records, refusal, strings};

#[test]
fn symbols_give_the_size_and_leave_the_digits_in_the_record() {
    for (options, symbols) in [
        ("symbols: [🐶, 🐱, 🐸, 🐟]", "🐶🐱🐸🐟"),
        ("symbols: 🐶🐱🐸☀️", "🐶🐱🐸☀"),
        ("symbols: dog cat frog fish", "🐶🐱🐸🐟"),
        ("symbols: MATH", "MATH"),
        ("symbols: [é, t, o, i, l, a]", "étoila"),
        ("symbols: letters", "ABCDEFGHI"),
        ("symbols: letters, size: 6", "ABCDEF"),
    ] {
        for record in labelled("sudoku", "easy", options) {
            assert_eq!(check(&record).side, symbols.chars().count());
            assert_eq!(strings(&record["board"]["symbols"]).concat(), symbols);
        }
    }
    assert_eq!(records("type: sudoku", 1)[0]["board"].as_object().unwrap().len(), 1);
}

#[test]
fn unfit_symbols_are_refused_with_the_reason() {
    for (options, reason) in [
        ("symbols: MATHS", "5 symbols"),
        ("symbols: MATH, size: 6", "takes 6"),
        ("symbols: Noon", "twice"),
        ("symbols: [cat, dog, 🐱, fish]", "twice"),
        ("symbols: [cat, dog, frogg, fish]", "no picture called `frogg`"),
        ("symbols: [cat, dog, A, fish]", "mix"),
        ("symbols: [1, 2, 3, 4]", "neither"),
        ("symbols: pictures, strip: yes", "9×9"),
    ] {
        let message = refusal(&format!("type: sudoku, {options}"));
        assert!(message.contains(reason), "{message}");
    }
}
