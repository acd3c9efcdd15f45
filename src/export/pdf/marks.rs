//! The data that a page carries along, in the names of hidden annotations.
//!
//! Programs that merge and cut PDFs keep different things. qpdf keeps what a page refers to, and Ghostscript keeps a page's
//! annotations but no other entry. Both keep a file that is attached to the document, whichever pages are left, so nothing
//! is stored there.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::ZlibDecoder;
use lopdf::{Object, dictionary};

use super::pack;

const PREFIX: &str = "puzzlesheet-boards ";
/// Some programs take no string of over 32 KB.
const LONGEST_PIECE: usize = 24_000;
/// An annotation's flag for one that is neither shown nor printed.
const HIDDEN: i64 = 2;

/// What a page says of itself.
#[derive(Debug, PartialEq)]
pub(crate) enum Mark {
    /// Its own data, which is empty for a page such as a cover.
    Data(Vec<u8>),
    /// In format 2: the digest of an attached file, and the numbers of the items there that stand on this page.
    Attached { digest: String, items: Vec<usize> },
}

/// A page's `Annots`.
pub(super) fn annotations(data: &[u8]) -> Vec<Object> {
    let mut annotations = Vec::new();
    for piece in BASE64_STANDARD.encode(pack(data)).as_bytes().chunks(LONGEST_PIECE) {
        // It is no object of its own, since pdfunite gives the numbers of the last annotations to its catalogue.
        let annotation = dictionary! {
            "Subtype" => "Link",
            "Rect" => vec![Object::Integer(0); 4],
            "F" => HIDDEN,
            "NM" => Object::string_literal([PREFIX.as_bytes(), piece].concat()),
        };
        annotations.push(annotation.into());
    }
    annotations
}

impl Mark {
    /// From the names of a page's annotations. It unpacks no more than one byte past `room`.
    pub(super) fn read(names: &[String], room: usize) -> Option<Self> {
        let pieces: String = names.iter().filter_map(|name| name.strip_prefix(PREFIX)).collect();
        if pieces.is_empty() {
            return names.iter().find_map(|name| Self::read_attached(name));
        }
        let packed = BASE64_STANDARD.decode(pieces).ok()?;
        let mut data = Vec::new();
        ZlibDecoder::new(&packed[..]).take(room as u64 + 1).read_to_end(&mut data).ok()?;
        Some(Self::Data(data))
    }

    fn read_attached(name: &str) -> Option<Self> {
        let mut words = name.strip_prefix("puzzlesheet ")?.split_whitespace();
        let digest = words.next()?.to_owned();
        let items = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        Some(Self::Attached { digest, items })
    }
}
