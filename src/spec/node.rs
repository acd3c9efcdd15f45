//! A spec as a tree of texts, whether it came from YAML, from flags or from the form.

use serde_json::Value as Json;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Node {
    /// From 1, or 0 where there was no file.
    pub line: usize,
    pub content: Content,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Content {
    Scalar(Scalar),
    List(Vec<Node>),
    Map(Vec<Entry>),
}

/// A value as it was typed: `no`, `null` and `007` are texts until an option gives them a meaning.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Scalar {
    pub text: String,
    /// Whether YAML would call it null.
    pub is_null: bool,
    /// A comment right behind it that looks like the rest of the text, as in `Puzzle #3`.
    pub cut: Option<String>,
    /// The text as it stood on several lines, if YAML joined them with spaces.
    pub unjoined: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Entry {
    pub key: String,
    pub line: usize,
    pub value: Node,
}

impl Node {
    pub fn from_json(json: &Json) -> Self {
        let scalar = |text, is_null| Content::Scalar(Scalar { text, is_null, ..Scalar::default() });
        let entry = |(key, value): (&String, _)| Entry { key: key.clone(), line: 0, value: Self::from_json(value) };
        let content = match json {
            Json::Null => scalar(String::new(), true),
            Json::String(text) => scalar(text.clone(), false),
            Json::Bool(_) | Json::Number(_) => scalar(json.to_string(), false),
            Json::Array(items) => Content::List(items.iter().map(Self::from_json).collect()),
            // To a program, a null option is one that it did not give.
            Json::Object(entries) => {
                Content::Map(entries.iter().filter(|(_, value)| !value.is_null()).map(entry).collect())
            }
        };
        Self { line: 0, content }
    }

    pub fn scalar(&self) -> Option<&Scalar> {
        if let Content::Scalar(scalar) = &self.content { Some(scalar) } else { None }
    }

    /// The items of a list. Anything else is a list of one.
    pub fn items(&self) -> &[Node] {
        if let Content::List(items) = &self.content { items } else { std::slice::from_ref(self) }
    }
}
