//! The second reading: each scalar as it was typed, with its line.

use std::cell::Cell;
use std::collections::HashSet;
use std::fmt;
use std::ops::Range;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::advice::{BAD_MERGE, TAGGED, TOO_WIDE};
use super::outline::Outline;
use super::source::Source;
use crate::base::limits;
use crate::spec::fields::plain_key;
use crate::spec::node::{Content, Entry, Node, Scalar};

#[derive(Clone, Copy)]
pub(super) struct Speller<'a> {
    outline: &'a Outline,
    source: &'a Source<'a>,
    /// The spellings so far. The outline cannot weigh those of numbers.
    bytes: &'a Cell<usize>,
}

impl<'a> Speller<'a> {
    pub fn new(outline: &'a Outline, source: &'a Source<'a>, bytes: &'a Cell<usize>) -> Self {
        Self { outline, source, bytes }
    }

    fn children(self) -> impl Iterator<Item = Self> {
        let outlines = if let Outline::List(inner) | Outline::Map(inner) = self.outline { &inner[..] } else { &[] };
        outlines.iter().map(move |outline| Self { outline, ..self })
    }

    fn scalar<E: Error>(self, text: &str, place: Option<Range<usize>>) -> Result<Node, E> {
        if place.as_ref().is_some_and(|place| self.source.is_tagged(place)) {
            return Err(E::custom(TAGGED));
        }
        let cut = place.as_ref().and_then(|place| self.source.cut_after(place));
        self.bytes.set(self.bytes.get() + text.len() + cut.as_ref().map_or(0, String::len));
        if self.bytes.get() > limits::LIST_BYTES {
            return Err(E::custom(TOO_WIDE));
        }
        let is_null = matches!(self.outline, Outline::Scalar { is_null: true });
        let scalar = Scalar { text: text.to_owned(), is_null, cut, unjoined: self.source.unjoined(text, place) };
        Ok(Node { line: self.source.line(), content: Content::Scalar(scalar) })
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
        self.scalar(text, self.source.find(text))
    }

    fn visit_borrowed_str<E: Error>(self, text: &'de str) -> Result<Node, E> {
        self.scalar(text, self.source.place(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let mut items: Vec<Node> = Vec::new();
        for child in self.children() {
            items.extend(access.next_element_seed(child)?);
        }
        Ok(Node { line: items.first().map_or(self.source.line(), |item| item.line), content: Content::List(items) })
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
        let mut taken: HashSet<String> = entries.iter().map(|entry| plain_key(&entry.key)).collect();
        entries.extend(merged.into_iter().filter(|entry| taken.insert(plain_key(&entry.key))));
        Ok(Node { line: first_line.unwrap_or(self.source.line()), content: Content::Map(entries) })
    }
}
