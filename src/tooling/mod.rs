//! For this package's own binary, examples, benchmarks and fuzzers. It is not part of the public interface.

mod evidence;
#[cfg(fuzzing)]
mod fuzzing;
#[cfg(test)]
mod reference;

pub use evidence::evidence;
#[cfg(fuzzing)]
pub use fuzzing::*;

#[cfg(feature = "cli")]
pub use crate::cli::run;
