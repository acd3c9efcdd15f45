//! The data that a PDF carries along, and the marks that tie each page to its part of it.
//!
//! Programs that merge and cut PDFs keep different things. qpdf keeps only what a page refers to, so every page refers
//! to the attached file. Ghostscript keeps attached files and annotations but no other entry of a page, so a page's
//! mark is the name of a hidden annotation.

use lopdf::{Dictionary, Document, Object, ObjectId, dictionary};
use sha2::{Digest, Sha256};

use super::{pack, packed_stream};

const FILE_NAME: &str = "puzzlesheet-boards.json";
pub(super) const MEDIA_TYPE: &str = "application/json";
const MARK: &str = "puzzlesheet";
/// An annotation's flag for one that is neither shown nor printed.
const HIDDEN: i64 = 2;

pub(crate) struct Attachment {
    pub data: Vec<u8>,
    /// For each page, the numbers of the data's items that stand on it.
    pub items: Vec<Vec<usize>>,
}

/// What a page says of itself.
#[derive(Debug, PartialEq)]
pub(crate) struct Mark {
    /// The [`digest`] of its attachment.
    pub digest: String,
    pub items: Vec<usize>,
}

impl Mark {
    fn write(&self) -> String {
        let items: String = self.items.iter().map(|item| format!(" {item}")).collect();
        format!("{MARK} {}{items}", self.digest)
    }

    pub(super) fn read(name: &str) -> Option<Self> {
        let mut words = name.strip_prefix(MARK)?.split_whitespace();
        let digest = words.next()?.to_owned();
        let items = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        Some(Self { digest, items })
    }
}

/// Tells apart the attachments of PDFs that were merged.
pub(super) fn digest(data: &[u8]) -> String {
    Sha256::digest(data)[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Gives the catalogue's `Names`.
pub(super) fn attach(
    document: &mut Document,
    attachment: &Attachment,
    pages: &[ObjectId],
) -> lopdf::Result<Dictionary> {
    let file = packed_stream(dictionary! { "Type" => "EmbeddedFile", "Subtype" => MEDIA_TYPE }, pack(&attachment.data));
    let file = document.add_object(file);
    let name = || Object::string_literal(FILE_NAME);
    let spec = document.add_object(dictionary! {
        "Type" => "Filespec",
        "F" => name(),
        "UF" => name(),
        "Desc" => Object::string_literal("The boards, from which puzzlesheet reprints the key"),
        "AFRelationship" => "Data",
        "EF" => dictionary! { "F" => file },
    });
    let digest = digest(&attachment.data);
    for (page, items) in pages.iter().zip(&attachment.items) {
        let mark = Mark { digest: digest.clone(), items: items.clone() };
        // It is no object of its own, since pdfunite gives the numbers of the last annotations to its catalogue.
        let annotation = dictionary! {
            "Subtype" => "Link",
            "Rect" => vec![Object::Integer(0); 4],
            "F" => HIDDEN,
            "NM" => Object::string_literal(mark.write()),
        };
        let page = document.get_dictionary_mut(*page)?;
        page.set("Annots", vec![annotation.into()]);
        page.set("AF", vec![spec.into()]);
    }
    Ok(dictionary! { "EmbeddedFiles" => dictionary! { "Names" => vec![name(), spec.into()] } })
}
