//! Adds objects to a saved PDF, packed in object streams, as what the standard calls an incremental update.

use lopdf::Document;
use rayon::prelude::*;

use super::pack;

const OBJECTS_IN_A_STREAM: usize = 500;

/// An object that is written out already.
pub(super) struct Text {
    pub id: u32,
    pub text: String,
}

/// lopdf gives the number after the document's last to its cross-reference stream.
pub(super) fn first_free_id(document: &Document) -> u32 {
    document.max_id + 2
}

/// `file` is the document as lopdf saved it, with a cross-reference stream.
pub(super) fn append(file: &mut Vec<u8>, document: &Document, objects: &[Text]) -> lopdf::Result<()> {
    const AT_AN_OFFSET: u8 = 1;
    const IN_A_STREAM: u8 = 2;
    let previous = last_index(file).ok_or(lopdf::Error::InvalidOffset(file.len()))?;
    let packed: Vec<_> = objects.par_chunks(OBJECTS_IN_A_STREAM).map(object_stream).collect();

    // Each object's number, and its three fields in the index.
    let mut entries = Vec::new();
    let mut id = objects.iter().map(|object| object.id).fold(document.max_id, u32::max) + 1;
    file.push(b'\n');
    for (objects, (keys, bytes)) in objects.chunks(OBJECTS_IN_A_STREAM).zip(packed) {
        entries.extend(objects.iter().zip(0..).map(|(object, place)| (object.id, IN_A_STREAM, id, place)));
        entries.push((id, AT_AN_OFFSET, file.len() as u32, 0_u16));
        push_stream(file, id, &keys, &bytes);
        id += 1;
    }
    let start = file.len();
    entries.push((id, AT_AN_OFFSET, start as u32, 0));
    entries.sort_unstable();

    let (mut ranges, mut rows) = (String::new(), Vec::new());
    for run in entries.chunk_by(|first, next| first.0 + 1 == next.0) {
        ranges += &format!("{} {} ", run[0].0, run.len());
    }
    for (_, sort, place, index) in entries {
        rows.push(sort);
        rows.extend(place.to_be_bytes());
        rows.extend(index.to_be_bytes());
    }
    let (root, _) = document.trailer.get(b"Root")?.as_reference()?;
    let (info, _) = document.trailer.get(b"Info")?.as_reference()?;
    let size = id + 1;
    let keys =
        format!("/Type/XRef/Size {size}/Prev {previous}/Root {root} 0 R/Info {info} 0 R/W[1 4 2]/Index[{ranges}]");
    push_stream(file, id, &keys, &pack(&rows));
    file.extend(format!("startxref\n{start}\n%%EOF\n").bytes());
    Ok(())
}

/// The offset that a PDF ends with, before its `%%EOF`.
fn last_index(file: &[u8]) -> Option<usize> {
    let mut words = file.rsplit(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    str::from_utf8(words.nth(1)?).ok()?.parse().ok()
}

/// Its keys, and its packed bytes.
fn object_stream(objects: &[Text]) -> (String, Vec<u8>) {
    let (mut offsets, mut texts) = (String::new(), String::new());
    for Text { id, text } in objects {
        offsets += &format!("{id} {} ", texts.len());
        texts += text;
    }
    let keys = format!("/Type/ObjStm/N {}/First {}", objects.len(), offsets.len());
    (keys, pack((offsets + &texts).as_bytes()))
}

fn push_stream(file: &mut Vec<u8>, id: u32, keys: &str, packed: &[u8]) {
    file.extend(format!("{id} 0 obj\n<<{keys}/Filter/FlateDecode/Length {}>>\nstream\n", packed.len()).bytes());
    file.extend_from_slice(packed);
    file.extend_from_slice(b"\nendstream\nendobj\n");
}
