//! How hard a sum is for a child, from its printed form alone. 1 is as hard as `1 + 1`, and 6 as `6 × 8`.
//!
//! The weights are a judgement from what is known of children's arithmetic. They are fitted to nothing.

use num_traits::Signed;

use super::number::{self, Number};
use super::sum::{Sign, Sum, Term};
use super::working::{self, Step};

/// How hard each times table is. Those with a rule are the easy ones.
const TABLES: [f64; 13] = [0.12, 0.08, 0.35, 0.66, 0.82, 0.5, 0.97, 0.93, 1.03, 0.82, 0.2, 0.38, 0.93];
const CARRY: f64 = 1.0;
const BORROW: f64 = 0.8;
/// For seeing which operation undoes the printed one.
const INVERSE: f64 = 1.0;
/// For each result that has to be kept in mind.
const FURTHER_STEP: f64 = 1.0;
const NEGATIVE: f64 = 1.0;

pub(super) fn of(sum: &Sum) -> f64 {
    let steps = working::of(sum);
    let mut difficulty: f64 =
        steps.iter().map(|step| of_step(step) + if step.is_inverse { INVERSE } else { 0.0 }).sum();
    difficulty += FURTHER_STEP * steps.len().saturating_sub(1) as f64;
    // A gap at the start gives nothing to count on from.
    let extras = [
        (sum.to_string().starts_with('_'), 0.4),
        (sum.has(|term| matches!(term, Term::Percent(_))), 0.5),
        (sum.letter().is_some(), 1.0),
        (sum.sides().all(|side| side.unknowns() > 0), 3.0),
    ];
    difficulty += extras.iter().filter(|(applies, _)| *applies).map(|(_, extra)| extra).sum::<f64>();
    (100.0 * difficulty.max(0.5)).round() / 100.0
}

fn of_step(&Step { left, sign, right, in_fractions, .. }: &Step) -> f64 {
    let result = sign.apply(left, right).unwrap_or(left);
    let negatives = [left, right, result].iter().filter(|number| number.is_negative()).count();
    let adds = (sign == Sign::Plus) == (left.is_negative() == right.is_negative());
    let (left, right) = (left.abs(), right.abs());
    let own = match sign {
        Sign::Plus | Sign::Minus => in_like_parts(left, right, in_fractions, if adds { add } else { subtract }),
        Sign::Times => product(left, right, in_fractions),
        _ if left.is_integer() && right.is_integer() => divide(digits(left), digits(right)),
        _ => product(result.abs(), right, in_fractions) + 1.5,
    };
    own + NEGATIVE * negatives as f64
}

/// Its digits without the point, or a fraction's top.
fn digits(number: Number) -> u64 {
    let unit = number::places(number).map_or(*number.denom(), |places| 10_i64.pow(places));
    (number.numer().unsigned_abs()).saturating_mul((unit / number.denom()) as u64)
}

/// Fractions and decimals are added as whole numbers of their smallest part.
fn in_like_parts(left: Number, right: Number, in_fractions: bool, of_wholes: fn(u64, u64) -> f64) -> f64 {
    let parts = |number: Number| {
        number::places(number).filter(|_| !in_fractions).map_or(*number.denom(), |places| 10_i64.pow(places))
    };
    let (own, other) = (parts(left), parts(right));
    let common = own.saturating_mul(*Number::new(other, own).numer());
    let count = |number: Number| number.numer().unsigned_abs().saturating_mul((common / number.denom()) as u64);
    let (larger, smaller) = (count(left.max(right)), count(left.min(right)));
    let renaming = [own, other].iter().filter(|parts| **parts != common).count() as f64;
    let notation = if common == 1 {
        0.0
    } else if in_fractions {
        2.0
    } else {
        1.0
    };
    of_wholes(larger, smaller) + notation + notation * renaming
}

