//! A piece of a page, built from its own top left corner and then put in place.

use std::sync::Arc;

use crate::base::Cell;
use crate::draw::{
    Cap, Color, Drawing, Fonts, Image, Palette, Part, Path, Pen, Point, Raster, Rect, Role, Shape, Stroke,
};
use crate::puzzle::{Options, Solved};

#[derive(Clone, Default)]
pub(crate) struct Block {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
    /// In reading order, without the boards.
    pub parts: Vec<Part>,
    pub boards: Vec<PlacedBoard>,
    /// The entries that have words here without their board.
    pub words_of: Vec<usize>,
    /// Those whose answer is a list here.
    pub answers_of: Vec<usize>,
}

/// A board is drawn only when its page is wanted, which keeps a long run small in memory.
#[derive(Clone)]
pub(crate) struct PlacedBoard {
    /// Its place among the book's entries.
    pub entry: usize,
    pub solved: Arc<dyn Solved>,
    /// `None` on the key.
    pub sheet: Option<Arc<Options>>,
    pub shaded: Vec<Cell>,
    pub frame: Rect,
    pub cell: f32,
    pub line_scale: f32,
    /// For those who cannot see it.
    pub description: String,
    /// How many of its block's parts are read before it.
    pub parts_before: usize,
}

impl Block {
    pub fn empty(width: f32, height: f32) -> Self {
        Self { width, height, ..Self::default() }
    }

    /// A picture in its own proportions, as large as fits.
    pub fn picture(raster: &Arc<Raster>, most_width: f32, most_height: f32) -> Self {
        let width = most_width.min(most_height * raster.aspect());
        let frame = Rect::new(0.0, 0.0, width, width / raster.aspect());
        let mut block = Self::empty(frame.width, frame.height);
        block.shapes.push(Shape::Image(Image { frame, raster: raster.clone() }));
        block
    }

    /// Grows to hold the other block.
    pub fn put(&mut self, mut other: Block, x: f32, y: f32) {
        self.width = self.width.max(x + other.width);
        self.height = self.height.max(y + other.height);
        for shape in &mut other.shapes {
            shape.shift(x, y);
        }
        for board in &mut other.boards {
            board.frame = Rect { x: board.frame.x + x, y: board.frame.y + y, ..board.frame };
            board.parts_before += self.parts.len();
        }
        for Part { shapes, .. } in &mut other.parts {
            *shapes = shapes.start + self.shapes.len()..shapes.end + self.shapes.len();
        }
        append(&mut self.parts, other.parts);
        append(&mut self.shapes, other.shapes);
        append(&mut self.boards, other.boards);
        append(&mut self.words_of, other.words_of);
        append(&mut self.answers_of, other.answers_of);
    }

    /// Adds a block below. The gap is left only between two that are not empty.
    pub fn stack(&mut self, gap: f32, other: Block) {
        if other.height > 0.0 {
            self.put(other, 0.0, if self.height > 0.0 { self.height + gap } else { 0.0 });
        }
    }

    /// Blocks from left to right, with their middles level.
    pub fn row(gap: f32, blocks: impl IntoIterator<Item = Block>) -> Self {
        let blocks: Vec<_> = blocks.into_iter().filter(|block| block.width > 0.0).collect();
        let mut row = Self::empty(0.0, blocks.iter().map(|block| block.height).fold(0.0, f32::max));
        for block in blocks {
            let (x, y) = (if row.width > 0.0 { row.width + gap } else { 0.0 }, (row.height - block.height) / 2.0);
            row.put(block, x, y);
        }
        row
    }

    /// In the middle of a greater width.
    pub fn centred(self, width: f32) -> Self {
        let mut wide = Self::empty(width, 0.0);
        let x = (width - self.width).max(0.0) / 2.0;
        wide.put(self, x, 0.0);
        wide
    }

    /// For a block without boards, which is then read as one thing.
    pub fn read_as(mut self, role: Role) -> Self {
        self.parts.clear();
        if !self.shapes.is_empty() {
            self.parts.push(Part { role, shapes: 0..self.shapes.len() });
        }
        self
    }

    /// For a block without boards. If its words are read from the right, all that stood at the left stands there.
    pub fn reading(mut self, is_leftward: bool) -> Self {
        if is_leftward {
            for shape in &mut self.shapes {
                shape.mirror(self.width);
            }
        }
        self
    }

    /// For large print: its boards' lines, and its own fine ones, grow by this factor.
    pub fn thicken(&mut self, scale: f32) {
        for shape in &mut self.shapes {
            if let Shape::Path { stroke: Some(stroke), .. } = shape {
                stroke.width = stroke.width.max(0.7_f32.min(stroke.width) * scale);
            }
        }
        for board in &mut self.boards {
            board.line_scale = scale;
        }
    }

    /// Of its drawing, where each board is one.
    pub fn part_count(&self) -> usize {
        self.parts.len() + self.boards.len()
    }

    pub fn fill(&mut self, path: Path, color: Color) {
        self.shapes.push(Shape::Path { path, fill: Some(color), stroke: None });
    }

    pub fn stroke(&mut self, path: Path, width: f32, color: Color) {
        self.shapes.push(Shape::Path { path, fill: None, stroke: Some(Stroke { width, color, cap: Cap::Round }) });
    }

    pub fn draw(&self, fonts: &Fonts, palette: &Palette) -> Drawing {
        let (shapes, parts) = (self.shapes.clone(), self.parts.clone());
        let mut drawing = Drawing { width: self.width, height: self.height, shapes, parts };
        for (earlier_boards, board) in self.boards.iter().enumerate() {
            let first = drawing.shapes.len();
            let mut pen = Pen::new(&mut drawing, fonts, palette, Point::new(board.frame.x, board.frame.y), board.cell)
                .with_lines(board.line_scale);
            board.solved.shade(&board.shaded, &mut pen);
            board.solved.draw(board.sheet.as_deref(), &mut pen);
            let part = Part { role: Role::Figure(board.description.clone()), shapes: first..drawing.shapes.len() };
            drawing.parts.insert(board.parts_before + earlier_boards, part);
        }
        drawing
    }
}

/// Most blocks are put into empty ones, which can take their lists over without a copy.
fn append<T>(list: &mut Vec<T>, mut more: Vec<T>) {
    if list.is_empty() { *list = more } else { list.append(&mut more) }
}
