//! Fits the model of a solver's time to people's times, and prints the figures of `docs/evidence.md`.
//!
//! `cargo run --release --example fit_times -- TIMES.csv`

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a CSV file with the columns `grid` and `seconds`")?;
    print!("{}", puzzlesheet::tooling::fit_times(&std::fs::read_to_string(path)?)?);
    Ok(())
}
