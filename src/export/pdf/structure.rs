//! The tags by which a screen reader goes through the pages: titles, headings, paragraphs and described boards.
//!
//! A long run has tens of thousands. As lopdf's objects they would double the file and its memory, so they are written
//! here as text, and packed.

use std::fmt::Write;

use lopdf::{Document, ObjectId};

use super::push_hex;
use super::update::{self, Text};
use crate::draw::{Passage, Role};

pub(super) fn tag(role: &Role) -> &'static str {
    match role {
        Role::Title => "H1",
        Role::Heading => "H2",
        Role::Paragraph => "P",
        Role::Figure(_) => "Figure",
    }
}

/// Readies the pages, and gives the number that the catalogue's `StructTreeRoot` will have.
pub(super) fn announce(document: &mut Document, pages: &[ObjectId]) -> lopdf::Result<ObjectId> {
    for (number, page) in (0..).zip(pages) {
        let page = document.get_dictionary_mut(*page)?;
        page.set("StructParents", number);
        page.set("Tabs", "S");
    }
    Ok(document.new_object_id())
}

/// Adds the tree to the document's saved file. Each page comes with the roles of its parts.
pub(super) fn append(
    file: &mut Vec<u8>,
    document: &Document,
    (root, _): ObjectId,
    pages: &[ObjectId],
    roles: &[Vec<Role>],
    reading_order: &[Passage],
) -> lopdf::Result<()> {
    let whole = update::first_free_id(document);
    let mut objects = Vec::new();
    let mut first_ids = Vec::new();
    // For each page its number and its elements, by which a viewer gets from a mark back to its element.
    let mut parents = String::new();
    for (number, ((page, _), roles)) in pages.iter().zip(roles).enumerate() {
        let first_id = whole + 1 + objects.len() as u32;
        first_ids.push(first_id);
        let _ = write!(parents, "{number}[");
        for ((mark, role), id) in roles.iter().enumerate().zip(first_id..) {
            let mut text = format!("<</S/{}/P {whole} 0 R/Pg {page} 0 R/K {mark}", tag(role));
            if let Role::Figure(description) = role {
                text.push_str("/Alt");
                push_string(&mut text, description);
            }
            objects.push(Text { id, text: text + ">>" });
            let _ = write!(parents, "{id} 0 R ");
        }
        parents.push(']');
    }
    let mut children = String::new();
    for Passage { page, parts } in reading_order {
        for part in parts.clone() {
            let _ = write!(children, "{} 0 R ", first_ids[*page] + part as u32);
        }
    }
    let parent_tree = whole + 1 + objects.len() as u32;
    objects.push(Text { id: parent_tree, text: format!("<</Nums[{parents}]>>") });
    objects.push(Text { id: whole, text: format!("<</Type/StructElem/S/Document/P {root} 0 R/K[{children}]>>") });
    let next_key = pages.len();
    let text =
        format!("<</Type/StructTreeRoot/K {whole} 0 R/ParentTree {parent_tree} 0 R/ParentTreeNextKey {next_key}>>");
    objects.push(Text { id: root, text });
    update::append(file, document, &objects)
}

/// As it stands if it is plain, and otherwise as UTF-16 in hexadecimal, which needs no escapes.
fn push_string(object: &mut String, text: &str) {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~') && !b"()\\".contains(&byte)) {
        object.extend(["(", text, ")"]);
        return;
    }
    object.push_str("<FEFF");
    for unit in text.encode_utf16() {
        push_hex(object, unit);
    }
    object.push('>');
}
