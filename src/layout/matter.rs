//! Words and pictures whose height follows from the width that they are given.

use super::block::Block;

/// It is measured many times while a page is fitted, and set once.
pub(super) trait Matter {
    /// The narrowest that it reads well at.
    fn least_width(&self) -> f32;

    fn height(&self, width: f32) -> f32;

    fn set(&self, width: f32) -> Block;

    /// Widths that it fills without a gap, narrowest first.
    fn snug_widths(&self) -> Vec<f32> {
        Vec::new()
    }
}

impl Matter for Block {
    fn least_width(&self) -> f32 {
        self.width
    }

    fn height(&self, _: f32) -> f32 {
        self.height
    }

    fn set(&self, _: f32) -> Block {
        self.clone()
    }
}

/// Matter one below another. The gap is left only between two that are not empty.
#[derive(Default)]
pub(super) struct Stack<'a> {
    gap: f32,
    parts: Vec<Box<dyn Matter + 'a>>,
    least_width: f32,
}

impl<'a> Stack<'a> {
    pub fn new(gap: f32) -> Self {
        Self { gap, ..Self::default() }
    }

    pub fn with(mut self, part: impl Matter + 'a) -> Self {
        if part.least_width() > 0.0 {
            self.least_width = self.least_width.max(part.least_width());
            self.parts.push(Box::new(part));
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }
}

impl Matter for Stack<'_> {
    fn least_width(&self) -> f32 {
        self.least_width
    }

    fn height(&self, width: f32) -> f32 {
        let gaps = self.gap * self.parts.len().saturating_sub(1) as f32;
        gaps + self.parts.iter().map(|part| part.height(width)).sum::<f32>()
    }

    fn set(&self, width: f32) -> Block {
        let mut block = Block::default();
        for part in &self.parts {
            block.stack(self.gap, part.set(width));
        }
        block
    }

    fn snug_widths(&self) -> Vec<f32> {
        let mut widths: Vec<_> = self.parts.iter().flat_map(|part| part.snug_widths()).collect();
        widths.retain(|width| *width >= self.least_width);
        widths.sort_by(f32::total_cmp);
        widths
    }
}
