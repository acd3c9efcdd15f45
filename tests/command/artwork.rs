//! Logos and cover pictures.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};

use crate::desk::{Desk, assert_wording, exchange};
use crate::pictures::Picture;

const MAZE: &str = "seed: 1\npuzzles: [{type: maze}]\n";

/// Twice as wide as high. Its left half is black, and its right half a black that is wholly transparent.
fn crest() -> Vec<u8> {
    let pixels = RgbaImage::from_fn(2000, 1000, |x, _| Rgba([0, 0, 0, if x < 1000 { 255 } else { 0 }]));
    let mut file = Cursor::new(Vec::new());
    pixels.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

/// As from a camera held on its side: stored wide with its left half dark, and to be shown tall with its top half dark.
fn photograph() -> Vec<u8> {
    const TURN_CLOCKWISE: &[u8] = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let pixels = RgbImage::from_fn(600, 400, |x, _| Rgb(if x < 300 { [20, 30, 90] } else { [250, 220, 160] }));
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(TURN_CLOCKWISE.to_vec()).unwrap();
    encoder.encode_image(&pixels).unwrap();
    file
}

fn desk() -> Desk {
    Desk::new().with("crest.png", crest()).with("photo.jpg", photograph())
}

/// The first page as poppler, librsvg and our own PNG show it.
fn first_page(desk: &Desk, spec: &str) -> [Picture; 3] {
    desk.print(spec, &[]);
    desk.out(&["make", "out.yaml", "-o", "page.svg"]);
    desk.out(&["make", "out.yaml", "-o", "page.png"]);
    desk.tool("rsvg-convert", &["--dpi-x", "200", "--dpi-y", "200", "-o", "rsvg.png", "page-1.svg"]);
    let read = |name| Picture::from_png(&desk.read(name));
    [Picture::of_pdf(desk, "out.pdf", "1"), read("rsvg.png"), read("page-1.png")]
}

fn assert_alike([pdf, svg, png]: &[Picture; 3]) {
    assert_eq!(pdf.shrunk(8).difference(&svg.shrunk(8)), 0);
    assert_eq!(pdf.shrunk(8).difference(&png.shrunk(8)), 0);
}

#[test]
fn a_logo_keeps_its_proportions_and_transparency_in_every_format_even_without_a_title() {
    let pictures = first_page(&desk(), &format!("title: ''\npaper: letter\nlogo: crest.png\n{MAZE}"));
    for picture in &pictures {
        // The dark half is a square of about 36 points in the corner of the margins.
        assert!(picture.is_dark(41.0, 41.0) && picture.is_dark(72.0, 72.0));
        assert!(!picture.is_dark(79.0, 55.0) && !picture.is_dark(105.0, 55.0));
    }
    assert_alike(&pictures);
}

#[test]
fn a_photograph_stands_upright_on_the_cover_in_every_format() {
    let spec = format!("paper: letter\nlogo: crest.png\nbook: {{cover: {{picture: photo.jpg}}}}\n{MAZE}");
    let pictures = first_page(&desk(), &spec);
    for picture in &pictures {
        assert!(picture.is_dark(230.0, 360.0) && picture.is_dark(380.0, 360.0));
        assert!(!picture.is_dark(230.0, 580.0) && !picture.is_dark(380.0, 580.0));
    }
    assert_alike(&pictures);
}

#[test]
fn a_class_shares_one_small_copy_of_the_logo_and_the_key_has_none() {
    let desk = desk();
    desk.print(&format!("logo: crest.png\npupils: 3\n{MAZE}"), &["--hints"]);
    // Each line is: page, number, type, width, height, and five more before the object's number.
    let images = |pdf| -> Vec<String> {
        let list = desk.tool("pdfimages", &["-list", pdf]);
        let rows = list.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
        rows.filter(|row| row.get(2) == Some(&"image")).map(|row| [row[3], row[4], row[10]].join(" ")).collect()
    };
    let shown = images("out.pdf");
    assert_eq!(shown, vec![shown[0].clone(); 3]);
    assert!(shown[0].starts_with("700 350 "), "{shown:?}");
    assert!(images("out-key.pdf").is_empty() && images("out-hints.pdf").is_empty());
    desk.out(&["key", "out.pdf", "-o", "again.pdf"]);
    assert!(desk.read("again.pdf") == desk.read("out-key.pdf"));
}

#[test]
fn a_picture_that_cannot_be_printed() {
    let (png, jpeg) = (crest(), photograph());
    // A header that claims 30,000 pixels a side.
    let mut huge = jpeg.clone();
    let frame = huge.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x75, 0x30, 0x75, 0x30]);
    let desk = Desk::new()
        .with("cut.png", &png[..png.len() / 2])
        .with("cut.jpg", &jpeg[..jpeg.len() - 200])
        .with("huge.jpg", huge)
        .with("crest.svg", "<svg/>")
        .with("empty.png", "");
    let mut said = String::new();
    for lines in [
        "logo: cut.png",
        "logo: cut.jpg",
        "logo: huge.jpg",
        "logo: crest.svg",
        "logo: empty.png",
        "logo: lost.png",
        "logo: data:image/png;base64,???",
        "book:\n  cover:\n    picture: snowmann",
    ] {
        desk.write("spec.yaml", format!("{lines}\n{MAZE}"));
        said += &exchange(lines, &desk.refusal("make spec.yaml"));
    }
    assert_wording!(said);
}

#[test]
fn emoji_print_in_titles_names_and_words_and_a_pdf_holds_only_its_own() {
    let desk = Desk::new();
    let spec = "title: Party 🎉\nlogo: balloon\nbook: {cover: {picture: ⛄}}\npupils: [Ada 👍🏽, Ben ❤️]\n\
        puzzles: [{type: word-search, words: [cake 🎂, hat]}]";
    desk.write("party.yaml", spec);
    desk.write("plain.yaml", MAZE);
    desk.out(&["make", "party.yaml"]);
    desk.out(&["make", "plain.yaml"]);
    let text = desk.pages("party.pdf").concat();
    assert!(["🎉", "🎈", "⛄", "👍", "❤", "🎂"].iter().all(|emoji| text.contains(emoji)), "{text}");
    let (party, plain) = (desk.read("party.pdf"), desk.read("plain.pdf"));
    assert!(party.len() < plain.len() + 30_000, "{} bytes", party.len());
    assert!(!String::from_utf8_lossy(&plain).contains("Emoji"));
    assert!(desk.out(&["pictures"]).lines().any(|line| line == "sailboat"));
}
