//! Where each square lies in the picture. Nothing else knows that the board can be turned round.

use super::brush::{Point, point};
use crate::rules::{BoardSize, Side, Square};

/// The picture's width and height in pixels: twice the width at which a phone shows it.
pub(super) const PICTURE: u32 = 720;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub board: BoardSize,
    /// The side that sits at the bottom.
    pub viewer: Side,
}

impl Layout {
    pub(super) fn cell(self) -> u32 {
        match self.board {
            BoardSize::Eight => 80,
            BoardSize::Ten => 64,
            BoardSize::Twelve => 54,
        }
    }

    pub(super) fn margin(self) -> u32 {
        (PICTURE - self.cell() * u32::from(self.board.width())) / 2
    }

    /// The top left pixel of any square, light or dark.
    pub(super) fn corner_at(self, file: u8, rank: u8) -> (u32, u32) {
        let last = self.board.width() - 1;
        let (column, row) = match self.viewer {
            Side::Cream => (file, last - rank),
            Side::Red => (last - file, rank),
        };
        let pixel = |index| self.margin() + u32::from(index) * self.cell();
        (pixel(column), pixel(row))
    }

    pub(super) fn corner(self, square: Square) -> (u32, u32) {
        self.corner_at(square.file(), square.rank())
    }

    pub(super) fn centre(self, square: Square) -> Point {
        let (left, top) = self.corner(square);
        point((left + self.cell() / 2) as f32, (top + self.cell() / 2) as f32)
    }
}
