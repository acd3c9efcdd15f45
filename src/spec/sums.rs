//! Reads `sums`: `{tables: [6, 7]}` or `{within: 20}`, or either as one line, `tables 6, 7`.

use std::collections::BTreeSet;

use super::fields::{Field, whole_number};
use super::node::Content;
use crate::base::Result;
use crate::base::text::{fold, quote};
use crate::puzzle::Sums;

const FORMS: &str = "write `tables 6, 7` for times tables, or `within 20` for sums and differences";

pub(super) fn read(field: Field<'_>) -> Result<Sums> {
    let (sort, numbers) = match &field.node.content {
        Content::Map(entries) if entries.len() == 1 => {
            let items = field.part(&entries[0].value).items().map(Field::token);
            (entries[0].key.as_str(), items.collect::<Result<Vec<_>>>()?.join(", "))
        }
        Content::Scalar(_) => {
            let line = field.token()?;
            let first_digit = line.find(|char: char| char.is_ascii_digit()).unwrap_or(line.len());
            // A sign before the first digit belongs to the number.
            let sort = line[..first_digit].trim_end_matches(|char: char| !char.is_alphabetic());
            (sort, line[sort.len()..].trim_start_matches([' ', ':']).to_owned())
        }
        _ => return Err(field.fault("takes either `tables` or `within`", FORMS)),
    };
    match fold(sort).as_str() {
        "tables" | "table" | "timestables" => tables(field, &numbers),
        "within" => {
            let (least, most) = (Sums::SMALLEST_RANGE as usize, Sums::LARGEST_RANGE as usize);
            Ok(Sums::Within(field.with_text(&numbers, |range| range.number(least, most))? as u32))
        }
        "" => Err(field.refuse(FORMS)),
        _ => Err(field.fault(&format!("cannot be {}", quote(sort)), FORMS)),
    }
}

/// Numbers, and runs such as `2-5`.
fn tables(field: Field<'_>, numbers: &str) -> Result<Sums> {
    let hint = format!("name tables from 1 to {}, as in `tables 6, 7` or `tables 2-5`", Sums::LARGEST_TABLE);
    let table = |digits| whole_number(digits).filter(|table| (1..=Sums::LARGEST_TABLE as usize).contains(table));
    let mut tables = BTreeSet::new();
    for item in numbers.split([',', ';', ' ']).filter(|item| !matches!(*item, "" | "and")) {
        let (first, last) = item.split_once(['-', '–']).unwrap_or((item, item));
        match table(first).zip(table(last)) {
            Some((first, last)) if first <= last => tables.extend(first as u32..=last as u32),
            _ => return Err(field.fault(&format!("has {} where a times table belongs", quote(item)), hint)),
        }
    }
    if tables.is_empty() {
        return Err(field.fault("names no times table", hint));
    }
    Ok(Sums::Tables(tables.into_iter().collect()))
}
