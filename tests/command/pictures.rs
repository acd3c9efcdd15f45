//! Pages as grey pictures.

use std::io::Cursor;

use crate::desk::Desk;

pub struct Picture {
    width: usize,
    greys: Vec<u8>,
}

impl Picture {
    pub fn from_png(bytes: &[u8]) -> Self {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        let samples = frame.color_type.samples();
        // Green stands for lightness.
        let greys = pixels.iter().skip(usize::from(samples >= 3)).step_by(samples).copied().collect();
        Self { width: frame.width as usize, greys }
    }

    /// As poppler draws it, at 200 dots an inch like our own PNGs.
    pub fn of_pdf(desk: &Desk, pdf: &str, page: &str) -> Self {
        desk.tool("pdftoppm", &["-png", "-r", "200", "-singlefile", "-f", page, pdf, "poppler"]);
        Self::from_png(&desk.read("poppler.png"))
    }

    pub fn to_png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height() as u32);
        encoder.set_compression(png::Compression::High);
        encoder.write_header().unwrap().write_image_data(&self.greys).unwrap();
        bytes
    }

    fn height(&self) -> usize {
        self.greys.len() / self.width
    }

    /// At a place given in points.
    pub fn is_dark(&self, x: f64, y: f64) -> bool {
        let [column, row] = [x, y].map(|length| (length * 200.0 / 72.0) as usize);
        self.greys[row * self.width + column] < 128
    }

    /// The widths, in points, of the paper without ink at the left and at the right.
    pub fn blank_sides(&self) -> (f64, f64) {
        let is_blank = |column: &usize| self.greys[*column..].iter().step_by(self.width).all(|grey| *grey == 255);
        let left = (0..self.width).take_while(is_blank).count();
        let right = (0..self.width).rev().take_while(is_blank).count();
        (left as f64 * 72.0 / 200.0, right as f64 * 72.0 / 200.0)
    }

    /// Each square of so many pixels a side as one, in sixteen greys.
    pub fn shrunk(&self, by: usize) -> Self {
        let width = self.width / by;
        let mean = |index: usize| {
            let corner = index / width * by * self.width + index % width * by;
            let square = (0..by).flat_map(|row| &self.greys[corner + row * self.width..][..by]);
            (square.map(|grey| usize::from(*grey)).sum::<usize>() / (by * by) / 16 * 17) as u8
        };
        Self { width, greys: (0..width * (self.height() / by)).map(mean).collect() }
    }

    /// The number of pixels that are plainly different.
    pub fn difference(&self, other: &Self) -> usize {
        assert_eq!((self.width, self.height()), (other.width, other.height()));
        self.greys.iter().zip(&other.greys).filter(|(own, other)| own.abs_diff(**other) > 60).count()
    }
}
