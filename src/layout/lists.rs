//! All that is listed with a board: its bank of words, then its clues.

use super::bank::Bank;
use super::block::Block;
use super::clues::Clues;
use super::matter::{Matter, Stack};
use super::theme::{Font, Theme};
use crate::draw::{Ink, is_emoji};
use crate::puzzle::Item;

/// A picture at the size of text is too small to name.
const WITH_PICTURES: f32 = 1.9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reader {
    /// Gets tick boxes and a border.
    Pupil,
    Teacher,
}

pub(super) fn lists<'a>(theme: &'a Theme<'a>, items: &[Item], font: Font, reader: Reader) -> Stack<'a> {
    let mut words = Vec::new();
    for item in items {
        if let Item::Word(word) = item {
            words.push(word.as_str());
        }
    }
    let is_pupils = reader == Reader::Pupil;
    let for_pictures = |has_pictures: bool| if has_pictures && is_pupils { font.scaled(WITH_PICTURES) } else { font };
    let bank_font = for_pictures(words.iter().any(|word| word.contains(is_emoji)));
    let is_picture = |item: &Item| matches!(item, Item::Clue { text, .. } if text.contains(is_emoji));
    let clue_font = for_pictures(items.iter().any(is_picture));
    let bank = match reader {
        Reader::Pupil => Bank::for_ticking(theme, &words, bank_font),
        Reader::Teacher => Bank::plain(theme, &words, font),
    };
    let credit = items.iter().find_map(|item| if let Item::Credit(text) = item { Some(text.as_str()) } else { None });
    let credit = theme.prose(credit.unwrap_or_default(), theme.small.in_ink(Ink::Soft)).at_least(6.0);
    Stack::new(font.size * 0.7).with(bank).with(Clues::new(theme, items, clue_font)).with(credit)
}

/// A list that is too long for its board's page, in pieces of at most this height. `None` if one item is taller.
pub(super) fn in_pieces<'a>(
    mut items: &[Item],
    list: impl Fn(&[Item]) -> Stack<'a>,
    width: f32,
    height: f32,
) -> Option<Vec<Block>> {
    let mut pieces = Vec::new();
    let mut heading: Option<&Item> = None;
    while !items.is_empty() {
        // A piece that starts within a group of clues repeats the group's heading.
        let repeated = heading.filter(|_| matches!(items[0], Item::Clue { .. }));
        let piece = |count: usize| list(&repeated.into_iter().chain(&items[..count]).cloned().collect::<Vec<_>>());
        let counts: Vec<_> = (1..=items.len()).collect();
        let mut fitting = counts.partition_point(|count| piece(*count).height(width) <= height);
        if fitting > 0 && is_heading(&items[fitting - 1]) {
            fitting -= 1;
        }
        if fitting == 0 {
            return None;
        }
        pieces.push(piece(fitting).set(width));
        heading = items[..fitting].iter().rfind(|item| is_heading(item)).or(heading);
        items = &items[fitting..];
    }
    Some(pieces)
}

fn is_heading(item: &Item) -> bool {
    matches!(item, Item::Heading(_))
}
