//! Lists whose every record has one shape, without a separator that a spreadsheet would know.

use super::Grid;
use crate::spec::lists::cells::{Row, has_other_script, is_capital, is_short, share};
use crate::spec::lists::table::Table;
use crate::spec::lists::vocabulary::{has, plain};
use crate::spec::lists::{Subject, measure, split};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Record {
    /// Two parts about a dash or a colon, in either order.
    Remark,
    /// `otter, a swimmer, and quick`
    FirstComma,
    /// `Which planet is red? Mars`
    Question,
    /// `पानी water`
    Scripts,
    /// `otter A swimmer.` or `OTTER a swimmer`
    Sentence,
    /// `oak ash elm yew`
    Spaces,
    TwoLines,
    /// Lines between empty lines.
    Block,
}

impl Record {
    pub const ALL: [Self; 8] = [
        Self::Remark,
        Self::FirstComma,
        Self::Question,
        Self::Scripts,
        Self::Sentence,
        Self::Spaces,
        Self::TwoLines,
        Self::Block,
    ];

    pub fn grid(self, lines: Table, subject: Subject) -> Option<Grid> {
        let all = &lines.rows;
        let in_two = |part: fn(&str) -> Option<(&str, &str)>| {
            let row =
                |row: &Row| part(row.first()).map_or(row.clone(), |(first, second)| Row::of(row.line, [first, second]));
            all.iter().map(row).collect::<Vec<_>>()
        };
        let (rows, doubt) = match self {
            _ if subject == Subject::Questions && !matches!(self, Self::TwoLines | Self::Block) => return None,
            Self::Remark => (in_two(at_remark), 0.35),
            _ if subject == Subject::Pupils => return None,
            Self::FirstComma => (in_two(|line| line.split_once(", ")), 0.4 + 0.4 / all.len() as f64),
            Self::Question => (in_two(|line| line.rfind("? ").map(|at| line.split_at(at + 1))), 0.0),
            Self::Scripts => (in_two(at_other_script), 0.1),
            Self::Sentence => (in_two(before_sentence), if all.len() > 1 { 0.3 } else { 1.0 }),
            Self::Spaces => (at_spaces(all)?, 0.55),
            Self::TwoLines => stacked(all.chunks(2).collect(), 0.45).filter(|_| all.len().is_multiple_of(2))?,
            Self::Block => stacked(all.chunk_by(|above, below| above.line + 1 == below.line).collect(), 0.3)?,
        };
        Some(Grid { table: Table { rows, ..lines }, doubt, has_columns: false, fault: None })
    }
}

pub fn at_remark(line: &str) -> Option<(&str, &str)> {
    let (head, remark) = split::remark(line);
    Some((head, remark?))
}

/// A reading in brackets stays with its word.
pub fn at_other_script(line: &str) -> Option<(&str, &str)> {
    let is_other = has_other_script(line.split(' ').next()?);
    let changes = |word: &str| word.starts_with(char::is_alphabetic) && has_other_script(word) != is_other;
    let mut starts = line.match_indices(' ').map(|(at, _)| at + 1);
    starts.find(|at| line[*at..].split(' ').take(1).any(changes)).map(|at| line.split_at(at))
}

/// Only the capitals show where the clue starts.
fn before_sentence(line: &str) -> Option<(&str, &str)> {
    let (word, clue) = line.split_once(' ').filter(|(word, _)| word.chars().count() > 1 && !word.ends_with(':'))?;
    let is_sentence = clue.split(' ').skip(1).any(|later| later.starts_with(char::is_lowercase));
    let is_shouted = !word.contains(char::is_lowercase) && clue.starts_with(char::is_alphanumeric);
    let starts_anew = is_capital(clue) && (!is_capital(word) || clue.ends_with(['.', '?', '!']));
    (is_sentence && (is_shouted || starts_anew)).then_some((word, clue))
}

/// Three words may be a name, such as `great white shark`, and lines with linking words are phrases.
fn at_spaces(lines: &[Row]) -> Option<Vec<Row>> {
    let words = |row| Row::first(row).split(' ');
    let is_bare =
        |row: &Row| !row.is_marked && row.first().chars().all(|own| own.is_alphanumeric() || " '’-".contains(own));
    let are_full =
        lines[..lines.len().saturating_sub(1).max(1).min(lines.len())].iter().all(|row| words(row).count() > 3);
    let are_phrases = lines.len() > 1 && lines.iter().flat_map(words).any(|word| has("linking", &plain(word)));
    let rows = lines.iter().flat_map(|row| words(row).map(|word| Row::of(row.line, [word])));
    (are_full && !are_phrases && lines.iter().all(is_bare)).then(|| rows.collect())
}

/// A row from the lines of each record. Lines that take turns in their looks are likelier to be records.
fn stacked(records: Vec<&[Row]>, doubt: f64) -> Option<(Vec<Row>, f64)> {
    // Short lines under a heading are a list of their own.
    let is_record = |lines: &&[Row]| lines.len() == 2 || (lines.len() > 2 && !is_short(lines[1].first()));
    if records.len() < 2 || share(&records, is_record) < 0.8 {
        return None;
    }
    // `Q: …` over `A: …` in every record.
    let labels = |lines: &[Row]| -> Option<Vec<String>> {
        lines.iter().map(|line| Some(at_remark(line.first())?.0.into())).collect()
    };
    let are_labelled = labels(records[0]).is_some() && records.iter().all(|lines| labels(lines) == labels(records[0]));
    let mut rows = Vec::new();
    for lines in &records {
        let texts: Vec<_> = lines
            .iter()
            .map(Row::first)
            .map(|line| at_remark(line).filter(|_| are_labelled).map_or(line, |(_, rest)| rest))
            .collect();
        rows.push(Row::of(lines[0].line, [texts[0], &texts[1..].join(" ")]));
    }
    let [first, second] = [0, 1].map(|column| rows.iter().filter_map(|row| row.get(column)).collect::<Vec<_>>());
    let [short, also_short] = [&first, &second].map(|cells| share(cells, |cell| is_short(cell)));
    let unlike = measure::unlikeness(&first, &second).max(2.0 * (short - also_short).abs() - 1.0);
    let count = records.len() as f64;
    Some((rows, doubt - unlike * (count - 1.0) / (count + 1.0)))
}
