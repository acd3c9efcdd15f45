//! The themes of one document: the ordinary one, and those that its readers need.

use std::collections::BTreeMap;

use super::theme::{Leaves, Theme};
use crate::base::Age;
use crate::book::{Book, Set};
use crate::draw::Fonts;
use crate::spec::LargePrint;

/// In points. Paper that cannot hold a reader's size at all gets the largest that it can, down to this.
const LEAST_ENLARGED: u8 = 12;

pub(super) struct Themes<'a> {
    pub ordinary: Theme<'a>,
    /// Both by their points.
    for_children: BTreeMap<u8, Theme<'a>>,
    large: BTreeMap<u8, Theme<'a>>,
}

impl<'a> Themes<'a> {
    pub fn new(book: &'a Book, fonts: &'a Fonts, leaves: Leaves) -> Self {
        let ordinary = Theme::new(&book.look, fonts, leaves);
        let of_ages = book.sets.iter().filter_map(|set| set.age.and_then(Age::points_of_text));
        let largest = book.sets.iter().filter_map(|set| book.large_print(set).points()).max().unwrap_or(0);
        Self {
            for_children: of_ages.map(|points| (points, ordinary.with_text_of(points))).collect(),
            large: (LEAST_ENLARGED..=largest).map(|points| (points, ordinary.in_large_print(points.into()))).collect(),
            ordinary,
        }
    }

    pub fn for_age(&self, set: &Set) -> Option<&Theme<'a>> {
        self.for_children.get(&set.age?.points_of_text()?)
    }

    pub fn of(&self, print: LargePrint) -> &Theme<'a> {
        print.points().and_then(|points| self.large.get(&points)).unwrap_or(&self.ordinary)
    }

    pub fn down_from(&self, points: u8) -> impl Iterator<Item = &Theme<'a>> {
        self.large.range(..=points).rev().step_by(2).map(|(_, theme)| theme)
    }
}
