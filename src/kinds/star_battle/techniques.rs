//! The techniques. Each rests on one fact: every row, column and region must have room for its stars.

use std::ops::Range;

use super::position::{Move, Position, Reason, Threat, fit, has_room};
use crate::base::Cell;
use crate::logic::{CellSet, Finding, Follow, Suppose, Techniques, name_techniques, shortest_refutation};

name_techniques! {
    pub(super) enum Technique {
        OnlyPlace = "only-place",
        Confinement = "confinement",
        Crowding = "crowding",
        Blocking = "blocking",
        Band = "band",
        Chain = "chain",
    }
}

/// A square that a unit's stars cannot do without.
pub(super) fn only_place(position: &Position) -> Option<Finding<Move>> {
    position
        .wanting()
        .find_map(|(unit, ..)| Some(Finding::new(Move::Star { square: only_place_in(position, unit)?, unit })))
}

#[inline(always)]
pub(super) fn only_place_in(position: &Position, unit: usize) -> Option<Cell> {
    let (squares, lacking) = (position.plan.units[unit] & position.open, position.lacking[unit]);
    match lacking {
        0 => None,
        // The usual case needs no search for a way to fill the unit.
        1 => squares.first().filter(|first| CellSet::of(*first) == squares),
        _ => indispensable(squares, fit(squares, lacking)?, lacking),
    }
}

/// Only a star of `one_way` can be in every way.
#[inline(always)]
fn indispensable(squares: CellSet, mut one_way: CellSet, lacking: u8) -> Option<Cell> {
    if lacking < 2 {
        return one_way.first().filter(|_| one_way == squares);
    }
    while let Some(square) = one_way.first() {
        if !has_room(squares - CellSet::of(square), lacking) {
            return Some(square);
        }
        one_way -= CellSet::of(square);
    }
    None
}

/// Neighbouring rows or columns whose stars are exactly those of some regions. Whatever belongs to
/// only one of the two is empty.
pub(super) fn band(position: &Position, widths: Range<usize>) -> Option<Finding<Move>> {
    let side = position.plan.side;
    let mut regions = Vec::with_capacity(side);
    for (unit, squares, lacking) in position.wanting() {
        if unit >= 2 * side {
            regions.push(Region { squares, lacking, lines: squares.rows() | squares.columns() << side });
        }
    }
    for width in widths {
        for first in (0..=side - width).chain(side..=2 * side - width) {
            // A band with a full line at its edge is a narrower band.
            let is_tight = position.lacking[first] > 0 && position.lacking[first + width - 1] > 0;
            if is_tight && let Some(found) = band_on(position, first..first + width, &regions) {
                return Some(Finding::new(found));
            }
        }
    }
    None
}

/// What is open of a region that lacks stars.
struct Region {
    squares: CellSet,
    lacking: u8,
    /// A bit for the unit of each row and column that it meets.
    lines: u32,
}

fn band_on(position: &Position, lines: Range<usize>, regions: &[Region]) -> Option<Move> {
    let side = position.plan.side;
    let bits = |lines: Range<usize>| (1u32 << lines.end) - (1 << lines.start);
    let inside = bits(lines.clone());
    let outside = bits(if lines.start < side { 0..side } else { side..2 * side }) - inside;
    let meets = |region: &&Region| region.lines & inside != 0;
    let is_within = |region: &&Region| meets(region) & (region.lines & outside == 0);
    let (mut stars_within, mut stars_meeting) = (0, 0);
    for region in regions {
        stars_within += region.lacking * u8::from(is_within(&region));
        stars_meeting += region.lacking * u8::from(meets(&region));
    }
    let wanted: u8 = position.lacking[lines.clone()].iter().sum();
    if stars_within != wanted && stars_meeting != wanted {
        return None;
    }
    let band = position.plan.units[lines.clone()].iter().copied().collect::<CellSet>() & position.open;
    let within: CellSet = regions.iter().filter(is_within).map(|region| region.squares).collect();
    if stars_within == wanted && within != band {
        return Some(Move::Clear { squares: band - within, reason: Reason::RegionsWithin { lines, regions: within } });
    }
    let meeting: CellSet = regions.iter().filter(meets).map(|region| region.squares).collect();
    if stars_meeting == wanted && meeting != band {
        return Some(Move::Clear { squares: meeting - band, reason: Reason::LinesWithin { lines, regions: meeting } });
    }
    None
}

