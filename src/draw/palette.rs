//! Colours by the part they play, so that a page style recolours every kind at once.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Color(pub u8, pub u8, pub u8);

/// Each ink has its own lightness, so that they stay apart on a grey photocopy.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ink {
    /// Black: frames, walls and clues.
    Main,
    /// Dark grey: cell lines, pencil marks, and on a key whatever is not the answer.
    Soft,
    /// The palest line that a photocopier keeps: cell lines that a pencil or a border must stand out from.
    Guide,
    /// A dark colour: answers, and the style's ornaments.
    Accent,
    /// A middle grey fill: blocked cells. Black type on it stays readable.
    Shade,
    /// A light colour: what a hint or a key points at.
    Highlight,
    /// The faintest fill: given cells on a key.
    Tint,
    Paper,
    /// The same in every style: a colouring's key.
    Crayon(Color),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Palette {
    pub accent: Color,
    pub highlight: Color,
    pub tint: Color,
}

impl Palette {
    pub fn color(&self, ink: Ink) -> Color {
        match ink {
            Ink::Main => Color(0, 0, 0),
            Ink::Soft => Color(96, 96, 96),
            Ink::Guide => Color(136, 136, 136),
            Ink::Accent => self.accent,
            Ink::Shade => Color(196, 196, 196),
            Ink::Highlight => self.highlight,
            Ink::Tint => self.tint,
            Ink::Crayon(color) => color,
            Ink::Paper => Color(255, 255, 255),
        }
    }
}
