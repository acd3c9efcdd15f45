//! The `puzzlesheet` command.

fn main() -> std::process::ExitCode {
    puzzlesheet::tooling::run()
}
