//! How a game wants a group of its dice drawn.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub colour: Option<Colour>,
    /// A die with no mark is then one that missed.
    pub counts_successes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    Ivory,
    Black,
    Red,
    Orange,
    Gold,
    Green,
    Teal,
    Sky,
    Blue,
    Violet,
    Pink,
}
