//! The arrows, frames and badges that are drawn on the board.
//!
//! Each mark differs from the others in shape, so none depends on colour to be understood.

use super::brush::{Point, Tile, point};
use super::canvas::{Canvas, Sprite};
use super::layout::Layout;
use super::palette::{CORAL, CREAM, Colour, GOLD, INK, IVORY, MINT};
use super::{batik, lettering};
use crate::rules::{Side, Square, Turn};

fn frame(at: Point, width: f32) -> f32 {
    0.5 - width - at.x.abs().max(at.y.abs())
}

/// Lies under the piece that is selected.
pub(super) fn selection(size: u32) -> Tile {
    let mut tile = batik::lit(size);
    tile.fill(MINT, |at| frame(at, 0.075));
    tile
}

/// A square that the selected piece can reach, named as its button is.
pub(super) fn destination(size: u32, square: Square) -> Tile {
    let mut tile = Tile::new(size);
    tile.fill(INK, |at| at.length() - 0.4);
    tile.fill(MINT, |at| at.length() - 0.37);
    let name = square.to_string();
    let size = size as f32;
    let height = if name.len() > 2 { 0.44 } else { 0.54 } * size;
    lettering::write(&mut tile.0, &name, point(size, size) * 0.5, height, INK);
    tile
}

/// The outline of a piece that was taken, crossed out.
pub(super) fn taken(size: u32, owner: Side) -> Tile {
    let colour = if owner == Side::Cream { CREAM } else { CORAL };
    let ring = |at: Point| (at.length() - 0.25).abs() - 0.016;
    let cross = |at: Point| {
        let at = at.tilted().folded();
        point(at.x.max(at.y), at.x.min(at.y)).distance_to_segment(point(0.0, 0.0), point(0.15, 0.0))
            - 0.042
    };
    let mut tile = Tile::new(size);
    tile.fill(INK, |at| at.length() - 0.29);
    tile.fill(colour, |at| ring(at).min(cross(at)));
    tile
}

/// Lies over a piece that must capture, or that may be huffed.
pub(super) fn alert(size: u32) -> Tile {
    // In the corner, clear of the name that the piece may bear.
    let middle = point(-0.33, -0.33);
    let mut tile = Tile::new(size);
    tile.fill(GOLD, |at| frame(at, 0.05));
    tile.fill(INK, |at| (at - middle).length() - 0.17);
    tile.fill(GOLD, |at| (at - middle).length() - 0.145);
    tile.fill(INK, |at| {
        let stem = (at - middle).distance_to_segment(point(0.0, -0.078), point(0.0, 0.012));
        stem.min((at - middle - point(0.0, 0.085)).length()) - 0.029
    });
    tile
}

/// A tick on the square that a good turn reaches. It is off centre, as a bad one may end there too.
pub(super) fn tick(size: u32) -> Tile {
    let (mut tile, middle) = badge(size, -1.0, MINT);
    tile.fill(INK, |at| {
        let at = at - middle;
        let corner = point(-0.04, 0.1);
        let long = at.distance_to_segment(corner, point(0.13, -0.1));
        long.min(at.distance_to_segment(corner, point(-0.13, 0.0))) - 0.04
    });
    tile
}

pub(super) fn query(size: u32) -> Tile {
    let (mut tile, middle) = badge(size, 1.0, CORAL);
    let size = size as f32;
    lettering::write(&mut tile.0, "?", (middle + point(0.5, 0.5)) * size, 0.58 * size, INK);
    tile
}

fn badge(size: u32, way: f32, colour: Colour) -> (Tile, Point) {
    let mut tile = Tile::new(size);
    let middle = point(0.21 * way, 0.0);
    tile.fill(INK, |at| (at - middle).length() - 0.28);
    tile.fill(colour, |at| (at - middle).length() - 0.25);
    (tile, middle)
}

/// An arrow for each turn, with its number of votes where it ends. The leader's is solid.
pub(super) fn votes(canvas: &mut Canvas, layout: Layout, votes: &[(Turn, u32)]) {
    for (rank, (turn, _)) in votes.iter().enumerate().rev() {
        route(canvas, layout, turn.route(), if rank == 0 { Arrow::Good } else { Arrow::Earlier });
    }
    for (rank, (turn, count)) in votes.iter().enumerate().rev() {
        let [.., from, to] = *turn.route() else { continue };
        // Where two turns end on one square, each number keeps to the side that its arrow comes from.
        let is_shared = votes.iter().filter(|(it, _)| it.to() == Some(to)).count() > 1;
        let way = layout.centre(from) - layout.centre(to);
        let (middle, radius) = if is_shared {
            (point(way.x.signum(), way.y.signum()) * 0.24, 0.26)
        } else {
            (point(0.0, 0.0), 0.36)
        };

        let mut tile = Tile::new(layout.cell());
        tile.fill(INK, |at| (at - middle).length() - radius);
        tile.fill(if rank == 0 { MINT } else { IVORY }, |at| {
            (at - middle).length() - radius + 0.03
        });
        let text = count.to_string();
        let cell = layout.cell() as f32;
        let size = cell * radius * if text.len() > 2 { 1.1 } else { 1.6 };
        lettering::write(&mut tile.0, &text, (middle + point(0.5, 0.5)) * cell, size, INK);
        canvas.lay(&Sprite::new(&tile.0), layout.corner(to));
    }
}

