//! Fonts as PDF objects. This is all that printpdf does, and no other module uses it.
//!
//! For each font it writes the descriptor, the glyphs' widths, and the map from glyphs back to letters that lets a viewer
//! search and copy the text. It has no call for that alone, and embeds only what its own pages use. So it is given a
//! specimen page with every glyph, and of the document that it makes, only that page's resources are kept.

use std::collections::BTreeMap;

use lopdf::{Dictionary, Document, Object, ObjectId};
use printpdf::{
    Codepoint, FontId, Mm, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, PdfPage, PdfSaveOptions, Pt, TextItem,
};
use sha2::{Digest, Sha256};

use super::subset::{Subset, Subsets};
use super::{pack, packed_stream, unassembled};
use crate::base::{Error, Result};

/// A document that holds nothing but the fonts, and the resources by which pages name them.
pub(super) fn document_with(subsets: &Subsets<'_>) -> Result<(Document, ObjectId)> {
    let options = PdfSaveOptions { optimize: false, ..PdfSaveOptions::default() };
    let mut document = specimen(subsets)?.to_lopdf_document(&options, &mut Vec::new());
    let resources = keep_only_resources(&mut document).map_err(unassembled)?;
    pack_streams(&mut document);
    Ok((document, resources))
}

/// Takes each reader's own fonts out of the resources that all pages share, and gives the resources of each page.
pub(super) fn resources_by_page(
    document: &mut Document,
    shared: ObjectId,
    subsets: &Subsets<'_>,
    readers: &[Option<usize>],
) -> lopdf::Result<Vec<ObjectId>> {
    let listed = document.get_dictionary(shared)?.get(b"Font")?;
    let (list, fonts) = document.dereference(listed)?;
    let mut fonts = fonts.as_dict()?.clone();
    let mut own_fonts = BTreeMap::<usize, Dictionary>::new();
    for subset in subsets.all() {
        if let Some(reader) = subset.reader
            && let Some(font) = fonts.remove(subset.name.as_bytes())
        {
            own_fonts.entry(reader).or_default().set(subset.name.as_str(), font);
        }
    }
    if let Some(list) = list {
        document.objects.remove(&list);
    }
    document.get_dictionary_mut(shared)?.set("Font", fonts.clone());

    let mut own_resources = BTreeMap::new();
    for (reader, mut own) in own_fonts {
        own.extend(&fonts);
        let mut resources = document.get_dictionary(shared)?.clone();
        resources.set("Font", own);
        own_resources.insert(Some(reader), document.add_object(resources));
    }
    Ok(readers.iter().map(|reader| own_resources.get(reader).copied().unwrap_or(shared)).collect())
}

/// One page that shows every glyph.
fn specimen(subsets: &Subsets<'_>) -> Result<PdfDocument> {
    let mut document = PdfDocument::new("");
    let mut operations = vec![Op::StartTextSection];
    for subset in subsets.all() {
        let id = FontId(subset.name.clone());
        document.resources.fonts.map.insert(id.clone(), PdfFont::new(parse(subset)?));
        let mut glyphs = Vec::new();
        for (code, glyph) in (1..).zip(&subset.glyphs) {
            glyphs.push(Codepoint::with_cid(code, 0.0, glyph.text.clone()));
        }
        operations.push(Op::SetFont { font: PdfFontHandle::External(id), size: Pt(10.0) });
        operations.push(Op::ShowText { items: vec![TextItem::GlyphIds(glyphs)] });
    }
    operations.push(Op::EndTextSection);
    document.pages.push(PdfPage::new(Mm(10.0), Mm(10.0), operations));
    Ok(document)
}

fn parse(subset: &Subset) -> Result<ParsedFont> {
    let name = subset.postscript_name();
    let unusable = || {
        Error::new(format!("the font {name} cannot be embedded in a PDF"))
            .with_hint("name another `font`")
            .about("font")
    };
    let file = subset.font_file().ok_or_else(unusable)?;
    let mut font = ParsedFont::from_bytes(&file, 0, &mut Vec::new()).ok_or_else(unusable)?;
    // Six capitals before the name mark a subset, and keep two subsets apart when PDFs are merged.
    let tag: String = Sha256::digest(&file).iter().take(6).map(|byte| char::from(b'A' + byte % 26)).collect();
    font.font_name = Some(format!("{tag}+{name}"));
    Ok(font)
}

fn keep_only_resources(document: &mut Document) -> lopdf::Result<ObjectId> {
    let page = document.page_iter().next().ok_or(lopdf::Error::PageNumberNotFound(1))?;
    let resources = document.get_dictionary(page)?.get(b"Resources")?.as_reference()?;
    // Pruning keeps what the trailer leads to.
    document.trailer = Dictionary::new();
    document.trailer.set("Keep", resources);
    document.prune_objects();
    document.trailer.remove(b"Keep");
    Ok(resources)
}

fn pack_streams(document: &mut Document) {
    for object in document.objects.values_mut() {
        if let Object::Stream(stream) = object
            && !stream.dict.has(b"Filter")
        {
            *stream = packed_stream(stream.dict.clone(), pack(&stream.content));
        }
    }
}