fn product(left: Number, right: Number, in_fractions: bool) -> f64 {
    let (part, of) = if left.is_integer() { (right, left) } else { (left, right) };
    let (top, bottom) = (part.numer().unsigned_abs(), *part.denom() as u64);
    match (part.is_integer(), of.is_integer()) {
        (true, _) => multiply(digits(left), digits(right)),
        // A share of a whole number is found by dividing, and then multiplying.
        (_, true) if in_fractions || (top < bottom && digits(of).is_multiple_of(bottom)) => {
            divide(digits(of), bottom) + 0.5 + if top == 1 { 0.0 } else { multiply(top, digits(of) / bottom) }
        }
        _ if in_fractions => multiply(top, of.numer().unsigned_abs()) + multiply(bottom, *of.denom() as u64) + 1.0,
        _ => multiply(digits(left), digits(right)) + 1.5,
    }
}

/// Two single digits. Children count on by the smaller, know doubles and the pairs of ten, and stumble past ten.
fn addition_fact(first: u64, second: u64) -> f64 {
    let (smaller, total) = (first.min(second) as f64, (first + second) as f64);
    match first + second {
        _ if smaller == 0.0 => 0.55 + 0.01 * total,
        _ if first == second => 0.9 + 0.055 * total,
        10 => 1.0 + 0.16 * smaller,
        _ => 0.7 + 0.26 * smaller.min(5.0) + 0.045 * total + if total > 10.0 { 0.35 } else { 0.0 },
    }
}

fn add(mut first: u64, mut second: u64) -> f64 {
    let (mut difficulty, mut carry, mut column) = (0.0, 0, 0);
    while first.max(second) > 0 {
        let (own, other) = (first % 10, second % 10);
        (first, second) = (first / 10, second / 10);
        let is_copied = own.min(other) == 0 && first + second + column > 0;
        difficulty += if is_copied { 0.3 + 0.02 * (own + other) as f64 } else { addition_fact(own, other) };
        carry = (own + other + carry) / 10;
        // A ten that is carried into no other is part of the fact.
        difficulty += if first + second > 0 { CARRY * carry as f64 + 0.3 } else { 0.0 };
        column += 1;
    }
    difficulty
}

/// Taking away is harder than the addition that it undoes, the more so the more is taken.
fn subtract(first: u64, second: u64) -> f64 {
    if second == 0 || first == second {
        return 0.8 + 0.2 * f64::from(first.max(1).ilog10());
    }
    let places = (0..=first.ilog10()).skip(1).map(|place| 10_u64.pow(place));
    let borrows = places.filter(|unit| first % unit < second % unit && first != *unit).count();
    1.15 * add(second, first - second) + 0.25 + 0.05 * second.min(10) as f64 + BORROW * borrows as f64
}

fn multiply(first: u64, second: u64) -> f64 {
    let (smaller, larger) = (first.min(second), first.max(second));
    if larger <= 12 {
        let share = match (smaller, larger) {
            // Here the rules for ten and eleven end.
            (11, 12) => 0.97,
            (11, 11) => 0.68,
            (10, 11 | 12) => 0.33,
            _ if smaller == larger => 0.68 * TABLES[smaller as usize] * TABLES[larger as usize],
            _ => TABLES[smaller as usize] * TABLES[larger as usize],
        };
        return 1.0 + 5.0 * share;
    }
    if smaller <= 1 || smaller == 10 {
        return 1.5 + 0.05 * smaller as f64;
    }
    if larger.is_multiple_of(10) {
        return multiply(smaller, larger / 10) + 0.7;
    }
    // The tens and the ones are multiplied apart, and added.
    multiply(smaller, larger / 10) + multiply(smaller, larger % 10) + 2.0
}

fn divide(first: u64, second: u64) -> f64 {
    let Some(quotient) = first.checked_div(second) else { return 1.0 };
    multiply(second, quotient) + 0.8 + if first.is_multiple_of(second) { 0.0 } else { 3.5 }
}
