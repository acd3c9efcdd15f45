//! A picture typed as rows of characters.

use super::Mask;
use crate::base::{Error, Grid, Result, Size, text};

pub(super) const HINT: &str = "give a PNG, a JPEG, or rows of `#` for filled cells and `.` for blank ones";
const BLANKS: &str = ". 0_-·□░⬜\u{a0}";
/// It follows an emoji square to ask for colour, and is no cell of its own.
const EMOJI_SELECTOR: char = '\u{fe0f}';

pub(super) fn mask(art: &str, size: Option<Size>, max_side: usize) -> Result<Mask> {
    let rows: Vec<_> = art.trim_start_matches(['\u{feff}', '\r', '\n']).trim_end().lines().collect();
    let mask = mask_of_rows(&rows, max_side).map_err(|cause| Error::new(cause).with_hint(HINT))?;
    if let Some(size) = size
        && size != mask.size()
    {
        return Err(Error::new(format!("the picture is {}, and `size` is {size}", mask.size()))
            .with_hint("leave `size` out: text art is never scaled")
            .about("size"));
    }
    Ok(mask)
}

/// Where dots mark the blanks, spaces only part the cells. Otherwise they are the blanks, and rows may stop short.
pub(crate) fn mask_of_rows(rows: &[&str], max_side: usize) -> Result<Mask, String> {
    if rows.len() > max_side {
        return Err(format!("the picture has {}, and the limit is {max_side}", text::counted(rows.len(), "row")));
    }
    let is_dot = |char: char| !char.is_whitespace() && BLANKS.contains(char);
    let has_dots = rows.iter().any(|row| row.contains(is_dot));
    let is_cell = |char: &char| *char != EMOJI_SELECTOR && !(has_dots && char.is_whitespace());
    let mut rows: Vec<Vec<char>> = rows.iter().map(|row| row.trim_end().chars().filter(is_cell).collect()).collect();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    if width > max_side {
        let size = Size::new(width, rows.len());
        return Err(format!("the picture is {size}, and the limit is {}", Size::square(max_side)));
    }
    if !has_dots {
        for row in &mut rows {
            row.resize(width, ' ');
        }
    }
    let chars = Grid::from_rows(rows, max_side)?;
    let mut inks = chars.values().iter().filter(|char| !BLANKS.contains(**char));
    if let Some(first) = inks.next()
        && let Some(second) = inks.find(|char| !char.eq_ignore_ascii_case(first))
    {
        let [first, second] = [first, second].map(|char| text::quote(&char.to_string()));
        return Err(format!("the picture has both {first} and {second}, so it is not clear which cells are filled"));
    }
    Ok(Grid::from_fn(chars.size(), |cell| !BLANKS.contains(chars[cell])))
}
