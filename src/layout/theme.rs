//! The sizes and colours of a run's pages.

use crate::base::Wording;
use crate::draw::{Color, Fonts, Ink, Palette, Rect, SMALLEST_TYPE, Weight};
use crate::spec::{Look, Paper, Style};

const LARGE_PRINT: f32 = 18.0;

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

    pub fn in_ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub fn line_height(self) -> f32 {
        self.size * 1.32
    }
}

pub(super) struct Theme<'a> {
    pub fonts: &'a Fonts<'a>,
    pub palette: Palette,
    pub style: Style,
    pub wording: Wording,
    /// The title, which no heading need repeat.
    pub subject: Option<String>,
    pub paper: Rect,
    /// The paper within its margins.
    pub printable: Rect,
    /// The space between neighbours, from which the other gaps follow.
    pub gap: f32,
    pub is_large_print: bool,
    /// The size that no type on a board should be under.
    pub smallest_type: f32,
    pub title: Font,
    pub heading: Font,
    pub body: Font,
    pub caption: Font,
    pub small: Font,
}

impl<'a> Theme<'a> {
    pub fn new(look: &Look, fonts: &'a Fonts<'a>, is_large_print: bool) -> Self {
        let (short, long) = look.paper.size();
        let paper = if look.landscape { Rect::new(0.0, 0.0, long, short) } else { Rect::new(0.0, 0.0, short, long) };
        // Every margin is over 11 mm, which leaves room for half a line's width and an overhanging letter.
        let (scale, margin) = match look.paper {
            Paper::A5 => (0.85, 32.0),
            Paper::A3 => (1.3, 46.0),
            Paper::A4 | Paper::Letter | Paper::Legal => (1.0, 38.0),
        };
        let font = |size: f32, large: f32, weight, ink| Font {
            size: if is_large_print { (large * scale).max(LARGE_PRINT) } else { size * scale },
            weight,
            ink,
        };
        Self {
            fonts,
            palette: palette(look.style),
            style: look.style,
            wording: Wording::common(look.language),
            subject: look.title.clone(),
            paper,
            printable: paper.inset(margin),
            gap: 16.0 * scale,
            is_large_print,
            smallest_type: if is_large_print { LARGE_PRINT } else { SMALLEST_TYPE },
            title: font(24.0, 28.0, Weight::Bold, Ink::Accent),
            heading: font(14.5, 21.0, Weight::Bold, Ink::Accent),
            body: font(11.5, 18.0, Weight::Regular, Ink::Main),
            caption: font(9.5, 18.0, Weight::Regular, Ink::Main),
            small: font(7.5, 18.0, Weight::Regular, Ink::Main),
        }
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
