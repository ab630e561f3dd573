//! Paints one die, or one count.

use super::bitmap::Bitmap;
use super::die::{Die, Face};
use super::palette::{BODY, HIGHLIGHT, INK, SHADOW, Tone, WHITE, lettering};
use super::pen::{Pen, Point, ring};
use super::shape::{Shape, Solid, centre};
use super::verdict::Verdict;
use super::{numerals, signs};
use crate::engine::roll::Colour;

const OUTLINE: f32 = 0.055;
const UPPER_CORNER: Point = (0.62, -0.62);
const LOWER_CORNER: Point = (0.65, 0.65);

pub fn die(die: Die, size: usize) -> Option<Bitmap> {
    let mut bitmap = Bitmap::clear(size, size);
    let mut pen = Pen::new(size, size)?;
    let solid = die.shape.solid();
    if die.verdict.is_left_out() {
        pen.at((0.0, 0.0), 0.86, |pen| hollow(pen, die, &solid));
        bitmap.tint(&mut pen);
    } else {
        let scale = match die.verdict {
            Verdict::Idle => 0.83,
            Verdict::Best => 0.82,
            _ => 0.98,
        };
        if die.verdict == Verdict::Best {
            rays(&mut pen);
        }
        pen.at((0.0, 0.0), scale, |pen| whole(pen, die, &solid));
        bitmap.colour(&mut pen, die.hue);
    }
    // A large die needs no larger a badge to be read.
    let badge_scale = if size > 120 { 0.26 } else { 0.33 };
    for &(sign, hue, place) in badges(die.verdict) {
        pen.at(place, badge_scale, |pen| badge(pen, sign, hue));
        bitmap.colour(&mut pen, hue);
    }
    if die.exploded {
        pen.at(UPPER_CORNER, badge_scale, burst);
        bitmap.colour(&mut pen, Colour::Gold);
    }
    Some(bitmap)
}

/// A count such as `×12`, on a dark tag that shows on either theme.
pub fn count(text: &str, width: usize, height: usize) -> Option<Bitmap> {
    let mut bitmap = Bitmap::clear(width, height);
    let mut pen = Pen::new(width, height)?;
    let half_width = width as f32 / height as f32;
    let ends = [(1.0 - half_width + 0.2, 0.0), (half_width - 1.0 - 0.2, 0.0)];
    pen.line(&ends, 2.0, INK);
    pen.line(&ends, 1.8, BODY);
    pen.fill_path(&numerals::fitted(text, (2.0 * half_width - 1.2, 1.15))?, WHITE);
    bitmap.colour(&mut pen, Colour::Black);
    Some(bitmap)
}

fn whole(pen: &mut Pen, die: Die, solid: &Solid) {
    pen.fill_around(&solid.outline, OUTLINE, INK);
    if solid.sides.is_empty() {
        // A rounded die has no facets to catch the light, so its rim is lit from above.
        pen.fill(&solid.outline, SHADOW + 0.08);
        pen.at((-0.02, -0.04), 0.95, |pen| pen.fill(&solid.outline, BODY - 0.1));
    }
    for side in &solid.sides {
        pen.fill(side, lit(centre(side)));
    }
    for side in &solid.sides {
        pen.outline(side, 0.028, lit(centre(side)) + 0.17);
    }
    pen.fill(&solid.top, BODY);
    pen.outline(&solid.top, 0.036, HIGHLIGHT - 0.05);
    if die.verdict == Verdict::Worst {
        cracks(pen);
    }
    pen.at(solid.middle, 1.0, |pen| face(pen, die, solid, lettering(die.hue), BODY));
}

/// The tone of a facet, under a light at the upper left.
fn lit((x, y): Point) -> Tone {
    BODY - 0.11 - (0.1 * x + 0.16 * y) / x.hypot(y)
}

/// A die that does not count is only an outline.
fn hollow(pen: &mut Pen, die: Die, solid: &Solid) {
    const FAINT: Tone = 0.07;
    pen.fill(&solid.outline, FAINT);
    for side in &solid.sides {
        pen.outline(side, 0.03, 0.3);
    }
    pen.outline(&solid.outline, 0.07, 0.85);
    if die.verdict == Verdict::Dropped {
        pen.line(&[(-0.92, 0.92), (0.92, -0.92)], 0.11, 0.85);
        // The stroke leaves the middle alone, so that the face can still be read.
        let reach = if die.shape == Shape::D6 { 0.44 } else { 0.26 };
        pen.line(&[(-reach, reach), (reach, -reach)], 0.3, FAINT);
    }
    pen.at(solid.middle, 1.0, |pen| face(pen, die, solid, WHITE, FAINT));
}

fn face(pen: &mut Pen, die: Die, solid: &Solid, tone: Tone, ground: Tone) {
    match die.face {
        Face::Pips(count) => pips(pen, count, tone),
        Face::Printed(text) if text.chars().all(|sign| signs::ON_FACES.contains(sign)) => {
            symbols(pen, &text, die.shape, tone, ground);
        }
        Face::Digit { digit, place, length } => {
            let pitch = solid.room.0 / f32::from(length);
            let x = pitch * (f32::from(place) - f32::from(length - 1) / 2.0);
            if let Some(path) = numerals::in_column(digit, pitch) {
                pen.at((x, 0.0), 1.0, |pen| pen.fill_path(&path, tone));
            }
        }
        _ => number(pen, &die.face.to_string(), solid.room, tone, ground),
    }
}

