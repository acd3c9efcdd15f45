//! The reasoning that all Latin squares share: pairs, triples and fish are one search.
//!
//! Each of some *members* takes a different *option*. Where N members have only N options between them, no other member
//! can take one of those.
//!
//! | pattern | members | options |
//! |---|---|---|
//! | naked subset | a line's cells | their digits |
//! | hidden subset | digits | their places in a line |
//! | fish | rows, or columns | one digit's places in each |

/// A bit for each member of the set, and for each option that they use up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct LockedSet {
    pub members: u32,
    pub options: u32,
}

/// The first set of `size` members that takes an option from another member. `options` has a bit for each of a member's
/// options, of nine at most. A member with only one is a single, and belongs to no set.
#[inline]
pub(crate) fn locked_set(options: [u32; 9], size: u32) -> Option<LockedSet> {
    let mut short = 0;
    for (member, own) in options.iter().enumerate() {
        short |= u32::from((2..=size).contains(&count(*own))) << member;
    }
    Search { options, size }.close(short, 0, 0)
}

/// The bits among the lowest nine. Not every processor has an instruction for it.
fn count(bits: u32) -> u32 {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut bits = 0;
        while bits < 512 {
            counts[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        counts
    };
    COUNTS[bits as usize % 512].into()
}

struct Search {
    options: [u32; 9],
    size: u32,
}

impl Search {
    /// Adds members from `spare` to `chosen` until they make a set that strikes something. `cover` is their options.
    fn close(&self, mut spare: u32, chosen: u32, cover: u32) -> Option<LockedSet> {
        if count(chosen) == self.size {
            let loses = |member: usize| chosen >> member & 1 == 0 && self.options[member] & cover != 0;
            return (0..9).any(loses).then_some(LockedSet { members: chosen, options: cover });
        }
        while count(spare | chosen) >= self.size {
            let member = spare.trailing_zeros();
            spare &= spare - 1;
            let cover = cover | self.options[member as usize];
            if count(cover) <= self.size
                && let Some(set) = self.close(spare, chosen | 1 << member, cover)
            {
                return Some(set);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_is_found_only_where_it_strikes_something() {
        let triple = [0b0011, 0b1111, 0b0110, 0b0101, 0, 0, 0, 0, 0];
        assert_eq!(locked_set(triple, 3), Some(LockedSet { members: 0b1101, options: 0b0111 }));
        assert_eq!(locked_set(triple, 2), None);
        assert_eq!(locked_set([0b0011, 0b0011, 0b1100, 0b1100, 0, 0, 0, 0, 0], 2), None);
    }
}
