//! The second reading: each scalar as it was typed, with its line.

use std::cell::Cell;
use std::collections::HashSet;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::advice::{BAD_MERGE, TOO_WIDE};
use super::outline::Outline;
use crate::base::limits;
use crate::spec::node::{Content, Entry, Node, Scalar};

pub(super) struct Source<'a> {
    text: &'a str,
    line_starts: Vec<usize>,
    /// The line of the last scalar that could be placed. It stands in for one that cannot.
    line: Cell<usize>,
    /// The spellings so far. The outline cannot weigh those of numbers.
    bytes: Cell<usize>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        let line_starts = std::iter::once(0).chain(text.match_indices('\n').map(|(index, _)| index + 1)).collect();
        Self { text, line_starts, line: Cell::new(1), bytes: Cell::new(0) }
    }

    /// Notes the line of a piece that is borrowed from the text, and gives what follows it.
    fn after(&self, piece: &str) -> Option<&'a str> {
        let start = piece.as_ptr().addr().checked_sub(self.text.as_ptr().addr())?;
        let rest = self.text.get(start + piece.len()..)?;
        self.line.set(self.line_starts.partition_point(|line_start| *line_start <= start));
        Some(rest)
    }
}

/// `#3` and ` # 3` read as text. A comment that was meant has a space and words after its sign.
fn cut_text(rest: &str) -> Option<String> {
    let comment = rest.trim_start_matches(' ').strip_prefix('#')?.lines().next()?;
    let is_tight = !comment.is_empty() && !comment.starts_with([' ', '#']);
    let is_number = rest.starts_with(" #") && comment.trim().parse::<u32>().is_ok();
    (is_tight || is_number).then(|| format!("#{}", comment.trim_end()))
}

#[derive(Clone, Copy)]
pub(super) struct Speller<'a> {
    outline: &'a Outline,
    source: &'a Source<'a>,
}

impl<'a> Speller<'a> {
    pub fn new(outline: &'a Outline, source: &'a Source<'a>) -> Self {
        Self { outline, source }
    }

    fn children(self) -> impl Iterator<Item = Self> {
        let outlines = if let Outline::List(inner) | Outline::Map(inner) = self.outline { &inner[..] } else { &[] };
        outlines.iter().map(move |outline| Self { outline, ..self })
    }

    fn scalar<E: Error>(self, text: &str, cut: Option<String>) -> Result<Node, E> {
        self.source.bytes.set(self.source.bytes.get() + text.len() + cut.as_ref().map_or(0, String::len));
        if self.source.bytes.get() > limits::LIST_BYTES {
            return Err(E::custom(TOO_WIDE));
        }
        let is_null = matches!(self.outline, Outline::Scalar { is_null: true });
        Ok(Node {
            line: self.source.line.get(),
            content: Content::Scalar(Scalar { text: text.to_owned(), is_null, cut }),
        })
    }
}

impl<'de> DeserializeSeed<'de> for Speller<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        match self.outline {
            Outline::Scalar { .. } => deserializer.deserialize_str(self),
            Outline::List(_) => deserializer.deserialize_seq(self),
            Outline::Map(_) => deserializer.deserialize_map(self),
        }
    }
}

impl<'de> Visitor<'de> for Speller<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("plain text")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Node, E> {
        self.scalar(text, None)
    }

    fn visit_borrowed_str<E: Error>(self, text: &'de str) -> Result<Node, E> {
        self.scalar(text, self.source.after(text).and_then(cut_text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let mut items: Vec<Node> = Vec::new();
        for child in self.children() {
            items.extend(access.next_element_seed(child)?);
        }
        Ok(Node { line: items.first().map_or(self.source.line.get(), |item| item.line), content: Content::List(items) })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let key_speller = Self { outline: &Outline::Scalar { is_null: false }, ..self };
        let (mut entries, mut merged, mut first_line) = (Vec::new(), Vec::new(), None);
        for child in self.children() {
            let Some((key, value)) = access.next_entry_seed(key_speller, child)? else { break };
            first_line.get_or_insert(key.line);
            match key.scalar().map_or("", |scalar| &scalar.text) {
                "<<" => {
                    for map in value.items() {
                        let Content::Map(inherited) = &map.content else { return Err(A::Error::custom(BAD_MERGE)) };
                        merged.extend(inherited.iter().cloned());
                    }
                }
                name => entries.push(Entry { key: name.to_owned(), line: key.line, value }),
            }
        }
        let mut taken: HashSet<String> = entries.iter().map(|entry| entry.key.clone()).collect();
        entries.extend(merged.into_iter().filter(|entry| taken.insert(entry.key.clone())));
        Ok(Node { line: first_line.unwrap_or(self.source.line.get()), content: Content::Map(entries) })
    }
}
