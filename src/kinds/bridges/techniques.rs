//! The names of all the techniques, and those that count at one island or look at one bridge.

use super::position::{Move, Position};
use crate::logic::{Finding, Techniques, name_techniques};

name_techniques! {
    pub(super) enum Technique {
        NoCrossing = "no-crossing",
        Saturation = "saturation",
        Counting = "counting",
        Isolation = "isolation",
        Chain = "chain",
    }
}

/// A bridge that crosses a route which is still open.
pub(super) fn block(position: &Position) -> Option<Finding<Move>> {
    let blocks = |route: &usize| position.spans[*route].built > 0 && position.blocked_by(*route).next().is_some();
    let route = (0..position.spans.len()).find(blocks)?;
    Some(Finding::new(Move::Block { route }))
}

/// An island that has to build on some route, with at most so much room to spare.
pub(super) fn build(position: &Position, most_spare: i8) -> Option<Finding<Move>> {
    for island in 0..position.lacking.len() {
        if let Some(spare) = spare_if_forced(position, island, most_spare) {
            return Some(Finding::new(Move::Build { island, spare }));
        }
    }
    None
}

pub(super) fn spare_if_forced(position: &Position, island: usize, most_spare: i8) -> Option<u8> {
    if position.lacking[island] <= 0 {
        return None;
    }
    let (spare, widest) = position.spare_and_widest(island);
    (0 <= spare && spare < widest && spare <= most_spare).then_some(spare as u8)
}

/// The most spare room at which the allowed techniques still build. No route has room for more than two.
pub(super) fn most_spare(allowed: Techniques) -> i8 {
    if allowed.has(Technique::Counting) {
        1
    } else if allowed.has(Technique::Saturation) {
        0
    } else {
        -1
    }
}

/// Sweeps the islands until counting finds nothing more.
pub(super) fn count_on(position: &mut Position, allowed: Techniques) {
    let most_spare = most_spare(allowed);
    let blocks = allowed.has(Technique::NoCrossing);
    for route in 0..position.spans.len() {
        if blocks && position.spans[route].built > 0 {
            position.block(route);
        }
    }
    let mut has_built = true;
    while has_built {
        has_built = false;
        for island in 0..position.lacking.len() {
            let Some(spare) = spare_if_forced(position, island, most_spare) else { continue };
            has_built = true;
            for claim in position.forced(island, spare).into_iter().flatten() {
                position.accept(claim);
                if blocks {
                    position.block(claim.route());
                }
            }
        }
    }
}
