//! The mark sheet on paper: for each pupil and kind, three boxes to tick.

use super::assemble::{Sheaf, numbered};
use super::block::Block;
use super::board::no_room;
use super::pages::Pages;
use super::theme::{Leaves, Theme};
use crate::base::Result;
use crate::draw::{Fonts, Ink, Path, Point, Rect};
use crate::spec::Look;

const MARKS: [&str; 3] = ["easy", "ok", "hard"];
/// In points: the room for one box, and the least for a name.
const PITCH: f32 = 22.0;
const NAME: f32 = 130.0;
const COLUMN: f32 = 3.0 * PITCH + 10.0;

pub(crate) fn marks(look: &Look, fonts: &Fonts, names: &[String], kinds: &[&str]) -> Result<Pages> {
    let theme = Theme::new(look, fonts, Leaves::Loose);
    let mut sheaf = Sheaf::new(&theme, theme.running_header("Marks"), "Too easy, about right or too hard?".into());
    let (width, height) = (theme.printable.width, sheaf.body_height());
    let across = ((width - NAME) / COLUMN) as usize;
    if across == 0 || height < 8.0 * theme.gap {
        return Err(no_room());
    }
    for kinds in kinds.chunks(across).chain(kinds.is_empty().then_some(kinds)) {
        let left = (width - COLUMN * kinds.len() as f32).min(2.0 * NAME);
        let mut body = headers(&theme, kinds, left);
        for name in names {
            let row = row(&theme, name, kinds.len(), left);
            if body.height + row.height > height {
                sheaf.bodies.push(std::mem::replace(&mut body, headers(&theme, kinds, left)));
            }
            body.stack(0.0, row);
        }
        sheaf.bodies.push(body);
    }
    let mut pages = Pages::new(&theme);
    pages.add(numbered(vec![sheaf]), None);
    Ok(pages)
}

fn headers(theme: &Theme<'_>, kinds: &[&str], left: f32) -> Block {
    let mut block = Block::empty(left, 1.0);
    for (column, kind) in kinds.iter().enumerate() {
        let mut header = theme.line(kind, theme.small.bold()).centred(3.0 * PITCH);
        header.stack(1.0, Block::row(0.0, MARKS.map(|mark| theme.line(mark, theme.small).centred(PITCH))));
        block.put(header, left + COLUMN * column as f32, 0.0);
    }
    block
}

fn row(theme: &Theme<'_>, name: &str, columns: usize, left: f32) -> Block {
    const SIDE: f32 = 11.0;
    let name = theme.paragraph(name, theme.body, left - 6.0);
    let mut row = Block::empty(left + COLUMN * columns as f32, name.height + 6.0);
    row.put(name, 0.0, 3.0);
    for place in 0..3 * columns {
        let x = left + COLUMN * (place / 3) as f32 + PITCH * (place % 3) as f32 + (PITCH - SIDE) / 2.0;
        row.stroke(Path::rect(Rect::new(x, (row.height - SIDE) / 2.0, SIDE, SIDE)), 0.7, theme.color(Ink::Main));
    }
    row.stroke(Path::line(Point::new(0.0, row.height), Point::new(row.width, row.height)), 0.4, theme.color(Ink::Soft));
    row
}
