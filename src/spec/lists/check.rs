//! Refuses what was damaged before it reached us.

use super::cells::{Cell, Held, letters};
use crate::base::{Error, Result, text};

/// `#N/A` in other languages, and the other errors that end in no mark.
const UNMARKED_ERRORS: [&str; 11] =
    ["N/A", "NV", "N/D", "N/B", "N.A.", "I/T", "Н/Д", "YOK", "HIÁNYZIK", "NENÍ_K_DISPOZICI", "GETTING_DATA"];

/// Like `#REF!`, `#WERT!` or `#¿NOMBRE?`, or LibreOffice's `Err:502`.
pub fn is_failed_formula(text: &str) -> bool {
    let is_shouted = |name: &str| name.contains(char::is_uppercase) && !name.contains(char::is_lowercase);
    let is_error = |name: &str| UNMARKED_ERRORS.contains(&name) || (is_shouted(name) && name.ends_with(['!', '?']));
    text.strip_prefix('#').is_some_and(is_error)
        || text.strip_prefix("Err:").is_some_and(|code| code.parse::<u16>().is_ok())
}

/// Any text that is printed: an entry, a clue, a group. A program may write `=PROPER(A2)` into a CSV file.
pub fn value(text: &str, line: usize) -> Result<()> {
    let function = text.strip_prefix('=').and_then(|rest| rest.split_once('(')).map_or("", |(name, _)| name);
    let (fault, hint) = if is_failed_formula(text) {
        (format!("{} is a formula that failed", text::quote(text)), "mend the formula")
    } else if function.len() > 1 && function.bytes().all(|byte| byte.is_ascii_uppercase()) {
        ("a formula was saved without its result".into(), "open the file in a spreadsheet and save it again")
    } else {
        return Ok(());
    };
    Err(Error::new(fault).with_hint(format!("{hint}, or type the entry in its place")).at_line(line))
}

pub fn entry(entry: &str, line: usize) -> Result<()> {
    value(entry, line)?;
    let (fault, hint) = if entry.contains("{{c") {
        ("is a cloze card, and no word", "export cards that have a front and a back")
    } else if !entry.chars().any(char::is_alphanumeric) {
        ("has no letter or digit", "remove it; if its letters were lost, type them again and save the file as UTF-8")
    } else {
        return Ok(());
    };
    Err(Error::new(format!("{} {fault}", text::quote(entry))).with_hint(hint).at_line(line))
}

/// A cell that is used. One that gives a word or a name may not hold a date.
pub fn cell(cell: &Cell, line: usize, is_entry: bool) -> Result<()> {
    let checked = match cell.held {
        Held::Date if is_entry => Err(Error::new("a date stands where an entry belongs")
            .with_hint("format the column as text, and type the entry again")),
        _ => value(&cell.text, line),
    };
    checked.map_err(|error| error.led_by(&format!("cell {}{line}", letters(cell.column))).at_line(line))
}
