use std::io::Cursor;

use image::imageops::{FilterType, resize};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};

use super::*;
use crate::base::Cell;

const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];
const CLEAR: [u8; 4] = [0; 4];

const SPRITE: [&str; 8] = [
    "..#.....#...",
    "...#...#....",
    "..#######...",
    ".##.###.##..",
    "###########.",
    "#.#######.#.",
    "#.#.....#.#.",
    "...##.##...#",
];

fn saved(pixels: RgbaImage, format: ImageFormat) -> Picture {
    let image = DynamicImage::from(pixels);
    let image = if format == ImageFormat::Jpeg { image.into_rgb8().into() } else { image };
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    Picture::from_file(file.into_inner(), |_| unreachable!()).unwrap()
}

fn rows(picture: &Picture, size: Option<Size>) -> Vec<String> {
    picture.mask(size, 30).unwrap().to_text(|is_filled| if *is_filled { '#' } else { '.' })
}

/// An ellipse twice as wide as it is high, inked from `inner` percent of its radius outwards.
fn ellipse(inner: u32, ink: [u8; 4], ground: [u8; 4]) -> RgbaImage {
    RgbaImage::from_fn(260, 190, |x, y| {
        let distance = (x.abs_diff(120).pow(2) + (2 * y.abs_diff(80)).pow(2)).isqrt();
        Rgba(if (inner..100).contains(&distance) { ink } else { ground })
    })
}

#[test]
fn enlarged_pixel_art_keeps_its_cells() {
    let pixel = |x, y| Rgba(if SPRITE[y as usize].as_bytes()[x as usize] == b'#' { BLACK } else { WHITE });
    let sprite = RgbaImage::from_fn(12, 8, pixel);
    for (width, filter) in [
        (480, FilterType::Nearest),
        (201, FilterType::Nearest),
        (240, FilterType::Triangle),
        (240, FilterType::CatmullRom),
    ] {
        for format in [ImageFormat::Png, ImageFormat::Jpeg] {
            let picture = saved(resize(&sprite, width, width * 2 / 3, filter), format);
            assert_eq!(rows(&picture, None), SPRITE, "{width}, {filter:?}, {format:?}");
        }
    }
}

#[test]
fn a_shape_is_padded_and_the_same_in_any_colours() {
    let size = Some(Size::square(12));
    let plain = rows(&saved(ellipse(0, BLACK, WHITE), ImageFormat::Png), size);
    let filled: Vec<_> = plain.iter().map(|row| row.matches('#').count()).collect();
    assert_eq!(filled, [0, 0, 0, 6, 10, 12, 12, 10, 6, 0, 0, 0]);
    for (ink, ground) in [([255, 230, 0, 255], WHITE), (WHITE, BLACK), (WHITE, CLEAR), (BLACK, CLEAR)] {
        assert_eq!(rows(&saved(ellipse(0, ink, ground), ImageFormat::Png), size), plain, "{ink:?} on {ground:?}");
    }
}

#[test]
fn a_thin_outline_survives_and_gives_a_solid_shape_despite_a_gap() {
    let mut outline = ellipse(97, BLACK, WHITE);
    for y in 0..80 {
        outline.put_pixel(120, y, Rgba(WHITE));
    }
    let picture = saved(outline, ImageFormat::Jpeg);
    let drawn = rows(&picture, None);
    assert!(drawn.iter().all(|row| row.contains('#')) && drawn[4].contains(".........."), "{drawn:#?}");
    assert!(picture.shape().unwrap().mask(Size::square(5))[Cell::new(2, 2)]);
    assert_eq!(Picture::from_inline(&picture.to_inline()), Ok(Some(picture)));
}

#[test]
fn a_bold_ring_keeps_its_hole() {
    let ring = RgbaImage::from_fn(200, 200, |x, y| {
        let is_ink = (50 * 50..90 * 90).contains(&(x.abs_diff(100).pow(2) + y.abs_diff(100).pow(2)));
        Rgba(if is_ink { [0, 0, 0, 255] } else { [255; 4] })
    });
    let mask = saved(ring, ImageFormat::Png).shape().unwrap().mask(Size::square(15));
    assert!(!mask[Cell::new(7, 7)] && mask[Cell::new(7, 1)]);
}

#[test]
fn pixel_art_within_a_margin_is_read_square_for_square() {
    let art = ["#.#.#.#", "#######", "#..#..#", "#######", ".#...#.", "##...##"];
    let pixels = RgbaImage::from_fn(233, 201, |x, y| {
        let (column, row) = (x.wrapping_sub(37) as usize / 20, y.wrapping_sub(29) as usize / 20);
        let is_ink = art.get(row).is_some_and(|row| row.as_bytes().get(column) == Some(&b'#'));
        Rgba(if is_ink { [0, 0, 0, 255] } else { [255; 4] })
    });
    assert_eq!(rows(&saved(pixels, ImageFormat::Png), None), art);
}

#[test]
fn a_photograph_gives_its_drawing_and_not_its_shadow() {
    let photograph = |shade: u32| {
        let pixels = RgbaImage::from_fn(400, 300, |x, y| {
            let is_ink =
                (x.abs_diff(200) < 20 && y.abs_diff(150) < 100) || (x.abs_diff(200) < 100 && y.abs_diff(150) < 20);
            let light = (235 - shade * x / 400) / if is_ink { 4 } else { 1 };
            Rgba([light as u8, light as u8, light as u8, 255])
        });
        rows(&saved(pixels, ImageFormat::Png), Some(Size::square(10)))
    };
    assert_eq!(photograph(150), photograph(0));
}
