//! A line of glyphs as operators, such that the text which is copied from them is the text that was typed.

use super::Writer;
use crate::draw::{Glyph, Point, Run, Text};
use crate::export::decimal::hundredths;
use crate::export::pdf::push_hex;
use crate::export::pdf::subset::Subsets;

/// In ems. A glyph this near to where it would land anyway is not placed anew.
const NEAR: f32 = 0.0005;

impl Writer {
    /// A line of prose ends in a space, or a screen reader would run its last word into the next line's first.
    pub(super) fn text(&mut self, text: &Text, subsets: &Subsets<'_>, is_prose: bool) {
        self.set_fill(text.color);
        let mut left = 0.0;
        for run in &text.line.runs {
            let subset = subsets.index_of(&text.line, run, self.reader);
            for cluster in run.clusters() {
                if subsets.all()[subset].tells(run, cluster, text.line.source_of(&cluster[0])) {
                    self.glyph(text, subsets, subset, cluster[0].id, cluster[0].at);
                } else {
                    self.cluster_with_its_text(text, subsets, run, cluster, left);
                }
                left += width_of(cluster);
            }
        }
        if is_prose
            && let Some(run) = text.line.runs.last()
            && let subset = subsets.index_of(&text.line, run, self.reader)
            && let Some(space) = subsets.all()[subset].space
        {
            self.glyph(text, subsets, subset, space, Point::new(left, 0.0));
        }
        self.end_string();
    }

    /// Gives the cluster's text outright. Viewers turn right-to-left text round letter by letter, so there each letter
    /// is given alone, from the left.
    fn cluster_with_its_text(&mut self, text: &Text, subsets: &Subsets<'_>, run: &Run, cluster: &[Glyph], left: f32) {
        let source = text.line.source_of(&cluster[0]);
        let pieces: Vec<String> =
            if run.is_leftward { source.chars().rev().map(String::from).collect() } else { vec![source.into()] };
        let share = width_of(cluster) / pieces.len() as f32;
        let (blank_subset, [blank, _]) = subsets.blanks();
        let subset = subsets.index_of(&text.line, run, self.reader);
        for (index, piece) in pieces.iter().enumerate() {
            // A piece reaches from its first glyph to its last, and an accent may stand anywhere. Blanks from end to
            // end keep viewers from seeing gaps in the word.
            let [start, end] = [index, index + 1].map(|edge| Point::new(left + share * edge as f32, 0.0));
            self.begin_actual_text(piece);
            self.blanks(text, subsets, start, share);
            if index == 0 {
                for glyph in cluster {
                    self.glyph(text, subsets, subset, glyph.id, glyph.at);
                }
            }
            self.glyph(text, subsets, blank_subset, blank, end);
            self.end_string();
            self.operate(&[], "EMC");
        }
    }

    /// Blanks that are stretched to a width, in ems. PDFium drops a string that has no width, and one that is like any of
    /// the five before it, so their number changes each time.
    fn blanks(&mut self, text: &Text, subsets: &Subsets<'_>, at: Point, width: f32) {
        let (subset, [_, blank]) = subsets.blanks();
        let (code, known) = subsets.all()[subset].get(blank);
        let count = 2 + self.stretches % 6;
        self.stretches += 1;
        self.operate(&[hundredths(100.0 * width / (count as f32 * known.advance)).max(100)], "Tz");
        self.glyph(text, subsets, subset, blank, at);
        for _ in 1..count {
            push_hex(&mut self.stream, code);
        }
        self.end_string();
        self.operate(&[hundredths(100.0)], "Tz");
    }

    fn begin_actual_text(&mut self, text: &str) {
        self.end_string();
        self.begin_text();
        self.stream.push_str("/Span<</ActualText<FEFF");
        for unit in text.encode_utf16() {
            push_hex(&mut self.stream, unit);
        }
        self.operate(&[], ">>>BDC");
    }

    /// Glyphs share a string while each follows the last in the same font.
    fn glyph(&mut self, text: &Text, subsets: &Subsets<'_>, subset: usize, id: u16, at: Point) {
        let font = (subset, hundredths(text.size));
        let follows = self.next_at.is_some_and(|next| (next.x - at.x).abs() < NEAR && next.y == at.y);
        if !follows || self.font != Some(font) {
            self.end_string();
            self.begin_string(subsets, font, self.place(text.at.moved(at.x * text.size, at.y * text.size)));
        }
        let (code, known) = subsets.all()[subset].get(id);
        push_hex(&mut self.stream, code);
        self.next_at = Some(at.moved(known.advance, 0.0));
    }

    fn begin_string(&mut self, subsets: &Subsets<'_>, font: (usize, i32), [x, y]: [i32; 2]) {
        let [last_x, last_y] = self.begin_text();
        if self.font != Some(font) {
            self.font = Some(font);
            let (subset, size) = font;
            self.stream.extend(["/", &subsets.all()[subset].name, " "]);
            self.operate(&[size], "Tf");
        }
        // A string is placed from the start of the one before it.
        self.operate(&[x - last_x, y - last_y], "Td");
        self.text_origin = Some([x, y]);
        self.stream.push('<');
    }

    fn end_string(&mut self) {
        if self.next_at.take().is_some() {
            self.operate(&[], ">Tj");
        }
    }

    /// Opens a text object unless one is open, and gives its origin.
    fn begin_text(&mut self) -> [i32; 2] {
        if self.text_origin.is_none() {
            self.operate(&[], "BT");
        }
        *self.text_origin.get_or_insert([0, 0])
    }

    pub(super) fn end_text(&mut self) {
        if self.text_origin.take().is_some() {
            self.operate(&[], "ET");
            self.font = None;
        }
    }
}

fn width_of(cluster: &[Glyph]) -> f32 {
    cluster.iter().map(|glyph| glyph.advance).sum()
}
