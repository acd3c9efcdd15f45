//! Boards from elsewhere: a PDF, the JSON that a PDF embeds, or a kind's name and under it a text to grade.
#![no_main]

use puzzlesheet::tooling;

libfuzzer_sys::fuzz_target!(|input: &[u8]| match input.first() {
    Some(b'%') => tooling::pdf(input),
    Some(b'{') => tooling::stored_boards(input),
    _ => {
        if let Some((kind, text)) = String::from_utf8_lossy(input).split_once('\n') {
            tooling::boards_to_grade(kind, text);
        }
    }
});
