//! One line that may be a sum.
#![no_main]

libfuzzer_sys::fuzz_target!(|line: &str| puzzlesheet::tooling::sum(line));
