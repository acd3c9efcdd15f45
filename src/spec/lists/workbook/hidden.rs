//! The rows that a sheet hides or filters out, which calamine does not report.

use std::collections::HashSet;
use std::io::{Cursor, Read};

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

/// The rows' numbers, from 1.
pub fn rows(workbook: &[u8], sheet: &str) -> Option<HashSet<usize>> {
    let mut archive = ZipArchive::new(Cursor::new(workbook)).ok()?;
    let mut part = |name: &str| {
        let index = archive.file_names().position(|own| own.is_ok_and(|own| own.eq_ignore_ascii_case(name)))?;
        let mut bytes = Vec::new();
        archive.by_index(index).ok()?.read_to_end(&mut bytes).ok()?;
        Some(String::from_utf8_lossy(&bytes).into_owned())
    };
    let id = look_up(&part("xl/workbook.xml")?, "sheet", ("name", sheet), "id")?;
    let target = look_up(&part("xl/_rels/workbook.xml.rels")?, "Relationship", ("Id", &id), "Target")?;
    let path = target.strip_prefix('/').map_or(format!("xl/{target}"), str::to_owned);
    let (mut hidden, mut number) = (HashSet::new(), 0_usize);
    for row in elements(&part(&path)?, "row") {
        number = attribute(&row, "r").and_then(|own| own.parse().ok()).unwrap_or(number.saturating_add(1));
        if attribute(&row, "hidden").is_some_and(|value| value == "1" || value == "true") {
            hidden.insert(number);
        }
    }
    Some(hidden)
}

/// An attribute of the first element that has this name, and this value for a key.
fn look_up(xml: &str, name: &str, (key, value): (&str, &str), wanted: &str) -> Option<String> {
    let element = elements(xml, name).find(|element| attribute(element, key).as_deref() == Some(value))?;
    attribute(&element, wanted)
}

fn elements<'a>(xml: &'a str, name: &str) -> impl Iterator<Item = BytesStart<'a>> {
    let mut reader = quick_xml::Reader::from_str(xml);
    std::iter::from_fn(move || {
        loop {
            match reader.read_event().ok()? {
                Event::Start(element) | Event::Empty(element) if element.local_name().as_ref() == name => {
                    return Some(element);
                }
                Event::Eof => return None,
                _ => {}
            }
        }
    })
}

fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = element.attributes().with_checks(false).flatten().find(|own| own.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}
