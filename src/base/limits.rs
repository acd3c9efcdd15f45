//! Limits set above real use, so that a mistake is refused at once instead of running for hours.

use super::Error;

pub(crate) const PUZZLES: usize = 20_000;
/// Over all boards of a run. The most puzzles fit it at any size that a level chooses.
pub(crate) const CELLS: usize = 20_000_000;
/// Either way. No kind has as many.
pub(crate) const STEPS: u32 = 99;
pub(crate) const PUPILS: usize = 2_000;
/// A cryptogram's text, or a word search's hidden message.
pub(crate) const MESSAGE_CHARACTERS: usize = 600;
pub(crate) const WORD_CHARACTERS: usize = 200;
pub(crate) const CLUE_CHARACTERS: usize = 300;
pub(crate) const NAME_CHARACTERS: usize = 80;
pub(crate) const SPEC_BYTES: usize = 1 << 20;
/// A list or a picture, once unpacked.
pub(crate) const LIST_BYTES: usize = 10 << 20;
/// All the lists and pictures that one spec names.
pub(crate) const NAMED_BYTES: usize = 30 << 20;
/// A logo or a cover's picture, before it is scaled down.
pub(crate) const PICTURE_PIXELS: u64 = 52_000_000;
pub(crate) const FONT_BYTES: usize = 50 << 20;
/// A PDF whose key is asked for, or a file of boards to grade.
pub(crate) const DOCUMENT_BYTES: usize = 200 << 20;

pub(crate) fn too_large(what: &str, limit: usize) -> Error {
    Error::new(format!("the file is over the limit of {} MB for {what}", limit >> 20))
        .with_hint("check that it is the right file, or split it")
}
