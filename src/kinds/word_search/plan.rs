//! The grid that gives a list its level's density.

use super::board::MAX_SIDE;
use super::grade::Tier;
use crate::base::Size;
use crate::words::Letter;

pub(super) const MIN_SIDE: usize = 4;

pub(super) struct Plan {
    pub size: Size,
    /// How many cells two words should share.
    pub crossings: usize,
    pub is_on_target: bool,
}

/// Unless the size is fixed, `growth` adds to both sides, for words that would not fit.
pub(super) fn plan(words: &[&[Letter]], tier: Tier, fixed: Option<Size>, growth: usize) -> Plan {
    let letters: usize = words.iter().map(|word| word.len()).sum();
    let longest = words.iter().map(|word| word.len()).max().unwrap_or(0).max(MIN_SIDE);
    // About one word in three can be relied on to cross another.
    let easy_crossings = words.iter().filter(|word| word.len() > 2).count() / 3;
    let surplus = |size: Size| letters.saturating_sub((tier.density * size.area() + 50) / 100);
    let covered = |size: Size| letters - surplus(size).min(easy_crossings);
    // In tenths of a point of density. A square is worth a little, and so is a grid in which some words cross.
    let cost = |size: &Size| {
        let error = (1000 * covered(*size) / size.area()).abs_diff(10 * tier.density);
        let is_off = !tier.is_dense_enough(covered(*size), size.area());
        error + 8 * (size.width - size.height) + 4 * usize::from(surplus(*size) == 0) + 100 * usize::from(is_off)
    };
    let widths = longest..=MAX_SIDE;
    let sizes = widths.flat_map(|width| (MIN_SIDE.max(width - 2)..=width).map(move |height| Size::new(width, height)));
    let grown = |size: Size| Size::new((size.width + growth).min(MAX_SIDE), (size.height + growth).min(MAX_SIDE));
    let size = fixed.or_else(|| sizes.min_by_key(cost).map(grown)).unwrap_or(Size::square(MAX_SIDE));
    Plan { size, crossings: surplus(size), is_on_target: tier.is_dense_enough(covered(size), size.area()) }
}
