//! A book's first page.

use super::assemble::Sheaf;
use super::block::Block;
use super::board::no_room;
use super::theme::{Font, Theme};
use crate::base::Result;
use crate::draw::{Ink, Path, Point, Rect, Role};
use crate::spec::{Cover, Style};

pub(super) fn cover<'a>(theme: &'a Theme<'a>, cover: &Cover, name: Option<&str>) -> Result<Sheaf<'a>> {
    let Rect { width, height, .. } = theme.printable;
    let padding = width.min(height) * 0.08;
    let inner = width - 2.0 * padding;
    let centred = |text: Option<&str>, font: Font| theme.prose(text.unwrap_or(""), font).set_centred(inner);

    let mut top = theme.logo(height * 0.09, inner * 0.45).centred(inner);
    top.stack(theme.gap, title(theme, inner));
    top.stack(theme.gap, centred(cover.subtitle.as_deref(), Font { size: theme.heading.size * 1.25, ..theme.body }));
    let mut bottom = Block::default();
    if name.is_some() {
        bottom.stack(0.0, theme.blank("page.name", name, inner * 0.85).centred(inner));
    }
    bottom.stack(theme.gap * 1.5, centred(cover.author.as_deref(), Font { size: theme.heading.size, ..theme.body }));
    bottom.stack(theme.gap * 0.3, centred(theme.look.date.as_deref(), theme.body));
    let spare = height - 2.0 * padding - top.height - bottom.height;
    if spare < 0.0 {
        return Err(no_room().about("book"));
    }

    let mut body = Block::empty(width, height);
    let border = Rect::new(0.0, 0.0, width, height).inset(1.0);
    match theme.style {
        Style::Playful => body.stroke(Path::rounded_rect(border, padding), 2.0, theme.color(Ink::Accent)),
        Style::Classic => body.stroke(Path::rect(border), 2.0, theme.color(Ink::Accent)),
        Style::Plain => body.stroke(Path::rect(border), 0.7, theme.color(Ink::Main)),
    }
    let picture = match &cover.picture {
        Some(_) if spare < 4.0 * theme.gap => return Err(no_room().about("picture")),
        Some(picture) => theme.artwork(picture, inner, spare * 0.75),
        None => ornament(theme, (spare * 0.6).min(inner * 0.6)),
    };
    let air = spare - picture.height;
    let (picture_top, bottom_top) = (padding + top.height + air * 0.55, height - padding - bottom.height);
    body.put(top, padding, padding + air * 0.25);
    body.put(picture.centred(inner), padding, picture_top);
    body.put(bottom, padding, bottom_top);
    Ok(Sheaf::bare(theme, vec![body]))
}

/// As large as stays within three lines without cutting a word.
fn title(theme: &Theme<'_>, width: f32) -> Block {
    let text = theme.look.title();
    let fits = |font: &Font| {
        let has_whole_words = text.split(' ').all(|word| theme.width(word, *font) <= width);
        has_whole_words && theme.prose(text, *font).line_count(width) <= 3
    };
    let font = [1.9, 1.5, 1.2, 1.0].map(|factor| theme.title.scaled(factor)).into_iter().find(fits);
    theme.prose(text, font.unwrap_or(theme.heading)).read_as(Role::Title).set_centred(width)
}

/// A small maze with its way through, for a cover that has no picture.
fn ornament(theme: &Theme<'_>, side: f32) -> Block {
    const WALLS: [&[(u8, u8)]; 7] = [
        &[(1, 0), (5, 0), (5, 5)],
        &[(0, 0), (0, 5), (4, 5)],
        &[(1, 0), (1, 1), (2, 1)],
        &[(0, 2), (3, 2), (3, 1), (4, 1)],
        &[(4, 2), (4, 3), (1, 3), (1, 4)],
        &[(2, 4), (5, 4)],
        &[(4, 3), (4, 4)],
    ];
    const WAY: [(f32, f32); 12] = [
        (0.5, 0.0),
        (0.5, 1.5),
        (2.5, 1.5),
        (2.5, 0.5),
        (4.5, 0.5),
        (4.5, 1.5),
        (3.5, 1.5),
        (3.5, 2.5),
        (0.5, 2.5),
        (0.5, 4.5),
        (4.5, 4.5),
        (4.5, 5.0),
    ];
    if side < 3.0 * theme.gap {
        return Block::default();
    }
    let unit = side / 5.4;
    let at = |(x, y): (f32, f32)| Point::new((x + 0.2) * unit, (y + 0.2) * unit);
    let mut walls = Path::default();
    for pair in WALLS.iter().flat_map(|wall| wall.windows(2)) {
        walls.add_line(at((pair[0].0.into(), pair[0].1.into())), at((pair[1].0.into(), pair[1].1.into())));
    }
    let mut way = Path::default();
    for pair in WAY.windows(2) {
        way.add_line(at(pair[0]), at(pair[1]));
    }
    let mut block = Block::empty(side, side);
    block.stroke(way, unit * 0.36, theme.color(Ink::Highlight));
    block.stroke(walls, unit * 0.13, theme.color(Ink::Accent));
    block
}
