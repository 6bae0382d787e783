//! Sang Kancil's evaluation. Three learned terms are added to a count of the pieces: a hidden
//! layer over all pieces, a table of local patterns of buah, and a table of material balances.

use std::cmp::Ordering::{Greater, Less};
use std::sync::OnceLock;

use super::features::{self, PATTERNS, Patterns, TALLIES, input, planes};
use crate::animals::weights::{Score, chase};
use crate::rules::bitboard::{Bitboard, Grid, with_grid};
use crate::rules::node::Node;
use crate::rules::{Haji, Rules, Side};

pub(super) const UNITS: usize = 64;
/// A unit's activation is clipped to between 0 and this.
pub(super) const CLIP: i16 = 255;
/// Output weights are stored in hundredths of a buah, multiplied by this.
pub(super) const OUTPUT_SCALE: Score = 16;
/// Pattern weights are stored in hundredths of a buah, multiplied by this.
pub(super) const PATTERN_SCALE: Score = 2;

/// Sang Kancil's bonus, while it is ahead, for each piece that leaves the board.
const TRADE: Score = 8;

type Row = [i16; UNITS];

/// A file holds the first three fields in order, in little-endian.
pub(in crate::animals) struct Net {
    pub(super) tallies: Vec<i16>,
    /// The output weights, the biases, then a row for each input.
    pub(super) rows: Vec<Row>,
    /// By window: the weight of each pattern on a full board, and on an empty one.
    pub(super) patterns: Vec<[[i8; 2]; PATTERNS]>,
    digits: Vec<Patterns>,
}

impl Net {
    /// Each board size has one net for flying hajis and one for short hajis.
    pub(in crate::animals) fn for_rules(rules: Rules) -> &'static Self {
        macro_rules! files {
            ($($name:literal),*) => {[$(include_bytes!(concat!("../../../assets/weights/", $name, ".bin"))),*]};
        }
        static FILES: [&[u8]; 6] =
            files!["8x8", "8x8+short", "10x10", "10x10+short", "12x12", "12x12+short"];
        static NETS: [OnceLock<Net>; 6] = [const { OnceLock::new() }; 6];
        let at = 2 * rules.board as usize + usize::from(rules.haji == Haji::Short);
        NETS[at].get_or_init(|| with_grid!(rules.board, G => Self::read::<G>(FILES[at])))
    }

    pub(super) fn read<G: Grid>(bytes: &[u8]) -> Self {
        let (pairs, _) = bytes.as_chunks();
        let (wide, narrow) = pairs.split_at(TALLIES + UNITS * (2 + features::inputs::<G>()));
        let wide: Vec<_> = wide.iter().map(|&it| i16::from_le_bytes(it)).collect();
        let narrow: Vec<_> = narrow.iter().map(|it| it.map(u8::cast_signed)).collect();
        Self {
            tallies: wide[..TALLIES].into(),
            rows: wide[TALLIES..].as_chunks().0.into(),
            patterns: narrow.as_chunks().0.into(),
            digits: features::digits::<G>(),
        }
    }
}

/// The score without the learned terms. A lead counts for more as the board empties.
#[inline]
pub(super) fn baseline<G: Grid>(node: &Node<G>, counts: [u8; 4], rules: Rules) -> Score {
    let [own, own_hajis, enemy, enemy_hajis] = counts.map(Score::from);
    let haji = if rules.haji == Haji::Short { 140 } else { 280 };
    let lead = 100 * (own - enemy) + haji * (own_hajis - enemy_hajis);
    let all = at_start::<G>();
    let gone = all - own - own_hajis - enemy - enemy_hajis;
    lead + lead.clamp(-200, 200) * gone / all + chase(node, rules)
}

#[inline]
pub(super) fn at_start<G: Grid>() -> Score {
    2 * Score::from(G::BOARD.pieces_per_side())
}

/// The sums over one position's pieces, which can be updated a piece at a time.
#[derive(Clone, Copy)]
struct Accumulator<G: Grid> {
    planes: [Bitboard<G>; 4],
    counts: [u8; 4],
    units: Row,
    patterns: Patterns,
}

/// Evaluates positions incrementally. It keeps the sums of the last position with each side to
/// move, and applies only the pieces that differ, which are usually few.
pub(in crate::animals) struct Evaluator<'a, G: Grid> {
    net: &'a Net,
    /// The side that gets the bonus for trades, and the number of pieces at the root.
    trader: Option<(Side, Score)>,
    last: [Accumulator<G>; 2],
}

impl<'a, G: Grid> Evaluator<'a, G> {
    pub(in crate::animals) fn new(net: &'a Net) -> Self {
        let planes = [Bitboard::EMPTY; 4];
        let patterns = Patterns::default();
        let empty = Accumulator { planes, counts: [0; 4], units: net.rows[1], patterns };
        Self { net, trader: None, last: [empty; 2] }
    }

