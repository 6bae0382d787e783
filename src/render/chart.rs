//! A line of ratings.

use super::banner::Banner;
use super::brush::{Point, point};
use super::lettering;
use super::palette::{GOLD, INDIGO_PALE, IVORY};

const HEIGHT: u32 = 400;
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
        let mut banner = Banner::new(HEIGHT);
        let levels = self.levels();
        let bottom = levels[0];
        let top = levels[levels.len() - 1];
        let size = BOTTOM_RIGHT - TOP_LEFT;
        let height =
            |value: f64| BOTTOM_RIGHT.y - size.y * ((value - bottom) / (top - bottom)) as f32;
        for level in levels {
            let y = height(level).round();
            banner.stroke((point(TOP_LEFT.x, y), point(BOTTOM_RIGHT.x, y)), 1.0, INDIGO_PALE);
            lettering::write(&mut banner.0, &level.to_string(), point(68.0, y), 32.0, IVORY);
        }

        let step = size.x / self.0.len().saturating_sub(1).max(1) as f32;
        let place =
            |(index, &value): (usize, &f64)| point(TOP_LEFT.x + step * index as f32, height(value));
        let points: Vec<_> = self.0.iter().enumerate().map(place).collect();
        for pair in points.windows(2) {
            banner.stroke((pair[0], pair[1]), 3.0, GOLD);
        }
        for &at in points.iter().filter(|_| points.len() <= MOST_DOTS) {
            banner.dot(at, 7.0, GOLD);
        }
        if let Some((&at, value)) = points.last().zip(self.0.last()) {
            banner.dot(at, 10.0, IVORY);
            lettering::write(&mut banner.0, &value.to_string(), at + point(56.0, 0.0), 38.0, GOLD);
        }
        banner.to_png()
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
