//! The cloth of the dark squares.

use super::bitmap::RgbaImage;
use super::brush::{Point, Tile, flower, point};
use super::palette::{Colour, INDIGO, INDIGO_PALE, MINT, TEAL, WAX, mix};

pub(super) fn indigo(size: u32) -> RgbaImage {
    cloth(size, INDIGO, INDIGO_PALE, WAX).0
}

/// The same cloth in a brighter dye, for a square that matters now.
pub(super) fn lit(size: u32) -> Tile {
    cloth(size, TEAL, TEAL, mix(TEAL, MINT, 0.4))
}

/// A flower drawn in wax lines, with a leaf in each corner and dots between.
fn cloth(size: u32, dye: Colour, second_dip: Colour, wax: Colour) -> Tile {
    let mut tile = Tile::new(size);
    tile.fill(dye, |_| -1.0);

    let petals = |at: Point| flower(at.tilted(), 0.045, 0.3, 0.07);
    tile.fill(wax, petals);
    tile.fill(second_dip, |at| petals(at) + 0.02);
    tile.fill(wax, |at| at.length() - 0.028);

    tile.fill(second_dip, |at| flower(at.tilted(), 0.47, 0.68, 0.05));
    let on_an_axis = |at: Point| point(at.x.abs().max(at.y.abs()), at.x.abs().min(at.y.abs()));
    tile.fill(wax, |at| (on_an_axis(at) - point(0.27, 0.0)).length() - 0.02);
    tile.fill(second_dip, |at| (on_an_axis(at) - point(0.37, 0.0)).length() - 0.028);
    tile
}
