//! One row or column part-way through the solve, and the places that are left for its runs.

use super::board::{Bits, MAX_SIDE, span};

/// Cells known, or found, to be filled and to be blank.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Marks {
    pub filled: Bits,
    pub blank: Bits,
}

impl Marks {
    pub const fn one(at: usize, is_filled: bool) -> Self {
        if is_filled { Self { filled: 1 << at, blank: 0 } } else { Self { filled: 0, blank: 1 << at } }
    }

    pub const fn with(self, other: Self) -> Self {
        Self { filled: self.filled | other.filled, blank: self.blank | other.blank }
    }

    pub fn has(self, other: Self) -> bool {
        self.with(other) == self
    }

    pub const fn all(self) -> Bits {
        self.filled | self.blank
    }

    /// Those on cells that `known` leaves open, if there are any.
    pub fn beyond(self, known: Self) -> Option<Self> {
        let new = Self { filled: self.filled & !known.all(), blank: self.blank & !known.all() };
        (new.all() != 0).then_some(new)
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Line<'a> {
    pub runs: &'a [u8],
    pub length: usize,
    pub known: Marks,
}

/// For each run, the cells where it starts in some arrangement that fits all that is known.
pub(super) struct Starts([Bits; MAX_SIDE / 2]);

/// A run, and the stretch `from..to` between its furthest places.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub run: usize,
    pub from: usize,
    pub to: usize,
}

/// These places, and those that are reached from them by stepping up over open cells. A carry does the walking.
const fn up_over(open: Bits, places: Bits) -> Bits {
    (open.wrapping_add(places & open) ^ open) | places
}

/// The same downwards: from place `p` to `p - 1` over cell `p - 1`.
const fn down_over(open: Bits, places: Bits) -> Bits {
    up_over((open << 1).reverse_bits(), places.reverse_bits()).reverse_bits()
}

impl Line<'_> {
    pub const fn cells(&self) -> Bits {
        span(0, self.length)
    }

    pub fn fits(&self) -> bool {
        self.starts_after_earlier_runs().is_some()
    }

    /// `None` when the runs no longer fit.
    pub fn starts(&self) -> Option<Starts> {
        let mut starts = self.starts_after_earlier_runs()?;
        let mut next = 1 << (self.length + 1);
        for (places, &run) in starts.0.iter_mut().zip(self.runs).rev() {
            *places &= down_over(self.gaps(), next) >> (run + 1);
            next = *places;
        }
        Some(starts)
    }

    /// Where each run can start, whether or not the later ones then fit. `None` if they never all do.
    #[inline(always)]
    fn starts_after_earlier_runs(&self) -> Option<Starts> {
        let (open, room) = (self.gaps(), self.cells() & !self.known.blank);
        let mut starts = [0; MAX_SIDE / 2];
        let mut next = 1;
        for (places, &run) in starts.iter_mut().zip(self.runs) {
            let fits = (0..run).fold(open >> run, |fits, offset| fits & room >> offset);
            *places = up_over(open, next) & fits;
            next = *places << (run + 1);
        }
        (up_over(open, next) >> (self.length + 1) & 1 == 1).then_some(Starts(starts))
    }

    /// The cells that may be blank. The one past the end is among them, so that the last run has a gap after it too.
    const fn gaps(&self) -> Bits {
        span(0, self.length + 1) & !self.known.filled
    }

    pub fn reaches(&self, starts: &Starts) -> impl Iterator<Item = Reach> + Clone {
        starts.0.iter().zip(self.runs).map(|(places, &run)| {
            let run = usize::from(run);
            Reach { run, from: places.trailing_zeros() as usize, to: places.ilog2() as usize + run }
        })
    }

    /// The cells on which all arrangements agree.
    pub fn agreed(&self, starts: &Starts) -> Marks {
        let open = self.gaps();
        let (mut may_fill, mut may_blank, mut ends) = (0, 0, 1);
        for (&places, &run) in starts.0.iter().zip(self.runs) {
            may_fill |= (0..run).fold(0, |cells, offset| cells | places << offset);
            may_blank |= up_over(open, ends) & down_over(open, places) >> 1 & open;
            ends = places << run;
        }
        may_blank |= up_over(open, ends) & down_over(open, 1 << (self.length + 1)) >> 1 & open;
        Marks { filled: self.cells() & !may_blank, blank: self.cells() & !may_fill }
    }
}
