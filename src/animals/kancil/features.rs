//! The inputs of Sang Kancil's net, always seen from the side to move.

use crate::rules::Side;
use crate::rules::bitboard::{Bitboard, Grid, rectangle};
use crate::rules::node::Node;

/// Room for the windows of the largest board, in whole vector registers.
const LANES: usize = 32;
/// Each of a window's eight dark squares is empty, or has a buah of either side.
pub(super) const PATTERNS: usize = 3_usize.pow(8);
/// How many balances of material there are, with each type of piece counted from 0 to 8.
pub(super) const TALLIES: usize = 9_usize.pow(4);

/// The pattern of buah in each 4×4 window of the board, as a number in base three.
pub(super) type Patterns = [u16; LANES];

/// A bitboard for each type of piece: the mover's buah and hajis, then the opponent's.
#[inline]
pub(super) fn planes<G: Grid>(node: &Node<G>) -> [Bitboard<G>; 4] {
    let buah = !node.hajis;
    [node.own & buah, node.own & node.hajis, node.enemy & buah, node.enemy & node.hajis]
}

/// The number of inputs: one for each type of piece on each bit of the board.
pub(super) const fn inputs<G: Grid>() -> usize {
    2 * G::WIDTH as usize * (G::WIDTH as usize + 1)
}

#[inline]
pub(super) fn input<G: Grid>(plane: usize, bit: u8, to_move: Side) -> usize {
    let last = G::WIDTH / 2 * (G::WIDTH + 1) - 1;
    4 * usize::from(if to_move == Side::Cream { bit } else { last - bit }) + plane
}

/// The number of windows along one edge. Neighbours overlap by half.
pub(super) const fn across<G: Grid>() -> usize {
    G::WIDTH as usize / 2 - 1
}

pub(super) const fn windows<G: Grid>() -> usize {
    across::<G>() * across::<G>()
}

/// What each input adds to each window's pattern. A haji adds nothing.
pub(super) fn digits<G: Grid>() -> Vec<Patterns> {
    let mut digits = vec![[0; LANES]; inputs::<G>()];
    let starts = || (0..G::WIDTH - 2).step_by(2);
    let corners = starts().flat_map(|rank| starts().map(move |file| (file, rank)));
    for (window, (file, rank)) in corners.enumerate() {
        let squares = rectangle(G::WIDTH, (file, file + 4), (rank, rank + 4));
        for (bit, place) in Bitboard::<G>::narrow(squares).bits().zip(0..) {
            digits[input::<G>(0, bit, Side::Cream)][window] = 3_u16.pow(place);
            digits[input::<G>(2, bit, Side::Cream)][window] = 2 * 3_u16.pow(place);
        }
    }
    digits
}

/// The index of a balance of material. It lets the net learn that three hajis cannot catch one.
#[inline]
pub(super) fn tally(counts: [u8; 4]) -> usize {
    counts.into_iter().fold(0, |tally, count| 9 * tally + usize::from(count.min(8)))
}
