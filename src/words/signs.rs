//! The signs that are part of a number. Without them `-15`, `2.5` and `1/2` would be other numbers.

/// They count anywhere in an entry that has a digit.
const OF_SUMS: &str = "+−±×÷=<>≤≥√^%‰°£$€¥¢";
/// They count only beside digits, since words have them too.
const BETWEEN_DIGITS: &str = ".,/:٫";
const DASHES: &str = "-‐‑–";

/// In a grid that is written as text these signs have other jobs, so each has a stand-in.
const STAND_INS: [(&str, &str); 3] = [(".", "·"), (",", "‚"), (":", "∶")];

fn is_among(signs: &str, mark: &str) -> bool {
    mark.parse::<char>().is_ok_and(|sign| signs.contains(sign))
}

pub(super) fn is_dash(mark: &str) -> bool {
    is_among(DASHES, mark)
}

/// Whether it is a sign that some number may have.
pub(super) fn is_sign(mark: &str) -> bool {
    [OF_SUMS, BETWEEN_DIGITS, DASHES].iter().any(|signs| is_among(signs, mark))
}

pub(super) fn is_raised(digit: char) -> bool {
    matches!(digit, '¹' | '²' | '³' | '⁰' | '⁴'..='⁹')
}

pub(super) fn is_fraction(char: char) -> bool {
    matches!(char, '¼'..='¾' | '⅐'..='⅞')
}

/// Whether it has a number such as `1 1/2`, which is another without its space.
pub(crate) fn has_mixed_number(entry: &str) -> bool {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let words: Vec<_> = entry.split(' ').collect();
    words.array_windows().any(|[whole, next]| {
        whole.ends_with(char::is_numeric) && next.split_once('/').is_some_and(|(top, _)| is_digits(top))
    })
}

/// Whether a text has a digit, or a sign of arithmetic.
pub(super) fn has_maths(text: &str) -> bool {
    text.contains(|char: char| char.is_numeric() || OF_SUMS.contains(char))
}

/// Whether the mark at this place of an entry is a sign of a number.
pub(super) fn is_of_a_number(marks: &[String], place: usize) -> bool {
    let is_digit = |mark: &String| mark.starts_with(char::is_numeric);
    let (mark, before, after) = (&marks[place], marks[..place].last(), &marks[place + 1..]);
    let follows_word = before.is_some_and(|before| before.starts_with(char::is_alphanumeric));
    if is_dash(mark) {
        // That of `COVID-19` is a hyphen.
        let mut rest = after.iter().skip_while(|next| *next == " " || is_sign(next));
        (!follows_word || before.is_some_and(is_digit)) && rest.next().is_some_and(is_digit)
    } else if is_among(BETWEEN_DIGITS, mark) {
        let is_leading_point = mark == "." && !follows_word;
        (is_leading_point || before.is_some_and(is_digit)) && after.first().is_some_and(is_digit)
    } else {
        is_among(OF_SUMS, mark) && marks.iter().any(is_digit)
    }
}

/// A square as a grid in text has it.
pub(crate) fn to_text(square: &str) -> &str {
    STAND_INS.iter().find(|(sign, _)| *sign == square).map_or(square, |(_, stand_in)| stand_in)
}

pub(crate) fn from_text(written: &str) -> &str {
    STAND_INS.iter().find(|(_, stand_in)| *stand_in == written).map_or(written, |(sign, _)| sign)
}
