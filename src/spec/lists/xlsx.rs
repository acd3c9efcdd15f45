//! The rows of an Excel workbook's first sheet.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::encoding::PASTE_AS_TEXT;
use super::table::Row;
use super::{MAX_CELLS, Notes, tidy, too_large, too_many_cells};
use crate::base::{Diagnostic, Error, Result, limits, text};

/// Stands for a cell that Excel holds as a date. What was typed there (`3/4`, `May 5`) is lost.
pub(super) const DATE: &str = "#DATE!";
const MAX_PARTS: usize = 2_000;
/// How many empty sheets may come before the list.
const MAX_SHEETS: usize = 4;

pub(super) fn is_failed_formula(cell: &str) -> bool {
    ["#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!"].contains(&cell)
}

pub(super) fn rows(bytes: &[u8], choice: Option<&str>, notes: &mut Notes) -> Result<Vec<Row>> {
    check_archive(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().iter();
    let shown = sheets.filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();
    notes.reading.sheets = names.clone();
    let is_chosen =
        |(number, name): &(usize, &String)| choice.is_none_or(|own| own == *name || own.parse() == Ok(*number));
    for (_, name) in (1..).zip(&names).filter(is_chosen).take(MAX_SHEETS) {
        let rows = sheet_rows(&mut workbook, name)?;
        if !rows.is_empty() {
            if names.len() > 1 {
                let note = format!("of the workbook's {} sheets, only {} was read", names.len(), text::quote(name));
                notes.add(Diagnostic::new(note).with_hint("to use another, drag its tab to the front"));
            }
            notes.reading.sheet = Some(name.clone());
            return Ok(rows);
        }
    }
    Ok(Vec::new())
}

fn damaged<E>(_cause: E) -> Error {
    Error::new("the workbook is damaged, and cannot be read").with_hint("open it, and save it again as .xlsx or .csv")
}

/// Unpacks every part to count its bytes, since the sizes that an archive declares may be false.
fn check_archive(bytes: &[u8]) -> Result<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let has = |part: &str| archive.index_for_name(part).is_some();
    if has("word/document.xml") {
        return Err(Error::new("this is a Word document, not plain text").with_hint(PASTE_AS_TEXT));
    }
    if !has("xl/workbook.xml") {
        return Err(Error::new("this is an archive or a document, but no .xlsx workbook")
            .with_hint("save the list as .xlsx, .csv or .txt"));
    }
    if archive.len() > MAX_PARTS {
        return Err(too_large());
    }
    let mut room = limits::LIST_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

/// Reads a sheet cell by cell, so that a stray cell in the far corner costs no more than any other.
fn sheet_rows(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Vec<Row>> {
    let mut reader = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    let mut rows = BTreeMap::<u32, BTreeMap<usize, String>>::new();
    let (mut cells, mut room) = (0, limits::LIST_BYTES);
    while let Some(cell) = reader.next_cell().map_err(damaged)? {
        let value = match cell.get_value() {
            DataRef::Empty => continue,
            DataRef::String(text) => text.clone(),
            DataRef::SharedString(text) => (*text).to_owned(),
            DataRef::Int(number) => number.to_string(),
            DataRef::Float(number) => number.to_string(),
            DataRef::Bool(truth) => truth.to_string(),
            DataRef::Error(error) => error.to_string(),
            DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => DATE.to_owned(),
        };
        // One shared string can fill any number of cells.
        room = room.checked_sub(value.len()).ok_or_else(too_large)?;
        let (value, (row, column)) = (tidy(&value), cell.get_position());
        if !value.is_empty() {
            rows.entry(row).or_default().insert(column as usize, value);
            cells += 1;
        }
        if cells > MAX_CELLS {
            return Err(too_many_cells());
        }
    }
    Ok(rows.into_iter().map(|(row, cells)| Row { line: row as usize + 1, cells: Vec::from_iter(cells) }).collect())
}
