//! Which sheet of a workbook holds the list.

use super::{Sheet, Workbook};
use crate::base::text::{counted, fold, quote};
use crate::base::{Error, Result};
use crate::spec::lists::cells::{Row, is_short, share};
use crate::spec::lists::{Account, Choice, Notes, Subject, header_row, vocabulary};
use crate::spec::tidy;

/// How many sheets are looked at when none is named.
const MOST_SHEETS: usize = 6;

pub fn rows(
    bytes: &[u8],
    choice: &Choice,
    subject: Subject,
    account: &mut Account,
    notes: &mut Notes,
) -> Result<Vec<Row>> {
    let mut workbook = Workbook::open(bytes)?;
    account.sheets = workbook.visible_sheets();
    let names = &account.sheets;
    let listed = names.iter().take(12).map(|name| quote(name)).collect::<Vec<_>>().join(", ");
    let (name, sheet) = if let Some(typed) = &choice.sheet {
        let unknown = Error::new(format!("the workbook has no sheet {}", quote(typed))).about("sheet");
        let name = named(names, typed).ok_or(unknown.with_hint(format!("choose from {listed}")))?;
        (name, workbook.sheet(name)?)
    } else {
        let Some((name, sheet)) = likeliest(&mut workbook, names, choice, subject)? else { return Ok(Vec::new()) };
        if names.len() > 1 {
            let note = format!("of the workbook's {} sheets, only {} was read", names.len(), quote(name));
            notes.add(note, &format!("to use another, name it with `sheet:`, from {listed}"), 0);
        }
        (name, sheet)
    };
    account.sheet = Some(name.clone());
    if let Some(first) = sheet.hidden.first() {
        let hint = "to read every row, clear the filter or unhide the rows, and save the workbook";
        if sheet.rows.len() <= 1 && sheet.hidden.len() > 1 && sheet.rows.iter().all(|row| row.line < *first) {
            return Err(Error::new("every row of the list is hidden or filtered out").with_hint(hint).at_line(*first));
        }
        let count = counted(sheet.hidden.len(), "hidden or filtered row");
        notes.add(format!("the list was read without {count}, from this line on"), hint, *first);
    }
    Ok(sheet.rows)
}

/// A sheet that is called `2` comes before the second sheet.
fn named<'a>(names: &'a [String], typed: &str) -> Option<&'a String> {
    let by_name = || names.iter().find(|name| fold(&tidy(name)) == fold(&tidy(typed)));
    let by_number = || names.get(typed.trim().parse::<usize>().ok()?.checked_sub(1)?);
    names.iter().find(|name| *name == typed).or_else(by_name).or_else(by_number)
}

/// The first sheet that looks like the list, or else the first that has cells.
fn likeliest<'a>(
    workbook: &mut Workbook<'_>,
    names: &'a [String],
    choice: &Choice,
    subject: Subject,
) -> Result<Option<(&'a String, Sheet)>> {
    let mut first = None;
    for name in names.iter().take(MOST_SHEETS) {
        let sheet = match workbook.sheet(name) {
            // A fault on a later sheet does not keep the first from being read.
            Err(_) if first.is_some() => break,
            sheet => sheet?,
        };
        if header_row::chosen(&sheet.rows, choice)
            .unwrap_or(looks_like_list(name, &sheet.rows, subject).then_some(0))
            .is_some()
        {
            return Ok(Some((name, sheet)));
        }
        first = first.or((!sheet.rows.is_empty()).then_some((name, sheet)));
    }
    Ok(first)
}

fn looks_like_list(name: &str, rows: &[Row], subject: Subject) -> bool {
    let other = if subject == Subject::Words { Subject::Pupils } else { Subject::Words };
    let is_remark = |row: &Row| {
        row.texts().all(|text| !is_short(text) && text.contains(char::is_lowercase)) || row.first().ends_with(':')
    };
    let is_about_it = vocabulary::has("about", &vocabulary::plain(name)) || share(rows, is_remark) >= 0.5;
    let cells: usize = rows.iter().map(|row| row.cells.len()).sum();
    header_row::names_entries(rows, subject) || (!is_about_it && cells > 1 && !header_row::names_entries(rows, other))
}
