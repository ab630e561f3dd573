//! The pieces from which a component's state is written into its custom id.

use std::fmt::{self, Display};
use std::str::FromStr;

/// A state of two fields, written `first:second`. Only the second may hold a colon.
#[derive(Debug, PartialEq)]
pub struct Pair<A, B>(pub A, pub B);

impl<A: Display, B: Display> Display for Pair<A, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.0, self.1)
    }
}

impl<A: FromStr, B: FromStr> FromStr for Pair<A, B> {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (first, second) = text.split_once(':').ok_or(())?;
        Ok(Self(first.parse().map_err(drop)?, second.parse().map_err(drop)?))
    }
}

/// A field that is left empty where it is not set.
#[derive(Debug, PartialEq)]
pub struct Blank<T>(pub Option<T>);

impl<T: Display> Display for Blank<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_ref().map_or(Ok(()), |field| field.fmt(f))
    }
}

impl<T: FromStr> FromStr for Blank<T> {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        if text.is_empty() { Ok(Self(None)) } else { text.parse().map(|field| Self(Some(field))).map_err(drop) }
    }
}
