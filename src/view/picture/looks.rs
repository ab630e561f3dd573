//! The colour of each die: the one that its game gives it, or else that of its shape.

use super::shape::Shape;
use crate::engine::roll::{Colour, Look};

pub fn hue(look: Look, shape: Shape) -> Colour {
    look.colour.unwrap_or_else(|| hue_of(shape))
}

/// Gold and red are kept for a natural 20 and a natural 1.
fn hue_of(shape: Shape) -> Colour {
    match shape {
        Shape::Coin => Colour::Sky,
        Shape::D4 => Colour::Green,
        Shape::D6 => Colour::Ivory,
        Shape::D8 => Colour::Teal,
        Shape::D10 => Colour::Violet,
        Shape::D12 => Colour::Orange,
        Shape::D20 => Colour::Blue,
        Shape::Plain => Colour::Pink,
    }
}
