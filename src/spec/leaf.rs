//! The size of one page, and the room on it.

use super::look::Look;
use super::paper::{POINTS_A_MILLIMETRE, Paper};
use crate::draw::Rect;
use crate::puzzle::Footprint;

/// Half an inch, and room for half a line's width or an overhanging letter.
const MARGIN: f32 = 38.5;

#[derive(Clone, Copy)]
pub(crate) struct Leaf {
    /// A folded sheet holds two.
    pub paper: Rect,
    /// A right-hand page within its margins. On a left-hand page it lies farther left by the gutter.
    pub printable: Rect,
    pub gutter: f32,
    /// Of its type, to that on A4.
    pub scale: f32,
}

impl Look {
    /// `is_sheet` tells whether it is a pupil's page, which may be bound or be half of the paper.
    pub fn leaf(&self, is_sheet: bool) -> Leaf {
        self.leaf_of(self.paper.size(), is_sheet)
    }

    fn leaf_of(&self, (width, height): (f32, f32), is_sheet: bool) -> Leaf {
        let binding = self.book.as_ref().filter(|_| is_sheet);
        let (short, long) = (width.min(height), width.max(height));
        let paper = match binding {
            Some(binding) if binding.fold => Rect::new(0.0, 0.0, long / 2.0, short),
            _ if is_sheet && self.two_up && self.landscape => Rect::new(0.0, 0.0, short, long / 2.0),
            _ if is_sheet && self.two_up => Rect::new(0.0, 0.0, long / 2.0, short),
            _ if self.landscape => Rect::new(0.0, 0.0, long, short),
            _ => Rect::new(0.0, 0.0, width, height),
        };
        let (scale, margin) = match paper.width.min(paper.height) {
            ..500.0 => (0.85, MARGIN),
            ..750.0 => (1.0, MARGIN),
            _ => (1.3, 1.2 * MARGIN),
        };
        let gutter = binding.and_then(|binding| binding.gutter).map_or(0.0, |gutter| gutter.points());
        let inside = paper.inset(margin);
        Leaf { paper, printable: Rect { x: inside.x + gutter, width: inside.width - gutter, ..inside }, gutter, scale }
    }

    /// The smallest paper with a name that is larger than the run's, and holds a board in large print.
    pub fn paper_for(&self, footprint: Footprint, points: f32) -> Option<&'static str> {
        let area = |(width, height): (f32, f32)| width * height;
        let mut papers: Vec<_> = (0..Paper::NAMES.len()).map(|index| (Paper::Named(index).size(), index)).collect();
        papers.retain(|(size, _)| {
            area(*size) > area(self.paper.size()) && self.leaf_of(*size, true).holds(footprint, points)
        });
        papers
            .into_iter()
            .min_by(|one, other| area(one.0).total_cmp(&area(other.0)))
            .map(|(_, index)| Paper::NAMES[index])
    }

    /// A paper of one's own that holds it, in millimetres, if a spec may have one so large.
    pub fn own_paper_for(&self, footprint: Footprint, points: f32) -> Option<String> {
        let size = |width: usize| (width as f32 * POINTS_A_MILLIMETRE, (width * 7 / 5) as f32 * POINTS_A_MILLIMETRE);
        let holds = |width: &usize| self.leaf_of(size(*width), true).holds(footprint, points);
        let width = (300..=850).step_by(50).find(holds)?;
        Some(format!("{width}x{}mm", width * 7 / 5))
    }
}

impl Leaf {
    /// Whether a board in large print has room between a usual header and footer.
    pub fn holds(&self, footprint: Footprint, points: f32) -> bool {
        let (cell, (across, down)) = (footprint.cell_in_large_print(points), footprint.extent());
        let room = self.printable.inset(overhang(points));
        across * cell + 3.0 <= room.width && down * cell + 7.0 * points + 50.0 <= room.height
    }
}

/// What the margins grow by, since the tail of a large `j` reaches out farther.
pub(crate) fn overhang(points: f32) -> f32 {
    (points - 18.0).max(0.0) * 0.25
}
