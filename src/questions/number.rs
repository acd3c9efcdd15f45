//! Exact numbers, and how an answer is written.

use num_rational::Ratio;

pub(super) type Number = Ratio<i64>;

/// For any number of a sum, also on the way to its answer.
pub(super) const LARGEST: i64 = 1_000_000_000_000;
/// In a number that is typed.
pub(super) const MOST_PLACES: u32 = 6;

pub(super) fn whole(number: i64) -> Number {
    Number::from_integer(number)
}

/// How many decimal places it has, if its decimal ends within twice as many as can be typed.
pub(super) fn places(number: Number) -> Option<u32> {
    (0..=2 * MOST_PLACES).find(|places| 10_i64.pow(*places) % number.denom() == 0)
}

/// A fraction where one is wanted or the decimal does not end, and never a mixed number.
pub(super) fn written(number: Number, as_fraction: bool) -> String {
    match places(number) {
        Some(places) if places == 0 || !as_fraction => decimal(number, places),
        _ => format!("{number}").replace('-', "−"),
    }
}

pub(super) fn decimal(number: Number, places: u32) -> String {
    let unit = 10_i128.pow(places);
    let digits = i128::from(*number.numer()).abs() * unit / i128::from(*number.denom());
    let sign = if number < whole(0) { "−" } else { "" };
    match places as usize {
        0 => format!("{sign}{digits}"),
        places => format!("{sign}{}.{:0places$}", digits / unit, digits % unit),
    }
}