/// What the coach says of a turn that it draws on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    Good,
    Bad,
    /// The reply to a bad turn.
    Answer,
}

/// How a route is drawn.
#[derive(Clone, Copy)]
pub(super) enum Arrow {
    /// The latest turn: solid gold.
    Latest,
    /// The turn before it: dotted white.
    Earlier,
    /// Solid mint.
    Good,
    /// Solid coral.
    Bad,
}

impl From<Advice> for Arrow {
    fn from(advice: Advice) -> Self {
        match advice {
            Advice::Good => Self::Good,
            Advice::Bad => Self::Bad,
            Advice::Answer => Self::Earlier,
        }
    }
}

/// An arrow through every landing square, ending at the edge of the piece that moved.
pub(super) fn route(canvas: &mut Canvas, layout: Layout, squares: &[Square], arrow: Arrow) {
    shifted_route(canvas, layout, squares, arrow, point(0.0, 0.0));
}

/// The last two turns. If the latest runs along the end of the earlier, as a recapture often does,
/// they are drawn side by side.
pub(super) fn routes(canvas: &mut Canvas, layout: Layout, earlier: &[Square], latest: &[Square]) {
    let path = |hop: &[Square]| -> Vec<_> {
        hop[0].between(hop[1]).into_iter().flatten().chain([hop[0], hop[1]]).collect()
    };
    let shares_a_step = |end: &&[Square]| {
        latest
            .windows(2)
            .any(|hop| path(hop).iter().filter(|it| path(end).contains(it)).count() >= 2)
    };
    let aside = earlier.windows(2).last().filter(shares_a_step).map_or(point(0.0, 0.0), |end| {
        let way = layout.centre(end[1]) - layout.centre(end[0]);
        point(-way.y, way.x) * (0.2 * layout.cell() as f32 / way.length())
    });
    shifted_route(canvas, layout, latest, Arrow::Latest, aside);
    shifted_route(canvas, layout, earlier, Arrow::Earlier, aside * -1.0);
}

fn shifted_route(
    canvas: &mut Canvas,
    layout: Layout,
    squares: &[Square],
    arrow: Arrow,
    shift: Point,
) {
    let cell = layout.cell() as f32;
    let points: Vec<_> = squares.iter().map(|&square| layout.centre(square) + shift).collect();
    let (colour, girth) = match arrow {
        Arrow::Latest => (GOLD, 0.065 * cell),
        Arrow::Good => (MINT, 0.065 * cell),
        Arrow::Bad => (CORAL, 0.065 * cell),
        Arrow::Earlier => (IVORY, 0.05 * cell),
    };
    let layers: [(Colour, f32); 2] = [(INK, 0.03 * cell), (colour, 0.0)];
    for (colour, outline) in layers {
        for (index, hop) in points.windows(2).enumerate() {
            let from = hop[0];
            let mut to = hop[1];
            let heading = (to - from) * (to - from).length().recip();
            if index + 2 == points.len() {
                let tip = to - heading * (0.4 * cell);
                to = tip - heading * (0.3 * cell);
                canvas.stroke((to, tip), 0.2 * cell + 2.0 * outline + 1.0, colour, |at| {
                    arrowhead(at - tip, heading, cell) - outline
                });
            }
            if index == 0 {
                let foot = 2.0 * girth + outline;
                canvas
                    .stroke((from, from + heading), foot, colour, |at| (at - from).length() - foot);
            }
            let pitch = 0.19 * cell;
            let length = (to - from).length();
            let is_dotted = matches!(arrow, Arrow::Earlier);
            // The last dot may lie past the end.
            let end = if is_dotted { to + heading * (pitch / 2.0) } else { to };
            canvas.stroke((from, end), girth + outline + 1.0, colour, |at| {
                let along = (at - from).dot(heading).clamp(0.0, length);
                // A cast is faster than rounding, which calls into the C library.
                let along =
                    if is_dotted { f32::from((along / pitch + 0.5) as u8) * pitch } else { along };
                (at - from - heading * along).length() - girth - outline
            });
        }
    }
}

fn arrowhead(from_tip: Point, heading: Point, cell: f32) -> f32 {
    let behind = -from_tip.dot(heading);
    let aside = from_tip.dot(point(-heading.y, heading.x)).abs();
    (0.857 * aside - 0.515 * behind).max(behind - 0.33 * cell)
}
