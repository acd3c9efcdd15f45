//! Every job that a user can ask for, as typed requests and answers.
//!
//! A door (the command line, the server) translates into these and back, and decides nothing. Nothing here knows
//! of HTTP, flags or files, and work runs on the caller's thread pool. It is not part of the public interface.

mod artwork;
mod catalogue;
mod count;
mod export;
mod grade;
mod list;
mod make;
mod message;
mod names;
mod next;
mod parts;
mod preview;
mod print;
mod run;
mod specs;
mod squares;
mod summary;
mod wording;

pub use artwork::{Artwork, ArtworkRequest, Placement, artwork};
pub use catalogue::{
    Catalogue, KindEntry, PictureEntry, Sample, catalogue, kind, kinds, pictures, samples, schema, template, templates,
};
pub use count::{PaperCount, count};
pub use export::{Export, File, Format, export, font_notes, read_sheets};
pub use grade::{GradeRequest, Graded, Selection, book_of_graded, grade};
pub use list::{List, ListRequest, Subject, list};
pub use make::{Made, Notation, make, write_puzzles};
pub use message::{Message, condensed};
pub use next::{Marked, MarksFormat, NextWeek, holds_marks, mark_sheet, next_week, read_marks};
pub use preview::{Preview, PreviewRequest, PuzzleRequest, preview, puzzle_picture};
pub use print::{KeyPlace, PrintRequest, Printed, Split, print};
pub use run::{read_run, store_run};
pub use specs::{Opened, Saved, Spec, open, read_spec, reseed, save, save_draft};
pub use squares::{Squares, SquaresRequest, squares};
pub use summary::SummaryRow;
pub use wording::wording;

pub use crate::base::Cause;
pub use crate::document::View;
pub use crate::draw::{FontShelf, emoji_font, title_font};
pub use crate::search::Watch;
pub use crate::spec::{Country, Files, Host, Pagination, SpareFonts};
pub use crate::templates::Template;
