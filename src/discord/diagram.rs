//! A picture as text, for a server in which Discord takes no uploads.

use crate::chat::{Art, Picture, names};
use crate::render::Scene;
use crate::rules::{Kind, Piece, Side, Square};

/// Discord's limit on the text of a message.
pub(super) const LONGEST_TEXT: usize = 2000;

/// Any picture but a board is described by its alt text alone.
pub(super) fn of(Picture { art, alt_text }: &Picture) -> String {
    match art {
        Art::Board(scene) => format!("```\n{}\n```\n-# ⚪ o O · 🔴 x X · {alt_text}", grid(scene)),
        // It can hold what users wrote.
        _ => names::escape_up_to(alt_text, LONGEST_TEXT),
    }
}

/// Adds as much of a substitute to a message's text as fits.
pub(super) fn after(text: &str, substitute: &str) -> String {
    names::cut(format!("{text}\n{substitute}").trim_end(), LONGEST_TEXT)
}

/// Twelve files still fit a phone's width.
fn grid(scene: &Scene) -> String {
    let board = scene.position.rules().board;
    let mut files: Vec<_> = (0..board.width()).collect();
    if scene.viewer == Side::Red {
        files.reverse();
    }
    let mark = |square: Square| match scene
        .position
        .piece_at(square)
        .filter(|_| scene.huffed != Some(square))
    {
        Some(Piece { side: Side::Cream, kind: Kind::Buah }) => 'o',
        Some(Piece { side: Side::Cream, kind: Kind::Haji }) => 'O',
        Some(Piece { side: Side::Red, kind: Kind::Buah }) => 'x',
        Some(Piece { side: Side::Red, kind: Kind::Haji }) => 'X',
        None if scene.destinations.contains(&square) => '*',
        None => '.',
    };
    let line = |label: String, cell: &dyn Fn(u8) -> char| {
        let cells: String = files.iter().flat_map(|&file| [' ', cell(file)]).collect();
        format!("{label:>2}{}", cells.trim_end())
    };
    let rank = |&rank: &u8| {
        line((rank + 1).to_string(), &|file| Square::new(file, rank, board).map_or(' ', mark))
    };
    let letters = line(String::new(), &|file| char::from(b'a' + file));
    files.iter().rev().map(rank).chain([letters]).collect::<Vec<_>>().join("\n")
}
