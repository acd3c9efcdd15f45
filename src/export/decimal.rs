//! Lengths as text. Whole hundredths print the same on every platform, and far faster than floats.

pub(super) fn hundredths(length: f32) -> i32 {
    debug_assert!(length.is_finite());
    (length * 100.0 + 0.5_f32.copysign(length)) as i32
}

/// Appends the shortest spelling: `12`, `12.5`, `-0.25`.
pub(super) fn push(text: &mut String, hundredths: i32) {
    fn push_last_digit(text: &mut String, number: u32) {
        text.push(char::from(b'0' + (number % 10) as u8));
    }
    fn push_whole(text: &mut String, number: u32) {
        if number >= 1000 {
            push_whole(text, number / 1000);
        }
        if number >= 100 {
            push_last_digit(text, number / 100);
        }
        if number >= 10 {
            push_last_digit(text, number / 10);
        }
        push_last_digit(text, number);
    }
    if hundredths < 0 {
        text.push('-');
    }
    let size = hundredths.unsigned_abs();
    push_whole(text, size / 100);
    if !size.is_multiple_of(100) {
        text.push('.');
        push_last_digit(text, size / 10);
        if !size.is_multiple_of(10) {
            push_last_digit(text, size);
        }
    }
}

pub(super) fn spell(length: f32) -> String {
    let mut text = String::new();
    push(&mut text, hundredths(length));
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn lengths_are_rounded_and_short() {
        assert_eq!(
            [0.0, -0.001, 12.0, 12.5, 100.049, -0.25, 595.28, 1005.0].map(super::spell),
            ["0", "0", "12", "12.5", "100.05", "-0.25", "595.28", "1005"]
        );
    }
}
