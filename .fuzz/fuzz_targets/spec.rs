//! A spec. What follows a zero byte is the content of every file that it names.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut parts = input.splitn(2, |byte| *byte == 0);
    puzzlesheet::tooling::spec(parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
});
