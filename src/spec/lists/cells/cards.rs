//! Flash cards, as Anki and Quizlet export them: a row for each card, with its front first.

use super::{Cell, Row, delimited};
use crate::base::Result;

/// The settings that Anki writes above its cards, as in `#html:true`.
const SETTINGS: [&str; 7] = ["separator", "html", "tags", "columns", "notetype", "deck", "if matches"];
const SEPARATORS: [(&str, u8); 6] =
    [("tab", b'\t'), ("comma", b','), ("semicolon", b';'), ("pipe", b'|'), ("colon", b':'), ("space", b' ')];

fn setting(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.strip_prefix('#')?.split_once(':')?;
    (SETTINGS.contains(&key) || key.ends_with(" column")).then_some((key, value))
}

/// The cards under Anki's settings, without the columns that those give to IDs, note types, decks and tags.
pub fn under_settings(text: &str) -> Result<Option<Vec<Row>>> {
    let settings: Vec<_> = text.lines().map_while(setting).take(20).collect();
    if settings.is_empty() {
        return Ok(None);
    }
    let cards = text.splitn(settings.len() + 1, '\n').nth(settings.len()).unwrap_or_default();
    // Empty lines take the place of the settings, so that the cards keep their line numbers.
    let cards = "\n".repeat(settings.len()) + cards;
    let (mut separator, mut unused) = (None, Vec::new());
    for (key, value) in settings {
        if key == "separator" {
            let is_meant =
                |(name, own): &(&str, u8)| name.eq_ignore_ascii_case(value.trim()) || value.as_bytes() == [*own];
            separator = SEPARATORS.into_iter().find(is_meant).map(|(_, own)| own);
        } else if key.ends_with(" column") {
            unused.extend(value.trim().parse::<usize>());
        }
    }
    let mut rows = delimited::rows(&cards, separator.unwrap_or_else(|| delimited::separator(&cards)))?;
    for row in &mut rows {
        row.cells.retain(|cell| !unused.contains(&(cell.column + 1)));
    }
    rows.retain(|row| !row.cells.is_empty());
    Ok(Some(rows))
}

/// Cards on one line, with semicolons between them: `oak,a tall tree;fern,a low plant`.
pub fn on_one_line(text: &str) -> Option<Vec<Row>> {
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let (Some((number, line)), None) = (lines.next(), lines.next()) else { return None };
    let between = if line.contains('\t') { '\t' } else { ',' };
    let cards = line.split(';').filter(|card| !card.trim().is_empty());
    let cards: Vec<_> = cards.map(|card| card.split_once(between)).collect::<Option<_>>()?;
    // `red, green; blue, yellow` is four words, typed by hand.
    let is_typed = cards.iter().any(|(front, back)| back.starts_with(' ') || front.contains(':'));
    let has_phrases = cards.iter().any(|(_, back)| back.split(' ').nth(2).is_some());
    let are_pairs = cards.len() > 2 && cards.iter().all(|(_, back)| !back.contains(between));
    if cards.len() < 2 || is_typed || !(has_phrases || are_pairs || between == '\t') {
        return None;
    }
    let mut rows = Vec::new();
    for (front, back) in cards {
        rows.push(Row { line: number, cells: [Cell::new(0, front)?].into_iter().chain(Cell::new(1, back)).collect() });
    }
    Some(rows)
}
