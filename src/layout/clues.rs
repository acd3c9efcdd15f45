//! Numbered clues under their headings, flowed into columns of even height.

use std::ops::Range;

use super::block::Block;
use super::matter::Matter;
use super::prose::Prose;
use super::theme::{Font, Theme};
use crate::draw::{Ink, Path, Point, Rect, Role};
use crate::puzzle::Item;

const MOST_COLUMNS: usize = 4;
/// In ems: clues are wrapped once they pass the longer measure, and to no less than the shorter one.
const LONG_MEASURE: f32 = 16.0;
const SHORT_MEASURE: f32 = 11.0;
/// In ems: the room for one handwritten letter, and the height that a line to write on adds.
const WRITTEN_LETTER: f32 = 0.95;
const WRITING_ROOM: f32 = 1.55;
/// A column for each heading is the easier to follow, and may be this much taller than even columns.
const UNEVEN: f32 = 1.4;

struct Clue<'a> {
    /// Over the first clue of a group.
    heading: Option<String>,
    number: usize,
    text: Prose<'a>,
}

pub(super) struct Clues<'a> {
    theme: &'a Theme<'a>,
    clues: Vec<Clue<'a>>,
    font: Font,
    /// The width of the box around each number, which keeps it apart from a clue such as `7 × 8`.
    number_width: f32,
    widest: f32,
    /// The length of each line to write on, or 0. All are alike, so that none gives its word away.
    blank: f32,
}

struct Columns {
    /// Indexes of the clues.
    ranges: Vec<Range<usize>>,
    text_width: f32,
    height: f32,
}

impl<'a> Clues<'a> {
    pub fn new(theme: &'a Theme<'a>, items: &[Item], font: Font) -> Self {
        let mut list = Self { theme, clues: Vec::new(), font, number_width: 0.0, widest: 0.0, blank: 0.0 };
        let mut heading = None;
        for item in items {
            match item {
                Item::Word(_) | Item::Credit(_) => {}
                Item::Heading(text) => {
                    // It starts over the numbers, and must not reach the next column.
                    list.widest = list.widest.max(theme.width(text, font.bold()) - 1.5 * font.size);
                    heading = Some(text.clone());
                }
                Item::Clue { number, text, blank } => {
                    let text = theme.prose(text, font).at_least(SHORT_MEASURE);
                    let digits = theme.width(&number.to_string(), font.bold());
                    list.number_width = list.number_width.max(digits + 0.5 * font.size).max(1.1 * font.size);
                    list.widest = list.widest.max(text.width + 0.1);
                    list.blank = list.blank.max((*blank as f32 * WRITTEN_LETTER).min(SHORT_MEASURE) * font.size);
                    list.clues.push(Clue { heading: heading.take(), number: *number, text });
                }
            }
        }
        list
    }

    fn indent(&self) -> f32 {
        self.number_width + 0.45 * self.font.size
    }

    fn width_for(&self, columns: usize, text_width: f32) -> f32 {
        (self.indent() + text_width + self.font.size) * columns as f32 - self.font.size + 0.1
    }

    /// The width of the widest clue with its line beside it.
    fn unwrapped(&self) -> f32 {
        if self.blank > 0.0 {
            self.widest + 0.5 * self.font.size + self.blank.max(4.0 * self.font.size)
        } else {
            self.widest
        }
    }

    fn has_line_under(&self, text_width: f32) -> bool {
        self.blank > 0.0 && self.unwrapped() > text_width
    }

    fn leading(&self, text_width: f32) -> f32 {
        let has_line_beside = self.blank > 0.0 && !self.has_line_under(text_width);
        self.font.size * if has_line_beside { 0.7 } else { 0.2 }
    }

    /// The heading over a clue. At the top of a column, that is its group's again.
    fn heading(&self, index: usize, starts_column: bool) -> Option<&str> {
        let earliest = if starts_column { 0 } else { index };
        self.clues[earliest..=index].iter().rev().find_map(|clue| clue.heading.as_deref())
    }

    /// With its heading, and the space below it.
    fn clue_height(&self, index: usize, starts_column: bool, text_width: f32) -> f32 {
        let clue = &self.clues[index];
        let heading = if self.heading(index, starts_column).is_some() { self.heading_height() } else { 0.0 };
        let line = if self.has_line_under(text_width) { WRITING_ROOM * self.font.size } else { 0.0 };
        heading + clue.text.height(text_width).max(self.font.line_height()) + line + self.leading(text_width)
    }

    fn heading_height(&self) -> f32 {
        self.font.line_height() * 1.4
    }

    /// In as many columns as are the lowest. More columns mean more wrapped lines, so the most are not always that.
    fn columns(&self, width: f32) -> Columns {
        let least_text = self.unwrapped().min(self.font.size * LONG_MEASURE);
        let fitting = ((width + self.font.size) / (self.indent() + least_text + self.font.size)) as usize;
        let most = self.in_columns(fitting.clamp(1, MOST_COLUMNS), width);
        if fitting <= 2 {
            return most;
        }
        let fewer = self.in_columns(fitting.min(MOST_COLUMNS) - 1, width);
        if fewer.height <= most.height { fewer } else { most }
    }

