//! JSON in bounded memory. A tree of values is many times the size of its text, so the values are counted.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::Unreadable;

/// In values, of which a list or an object counts for four. A hero of level 17 with all their spells has 30,000.
const ROOM: usize = 300_000;

/// No name or formula that can be read is longer.
pub const TEXT_BYTES: usize = 500;

/// The bulk of a Foundry export, in which no bonus lies.
const UNUSED: [&str; 14] = [
    "activation",
    "biography",
    "consumption",
    "description",
    "img",
    "materials",
    "ownership",
    "price",
    "prototypeToken",
    "target",
    "token",
    "uses",
    "visibility",
    "weight",
];

/// A `[` alone may open a heading.
pub fn begins(text: &str) -> bool {
    text.strip_prefix('[').map_or(text, str::trim_start).starts_with('{')
}

pub fn parse(text: &str) -> Result<Value, Unreadable> {
    let used = Cell::new(0);
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = Counted(&used).deserialize(&mut reader).and_then(|value| reader.end().map(|()| value));
    value.map_err(|error| match error {
        _ if used.get() > ROOM => Unreadable::TooIntricate,
        _ if error.is_eof() => Unreadable::CutJson,
        _ => Unreadable::BrokenJson { line: error.line(), column: error.column() },
    })
}

/// The value at a path such as `system.skills.ste`, or null.
pub fn at<'v>(value: &'v Value, path: &str) -> &'v Value {
    path.split('.').fold(value, |value, key| &value[key])
}

/// The string at a path, or an empty one.
pub fn text<'v>(value: &'v Value, path: &str) -> &'v str {
    at(value, path).as_str().unwrap_or_default().trim()
}

/// The members of a list, or those of an object that stands for one.
pub fn members(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten().chain(value.as_object().into_iter().flat_map(Map::values))
}

/// A whole number of a size that a sheet could hold, be it written as a number or as a string.
pub fn whole(value: &Value) -> Option<i64> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    (number.fract() == 0.0 && number.abs() < 1e5).then_some(number as i64)
}

#[derive(Clone, Copy)]
struct Counted<'c>(&'c Cell<usize>);

impl Counted<'_> {
    fn count<E: de::Error>(self, values: usize) -> Result<(), E> {
        self.0.set(self.0.get() + values);
        if self.0.get() > ROOM { Err(E::custom("too many values")) } else { Ok(()) }
    }
}

impl<'de> DeserializeSeed<'de> for Counted<'_> {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(self, reader: D) -> Result<Value, D::Error> {
        self.count(1)?;
        reader.deserialize_any(self)
    }
}

macro_rules! plain_values {
    ($($visit:ident: $kind:ty),*) => {$(
        fn $visit<E>(self, value: $kind) -> Result<Value, E> {
            Ok(value.into())
        }
    )*};
}

impl<'de> Visitor<'de> for Counted<'_> {
    type Value = Value;

    plain_values!(visit_bool: bool, visit_i64: i64, visit_u64: u64);

    /// `2.0` is 2, so that it compares and prints as such.
    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(whole(&number.into()).map_or(number.into(), Value::from))
    }

    /// The mark keeps the start of a long formula from passing for all of it.
    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        let start = &text[..text.floor_char_boundary(TEXT_BYTES)];
        Ok(if start.len() < text.len() { format!("{start}…").into() } else { text.into() })
    }

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        self.count(3)?;
        std::iter::from_fn(|| list.next_element_seed(self).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Value, A::Error> {
        self.count(3)?;
        let mut kept = Map::new();
        while let Some(key) = object.next_key::<String>()? {
            if UNUSED.contains(&key.as_str()) {
                object.next_value::<IgnoredAny>()?;
            } else {
                kept.insert(key, object.next_value_seed(self)?);
            }
        }
        Ok(kept.into())
    }
}
