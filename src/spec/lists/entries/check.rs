//! Refuses what was damaged before it reached us.

use crate::base::{Error, Result, text};
use crate::spec::lists::cells::{Cell, Held, garbled, letters, markup};

/// `#N/A` in other languages, and the other errors that end in no mark.
const UNMARKED_ERRORS: [&str; 11] =
    ["N/A", "NV", "N/D", "N/B", "N.A.", "I/T", "Н/Д", "YOK", "HIÁNYZIK", "NENÍ_K_DISPOZICI", "GETTING_DATA"];

/// Like `#REF!`, `#WERT!` or `#¿NOMBRE?`, or LibreOffice's `Err:502`.
fn is_failed_formula(text: &str) -> bool {
    if let Some(code) = text.strip_prefix("Err:") {
        return code.len() == 3 && code.parse::<u16>().is_ok();
    }
    let Some(name) = text.strip_prefix('#') else { return false };
    let is_shouted = name.contains(char::is_uppercase) && !name.contains(char::is_lowercase);
    UNMARKED_ERRORS.contains(&name) || (is_shouted && name.ends_with(['!', '?']))
}

/// Like `=PROPER(A2)`, as a program writes it into a CSV file.
fn is_formula(text: &str) -> bool {
    let name = text.strip_prefix('=').and_then(|rest| rest.split_once('(')).map(|(name, _)| name);
    name.is_some_and(|name| name.len() > 1 && name.bytes().all(|byte| byte.is_ascii_uppercase()))
}

fn bare_formula() -> Error {
    Error::new("a formula was saved without its result")
        .with_hint("open the file in a spreadsheet and save it again, or type the entry in its place")
}

/// Any text that is printed: an entry, a clue, a group.
pub fn value(text: &str, line: usize) -> Result<()> {
    if is_failed_formula(text) {
        let error = Error::new(format!("{} is a formula that failed", text::quote(text)));
        return Err(error.with_hint("mend the formula, or type the entry in its place").at_line(line));
    }
    if is_formula(text) { Err(bare_formula().at_line(line)) } else { Ok(()) }
}

pub fn entry(entry: &str, line: usize) -> Result<()> {
    value(entry, line)?;
    let shown = || text::quote(entry);
    let (fault, hint) = if garbled::has_lost_letters(entry) {
        let fault = format!("letters of {} were lost when the file was saved", shown());
        (fault, "type them again, and save the file as UTF-8 (in Excel: CSV UTF-8, or xlsx)")
    } else if entry.contains("{{c") {
        (format!("{} is a cloze card, and no word", shown()), "export cards that have a front and a back")
    } else if markup::has_tags(entry) {
        (format!("{} holds HTML that cannot be read", shown()), "export the list again as plain text")
    } else if !entry.chars().any(char::is_alphanumeric) {
        (format!("{} has no letter or digit", shown()), "remove it from the list")
    } else {
        return Ok(());
    };
    Err(Error::new(fault).with_hint(hint).at_line(line))
}

pub fn in_cell(error: Error, cell: &Cell, line: usize) -> Error {
    error.led_by(&format!("cell {}{line}", letters(cell.column))).at_line(line)
}

/// A cell that is used, for whatever purpose.
pub fn cell(cell: &Cell, line: usize) -> Result<()> {
    let checked = if cell.held == Held::Formula { Err(bare_formula()) } else { value(&cell.text, line) };
    checked.map_err(|error| in_cell(error, cell, line))
}

/// A cell that gives a word or a name.
pub fn entry_cell(cell: &Cell, line: usize) -> Result<()> {
    if cell.held == Held::Date {
        let error = Error::new("a date stands where an entry belongs");
        return Err(in_cell(error.with_hint("format the column as text, and type the entry again"), cell, line));
    }
    self::cell(cell, line)
}
