//! The counters: discs turned on a lathe, seen from a little above.

use super::brush::{Point, Tile, flower, point};
use super::lettering;
use super::palette::{
    BLUSH, CORAL, CREAM, CREAM_SHADE, Colour, GOLD, INDIGO, INK, IVORY, PLANK_LIGHT, RED,
    RED_SHADE, mix,
};
use crate::rules::{Kind, Piece, Side, Square};

const RADIUS: f32 = 0.405;
const THICKNESS: f32 = 0.11;
/// How much shorter a circle looks from front to back.
const FORESHORTENING: f32 = 0.86;

struct Finish {
    face: Colour,
    wall: Colour,
    groove: Colour,
    gleam: Colour,
    /// Pale on red, which would otherwise sink into the indigo in greyscale.
    rim: Colour,
    flower: Colour,
}

impl Finish {
    fn of(side: Side) -> Self {
        match side {
            Side::Cream => Self {
                face: CREAM,
                wall: CREAM_SHADE,
                groove: mix(CREAM, CREAM_SHADE, 0.75),
                gleam: IVORY,
                rim: IVORY,
                flower: INDIGO,
            },
            Side::Red => Self {
                face: RED,
                wall: RED_SHADE,
                groove: mix(RED, RED_SHADE, 0.75),
                gleam: mix(RED, CORAL, 0.67),
                rim: BLUSH,
                flower: GOLD,
            },
        }
    }
}

/// A point as seen on the face of a disc whose middle is `height` below that of the square.
fn on_face(at: Point, height: f32) -> Point {
    point(at.x, (at.y - height) / FORESHORTENING)
}

pub(super) fn counter(size: u32, piece: Piece) -> Tile {
    let finish = Finish::of(piece.side);
    let mut tile = Tile::new(size);
    tile.wash(INK, 0.55, |at| on_face(at - point(0.025, 0.0), 0.1).length() - RADIUS - 0.02);
    match piece.kind {
        Kind::Buah => {
            let top = -THICKNESS / 2.0;
            disc(&mut tile, &finish, top, RADIUS);
            groove(&mut tile, &finish, top, 0.27);
            groove(&mut tile, &finish, top, 0.16);
            tile.fill(finish.groove, |at| on_face(at, top).length() - 0.035);
        }
        Kind::Haji => {
            let top = -0.155;
            disc(&mut tile, &finish, 0.02, RADIUS);
            disc(&mut tile, &finish, top, 0.375);
            tile.fill(finish.flower, |at| flower(on_face(at, top), 0.035, 0.31, 0.085));
            tile.fill(finish.flower, |at| {
                (on_face(at, top).folded() - point(0.16, 0.16)).length() - 0.03
            });
        }
    }
    tile
}

/// Lies over a counter, and names its square as the buttons do.
pub(super) fn name_tag(size: u32, piece: Piece, square: Square) -> Tile {
    let name = square.to_string();
    let is_long = name.len() > 2;
    let mut tile = Tile::new(size);
    let face = Finish::of(piece.side).face;
    let (middle, height) = match piece.kind {
        Kind::Buah => {
            let top = -THICKNESS / 2.0;
            tile.fill(face, |at| on_face(at, top).length() - 0.36);
            (top, if is_long { 0.45 } else { 0.56 })
        }
        // The flower has to stay in sight, so the name goes on the side of the stack.
        Kind::Haji => {
            let half_size = point(if is_long { 0.44 } else { 0.34 }, 0.22);
            let tag = |at: Point| (at - point(0.0, 0.28)).distance_to_box(half_size, 0.14);
            tile.fill(INK, tag);
            tile.fill(face, |at| tag(at) + 0.025);
            (0.25, 0.42)
        }
    };
    let colour = if piece.side == Side::Cream { INK } else { IVORY };
    let size = size as f32;
    lettering::write(&mut tile.0, &name, point(0.5, 0.5 + middle) * size, height * size, colour);
    tile
}

fn disc(tile: &mut Tile, finish: &Finish, top: f32, radius: f32) {
    let body = |at: Point| on_face(at, at.y.clamp(top, top + THICKNESS)).length() - radius;
    tile.fill(if finish.face == CREAM { mix(PLANK_LIGHT, INK, 0.6) } else { INK }, |at| {
        body(at) - 0.016
    });
    tile.fill(finish.wall, body);
    tile.fill(mix(finish.wall, finish.face, 0.5), |at| {
        (body(at) + 0.015).max((at.x + 0.17).abs() - 0.09)
    });
    tile.fill(finish.rim, |at| on_face(at, top).length() - radius);
    tile.fill(finish.face, |at| on_face(at, top).length() - radius + 0.036);
}

/// A cut ring, whose far side catches the light.
fn groove(tile: &mut Tile, finish: &Finish, top: f32, radius: f32) {
    let ring = |at, height| (on_face(at, height).length() - radius).abs() - 0.012;
    tile.fill(finish.gleam, |at| ring(at, top + 0.022));
    tile.fill(finish.groove, |at| ring(at, top));
}
