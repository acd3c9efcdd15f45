//! From a text to its glyphs: its stretches of one direction, a face for each letter, and the shaper.

use std::ops::Range;
use std::sync::Arc;

use harfrust::{BufferFlags, Direction, UnicodeBuffer};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::{FontShelf, Fonts, Glyph, Run, TextLine, Typeface, Weight, built_in, formula};
use crate::base::text::ISOLATES;
use crate::draw::{Point, is_emoji, is_emoji_modifier};

/// A stretch of one script in one face.
struct Item {
    range: Range<usize>,
    /// `Common` until it has a letter of a script.
    script: Script,
    /// `None` until one is found.
    face: Option<Arc<Typeface>>,
}

impl Fonts {
    pub(super) fn shape(&self, text: &str, weight: Weight, is_leftward: bool) -> TextLine {
        if formula::is_formula(text) {
            self.formula(text, weight)
        } else {
            self.shape_letters(text, weight, is_leftward)
        }
    }

    pub(super) fn shape_letters(&self, text: &str, weight: Weight, is_leftward: bool) -> TextLine {
        let mut line = TextLine::empty(text);
        if text.is_empty() {
            return line;
        }
        let bidi = ParagraphBidiInfo::new(text, Some(if is_leftward { Level::rtl() } else { Level::ltr() }));
        let (levels, stretches) = bidi.visual_runs(0..text.len());
        for stretch in stretches {
            let is_leftward = levels[stretch.start].is_rtl();
            let mut items = self.items(text, stretch, weight);
            if is_leftward {
                items.reverse();
            }
            for Item { range, face, .. } in items {
                match face {
                    Some(face) => add_run(&mut line, range, face, is_leftward),
                    None => line.missing = line.missing.or(self.first_missing(&text[range], weight)),
                }
            }
        }
        line
    }

    /// In the order in which they are read.
    fn items(&self, text: &str, stretch: Range<usize>, weight: Weight) -> Vec<Item> {
        let mut items = Vec::new();
        for item in itemised(text, stretch, |letter| self.usual_face(letter, weight)) {
            if item.face.is_some() {
                items.push(item);
            } else if let Some(face) = self.other_face(&text[item.range.clone()], weight) {
                // One face for a whole word, since letters of two faces would not join.
                items.push(Item { face: Some(face), ..item });
            } else {
                items.extend(itemised(text, item.range, |letter| self.other_face(letter, weight)));
            }
        }
        items
    }

    fn usual_face(&self, letter: &str, weight: Weight) -> Option<Arc<Typeface>> {
        if letter.starts_with(is_emoji) {
            return Some(built_in::emoji_face().clone());
        }
        let drawn = drawn_part(letter);
        let own = self.own.as_deref().filter(|_| self.own_leads).and_then(|own| self.take_from(own, &drawn));
        match own {
            Some((_, faces)) => Some(faces[weight as usize].clone()),
            None => built_in::text_faces(weight).iter().find(|face| face.has(&drawn)).cloned(),
        }
    }

    /// For letters that the usual faces lack.
    fn other_face(&self, letters: &str, weight: Weight) -> Option<Arc<Typeface>> {
        let drawn = drawn_part(letters);
        if let Some((_, faces)) = self.own.as_deref().and_then(|own| self.take_from(own, &drawn)) {
            return Some(faces[weight as usize].clone());
        }
        let (name, faces) = self.take_from(self.spare.as_deref()?, &drawn)?;
        self.memory().borrowed.insert(name.to_owned());
        Some(faces[weight as usize].clone())
    }

    /// The first family that has the letters and may be embedded: its name, and its face for each weight.
    fn take_from<'a>(&self, shelf: &'a FontShelf, letters: &str) -> Option<(&'a str, [Arc<Typeface>; 2])> {
        for (name, [regular, bold]) in shelf.with_letters(letters, self.han) {
            if regular.may_be_embedded() {
                let bold = if bold.may_be_embedded() && bold.has(letters) { bold } else { regular };
                return Some((name, [regular.clone(), bold.clone()]));
            }
            self.memory().passed_over.insert(name.to_owned());
        }
        None
    }

    /// Of a letter with its marks, it may be only a mark that is missing.
    fn first_missing(&self, letters: &str, weight: Weight) -> Option<char> {
        let first = drawn_part(letters.graphemes(true).next()?);
        let is_missing = |part: &char| {
            let part = part.to_string();
            self.usual_face(&part, weight).or_else(|| self.other_face(&part, weight)).is_none()
        };
        first.chars().find(is_missing).or(first.chars().last())
    }
}

