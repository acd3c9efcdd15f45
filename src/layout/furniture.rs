//! What stands on every page: logo, title, name and date, and footer.

use super::block::Block;
use super::matter::Matter;
use super::theme::{Font, Leaves, Theme};
use crate::base::text::isolated;
use crate::draw::{Drawing, Ink, Path, Pen, Point, Rect, Role};
use crate::spec::{Artwork, Style};

impl Theme<'_> {
    /// The head of a pupil's page.
    pub fn sheet_header(&self, name: Option<&str>) -> Block {
        let (title, width) = (self.look.title(), self.printable.width);
        // In a book the cover has had the title in full size.
        let font = if self.leaves == Leaves::Bound { self.heading } else { self.title };
        let ornament =
            if self.style == Style::Playful && !title.is_empty() { self.confetti() } else { Block::default() };
        let logo = self.logo(font.line_height() * 1.15, width * 0.25);
        // Landscape paper is short of height, so there the name goes beside a short title.
        let has_room_beside =
            self.is_landscape() && !title.is_empty() && logo.width + self.width(title, font) < width * 0.4;
        let mut header;
        if !self.look.has_name_line() {
            header = self.masthead(logo, font, ornament);
        } else if has_room_beside && !self.is_large_print {
            header = self.masthead(logo, font, self.name_and_date(name, width * 0.52));
        } else {
            header = self.masthead(logo, font, ornament);
            header.stack(self.gap * 0.7, self.name_and_date(name, width));
        }
        let instructions = self.prose(self.look.instructions.as_deref().unwrap_or(""), self.body);
        header.stack(self.gap * 0.7, instructions.filling_width().set(width));
        header
    }

    /// The head of a page that is not a pupil's own, with words such as "Answer key" at its right.
    ///
    /// It has no logo, since a key is reprinted from a PDF that stores none.
    pub fn running_header(&self, label: &str) -> Block {
        self.masthead(Block::default(), self.heading, self.paragraph(label, self.heading, self.printable.width * 0.45))
    }

    pub fn logo(&self, most_height: f32, most_width: f32) -> Block {
        self.look.logo.as_ref().map(|logo| self.artwork(logo, most_width, most_height)).unwrap_or_default()
    }

    /// In its own proportions, as large as fits.
    pub fn artwork(&self, artwork: &Artwork, most_width: f32, most_height: f32) -> Block {
        let icon = match artwork {
            Artwork::Own(raster) => return Block::picture(raster, most_width, most_height),
            Artwork::Icon(icon) => icon,
        };
        let side = most_width.min(most_height);
        self.drawn(side, side, side, |pen| icon.draw(pen, Point::new(0.5, 0.5), 1.0, Ink::Accent))
    }

    /// What a pen draws, with `cell` points to its unit.
    pub fn drawn(&self, width: f32, height: f32, cell: f32, draw: impl FnOnce(&mut Pen<'_>)) -> Block {
        let mut drawing = Drawing::default();
        draw(
            &mut Pen::new(&mut drawing, self.fonts, &self.palette, Point::default(), cell).with_lines(self.line_scale),
        );
        Block { shapes: drawing.shapes, ..Block::empty(width, height) }
    }

    /// The title in the page style, with a logo at its left and something else at its right.
    fn masthead(&self, logo: Block, font: Font, corner: Block) -> Block {
        let (title, width) = (self.look.title(), self.printable.width);
        if title.is_empty() && logo.width == 0.0 && corner.width == 0.0 {
            return Block::default();
        }
        let padding = if self.style == Style::Playful { font.size * 0.65 } else { 0.0 };
        let title_left = padding + if logo.width > 0.0 { logo.width + self.gap * 0.6 } else { 0.0 };
        let room = width - title_left - padding - if corner.width > 0.0 { corner.width + self.gap } else { 0.0 };
        // A long title steps down in size before it takes a third line.
        let shrunk = |scale: f32| Font { size: (font.size * scale).max(self.heading.size), ..font };
        let fits = |&(scale, lines): &(f32, usize)| self.prose(title, shrunk(scale)).line_count(room) <= lines;
        let (scale, _) = [(1.0, 1), (0.85, 1), (0.8, 2)].into_iter().find(fits).unwrap_or((0.0, 0));
        let title = self.paragraph(title, shrunk(scale), room).read_as(Role::Title);

        let height = title.height.max(logo.height).max(corner.height) + padding * 0.9;
        let mut block = Block::empty(width, height);
        let rule = |thickness| Path::rect(Rect::new(0.0, height + 2.0, width, thickness));
        match self.style {
            Style::Playful => {
                let border = Path::rounded_rect(Rect::new(0.0, 0.0, width, height).inset(1.0), padding * 0.75);
                block.stroke(border, 2.0, self.color(Ink::Accent));
            }
            Style::Classic => block.fill(rule(2.0), self.color(Ink::Accent)),
            Style::Plain => block.fill(rule(0.6), self.color(Ink::Main)),
        }
        let (title_top, corner_top) = ((height - title.height) / 2.0, (height - corner.height) / 2.0);
        let logo_top = (height - logo.height) / 2.0;
        block.put(logo, padding, logo_top);
        block.put(title, title_left, title_top);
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

    /// A pupil's name, and the spec's date, are already written on their lines.
    fn name_and_date(&self, name: Option<&str>, width: f32) -> Block {
        let split = width * 0.6;
        let name = self.blank("page.name", name, split - self.gap);
        let date = self.blank("page.date", self.look.date.as_deref(), width - split);
        let mut block = Block::empty(width, name.height.max(date.height));
        let (name_top, date_top) = (block.height - name.height, block.height - date.height);
        block.put(name, 0.0, name_top);
        block.put(date, split, date_top);
        block
    }

    /// A label, and a line to write on.
    pub fn blank(&self, label_key: &str, value: Option<&str>, width: f32) -> Block {
        let label = self.paragraph(self.wording.get(label_key), self.body, width * 0.6);
        let left = label.width + self.gap * 0.4;
        let font = if self.is_large_print { self.body.bold() } else { self.body.bold().scaled(1.15) };
        let value = self.paragraph(value.unwrap_or(""), font, width - left - 4.0);
        let bottom = value.height.max(font.line_height()).max(label.height + 0.4);
        let mut field = Block::empty(width, bottom);
        let (label_top, value_top) = (bottom - label.height - 0.4, bottom - value.height);
        field.put(label, 0.0, label_top);
        field.put(value, left + 4.0, value_top);
        field.stroke(Path::line(Point::new(left, bottom), Point::new(width, bottom)), 0.6, self.color(Ink::Soft));
        field
    }

    /// The teacher's own words and then these, unless the spec asks for no footer.
    pub fn footer_text(&self, parts: impl IntoIterator<Item = String>) -> String {
        if !self.look.has_footer() {
            return String::new();
        }
        let parts = self.look.footer.clone().into_iter().chain(parts);
        parts.map(|part| isolated(&part)).collect::<Vec<_>>().join("  ·  ")
    }

    /// Its height is the same on every page, so that it is known before the pages are counted.
    pub fn footer(&self, text: &str, page: usize, pages: usize) -> Block {
        if !self.look.has_footer() && self.leaves != Leaves::Bound {
            return Block::default();
        }
        let (font, width) = (self.footer, self.printable.width);
        let widest = self.prose(self.page_number(9999, 9999), font);
        let room = widest.width.min(width * 0.45);
        let words = self.paragraph(text, font, width - room - self.gap);
        let mut block = Block::empty(width, words.height.max(widest.line_count(room) as f32 * font.line_height()));
        let number =
            if pages > 1 { self.paragraph(&self.page_number(page, pages), font, room) } else { Block::default() };
        // A book has its numbers at the outer edge.
        let (left, right) = if self.is_left_hand(page) { (number, words) } else { (words, number) };
        let right_edge = width - right.width;
        block.put(left, 0.0, 0.0);
        block.put(right, right_edge, 0.0);
        block
    }

    fn page_number(&self, page: usize, pages: usize) -> String {
        match self.leaves {
            Leaves::Bound => self.wording.fill("page.folio", &[("page", &page)]),
            _ if self.is_large_print => format!("{page}/{pages}"),
            _ => self.wording.fill("page.number", &[("page", &page), ("pages", &pages)]),
        }
    }
}
