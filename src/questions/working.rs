//! The single operations by which a child comes to a sum's answer. Its difficulty, its slips and its hint follow them.

use std::fmt;

use super::number::{self, Number, whole};
use super::sum::{Sign, Sum, Term};

#[derive(Debug, Clone, Copy)]
pub(super) struct Step {
    pub left: Number,
    /// One of the four operations.
    pub sign: Sign,
    pub right: Number,
    /// Whether the child has to see that this undoes what is printed.
    pub is_inverse: bool,
    pub in_fractions: bool,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, right] = [self.left, self.right].map(|own| number::written(own, self.in_fractions));
        write!(f, "{left}{}{right}", self.sign.written())
    }
}

pub(super) fn of(sum: &Sum) -> Vec<Step> {
    let mut working = Working { sum, steps: Vec::new() };
    // The side without an unknown is worked first.
    let mut sides: Vec<_> = sum.sides().collect();
    sides.sort_by_key(|side| side.unknowns());
    sides.into_iter().for_each(|side| working.add(side));
    working.steps
}

struct Working<'a> {
    sum: &'a Sum,
    steps: Vec<Step>,
}

impl Working<'_> {
    fn value(&self, term: &Term) -> Number {
        term.value(self.sum.answer).unwrap_or(whole(0))
    }

    fn push(&mut self, (left, sign, right): (Number, Sign, Number), is_inverse: bool) {
        let sign = if matches!(sign, Sign::Of | Sign::Beside) { Sign::Times } else { sign };
        self.steps.push(Step { left, sign, right, is_inverse, in_fractions: self.sum.has_fraction() });
    }

    fn add(&mut self, term: &Term) {
        match term {
            Term::Number(..) | Term::Unknown(_) => {}
            Term::Pair(_, Sign::Over | Sign::Mixed, _) if term.unknowns() == 0 => {}
            Term::Negative(inner) | Term::Percent(inner) | Term::Brackets(inner) => self.add(inner),
            Term::Power(inner, power) => {
                self.add(inner);
                let base = self.value(inner);
                let mut product = base;
                for _ in 1..*power {
                    self.push((product, Sign::Times, base), false);
                    product = Sign::Times.apply(product, base).unwrap_or(product);
                }
            }
            Term::Root(inner) => {
                self.add(inner);
                self.push((self.value(term), Sign::Times, self.value(term)), true);
            }
            Term::Pair(left, sign, right) if term.unknowns() == 0 => {
                self.add(left);
                self.add(right);
                self.push((self.value(left), *sign, self.value(right)), false);
            }
            Term::Pair(left, sign, right) => {
                let is_left = left.unknowns() > 0;
                let (open, other) = if is_left { (left, right) } else { (right, left) };
                self.add(other);
                self.push(sign.undone(self.value(term), self.value(other), is_left), true);
                self.add(open);
            }
        }
    }
}
