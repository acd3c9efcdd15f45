//! Flash cards, as Anki and Quizlet export them: a row for each card, with its front first.

use super::{Grid, delimited};
use crate::spec::lists::Subject;
use crate::spec::lists::cells::{Cell, Row};
use crate::spec::lists::table::Table;

/// The settings that Anki writes above its cards, as in `#html:true`.
const SETTINGS: [&str; 7] = ["separator", "html", "tags", "columns", "notetype", "deck", "if matches"];
const SEPARATORS: [(&str, u8); 6] =
    [("tab", b'\t'), ("comma", b','), ("semicolon", b';'), ("pipe", b'|'), ("colon", b':'), ("space", b' ')];

fn setting(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.strip_prefix('#')?.split_once(':')?;
    (SETTINGS.contains(&key) || key.ends_with(" column")).then_some((key, value))
}

pub fn has_settings(text: &str) -> bool {
    text.lines().next().and_then(setting).is_some()
}

pub fn grid(text: &str, subject: Subject) -> Option<Grid> {
    let grid = |rows, fault| Grid { table: Table { rows, ..Table::default() }, doubt: 0.0, has_columns: true, fault };
    if !has_settings(text) {
        return Some(grid(on_one_line(text).filter(|_| subject != Subject::Pupils)?, None));
    }
    let settings: Vec<_> = text.lines().map_while(setting).collect();
    let is_set = |(name, own): &(&str, u8)| {
        settings.iter().any(|(key, value)| {
            *key == "separator" && (name.eq_ignore_ascii_case(value.trim()) || value.as_bytes() == [*own])
        })
    };
    let is_used = |(_, own): &(&str, u8)| text.contains(char::from(*own));
    let separator = SEPARATORS.into_iter().find(is_set).or(SEPARATORS.into_iter().find(is_used));
    let (mut rows, fault) = delimited::rows(text, separator.map_or(b'\t', |(_, own)| own));
    // These hold IDs, note types, decks and tags.
    let unused: Vec<usize> = settings
        .iter()
        .filter(|(key, _)| key.ends_with(" column"))
        .filter_map(|(_, value)| value.trim().parse().ok())
        .collect();
    rows.iter_mut().for_each(|row| row.cells.retain(|cell| !unused.contains(&(cell.column + 1))));
    rows.retain(|row| row.line > settings.len() && !row.cells.is_empty());
    Some(grid(rows, fault))
}

/// Cards with semicolons between them: `oak,a tall tree;fern,a low plant`. `red, green; blue, yellow` was typed.
fn on_one_line(text: &str) -> Option<Vec<Row>> {
    let between = if text.contains('\t') { '\t' } else { ',' };
    let cards = text.trim().split(';').filter(|card| !card.trim().is_empty());
    let cards: Vec<_> = cards.map(|card| card.split_once(between)).collect::<Option<_>>()?;
    let is_typed = cards.iter().any(|(front, back)| back.starts_with(' ') || front.contains(':'));
    let row = |(front, back)| Row {
        line: 1,
        cells: Cell::new(0, front).into_iter().chain(Cell::new(1, back)).collect(),
        ..Row::default()
    };
    (cards.len() > 1 && !is_typed && !text.trim().contains('\n'))
        .then(|| cards.into_iter().map(row).filter(|row| !row.cells.is_empty()).collect())
}