    fn in_columns(&self, count: usize, width: f32) -> Columns {
        let text_width = (width + self.font.size) / count as f32 - self.font.size - self.indent();
        let heights: Vec<_> = (0..self.clues.len()).map(|index| self.clue_height(index, false, text_width)).collect();
        let column_height = |range: &Range<usize>| {
            self.clue_height(range.start, true, text_width) + heights[range.start + 1..range.end].iter().sum::<f32>()
        };
        let with_height = |ranges: Vec<Range<usize>>| {
            let height = ranges.iter().map(column_height).fold(0.0, f32::max);
            Columns { ranges, text_width, height }
        };
        let even = with_height(even_columns(&heights, count));
        let grouped = with_height(self.groups());
        let suits_groups = (2..=count).contains(&grouped.ranges.len()) && grouped.height <= UNEVEN * even.height;
        if suits_groups { grouped } else { even }
    }

    /// The clues under each heading.
    fn groups(&self) -> Vec<Range<usize>> {
        let mut groups: Vec<Range<usize>> = Vec::new();
        for (index, clue) in self.clues.iter().enumerate() {
            match groups.last_mut() {
                Some(group) if clue.heading.is_none() => group.end += 1,
                _ => groups.push(index..index + 1),
            }
        }
        groups
    }

    fn set_clue(&self, index: usize, starts_column: bool, text_width: f32) -> Block {
        let clue = &self.clues[index];
        let (theme, em, line_height) = (self.theme, self.font.size, self.font.line_height());
        let mut block = Block::empty(self.indent() + text_width, self.clue_height(index, starts_column, text_width));
        let mut top = 0.0;
        if let Some(heading) = self.heading(index, starts_column) {
            top = self.heading_height();
            let heading = theme.line(heading, self.font.bold().in_ink(Ink::Accent)).read_as(Role::Heading);
            block.put(heading, 0.0, 0.25 * line_height);
        }
        let lower = (clue.text.line_height() - line_height) / 2.0;
        let outline = Rect::new(0.0, top + lower + (line_height - 1.15 * em) / 2.0, self.number_width, 1.15 * em);
        block.stroke(Path::rounded_rect(outline.inset(0.3), 0.2 * em), 0.6, theme.color(Ink::Soft));
        let mut words = Block::default();
        words.put(theme.line(&clue.number.to_string(), self.font.bold()).centred(self.number_width), 0.0, lower);
        words.put(clue.text.set_flush_left(text_width), self.indent(), 0.0);
        block.put(words.read_as(Role::Paragraph), 0.0, top);
        if self.blank > 0.0 {
            let left = if self.has_line_under(text_width) { 0.0 } else { self.widest + 0.5 * em };
            let y = block.height - self.leading(text_width) - 0.15 * em;
            let line = Path::line(Point::new(self.indent() + left, y), Point::new(block.width - 0.5, y));
            block.stroke(line, 0.6, theme.color(Ink::Soft));
        }
        block
    }
}

/// Cuts a list into at most `count` columns, so that the tallest is as low as it can be.
fn even_columns(heights: &[f32], count: usize) -> Vec<Range<usize>> {
    let mut limit = heights.iter().sum::<f32>() / count as f32;
    loop {
        let mut columns: Vec<Range<usize>> = Vec::new();
        let mut used = 0.0;
        let mut next_limit = f32::MAX;
        for (index, height) in heights.iter().enumerate() {
            match columns.last_mut() {
                Some(column) if used + height <= limit + 0.01 => {
                    column.end += 1;
                    used += height;
                }
                last => {
                    if last.is_some() {
                        next_limit = next_limit.min(used + height);
                    }
                    columns.push(index..index + 1);
                    used = *height;
                }
            }
        }
        if columns.len() <= count {
            return columns;
        }
        limit = next_limit;
    }
}

impl Matter for Clues<'_> {
    fn least_width(&self) -> f32 {
        let text_width = self.clues.iter().map(|clue| clue.text.least_width()).fold(self.blank, f32::max);
        if self.clues.is_empty() { 0.0 } else { self.width_for(1, text_width) }
    }

    fn height(&self, width: f32) -> f32 {
        self.columns(width).height
    }

    fn set(&self, width: f32) -> Block {
        let Columns { ranges, text_width, height } = self.columns(width);
        let mut block = Block::empty(width, height);
        for (index, range) in ranges.into_iter().enumerate() {
            let mut column = Block::default();
            for clue in range.clone() {
                column.stack(0.0, self.set_clue(clue, clue == range.start, text_width));
            }
            block.put(column, (self.indent() + text_width + self.font.size) * index as f32, 0.0);
        }
        let leftward = self.clues.iter().filter(|clue| clue.text.is_leftward).count();
        block.reading(2 * leftward > self.clues.len())
    }

    fn snug_widths(&self) -> Vec<f32> {
        (1..=3).map(|columns| self.width_for(columns, self.unwrapped())).collect()
    }
}
