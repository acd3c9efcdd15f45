//! A bound on open brackets. The scanner's time grows with the square of their depth, so it cannot wait for the outline.

use super::advice::FLATTER;
use crate::base::{Error, Result};

const MOST_OPEN: usize = 200;

/// A bracket within quotes or a comment closes none that was opened outside them.
pub(super) fn refuse_deep(source: &str) -> Result<()> {
    let (mut depth, mut line) = (0_usize, 1);
    // The byte that ends the quotes or the comment, and the depth at their start.
    let mut aside: Option<(u8, usize)> = None;
    let (mut previous, mut last_sign) = (b'\n', b'\n');
    let mut bytes = source.bytes().peekable();
    while let Some(byte) = bytes.next() {
        match (byte, aside) {
            (b'[' | b'{', _) => depth += 1,
            (b']' | b'}', _) => depth = depth.saturating_sub(1).max(aside.map_or(0, |(_, floor)| floor)),
            (b'\\', Some((b'"', _))) => drop(bytes.next_if(|next| b"\\\"".contains(next))),
            (b'\'', Some((b'\'', _))) if bytes.next_if_eq(&b'\'').is_some() => {}
            (_, Some((end, _))) if byte == end => aside = None,
            (b'"' | b'\'', None) if b"[{,:-?\n".contains(&last_sign) => aside = Some((byte, depth)),
            (b'#', None) if previous.is_ascii_whitespace() => aside = Some((b'\n', depth)),
            _ => {}
        }
        if depth > MOST_OPEN {
            let message = format!("more than {MOST_OPEN} brackets are open at once");
            return Err(Error::new(message).with_hint(FLATTER).at_line(line));
        }
        line += usize::from(byte == b'\n');
        (previous, last_sign) = (byte, if matches!(byte, b' ' | b'\t') { last_sign } else { byte });
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::refuse_deep;

    #[test]
    fn only_real_brackets_close() {
        for level in ["[", "[\"]\", ", "['it''s]', ", "[\"\\\"]\", ", "[ #]\n"] {
            assert!(refuse_deep(&level.repeat(201)).is_err(), "{level}");
        }
        for line in ["- {a: \"[x]\", b: [it's]} # [y]\n", "- 'Tis [so]\n", "{\"a\":[\"b\\\\\"]},"] {
            assert_eq!(refuse_deep(&line.repeat(1000)), Ok(()), "{line}");
        }
    }
}
