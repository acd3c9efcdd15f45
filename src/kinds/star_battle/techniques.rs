//! The techniques. Each rests on one fact: every row, column and region must have room for its stars.

use std::ops::Range;

use super::position::{Move, ONLY_PLACE, Reason, Sky, fit};
use crate::base::Cell;
use crate::logic::{CellSet, Follow, Step, Suppose, Techniques, shortest_refutation};

/// A square that a unit's stars cannot do without.
pub(super) fn only_place(sky: &Sky) -> Option<Step<Move>> {
    sky.wanting().find_map(|(unit, ..)| Some(Step::new(Move::Star { square: only_place_in(sky, unit)?, unit })))
}

pub(super) fn only_place_in(sky: &Sky, unit: usize) -> Option<Cell> {
    let (squares, lacking) = (sky.plan.units[unit] & sky.open, sky.lacking[unit]);
    indispensable(squares, fit(squares, lacking)?, lacking)
}

/// Only a star of `one_way` can be in every way.
fn indispensable(squares: CellSet, one_way: CellSet, lacking: u8) -> Option<Cell> {
    if lacking < 2 {
        return one_way.first().filter(|_| one_way == squares);
    }
    one_way.iter().find(|square| fit(squares - CellSet::of(*square), lacking).is_none())
}

/// Neighbouring rows or columns whose stars are exactly those of some regions. Whatever belongs to
/// only one of the two is empty.
pub(super) fn band(sky: &Sky, widths: Range<usize>) -> Option<Step<Move>> {
    let (side, units) = (sky.plan.side, &sky.plan.units);
    let regions: Vec<_> = sky.wanting().filter(|(unit, ..)| *unit >= 2 * side).collect();
    let bands = |width| (0..=side - width).chain(side..=2 * side - width).map(move |first| first..first + width);
    // A band with a full line at its edge is a narrower band.
    let is_tight = |lines: &Range<usize>| sky.lacking[lines.start] > 0 && sky.lacking[lines.end - 1] > 0;
    widths.flat_map(bands).filter(is_tight).find_map(|lines| {
        let band = units[lines.clone()].iter().copied().collect::<CellSet>() & sky.open;
        let wanted: u8 = sky.lacking[lines.clone()].iter().sum();
        let (mut within, mut meeting) = ((CellSet::EMPTY, 0), (CellSet::EMPTY, 0));
        for &(_, squares, lacking) in regions.iter().filter(|(_, squares, _)| squares.meets(band)) {
            meeting = (meeting.0 | squares, meeting.1 + lacking);
            if squares.is_within(band) {
                within = (within.0 | squares, within.1 + lacking);
            }
        }
        let (squares, reason) = if within.1 == wanted && within.0 != band {
            (band - within.0, Reason::RegionsWithin { lines, regions: within.0 })
        } else if meeting.1 == wanted && meeting.0 != band {
            (meeting.0 - band, Reason::LinesWithin { lines, regions: meeting.0 })
        } else {
            return None;
        };
        Some(Step::new(Move::Clear { squares, reason }))
    })
}

/// What a supposed star is taken to rule out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Threat {
    /// The squares that it touches.
    Touch,
    /// Those, and the rest of each row, column or region that it fills.
    Shadow,
}

/// The squares where a star would at once leave some unit no room.
pub(super) fn threat(sky: &Sky, threat: Threat) -> Option<Step<Move>> {
    sky.wanting().find_map(|(unit, ..)| {
        let squares = threats_to(sky, unit, threat);
        (!squares.is_empty()).then(|| Step::new(Move::Clear { squares, reason: Reason::Threatens { unit, threat } }))
    })
}

pub(super) fn threats_to(sky: &Sky, unit: usize, threat: Threat) -> CellSet {
    let (room, lacking) = (sky.plan.units[unit] & sky.open, sky.lacking[unit]);
    let reach = |square| match threat {
        Threat::Touch => CellSet::near(square),
        Threat::Shadow => sky.shadow(square),
    };
    let Some(one_way) = fit(room, lacking).filter(|_| lacking > 0) else { return CellSet::EMPTY };
    if lacking == 1 {
        let narrow = |suspects: CellSet, square| Some(suspects & reach(square)).filter(|left| !left.is_empty());
        return room.iter().try_fold(sky.open - room, narrow).unwrap_or(CellSet::EMPTY);
    }
    // Only a star that clashes with every way to fill the unit is a threat, so each way found clears most suspects.
    // The stars of a way may clash with each other, where they share a unit that has room for one.
    let clashing = |way: CellSet| way.iter().map(|star| reach(star) - CellSet::of(star)).collect::<CellSet>();
    let (mut suspects, mut squares) = (sky.open & clashing(one_way), CellSet::EMPTY);
    while let Some(square) = suspects.first() {
        let star = CellSet::of(square);
        suspects -= star;
        match fit(room - reach(square), lacking - u8::from(room.has(square))) {
            Some(others) => suspects = suspects & clashing(others | (star & room)),
            None => squares |= star,
        }
    }
    squares
}

/// The supposed star that forces the fewest others before some unit has no room.
pub(super) fn chain(sky: &Sky, allowed: Techniques) -> Option<Step<Move>> {
    let chain = shortest_refutation(sky, sky.open.iter(), allowed, u32::MAX)?;
    chain.into_step(|square, unit| Move::Clear { squares: CellSet::of(square), reason: Reason::Refuted { unit } })
}

impl Suppose for Sky {
    type Guess = Cell;
    /// The unit with no room.
    type Fault = usize;

    fn assume(&mut self, square: Cell) {
        self.place(square);
    }

    fn follow(&mut self, allowed: Techniques) -> Follow<usize> {
        let mut forced = None;
        for (unit, squares, lacking) in self.wanting() {
            let Some(one_way) = fit(squares, lacking) else { return Follow::Broken(ONLY_PLACE, unit) };
            forced = forced.or_else(|| indispensable(squares, one_way, lacking));
        }
        let Some(square) = forced.filter(|_| allowed.has(ONLY_PLACE)) else { return Follow::Stalled };
        self.place(square);
        Follow::Link(ONLY_PLACE)
    }
}
