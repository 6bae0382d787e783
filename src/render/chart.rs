//! A line of ratings on indigo cloth, framed by the verandah's wood.

use image::{Rgba, RgbaImage};

use super::{
    brush::{Point, coverage, point},
    canvas::Canvas,
    layout::PICTURE,
    lettering,
    palette::{Colour, GOLD, INDIGO, INDIGO_PALE, INK, IVORY, mix},
    wood,
};

const HEIGHT: u32 = 400;
const FRAME: u32 = 14;
/// The corners of the area that the line is drawn in.
const TOP_LEFT: Point = point(124.0, 52.0);
const BOTTOM_RIGHT: Point = point(596.0, 348.0);
const MOST_RULES: f64 = 4.0;
/// With more values than this, a dot for each would run into the next.
const MOST_DOTS: usize = 25;

/// Values in order, at even steps from left to right.
#[derive(Clone, Debug)]
pub(crate) struct Chart(Vec<f64>);

impl Chart {
    pub(crate) fn new(values: Vec<f64>) -> Self {
        Self(values)
    }

    pub(crate) fn values(&self) -> &[f64] {
        &self.0
    }

    /// The lowest value and the highest.
    pub(crate) fn range(&self) -> (f64, f64) {
        let extreme = |pick| self.0.iter().copied().reduce(pick).unwrap_or_default();
        (extreme(f64::min as fn(f64, f64) -> f64), extreme(f64::max))
    }

    pub(crate) fn to_png(&self) -> Vec<u8> {
        let mut image = RgbaImage::from_fn(PICTURE, HEIGHT, |x, y| {
            match x.min(y).min(PICTURE - 1 - x).min(HEIGHT - 1 - y) {
                ..FRAME => wood::plank(x, y),
                inset if inset < FRAME + 3 => wood::opaque(INK),
                _ => wood::opaque(INDIGO),
            }
        });
        let levels = self.levels();
        let (bottom, top) = (levels[0], levels[levels.len() - 1]);
        let size = BOTTOM_RIGHT - TOP_LEFT;
        let height =
            |value: f64| BOTTOM_RIGHT.y - size.y * ((value - bottom) / (top - bottom)) as f32;
        for level in levels {
            let y = height(level).round();
            stroke(&mut image, (point(TOP_LEFT.x, y), point(BOTTOM_RIGHT.x, y)), 1.0, INDIGO_PALE);
            lettering::write(&mut image, &level.to_string(), point(68.0, y), 32.0, IVORY);
        }

        let step = size.x / self.0.len().saturating_sub(1).max(1) as f32;
        let place =
            |(index, &value): (usize, &f64)| point(TOP_LEFT.x + step * index as f32, height(value));
        let points: Vec<_> = self.0.iter().enumerate().map(place).collect();
        for pair in points.windows(2) {
            stroke(&mut image, (pair[0], pair[1]), 3.0, GOLD);
        }
        for &at in points.iter().filter(|_| points.len() <= MOST_DOTS) {
            dot(&mut image, at, 7.0, GOLD);
        }
        if let Some((&at, value)) = points.last().zip(self.0.last()) {
            dot(&mut image, at, 10.0, IVORY);
            lettering::write(&mut image, &value.to_string(), at + point(56.0, 0.0), 38.0, GOLD);
        }
        Canvas::new(&image).to_png()
    }

    /// Round numbers to rule lines at, from below the lowest value to above the highest.
    fn levels(&self) -> Vec<f64> {
        let (lowest, highest) = self.range();
        let ends = |step: f64| ((lowest / step).floor(), (highest / step).floor() + 1.0);
        let fits = |&step: &f64| ends(step).1 - ends(step).0 <= MOST_RULES;
        let step = [10.0, 25.0, 50.0, 100.0, 200.0, 500.0].into_iter().find(fits).unwrap_or(1000.0);
        let (first, last) = ends(step);
        (first as i32..=last as i32).map(|count| f64::from(count) * step).collect()
    }
}

fn dot(image: &mut RgbaImage, at: Point, radius: f32, colour: Colour) {
    stroke(image, (at, at + point(0.01, 0.0)), radius, colour);
}

fn stroke(image: &mut RgbaImage, (from, to): (Point, Point), radius: f32, colour: Colour) {
    let span = |a: f32, b: f32| (a.min(b) - radius - 1.0) as u32..=(a.max(b) + radius + 1.0) as u32;
    for (x, y) in span(from.y, to.y).flat_map(|y| span(from.x, to.x).map(move |x| (x, y))) {
        let share = coverage(Point::pixel(x, y).distance_to_segment(from, to) - radius);
        if let Some(Rgba([r, g, b, _])) = image.get_pixel_mut_checked(x, y) {
            [*r, *g, *b] = mix([*r, *g, *b], colour, share);
        }
    }
}