    /// Rewards trades if the side to move at `node` is ahead, for as long as it stays ahead. The
    /// net alone does not favour them on the large boards, where more endings are drawn.
    pub(in crate::animals) fn trading_from(self, node: &Node<G>) -> Self {
        let own = node.own.count();
        let enemy = node.enemy.count();
        Self { trader: (own > enemy).then_some((node.side, Score::from(own + enemy))), ..self }
    }

    /// The score for the side to move.
    #[inline]
    pub(in crate::animals) fn evaluate(&mut self, node: &Node<G>, rules: Rules) -> Score {
        let net = self.net;
        let trader = self.trader;
        let Accumulator { counts, units, patterns, .. } = self.update(node);
        let weighted =
            |(&sum, &weight): (&i16, &i16)| Score::from(sum.clamp(0, CLIP)) * Score::from(weight);
        let layer: Score = units.iter().zip(&net.rows[0]).map(weighted).sum();

        let mut early = 0;
        let mut late = 0;
        for (worths, &pattern) in net.patterns[..features::windows::<G>()].iter().zip(patterns) {
            let [on_full, on_empty] = worths[usize::from(pattern)].map(Score::from);
            early += on_full;
            late += on_empty;
        }
        let left = Score::from(counts.iter().sum::<u8>());
        let all = at_start::<G>();
        let leads = (counts[0] + counts[1]).cmp(&(counts[2] + counts[3]));
        let gone = match (trader, leads) {
            (Some((side, before)), Greater) if side == node.side => before - left,
            (Some((side, before)), Less) if side != node.side => left - before,
            _ => 0,
        };
        baseline(node, *counts, rules)
            + TRADE * gone
            + Score::from(net.tallies[features::tally(*counts)])
            + layer / (Score::from(CLIP) * OUTPUT_SCALE)
            + (early * left + late * (all - left)) / (all * PATTERN_SCALE)
    }

    #[inline]
    fn update(&mut self, node: &Node<G>) -> &Accumulator<G> {
        let net = self.net;
        let kept = &mut self.last[node.side as usize];
        let planes = planes(node);
        // Local copies stay in registers. A sum may wrap midway, but its final value is right.
        let mut units = kept.units;
        let mut patterns = kept.patterns;
        for (plane, (now, before)) in planes.into_iter().zip(kept.planes).enumerate() {
            let input = |bit| input::<G>(plane, bit, node.side);
            for at in (now & !before).bits().map(input) {
                kept.counts[plane] += 1;
                combine(&mut units, &net.rows[2 + at], i16::wrapping_add);
                combine(&mut patterns, &net.digits[at], u16::wrapping_add);
            }
            for at in (before & !now).bits().map(input) {
                kept.counts[plane] -= 1;
                combine(&mut units, &net.rows[2 + at], i16::wrapping_sub);
                combine(&mut patterns, &net.digits[at], u16::wrapping_sub);
            }
        }
        kept.planes = planes;
        kept.units = units;
        kept.patterns = patterns;
        kept
    }
}

#[inline]
pub(super) fn combine<T: Copy, const N: usize>(sums: &mut [T; N], row: &[T; N], by: fn(T, T) -> T) {
    sums.iter_mut().zip(row).for_each(|(sum, &it)| *sum = by(*sum, it));
}

#[cfg(test)]
mod tests {
    use super::{Evaluator, Net};
    use crate::animals::{Animal, Effort};
    use crate::game::Game;
    use crate::rules::Position;
    use crate::rules::bitboard::with_grid;

    fn evaluate(position: &Position) -> i32 {
        let rules = position.rules();
        with_grid!(rules.board, G => {
            Evaluator::<G>::new(Net::for_rules(rules)).evaluate(&position.node(), rules)
        })
    }

    #[test]
    fn a_verdict_depends_on_neither_the_positions_before_it_nor_the_colours() {
        for rules in ["8x8", "8x8+short", "10x10", "10x10+short", "12x12+huff", "12x12+short"] {
            let mut game = Game::new(Position::start(rules.parse().unwrap()));
            let rules = game.position().rules();
            with_grid!(rules.board, G => {
                let mut running = Evaluator::<G>::new(Net::for_rules(rules));
                while let Some(turn) = Animal::Memerang.choose(&game, Effort::Quick, 3) {
                    let position = game.position();
                    assert_eq!(running.evaluate(&position.node(), rules), evaluate(&position.turned()));
                    game.play(turn).unwrap();
                }
            });
        }
    }

    #[test]
    fn it_has_learned_that_two_flying_hajis_cannot_catch_one() {
        for rules in ["8x8", "10x10", "12x12"] {
            let of = |fen| evaluate(&Position::from_fen(rules.parse().unwrap(), fen).unwrap());
            let drawn = of("W:WKa1,Kc1:BKb8");
            let won = of("W:WKa1,Kc1:Bb8");
            // By a plain count, the extra haji alone is worth 280.
            assert!(drawn < 280 && won > 400, "{rules}: {drawn} and {won}");
        }
    }
}
