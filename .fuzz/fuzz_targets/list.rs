//! A list, under a first line with its file's name and perhaps a `column`: `words.csv B`, or `parts 2!B`
//! for a sheet too.
//!
//! Under the name `parts`, zero bytes part the XML files of a workbook: a zip's checksums would stop any change to them.
#![no_main]

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

const PARTS: [&str; 6] = [
    "xl/worksheets/sheet1.xml",
    "xl/sharedStrings.xml",
    "xl/styles.xml",
    "xl/workbook.xml",
    "xl/_rels/workbook.xml.rels",
    "_rels/.rels",
];

fn workbook(parts: &[u8]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, part) in PARTS.into_iter().zip(parts.split(|byte| *byte == 0)) {
        zip.start_file(name, SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored)).unwrap();
        zip.write_all(part).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some(end) = input.iter().position(|byte| *byte == b'\n') else { return };
    let (head, body) = (String::from_utf8_lossy(&input[..end]), &input[end + 1..]);
    let (name, column) = head.split_once(' ').map_or((&*head, None), |(name, column)| (name, Some(column)));
    let bytes = if name == "parts" { workbook(body) } else { body.to_vec() };
    puzzlesheet::tooling::list(name, &bytes, column);
});
