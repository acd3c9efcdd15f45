//! The lasting record of a run: each puzzle, and where it is printed.

use serde::Serialize;
use serde_json::Value;

use crate::book::Book;
use crate::layout::Spot;
use crate::puzzle::Record;

const FORMAT: u32 = 1;

#[derive(Serialize)]
pub(crate) struct Manifest<'a> {
    format: u32,
    seed: Value,
    puzzles: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    #[serde(flatten)]
    record: Record<'a>,
    pupil: Option<&'a str>,
    group: Option<&'a str>,
    code: &'a str,
    number: usize,
    /// With `--split`, the name of the sheets' file.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    page: usize,
    last_page: usize,
    key_page: Option<usize>,
    #[serde(rename = "box")]
    frame: [f64; 4],
    key_box: Option<[f64; 4]>,
}

/// Where the puzzles of one book are printed.
pub(crate) struct Printing<'a> {
    pub book: &'a Book,
    pub file: Option<&'a str>,
    pub sheets: &'a [Spot],
    pub key: Option<&'a [Spot]>,
}

impl<'a> Manifest<'a> {
    pub fn new(seed: Option<&str>, printings: impl IntoIterator<Item = Printing<'a>>) -> Self {
        // A number stays a number as long as every reader of JSON keeps it exact.
        let number = seed
            .and_then(|seed| seed.parse::<u64>().ok().filter(|number| number.to_string() == seed && *number < 1 << 53));
        let entries = |printing: Printing<'a>| {
            printing.book.entries().enumerate().map(move |(index, (set, entry))| Entry {
                record: entry.puzzle.record(),
                pupil: set.owner.as_ref().map(|owner| owner.label.as_str()),
                group: set.owner.as_ref().and_then(|owner| owner.group.as_deref()),
                code: &set.code,
                number: entry.number,
                file: printing.file,
                page: printing.sheets[index].page + 1,
                last_page: printing.sheets[index].last_page + 1,
                key_page: printing.key.map(|key| key[index].page + 1),
                frame: frame(printing.sheets[index]),
                key_box: printing.key.map(|key| frame(key[index])),
            })
        };
        Self {
            format: FORMAT,
            seed: number.map_or(seed.into(), Value::from),
            puzzles: printings.into_iter().flat_map(entries).collect(),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a manifest is plain data") + "\n"
    }
}

fn frame(Spot { frame, .. }: Spot) -> [f64; 4] {
    [frame.x, frame.y, frame.width, frame.height].map(|length| (f64::from(length) * 100.0).round() / 100.0)
}
