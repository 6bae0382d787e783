//! Three wooden steps, with a haji on the highest.

use super::banner::{Banner, HEAD, LEFT, RIGHT};
use super::bitmap::{RgbaImage, blend};
use super::brush::point;
use super::lettering::Align;
use super::palette::{GOLD, INK, IVORY};
use super::{disc, wood};
use crate::rules::{Kind, Piece, Side};
use crate::text::Label;

const ROOM: f32 = 470.0;
const STEP: f32 = 220.0;
const COUNTER: u32 = 120;
/// If more players than this share a step, the rest are shown as a count.
const NAMES_ON_A_STEP: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct PodiumArt {
    pub title: String,
    /// Who is first, second and third.
    pub steps: [Vec<Label>; 3],
}

impl PodiumArt {
    pub(crate) fn to_png(&self) -> Vec<u8> {
        let mut banner = Banner::titled(&self.title, "", ROOM);
        let floor = HEAD + ROOM + 11.0;
        let places = [
            (250.0, 250.0, Piece { side: Side::Cream, kind: Kind::Haji }),
            (LEFT + 2.0, 130.0, Piece { side: Side::Red, kind: Kind::Buah }),
            (RIGHT - STEP - 2.0, 84.0, Piece { side: Side::Cream, kind: Kind::Buah }),
        ];
        for ((names, (left, height, piece)), place) in self.steps.iter().zip(places).zip(1..) {
            let top = floor - height;
            let middle = left + STEP / 2.0;
            let block = RgbaImage::from_fn(STEP as u32, height as u32, |x, y| {
                let is_edge = y.min(x).min(STEP as u32 - 1 - x) < 2;
                if is_edge {
                    wood::opaque(INK)
                } else {
                    wood::plank(x + left as u32, y + top as u32)
                }
            });
            banner.0.paste(&block, left as u32, top as u32);
            let face = point(middle, top + 44.0);
            banner.write(&place.to_string(), (face, Align::Centre), (68.0, STEP), IVORY);
            if names.is_empty() {
                continue;
            }
            let seat = top - 0.92 * COUNTER as f32;
            let counter = disc::counter(COUNTER, piece).0;
            banner.0.combine(&counter, (middle - COUNTER as f32 / 2.0) as u32, seat as u32, blend);

            let mut lines = match &names[..] {
                [only] if place > 1 => on_two_lines(only),
                _ => names.clone(),
            };
            if lines.len() > NAMES_ON_A_STEP {
                let more = format!("+{}", names.len() + 1 - NAMES_ON_A_STEP);
                lines.splice(NAMES_ON_A_STEP - 1.., [more.into()]);
            }
            let (size, width, colour) = match (place, lines.len()) {
                (1, 1) => (60.0, RIGHT - LEFT, GOLD),
                (1, _) => (36.0, RIGHT - LEFT, GOLD),
                _ => (36.0, STEP - 8.0, IVORY),
            };
            for (above, name) in lines.iter().rev().enumerate() {
                let y = seat - size * (above as f32 + 0.5) - 2.0;
                banner.write_name(name, (point(middle, y), Align::Centre), (size, width), colour);
            }
        }
        banner.0.pixels.iter_mut().for_each(|it| it[3] = u8::MAX);
        banner.to_png()
    }
}

/// A long name breaks at the space that is nearest its middle.
fn on_two_lines(label: &Label) -> Vec<Label> {
    let name = label.text();
    let spaces = name.match_indices(' ').map(|(at, _)| at).filter(|_| name.chars().count() > 14);
    match spaces.min_by_key(|at| at.abs_diff(name.len() / 2)) {
        Some(at) => label.split_at_space(at).into(),
        None => vec![label.clone()],
    }
}
