//! Pages as a vector PDF with real text.
//!
//! printpdf writes the document's frame and embeds the fonts. The pages' own streams are written
//! here, a few at a time, since a tree of operations for a thousand pages takes hundreds of megabytes.

mod attachment;
mod content;
mod subset;

use std::cell::RefCell;
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary, text_string};
use printpdf::{PdfDocument, PdfSaveOptions};

pub(crate) use attachment::attached;

use super::decimal::hundredths;
use crate::base::{Error, Result};
use crate::draw::{Bookmark, Drawing, Fonts};
use crate::search::map_in_parallel;
use subset::Subsets;

/// How many pages are held as drawings at one time, for each thread.
const BATCH: usize = 8;

pub(crate) struct Source<'a> {
    pub title: &'a str,
    pub language: &'a str,
    pub parts: Vec<Part<'a>>,
    /// Data to carry along, which [`attached`] reads back.
    pub attachment: Option<&'a [u8]>,
    pub bookmarks: &'a [Bookmark],
    pub threads: usize,
}

/// Pages that share their fonts.
pub(crate) struct Part<'a> {
    pub fonts: &'a Fonts<'a>,
    pub page_count: usize,
    pub draw: &'a (dyn Fn(usize) -> Result<Drawing> + Sync),
}

struct Page {
    width: f32,
    height: f32,
    packed: Vec<u8>,
}

pub(crate) fn pdf(source: &Source<'_>) -> Result<Vec<u8>> {
    let (mut subsets, mut pages) = (Subsets::default(), Vec::new());
    let batch = BATCH * source.threads;
    for Part { fonts, page_count, draw } in &source.parts {
        for first in (0..*page_count).step_by(batch) {
            let drawings = map_in_parallel(batch.min(page_count - first), source.threads, |index| draw(first + index));
            let drawings: Vec<_> = drawings.into_iter().collect::<Result<_>>()?;
            drawings.iter().for_each(|drawing| subsets.add(drawing, fonts));
            pages.extend(map_in_parallel(drawings.len(), source.threads, |index| {
                let drawing = &drawings[index];
                Page {
                    width: drawing.width,
                    height: drawing.height,
                    packed: pack(content::write(drawing, fonts, &subsets).as_bytes()),
                }
            }));
        }
    }
    let mut frame = PdfDocument::new(source.title);
    subsets.embed(&mut frame)?;
    let mut document =
        frame.to_lopdf_document(&PdfSaveOptions { optimize: false, ..PdfSaveOptions::default() }, &mut Vec::new());
    let mut bytes = Vec::new();
    assemble(&mut document, source, pages)
        .and_then(|()| Ok(document.save_to(&mut bytes)?))
        .map_err(|cause| Error::failure(format!("the PDF could not be put together: {cause}")))?;
    Ok(bytes)
}

fn pack(bytes: &[u8]) -> Vec<u8> {
    thread_local! {
        /// Setting one up costs as much as packing a page. Higher levels take half as long again to save 2%.
        static PACKER: RefCell<ZlibEncoder<Vec<u8>>> = RefCell::new(ZlibEncoder::new(Vec::new(), Compression::new(3)));
    }
    let packed = PACKER.with_borrow_mut(|packer| packer.write_all(bytes).and_then(|()| packer.reset(Vec::new())));
    packed.expect("writing to memory cannot fail")
}

fn packed_stream(mut entries: Dictionary, packed: Vec<u8>) -> Stream {
    entries.set("Filter", "FlateDecode");
    Stream::new(entries, packed)
}

/// Puts the real pages in the place of the one that showed printpdf the fonts.
fn assemble(document: &mut Document, source: &Source<'_>, pages: Vec<Page>) -> lopdf::Result<()> {
    let tree = document.catalog()?.get(b"Pages")?.as_reference()?;
    let specimen = document.page_iter().next().ok_or(lopdf::Error::PageNumberNotFound(1))?;
    let resources = document.get_dictionary(specimen)?.get(b"Resources")?.clone();
    document.objects.insert(tree, Dictionary::new().into());
    let resources_id = resources.as_reference()?;
    document.trailer.set("Keep", resources_id);
    document.prune_objects();
    document.trailer.remove(b"Keep");
    for object in document.objects.values_mut() {
        if let Object::Stream(stream) = object
            && !stream.dict.has(b"Filter")
        {
            *stream = packed_stream(std::mem::take(&mut stream.dict), pack(&stream.content));
        }
    }

    let mut add_page = |page: Page| {
        let size = [0.0, 0.0, page.width, page.height].map(|length| Object::Real(hundredths(length) as f32 / 100.0));
        let contents = document.add_object(packed_stream(Dictionary::new(), page.packed));
        document.add_object(dictionary! {
            "Type" => "Page", "Parent" => tree, "MediaBox" => size.to_vec(), "Resources" => resources_id, "Contents" => contents,
        })
    };
    let ids: Vec<ObjectId> = pages.into_iter().map(&mut add_page).collect();
    let kids: Vec<Object> = ids.iter().map(|id| Object::Reference(*id)).collect();
    document
        .objects
        .insert(tree, dictionary! { "Type" => "Pages", "Count" => ids.len() as i64, "Kids" => kids }.into());

    // No date and no random identifier, so that the same sheets are the same bytes.
    let info = document.trailer.get(b"Info")?.as_reference()?;
    let creator = text_string(concat!("puzzlesheet ", env!("CARGO_PKG_VERSION")));
    document.objects.insert(info, dictionary! { "Title" => text_string(source.title), "Creator" => creator }.into());
    document.trailer.remove(b"ID");
    document.version = "1.7".into();

    let outlines = document.new_object_id();
    let mut root = link_bookmarks(document, source.bookmarks, outlines, &ids);
    root.set("Count", source.bookmarks.len() as i64);
    document.objects.insert(outlines, root.into());
    let names = source.attachment.map(|data| attachment::attach(document, data));
    let catalog = document.catalog_mut()?;
    catalog.set("Outlines", outlines);
    catalog.set("Lang", text_string(source.language));
    catalog.set("ViewerPreferences", dictionary! { "DisplayDocTitle" => true });
    names.into_iter().for_each(|names| catalog.set("Names", names));
    Ok(())
}

/// Adds the bookmarks, folded, and gives their parent's entries.
fn link_bookmarks(document: &mut Document, bookmarks: &[Bookmark], parent: ObjectId, pages: &[ObjectId]) -> Dictionary {
    let ids: Vec<_> = bookmarks.iter().map(|_| document.new_object_id()).collect();
    for (index, bookmark) in bookmarks.iter().enumerate() {
        let mut entries = link_bookmarks(document, &bookmark.children, ids[index], pages);
        entries.set("Title", text_string(&bookmark.title));
        entries.set("Parent", parent);
        entries.set("Dest", vec![pages[bookmark.page].into(), "Fit".into()]);
        let neighbours = [("Prev", ids.get(index.wrapping_sub(1))), ("Next", ids.get(index + 1))];
        neighbours.into_iter().filter_map(|(key, id)| Some((key, *id?))).for_each(|(key, id)| entries.set(key, id));
        document.objects.insert(ids[index], entries.into());
    }
    let ends = ids.first().zip(ids.last());
    ends.map_or(
        Dictionary::new(),
        |(first, last)| dictionary! { "First" => *first, "Last" => *last, "Count" => -(ids.len() as i64) },
    )
}
