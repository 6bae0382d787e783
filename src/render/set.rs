//! A board with its counters and marks, painted when it is first wanted and then kept.

use std::sync::OnceLock;

use super::brush::point;
use super::canvas::{Canvas, Sprite};
use super::layout::{Layout, PICTURE};
use super::marks::{self, Advice};
use super::palette::IVORY;
use super::{batik, disc, lettering, wood};
use crate::rules::{Kind, Piece, Side, Square};

pub(super) struct Set {
    layout: Layout,
    pub board: Canvas,
    pub selection: Sprite,
    pub alert: Sprite,
    counters: [[Sprite; 2]; 2],
    taken: [Sprite; 2],
    badges: [Sprite; 2],
    destinations: Vec<OnceLock<Sprite>>,
    /// By square, side and kind.
    name_tags: Vec<[[OnceLock<Sprite>; 2]; 2]>,
}

impl Set {
    pub(super) fn get(layout: Layout) -> &'static Self {
        static SETS: [[OnceLock<Set>; 2]; 3] = [const { [const { OnceLock::new() }; 2] }; 3];
        SETS[layout.board as usize][layout.viewer as usize].get_or_init(|| Self::paint(layout))
    }

    pub(super) fn lay_pieces(&self, canvas: &mut Canvas, on: impl Fn(Square) -> Option<Piece>) {
        for square in Square::all(self.layout.board) {
            if let Some(Piece { side, kind }) = on(square) {
                canvas
                    .lay(&self.counters[side as usize][kind as usize], self.layout.corner(square));
            }
        }
    }

    pub(super) fn badge(&self, advice: Advice) -> Option<&Sprite> {
        self.badges.get(advice as usize)
    }

    pub(super) fn taken(&self, side: Side) -> &Sprite {
        &self.taken[side as usize]
    }

    pub(super) fn destination(&self, square: Square) -> &Sprite {
        self.destinations[usize::from(square.number(self.layout.board)) - 1]
            .get_or_init(|| Sprite::new(&marks::destination(self.layout.cell(), square).0))
    }

    pub(super) fn name_tag(&self, square: Square, piece: Piece) -> &Sprite {
        let tags = &self.name_tags[usize::from(square.number(self.layout.board)) - 1];
        tags[piece.side as usize][piece.kind as usize]
            .get_or_init(|| Sprite::new(&disc::name_tag(self.layout.cell(), piece, square).0))
    }

    fn paint(layout: Layout) -> Self {
        let cell = layout.cell();
        let counter = |side, kind| Sprite::new(&disc::counter(cell, Piece { side, kind }).0);
        Self {
            layout,
            board: paint_board(layout),
            selection: Sprite::new(&marks::selection(cell).0),
            alert: Sprite::new(&marks::alert(cell).0),
            counters: Side::BOTH
                .map(|side| [Kind::Buah, Kind::Haji].map(|kind| counter(side, kind))),
            taken: Side::BOTH.map(|side| Sprite::new(&marks::taken(cell, side).0)),
            badges: [marks::tick, marks::query].map(|paint| Sprite::new(&paint(cell).0)),
            destinations: Square::all(layout.board).map(|_| OnceLock::new()).collect(),
            name_tags: Square::all(layout.board).map(|_| Default::default()).collect(),
        }
    }
}

fn paint_board(layout: Layout) -> Canvas {
    let cell = layout.cell();
    let width = layout.board.width();
    let mut image = wood::verandah(layout);
    let cloth = batik::indigo(cell);
    for rank in 0..width {
        let cane = wood::light_square(cell, rank);
        for file in 0..width {
            let is_dark = Square::new(file, rank, layout.board).is_some();
            let (left, top) = layout.corner_at(file, rank);
            image.paste(if is_dark { &cloth } else { &cane }, left, top);
        }
    }

    let inset = (layout.margin() - 3) as f32 / 2.0;
    let size = if width > 10 { 30.0 } else { 34.0 };
    for index in 0..width {
        let (left, top) = layout.corner_at(index, index);
        let x = (left + cell / 2) as f32;
        let y = (top + cell / 2) as f32;
        let file = char::from(b'a' + index).to_string();
        let rank = (index + 1).to_string();
        let rank_size = if width > 9 { 0.88 * size } else { size };
        for edge in [inset, PICTURE as f32 - inset] {
            // Raised a little, to leave room for the tails of g and j.
            lettering::write(&mut image, &file, point(x, edge - 2.0), size, IVORY);
            lettering::write(&mut image, &rank, point(edge, y), rank_size, IVORY);
        }
    }
    Canvas::new(&image)
}
