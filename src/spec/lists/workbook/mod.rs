//! The sheets of an Excel workbook, as a teacher sees them.

mod hidden;
mod sheets;
mod shown;

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
pub use sheets::rows;

use super::cells::{Cell, Held, MAX_CELLS, Row, too_large, too_many_cells};
use crate::base::{Error, Result, limits};
use crate::spec::encoding::PASTE_AS_TEXT;

const MAX_PARTS: usize = 2_000;
/// It is refused where it is used, as any formula is.
const BARE_FORMULA: &str = "=FORMULA()";

struct Workbook<'a> {
    bytes: &'a [u8],
    xlsx: Xlsx<Cursor<&'a [u8]>>,
}

struct Sheet {
    rows: Vec<Row>,
    /// The lines of the rows that hold something, but are hidden or filtered out.
    hidden: Vec<usize>,
}

impl<'a> Workbook<'a> {
    fn open(bytes: &'a [u8]) -> Result<Self> {
        check_archive(bytes)?;
        Ok(Self { bytes, xlsx: Xlsx::new(Cursor::new(bytes)).map_err(damaged)? })
    }

    fn visible_sheets(&self) -> Vec<String> {
        let sheets = self.xlsx.sheets_metadata().iter();
        let shown = sheets.filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
        shown.map(|sheet| sheet.name.clone()).collect()
    }

    fn sheet(&mut self, name: &str) -> Result<Sheet> {
        let mut grid = Grid::default();
        self.read_values(name, &mut grid)?;
        self.read_bare_formulas(name, &mut grid)?;
        self.fill_merged_cells(name, &mut grid)?;
        let hidden_lines = hidden::rows(self.bytes, name).unwrap_or_default();
        let mut sheet = Sheet { rows: Vec::new(), hidden: Vec::new() };
        for (row, cells) in grid.rows {
            let line = row as usize + 1;
            if hidden_lines.contains(&line) {
                sheet.hidden.push(line);
            } else {
                sheet.rows.push(Row { line, cells: cells.into_values().collect(), ..Row::default() });
            }
        }
        Ok(sheet)
    }

    /// Reads cell by cell, so that a stray cell in the far corner costs no more than any other.
    fn read_values(&mut self, name: &str, grid: &mut Grid) -> Result<()> {
        let counts_from_1904 = self.xlsx.has_1904_epoch();
        let mut reader = self.xlsx.worksheet_cells_reader(name).map_err(damaged)?;
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
            let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
            let (text, held) = shown::value(cell.get_value(), format, counts_from_1904);
            let (row, column) = cell.get_position();
            grid.count(&text)?;
            if let Some(cell) = Cell::new(column as usize, &text) {
                grid.put(row, Cell { held, ..cell });
            }
        }
        Ok(())
    }

    /// A program that writes a workbook without calculating it leaves formulas that would pass for empty cells.
    fn read_bare_formulas(&mut self, name: &str, grid: &mut Grid) -> Result<()> {
        let mut reader = self.xlsx.worksheet_cells_reader(name).map_err(damaged)?;
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
            if cell.formula.is_some() && cell.value == DataRef::Empty {
                let (row, column) = cell.pos;
                grid.count(BARE_FORMULA)?;
                grid.put(row, Cell { column: column as usize, text: BARE_FORMULA.into(), held: Held::Typed });
            }
        }
        Ok(())
    }

    /// A cell that is merged down over several rows holds for each of them.
    fn fill_merged_cells(&mut self, name: &str, grid: &mut Grid) -> Result<()> {
        for region in self.xlsx.merge_cells_by_sheet_name(name).map_err(damaged)? {
            let ((top, column), (bottom, _)) = (region.start, region.end);
            let first = grid.rows.get(&top).and_then(|cells| cells.get(&(column as usize)));
            let Some(first) = first.filter(|_| bottom > top) else { continue };
            let cell = Cell { held: Held::Merged, ..first.clone() };
            grid.count(&cell.text)?;
            let below: Vec<u32> = grid.rows.range(top + 1..=bottom).map(|(row, _)| *row).collect();
            for row in below {
                grid.count(&cell.text)?;
                grid.put(row, cell.clone());
            }
        }
        Ok(())
    }
}

#[derive(Default)]
struct Grid {
    rows: BTreeMap<u32, BTreeMap<usize, Cell>>,
    entries: usize,
    bytes: usize,
}

impl Grid {
    /// Keeps to the limits, although one shared or merged text can fill any number of cells.
    fn count(&mut self, text: &str) -> Result<()> {
        self.bytes += text.len();
        self.entries += text.split(['\n', ',', ';', '|']).filter(|part| !part.trim().is_empty()).count();
        if self.bytes > limits::LIST_BYTES {
            return Err(too_large());
        }
        if self.entries > MAX_CELLS { Err(too_many_cells()) } else { Ok(()) }
    }

    fn put(&mut self, row: u32, cell: Cell) {
        self.rows.entry(row).or_default().insert(cell.column, cell);
    }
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
