//! Puzzles to pages: sheets, key and hints. It knows no kind by name.

mod arrange;
mod bank;
mod block;
mod board;
mod card;
mod cards;
mod flow;
mod furniture;
mod intro;
mod pages;
mod paragraph;
mod sheets;
mod slot;
mod table;
#[cfg(test)]
mod tests;
mod theme;
mod thumbnail;

pub(crate) use card::Cards;
pub(crate) use cards::cards;
use flow::Flow;
pub(crate) use pages::{Pages, Spot};
pub(crate) use sheets::sheets;
pub(crate) use thumbnail::thumbnail;
