//! The pen that kinds draw with. It measures in cells and names its inks and lines, which keeps
//! every kind in one family at any size and in any style.

use super::{Cap, Drawing, Fonts, Ink, Palette, Path, Point, Rect, Shape, SharedLine, Stroke, Text, Weight};
use crate::base::{Cell, Direction, Grid, Size};

/// In points. Smaller type is set at this size; the layout refuses cells that could not hold it.
pub(crate) const SMALLEST_TYPE: f32 = 6.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Line {
    /// Between cells.
    Thin,
    /// Small outlines, such as an island's.
    Medium,
    /// Frames and the borders of regions.
    Thick,
    /// A round-ended line of this many cells' width.
    Round(f32),
}

/// How a label is set. Its size is in cells.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Type {
    pub size: f32,
    pub weight: Weight,
    pub ink: Ink,
}

impl Type {
    pub const fn regular(size: f32, ink: Ink) -> Self {
        Self { size, weight: Weight::Regular, ink }
    }

    pub const fn bold(size: f32, ink: Ink) -> Self {
        Self { size, weight: Weight::Bold, ink }
    }
}

pub(crate) struct Pen<'a> {
    drawing: &'a mut Drawing,
    fonts: &'a Fonts,
    palette: &'a Palette,
    origin: Point,
    cell: f32,
    /// The width within which it draws from the right, if it does.
    mirror: Option<f32>,
    /// Above 1 in large print.
    line_scale: f32,
}

impl<'a> Pen<'a> {
    /// A pen whose `(0, 0)` is at `origin` and whose unit is `cell` points long.
    pub fn new(drawing: &'a mut Drawing, fonts: &'a Fonts, palette: &'a Palette, origin: Point, cell: f32) -> Self {
        Self { drawing, fonts, palette, origin, cell, mirror: None, line_scale: 1.0 }
    }

    pub fn with_lines(self, line_scale: f32) -> Self {
        Self { line_scale, ..self }
    }

    pub fn is_large_print(&self) -> bool {
        self.line_scale > 1.0
    }

