//! The picture as palette indices.

use std::collections::HashMap;

use super::bitmap::{Bitmap, RgbaImage};
use super::brush::{Point, coverage};

use super::palette::{Colour, PALETTE};

/// An image made ready to be laid on a canvas.
pub(super) struct Sprite {
    /// Opaque stretches of a row, as their start and their palette indices.
    solid: Vec<((u32, u32), Vec<u8>)>,
    soft: Vec<((u32, u32), Colour, f32)>,
}

impl Sprite {
    pub(super) fn new(image: &RgbaImage) -> Self {
        let mut sprite = Self { solid: Vec::new(), soft: Vec::new() };
        let mut indices = HashMap::new();
        for (x, y, [r, g, b, alpha]) in image.enumerate() {
            if alpha == u8::MAX {
                let index = *indices.entry([r, g, b]).or_insert_with(|| PALETTE.nearest([r, g, b]));
                match sprite.solid.last_mut() {
                    Some((start, run)) if (start.0 + run.len() as u32, start.1) == (x, y) => {
                        run.push(index);
                    }
                    _ => sprite.solid.push(((x, y), vec![index])),
                }
            } else if alpha >= 16 {
                sprite.soft.push(((x, y), [r, g, b], f32::from(alpha) / 255.0));
            }
        }
        sprite
    }
}

/// An image whose one channel is an index into the palette.
#[derive(Clone)]
pub(super) struct Canvas(Bitmap<u8>);

impl Canvas {
    pub(super) fn new(image: &RgbaImage) -> Self {
        let mut canvas = Self(Bitmap::new(image.width, image.height));
        canvas.lay(&Sprite::new(image), (0, 0));
        canvas
    }

    pub(super) fn lay(&mut self, sprite: &Sprite, (left, top): (u32, u32)) {
        let width = self.0.width;
        let pixels = self.0.pixels.as_mut_slice();
        let offset = |(x, y): (u32, u32)| ((top + y) * width + left + x) as usize;
        for (start, run) in &sprite.solid {
            pixels[offset(*start)..][..run.len()].copy_from_slice(run);
        }
        for &(at, colour, opacity) in &sprite.soft {
            pixels[offset(at)] = PALETTE.blend(pixels[offset(at)], colour, opacity);
        }
    }

    /// Paints a shape that lies within `reach` pixels of the diagonal from `from` to `to`.
    pub(super) fn stroke(
        &mut self,
        (from, to): (Point, Point),
        reach: f32,
        colour: Colour,
        shape: impl Fn(Point) -> f32,
    ) {
        let solid = PALETTE.nearest(colour);
        let slope = ((to.x - from.x) * (to.y - from.y)).signum();
        let size = self.0.width;
        let span = |low: f32, high: f32| low.max(0.0) as u32..(high as u32 + 1).min(size);
        for y in span(from.y.min(to.y) - reach, from.y.max(to.y) + reach) {
            let middle = from.x + (y as f32 - from.y) * slope;
            for x in span(middle - 1.5 * reach, middle + 1.5 * reach) {
                let pixel = &mut self.0.pixels[(y * size + x) as usize];
                match coverage(shape(Point::pixel(x, y))) {
                    1.0.. => *pixel = solid,
                    opacity @ 0.1.. => *pixel = PALETTE.blend(*pixel, colour, opacity),
                    _ => {}
                }
            }
        }
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.0.pixels.chunks(self.0.width as usize)
    }
}
