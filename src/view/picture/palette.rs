//! The one palette of every picture.
//!
//! Each hue is a ramp that runs from the same ink to white. A die is drawn in greys and takes its colours from one
//! ramp, so its smoothed edges need no other colours, and a pixel is one byte.

use std::sync::LazyLock;

use crate::engine::roll::Colour;

/// The shadow, body and highlight of each hue, in the order of [`Colour`].
const RAMPS: [[u32; 3]; 11] = [
    [0x8f8878, 0xf1ebdc, 0xfffdf6],
    [0x262936, 0x484d62, 0xaab1c8],
    [0x6e0f24, 0xd42638, 0xff8f86],
    [0x7d2a10, 0xdc5f14, 0xffb36b],
    [0xa85f08, 0xffc62e, 0xfff0a6],
    [0x0b4a34, 0x1a9450, 0x86e39a],
    [0x0a4558, 0x0d8f9e, 0x7ce3dc],
    [0x3c74a8, 0x9bd6f7, 0xdcf4ff],
    [0x202a86, 0x4361ee, 0x9fb9ff],
    [0x3f1a80, 0x8645dc, 0xcfa6ff],
    [0x721552, 0xcf3488, 0xff9ccb],
];

/// A place on a ramp.
pub type Tone = f32;
pub const INK: Tone = 0.0;
pub const SHADOW: Tone = 5.0 / TOP as f32;
pub const BODY: Tone = 11.0 / TOP as f32;
pub const HIGHLIGHT: Tone = 16.0 / TOP as f32;
pub const WHITE: Tone = 1.0;

const INK_COLOUR: u32 = 0x14151c;
/// As far from Discord's dark theme as from its light one.
const GREY_COLOUR: u32 = 0x858a97;

const TOP: u8 = 19;
const OPACITIES: u8 = 16;
const FIRST_INK: u8 = OPACITIES;
const FIRST_SOLID: u8 = 2 * OPACITIES;

/// The tone that is easiest to read on this hue.
pub fn lettering(hue: Colour) -> Tone {
    if matches!(hue, Colour::Ivory | Colour::Gold | Colour::Sky) { INK } else { WHITE }
}

/// Scales a channel of 0 to 255 to the nearest of 0 to `top`.
fn step(channel: u8, top: u8) -> u8 {
    ((u16::from(channel) * u16::from(top) + 127) / 255) as u8
}

/// The see-through grey of trays, counts and dice that do not count. Index 0 is clear.
pub fn grey(alpha: u8) -> u8 {
    step(alpha, OPACITIES - 1)
}

/// Lays a pixel of a drawing over `under`. A drawing is outlined in ink, so whatever is not opaque is ink.
pub fn over(under: u8, hue: Colour, tone: u8, alpha: u8) -> u8 {
    let opacity = step(alpha, OPACITIES - 1);
    if opacity == 0 {
        under
    } else if opacity == OPACITIES - 1 {
        FIRST_SOLID + hue as u8 * (TOP + 1) + step(tone, TOP)
    } else if under >= FIRST_SOLID {
        under - step(alpha, (under - FIRST_SOLID) % (TOP + 1))
    } else {
        under.max(FIRST_INK + opacity)
    }
}

/// Three bytes for each index.
pub static COLOURS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let see_through = [GREY_COLOUR, INK_COLOUR].into_iter().flat_map(|colour| [channels(colour); OPACITIES as usize]);
    let solid = RAMPS.into_iter().flat_map(|ramp| (0..=TOP).map(move |tone| shade(ramp, tone)));
    see_through.chain(solid).flatten().collect()
});

/// The opacity of each index that is not solid.
pub fn alphas() -> Vec<u8> {
    (0..FIRST_SOLID).map(|index| index % OPACITIES * (u8::MAX / (OPACITIES - 1))).collect()
}

fn shade([shadow, body, highlight]: [u32; 3], tone: u8) -> [u8; 3] {
    let tone = f32::from(tone) / f32::from(TOP);
    let stops = [(INK, INK_COLOUR), (SHADOW, shadow), (BODY, body), (HIGHLIGHT, highlight), (WHITE, 0xffffff)];
    let next = stops.iter().position(|stop| stop.0 > tone).unwrap_or(stops.len() - 1);
    let (start, from) = stops[next - 1];
    let (end, to) = stops[next];
    let share = (tone - start) / (end - start);
    let mix = |from: u8, to: u8| (f32::from(from) * (1.0 - share) + f32::from(to) * share).round() as u8;
    std::array::from_fn(|channel| mix(channels(from)[channel], channels(to)[channel]))
}

fn channels(colour: u32) -> [u8; 3] {
    let [_, red, green, blue] = colour.to_be_bytes();
    [red, green, blue]
}
