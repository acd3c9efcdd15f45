//! Reads the attachments and the pages' marks back, from a PDF that other programs may have merged, cut or rewritten.

use std::collections::BTreeMap;

use lopdf::{Dictionary, Document, LoadOptions, Object, ObjectId, decode_text_string};

use super::attachment::{MEDIA_TYPE, Mark, digest};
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
    /// Refuses a PDF that has no attachment of ours.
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
        let mut marks = Vec::new();
        let mut item_count = 0;
        for page in document.page_iter() {
            let mark = mark(&document, page);
            item_count += mark.as_ref().map_or(0, |mark| mark.items.len());
            if item_count > MOST_ITEMS {
                return Err(refusal("this PDF has far more puzzles than one run can"));
            }
            marks.push(mark);
        }
        let opened = Self { document, attachments, marks };
        match (opened.attachments.is_empty(), opened.names_us_as_creator()) {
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

fn mark(document: &Document, page: ObjectId) -> Option<Mark> {
    let annotations = document.get_page_annotations(page).ok()?;
    annotations.into_iter().find_map(|annotation| Mark::read(&text(annotation, b"NM")?))
}

/// Known by their type and their first words. Other programs rearrange a PDF's names, and of two attachments with one
/// name Ghostscript keeps both but names only the last.
fn attachments(document: &Document) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut attachments = BTreeMap::new();
    let mut room = limits::DOCUMENT_BYTES;
    for stream in document.objects.values().filter_map(|object| object.as_stream().ok()) {
        let media_type = stream.dict.get(b"Subtype").and_then(Object::as_name);
        if !media_type.is_ok_and(|name| name == MEDIA_TYPE.as_bytes()) {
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

/// Every format starts as `{"format":1,"look":` does. A manifest has its seed there.
fn is_ours(data: &[u8]) -> bool {
    let Some(rest) = data.strip_prefix(br#"{"format":"#) else { return false };
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    rest[digits..].starts_with(br#","look":"#)
}
