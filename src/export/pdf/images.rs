//! Pictures as PDF objects, each once however many pages show it.

use std::sync::Arc;

use lopdf::{Dictionary, Document, ObjectId, Stream, dictionary};

use super::{pack, packed_stream};
use crate::draw::{Drawing, Raster, Shape};

#[derive(Default)]
pub(super) struct Images(Vec<Arc<Raster>>);

impl Images {
    pub fn add(&mut self, drawing: &Drawing) {
        for shape in &drawing.shapes {
            if let Shape::Image(image) = shape
                && self.index(&image.raster).is_none()
            {
                self.0.push(image.raster.clone());
            }
        }
    }

    /// What a page's stream calls a picture that was added.
    pub fn name(&self, raster: &Arc<Raster>) -> String {
        format!("Im{}", self.index(raster).expect("a page's pictures are added before it is written"))
    }

    fn index(&self, raster: &Arc<Raster>) -> Option<usize> {
        self.0.iter().position(|known| Arc::ptr_eq(known, raster))
    }

    /// Adds them to the resources that all pages share.
    pub fn embed(&self, document: &mut Document, resources: ObjectId) -> lopdf::Result<()> {
        if self.0.is_empty() {
            return Ok(());
        }
        let mut named = Dictionary::new();
        for raster in &self.0 {
            let mut stream = colors(raster);
            if !raster.is_opaque() {
                stream.dict.set("SMask", document.add_object(opacity(raster)));
            }
            named.set(self.name(raster), document.add_object(stream));
        }
        document.get_dictionary_mut(resources)?.set("XObject", named);
        Ok(())
    }
}

fn colors(raster: &Raster) -> Stream {
    let mut entries = entries(raster, "DeviceRGB");
    if let Some(jpeg) = raster.to_jpeg() {
        entries.set("Filter", "DCTDecode");
        return Stream::new(entries, jpeg);
    }
    let mut samples = Vec::new();
    for pixel in raster.pixels.pixels() {
        samples.extend_from_slice(&pixel.0[..3]);
    }
    packed_stream(entries, pack(&samples))
}

fn opacity(raster: &Raster) -> Stream {
    let samples: Vec<u8> = raster.pixels.pixels().map(|pixel| pixel[3]).collect();
    packed_stream(entries(raster, "DeviceGray"), pack(&samples))
}

fn entries(raster: &Raster, color_space: &str) -> Dictionary {
    dictionary! {
        "Type" => "XObject",
        "Subtype" => "Image",
        "Width" => raster.pixels.width(),
        "Height" => raster.pixels.height(),
        "ColorSpace" => color_space,
        "BitsPerComponent" => 8,
    }
}
