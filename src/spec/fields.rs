//! The options of one map in a spec, and the readings of their values.

use super::node::{Content, Entry, Node};
use super::{sums, tidy};
use crate::base::text::{self, fold, grouped, quote};
use crate::base::{Error, Level, Result, Size};
use crate::pictures::Icon;
use crate::puzzle::{Key, OptionSpec, Value, ValueType};

/// Other spellings that mean the same.
pub(super) const SYNONYMS: [(&str, &str); 3] = [("grade", "level"), ("difficulty", "level"), ("kind", "type")];

/// A key as it is compared.
pub(super) fn plain_key(typed: &str) -> String {
    let typed = fold(typed);
    SYNONYMS.iter().find(|(other, _)| *other == typed).map_or(typed, |(_, name)| (*name).to_owned())
}

/// The name as the tables spell it, if it is among them.
pub(super) fn known_name<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let typed = plain_key(typed);
    known.iter().copied().find(|name| fold(name) == typed)
}

/// Where a map and its options stand in the spec.
#[derive(Debug, Clone, Default)]
pub(crate) struct Lines {
    whole: usize,
    options: Vec<(String, usize)>,
}

impl Lines {
    /// Gives an error the line of the option that it is about.
    pub fn locate(&self, error: Error) -> Error {
        let is_it = |name: &str| [name, name.trim_end_matches("_file")].map(Some).contains(&error.option());
        let line = self.options.iter().find(|(name, _)| is_it(name)).map_or(self.whole, |(_, line)| *line);
        error.at_line(line)
    }
}

pub(super) struct Fields<'a> {
    pub line: usize,
    fields: Vec<Field<'a>>,
}

impl<'a> Fields<'a> {
    /// `unknown` words the error for a key that is not among `known`.
    pub fn of(line: usize, entries: &'a [Entry], known: &[&'a str], unknown: impl Fn(&str) -> Error) -> Result<Self> {
        let mut fields: Vec<Field<'a>> = Vec::new();
        for entry in entries {
            let name = known_name(&entry.key, known).ok_or_else(|| unknown(&entry.key).at_line(entry.line))?;
            let field = Field { name, line: entry.line, node: &entry.value };
            if fields.iter().any(|earlier| earlier.name == name) {
                return Err(field.fault("is given twice", "keep one of the two; a new section starts with `- type:`"));
            }
            fields.push(field);
        }
        Ok(Self { line, fields })
    }

    /// The option, even if it is empty or `null`: for texts, where `null` is a word.
    pub fn raw(&self, key: &OptionSpec) -> Option<Field<'a>> {
        self.named(key.name)
    }

    pub fn get(&self, key: &OptionSpec) -> Option<Field<'a>> {
        self.raw(key).filter(|field| field.is_given())
    }

    pub fn read<T>(&self, key: &OptionSpec, read: impl FnOnce(Field<'a>) -> Result<T>) -> Result<Option<T>> {
        self.get(key).map(read).transpose()
    }

    /// The option as its declaration reads it, or its default.
    pub fn value<T>(&self, key: &Key<T>) -> Result<T> {
        let given = self.read(&key.spec, |field| field.value(key.spec.value))?;
        Ok(key.read(given.as_ref()))
    }

    /// At most one of two options that stand in for each other.
    pub fn either(&self, first: &OptionSpec, second: &OptionSpec) -> Result<Option<Field<'a>>> {
        match (self.get(first), self.get(second)) {
            (Some(_), Some(field)) => {
                Err(field.fault(&format!("cannot stand beside `{}`", first.name), "keep one of the two"))
            }
            (first, second) => Ok(first.or(second)),
        }
    }

    pub fn lines(&self) -> Lines {
        Lines {
            whole: self.line,
            options: self.fields.iter().map(|field| (field.name.to_owned(), field.line)).collect(),
        }
    }

    pub fn locate(&self, error: Error) -> Error {
        self.lines().locate(error)
    }

    fn named(&self, name: &str) -> Option<Field<'a>> {
        self.fields.iter().copied().find(|field| field.name == name)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub name: &'a str,
    pub line: usize,
    pub node: &'a Node,
}

impl<'a> Field<'a> {
    /// An option with nothing behind its colon is not given.
    pub fn is_given(self) -> bool {
        !self.node.scalar().is_some_and(|scalar| scalar.is_null && scalar.cut.is_none())
    }

    /// Each item of a list, as if it were the whole value.
    pub fn items(self) -> impl Iterator<Item = Self> {
        self.node.items().iter().map(move |node| self.part(node))
    }

    pub fn part(self, node: &'a Node) -> Self {
        Self { line: node.line, node, ..self }
    }

    /// The same place, holding another text.
    pub fn with_text<T>(self, text: &str, read: impl FnOnce(Field<'_>) -> T) -> T {
        read(Field { node: &Node::from_json(&text.into()), ..self })
    }

    pub fn locate(self, error: Error) -> Error {
        error.about(self.name).at_line(self.line)
    }

    /// An error whose message starts with the option's name.
    pub fn fault(self, cause: &str, hint: impl Into<String>) -> Error {
        self.locate(Error::new(format!("`{}` {cause}", self.name)).with_hint(hint))
    }

    pub fn text(self) -> Result<&'a str> {
        match &self.node.content {
            Content::Scalar(scalar) => Ok(&scalar.text),
            Content::List(_) | Content::Map(_) => {
                Err(self.fault("takes one value here", "give one value; put a text with brackets or a colon in quotes"))
            }
        }
    }

