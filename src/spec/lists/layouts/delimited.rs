//! CSV, TSV and their kin, and columns that are lined up with spaces.

use super::is_one_column;
use crate::base::Error;
use crate::questions::is_sum;
use crate::spec::lists::cells::{Cell, Row, share};

/// The rows, and the first quotation mark that swallows lines.
pub fn rows(text: &str, separator: u8) -> (Vec<Row>, Option<Error>) {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let (mut rows, mut fault, mut record) = (Vec::new(), None, csv::StringRecord::new());
    let is_tight = is_tight(text, separator) && b",;".contains(&separator);
    let own_width =
        |line: &str| 1 + line.split(char::from(separator)).skip(1).filter(|field| !field.starts_with(' ')).count();
    let width = text.lines().take(200).map(own_width).max().unwrap_or(0);
    while reader.read_record(&mut record).unwrap_or(false) {
        let Some(position) = record.position() else { continue };
        let raw = &text[position.byte() as usize..reader.position().byte() as usize];
        // A record's position is that of the empty lines above it.
        let line = position.line() as usize + raw.len() - raw.trim_start_matches('\n').len();
        let raw = raw.trim_matches('\n');
        let mut fields: Vec<_> = record.iter().map(str::to_owned).collect();
        if !quotes_close(raw, separator) && raw.contains('\n') {
            let error = Error::new("a quotation mark opens a cell here and never closes it").at_line(line);
            fault = fault.or(Some(error.with_hint("remove the mark, or add its partner")));
        } else if !quotes_close(raw, separator) && raw.split(char::from(separator)).count() == fields.len() {
            fields = raw.split(char::from(separator)).map(str::to_owned).collect();
        }
        // A program puts no space after its separator. One with a space, in a row that is too long, is punctuation.
        while is_tight
            && fields.len() > width
            && let Some(index) = fields[1..].iter().rposition(|field| field.starts_with(' '))
        {
            let rest = fields.remove(index + 1);
            fields[index] += &format!("{}{rest}", char::from(separator));
        }
        let cells: Vec<_> = fields.iter().enumerate().filter_map(|(column, typed)| Cell::new(column, typed)).collect();
        // Excel names the separator in a first line such as `sep=;`.
        let names_separator = raw.len() == 5 && raw.starts_with("sep=");
        if !cells.is_empty() && !names_separator {
            rows.push(Row { line, cells, is_marked: false, may_run_on: fields.len() == 1 && separator == b'\t' });
        }
    }
    (rows, fault)
}

/// Whether the marks pair up, and each pair ends where a cell does.
fn quotes_close(record: &str, separator: u8) -> bool {
    let marks: Vec<usize> = record.match_indices('"').map(|(at, _)| at).collect();
    let ends_cell =
        |at: usize| record.as_bytes().get(at + 1).is_none_or(|next| [separator, b'"', b'\n'].contains(next));
    marks.chunks(2).all(|pair| pair.get(1).is_some_and(|close| ends_cell(*close)))
}

/// Whether a program wrote the separator. People put a space after a comma or a semicolon.
fn is_tight(text: &str, separator: u8) -> bool {
    let rests = text.lines().take(200).filter_map(|line| line.split_once(char::from(separator)));
    share(rests, |(_, rest)| rest.starts_with(' ')) < 0.5
}

/// Commas part the words of a typed list too, and the more rows agree, the less likely that is.
pub fn doubt(text: &str, separator: u8, rows: &[Row], is_named_as_table: bool) -> f64 {
    let are_pairs = rows.iter().all(|row| row.cells.len() <= 2);
    match separator {
        _ if separator != b'\t' && share(text.lines(), |line| line.trim().contains('\t')) > 0.5 => 1.0,
        b',' | b';' if !is_tight(text, separator) => 0.3 + 0.4 / rows.len().max(1) as f64,
        b',' if are_pairs && !is_named_as_table && !text.contains("\",\"") => 0.3,
        b'#' | b'~' => 0.3,
        _ => 0.0,
    }
}

/// The cells, where a spreadsheet saved one column in quotes or with empty ones beside it.
pub fn lone_column(text: &str) -> Option<Vec<Row>> {
    let shows = |separator: &u8| {
        text.contains(char::from(*separator)) || (*separator == b',' && text.lines().any(|line| line.starts_with('"')))
    };
    // A cell that opens its quotes after another separator is in a wider table, whatever signs it holds.
    let is_in_wider_table = |separator: u8| {
        let opens_after = |other: &u8| {
            text.lines().any(|line| !line.starts_with('"') && line.contains(&format!("{}\"", char::from(*other))))
        };
        b"\t;,".iter().filter(|other| **other != separator).any(opens_after)
    };
    let mut separators = b"\t;,"
        .iter()
        .copied()
        .filter(|separator| shows(separator) && !is_in_wider_table(*separator) && quotes_close(text, *separator));
    separators.find_map(|separator| {
        let top = &text[..text.floor_char_boundary(1 << 12)];
        Some(top).filter(|top| is_one_column(&rows(top, separator).0))?;
        Some(rows(text, separator).0).filter(|rows| is_one_column(rows))
    })
}

/// A gap behind punctuation parts nothing, since the punctuation does, unless it stands between two sums.
pub fn at_gaps(text: &str) -> Option<Vec<Row>> {
    let mut rows = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        let mut parts: Vec<String> = Vec::new();
        for part in text.split("  ").map(str::trim).filter(|part| !part.is_empty()) {
            let goes_on =
                |last: &str| last.ends_with([',', ';', ':', '|', '-', '–', '=']) && !(is_sum(last) && is_sum(part));
            match parts.last_mut().filter(|last| goes_on(last)) {
                Some(last) => *last += &format!(" {part}"),
                None => parts
                    .push(["- ", "– ", "= "].iter().find_map(|dash| part.strip_prefix(dash)).unwrap_or(part).into()),
            }
        }
        let cells: Vec<_> = parts.iter().enumerate().filter_map(|(column, part)| Cell::new(column, part)).collect();
        rows.extend((!cells.is_empty()).then_some(Row { line, cells, ..Row::default() }));
    }
    (rows.iter().map(|row| row.cells.len() - 1).sum::<usize>() > 1).then_some(rows)
}
