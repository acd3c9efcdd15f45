//! Sums as a textbook sets them: a fraction is stacked, and a gap is a box.

use super::{Fonts, Glyph, Run, TextLine, Weight, built_in};
use crate::base::text::reads_leftwards;
use crate::draw::{Path, Point, Rect};

/// Between two numbers, it stacks them.
pub(crate) const FRACTION_BAR: char = '⁄';
/// Several in a row make one box, which is large enough to write in.
pub(crate) const GAP: char = '□';

/// In ems: the height of the bar over the baseline, and how far the middle of each number lies from it.
const AXIS: f32 = 0.36;
const STOREY: f32 = 0.56;
/// In ems: beside a fraction's wider number, and for each sign of a gap.
const BAR_ROOM: f32 = 0.16;
const GAP_WIDTH: f32 = 1.15;

enum Piece<'a> {
    Text(&'a str),
    Fraction(&'a str, &'a str),
    /// With its number of signs.
    Gap(usize),
}

pub(super) fn is_formula(text: &str) -> bool {
    !text.is_ascii() && !reads_leftwards(text) && pieces(text).iter().any(|piece| !matches!(piece, Piece::Text(_)))
}

/// In ems: the height that a line needs for its fractions and gaps, or 0 without any.
pub(crate) fn formula_height(text: &str) -> f32 {
    let height = |piece: &Piece<'_>| match piece {
        Piece::Text(_) | Piece::Gap(1) => 0.0,
        Piece::Gap(_) => 1.55,
        Piece::Fraction(..) => 2.35,
    };
    if text.is_ascii() { 0.0 } else { pieces(text).iter().map(height).fold(0.0, f32::max) }
}

/// In ems, from the widths of its stretches of plain text.
pub(super) fn width(text: &str, of_text: &impl Fn(&str) -> f32) -> f32 {
    let of_piece = |piece: Piece<'_>| match piece {
        Piece::Text(text) => of_text(text),
        Piece::Gap(signs) => GAP_WIDTH * signs as f32,
        Piece::Fraction(top, bottom) => width(top, of_text).max(width(bottom, of_text)) + 2.0 * BAR_ROOM,
    };
    pieces(text).into_iter().map(of_piece).sum()
}

fn pieces(mut text: &str) -> Vec<Piece<'_>> {
    let is_storey = |sign: char| sign.is_ascii_alphanumeric() || sign == GAP;
    let mut pieces = Vec::new();
    while let Some((before, after)) = text.split_once(FRACTION_BAR) {
        let (start, rest) = (before.trim_end_matches(is_storey), after.trim_start_matches(is_storey));
        let (top, bottom) = (&before[start.len()..], &after[..after.len() - rest.len()]);
        if top.is_empty() || bottom.is_empty() {
            break;
        }
        add_gaps(start, &mut pieces);
        pieces.push(Piece::Fraction(top, bottom));
        text = rest;
    }
    add_gaps(text, &mut pieces);
    pieces
}

fn add_gaps<'a>(mut text: &'a str, pieces: &mut Vec<Piece<'a>>) {
    while let Some(at) = text.find(GAP) {
        let rest = text[at..].trim_start_matches(GAP);
        pieces.extend([Piece::Text(&text[..at]), Piece::Gap((text.len() - at - rest.len()) / GAP.len_utf8())]);
        text = rest;
    }
    pieces.push(Piece::Text(text));
}

impl Fonts {
    /// The line's own text has `3/4` and one `□`, so that it is copied and read aloud as the sum that it is.
    pub(super) fn formula(&self, text: &str, weight: Weight) -> TextLine {
        self.with_gaps_of(formula_height(text), text, weight)
    }

    fn with_gaps_of(&self, height: f32, text: &str, weight: Weight) -> TextLine {
        let mut line = TextLine::empty("");
        for piece in pieces(text) {
            let part = match piece {
                Piece::Text(text) => self.shape_letters(text, weight, false),
                Piece::Gap(signs) => gap(GAP_WIDTH * signs as f32, if signs > 1 { height } else { 1.05 }, weight),
                Piece::Fraction(top, bottom) => fraction([top, bottom].map(|own| self.with_gaps_of(1.0, own, weight))),
            };
            let (at, width) = (Point::new(line.width, 0.0), part.width);
            line.add(part, at);
            line.width += width;
        }
        line
    }
}

fn gap(width: f32, height: f32, weight: Weight) -> TextLine {
    let face = built_in::text_faces(weight)[0].clone();
    // No text has this space, so a PDF can give it the meaning of a gap.
    let id = face.glyph('\u{2007}').expect("Andika has every space");
    let glyph = Glyph { id, at: Point::default(), advance: width, source: 0..GAP.len_utf8() as u32 };
    TextLine {
        runs: vec![Run { face, is_leftward: false, glyphs: vec![glyph] }],
        width,
        gaps: vec![Rect::new(0.05, -AXIS - height / 2.0, width - 0.1, height)],
        ..TextLine::empty(&GAP.to_string())
    }
}

/// Its glyphs are one cluster, since a viewer would take its storeys for two lines.
fn fraction([top, bottom]: [TextLine; 2]) -> TextLine {
    let (text, width) = (format!("{}/{}", top.text, bottom.text), top.width.max(bottom.width) + 2.0 * BAR_ROOM);
    let mut line = TextLine::empty("");
    for (storey, down) in [(top, -STOREY), (bottom, STOREY)] {
        let at = Point::new((width - storey.width) / 2.0, down);
        line.add(storey, at);
    }
    line.runs.dedup_by(|next, first| {
        let is_one_face = std::sync::Arc::ptr_eq(&first.face, &next.face);
        first.glyphs.extend(next.glyphs.extract_if(.., |_| is_one_face));
        is_one_face
    });
    let count = line.glyphs().count() as f32;
    for glyph in line.runs.iter_mut().flat_map(|run| &mut run.glyphs) {
        (glyph.source, glyph.advance) = (0..text.len() as u32, width / count);
    }
    line.bars.push(Rect::new(BAR_ROOM / 2.0, -AXIS, width - BAR_ROOM, 0.0));
    TextLine { text, width, ..line }
}

impl TextLine {
    fn add(&mut self, mut part: Self, at: Point) {
        let start = self.text.len() as u32;
        for glyph in part.runs.iter_mut().flat_map(|run| &mut run.glyphs) {
            glyph.at = glyph.at.moved(at.x, at.y);
            glyph.source = start + glyph.source.start..start + glyph.source.end;
        }
        let moved = |rect: Rect| Rect { x: rect.x + at.x, y: rect.y + at.y, ..rect };
        self.bars.extend(part.bars.into_iter().map(moved));
        self.gaps.extend(part.gaps.into_iter().map(moved));
        self.text += &part.text;
        self.runs.append(&mut part.runs);
        self.missing = self.missing.or(part.missing);
    }

    /// Its fractions' bars and its gaps' boxes.
    pub fn rules(&self) -> Path {
        let bar = |bar: &Rect| Path::line(Point::new(bar.x, bar.y), Point::new(bar.right(), bar.y));
        self.bars.iter().map(bar).chain(self.gaps.iter().map(|gap| Path::rounded_rect(*gap, 0.14))).collect()
    }
}
