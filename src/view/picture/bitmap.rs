//! An image of palette indices, and its encoding as a PNG.

use png::{BitDepth, ColorType, DeflateCompression, Encoder, Filter};

use super::palette;
use super::pen::Pen;
use crate::engine::roll::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

pub struct Bitmap {
    width: usize,
    height: usize,
    pixels: Vec<u8>,
}

impl Bitmap {
    pub fn clear(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![0; width * height] }
    }

    pub fn bytes(&self) -> usize {
        self.pixels.len()
    }

    /// Takes what the pen has drawn, which is as large as this image, in the colours of `hue`.
    pub fn colour(&mut self, pen: &mut Pen, hue: Colour) {
        for (index, drawn) in self.pixels.iter_mut().zip(pen.pixels()).filter(|(_, drawn)| drawn.alpha() > 0) {
            *index = palette::over(*index, hue, drawn.red(), drawn.alpha());
        }
        pen.wipe();
    }

    /// Takes what the pen has drawn as see-through grey: the lighter its tone, the more opaque.
    pub fn tint(&mut self, pen: &mut Pen) {
        for (index, drawn) in self.pixels.iter_mut().zip(pen.pixels()) {
            *index = palette::grey(drawn.red()).max(*index);
        }
        pen.wipe();
    }

    /// The palette runs from clear to solid, so the higher index is the one in front.
    pub fn stamp(&mut self, sprite: &Self, left: usize, top: usize) {
        let rows = self.pixels.chunks_exact_mut(self.width).skip(top);
        for (row, source) in rows.zip(sprite.pixels.chunks_exact(sprite.width)) {
            for (pixel, &index) in row[left.min(self.width)..].iter_mut().zip(source) {
                *pixel = index.max(*pixel);
            }
        }
    }

    /// A faint panel with round corners. It is too faint for them to need smoothing.
    pub fn tray(&mut self, area: Area) {
        const RADIUS: usize = 16;
        const OPACITY: u8 = 34;
        for (y, row) in self.pixels.chunks_exact_mut(self.width).skip(area.top).take(area.height).enumerate() {
            let rise = RADIUS.saturating_sub(y.min(area.height - 1 - y));
            let inset = RADIUS - (RADIUS * RADIUS - rise * rise).isqrt();
            if let Some(span) = row.get_mut(area.left + inset..area.left + area.width - inset) {
                span.fill(palette::grey(OPACITY));
            }
        }
    }

    pub fn png(&self) -> Option<Vec<u8>> {
        let mut png = Vec::new();
        let mut encoder = Encoder::new(&mut png, self.width.try_into().ok()?, self.height.try_into().ok()?);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_palette(palette::COLOURS.as_slice());
        encoder.set_trns(palette::alphas());
        // Flat facets are long runs of one index, which the quickest level finds without a filter.
        encoder.set_deflate_compression(DeflateCompression::Level(1));
        encoder.set_filter(Filter::NoFilter);
        let mut writer = encoder.write_header().ok()?;
        writer.write_image_data(&self.pixels).ok()?;
        writer.finish().ok()?;
        Some(png)
    }
}
