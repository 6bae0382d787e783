//! Smooth-edged shapes. A shape is its signed distance: negative inside, positive outside.

use std::ops::{Add, Mul, Sub};

use super::bitmap::{RgbaImage, blend};
use super::palette::Colour;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

pub(super) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// The middle of a pixel.
    pub(super) fn pixel(x: u32, y: u32) -> Self {
        point(x as f32 + 0.5, y as f32 + 0.5)
    }

    pub(super) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub(super) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Folds the plane onto one quarter, which gives any shape four-fold symmetry.
    pub(super) fn folded(self) -> Self {
        point(self.x.abs(), self.y.abs())
    }

    /// Turned by 45°.
    pub(super) fn tilted(self) -> Self {
        point(self.x + self.y, self.y - self.x) * std::f32::consts::FRAC_1_SQRT_2
    }

    /// The signed distance to a box with rounded corners, whose middle is the origin.
    pub(super) fn distance_to_box(self, half_size: Self, rounding: f32) -> f32 {
        let beyond = self.folded() - half_size + point(rounding, rounding);
        point(beyond.x.max(0.0), beyond.y.max(0.0)).length() - rounding
    }

    pub(super) fn distance_to_segment(self, from: Self, to: Self) -> f32 {
        let line = to - from;
        let offset = self - from;
        (offset - line * (offset.dot(line) / line.dot(line)).clamp(0.0, 1.0)).length()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// Four pointed petals along the axes, reaching from `inner` to `outer`.
pub(super) fn flower(at: Point, inner: f32, outer: f32, half_width: f32) -> f32 {
    let at = at.folded();
    let along = at.x.max(at.y);
    let across = at.x.min(at.y);
    // A petal is where two circles overlap.
    let half_length = (outer - inner) / 2.0;
    let radius = (half_length.powi(2) + half_width.powi(2)) / (2.0 * half_width);
    point(along - inner - half_length, across + radius - half_width).length() - radius
}

/// How much of a pixel lies inside an edge that is `distance` pixels away.
pub(super) fn coverage(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}

/// A transparent image of one square, with (0, 0) in the middle and ±0.5 at the edges.
pub(super) struct Tile(pub RgbaImage);

impl Tile {
    pub(super) fn new(size: u32) -> Self {
        Self(RgbaImage::new(size, size))
    }

    pub(super) fn fill(&mut self, colour: Colour, shape: impl Fn(Point) -> f32) {
        self.wash(colour, 1.0, shape);
    }

    pub(super) fn wash(&mut self, [r, g, b]: Colour, opacity: f32, shape: impl Fn(Point) -> f32) {
        let size = self.0.width as f32;
        for (x, y, pixel) in self.0.enumerate_mut() {
            let at = Point::pixel(x, y) * size.recip() - point(0.5, 0.5);
            let alpha = (coverage(shape(at) * size) * opacity * 255.0) as u8;
            let was_solid = pixel[3] == u8::MAX;
            *pixel = blend(*pixel, [r, g, b, alpha]);
            // Blending rounds down, which would leave solid paint a shade transparent.
            if was_solid {
                pixel[3] = u8::MAX;
            }
        }
    }
}
