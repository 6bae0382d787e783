//! The background of charts and tables: indigo cloth in a wooden frame.

use super::bitmap::RgbaImage;
use super::brush::{Point, coverage, point};
use super::canvas::Canvas;
use super::layout::PICTURE;
use super::lettering::{self, Align};
use super::palette::{CANE_LIGHT, Colour, GOLD, INDIGO, INDIGO_PALE, INK, IVORY, TEAL, WAX, mix};
use super::{batik, wood};
use crate::text::Label;

const FRAME: u32 = 14;
/// Where drawing may begin and end, from left to right.
pub(super) const LEFT: f32 = 28.0;
pub(super) const RIGHT: f32 = PICTURE as f32 - LEFT;
/// The height of a title with its subtitle and the strip of batik under them.
pub(super) const HEAD: f32 = 158.0;

/// The style of a row or a cell, by its result. The styles differ in greyscale too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tone {
    #[default]
    Open,
    Won,
    Drawn,
    Lost,
    Champion,
}

impl Tone {
    /// The colours of the background and the text.
    pub(super) fn colours(self) -> (Colour, Colour) {
        match self {
            Self::Open => (INDIGO_PALE, IVORY),
            Self::Won => (CANE_LIGHT, INK),
            Self::Drawn => (TEAL, IVORY),
            Self::Lost => (mix(INDIGO, INK, 0.5), mix(INDIGO, IVORY, 0.6)),
            Self::Champion => (GOLD, INK),
        }
    }
}

pub(super) struct Banner(pub RgbaImage);

impl Banner {
    pub(super) fn new(height: u32) -> Self {
        Self(RgbaImage::from_fn(PICTURE, height, |x, y| {
            match x.min(y).min(PICTURE - 1 - x).min(height - 1 - y) {
                ..FRAME => wood::plank(x, y),
                inset if inset < FRAME + 3 => wood::opaque(INK),
                _ => wood::opaque(INDIGO),
            }
        }))
    }

    /// A banner with a title, and `room` pixels of height below [`HEAD`].
    pub(super) fn titled(title: &str, subtitle: &str, room: f32) -> Self {
        const TILE: u32 = 49;
        let mut banner = Self::new((HEAD + room + LEFT) as u32);
        let middle = PICTURE as f32 / 2.0;
        let width = RIGHT - LEFT;
        let title_y = if subtitle.is_empty() { 60.0 } else { 46.0 };
        banner.write(title, (point(middle, title_y), Align::Centre), (44.0, width), GOLD);
        banner.write(subtitle, (point(middle, 84.0), Align::Centre), (27.0, width), IVORY);
        let cloth = batik::indigo(TILE);
        for left in (FRAME + 3..PICTURE - FRAME - 3).step_by(TILE as usize) {
            banner.0.paste(&cloth, left, 102);
        }
        banner
    }

    /// `fit` is the size that is wanted, and the width that the text has to fit in.
    pub(super) fn write(
        &mut self,
        text: &str,
        (at, align): (Point, Align),
        fit: (f32, f32),
        colour: Colour,
    ) {
        self.write_name(&text.into(), (at, align), fit, colour);
    }

    pub(super) fn write_name(
        &mut self,
        name: &Label,
        place: (Point, Align),
        fit: (f32, f32),
        colour: Colour,
    ) {
        lettering::write_within(&mut self.0, name, place, fit, colour);
    }

    /// A rectangle with rounded corners.
    pub(super) fn panel(&mut self, corner: Point, size: Point, colour: Colour) {
        const ROUNDING: f32 = 6.0;
        let middle = corner + size * 0.5;
        self.paint((corner, corner + size), 0.0, colour, |at| {
            (at - middle).distance_to_box(size * 0.5, ROUNDING)
        });
    }

    /// Fills a box with one colour above a line, and another below. `height` gives the line.
    pub(super) fn split(
        &mut self,
        (from, to): (Point, Point),
        [above, below]: [Colour; 2],
        height: impl Fn(f32) -> f32,
    ) {
        for x in from.x as u32..to.x as u32 {
            let line = height(x as f32 + 0.5);
            for y in from.y as u32..to.y as u32 {
                let colour = if (y as f32) < line.round() { above } else { below };
                if let Some(pixel) = self.0.get_mut(x, y) {
                    *pixel = wood::opaque(colour);
                }
            }
        }
    }

    pub(super) fn dot(&mut self, at: Point, radius: f32, colour: Colour) {
        self.paint((at, at), radius, colour, |it| (it - at).length() - radius);
    }

    pub(super) fn stroke(&mut self, (from, to): (Point, Point), radius: f32, colour: Colour) {
        self.paint((from, to), radius, colour, |at| at.distance_to_segment(from, to) - radius);
    }

    /// A thin line through some points.
    pub(super) fn thread(&mut self, points: &[Point]) {
        for pair in points.windows(2).filter(|it| it[0] != it[1]) {
            self.stroke((pair[0], pair[1]), 1.5, WAX);
        }
    }

    pub(super) fn to_png(&self) -> Vec<u8> {
        Canvas::new(&self.0).to_png()
    }

    /// Paints a shape that lies within `reach` of the box with these corners.
    fn paint(
        &mut self,
        (from, to): (Point, Point),
        reach: f32,
        colour: Colour,
        shape: impl Fn(Point) -> f32,
    ) {
        let span =
            |a: f32, b: f32| (a.min(b) - reach - 1.0) as u32..=(a.max(b) + reach + 1.0) as u32;
        for (x, y) in span(from.y, to.y).flat_map(|y| span(from.x, to.x).map(move |x| (x, y))) {
            if let Some([r, g, b, _]) = self.0.get_mut(x, y) {
                [*r, *g, *b] = mix([*r, *g, *b], colour, coverage(shape(Point::pixel(x, y))));
            }
        }
    }
}
