//! Takes the shadows out of a photograph of paper.

use image::imageops::{FilterType, resize};
use image::{GrayImage, Luma};
use imageproc::morphology::{Mask, grayscale_close};

/// The paper's lightness is sampled in so many patches a side. A stroke narrower than five of them is no shadow.
const PATCHES: u32 = 32;
/// Of 255. Paper in shade is lighter than this, and ink that reaches the edge is darker.
const DEEPEST_SHADE: u8 = 50;
/// Light that falls off gives at least so many tones along the edge, where flat colours give a few.
const LEAST_TONES: usize = 16;

/// Each pixel's lightness as a share of the paper's around it. `None` where the light is even.
pub(super) fn evened(lightness: &GrayImage) -> Option<GrayImage> {
    let (width, height) = lightness.dimensions();
    if width.min(height) < 2 * PATCHES {
        return None;
    }
    let mut patches = GrayImage::new(PATCHES, PATCHES);
    for (x, y, Luma([light])) in lightness.enumerate_pixels() {
        let patch = &mut patches[(x * PATCHES / width, y * PATCHES / height)].0[0];
        *patch = (*patch).max(*light);
    }
    let is_at_edge = |(x, y, _): &(u32, u32, _)| [*x, *y].iter().any(|place| [0, PATCHES - 1].contains(place));
    let mut edge: Vec<_> = patches.enumerate_pixels().filter(is_at_edge).map(|(.., light)| light.0[0]).collect();
    edge.sort_unstable();
    let shade = edge[0];
    edge.dedup();
    let is_gradual = edge.len() >= LEAST_TONES && edge.array_windows().all(|[darker, lighter]| lighter - darker < 60);
    if shade < DEEPEST_SHADE || !is_gradual {
        return None;
    }
    let paper = resize(&grayscale_close(&patches, &Mask::square(2)), width, height, FilterType::Triangle);
    Some(GrayImage::from_fn(width, height, |x, y| {
        // What is darker than any paper at the edge is a filled shape.
        let paper = paper[(x, y)].0[0].max(shade);
        Luma([(255 * u32::from(lightness[(x, y)].0[0]) / u32::from(paper)).min(255) as u8])
    }))
}
