//! The tags by which a screen reader goes through the pages: titles, headings, paragraphs and described boards.

use lopdf::{Document, Object, ObjectId, dictionary, text_string};

use crate::draw::Role;

pub(super) fn tag(role: &Role) -> &'static str {
    match role {
        Role::Title => "H1",
        Role::Heading => "H2",
        Role::Paragraph => "P",
        Role::Figure(_) => "Figure",
    }
}

/// Gives the catalogue's `StructTreeRoot`. Each page comes with the roles of its parts, in reading order.
pub(super) fn add(document: &mut Document, pages: &[ObjectId], roles: &[Vec<Role>]) -> lopdf::Result<ObjectId> {
    let (root, whole) = (document.new_object_id(), document.new_object_id());
    let mut all = Vec::new();
    // For each page its number and its elements, by which a viewer gets from a mark back to its element.
    let mut parents = Vec::new();
    for (number, (page, roles)) in (0..).zip(pages.iter().zip(roles)) {
        let mut elements = Vec::new();
        for (mark, role) in (0..).zip(roles) {
            let mut element =
                dictionary! { "S" => tag(role), "P" => whole, "Pg" => *page, "K" => Object::Integer(mark) };
            if let Role::Figure(description) = role {
                element.set("Alt", text_string(description));
            }
            elements.push(Object::Reference(document.add_object(element)));
        }
        all.extend_from_slice(&elements);
        parents.extend([Object::Integer(number), Object::Array(elements)]);
        let page = document.get_dictionary_mut(*page)?;
        page.set("StructParents", number);
        page.set("Tabs", "S");
    }
    document.set_object(whole, dictionary! { "Type" => "StructElem", "S" => "Document", "P" => root, "K" => all });
    let parent_tree = document.add_object(dictionary! { "Nums" => parents });
    document.set_object(
        root,
        dictionary! {
            "Type" => "StructTreeRoot",
            "K" => whole,
            "ParentTree" => parent_tree,
            "ParentTreeNextKey" => pages.len() as i64,
        },
    );
    Ok(root)
}
