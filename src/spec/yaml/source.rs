//! Where each scalar stands in the text, and what YAML took from around it.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::ops::Range;

/// How far from a scalar its surroundings are looked at. It bounds the work for each use of an alias.
const REACH: usize = 400;

pub(super) struct Source<'a> {
    text: &'a str,
    line_starts: Vec<usize>,
    /// The place of the last scalar that could be placed. It stands in for one that cannot.
    last: Cell<(usize, usize)>,
    /// Scalars whose lines YAML joined, and those lines, for an alias that comes later.
    joined: RefCell<HashMap<String, String>>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        let line_starts = std::iter::once(0).chain(text.match_indices('\n').map(|(index, _)| index + 1)).collect();
        Self { text, line_starts, last: Cell::new((0, 0)), joined: RefCell::default() }
    }

    /// The line of the last scalar.
    pub fn line(&self) -> usize {
        self.line_starts.partition_point(|start| *start <= self.last.get().0)
    }

    /// Places a scalar that is borrowed from the text.
    pub fn place(&self, piece: &str) -> Option<Range<usize>> {
        let start = piece.as_ptr().addr().checked_sub(self.text.as_ptr().addr())?;
        self.text.get(start..start + piece.len())?;
        self.last.set((start, start + piece.len()));
        Some(start..start + piece.len())
    }

    /// Places a scalar that YAML rebuilt from several lines, by looking for its words behind the last one.
    pub fn find(&self, scalar: &str) -> Option<Range<usize>> {
        let ahead = self.ahead(self.last.get().1, REACH + 12 * scalar.len());
        let starts = ahead.match_indices(scalar.split_whitespace().next()?).take(8);
        starts.map(|(start, _)| &ahead[start..]).find_map(|from| {
            let rest = scalar.split_whitespace().try_fold(from, |rest, word| rest.trim_start().strip_prefix(word))?;
            self.place(&from[..from.len() - rest.len()])
        })
    }

    /// The scalar's own lines, if YAML joined some of them.
    pub fn unjoined(&self, scalar: &str, place: Option<Range<usize>>) -> Option<String> {
        let Some(place) = place else { return self.joined.borrow().get(scalar).cloned() };
        let lines: Vec<_> = self.text[place].lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        let lines =
            (lines.len() > scalar.lines().filter(|line| !line.trim().is_empty()).count()).then(|| lines.join("\n"))?;
        self.joined.borrow_mut().insert(scalar.to_owned(), lines.clone());
        Some(lines)
    }

    /// `#3` and ` # 3` read as text. A comment that was meant has a space and words after its sign.
    pub fn cut_after(&self, place: &Range<usize>) -> Option<String> {
        let rest = self.ahead(place.end, REACH);
        let comment = rest.trim_start_matches(' ').strip_prefix('#')?.lines().next()?;
        let is_tight = !comment.is_empty() && !comment.starts_with([' ', '#']);
        let is_number = rest.starts_with(" #") && comment.trim().parse::<u32>().is_ok();
        (is_tight || is_number).then(|| format!("#{}", comment.trim_end()))
    }

    /// Whether a `!` or a `!!word` stands before it. serde_yaml drops those without a sign.
    pub fn is_tagged(&self, place: &Range<usize>) -> bool {
        let before = self.text[self.text.ceil_char_boundary(place.start.saturating_sub(REACH))..place.start]
            .trim_end_matches(' ');
        let last = before.rsplit([' ', '\n', '[', '{', ',']).next().unwrap_or_default();
        last.starts_with('!') && !last.ends_with(':') && !["!!str", "!!int", "!!bool"].contains(&last)
    }

    fn ahead(&self, from: usize, bytes: usize) -> &'a str {
        &self.text[from..self.text.floor_char_boundary(from + bytes)]
    }
}
