//! Numbers the positions of an 8×8 endgame. The board is always turned so that cream is to move.

use crate::rules::Side;
use crate::rules::bitboard::{Bitboard, Grid8};
use crate::rules::node::Node;

use super::MOST_PIECES;

/// A set of the 32 squares, counted from a1.
type Squares = u32;

/// How many squares each type of piece can stand on. A buah is never on its far row.
const SQUARES: [usize; 4] = [28, 28, 32, 32];
const RED_BUAH_FROM: u32 = 4;

const CHOOSE: [[usize; MOST_PIECES + 1]; 33] = {
    let mut table = [[0; MOST_PIECES + 1]; 33];
    let mut cell = 0;
    while cell < 33 * (MOST_PIECES + 1) {
        let n = cell / (MOST_PIECES + 1);
        let k = cell % (MOST_PIECES + 1);
        table[n][k] = match (n, k) {
            (_, 0) => 1,
            (0, _) => 0,
            _ => table[n - 1][k - 1] + table[n - 1][k],
        };
        cell += 1;
    }
    table
};

/// How many there are of cream's buah, red's buah, cream's hajis and red's hajis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Material(pub [usize; 4]);

/// The squares of cream's buah, red's buah, cream's hajis and red's hajis.
#[derive(Clone, Copy)]
pub(super) struct Placement(pub [Squares; 4]);

impl Material {
    pub(super) const KINDS: usize = MOST_PIECES.pow(4);

    /// Every balance of material, each after all that a capture or a crowning can turn it into.
    pub(super) fn up_to(pieces: usize) -> Vec<Self> {
        let of_kind =
            |kind: usize| Self([0, 1, 2, 3].map(|at| kind / MOST_PIECES.pow(at) % MOST_PIECES));
        let has_both = |&Self([a, b, c, d]): &Self| a + c > 0 && b + d > 0;
        let mut all: Vec<_> = (0..Self::KINDS)
            .map(of_kind)
            .filter(|it| has_both(it) && it.pieces() <= pieces)
            .collect();
        all.sort_by_key(|it| (it.pieces(), it.0[0] + it.0[1]));
        all
    }

    pub(super) fn kind(self) -> usize {
        self.0.iter().rev().fold(0, |kind, count| kind * MOST_PIECES + count)
    }

    pub(super) fn pieces(self) -> usize {
        self.0.iter().sum()
    }

    /// The same material with the colours swapped.
    pub(super) fn turned(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([b, a, d, c])
    }

    /// The length of its table. Indices that would put two pieces on a square go unused.
    pub(super) fn size(self) -> usize {
        self.0.iter().zip(SQUARES).map(|(&count, room)| CHOOSE[room][count]).product()
    }

    /// Every set of squares that the pieces of one of the four types can occupy.
    pub(super) fn sets(self, plane: usize) -> Vec<Squares> {
        let grow = |sets: Vec<Squares>, _| {
            let above = |set: Squares| {
                (32 - set.leading_zeros() as usize..SQUARES[plane]).map(move |at| set | 1 << at)
            };
            sets.into_iter().flat_map(above).collect()
        };
        let sets = (0..self.0[plane]).fold(vec![0], grow);
        sets.into_iter().map(|set| if plane == 1 { set << RED_BUAH_FROM } else { set }).collect()
    }
}

impl Placement {
    #[inline]
    pub(super) fn of(node: &Node<Grid8>) -> Self {
        let seen =
            |set| if node.side == Side::Cream { packed(set) } else { packed(set).reverse_bits() };
        let [own, enemy, hajis] = [node.own, node.enemy, node.hajis].map(seen);
        Self([own & !hajis, enemy & !hajis, own & hajis, enemy & hajis])
    }

    #[inline]
    pub(super) fn node(self) -> Node<Grid8> {
        let [a, b, c, d] = self.0;
        let [own, enemy, hajis] = [a | c, b | d, c | d].map(spread);
        Node { own, enemy, hajis, offenders: Bitboard::EMPTY, side: Side::Cream }
    }

    /// Its material, and its number among the positions with that material.
    #[inline]
    pub(super) fn index(self) -> (Material, usize) {
        let mut material = [0; 4];
        let mut index = 0;
        for (plane, count) in material.iter_mut().enumerate() {
            let mut set = self.0[plane] >> if plane == 1 { RED_BUAH_FROM } else { 0 };
            let mut rank = 0;
            while set != 0 {
                *count += 1;
                rank += CHOOSE[set.trailing_zeros() as usize][*count];
                set &= set - 1;
            }
            index = index * CHOOSE[SQUARES[plane]][*count] + rank;
        }
        (Material(material), index)
    }
}

/// How many rows all the buah have advanced. Every move of a buah raises it.
pub(super) fn progress(cream: Squares, red: Squares) -> u32 {
    let rows = |set: Squares| (1..8).map(|row| (set >> (4 * row)).count_ones()).sum::<u32>();
    rows(cream) + rows(red.reverse_bits())
}

/// The runs of squares between a bitboard's unused bits.
const RUNS: [Squares; 5] = [0xf, 0xff0, 0xf_f000, 0xff0_0000, 0xf000_0000];

#[inline]
#[expect(clippy::cast_possible_truncation, reason = "each run is shifted into 32 bits")]
fn packed(set: Bitboard<Grid8>) -> Squares {
    (0..5).fold(0, |all, gaps| all | (set.widen() >> gaps) as Squares & RUNS[gaps])
}

#[inline]
fn spread(set: Squares) -> Bitboard<Grid8> {
    Bitboard::narrow((0..5).fold(0, |all, gaps| all | u128::from(set & RUNS[gaps]) << gaps))
}
