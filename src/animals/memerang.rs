//! The otter, who does not look ahead.

use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::rules::{Position, bitboard::Grid, node::Move};

/// How often a due capture slips its mind at a huffing table.
const FORGETFULNESS: f64 = 0.25;

pub(super) fn choose<G: Grid>(position: &Position, rng: &mut impl Rng) -> Option<Move<G>> {
    let mut turns = position.moves::<G>();

    // A huff pays unless it removes the stepping stone of a richer capture.
    let richest = turns.iter().map(|turn| turn.removed().count()).max()?;
    let paying: Vec<_> = turns
        .iter()
        .filter(|turn| turn.removed().count() == richest)
        .map(|turn| turn.huff)
        .collect();
    let huff = *paying.choose(rng)?;
    turns.retain(|turn| turn.huff == huff);

    let forgets = turns.iter().any(|turn| !turn.due) && rng.random_bool(FORGETFULNESS);
    turns.retain(|turn| turn.due != forgets);
    turns.choose(rng).copied()
}
