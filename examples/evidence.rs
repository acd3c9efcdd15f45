//! Measures every ladder, and prints the tables that `docs/evidence.md` sums up.
//!
//! `cargo run --release --example evidence [BOARDS] [KIND…]`

use std::process::ExitCode;

fn main() -> ExitCode {
    let mut arguments: Vec<String> = std::env::args().skip(1).collect();
    let boards = arguments.first().and_then(|first| first.parse().ok());
    arguments.drain(..usize::from(boards.is_some()));
    match puzzlesheet::tooling::evidence(boards.unwrap_or(1_000), &arguments) {
        Ok(tables) => {
            print!("{tables}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