fn pips(pen: &mut Pen, count: u32, tone: Tone) {
    const REACH: f32 = 0.38;
    if count % 2 == 1 {
        pen.disc((0.0, 0.0), if count == 1 { 0.23 } else { 0.15 }, tone);
    }
    for (x, y) in [(REACH, REACH), (REACH, -REACH), (REACH, 0.0)].into_iter().take(count as usize / 2) {
        pen.disc((x, y), 0.15, tone);
        pen.disc((-x, -y), 0.15, tone);
    }
}

fn symbols(pen: &mut Pen, text: &str, shape: Shape, tone: Tone, ground: Tone) {
    let count = text.chars().count() as f32;
    // The top of a d8 is narrower, and widest near its foot.
    let is_narrow = shape == Shape::D8;
    let y = if is_narrow { 0.06 } else { 0.0 };
    let scale = if is_narrow { 0.9 } else { 1.0 } * (0.56 / count).min(0.38);
    for (place, sign) in (0_u8..).zip(text.chars()) {
        let x = (f32::from(place) - (count - 1.0) / 2.0) * 2.0 * scale;
        pen.at((x, y), scale, |pen| signs::draw(pen, sign, tone, ground));
    }
}

fn number(pen: &mut Pen, text: &str, (width, height): (f32, f32), tone: Tone, ground: Tone) {
    const LONGEST_LINE: usize = 7;
    let mut write = |text, y, room| {
        let Some(path) = numerals::fitted(text, room) else { return };
        pen.at((0.0, y), 1.0, |pen| {
            // A margin keeps the edges of the facets off the digits.
            pen.stroke_path(&path, 0.1, ground);
            pen.fill_path(&path, tone);
        });
    };
    if let Some((upper, lower)) = text.split_at_checked(text.len() / 2).filter(|_| text.len() > LONGEST_LINE) {
        write(upper, -0.2, (0.9 * width, 0.3));
        write(lower, 0.2, (0.9 * width, 0.3));
    } else if matches!(text, "6" | "9") {
        write(text, -0.07, (width, 0.92 * height));
        let y = 0.46 * height + 0.04;
        pen.line(&[(-0.17, y), (0.17, y)], 0.075, tone);
    } else {
        write(text, 0.0, (width, height));
    }
}

fn rays(pen: &mut Pen) {
    let star = ring(24, &[0.97, 0.7]);
    pen.fill_around(&star, 0.03, INK);
    pen.fill(&star, HIGHLIGHT - 0.1);
}

fn cracks(pen: &mut Pen) {
    pen.fill(&[(0.3, -0.8), (0.5, -0.68), (0.38, -0.46), (0.52, -0.3), (0.3, 0.0), (0.38, -0.28), (0.24, -0.44)], INK);
    pen.fill(
        &[(-0.84, 0.2), (-0.84, 0.0), (-0.6, 0.08), (-0.5, -0.1), (-0.24, 0.06), (-0.47, 0.02), (-0.57, 0.22)],
        INK,
    );
    pen.fill(
        &[(-0.36, 0.76), (-0.18, 0.86), (-0.14, 0.64), (-0.24, 0.56), (-0.2, 0.36), (-0.35, 0.58), (-0.27, 0.67)],
        INK,
    );
}

fn badges(verdict: Verdict) -> &'static [(char, Colour, Point)] {
    match verdict {
        Verdict::None | Verdict::Idle | Verdict::Best | Verdict::Dropped => &[],
        Verdict::Strong => &[('★', Colour::Ivory, LOWER_CORNER)],
        Verdict::Success => &[('✓', Colour::Green, LOWER_CORNER)],
        Verdict::DoubleSuccess => &[('✓', Colour::Green, (0.1, LOWER_CORNER.1)), ('✓', Colour::Green, LOWER_CORNER)],
        Verdict::Failure => &[('✗', Colour::Red, LOWER_CORNER)],
        Verdict::Danger | Verdict::Worst => &[('☠', Colour::Black, LOWER_CORNER)],
        Verdict::Rerolled => &[('↻', Colour::Sky, LOWER_CORNER)],
    }
}

fn badge(pen: &mut Pen, sign: char, hue: Colour) {
    pen.disc((0.0, 0.0), 1.05, INK);
    pen.disc((0.0, 0.0), 0.92, BODY);
    pen.at((0.0, 0.0), if sign == '☠' { 0.68 } else { 0.6 }, |pen| signs::draw(pen, sign, lettering(hue), BODY));
}

fn burst(pen: &mut Pen) {
    let star = ring(16, &[1.02, 0.66]);
    pen.fill_around(&star, 0.12, INK);
    pen.fill(&star, BODY);
    pen.at((0.0, 0.0), 0.52, |pen| signs::draw(pen, '!', INK, BODY));
}
