//! What stands on every page: title, name and date, footer, and the marks of a puzzle.

use super::block::Block;
use super::theme::{Font, Theme};
use crate::base::Level;
use crate::draw::{Ink, Path, Point, Rect};
use crate::puzzle::Info;
use crate::spec::Style;

impl Theme<'_> {
    /// The head of a pupil's page. Landscape paper is short of height, so there the name goes beside a short title.
    pub fn sheet_header(&self, title: &str, name: Option<&str>) -> Block {
        let width = self.printable.width;
        if self.is_landscape() && !self.is_large_print && self.width(title, self.title) < width * 0.4 {
            return self.masthead(title, self.name_and_date(name, width * 0.52));
        }
        let mut header =
            self.masthead(title, if self.style == Style::Playful { self.confetti() } else { Block::default() });
        header.stack(self.gap * 0.85, self.name_and_date(name, width));
        header
    }

    /// The title in the page style, with something such as the words "Answer key" at its right.
    pub fn masthead(&self, title: &str, corner: Block) -> Block {
        let width = self.printable.width;
        let padding = if self.style == Style::Playful { self.gap } else { 0.0 };
        let room = width - 2.0 * padding - if corner.width > 0.0 { corner.width + self.gap } else { 0.0 };
        // A long title steps down in size before it takes a third line.
        let shrunk = |scale: f32| Font { size: (self.title.size * scale).max(self.heading.size), ..self.title };
        let fitting = [(1.0, 1), (0.85, 1), (0.8, 2)]
            .into_iter()
            .find(|(scale, lines)| self.wrap(title, shrunk(*scale), room).len() <= *lines);
        let title = self.paragraph(title, shrunk(fitting.map_or(0.0, |(scale, _)| scale)), room);

        let height = title.height.max(corner.height) + padding * 0.9;
        let mut block = Block::empty(width, height);
        let rule = |thickness| Path::rect(Rect::new(0.0, height + 2.0, width, thickness));
        match self.style {
            Style::Playful => {
                block.fill(Path::rounded_rect(Rect::new(0.0, 0.0, width, height), 12.0), self.color(Ink::Tint))
            }
            Style::Classic => block.fill(rule(2.0), self.color(Ink::Accent)),
            Style::Plain => block.fill(rule(0.6), self.color(Ink::Main)),
        }
        let (title_top, corner_top) = ((height - title.height) / 2.0, (height - corner.height) / 2.0);
        block.put(title, padding, title_top);
        let corner_left = width - padding - corner.width;
        block.put(corner, corner_left, corner_top);
        block.height = height + 4.0;
        block
    }

    /// A few toy shapes for the playful style.
    fn confetti(&self) -> Block {
        let unit = self.gap * 1.15;
        let mut block = Block::empty(4.7 * unit, 1.4 * unit);
        let at = |x: f32, y: f32| Point::new(x * unit, y * unit);
        let (accent, highlight) = (self.color(Ink::Accent), self.color(Ink::Highlight));
        block.fill(Path::circle(at(0.5, 0.85), 0.5 * unit), highlight);
        block.fill(Path::polygon([at(1.2, 1.05), at(1.65, 0.0), at(2.3, 0.9)]), accent);
        block.fill(Path::polygon([at(2.75, 0.35), at(3.6, 0.55), at(3.4, 1.4), at(2.55, 1.2)]), highlight);
        block.stroke(Path::circle(at(4.25, 0.5), 0.36 * unit), 0.16 * unit, accent);
        block
    }

    /// The lines for name and date. A pupil's name is already written on its line.
    fn name_and_date(&self, name: Option<&str>, width: f32) -> Block {
        let split = width * 0.64;
        let fields =
            [("page.name", name, split - self.gap), ("page.date", None, width - split)].map(|(key, value, width)| {
                let label = self.line(self.wording.get(key), self.body);
                let left = label.width + self.gap * 0.4;
                let font = Font { size: self.body.size * 1.15, ..self.body.bold() };
                let value = self.paragraph(value.unwrap_or(""), font, width - left - 4.0);
                let mut field = Block::empty(width, value.height.max(font.line_height()));
                let (label_top, bottom) = (field.height - label.height - 0.4, field.height);
                field.put(label, 0.0, label_top);
                field.put(value, left + 4.0, 0.0);
                field.stroke(
                    Path::line(Point::new(left, bottom), Point::new(width, bottom)),
                    0.6,
                    self.color(Ink::Soft),
                );
                field
            });
        let [name, date] = fields;
        let mut block = Block::default();
        let date_top = name.height - date.height;
        block.put(name, 0.0, 0.0);
        block.put(date, split, date_top);
        block
    }

    /// `number` is the page's number and the number of pages.
    pub fn footer(&self, parts: &[String], number: (usize, usize)) -> Block {
        let font = self.small.in_ink(Ink::Soft);
        let numbered = |page: &dyn std::fmt::Display, pages: &dyn std::fmt::Display| {
            self.wording.fill("page.number", &[("page", page), ("pages", pages)])
        };
        // The same room on every page, so that the footer's height is known before the pages are counted.
        let reserved = if self.is_large_print { "000/000".into() } else { numbered(&"00000", &"00000") };
        let mut block = self.paragraph(
            &parts.join("  ·  "),
            font,
            self.printable.width - self.width(&reserved, font) - 2.0 * self.gap,
        );
        let (page, pages) = number;
        if pages > 1 {
            let line =
                self.line(&if self.is_large_print { format!("{page}/{pages}") } else { numbered(&page, &pages) }, font);
            let (x, y) = (self.printable.width - line.width, block.height - line.height);
            block.put(line, x, y.max(0.0));
        }
        block
    }

    /// A puzzle's number, in a disc that stretches for long numbers.
    pub fn number(&self, number: usize, font: Font) -> Block {
        let is_plain = self.style == Style::Plain;
        let digits = self.line(&number.to_string(), font.bold().in_ink(if is_plain { Ink::Main } else { Ink::Paper }));
        let height = font.size * 1.65;
        let mut block = Block::empty(height.max(digits.width + font.size * 0.7), height);
        let outline = Rect::new(0.0, 0.0, block.width, height);
        match self.style {
            Style::Classic => block.fill(Path::rounded_rect(outline, height * 0.2), self.color(Ink::Accent)),
            Style::Playful => block.fill(Path::rounded_rect(outline, height / 2.0), self.color(Ink::Accent)),
            Style::Plain => {
                block.stroke(Path::rounded_rect(outline.inset(0.4), height * 0.2), 0.7, self.color(Ink::Main))
            }
        }
        let (x, y) = ((block.width - digits.width) / 2.0, (height - digits.height) / 2.0);
        block.put(digits, x, y);
        block
    }

    /// The level in a word and in pips, so that it needs neither colour nor reading.
    pub fn badge(&self, level: Level, info: &Info, font: Font) -> Block {
        let (radius, pitch) = (font.size * 0.29, font.size * 0.8);
        let count = info.levels.len();
        let mut pips = Block::empty(pitch * (count - 1) as f32 + 2.0 * radius + 0.8, font.line_height());
        let middle = pips.height / 2.0;
        let circles = |count: usize| {
            (0..count)
                .map(|index| Path::circle(Point::new(0.4 + radius + pitch * index as f32, middle), radius))
                .collect()
        };
        pips.fill(circles(level.rank()), self.color(Ink::Accent));
        pips.stroke(circles(count), 0.7, self.color(Ink::Accent));
        Block::row(font.size * 0.5, [self.line(self.wording.level(level), font.bold()), pips])
    }

    /// A whole page from its three parts.
    pub fn page(&self, header: &Block, body: Block, footer: Block) -> Block {
        let Rect { x, y, .. } = self.printable;
        let mut page = Block::empty(self.paper.width, self.paper.height);
        page.put(header.clone(), x, y);
        page.put(body, x, y + header.height + self.gap);
        let footer_top = self.printable.bottom() - footer.height;
        page.put(footer, x, footer_top);
        page
    }

    /// The height between a header and a footer.
    pub fn body_height(&self, header: &Block, footer: &Block) -> f32 {
        self.printable.height - header.height - footer.height - 1.6 * self.gap
    }
}
