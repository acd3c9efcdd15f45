//! Options: each is declared once, with its type and its default, and read through that declaration.

use std::ops::RangeInclusive;

use crate::base::text::reads_leftwards;
use crate::base::{Choice, Level, Size};
use crate::pictures::{Icon, Picture};
use crate::questions::{Sums, Typed};
use crate::words::Word;

/// What the reader, the flags, the form, the schema and the reference know of an option.
#[derive(Debug, Clone, Copy)]
pub(crate) struct OptionSpec {
    /// In snake_case. The flag is the same with hyphens.
    pub name: &'static str,
    /// Two or three words for a form.
    pub label: &'static str,
    /// A sentence or two. A declared default is added to it.
    pub about: &'static str,
    pub value: ValueType,
    pub default: Fallback,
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
    /// Words, perhaps with clues. It brings the keys `words_file`, `column` and `sheet` with it.
    Words,
    /// One of these names, or else a picture: an emoji, a name from the library, text art, or a file.
    Picture(&'static [&'static str]),
    /// An emoji, or a name from the library.
    Icon,
    /// A PNG or a JPEG that is printed as it is, or an emoji, or a name from the library.
    Artwork,
    /// A whole number with a sign. The spec reads it itself, since it may be a map of kinds too.
    Step,
    /// A flag, or a size in points. The spec reads it itself.
    LargePrint,
    /// A skill of arithmetic, or several.
    Sums,
    /// Sums, or questions with their answers. Like words, it brings the keys for a file.
    Questions,
}