/// Parts a stretch of text wherever the face or the script changes.
fn itemised(text: &str, stretch: Range<usize>, face_for: impl Fn(&str) -> Option<Arc<Typeface>>) -> Vec<Item> {
    let mut items: Vec<Item> = Vec::new();
    for (offset, letter) in text[stretch.clone()].grapheme_indices(true) {
        let start = stretch.start + offset;
        let item = Item { range: start..start + letter.len(), script: script_of(letter), face: face_for(letter) };
        match items.last_mut() {
            Some(last) if last.goes_on_with(&item) => {
                last.range.end = item.range.end;
                if last.script == Script::Common {
                    last.script = item.script;
                }
            }
            _ => items.push(item),
        }
    }
    items
}

impl Item {
    fn goes_on_with(&self, next: &Self) -> bool {
        let is_same_face = self.face.as_ref().map(Arc::as_ptr) == next.face.as_ref().map(Arc::as_ptr);
        is_same_face && (self.script == next.script || [self.script, next.script].contains(&Script::Common))
    }
}

/// That of its first letter that has one, or else `Common`.
pub(super) fn script_of(text: &str) -> Script {
    let mut scripts = text.chars().map(|letter| letter.script());
    scripts
        .find(|script| !matches!(script, Script::Common | Script::Inherited | Script::Unknown))
        .unwrap_or(Script::Common)
}

/// It tells the shaper to join two letters, to keep them apart, or to take another form of one.
fn is_for_the_shaper(letter: char) -> bool {
    matches!(letter, '\u{180e}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0d}' | '\u{e0100}'..='\u{e01ef}')
}

fn is_drawn(letter: char) -> bool {
    !(letter.is_control() || is_for_the_shaper(letter) || is_emoji_modifier(letter) || ISOLATES.contains(&letter))
}

/// What a face must have.
fn drawn_part(letters: &str) -> String {
    letters.chars().filter(|letter| is_drawn(*letter)).collect()
}

/// Shapes a part of the line's text, and sets it at the line's right end.
fn add_run(line: &mut TextLine, range: Range<usize>, face: Arc<Typeface>, is_leftward: bool) {
    let mut buffer = UnicodeBuffer::new();
    for (offset, letter) in line.text[range.clone()].char_indices() {
        if is_drawn(letter) || is_for_the_shaper(letter) {
            buffer.add(letter, (range.start + offset) as u32);
        }
    }
    buffer.set_direction(if is_leftward { Direction::RightToLeft } else { Direction::LeftToRight });
    buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
    buffer.guess_segment_properties();
    let Some(shaped) = face.shape(buffer) else {
        line.missing = line.missing.or(line.text[range].chars().next());
        return;
    };

    // A cluster ends where the next one in the text starts, or at an isolate, which should not be copied with it.
    let mut starts: Vec<u32> = shaped.glyph_infos().iter().map(|info| info.cluster).collect();
    for (offset, _) in line.text[range.clone()].match_indices(ISOLATES) {
        starts.push((range.start + offset) as u32);
    }
    starts.push(range.end as u32);
    starts.sort_unstable();
    let mut glyphs = Vec::new();
    for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
        let end = starts[starts.partition_point(|start| *start <= info.cluster)];
        let at = Point::new(line.width + face.in_ems(position.x_offset), -face.in_ems(position.y_offset));
        let advance = face.in_ems(position.x_advance);
        glyphs.push(Glyph { id: info.glyph_id as u16, at, advance, source: info.cluster..end });
        line.width += advance;
    }
    line.runs.push(Run { face, is_leftward, glyphs });
}
