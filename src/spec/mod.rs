//! From a spec's text to a checked worksheet.

pub(crate) mod lists;
