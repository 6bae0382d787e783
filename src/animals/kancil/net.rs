//! What Sang Kancil has learned from its own games: a small net, whose verdict is added to the
//! handwritten one. It sees the board from the side that is to move.

use std::sync::LazyLock;

use crate::{
    animals::taste::Score,
    rules::{
        Haji, Rules, Side,
        bitboard::{Bitboard, Grid},
        node::Node,
    },
};

pub(super) const UNITS: usize = 64;
/// A unit's activity runs from 0 to this.
pub(super) const FULL: i16 = 255;
/// Output weights are in this part of a hundredth of a buah.
pub(super) const FINENESS: Score = 16;

type Row = [i16; UNITS];

/// As stored, in little-endian: the output weights, the biases, then a row for each input.
pub(in crate::animals) struct Net(pub Vec<Row>);

impl Net {
    /// There is one for each board with flying hajis, and one with short. `12x12+short` has none,
    /// since it plays better without.
    pub(in crate::animals) fn for_rules(rules: Rules) -> Option<&'static Self> {
        macro_rules! nets {
            ($($name:literal),*) => {[$(Net::read(include_bytes!(concat!("../../../assets/weights/", $name, ".bin")))),*]};
        }
        static NETS: LazyLock<[Net; 5]> =
            LazyLock::new(|| nets!["8x8", "8x8+short", "10x10", "10x10+short", "12x12"]);
        NETS.get(2 * rules.board as usize + usize::from(rules.haji == Haji::Short))
    }

    fn read(bytes: &[u8]) -> Self {
        let weights: Vec<_> =
            bytes.as_chunks().0.iter().map(|&it| i16::from_le_bytes(it)).collect();
        Self(weights.as_chunks().0.into())
    }
}

/// One side's buah and hajis, then the other's.
#[inline]
pub(super) fn sorts<G: Grid>(node: &Node<G>) -> [Bitboard<G>; 4] {
    [
        node.own & !node.hajis,
        node.own & node.hajis,
        node.enemy & !node.hajis,
        node.enemy & node.hajis,
    ]
}

/// The number of the input for a piece of one sort.
#[inline]
pub(super) fn input<G: Grid>(sort: usize, bit: u8, to_move: Side) -> usize {
    let last = G::WIDTH / 2 * (G::WIDTH + 1) - 1;
    4 * usize::from(if to_move == Side::Cream { bit } else { last - bit }) + sort
}

/// Keeps the sums of the last position that it judged for each side. The next is seldom more than a
/// few pieces away, so only those are added and taken off.
pub(super) struct Judge<'a, G: Grid> {
    net: &'a Net,
    last: [([Bitboard<G>; 4], Row); 2],
}

impl<'a, G: Grid> Judge<'a, G> {
    pub(super) fn new(net: &'a Net) -> Self {
        Self { net, last: [([Bitboard::EMPTY; 4], net.0[1]); 2] }
    }

    #[inline]
    pub(super) fn judge(&mut self, node: &Node<G>) -> Score {
        let (seen, kept) = &mut self.last[node.side as usize];
        let (now, mut sums) = (sorts(node), *kept);
        for (sort, (now, before)) in now.into_iter().zip(*seen).enumerate() {
            let row = |bit| &self.net.0[2 + input::<G>(sort, bit, node.side)];
            // A sum may wrap on the way, and still comes out right.
            for row in (now & !before).bits().map(row) {
                sums.iter_mut().zip(row).for_each(|(sum, &weight)| *sum = sum.wrapping_add(weight));
            }
            for row in (before & !now).bits().map(row) {
                sums.iter_mut().zip(row).for_each(|(sum, &weight)| *sum = sum.wrapping_sub(weight));
            }
        }
        (*seen, *kept) = (now, sums);
        let terms = sums.iter().zip(&self.net.0[0]);
        let total: Score = terms
            .map(|(&sum, &weight)| Score::from(sum.clamp(0, FULL)) * Score::from(weight))
            .sum();
        total / (Score::from(FULL) * FINENESS)
    }
}

#[cfg(test)]
mod tests {
    use super::{Judge, Net};
    use crate::{
        animals::{Animal, Effort},
        game::Game,
        rules::{Position, bitboard::with_grid},
    };

    #[test]
    fn a_verdict_depends_on_neither_the_positions_before_it_nor_the_colours() {
        for rules in ["8x8", "8x8+short", "10x10", "10x10+short", "12x12+huff"] {
            let mut game = Game::new(Position::start(rules.parse().unwrap()));
            let (rules, mut verdicts) = (game.position().rules(), Vec::new());
            let net = Net::for_rules(rules).unwrap();
            with_grid!(rules.board, G => {
                let mut running = Judge::<G>::new(net);
                while let Some(turn) = Animal::Memerang.choose(&game, Effort::Quick, 3) {
                    let turned = game.position().turned().node();
                    verdicts.push(running.judge(&game.position().node()));
                    assert_eq!(verdicts.last(), Some(&Judge::<G>::new(net).judge(&turned)));
                    game.play(turn).unwrap();
                }
            });
            assert!(verdicts.iter().any(|it| it.abs() > 20), "{rules} has learned nothing");
        }
    }
}
