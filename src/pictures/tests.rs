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
