//! The wrong answers that children give: the neighbouring fact, a dropped carry, the other operation, a lost sign.

use num_traits::Signed;

use super::number::{self, Number, whole};
use super::sum::{Sign, Sum, Term};
use super::working::{self, Step};

/// Each once, the likeliest first. There are always several.
pub(super) fn of(sum: &Sum) -> Vec<Number> {
    let answer = sum.answer;
    let has_negatives = answer.is_negative() || sum.has(|term| matches!(term, Term::Negative(_)));
    // The last digit of a decimal, or one part of a fraction.
    let parts =
        number::places(answer).filter(|_| !sum.has_fraction()).map_or(*answer.denom(), |places| 10_i64.pow(places));
    let off_by = |count: i64| Sign::Plus.apply(answer, Number::new(count, parts)).ok();

    let mut slips = Vec::new();
    slips.extend(has_negatives.then_some(Some(-answer)));
    if let Some(last) = working::of(sum).last() {
        slips.extend(of_step(last, off_by));
    }
    slips.extend([1, -1, 2, -2, 3, -3, 4, 5].map(off_by));
    let mut kept = Vec::new();
    for slip in slips.into_iter().flatten() {
        let is_alike = (has_negatives || !slip.is_negative()) && (slip.is_integer() || !answer.is_integer());
        if is_alike && slip != answer && !kept.contains(&slip) {
            kept.push(slip);
        }
    }
    kept
}

fn of_step(
    &Step { left, sign, right, in_fractions, .. }: &Step,
    off_by: impl Fn(i64) -> Option<Number>,
) -> Vec<Option<Number>> {
    let with = |sign: Sign, left: Number, right: Number| sign.apply(left, right).ok();
    let (one, ten) = (whole(1), whole(10));
    match sign {
        Sign::Times if left.is_integer() && right.is_integer() => {
            let neighbours = [(left + one, right), (left - one, right), (left, right + one), (left, right - one)];
            neighbours
                .map(|(left, right)| with(sign, left, right))
                .into_iter()
                .chain([with(Sign::Plus, left, right)])
                .collect()
        }
        // Only one part is taken, or the part that is left.
        Sign::Times => vec![with(Sign::Divide, right, whole(*left.denom())), with(sign, one - left, right)],
        Sign::Plus if in_fractions => {
            let [top, bottom] = [left.numer() + right.numer(), left.denom() + right.denom()];
            vec![Some(Number::new(top, bottom)), with(Sign::Minus, left, right)]
        }
        Sign::Plus | Sign::Minus => {
            let other = if sign == Sign::Plus { Sign::Minus } else { Sign::Plus };
            let has_tens = left.abs().max(right.abs()) >= ten || !left.is_integer();
            let carry = off_by(if sign == Sign::Plus { -10 } else { 10 }).filter(|_| has_tens);
            vec![carry, off_by(1), off_by(-1), with(other, left, right)]
        }
        _ => Vec::new(),
    }
}
