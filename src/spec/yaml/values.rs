//! The values of a spec, read by serde_yaml.
//!
//! serde_yaml keeps a scalar's own spelling (`no`, `007`, `3.10`) only for a reader that asks for a string there. So the
//! outline leads the reading, and says at each step whether to ask for a string, a list or a map.

use std::fmt;
use std::rc::Rc;

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::fault::{Cause, Fault};
use super::outline::{Outline, Shape};
use crate::spec::node::{Content, Entry, Node};

pub(super) fn read(source: &str, outline: &Outline<'_>) -> Result<Node, Fault> {
    outline.deserialize(serde_yaml::Deserializer::from_str(source)).map_err(|error| match error.location() {
        Some(place) => Cause::Misfit.at(place.line()),
        // Of the errors that can follow a sound outline, only serde_yaml's own limit on aliases has no place.
        None => Cause::TooLarge.at(outline.line),
    })
}

impl<'de> DeserializeSeed<'de> for &Outline<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        let content = match &self.shape {
            Shape::Scalar(typed) => Content::Scalar(typed.with_value(String::deserialize(deserializer)?)),
            Shape::List(items) => deserializer.deserialize_seq(Children(items))?,
            Shape::Map(keys_and_values) => deserializer.deserialize_map(Children(keys_and_values))?,
        };
        Ok(Node { line: self.line, content })
    }
}

/// Reads what a list or a map holds.
struct Children<'a>(&'a [Rc<Outline<'a>>]);

impl<'de> Visitor<'de> for Children<'_> {
    type Value = Content;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or options, as outlined")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Content, A::Error> {
        let mut items = Vec::new();
        for outline in self.0 {
            let Some(item) = access.next_element_seed(outline.as_ref())? else {
                return Err(A::Error::invalid_length(items.len(), &self));
            };
            items.push(item);
        }
        Ok(Content::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Content, A::Error> {
        let mut entries = Vec::new();
        for [key_outline, value_outline] in self.0.as_chunks().0 {
            let Some(key) = access.next_key()? else {
                return Err(A::Error::invalid_length(entries.len(), &self));
            };
            let value = access.next_value_seed(value_outline.as_ref())?;
            entries.push(Entry { key, line: key_outline.line, value });
        }
        Ok(Content::Map(entries))
    }
}
