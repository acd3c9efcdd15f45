//! A worked example that needs no reading: a tiny board, an arrow, and the same board solved.

use super::block::Block;
use super::theme::Theme;
use crate::draw::{Ink, Path, Point, Rect, Role, is_emoji};
use crate::puzzle::{Example, Footprint, Item, Options};

/// In points: no letter or digit on it is smaller.
const LEGIBLE: f32 = 8.5;
/// A picture at the size of text is too small to name.
const PICTURE_CLUES: f32 = 1.4;

impl Theme<'_> {
    pub fn example(&self, example: &Example) -> Block {
        let (start, finish) = (example.solved.footprint(Some(&example.options)), example.solved.footprint(None));
        let legible = |footprint: Footprint| {
            let size = if self.is_large_print { footprint.large_type() } else { footprint.smallest_type };
            size.map_or(0.0, |size| self.small.size.max(LEGIBLE) / size + 0.001)
        };
        let room = self.printable.width - self.gap;
        let widest = start.extent().0.max(finish.extent().0);
        let cell =
            (self.body.size * 1.2).max(legible(start)).max(legible(finish)).min((room - 2.0 * self.gap) / widest);

        let mut blocks = self.example_lists(example, room);
        blocks.reverse();
        blocks.push(self.miniature(example, Some(&example.options), cell));
        blocks.push(Block::row(self.gap * 0.3, [self.arrow(), self.miniature(example, None, cell)]));
        self.boxed(flowed(blocks, self.gap * 0.35, room))
    }

    /// Its bank and its clues, as far as it has them. Its clues are pictures or sums.
    fn example_lists(&self, example: &Example, width: f32) -> Vec<Block> {
        let (mut words, mut clues) = (Vec::new(), Vec::new());
        let mut arrow = String::new();
        for item in example.solved.bank(Some(&example.options), self.wording) {
            match item {
                Item::Word(word) => words.push(word),
                Item::Credit(_) => {}
                Item::Heading(heading) => arrow = heading.matches(['→', '↓']).collect(),
                Item::Clue { number, text, .. } => {
                    clues.push(format!("{number}{arrow} {}", text.matches(is_emoji).next().unwrap_or(&text)));
                }
            }
        }
        let scale = if clues.iter().any(|clue| clue.contains(is_emoji)) { PICTURE_CLUES } else { 1.0 };
        let lists = [(words, self.caption), (clues, self.caption.scaled(scale))];
        let lists = lists.into_iter().filter(|(lines, _)| !lines.is_empty());
        lists.map(|(lines, font)| self.paragraph(&lines.join("\n"), font, width)).collect()
    }

    fn miniature(&self, example: &Example, sheet: Option<&Options>, cell: f32) -> Block {
        let footprint = example.solved.footprint(sheet);
        let (across, down) = footprint.extent();
        let mut block = Block::empty(across * cell, down * cell);
        let board = self.drawn(0.0, 0.0, cell, |pen| example.solved.draw(sheet, pen));
        block.put(board, footprint.margins.left * cell, footprint.margins.top * cell);
        block
    }

    fn arrow(&self) -> Block {
        let unit = self.gap * 0.25;
        let corners = [(0.5, 1.3), (2.5, 1.3), (2.5, 0.0), (4.5, 2.0), (2.5, 4.0), (2.5, 2.7), (0.5, 2.7)];
        let mut block = Block::empty(5.0 * unit, 4.0 * unit);
        block.fill(Path::polygon(corners.map(|(x, y)| Point::new(x * unit, y * unit))), self.color(Ink::Accent));
        block
    }

    /// The border and the label tell it from a puzzle to be done.
    fn boxed(&self, boards: Block) -> Block {
        let padding = self.gap * 0.35;
        let mut inner =
            self.paragraph(self.wording.get("page.example"), self.small.bold().in_ink(Ink::Soft), boards.width);
        inner.stack(2.0, boards);
        let mut block = Block::empty(inner.width + 2.0 * padding, inner.height + 1.6 * padding);
        let border = Rect::new(0.0, 0.0, block.width, block.height).inset(0.4);
        block.stroke(Path::rounded_rect(border, padding), 0.7, self.color(Ink::Guide));
        block.put(inner, padding, 0.6 * padding);
        block.read_as(Role::Figure(self.wording.get("page.example").into()))
    }
}

/// From left to right, and on in another row where the width is full.
fn flowed(blocks: Vec<Block>, gap: f32, width: f32) -> Block {
    let (mut all, mut row) = (Block::default(), Block::default());
    for block in blocks {
        if row.width + gap + block.width > width {
            all.stack(gap, std::mem::take(&mut row));
        }
        row = Block::row(gap, [row, block]);
    }
    all.stack(gap, row);
    all
}
