//! The verandah's floorboards and the board's light squares.

use super::bitmap::{Rgba, RgbaImage};
use super::layout::{Layout, PICTURE};
use super::palette::{CANE_DARK, CANE_LIGHT, Colour, INK, PLANK_DARK, PLANK_LIGHT, mix};

const PLANK_WIDTH: u32 = 90;

/// Long, gently bending streaks, from 0 to 1. Each `cut` is another piece of the tree.
fn grain(along: f32, across: f32, cut: f32) -> f32 {
    let bend =
        2.6 * (along * 0.011 + cut * 2.3).sin() + 1.1 * (along * 0.029 + across * 0.07 + cut).sin();
    let ring = across + bend + cut * 37.0;
    0.5 + 0.24 * (ring * 0.21).sin() + 0.16 * (ring * 0.57 + 1.0).sin() + 0.1 * (ring * 1.31).sin()
}

/// Snaps to the shades that the palette has, so that streaks stay flat runs of one colour.
fn shade(dark: Colour, light: Colour, shades: f32, tone: f32) -> Colour {
    mix(dark, light, (tone.clamp(0.0, 1.0) * shades).round() / shades)
}

pub(super) fn opaque([r, g, b]: Colour) -> Rgba {
    [r, g, b, u8::MAX]
}

/// A pixel of one wide plank.
pub(super) fn plank(x: u32, y: u32) -> Rgba {
    opaque(shade(PLANK_DARK, PLANK_LIGHT, 5.0, 0.15 + 0.7 * grain(x as f32, y as f32, 1.0)))
}

/// Nailed planks, with the board's frame and its shadow on them.
pub(super) fn verandah(layout: Layout) -> RgbaImage {
    let near = layout.margin();
    let far = PICTURE - layout.margin() - 1;
    let outside = |at: u32| near.saturating_sub(at).max(at.saturating_sub(far));
    RgbaImage::from_fn(PICTURE, PICTURE, |x, y| {
        // Half a plank's offset keeps the gaps off the top and bottom edges.
        let plank = (y + 50) / PLANK_WIDTH;
        let across = (y + 50) % PLANK_WIDTH;
        let cut = plank as f32;
        let tone = 0.12 + 0.62 * grain(x as f32, across as f32, cut) + 0.14 * (cut * 2.4).sin();
        let from_nail = x.min(PICTURE - 1 - x).abs_diff(7).pow(2)
            + across.min(PLANK_WIDTH + 2 - across).abs_diff(10).pow(2);
        let in_shadow = outside(x.saturating_sub(3)).max(outside(y.saturating_sub(4))) <= 3;
        opaque(match across {
            _ if outside(x).max(outside(y)) <= 3 => INK,
            0 | 1 => mix(PLANK_DARK, INK, 0.5),
            _ if from_nail <= 5 => mix(PLANK_DARK, INK, 0.5),
            _ if in_shadow => PLANK_DARK,
            2 => PLANK_LIGHT,
            _ => shade(PLANK_DARK, PLANK_LIGHT, 5.0, tone),
        })
    })
}

/// A light square. All those in a rank have the same grain, so that they compress well.
pub(super) fn light_square(size: u32, rank: u8) -> RgbaImage {
    RgbaImage::from_fn(size, size, |x, y| {
        let tone = grain(1.8 * x as f32, y as f32, f32::from(rank));
        opaque(shade(CANE_DARK, CANE_LIGHT, 3.0, 0.3 + 0.7 * tone))
    })
}