    /// For a board of this width. If its words are read from the right, the pen measures from its right edge.
    pub fn reading(&mut self, is_leftward: bool, width: f32) -> Pen<'_> {
        Pen { drawing: self.drawing, mirror: is_leftward.then_some(width), ..*self }
    }

    pub fn fill(&mut self, path: Path, ink: Ink) {
        self.paint(path, Some(ink), None);
    }

    pub fn stroke(&mut self, path: Path, line: Line, ink: Ink) {
        self.paint(path, None, Some((line, ink)));
    }

    pub fn fill_and_stroke(&mut self, path: Path, fill: Ink, line: Line, ink: Ink) {
        self.paint(path, Some(fill), Some((line, ink)));
    }

    pub fn shade(&mut self, cells: impl IntoIterator<Item = Cell>, ink: Ink) {
        self.fill(cells.into_iter().map(|cell| Path::rect(Rect::of(cell))).collect(), ink);
    }

    /// The thin lines between all cells of a board.
    pub fn cell_lines(&mut self, size: Size) {
        self.rule(size, Size::square(1), Line::Thin, Ink::Soft);
    }

    /// Lines across a board that cut it into blocks.
    pub fn rule(&mut self, size: Size, block: Size, line: Line, ink: Ink) {
        let mut path = Path::default();
        for x in (block.width..size.width).step_by(block.width) {
            path.add_line(Point::new(x as f32, 0.0), Point::new(x as f32, size.height as f32));
        }
        for y in (block.height..size.height).step_by(block.height) {
            path.add_line(Point::new(0.0, y as f32), Point::new(size.width as f32, y as f32));
        }
        self.stroke(path, line, ink);
    }

    /// Thick lines between neighbouring cells of different regions.
    pub fn borders<T: PartialEq>(&mut self, regions: &Grid<T>) {
        let mut borders = Path::default();
        for (cell, region) in regions.iter() {
            let rect = Rect::of(cell);
            let sides =
                [(Direction::E, Point::new(rect.right(), rect.y)), (Direction::S, Point::new(rect.x, rect.bottom()))];
            for (direction, from) in sides {
                if regions.size().step(cell, direction).is_some_and(|other| regions[other] != *region) {
                    borders.add_line(from, Point::new(rect.right(), rect.bottom()));
                }
            }
        }
        self.stroke(borders, Line::Thick, Ink::Main);
    }

    pub fn frame(&mut self, size: Size) {
        self.stroke(Path::rect(Rect::new(0.0, 0.0, size.width as f32, size.height as f32)), Line::Thick, Ink::Main);
    }

    /// Text whose capitals and digits are centred on a point.
    pub fn label(&mut self, centre: Point, text: &str, style: Type) {
        self.centred(centre, self.line(text, style), style);
    }

    /// The same for a line that has a direction of its own, whatever the board's.
    pub(super) fn phrase(&mut self, centre: Point, text: &str, is_leftward: bool, style: Type) {
        self.centred(centre, self.fonts.line(text, style.weight, is_leftward), style);
    }

    /// One letter in the middle of its cell. To stay inside, a wide one such as a Hindi cluster or `CH` is made smaller, and a
    /// deep one such as an Arabic letter is lifted.
    pub fn letter(&mut self, centre: Point, letter: &str, style: Type) {
        const WIDEST: f32 = 0.8;
        /// In ems below the baseline.
        const DEEPEST: f32 = 0.12;
        let line = self.line(letter, style);
        if line.runs.iter().all(|run| run.face.is_plain) && letter.chars().nth(1).is_none() {
            return self.centred(centre, line, style);
        }
        let style = Type { size: style.size.min(WIDEST / line.width), ..style };
        let is_plain = line.runs.iter().all(|run| run.face.is_plain);
        let depth = line.ink().map(Rect::bottom).filter(|_| !is_plain).fold(DEEPEST, f32::max);
        self.centred(centre.moved(0.0, (DEEPEST - depth) * self.size(style) / 2.0), line, style);
    }

    /// A line drawing in the middle of a square. All are drawn to one scale, at which the largest fills it.
    pub fn emoji(&mut self, square: Rect, emoji: char, ink: Ink) {
        const LARGEST_IN_EMS: f32 = 1.22;
        let style = Type::regular(square.width / LARGEST_IN_EMS, ink);
        let line = self.line(&emoji.to_string(), style);
        let (middle, size) = (line.ink().next().unwrap_or_default().centre(), self.size(style));
        self.set(square.centre().moved(-middle.x * size, -middle.y * size), line, style);
    }

    /// Text from the start of its baseline.
    pub fn write(&mut self, baseline: Point, text: &str, style: Type) {
        self.set(baseline, self.line(text, style), style);
    }

    fn line(&self, text: &str, style: Type) -> SharedLine {
        self.fonts.line(text, style.weight, self.mirror.is_some())
    }

    fn centred(&mut self, centre: Point, line: SharedLine, style: Type) {
        let size = self.size(style);
        self.set(centre.moved(-line.width * size / 2.0, self.fonts.cap_height() * size / 2.0), line, style);
    }

    fn set(&mut self, start: Point, line: SharedLine, style: Type) {
        let left = if self.mirror.is_some() { start.moved(line.width * self.size(style), 0.0) } else { start };
        let size = (style.size * self.cell).max(SMALLEST_TYPE);
        Text { at: self.place(left), size, color: self.palette.color(style.ink), line }
            .add_to(&mut self.drawing.shapes);
    }

    /// The middle of a line's first gap, from the start of its middle.
    pub fn gap_in(&self, text: &str, style: Type) -> Option<Point> {
        let gap = self.line(text, style).gaps.first()?.centre();
        Some(Point::new(gap.x * self.size(style), (gap.y + self.fonts.cap_height() / 2.0) * self.size(style)))
    }

    pub fn width(&self, text: &str, style: Type) -> f32 {
        self.fonts.width(text, style.weight) * self.size(style)
    }

    /// The size at which a type is really set, in cells.
    pub(super) fn size(&self, style: Type) -> f32 {
        style.size.max(SMALLEST_TYPE / self.cell)
    }

    /// A maze's narrow paths must stay open.
    fn scaled(&self, width: f32) -> f32 {
        (width * self.line_scale).min(width.max(0.15 * self.cell))
    }

    fn place(&self, point: Point) -> Point {
        let x = self.mirror.map_or(point.x, |width| width - point.x);
        self.origin.moved(x * self.cell, point.y * self.cell)
    }

    fn paint(&mut self, path: Path, fill: Option<Ink>, stroke: Option<(Line, Ink)>) {
        if path.0.is_empty() {
            return;
        }
        let stroke = stroke.map(|(line, ink)| {
            // The floors, in points, are what a photocopier still picks up.
            let (width, cap) = match line {
                Line::Thin => (self.scaled((self.cell * 0.02).clamp(0.4, 0.7)), Cap::Square),
                Line::Medium => (self.scaled((self.cell * 0.04).clamp(0.6, 1.3)), Cap::Square),
                Line::Thick => (self.scaled((self.cell * 0.075).clamp(1.1, 2.4)), Cap::Square),
                Line::Round(cells) => ((self.cell * cells).max(0.4), Cap::Round),
            };
            Stroke { width, color: self.palette.color(ink), cap }
        });
        let path = path.map(|point| self.place(point));
        self.drawing.shapes.push(Shape::Path { path, fill: fill.map(|ink| self.palette.color(ink)), stroke });
    }
}
