//! Reads the pages' marks back, and the attached files of formats 1 and 2, from a PDF that other programs may have merged,
//! cut or rewritten.

use std::collections::BTreeMap;

use lopdf::{Dictionary, Document, LoadOptions, Object, decode_text_string};
use sha2::{Digest, Sha256};

use super::marks::Mark;
use crate::base::{Error, Result, limits};

/// Each reading of a page's text walks the whole tree of pages.
const MOST_PAGES_READ: usize = 3_000;
/// Room for a few copies of the longest run.
const MOST_ITEMS: usize = 5 * limits::PUZZLES;

pub(crate) struct Opened {
    document: Document,
    /// By their digests.
    pub attachments: BTreeMap<String, Vec<u8>>,
    /// One for each page, if it has one.
    pub marks: Vec<Option<Mark>>,
}

impl Opened {
    /// Refuses a PDF that has no data of ours.
    pub fn new(pdf: &[u8]) -> Result<Self> {
        if !pdf.windows(5).take(1024).any(|start| start == b"%PDF-") {
            return Err(refusal("this is not a PDF"));
        }
        let options = LoadOptions { max_decompressed_size: Some(limits::LIST_BYTES), ..LoadOptions::default() };
        let document =
            Document::load_mem_with_options(pdf, options).map_err(|_| refusal("this PDF is damaged or incomplete"))?;
        if document.is_encrypted() {
            return Err(refusal("this PDF is locked with a password"));
        }
        let attachments = attachments(&document)?;
        let marks = marks(&document)?;
        let has_none = attachments.is_empty() && !marks.iter().any(|mark| matches!(mark, Some(Mark::Data(_))));
        let opened = Self { document, attachments, marks };
        match (has_none, opened.names_us_as_creator()) {
            (false, _) => Ok(opened),
            (true, true) => Err(refusal(
                "this PDF holds no boards: it is a key or hints, it was made with `reprint: no`, or another program removed them",
            )),
            (true, false) => Err(refusal(
                "this PDF holds no boards: puzzlesheet did not make it, or it was scanned or printed to a new file",
            )),
        }
    }

    /// Whether it has no marks and needs none. Other programs give a PDF an identifier, and we never do.
    pub fn is_unmarked_original(&self) -> bool {
        let is_original = self.names_us_as_creator() && !self.document.trailer.has(b"ID");
        is_original && self.attachments.len() == 1 && self.marks.iter().all(Option::is_none)
    }

    /// The text of a page, counted from 0, if it can be read.
    pub fn text(&self, page: usize) -> Option<String> {
        if self.marks.len() > MOST_PAGES_READ {
            return None;
        }
        self.document.extract_text_with_limit(&[page as u32 + 1], limits::LIST_BYTES).ok()
    }

    fn names_us_as_creator(&self) -> bool {
        let info = self.document.trailer.get_deref(b"Info", &self.document).and_then(Object::as_dict);
        info.ok().and_then(|info| text(info, b"Creator")).is_some_and(|creator| creator.starts_with("puzzlesheet"))
    }
}

fn refusal(cause: &str) -> Error {
    Error::new(cause).with_hint("use the pupils' PDF as puzzlesheet saved it, or make it again from its spec and seed")
}

fn text(dictionary: &Dictionary, key: &[u8]) -> Option<String> {
    dictionary.get(key).and_then(decode_text_string).ok()
}

fn marks(document: &Document) -> Result<Vec<Option<Mark>>> {
    let mut marks = Vec::new();
    let (mut bytes, mut item_count) = (0, 0);
    for page in document.page_iter() {
        let annotations = document.get_page_annotations(page).unwrap_or_default();
        let names: Vec<_> = annotations.into_iter().filter_map(|annotation| text(annotation, b"NM")).collect();
        match marks.push_mut(Mark::read(&names, limits::DOCUMENT_BYTES - bytes)) {
            Some(Mark::Data(data)) => bytes += data.len(),
            Some(Mark::Attached { items, .. }) => item_count += items.len(),
            None => {}
        }
        if item_count > MOST_ITEMS || bytes > limits::DOCUMENT_BYTES {
            return Err(refusal("this PDF has far more puzzles than one run can"));
        }
    }
    Ok(marks)
}

/// Tells apart the attachments of PDFs that were merged.
fn digest(data: &[u8]) -> String {
    Sha256::digest(data)[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Known by their type and their first words. Other programs rearrange a PDF's names, and of two attachments with one
/// name Ghostscript keeps both but names only the last.
fn attachments(document: &Document) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut attachments = BTreeMap::new();
    let mut room = limits::DOCUMENT_BYTES;
    for stream in document.objects.values().filter_map(|object| object.as_stream().ok()) {
        let media_type = stream.dict.get(b"Subtype").and_then(Object::as_name);
        if !media_type.is_ok_and(|name| name == b"application/json") {
            continue;
        }
        let data =
            stream.get_plain_content_with_limit(room).map_err(|_| refusal("the boards in this PDF are damaged"))?;
        room = room.saturating_sub(data.len());
        if is_ours(&data) {
            attachments.insert(digest(&data), data);
        }
    }
    Ok(attachments)
}

/// Each starts as `{"format":1,"look":` does. A manifest has its seed there.
fn is_ours(data: &[u8]) -> bool {
    let Some(rest) = data.strip_prefix(br#"{"format":"#) else { return false };
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    rest[digits..].starts_with(br#","look":"#)
}
