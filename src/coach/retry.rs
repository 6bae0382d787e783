//! A second try at a position in which a mistake was made.

use super::{Line, Ruling, Standing};
use crate::animals::{Among, Analyst, chance};
use crate::game::Game;
use crate::rules::Turn;

const NODES: u64 = 100_000;
const LINE_NODES: u64 = 20_000;
/// A turn is good enough if it gives up no more than this of the better turn's chance of winning.
const GOOD_ENOUGH: f32 = 0.05;

#[derive(Clone, Debug)]
pub(crate) struct Retry {
    /// Up to the mistake.
    pub game: Game,
    pub played: Turn,
    pub better: Turn,
}

impl Retry {
    /// `better` is an index into the legal turns at that ply.
    pub(crate) fn new(game: &Game, ply: usize, better: usize) -> Option<Self> {
        let played = game.history().get(ply)?;
        let better = played.before.legal_turns().into_iter().nth(better)?;
        Some(Self { game: game.rewound(ply), played: played.turn.clone(), better })
    }

    /// Judges a turn, or gives `None` if it is illegal.
    pub(crate) fn rule_on(&self, analyst: &mut Analyst, turn: &Turn) -> Option<Ruling> {
        if *turn == self.better {
            return Some(Ruling::AsGood);
        }
        let game = &self.game;
        let mut chance_of =
            |turn| analyst.best(game, Among::Only(turn), NODES).map(|it| chance(it.score));
        let own = chance_of(turn)?;
        let best = chance_of(&self.better)?;
        // After a small slip, it also has to be nearer to the better turn than to the one played.
        let needed =
            (best - GOOD_ENOUGH).max(f32::midpoint(best, chance_of(&self.played)?)).min(best);
        if own >= needed && *turn != self.played {
            return Some(Ruling::AsGood);
        }
        let line = Line::after(analyst, game, turn, LINE_NODES)
            .to_the_point(!game.position().side_to_move());
        Some(Ruling::Refuted(line.with_a_reply(analyst, LINE_NODES), Standing::with_chance(own)))
    }
}