/// The squares where a star would at once leave some unit no room.
pub(super) fn threat(position: &Position, threat: Threat) -> Option<Finding<Move>> {
    position.wanting().find_map(|(unit, ..)| {
        let squares = threats_to(position, unit, threat);
        (!squares.is_empty()).then(|| Finding::new(Move::Clear { squares, reason: Reason::Threatens { unit, threat } }))
    })
}

pub(super) fn threats_to(position: &Position, unit: usize, threat: Threat) -> CellSet {
    let (room, lacking) = (position.plan.units[unit] & position.open, position.lacking[unit]);
    let reach = |square| match threat {
        Threat::Touch => CellSet::near(square),
        Threat::Shadow => position.shadow(square),
    };
    if lacking == 0 || !has_room(room, lacking) {
        return CellSet::EMPTY;
    }
    if lacking == 1 {
        let mut threats = position.open - room;
        for square in room.iter() {
            threats = threats & reach(square);
            if threats.is_empty() {
                break;
            }
        }
        return threats;
    }
    let suspects = if lacking == 2 { suspects_against_two(room, position.open, reach) } else { position.open };
    let mut threats = CellSet::EMPTY;
    for square in suspects.iter() {
        if !has_room(room - reach(square), lacking - u8::from(room.has(square))) {
            threats |= CellSet::of(square);
        }
    }
    threats
}

/// Takes squares of the room that do not touch. A star that spares two of them leaves room for two stars, and one in the
/// room itself need only spare one. That clears nearly all suspects at once.
#[inline(always)]
fn suspects_against_two(room: CellSet, mut suspects: CellSet, reach: impl Fn(Cell) -> CellSet) -> CellSet {
    let (mut apart, mut content_with_one) = (room, room);
    while let Some(square) = apart.first().filter(|_| !suspects.is_empty()) {
        let sparing = suspects - reach(square);
        suspects -= sparing & content_with_one;
        content_with_one |= sparing;
        apart -= CellSet::near(square);
    }
    suspects
}

/// The supposed star that forces the fewest others before some unit has no room.
pub(super) fn chain(position: &Position, allowed: Techniques) -> Option<Finding<Move>> {
    let chain = shortest_refutation(position, position.open.iter(), allowed, u32::MAX)?;
    chain.into_finding(|square, unit| Move::Clear { squares: CellSet::of(square), reason: Reason::Refuted { unit } })
}

/// Places all the stars that are forced, and tells whether every unit still has room. Only the units that have lost
/// one of the squares that were `open` before the supposition are looked at.
pub(super) fn survives(position: &mut Position, mut open: CellSet, allowed: Techniques) -> bool {
    while position.open != open {
        let changed = open - position.open;
        open = position.open;
        for unit in 0..position.plan.units.len() {
            let (all, lacking) = (position.plan.units[unit], position.lacking[unit]);
            if lacking == 0 || !all.meets(changed) {
                continue;
            }
            let squares = all & position.open;
            let Some(one_way) = fit(squares, lacking) else { return false };
            if let Some(square) = indispensable(squares, one_way, lacking).filter(|_| allowed.has(Technique::OnlyPlace))
            {
                position.place(square);
            }
        }
    }
    true
}

impl Suppose for Position {
    type Guess = Cell;
    type Technique = Technique;
    /// The unit with no room.
    type Fault = usize;

    fn assume(&mut self, square: Cell) {
        self.place(square);
    }

    fn follow(&mut self, allowed: Techniques) -> Follow<Technique, usize> {
        let mut forced = None;
        for (unit, squares, lacking) in self.wanting() {
            let Some(one_way) = fit(squares, lacking) else { return Follow::Broken(Technique::OnlyPlace, unit) };
            forced = forced.or_else(|| indispensable(squares, one_way, lacking));
        }
        let Some(square) = forced.filter(|_| allowed.has(Technique::OnlyPlace)) else { return Follow::Stalled };
        self.place(square);
        Follow::Link(Technique::OnlyPlace)
    }
}
