//! The `puzzlesheet` command.

// musl's own allocator is slow, and makes threads wait for each other.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    puzzlesheet::tooling::run()
}
