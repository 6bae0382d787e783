//! Self-play games, at a few nodes a move, which supply the training samples.

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::fitting::Sample;
use crate::animals::kancil::{self, Evaluator, Net};
use crate::animals::weights::{Score, chance};
use crate::animals::{Budget, Progress, Thought};
use crate::game::Game;
use crate::rules::bitboard::Grid;
use crate::rules::{Captures, Haji, Position, Rules, Side};

/// A game ends at this lead, since the rest teaches nothing. An ending needs twice the lead, or
/// the net would never learn which endings are drawn.
const RESIGN_SCORE: Score = 700;
/// Positions after more idle turns than this are too alike to be worth sampling.
const MOST_IDLE: u8 = 6;
/// With flying hajis, a game counts as drawn after this many idle plies, as few are won later.
const GIVE_UP: u8 = 20;
/// The λ of TD(λ): the share of a target that comes from the next target. The rest is the
/// search's score. The game's result alone would be too noisy with so few games.
const LAMBDA: f32 = 0.85;

/// The quiet positions of one game, under any of the variants that share a net.
pub(super) fn play<G: Grid>(
    mut rules: Rules,
    net: &Net,
    nodes: u64,
    rng: &mut impl Rng,
) -> Vec<Sample<G>> {
    rules.captures = if rng.random_ratio(1, 4) { Captures::Most } else { Captures::Any };
    if rules.haji != Haji::Short && rng.random() {
        rules.haji = Haji::Onward;
    }
    let mut game = Game::new(Position::start(rules));
    let random_plies = rng.random_range(2..=usize::from(G::WIDTH));
    let mut samples = Vec::new();
    let winner = loop {
        let position = *game.position();
        let mut score = None;
        if let Some(outcome) = game.outcome() {
            break outcome.winner();
        } else if game.idle_turns() >= GIVE_UP && rules.haji != Haji::Short {
            break None;
        }
        let chosen = if game.turns().len() < random_plies {
            position.moves::<G>().choose(rng).copied()
        } else {
            let budget = Budget { nodes, ..Budget::UNLIMITED };
            let report = &mut |it: Progress| score = Some(it.score);
            kancil::choose::<G>(
                Thought::new(&game, budget, 0, report),
                Evaluator::new(net),
                false,
                rng,
            )
        };

        let node = position.node::<G>();
        if let Some(score) = score {
            let is_quiet = game.idle_turns() <= MOST_IDLE && position.capturers().is_empty();
            samples.push((is_quiet, Sample { node, target: chance(score) }));
            let loser = if score > 0 { node.enemy } else { node.own };
            let may_hold = loser.meets(node.hajis) || loser.count() <= 4;
            if score.abs() >= RESIGN_SCORE * if may_hold { 2 } else { 1 } {
                break Some(if score > 0 { node.side } else { !node.side });
            }
        }
        let turn =
            position.describe(chosen.as_slice()).pop().expect("a game that is on has a move");
        game.play(turn).expect("the generator's moves are legal");
    };
    let mut for_cream = winner.map_or(0.5, |it| f32::from(it == Side::Cream));
    for (_, Sample { node, target }) in samples.iter_mut().rev() {
        let turned = |chance: f32| if node.side == Side::Cream { chance } else { 1.0 - chance };
        *target += LAMBDA * (turned(for_cream) - *target);
        for_cream = turned(*target);
    }
    samples.into_iter().filter_map(|(is_quiet, sample)| is_quiet.then_some(sample)).collect()
}
