//! A logo or a photograph: a PNG or a JPEG, upright and no larger than print needs.

use std::fmt;
use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgba, RgbaImage};

use crate::base::{Error, Result, limits};

const JPEG_QUALITY: u8 = 85;

/// How large a picture may stay.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    /// In pixels.
    pub longest_side: u32,
    pub file_bytes: usize,
}

#[derive(PartialEq)]
pub(crate) struct Raster {
    pub pixels: RgbaImage,
    /// Reading it gives this raster again, so a saved spec gives the same sheets.
    file: Vec<u8>,
    format: ImageFormat,
}

impl Raster {
    pub fn read(file: Vec<u8>, allowance: Allowance) -> Result<Self> {
        let format = format_of(&file)?;
        let (image, has_exif) = decode(&file, format)?;
        let fits = image.width().max(image.height()) <= allowance.longest_side && file.len() <= allowance.file_bytes;
        // Not every viewer turns a picture as its EXIF says, and EXIF may tell where a photograph was taken.
        if fits && !has_exif {
            return Ok(Self { pixels: image.into_rgba8(), file, format });
        }
        Self::read(reduced(image, format, allowance), allowance)
    }

    /// Width over height.
    pub fn aspect(&self) -> f32 {
        self.pixels.width() as f32 / self.pixels.height() as f32
    }

    pub fn is_opaque(&self) -> bool {
        is_opaque(&self.pixels)
    }

    /// The pixels as a JPEG in plain RGB, if they came from one. The file itself may be grey or CMYK.
    pub fn to_jpeg(&self) -> Option<Vec<u8>> {
        (self.format == ImageFormat::Jpeg).then(|| encode(&self.pixels.clone().into(), ImageFormat::Jpeg))
    }

    /// As a spec or an SVG holds it.
    pub fn to_data_url(&self) -> String {
        format!("data:{};base64,{}", self.format.to_mime_type(), BASE64_STANDARD.encode(&self.file))
    }
}

impl fmt::Debug for Raster {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Raster({}×{})", self.pixels.width(), self.pixels.height())
    }
}

fn format_of(file: &[u8]) -> Result<ImageFormat> {
    match image::guess_format(file) {
        Ok(ImageFormat::Jpeg) if is_cut_short(file) => Err(damaged()),
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) => Ok(format),
        _ => Err(Error::new("the picture is neither a PNG nor a JPEG").with_hint("save it as one of those")),
    }
}

/// The decoder would paint the missing part of a JPEG grey, and say nothing.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    // The segments before the scan are skipped, since one may hold a thumbnail with an end of its own.
    let mut rest = &jpeg[2..];
    while let [0xff, marker @ 0xc0..=0xfe, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        let length = usize::from(u16::from_be_bytes([high, low]));
        rest = rest.get(2 + length..).unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == END_OF_IMAGE)
}

/// The picture upright, and whether its file has EXIF data.
fn decode(file: &[u8], format: ImageFormat) -> Result<(DynamicImage, bool)> {
    let mut decoder = ImageReader::with_format(Cursor::new(file), format).into_decoder().map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > limits::PICTURE_PIXELS {
        return Err(too_large());
    }
    let has_exif = decoder.exif_metadata().map_err(refusal)?.is_some();
    let orientation = decoder.orientation().map_err(refusal)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(refusal)?;
    image.apply_orientation(orientation);
    Ok((image, has_exif))
}

/// A file within the allowance. A drawing stays a PNG if it can, and so does all that has transparency.
fn reduced(image: DynamicImage, mut format: ImageFormat, allowance: Allowance) -> Vec<u8> {
    let mut pixels = image.into_rgba8();
    let can_be_jpeg = is_opaque(&pixels);
    // Scaling mixes in the colour of unseen pixels. That is often black, which would leave a dark fringe.
    for pixel in pixels.pixels_mut().filter(|pixel| pixel[3] == 0) {
        *pixel = Rgba([255, 255, 255, 0]);
    }
    let mut image = DynamicImage::from(pixels);
    let mut side = allowance.longest_side;
    loop {
        if image.width().max(image.height()) > side {
            image = image.thumbnail(side, side);
        }
        let file = encode(&image, format);
        if file.len() <= allowance.file_bytes {
            return file;
        }
        if format == ImageFormat::Png && can_be_jpeg {
            format = ImageFormat::Jpeg;
        } else {
            side = image.width().max(image.height()) * 4 / 5;
        }
    }
}

fn is_opaque(pixels: &RgbaImage) -> bool {
    pixels.pixels().all(|pixel| pixel[3] == 255)
}

fn encode(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let written = match format {
        ImageFormat::Jpeg => JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY).encode_image(&image.to_rgb8()),
        _ => image.write_to(&mut file, format),
    };
    written.expect("a small picture can be written to memory");
    file.into_inner()
}

fn refusal(cause: ImageError) -> Error {
    if matches!(cause, ImageError::Limits(_)) { too_large() } else { damaged() }
}

fn damaged() -> Error {
    Error::new("the picture is damaged, and cannot be read").with_hint("save it again as a PNG or a JPEG")
}

fn too_large() -> Error {
    Error::new(format!("the picture is over the limit of {} million pixels", limits::PICTURE_PIXELS / 1_000_000))
        .with_hint("scale it down; 2,000 pixels a side are enough for print")
}
