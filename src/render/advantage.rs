//! A review's chart of who stood better. The area below the line is cream's, and above it red's.

use super::banner::{Banner, LEFT, RIGHT};
use super::brush::{Point, point};
use super::lettering;
use super::palette::{CREAM, GOLD, INK, IVORY, RED_SHADE, WAX};

const HEIGHT: u32 = 440;
const TOP: f32 = 28.0;
const BOTTOM: f32 = 372.0;
const FLAG_RADIUS: f32 = 25.0;
const MOST_LABELS: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Advantage {
    /// Cream's share, from 0 to 1, at the start and after each turn.
    pub shares: Vec<f32>,
    /// 1 if red began, so that the moves are numbered as in the game's record.
    pub first_ply: usize,
    /// The turns to point out, from 0 and in order. They are numbered from 1 in the picture.
    pub moments: Vec<usize>,
}

impl Advantage {
    pub(crate) fn to_png(&self) -> Vec<u8> {
        let mut banner = Banner::new(HEIGHT);
        let last = self.shares.len() - 1;
        let step = (RIGHT - LEFT) / last.max(1) as f32;
        let place = |at: usize| {
            point(LEFT + step * at as f32, BOTTOM - (BOTTOM - TOP) * self.shares[at.min(last)])
        };
        banner.split((point(LEFT, TOP), point(RIGHT, BOTTOM)), [RED_SHADE, CREAM], |x| {
            let along = (x - LEFT) / step;
            let before = place(along as usize);
            let after = place(along as usize + 1);
            before.y + (after.y - before.y) * along.fract()
        });
        let level = f32::midpoint(TOP, BOTTOM);
        banner.stroke((point(LEFT, level), point(RIGHT, level)), 1.5, WAX);

        let fits = |&every: &usize| last / (2 * every) <= MOST_LABELS;
        let every = [1, 2, 5, 10, 20, 50, 100].into_iter().find(fits).unwrap_or(200);
        for number in (every..=(last + self.first_ply).div_ceil(2)).step_by(every) {
            let Some(at) = (2 * number - 1).checked_sub(self.first_ply) else { continue };
            let x = place(at).x;
            banner.stroke((point(x, BOTTOM), point(x, BOTTOM + 8.0)), 1.5, IVORY);
            let centre = point(x.min(RIGHT - 18.0), BOTTOM + 29.0);
            lettering::write(&mut banner.0, &number.to_string(), centre, 32.0, IVORY);
        }

        let mut free_from = LEFT + FLAG_RADIUS + 4.0;
        for (index, &ply) in self.moments.iter().enumerate() {
            // Each marker keeps clear of the one before, and leaves room for the later ones.
            let foot = place(ply + 1);
            let width = 2.0 * FLAG_RADIUS + 6.0;
            let latest = RIGHT - width * (self.moments.len() - index) as f32 + FLAG_RADIUS;
            let x = foot.x.max(free_from).min(latest);
            let y = foot.y + if foot.y > level { -64.0 } else { 64.0 };
            flag(&mut banner, foot, point(x, y), index + 1);
            free_from = x + width;
        }
        banner.to_png()
    }
}

fn flag(banner: &mut Banner, foot: Point, head: Point, number: usize) {
    for (colour, outline) in [(INK, 3.0), (GOLD, 0.0)] {
        banner.stroke((foot, head), 2.0 + outline, colour);
        banner.dot(foot, 6.0 + outline, colour);
        banner.dot(head, FLAG_RADIUS - 3.0 + outline, colour);
    }
    lettering::write(&mut banner.0, &number.to_string(), head, 40.0, INK);
}
