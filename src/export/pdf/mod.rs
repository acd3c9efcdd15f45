//! Pages as a vector PDF with real text.
//!
//! printpdf does one job here, and a small one: it embeds the fonts, as [`fonts`] explains. The pages do not pass through
//! it, because it holds the operations of all pages at once, which for a thousand pages takes hundreds of megabytes.
//! [`content`] writes a few pages at a time, and lopdf, on which printpdf is built, puts the file together.

mod bookmarks;
mod content;
mod fonts;
mod images;
mod marks;
mod read;
mod structure;
mod subset;
mod update;

use std::cell::RefCell;
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use lopdf::xref::XrefType;
use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary, text_string};
use rayon::prelude::*;

pub(crate) use marks::Mark;
pub(crate) use read::Opened;

use super::decimal::hundredths;
use crate::base::{Error, Result};
use crate::draw::{Bookmark, Drawing, Passage, Role};
use images::Images;
use subset::Subsets;

/// How many pages are held as drawings at one time, for each thread.
const BATCH: usize = 8;

pub(crate) struct Source<'a> {
    pub title: &'a str,
    pub language: &'a str,
    pub page_count: usize,
    pub draw: &'a (dyn Fn(usize) -> Result<Drawing> + Sync),
    /// Whether the printer is asked to use both sides of the paper.
    pub is_two_sided: bool,
    /// The data that a page carries along, which [`Opened`] reads back.
    pub carried: &'a (dyn Fn(usize) -> Option<Vec<u8>> + Sync),
    /// Those of the readers. A page that is cut out must not give away any but its own.
    pub names: &'a [&'a str],
    /// For each page, the index of its reader's name.
    pub readers: &'a [Option<usize>],
    pub reading_order: &'a [Passage],
    pub bookmarks: &'a [Bookmark],
}

struct Page {
    width: f32,
    height: f32,
    packed: Vec<u8>,
    /// Of its parts.
    roles: Vec<Role>,
    marks: Option<Vec<Object>>,
}

pub(crate) fn pdf(source: &Source<'_>) -> Result<Vec<u8>> {
    let mut subsets = Subsets::new(source.names);
    let mut images = Images::default();
    let pages = write_pages(source, &mut subsets, &mut images)?;
    let (mut document, resources) = fonts::document_with(&subsets)?;
    images.embed(&mut document, resources).map_err(unassembled)?;
    let resources =
        fonts::resources_by_page(&mut document, resources, &subsets, source.readers).map_err(unassembled)?;
    assemble(document, &resources, source, pages).map_err(unassembled)
}

fn unassembled(cause: lopdf::Error) -> Error {
    Error::failure(format!("the PDF could not be put together: {cause}"))
}

/// Draws, writes and packs the pages a batch at a time, and gathers their glyphs and pictures.
fn write_pages(source: &Source<'_>, subsets: &mut Subsets<'_>, images: &mut Images) -> Result<Vec<Page>> {
    let batch = BATCH * rayon::current_num_threads();
    let mut pages = Vec::new();
    let Source { page_count, draw, carried, readers, .. } = *source;
    for first in (0..page_count).step_by(batch) {
        let count = batch.min(page_count - first);
        let drawings: Vec<_> = (first..first + count).into_par_iter().map(draw).collect();
        let drawings: Vec<Drawing> = drawings.into_iter().collect::<Result<_>>()?;
        // Glyphs are numbered on one thread and in page order, so that threads never change the bytes.
        for (drawing, reader) in drawings.iter().zip(&readers[first..]) {
            subsets.add(drawing, *reader);
            images.add(drawing);
        }
        pages.par_extend(drawings.into_par_iter().zip(first..first + count).map(|(drawing, page)| {
            let packed = pack(content::write(&drawing, subsets, readers[page], images).as_bytes());
            let roles = drawing.parts.into_iter().map(|part| part.role).collect();
            let marks = carried(page).map(|data| marks::annotations(&data));
            Page { width: drawing.width, height: drawing.height, packed, roles, marks }
        }));
    }
    Ok(pages)
}