    /// A name or a number, without the curly quotes that word processors put around it.
    pub fn token(self) -> Result<&'a str> {
        Ok(self.text()?.trim().trim_matches(['“', '”', '‘', '’', '„']))
    }

    /// Words and pictures may name files, so they are not read here.
    pub fn value(self, declared: ValueType) -> Result<Value> {
        Ok(match declared {
            ValueType::Flag => Value::Flag(self.flag()?),
            ValueType::Number { min, max } => Value::Number(self.number(min as usize, max as usize)? as u32),
            ValueType::ReasonedNumber { min, max } => {
                let number = self.number(0, 999).or_else(|_| self.number(min as usize, max as usize))?;
                Value::Number(number as u32)
            }
            ValueType::Size { min, max } => Value::Size(self.size(min, max)?),
            ValueType::Icon => Value::Icon(self.icon()?),
            // Where one choice is `none`, `no` means it too.
            ValueType::Choice(names) if names.contains(&"none") && self.flag() == Ok(false) => Value::Choice("none"),
            ValueType::Choice(names) => Value::Choice(names[self.choice(names)?]),
            ValueType::Sums => Value::Sums(sums::skills(self)?),
            ValueType::Step
            | ValueType::LargePrint
            | ValueType::Text
            | ValueType::Texts
            | ValueType::Words
            | ValueType::Questions
            | ValueType::Picture(_)
            | ValueType::Artwork => Value::Texts(self.texts()?),
        })
    }

    /// A list of short texts, or one text with commas between them.
    pub fn texts(self) -> Result<Vec<String>> {
        let mut texts = Vec::new();
        for item in self.items() {
            texts.extend(item.text()?.split([',', ';', '\n']).map(tidy).filter(|text| !text.is_empty()));
        }
        Ok(texts)
    }

    pub fn flag(self) -> Result<bool> {
        match fold(self.token()?).as_str() {
            "true" | "yes" | "on" | "y" => Ok(true),
            "false" | "no" | "off" | "n" => Ok(false),
            _ => Err(self.refuse("write `yes` or `no`")),
        }
    }

    pub fn number(self, min: usize, max: usize) -> Result<usize> {
        let range = format!("give a whole number from {} to {}", grouped(min), grouped(max));
        match whole_number(self.token()?) {
            Some(number) if (min..=max).contains(&number) => Ok(number),
            Some(number) if number > max => {
                Err(self.fault(&format!("is {}, over the limit of {}", quote(self.token()?), grouped(max)), range))
            }
            _ => Err(self.refuse(range)),
        }
    }

    pub fn size(self, min: usize, max: usize) -> Result<Size> {
        let sides = if self.node.items().len() == 2 { self.items().collect() } else { vec![self] };
        let shown = sides.into_iter().map(Self::token).collect::<Result<Vec<_>>>()?.join("x");
        let typed = shown.to_lowercase().replace("by", "x");
        let (width, height) = typed.split_once(['x', '×', '*']).unwrap_or((&typed, &typed));
        let (Some(width), Some(height)) = (whole_number(width), whole_number(height)) else {
            return Err(self.refuse("write one number, or width and height as in `12x8`"));
        };
        let hint = format!("give each side from {min} to {max}");
        if width.max(height) > max {
            Err(self.fault(&format!("is {}, over the limit of {}", quote(&shown), Size::square(max)), hint))
        } else if width.min(height) < min {
            Err(self.fault(&format!("is {}, and the smallest is {}", quote(&shown), Size::square(min)), hint))
        } else {
            Ok(Size::new(width, height))
        }
    }

    /// The place of the value among the names.
    pub fn choice(self, names: &[&str]) -> Result<usize> {
        let typed = self.token()?;
        names.iter().position(|name| fold(name) == fold(typed)).ok_or_else(|| self.refuse(text::suggest(typed, names)))
    }

    pub fn icon(self) -> Result<Icon> {
        let typed = self.token()?;
        let unknown =
            || self.fault(&format!("is {}, and there is no such picture", quote(typed)), Icon::suggest(typed));
        Icon::named(typed).ok_or_else(unknown)
    }

    pub fn level(self) -> Result<Level> {
        self.choice(&Level::ALL.map(Level::name)).map(|index| Level::ALL[index])
    }

    /// An error that quotes the value.
    pub fn refuse(self, hint: impl Into<String>) -> Error {
        self.fault(&format!("cannot be {}", quote(self.text().unwrap_or(""))), hint)
    }
}

/// Digits, perhaps in groups of three. A number too large to hold is still a number, and over every limit.
pub(super) fn whole_number(typed: &str) -> Option<usize> {
    let typed = typed.trim();
    let typed = typed.strip_suffix(".0").unwrap_or(typed);
    let is_grouped = typed.split([',', '_']).skip(1).all(|group| group.len() == 3);
    let digits = typed.replace([',', '_'], "");
    let is_number = is_grouped && !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}
