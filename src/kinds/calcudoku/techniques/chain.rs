//! Suppose one of a square's two marks, and write the digits that follow until a cage or a line fails.

use super::{Technique, singles};
use crate::kinds::calcudoku::marks;
use crate::kinds::calcudoku::position::{Entry, Fault, Move, Position};
use crate::logic::{Finding, Follow, Solvable, Suppose, Techniques, shortest_refutation};

pub fn shortest(position: &Position, allowed: Techniques) -> Option<Finding<Move>> {
    let two_way = position.open.iter().filter(|cell| position.marks[*cell].count_ones() == 2);
    let guesses = two_way.flat_map(|cell| marks::each(position.marks[cell]).map(move |digit| Entry { cell, digit }));
    shortest_refutation(position, guesses, allowed, u32::MAX)?
        .into_finding(|guess, fault| Move::Refute { guess, fault })
}

impl Suppose for Position {
    type Guess = Entry;
    type Technique = Technique;
    type Fault = Fault;

    fn assume(&mut self, entry: Entry) {
        self.apply(&Move::Write { entry, line: None });
    }

    fn follow(&mut self, allowed: Techniques) -> Follow<Technique, Fault> {
        type Look<T> = (Technique, fn(&Position) -> Option<T>);
        const FAULTS: [Look<Fault>; 2] =
            [(Technique::CageFit, Position::cage_without_way), (Technique::OnlyPlace, Position::digit_without_place)];
        const LINKS: [Look<Move>; 3] = [
            (Technique::OnlyNumber, singles::only_number),
            (Technique::CageFit, singles::cage_fit),
            (Technique::OnlyPlace, singles::only_place),
        ];
        for (technique, look) in FAULTS.into_iter().filter(|(technique, _)| allowed.has(*technique)) {
            if let Some(fault) = look(self) {
                return Follow::Broken(technique, fault);
            }
        }
        for (technique, look) in LINKS.into_iter().filter(|(technique, _)| allowed.has(*technique)) {
            if let Some(found) = look(self) {
                self.apply(&found);
                return Follow::Link(technique);
            }
        }
        Follow::Stalled
    }
}