fn pack(bytes: &[u8]) -> Vec<u8> {
    thread_local! {
        /// Setting one up costs as much as packing a page. Higher levels take half as long again to save 2%.
        static PACKER: RefCell<ZlibEncoder<Vec<u8>>> = RefCell::new(ZlibEncoder::new(Vec::new(), Compression::new(3)));
    }
    let packed = PACKER.with_borrow_mut(|packer| {
        packer.write_all(bytes)?;
        packer.reset(Vec::new())
    });
    packed.expect("writing to memory cannot fail")
}

fn push_hex(text: &mut String, code: u16) {
    for shift in [12, 8, 4, 0] {
        let digit = usize::from((code >> shift) & 0xf);
        text.push(char::from(b"0123456789ABCDEF"[digit]));
    }
}

fn packed_stream(mut entries: Dictionary, packed: Vec<u8>) -> Stream {
    entries.set("Filter", "FlateDecode");
    Stream::new(entries, packed)
}

/// Adds everything but the fonts and pictures, and gives the file's bytes.
fn assemble(
    mut document: Document,
    resources: &[ObjectId],
    source: &Source<'_>,
    mut pages: Vec<Page>,
) -> lopdf::Result<Vec<u8>> {
    let preferences = viewer_preferences(source, &pages[0]);
    let roles: Vec<_> = pages.iter_mut().map(|page| std::mem::take(&mut page.roles)).collect();
    let (page_tree, page_ids) = add_pages(&mut document, resources, pages);
    let tags = structure::announce(&mut document, &page_ids)?;
    let catalog = dictionary! {
        "Type" => "Catalog",
        "Pages" => page_tree,
        "PageLayout" => "OneColumn",
        "Outlines" => bookmarks::add(&mut document, source.bookmarks, &page_ids),
        "Lang" => text_string(source.language),
        "MarkInfo" => dictionary! { "Marked" => true },
        "StructTreeRoot" => tags,
        "ViewerPreferences" => preferences,
    };
    let catalog = document.add_object(catalog);
    document.trailer.set("Root", catalog);

    // No date and no random identifier, so that the same sheets are the same bytes.
    let creator = text_string(concat!("puzzlesheet ", env!("CARGO_PKG_VERSION")));
    let info = document.add_object(dictionary! { "Title" => text_string(source.title), "Creator" => creator });
    document.trailer.set("Info", info);
    document.version = "1.7".into();
    document.reference_table.cross_reference_type = XrefType::CrossReferenceStream;

    let mut bytes = Vec::new();
    document.save_to(&mut bytes)?;
    structure::append(&mut bytes, &document, tags, &page_ids, &roles, source.reading_order)?;
    Ok(bytes)
}

/// Asks for actual size, and for pages that turn like a book's.
fn viewer_preferences(source: &Source<'_>, page: &Page) -> Dictionary {
    let mut preferences = dictionary! { "DisplayDocTitle" => true, "PrintScaling" => "None" };
    if source.is_two_sided {
        preferences.set("Duplex", if page.width > page.height { "DuplexFlipShortEdge" } else { "DuplexFlipLongEdge" });
    }
    preferences
}

/// Gives the root of the page tree, and each page.
fn add_pages(document: &mut Document, resources: &[ObjectId], pages: Vec<Page>) -> (ObjectId, Vec<ObjectId>) {
    let tree = document.new_object_id();
    let mut ids = Vec::new();
    for (page, &resources) in pages.into_iter().zip(resources) {
        let size = [0.0, 0.0, page.width, page.height].map(|length| Object::Real(hundredths(length) as f32 / 100.0));
        let contents = document.add_object(packed_stream(Dictionary::new(), page.packed));
        let mut entries = dictionary! {
            "Type" => "Page",
            "Parent" => tree,
            "MediaBox" => size.to_vec(),
            "Resources" => resources,
            "Contents" => contents,
        };
        if let Some(marks) = page.marks {
            entries.set("Annots", marks);
        }
        ids.push(document.add_object(entries));
    }
    let kids: Vec<Object> = ids.iter().copied().map(Object::Reference).collect();
    document.set_object(tree, dictionary! { "Type" => "Pages", "Count" => ids.len() as i64, "Kids" => kids });
    (tree, ids)
}
