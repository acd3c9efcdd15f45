//! The data that a PDF carries along as an attached file.

use lopdf::{Dictionary, Document, LoadOptions, Object, Stream, dictionary};

use super::{pack, packed_stream};
use crate::base::{Error, Result, limits};

const NAME: &str = "puzzlesheet-boards.json";

/// Gives the catalogue's `Names`.
pub(super) fn attach(document: &mut Document, data: &[u8]) -> Dictionary {
    let file = document.add_object(packed_stream(
        dictionary! { "Type" => "EmbeddedFile", "Subtype" => "application/json" },
        pack(data),
    ));
    let name = || Object::string_literal(NAME);
    let about = Object::string_literal("The boards, from which puzzlesheet reprints the key");
    let spec = document.add_object(dictionary! {
        "Type" => "Filespec", "F" => name(), "UF" => name(), "Desc" => about, "EF" => dictionary! { "F" => file },
    });
    dictionary! { "EmbeddedFiles" => dictionary! { "Names" => vec![name(), spec.into()] } }
}

pub(crate) fn attached(pdf: &[u8]) -> Result<Vec<u8>> {
    let remake = "use the pupils' PDF as puzzlesheet saved it, or make it again with the seed in its footer";
    let refuse = |cause: &str| Error::new(cause).with_hint(remake);
    if !pdf.windows(5).take(1024).any(|start| start == b"%PDF-") {
        return Err(refuse("this is not a PDF"));
    }
    let options = LoadOptions { max_decompressed_size: Some(limits::LIST_BYTES), ..LoadOptions::default() };
    let document =
        Document::load_mem_with_options(pdf, options).map_err(|_| refuse("this PDF is damaged or incomplete"))?;
    if document.is_encrypted() {
        return Err(refuse("this PDF is locked with a password"));
    }
    let files: Vec<_> =
        document.objects.values().filter_map(|object| our_file(&document, object).ok().flatten()).collect();
    let creator = || document.trailer.get_deref(b"Info", &document)?.as_dict()?.get(b"Creator")?.as_str();
    match files[..] {
        [file] => file
            .get_plain_content_with_limit(limits::DOCUMENT_BYTES)
            .map_err(|_| refuse("the boards in this PDF are damaged")),
        [] if creator().is_ok_and(|creator| creator.starts_with(b"puzzlesheet")) => Err(refuse(
            "this PDF holds no boards: it is a key or hints, it was made with `reprint: no`, or another program removed them",
        )),
        [] => Err(refuse(
            "this PDF holds no boards: puzzlesheet did not make it, or it was scanned or printed to a new file",
        )),
        _ => Err(refuse("this PDF was joined from several, and holds the boards of each")),
    }
}

/// Found by its name wherever it hangs, since other programs rearrange a PDF's tree of names.
fn our_file<'a>(document: &'a Document, object: &'a Object) -> lopdf::Result<Option<&'a Stream>> {
    let spec = object.as_dict()?;
    if spec.get(b"F")?.as_str()? != NAME.as_bytes() {
        return Ok(None);
    }
    spec.get_deref(b"EF", document)?.as_dict()?.get_deref(b"F", document)?.as_stream().map(Some)
}
