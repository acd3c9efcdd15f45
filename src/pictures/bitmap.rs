//! A PNG as a mask.

use std::io::Cursor;
use std::ops::Range;

use super::Mask;
use crate::base::{Cell, Error, Grid, Result, Size, limits};

/// The longer side of a PNG that is scaled without a `size`.
const SCALED_SIDE: usize = 15;

/// Pixel art keeps its own cells, however far it was enlarged. Anything else is cropped to its ink and scaled.
pub(super) fn mask(png: &[u8], size: Option<Size>, max_side: usize) -> Result<Mask> {
    let ink = ink(png)?;
    let block = block_side(&ink);
    let own = Size::new(ink.size().width / block, ink.size().height / block);
    if own.width.max(own.height) <= max_side && size.is_none_or(|size| size == own) {
        return Ok(Grid::from_fn(own, |cell| ink[Cell::new(cell.row * block, cell.column * block)]));
    }
    Ok(scaled(&ink, size))
}

/// The pixels that are clearly darker than the lightest, with the picture laid on white.
fn ink(bytes: &[u8]) -> Result<Grid<bool>> {
    let damaged = |_| Error::new("the PNG is damaged, and cannot be read").with_hint("save it again");
    let mut decoder = png::Decoder::new_with_limits(Cursor::new(bytes), png::Limits { bytes: limits::LIST_BYTES });
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let Some(length) = reader.output_buffer_size().filter(|length| *length <= limits::LIST_BYTES) else {
        return Err(Error::new(format!("the picture is over the limit of {} MB, unpacked", limits::LIST_BYTES >> 20))
            .with_hint("scale it down to 1,500 pixels a side or fewer"));
    };
    let mut pixels = vec![0; length];
    let frame = reader.next_frame(&mut pixels).map_err(damaged)?;
    let (size, samples) = (Size::new(frame.width as usize, frame.height as usize), frame.color_type.samples());
    let lightness = Grid::from_fn(size, |cell| {
        let pixel = &pixels[size.index(cell) * samples..][..samples];
        let sample = |index: usize| u32::from(pixel[index]);
        let grey = if samples < 3 { sample(0) } else { (3 * sample(0) + 6 * sample(1) + sample(2)) / 10 };
        let opacity = if samples % 2 == 0 { sample(samples - 1) } else { 255 };
        (255 - (255 - grey) * opacity / 255) as u8
    });
    let (darkest, lightest) =
        lightness.values().iter().fold((255, 0), |(low, high), own| (low.min(*own), high.max(*own)));
    let threshold = lightest - (lightest - darkest) / 4;
    Ok(Grid::from_fn(size, |cell| lightness[cell] < threshold))
}

/// The side of the largest squares of one colour that tile the picture.
fn block_side(ink: &Mask) -> usize {
    let mut side = gcd(ink.size().width, ink.size().height);
    for (Cell { row, column }, &is_ink) in ink.iter() {
        if column > 0 && ink[Cell::new(row, column - 1)] != is_ink {
            side = gcd(side, column);
        }
        if row > 0 && ink[Cell::new(row - 1, column)] != is_ink {
            side = gcd(side, row);
        }
    }
    side
}

/// The corner and the size of the smallest rectangle that holds all the ink.
fn bounds(ink: &Mask) -> (Cell, Size) {
    let mut from = Cell::new(ink.size().height, ink.size().width);
    let mut to = Cell::new(0, 0);
    for (cell, _) in ink.iter().filter(|(_, is_ink)| **is_ink) {
        from = Cell::new(from.row.min(cell.row), from.column.min(cell.column));
        to = Cell::new(to.row.max(cell.row + 1), to.column.max(cell.column + 1));
    }
    (from, Size::new(to.column.saturating_sub(from.column), to.row.saturating_sub(from.row)))
}

fn scaled(ink: &Mask, size: Option<Size>) -> Mask {
    let (corner, crop) = bounds(ink);
    let longer = crop.width.max(crop.height).max(1);
    let side = |pixels: usize| ((pixels * SCALED_SIDE + longer / 2) / longer).max(1);
    let size = size.unwrap_or(Size::new(side(crop.width), side(crop.height)));
    Grid::from_fn(size, |cell| {
        let rows = pixels_under(cell.row, crop.height, size.height);
        let columns = pixels_under(cell.column, crop.width, size.width);
        let mut inked = 0;
        for row in rows.clone() {
            for column in columns.clone() {
                inked += usize::from(ink[Cell::new(corner.row + row, corner.column + column)]);
            }
        }
        // Two fifths of its pixels fill a cell, so that outlines survive.
        5 * inked > 2 * rows.len() * columns.len()
    })
}

/// The pixels of a line that one of its cells touches.
fn pixels_under(cell: usize, pixels: usize, cells: usize) -> Range<usize> {
    cell * pixels / cells..((cell + 1) * pixels).div_ceil(cells)
}

const fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
