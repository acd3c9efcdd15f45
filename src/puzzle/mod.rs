//! What every kind of puzzle offers, and the record of one puzzle.

pub(crate) mod asked;
mod deduced;
mod erased;
mod example;
mod figure;
mod grader;
mod info;
mod kind;
mod options;
pub(crate) mod pasted;
pub(crate) mod pictured;
pub(crate) mod quiz;
mod record;
mod scale;
mod verdict;
pub(crate) mod word_list;
pub(crate) mod word_scale;
pub(crate) mod xml;

pub(crate) use deduced::{Deduced, Measured};
pub(crate) use erased::{AnyBoard, AnyKind, AnyRequest, Judged, Shortfall, Solved};
pub(crate) use example::{Example, Miniature, Model, Sketch};
pub(crate) use figure::{Footprint, Hint, Illustration, Item, Margins, View, pencil};
pub(crate) use grader::Grader;
pub(crate) use info::Info;
pub(crate) use kind::{Ask, Kind, Miss, ReadBoard, as_record, from_json, json, read_blocks};
pub(crate) use options::{Fallback, Key, OptionSpec, Options, Outline, Sizing, Value, ValueType};
pub(crate) use record::Record;
pub use record::{Puzzle, Report, Status};
pub(crate) use scale::{Effort, Scale};
pub(crate) use verdict::{Grade, Solutions, Verdict};
