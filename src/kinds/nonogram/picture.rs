//! A teacher's own picture, from text art or a PNG.

use std::io::Cursor;

use super::board::{MAX_SIDE, Picture};
use crate::base::{Cell, Error, Grid, Result, Size, limits, text};

/// The longer side of a PNG that is scaled without a `size`.
const SCALED_SIDE: usize = 15;
const BLANKS: &str = ". 0_-·□░⬜\u{a0}";

pub(super) fn read(bytes: &[u8], size: Option<Size>) -> Result<Picture> {
    let picture = if bytes.starts_with(b"\x89PNG") { scaled(&ink(bytes)?, size) } else { art(bytes, size)? };
    if picture.rows.iter().all(|row| *row == 0) {
        return Err(
            Error::new("the picture has no filled cell").with_hint("draw in bold, dark shapes on a light ground")
        );
    }
    Ok(picture)
}

fn art(bytes: &[u8], size: Option<Size>) -> Result<Picture> {
    let hint = "give a PNG, or rows of `#` for filled cells and `.` for blank ones";
    let source =
        str::from_utf8(bytes).map_err(|_| Error::new("the picture is neither a PNG nor text").with_hint(hint))?;
    let rows: Vec<_> = source.trim_start_matches(['\u{feff}', '\r', '\n']).trim_end().lines().collect();
    let picture = from_art(&rows).map_err(|cause| Error::new(cause).with_hint(hint))?;
    match size.filter(|size| *size != picture.size()) {
        Some(size) => Err(Error::new(format!("the picture is {}, and `size` is {size}", picture.size()))
            .with_hint("leave `size` out: text art is never scaled")
            .about("size")),
        None => Ok(picture),
    }
}

/// Where dots mark the blanks, spaces only part the cells. Otherwise they are the blanks, and rows may stop short.
pub(super) fn from_art(rows: &[&str]) -> Result<Picture, String> {
    if rows.len() > MAX_SIDE {
        return Err(format!("the picture has {}, and the limit is {MAX_SIDE}", text::counted(rows.len(), "row")));
    }
    let has_dots = rows.iter().any(|row| row.contains(|sign: char| !sign.is_whitespace() && BLANKS.contains(sign)));
    let signs = |row: &&str| -> Vec<char> {
        let is_cell = |sign: &char| !(has_dots && sign.is_whitespace() || *sign == '\u{fe0f}');
        row.trim_end().chars().filter(is_cell).collect()
    };
    let mut rows: Vec<_> = rows.iter().map(signs).collect();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    if width > MAX_SIDE {
        return Err(format!(
            "the picture is {}, and the limit is {}",
            Size::new(width, rows.len()),
            Size::square(MAX_SIDE)
        ));
    }
    if !has_dots {
        rows.iter_mut().for_each(|row| row.resize(width, ' '));
    }
    let signs = Grid::from_rows(rows, MAX_SIDE)?;
    let mut inks = signs.values().iter().filter(|sign| !BLANKS.contains(**sign));
    if let Some(first) = inks.next()
        && let Some(second) = inks.find(|sign| !sign.eq_ignore_ascii_case(first))
    {
        let [first, second] = [first, second].map(|sign| text::quote(&sign.to_string()));
        return Err(format!("the picture has both {first} and {second}, so it is not clear which cells are filled"));
    }
    Ok(Picture::from_fn(signs.size(), |cell| !BLANKS.contains(signs[cell])))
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

/// Pixel art keeps its own cells, however far it was enlarged. Anything else is cropped to its ink and scaled.
fn scaled(ink: &Grid<bool>, size: Option<Size>) -> Picture {
    let whole = ink.size();
    let (mut block, mut from, mut to) =
        (gcd(whole.width, whole.height), Cell::new(whole.height, whole.width), Cell::new(0, 0));
    for (cell @ Cell { row, column }, &is_ink) in ink.iter() {
        if column > 0 && ink[Cell::new(row, column - 1)] != is_ink {
            block = gcd(block, column);
        }
        if row > 0 && ink[Cell::new(row - 1, column)] != is_ink {
            block = gcd(block, row);
        }
        if is_ink {
            from = Cell::new(from.row.min(cell.row), from.column.min(cell.column));
            to = Cell::new(to.row.max(cell.row + 1), to.column.max(cell.column + 1));
        }
    }
    let own = Size::new(whole.width / block, whole.height / block);
    if own.width.max(own.height) <= MAX_SIDE && size.is_none_or(|size| size == own) {
        return Picture::from_fn(own, |cell| ink[Cell::new(cell.row * block, cell.column * block)]);
    }
    let crop = Size::new(to.column.saturating_sub(from.column), to.row.saturating_sub(from.row));
    let longer = crop.width.max(crop.height).max(1);
    let side = |pixels: usize| ((pixels * SCALED_SIDE + longer / 2) / longer).max(1);
    let size = size.unwrap_or(Size::new(side(crop.width), side(crop.height)));
    let share = |at: usize, pixels: usize, cells: usize| at * pixels / cells..((at + 1) * pixels).div_ceil(cells);
    Picture::from_fn(size, |cell| {
        let (rows, columns) = (share(cell.row, crop.height, size.height), share(cell.column, crop.width, size.width));
        let pixels = rows.clone().flat_map(|row| columns.clone().map(move |column| (row, column)));
        let inked = pixels.filter(|(row, column)| ink[Cell::new(from.row + row, from.column + column)]).count();
        // Under half, so that outlines survive.
        5 * inked > 2 * rows.len() * columns.len()
    })
}

const fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
