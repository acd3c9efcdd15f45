//! A workbook's value as Excel shows it: `50%` for 0.5.

use calamine::{DataRef, NumberFormat};
use ssfmt::{DateSystem, FormatOptions};

use crate::spec::lists::cells::Held;

/// The built-in formats whose order of day and month follows the reader's computer, and is not in the file.
const LOCAL_DATE: u32 = 14;
const LOCAL_DATE_AND_TIME: u32 = 22;
/// Excel allows no longer format.
const LONGEST_FORMAT: usize = 255;
/// Above this, Excel keeps no whole digits.
const LARGEST: f64 = 1e15;
/// The last day of the year 9999.
const LAST_DAY: f64 = 2_958_465.0;

pub fn value(value: &DataRef<'_>, format: Option<&NumberFormat>, counts_from_1904: bool) -> (String, Held) {
    let date_system = if counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let shown = |value: f64| number(value, format, date_system).unwrap_or_else(|| general(value));
    let text = match value {
        DataRef::Empty => String::new(),
        DataRef::String(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::Int(number) => shown(*number as f64),
        DataRef::Float(number) => shown(*number),
        DataRef::Bool(truth) => truth.to_string(),
        DataRef::Error(error) => error.to_string(),
        // A time of day is shown as it was typed.
        DataRef::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => shown(time.as_f64()),
        DataRef::DateTime(date) => return (shown(date.as_f64()), Held::Date),
        DataRef::DateTimeIso(date) => return (date.trim_end_matches("T00:00:00").to_owned(), Held::Date),
    };
    (text, Held::Typed)
}

fn number(value: f64, format: Option<&NumberFormat>, date_system: DateSystem) -> Option<String> {
    let format = format?;
    let code = match format.format_id {
        Some(LOCAL_DATE) => "yyyy-mm-dd",
        Some(LOCAL_DATE_AND_TIME) => "yyyy-mm-dd hh:mm",
        _ => &format.format_code,
    };
    if code.len() > LONGEST_FORMAT || code.eq_ignore_ascii_case("general") || code == "@" {
        return None;
    }
    let format = ssfmt::NumberFormat::parse(code).ok()?;
    let range = if format.is_date_format() { 0.0..LAST_DAY } else { -LARGEST..LARGEST };
    if !range.contains(&value) {
        return None;
    }
    let shown = format.try_format(value, &FormatOptions { date_system, ..FormatOptions::default() }).ok()?;
    Some(shown).filter(|shown| !shown.trim().is_empty())
}

/// Excel keeps 15 digits, so that 0.1 + 0.2 is 0.3.
fn general(value: f64) -> String {
    format!("{value:.14e}").parse().unwrap_or(value).to_string()
}
