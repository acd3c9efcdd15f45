//! The sizes and colours of a run's pages.

use crate::base::Wording;
use crate::draw::{Color, Fonts, Ink, Palette, Rect, SMALLEST_TYPE, Weight, formula_height};
use crate::spec::{Look, Style, overhang};

pub(super) const SMALLEST_TEXT: f32 = 7.5;

/// How a run of text is set. Its size is in points.
#[derive(Debug, Clone, Copy)]
pub(super) struct Font {
    pub size: f32,
    pub weight: Weight,
    pub ink: Ink,
}

impl Font {
    pub fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { size: self.size * factor, ..self }
    }

    pub fn in_ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub fn line_height(self) -> f32 {
        self.size * 1.32
    }

    /// A line with a stacked fraction is taller.
    pub fn height_of(self, line: &str) -> f32 {
        self.line_height().max(self.size * formula_height(line))
    }
}

/// Whether pages go into a book, and so take its gutter and its fold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Leaves {
    Loose,
    Bound,
    /// Two on a side, to be cut apart.
    Halved,
}

impl Leaves {
    pub fn of_sheets(look: &Look) -> Self {
        match look.book {
            Some(_) => Self::Bound,
            None if look.two_up => Self::Halved,
            None => Self::Loose,
        }
    }
}

#[derive(Clone)]
pub(super) struct Theme<'a> {
    pub look: &'a Look,
    pub fonts: &'a Fonts,
    pub palette: Palette,
    pub style: Style,
    pub wording: Wording<'a>,
    pub leaves: Leaves,
    /// One page. A folded sheet holds two.
    pub paper: Rect,
    /// A right-hand page within its margins. On a left-hand page it lies farther left by the gutter.
    pub printable: Rect,
    pub gutter: f32,
    /// The space between neighbours, from which the other gaps follow.
    pub gap: f32,
    pub is_large_print: bool,
    /// The size that no type on a board should be under.
    pub smallest_type: f32,
    pub line_scale: f32,
    /// Enlarges a board's least and best cells, for those who write large.
    pub cell_scale: f32,
    pub title: Font,
    pub heading: Font,
    pub body: Font,
    pub caption: Font,
    pub small: Font,
    pub footer: Font,
}

impl<'a> Theme<'a> {
    pub fn new(look: &'a Look, fonts: &'a Fonts, leaves: Leaves) -> Self {
        let leaf = look.leaf(leaves != Leaves::Loose);
        let scale = leaf.scale;
        let is_playful = look.style == Style::Playful;
        let font = |size: f32, weight, ink| Font { size: (size * scale).max(SMALLEST_TEXT), weight, ink };
        Self {
            look,
            fonts,
            palette: palette(look.style),
            style: look.style,
            wording: look.wording(),
            leaves,
            paper: leaf.paper,
            printable: leaf.printable,
            gutter: leaf.gutter,
            gap: 16.0 * scale,
            is_large_print: false,
            smallest_type: SMALLEST_TYPE,
            line_scale: 1.0,
            cell_scale: 1.0,
            title: font(24.0, Weight::Bold, Ink::Accent),
            heading: font(14.5, Weight::Bold, Ink::Accent),
            body: font(if is_playful { 13.0 } else { 11.5 }, Weight::Regular, Ink::Main),
            caption: font(if is_playful { 10.5 } else { 9.5 }, Weight::Regular, Ink::Main),
            small: font(7.5, Weight::Regular, Ink::Main),
            footer: font(7.5, Weight::Regular, Ink::Soft),
        }
    }

    /// With no text under so many points.
    pub fn in_large_print(&self, points: f32) -> Self {
        let enlarged = |font: Font, factor: f32| Font { size: font.size.max(points * factor), ..font };
        Self {
            is_large_print: true,
            smallest_type: points,
            printable: self.printable.inset(overhang(points)),
            line_scale: (points / 9.0).sqrt(),
            footer: enlarged(self.footer, 0.67),
            title: enlarged(self.title, 1.25),
            heading: enlarged(self.heading, 1.1),
            body: enlarged(self.body, 1.0),
            caption: enlarged(self.caption, 1.0),
            small: enlarged(self.small, 1.0),
            ..self.clone()
        }
    }

    /// With the text of a young child's sheet. Small paper takes less of it, as it does of all type.
    pub fn with_text_of(&self, points: u8) -> Self {
        let points = f32::from(points) * self.gap.min(16.0) / 16.0;
        let enlarged = |font: Font, factor: f32| Font { size: font.size.max(points * factor), ..font };
        Self {
            heading: enlarged(self.heading, 1.1),
            body: enlarged(self.body, 1.0),
            caption: enlarged(self.caption, 0.8),
            cell_scale: (points / 12.0).max(1.0),
            ..self.clone()
        }
    }

    /// Whether a page, counted from 1, lies at the left of an open book.
    pub fn is_left_hand(&self, page: usize) -> bool {
        self.leaves == Leaves::Bound
            && page.is_multiple_of(2) != self.look.book.as_ref().is_some_and(|book| book.is_on_the_right)
    }

    pub fn is_landscape(&self) -> bool {
        self.paper.width > self.paper.height
    }

    pub fn color(&self, ink: Ink) -> Color {
        self.palette.color(ink)
    }
}

pub(super) fn palette(style: Style) -> Palette {
    match style {
        Style::Classic => {
            Palette { accent: Color(23, 66, 133), highlight: Color(247, 208, 112), tint: Color(229, 235, 244) }
        }
        Style::Playful => {
            Palette { accent: Color(0, 105, 100), highlight: Color(255, 196, 128), tint: Color(222, 242, 235) }
        }
        Style::Plain => Palette { accent: Color(0, 0, 0), highlight: Color(208, 208, 208), tint: Color(234, 234, 234) },
    }
}
