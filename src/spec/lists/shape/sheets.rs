//! Which sheet of a workbook holds the list.

use super::vocabulary::{self as known, plain};
use super::{Subject, contents, header_row, headers, table};
use crate::base::{Diagnostic, Error, Result, text};
use crate::spec::lists::cells::Row;
use crate::spec::lists::cells::workbook::{Sheet, Workbook};
use crate::spec::lists::{Choice, Notes, tidy};

/// How many sheets are looked at when none is named.
const MOST_SHEETS: usize = 6;

pub fn rows(bytes: &[u8], choice: Choice<'_>, subject: Subject, notes: &mut Notes) -> Result<Vec<Row>> {
    let mut workbook = Workbook::open(bytes)?;
    let names = workbook.visible_sheets();
    let (name, sheet) = if let Some(typed) = choice.sheet {
        let name = named(&names, typed)?;
        (name, workbook.sheet(name)?)
    } else {
        let Some((name, sheet)) = likeliest(&mut workbook, &names, choice.column, subject)? else {
            return Ok(Vec::new());
        };
        if names.len() > 1 {
            let note = format!("of the workbook's {} sheets, only {} was read", names.len(), text::quote(name));
            notes.add(
                Diagnostic::new(note)
                    .with_hint(format!("to use another, name it with `sheet:`, from {}", listed(&names))),
            );
        }
        (name, sheet)
    };
    if let Some(first) = sheet.hidden.first() {
        let hint = "to read every row, clear the filter or unhide the rows, and save the workbook";
        if sheet.rows.len() <= 1
            && sheet.rows.iter().all(|row| row.line < *first)
            && sheet.hidden.len() > 1
            && header_row::find(&sheet.rows, subject).is_some()
        {
            return Err(Error::new("every row of the list is hidden or filtered out").with_hint(hint).at_line(*first));
        }
        let count = text::counted(sheet.hidden.len(), "hidden or filtered row");
        notes.add(
            Diagnostic::new(format!("the list was read without {count}, from this line on"))
                .with_hint(hint)
                .at_line(*first),
        );
    }
    notes.reading.sheet = Some(name.clone());
    notes.reading.sheets = names;
    Ok(sheet.rows)
}

fn listed(names: &[String]) -> String {
    names.iter().take(12).map(|name| text::quote(name)).collect::<Vec<_>>().join(", ")
}

/// A sheet that is called `2` comes before the second sheet.
fn named<'a>(names: &'a [String], typed: &str) -> Result<&'a String> {
    let folded = text::fold(&tidy(typed));
    let by_name = || names.iter().find(|name| text::fold(&tidy(name)) == folded);
    let by_number = || names.get(typed.trim().parse::<usize>().ok()?.checked_sub(1)?);
    names.iter().find(|name| *name == typed).or_else(by_name).or_else(by_number).ok_or_else(|| {
        let error = Error::new(format!("the workbook has no sheet {}", text::quote(typed)));
        error.with_hint(format!("choose from {}", listed(names))).about("sheet")
    })
}

/// The first sheet that looks like the list, or else the first that has cells.
fn likeliest<'a>(
    workbook: &mut Workbook<'_>,
    names: &'a [String],
    column: Option<&str>,
    subject: Subject,
) -> Result<Option<(&'a String, Sheet)>> {
    let mut first = None;
    for name in names.iter().take(MOST_SHEETS) {
        let sheet = match workbook.sheet(name) {
            // A fault on a later sheet does not keep the first from being read.
            Err(_) if first.is_some() => break,
            sheet => sheet?,
        };
        if sheet.rows.is_empty() {
            continue;
        }
        // A choice of one or two characters is a letter or a number, which any sheet has.
        let is_meant = match column.filter(|column| column.len() > 2) {
            Some(header) => table::row_with(&sheet.rows, header).is_some(),
            None => looks_like_list(name, &sheet.rows, subject),
        };
        if is_meant {
            return Ok(Some((name, sheet)));
        }
        first.get_or_insert((name, sheet));
    }
    Ok(first)
}

fn looks_like_list(name: &str, rows: &[Row], subject: Subject) -> bool {
    let has_header = |subject: Subject| {
        let Some(index) = header_row::find(rows, subject) else { return false };
        let roles = rows[index]
            .texts()
            .filter(|cell| !headers::is_numbered_title(cell))
            .filter_map(|cell| headers::role(cell, subject));
        roles.into_iter().any(|role| ![headers::Role::Other, headers::Role::Level].contains(&role))
    };
    if has_header(subject) {
        return true;
    }
    let other_subject = if subject == Subject::Words { Subject::Pupils } else { Subject::Words };
    let is_remark = |row: &&Row| row.texts().all(contents::is_prose) || row.texts().any(|cell| cell.ends_with(':'));
    let is_about_the_list = known::ABOUT.has(&plain(name)) || 2 * rows.iter().filter(is_remark).count() >= rows.len();
    let is_only_a_title = rows.len() == 1 && rows[0].cells.len() == 1;
    !is_about_the_list && !is_only_a_title && !has_header(other_subject)
}
