//! The `puzzlesheet` command.

fn main() {}
