//! The tree of bookmarks that a viewer shows beside the pages.

use lopdf::{Dictionary, Document, ObjectId, text_string};

use crate::draw::Bookmark;

/// Gives the catalogue's `Outlines`. The top level is shown, and the levels below it are folded.
pub(super) fn add(document: &mut Document, bookmarks: &[Bookmark], pages: &[ObjectId]) -> ObjectId {
    let root = document.new_object_id();
    let mut entries = add_children(document, bookmarks, root, pages);
    entries.set("Count", bookmarks.len() as i64);
    document.set_object(root, entries);
    root
}

/// Adds the bookmarks under one parent, and gives the entries by which the parent points to them.
fn add_children(document: &mut Document, bookmarks: &[Bookmark], parent: ObjectId, pages: &[ObjectId]) -> Dictionary {
    let mut ids = Vec::new();
    for _ in bookmarks {
        ids.push(document.new_object_id());
    }
    for (index, bookmark) in bookmarks.iter().enumerate() {
        let mut entries = add_children(document, &bookmark.children, ids[index], pages);
        entries.set("Title", text_string(&bookmark.title));
        entries.set("Parent", parent);
        entries.set("Dest", vec![pages[bookmark.page].into(), "Fit".into()]);
        if index > 0 {
            entries.set("Prev", ids[index - 1]);
        }
        if let Some(next) = ids.get(index + 1) {
            entries.set("Next", *next);
        }
        document.set_object(ids[index], entries);
    }
    let mut links = Dictionary::new();
    if let (Some(first), Some(last)) = (ids.first(), ids.last()) {
        links.set("First", *first);
        links.set("Last", *last);
        // A negative count means that the children are folded.
        links.set("Count", -(ids.len() as i64));
    }
    links
}