/// What an option is when it is not given.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Fallback {
    /// Off, empty, or worked out from other options.
    None,
    Yes,
    Number(u32),
    Choice(&'static str),
    /// A square's side for each level from easy up, or one side for all.
    Sides(&'static [usize]),
}

impl OptionSpec {
    /// An option that has a reader of its own.
    pub const fn new(name: &'static str, label: &'static str, value: ValueType, about: &'static str) -> Self {
        Self { name, label, about, value, default: Fallback::None }
    }

    pub fn help(&self) -> String {
        let default = match self.default {
            Fallback::None => return self.about.to_owned(),
            Fallback::Yes => "Default: yes".to_owned(),
            Fallback::Number(number) => format!("Default: {number}"),
            Fallback::Choice(name) => format!("Default: {name}"),
            Fallback::Sides([side]) => format!("Default: {side}"),
            Fallback::Sides(sides) => {
                let sides: Vec<_> = sides.iter().map(usize::to_string).collect();
                format!("Default by level: {}", sides.join(", "))
            }
        };
        format!("{} {default}.", self.about)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Value {
    Flag(bool),
    Number(u32),
    Size(Size),
    Choice(&'static str),
    Text(String),
    Texts(Vec<String>),
    Words(Vec<Word>),
    Picture(Picture),
    Icon(Icon),
    Sums(Sums),
    Questions(Vec<Typed>),
}

impl Value {
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Words(words) if words.is_empty()) || matches!(self, Self::Questions(all) if all.is_empty())
    }
}

/// An option that reads as a `T`.
pub(crate) struct Key<T> {
    pub spec: OptionSpec,
    read: fn(Option<&Value>, Fallback) -> T,
}

impl<T> Key<T> {
    /// From the value that was given, if any.
    pub fn read(&self, value: Option<&Value>) -> T {
        (self.read)(value, self.spec.default)
    }
}

impl Key<bool> {
    pub const fn flag(name: &'static str, label: &'static str, about: &'static str) -> Self {
        let read = |value: Option<&Value>, default| match value {
            Some(Value::Flag(flag)) => *flag,
            _ => matches!(default, Fallback::Yes),
        };
        Self { spec: OptionSpec::new(name, label, ValueType::Flag, about), read }
    }

    pub const fn on_by_default(mut self) -> Self {
        self.spec.default = Fallback::Yes;
        self
    }
}

impl Key<Option<bool>> {
    /// A flag that is on by default where it suits. It reads as `None` unless it was given.
    pub const fn flag_where_suited(name: &'static str, label: &'static str, about: &'static str) -> Self {
        let read = |value: Option<&Value>, _| match value {
            Some(Value::Flag(flag)) => Some(*flag),
            _ => None,
        };
        Self {
            spec: OptionSpec { default: Fallback::Yes, ..OptionSpec::new(name, label, ValueType::Flag, about) },
            read,
        }
    }
}

impl Key<Option<u32>> {
    pub const fn number(
        name: &'static str,
        label: &'static str,
        bounds: RangeInclusive<u32>,
        about: &'static str,
    ) -> Self {
        let value = ValueType::Number { min: *bounds.start(), max: *bounds.end() };
        let read = |value: Option<&Value>, _| match value {
            Some(Value::Number(number)) => Some(*number),
            _ => None,
        };
        Self { spec: OptionSpec::new(name, label, value, about), read }
    }

    /// Lets a number outside the bounds through, for the kind to refuse with its reason.
    pub const fn reasoned(mut self) -> Self {
        if let ValueType::Number { min, max } = self.spec.value {
            self.spec.value = ValueType::ReasonedNumber { min, max };
        }
        self
    }

    pub const fn or(self, default: u32) -> Key<u32> {
        let read = |value: Option<&Value>, default| match (value, default) {
            (Some(&Value::Number(number)), _) | (_, Fallback::Number(number)) => number,
            _ => unreachable!("`or` declares a default"),
        };
        Key { spec: OptionSpec { default: Fallback::Number(default), ..self.spec }, read }
    }
}

impl Key<Option<Size>> {
    pub const fn size(
        name: &'static str,
        label: &'static str,
        sides: RangeInclusive<usize>,
        about: &'static str,
    ) -> Self {
        let value = ValueType::Size { min: *sides.start(), max: *sides.end() };
        Self { spec: OptionSpec::new(name, label, value, about), read: |value, _| given_size(value) }
    }

    /// Declares the default: a square's side for each level from easy up, or one side for all.
    pub const fn or_sides(self, sides: &'static [usize]) -> Key<Sizing> {
        let read = |value: Option<&Value>, default| match default {
            Fallback::Sides(sides) => Sizing { given: given_size(value), sides },
            _ => unreachable!("`or_sides` declares a default"),
        };
        Key { spec: OptionSpec { default: Fallback::Sides(sides), ..self.spec }, read }
    }
}

fn given_size(value: Option<&Value>) -> Option<Size> {
    match value {
        Some(Value::Size(size)) => Some(*size),
        _ => None,
    }
}

/// A size whose default may go with the level.
#[derive(Clone, Copy)]
pub(crate) struct Sizing {
    pub given: Option<Size>,
    sides: &'static [usize],
}

impl Sizing {
    pub fn at(self, level: Level) -> Size {
        let side = self.sides[level.rank().min(self.sides.len()) - 1];
        self.given.unwrap_or(Size::square(side))
    }
}

impl Key<Sizing> {
    pub fn default_at(&self, level: Level) -> Size {
        self.read(None).at(level)
    }
}

impl<T: Choice> Key<T> {
    /// The first of the choices is the default.
    pub const fn choice(name: &'static str, label: &'static str, about: &'static str) -> Self {
        let spec = OptionSpec::new(name, label, ValueType::Choice(T::NAMES), about);
        let read = |value: Option<&Value>, _| given_name(value).and_then(T::named).unwrap_or(T::ALL[0]);
        Self { spec: OptionSpec { default: Fallback::Choice(T::NAMES[0]), ..spec }, read }
    }
}

impl Key<Option<&'static str>> {
    /// A name from a table, such as a theme or a technique.
    pub const fn name_from(
        name: &'static str,
        label: &'static str,
        names: &'static [&'static str],
        about: &'static str,
    ) -> Self {
        Self { spec: OptionSpec::new(name, label, ValueType::Choice(names), about), read: |value, _| given_name(value) }
    }
}

fn given_name(value: Option<&Value>) -> Option<&'static str> {
    match value {
        Some(Value::Choice(name)) => Some(name),
        _ => None,
    }
}

impl Key<Option<String>> {
    /// A text to print, on one line.
    pub const fn text(name: &'static str, label: &'static str, about: &'static str) -> Self {
        let read = |value: Option<&Value>, _| match value {
            Some(Value::Text(text)) => Some(text.clone()),
            _ => None,
        };
        Self { spec: OptionSpec::new(name, label, ValueType::Text, about), read }
    }
}

impl Key<Vec<String>> {
    pub const fn texts(name: &'static str, label: &'static str, about: &'static str) -> Self {
        let read = |value: Option<&Value>, _| match value {
            Some(Value::Texts(texts)) => texts.clone(),
            _ => Vec::new(),
        };
        Self { spec: OptionSpec::new(name, label, ValueType::Texts, about), read }
    }
}

