//! For this package's own binary, examples, benchmarks and fuzzers. It is not part of the public interface.

#[cfg(test)]
mod ages;
mod evidence;
#[cfg(fuzzing)]
mod fuzzing;
#[cfg(test)]
mod reference;
#[cfg(test)]
mod usual_times;

pub use evidence::evidence;
#[cfg(fuzzing)]
pub use fuzzing::*;

/// Fits the model of a solver's time to a table of sudokus and people's times, and reports how well it does.
pub fn fit_times(table: &str) -> crate::Result<String> {
    crate::kinds::fit_times(table)
}

#[cfg(feature = "cli")]
pub use crate::cli::run;
