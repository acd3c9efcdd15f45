//! The first reading: where the lists and maps are, within bounds on depth and on aliases.

use std::cell::Cell;
use std::fmt;
use std::rc::Rc;

use serde::de::{DeserializeSeed, Deserializer, EnumAccess, Error, MapAccess, SeqAccess, Visitor};

use super::advice::{TAGGED, TOO_DEEP, TOO_WIDE};
use crate::base::limits;

pub(super) enum Outline {
    Scalar {
        is_null: bool,
    },
    List(Vec<Outline>),
    /// The outline of each value. Keys are scalars.
    Map(Vec<Outline>),
}

#[derive(Clone, Default)]
pub(super) struct Outliner {
    depth: usize,
    /// The size of the spec so far, with its aliases expanded.
    bytes: Rc<Cell<usize>>,
}

impl Outliner {
    const DEEPEST: usize = 16;
    /// What a value weighs besides its text.
    const NODE_BYTES: usize = 32;

    fn weigh<E: Error>(&self, bytes: usize) -> Result<(), E> {
        self.bytes.set(self.bytes.get() + Self::NODE_BYTES + bytes);
        if self.bytes.get() > limits::LIST_BYTES { Err(E::custom(TOO_WIDE)) } else { Ok(()) }
    }

    fn scalar<E: Error>(&self, bytes: usize) -> Result<Outline, E> {
        self.weigh(bytes).map(|()| Outline::Scalar { is_null: false })
    }

    fn inner<E: Error>(&self) -> Result<Self, E> {
        self.weigh(0)?;
        if self.depth < Self::DEEPEST {
            Ok(Self { depth: self.depth + 1, ..self.clone() })
        } else {
            Err(E::custom(TOO_DEEP))
        }
    }
}

impl<'de> DeserializeSeed<'de> for Outliner {
    type Value = Outline;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Outline, D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! plain_scalars {
    ($($visit:ident: $type:ty),*) => {$(
        fn $visit<E: Error>(self, _: $type) -> Result<Outline, E> {
            self.scalar(0)
        }
    )*};
}

impl<'de> Visitor<'de> for Outliner {
    type Value = Outline;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a list or options")
    }

    plain_scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128, visit_f64: f64);

    fn visit_str<E: Error>(self, text: &str) -> Result<Outline, E> {
        self.scalar(text.len())
    }

    fn visit_unit<E: Error>(self) -> Result<Outline, E> {
        self.weigh(0).map(|()| Outline::Scalar { is_null: true })
    }

    fn visit_none<E: Error>(self) -> Result<Outline, E> {
        self.visit_unit()
    }

    fn visit_enum<A: EnumAccess<'de>>(self, _: A) -> Result<Outline, A::Error> {
        Err(A::Error::custom(TAGGED))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Outline, A::Error> {
        let inner = self.inner()?;
        std::iter::from_fn(|| items.next_element_seed(inner.clone()).transpose())
            .collect::<Result<_, _>>()
            .map(Outline::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Outline, A::Error> {
        let inner = self.inner()?;
        let mut values = Vec::new();
        while let Some((_, value)) = entries.next_entry_seed(inner.clone(), inner.clone())? {
            values.push(value);
        }
        Ok(Outline::Map(values))
    }
}
