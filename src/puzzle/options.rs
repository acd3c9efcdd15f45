//! A kind's own options: how they are declared, and their checked values.

use crate::base::Size;

#[derive(Debug, Clone, Copy)]
pub(crate) struct OptionSpec {
    /// In snake_case. The flag is the same with hyphens.
    pub name: &'static str,
    /// Two or three words for a form.
    pub label: &'static str,
    /// A sentence or two, with the default.
    pub help: &'static str,
    pub value: ValueType,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum ValueType {
    Flag,
    Number {
        min: u32,
        max: u32,
    },
    /// A number whose bounds the kind enforces itself, since it has a reason to give for each.
    ReasonedNumber {
        min: u32,
        max: u32,
    },
    /// `12` or `12x8`, each side within the bounds.
    Size {
        min: usize,
        max: usize,
    },
    Choice(&'static [&'static str]),
    /// A line of text.
    Text,
    /// Short texts that are not printed.
    Texts,
    /// Words, perhaps with clues. It brings the keys `NAME_file` and `column` with it.
    Words,
    /// Text art, or the name of a file of text art or a PNG.
    Picture,
}

/// An entry of a word list, in the teacher's spelling (as NFC).
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Word {
    pub text: String,
    pub clue: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Value {
    Flag(bool),
    Number(u32),
    Size(Size),
    Choice(&'static str),
    Texts(Vec<String>),
    Words(Vec<Word>),
    /// A PNG, or text art as UTF-8.
    Picture(Vec<u8>),
}

/// The options that were given, each already within its declared bounds.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Options(pub Vec<(&'static str, Value)>);

impl Options {
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(own, _)| *own == name).map(|(_, value)| value)
    }

    pub fn flag(&self, name: &str) -> bool {
        self.get(name) == Some(&Value::Flag(true))
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        if let Value::Number(number) = self.get(name)? { Some(*number) } else { None }
    }

    pub fn size(&self, name: &str) -> Option<Size> {
        if let Value::Size(size) = self.get(name)? { Some(*size) } else { None }
    }

    pub fn choice(&self, name: &str) -> Option<&'static str> {
        if let Value::Choice(choice) = self.get(name)? { Some(choice) } else { None }
    }

    pub fn texts(&self, name: &str) -> &[String] {
        if let Some(Value::Texts(texts)) = self.get(name) { texts } else { &[] }
    }

    pub fn words(&self, name: &str) -> Option<&[Word]> {
        if let Value::Words(words) = self.get(name)? { Some(words) } else { None }
    }

    pub fn picture(&self, name: &str) -> Option<&[u8]> {
        if let Value::Picture(bytes) = self.get(name)? { Some(bytes) } else { None }
    }
}
