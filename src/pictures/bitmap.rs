//! The ink of a photograph, a drawing or clip art.

use image::{GrayImage, Luma};
use imageproc::contrast::otsu_level;

use super::{Mask, lighting};
use crate::base::{Cell, Error, Grid, Result, Size};
use crate::draw::Raster;

/// Tones closer than this, of 255, are one colour with noise.
const LEAST_CONTRAST: u8 = 24;
/// On clean paper, whatever is this much darker is ink, so that yellow counts beside black.
const OFF_PAPER: u8 = 48;

/// How dark each pixel is, from 0 to 255.
pub(super) struct Bitmap {
    tones: Grid<u8>,
}

impl Bitmap {
    pub fn new(raster: &Raster) -> Result<Self> {
        let size = Size::new(raster.pixels.width() as usize, raster.pixels.height() as usize);
        let pixel = |cell: Cell| raster.pixels.get_pixel(cell.column as u32, cell.row as u32).0;
        let lightness = GrayImage::from_fn(raster.pixels.width(), raster.pixels.height(), |x, y| {
            Luma([255 - tone(raster.pixels[(x, y)].0)])
        });
        let lightness = lighting::evened(&lightness).unwrap_or(lightness);
        let on_white = Grid::from_fn(size, |cell| 255 - lightness.as_raw()[size.index(cell)]);
        if has_contrast(&on_white) {
            return Ok(Self { tones: on_white });
        }
        // A white shape on a clear ground shows only in its opacity.
        let opacity = Grid::from_fn(size, |cell| pixel(cell)[3]);
        if has_contrast(&opacity) {
            return Ok(Self { tones: opacity });
        }
        let look = if on_white.values()[0] < 128 { "blank" } else { "dark all over" };
        Err(Error::new(format!("the picture is {look}, and shows no shape")).with_hint(super::BOLD_SHAPES))
    }

    /// All that stands out from the paper.
    pub fn marks(&self) -> Mask {
        let (lightest, parting) = (self.lightest(), self.parting());
        let paper = self.share_of_rim(|tone| tone - lightest < LEAST_CONTRAST);
        self.darker_than(if paper >= 60 { parting.min(lightest.saturating_add(OFF_PAPER)) } else { parting })
    }

    /// The darker of its two main tones, with the edge halfway through a blur.
    pub fn darks(&self) -> Mask {
        self.darker_than(self.parting())
    }

    /// Its marks, or its light parts where the ground is dark.
    pub fn figure(&self) -> Mask {
        let parting = self.parting();
        if self.share_of_rim(|tone| tone > parting) < 90 {
            return self.marks();
        }
        Grid::from_fn(self.tones.size(), |cell| self.tones[cell] <= parting)
    }

    fn darker_than(&self, tone: u8) -> Mask {
        Grid::from_fn(self.tones.size(), |cell| self.tones[cell] > tone)
    }

    fn lightest(&self) -> u8 {
        self.tones.values().iter().copied().min().unwrap_or(0)
    }

    /// In percent. The rim is wider than a line that frames the picture.
    fn share_of_rim(&self, counts: impl Fn(u8) -> bool) -> usize {
        let Size { width, height } = self.tones.size();
        let is_near_an_end = |place: usize, length: usize| place.min(length - 1 - place) <= length / 25;
        let (mut all, mut counted) = (0, 0);
        for (cell, tone) in self.tones.iter() {
            if is_near_an_end(cell.row, height) || is_near_an_end(cell.column, width) {
                all += 1;
                counted += usize::from(counts(*tone));
            }
        }
        100 * counted / all
    }

    /// The tone that best parts the dark from the light.
    fn parting(&self) -> u8 {
        let Size { width, height } = self.tones.size();
        GrayImage::from_raw(width as u32, height as u32, self.tones.values().to_vec())
            .map_or(0, |tones| otsu_level(&tones))
    }
}

/// Laid on white. A strong colour counts as darker than its grey.
fn tone(pixel: [u8; 4]) -> u8 {
    let [red, green, blue, opacity] = pixel.map(u32::from);
    let grey = (3 * red + 6 * green + blue) / 10;
    let lightness = grey.midpoint(red.min(green).min(blue));
    ((255 - lightness) * opacity / 255) as u8
}

fn has_contrast(tones: &Grid<u8>) -> bool {
    let (least, most) = tones.values().iter().fold((255, 0), |(least, most), tone| (least.min(*tone), most.max(*tone)));
    most - least >= LEAST_CONTRAST
}