impl Key<Option<Vec<Word>>> {
    pub const fn words(name: &'static str, label: &'static str, about: &'static str) -> Self {
        let read = |value: Option<&Value>, _| match value {
            Some(Value::Words(words)) => Some(words.clone()),
            _ => None,
        };
        Self { spec: OptionSpec::new(name, label, ValueType::Words, about), read }
    }
}

impl Key<Option<Picture>> {
    pub const fn picture(name: &'static str, label: &'static str, about: &'static str) -> Self {
        let read = |value: Option<&Value>, _| match value {
            Some(Value::Picture(picture)) => Some(picture.clone()),
            _ => None,
        };
        Self { spec: OptionSpec::new(name, label, ValueType::Picture(&[]), about), read }
    }
}

/// A form that a kind draws itself, or the outline of a picture.
pub(crate) enum Outline<T> {
    Own(T),
    Picture(Picture),
}

impl<T: Choice> Key<Option<Outline<T>>> {
    pub const fn outline(name: &'static str, label: &'static str, about: &'static str) -> Self {
        let read = |value: Option<&Value>, _| match value {
            Some(Value::Picture(picture)) => Some(Outline::Picture(picture.clone())),
            _ => given_name(value).and_then(T::named).map(Outline::Own),
        };
        Self { spec: OptionSpec::new(name, label, ValueType::Picture(T::NAMES), about), read }
    }
}

impl Key<Option<Icon>> {
    pub const fn icon(name: &'static str, label: &'static str, about: &'static str) -> Self {
        let read = |value: Option<&Value>, _| match value {
            Some(Value::Icon(icon)) => Some(*icon),
            _ => None,
        };
        Self { spec: OptionSpec::new(name, label, ValueType::Icon, about), read }
    }
}

impl Key<Option<Sums>> {
    pub const fn sums(name: &'static str, label: &'static str, about: &'static str) -> Self {
        let read = |value: Option<&Value>, _| match value {
            Some(Value::Sums(sums)) => Some(sums.clone()),
            _ => None,
        };
        Self { spec: OptionSpec::new(name, label, ValueType::Sums, about), read }
    }
}

impl Key<Vec<Typed>> {
    pub const fn questions(name: &'static str, label: &'static str, about: &'static str) -> Self {
        let read = |value: Option<&Value>, _| match value {
            Some(Value::Questions(questions)) => questions.clone(),
            _ => Vec::new(),
        };
        Self { spec: OptionSpec::new(name, label, ValueType::Questions, about), read }
    }
}

/// The options that were given, each already within its declared bounds.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Options(pub Vec<(&'static str, Value)>);

impl Options {
    pub fn get<T>(&self, key: &Key<T>) -> T {
        key.read(self.named(key.spec.name))
    }

    pub fn named(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(own, _)| *own == name).map(|(_, value)| value)
    }

    pub fn has(&self, option: &OptionSpec) -> bool {
        self.named(option.name).is_some()
    }

    /// With one more, if there is a value.
    pub fn with<T>(mut self, key: &Key<T>, value: Option<Value>) -> Self {
        self.0.extend(value.map(|value| (key.spec.name, value)));
        self
    }

    /// With the defaults that it lacks. They are sorted, so that options which say the same are equal.
    pub fn or(mut self, defaults: &Self) -> Self {
        for (name, value) in &defaults.0 {
            if self.named(name).is_none() {
                self.0.push((name, value.clone()));
            }
        }
        self.0.sort_by_key(|(name, _)| *name);
        self
    }

    pub fn set<T>(&mut self, key: &Key<T>, value: Value) {
        self.remove(key);
        self.0.push((key.spec.name, value));
    }

    pub fn remove<T>(&mut self, key: &Key<T>) {
        self.0.retain(|(name, _)| *name != key.spec.name);
    }

    /// Whether the teacher's words or text are read from the right.
    pub fn has_leftward_words(&self) -> bool {
        self.0.iter().any(|(_, value)| match value {
            Value::Words(words) => words.iter().any(|word| reads_leftwards(&word.text)),
            Value::Questions(all) => all.iter().any(|typed| reads_leftwards(&typed.question)),
            Value::Text(text) => reads_leftwards(text),
            _ => false,
        })
    }
}
