//! A scalar as it was typed, which shows what YAML takes from it: a comment behind it, and its line breaks.

use std::ops::Range;

use granit_parser::ScalarStyle;

use crate::spec::node::Scalar;

/// How many bytes of a comment are looked at.
const REACH: usize = 400;

pub(super) struct Typed<'a> {
    /// Without its quotes.
    spelling: &'a str,
    is_null: bool,
    /// A comment right behind it that looks like the rest of the text, with its `#`.
    cut: Option<&'a str>,
}

impl<'a> Typed<'a> {
    pub fn new(source: &'a str, place: Range<usize>, style: ScalarStyle, has_tag: bool) -> Self {
        let spelling = &source[place.clone()];
        match style {
            ScalarStyle::Plain { .. } => {
                let is_null = !has_tag && ["", "~", "null", "Null", "NULL"].contains(&spelling);
                let end = if place.is_empty() { place_of_missing_value(source, place.end) } else { place.end };
                Self { spelling, is_null, cut: cut_text(&source[end..]) }
            }
            ScalarStyle::SingleQuoted { .. } | ScalarStyle::DoubleQuoted { .. } => {
                Self { spelling: spelling.trim_matches(['\'', '"']), is_null: false, cut: None }
            }
            _ => Self { spelling, is_null: false, cut: None },
        }
    }

    /// How much of the source it keeps.
    pub fn bytes(&self) -> usize {
        self.spelling.len() + self.cut.map_or(0, str::len)
    }

    /// The scalar whose value YAML reads as `text`.
    pub fn with_value(&self, text: String) -> Scalar {
        let unjoined = self.unjoined(&text);
        Scalar { text, is_null: self.is_null, cut: self.cut.map(str::to_owned), unjoined }
    }

    /// Its own lines, if YAML joined some of them to make `text`.
    fn unjoined(&self, text: &str) -> Option<String> {
        let typed_lines = filled_lines(self.spelling);
        if typed_lines.len() <= filled_lines(text).len() {
            return None;
        }
        // The words differ where there are escapes, which only the value has resolved.
        if !self.spelling.split_whitespace().eq(text.split_whitespace()) {
            return None;
        }
        Some(typed_lines.join("\n"))
    }
}

fn filled_lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect()
}

/// Where a value that was left out would stand: behind its key's colon, or behind its hyphen.
///
/// The parser puts the first on the colon, and the second at the end of the line, behind any comment.
fn place_of_missing_value(source: &str, reported: usize) -> usize {
    let (before, after) = source.split_at(reported);
    if after.starts_with(':') {
        return reported + 1;
    }
    let is_at_line_end = after.is_empty() || after.starts_with('\n');
    if !is_at_line_end {
        return reported;
    }
    let line_start = before.rfind('\n').map_or(0, |line_end| line_end + 1);
    before[line_start..].find("- #").map_or(reported, |hyphen| line_start + hyphen + 1)
}

/// The comment at the start of `rest`, if it reads as text, as `#3` and ` # 3` do.
///
/// A comment that was meant as one has a space and then words after its `#`.
fn cut_text(rest: &str) -> Option<&str> {
    let rest = &rest[..rest.floor_char_boundary(REACH)];
    let from_hash = rest.trim_start_matches(' ');
    let remark = from_hash.strip_prefix('#')?.lines().next()?;
    let is_tight = !remark.is_empty() && !remark.starts_with([' ', '#']);
    let is_number = rest.starts_with(" #") && remark.trim().parse::<u32>().is_ok();
    if !is_tight && !is_number {
        return None;
    }
    from_hash.lines().next().map(str::trim_end)
}
