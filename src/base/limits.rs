//! Limits set above real use, so that a mistake is refused at once instead of running for hours.

pub(crate) const PUZZLES: usize = 20_000;
pub(crate) const PUPILS: usize = 2_000;
pub(crate) const SPEC_BYTES: usize = 1 << 20;
/// A list, a picture or the boards in a PDF, once unpacked.
pub(crate) const LIST_BYTES: usize = 10 << 20;
pub(crate) const FONT_BYTES: usize = 50 << 20;
