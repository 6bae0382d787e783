//! A position and the line that solves it. Puzzles and lessons both use this.

use super::{Line, Standing};
use crate::animals::{Among, Analyst, Score};
use crate::game::Game;
use crate::rules::{Position, Rules, Side, Turn};

const NODES: u64 = 200_000;
const LINE_NODES: u64 = 20_000;
/// After the first turn, another is accepted if it scores within this margin of the solution's.
/// The solution's score is capped at `DECISIVE`, so any clear win is accepted.
const AS_GOOD: Score = 50;
const DECISIVE: Score = 1000;

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    pub solution: Line,
}

/// The verdict on a turn that differs from the solution's.
#[derive(Debug)]
pub(crate) enum Ruling {
    AsGood,
    /// The refutation, which begins with that turn, and how the solver then stands.
    Refuted(Line, Standing),
}

impl Exercise {
    /// The turns are separated by commas.
    pub(super) fn read(rules: Rules, fen: &str, turns: &str) -> Option<Self> {
        let start = Game::new(Position::from_fen(rules, fen).ok()?);
        Some(Self { solution: Line::of(start, turns)? })
    }

    pub(crate) fn solver(&self) -> Side {
        self.solution.mover()
    }

    /// How many turns the solver has to play.
    pub(crate) fn steps(&self) -> usize {
        self.solution.played().len().div_ceil(2)
    }

    /// The game once the solver has found this many turns, and each has had its reply.
    pub(crate) fn after(&self, steps: usize) -> Game {
        self.solution.game().rewound(2 * steps)
    }

    pub(crate) fn wanted(&self, step: usize) -> Option<&Turn> {
        self.solution.played().get(2 * step).map(|it| &it.turn)
    }

    /// Judges a turn, or gives `None` if it is illegal. Every other first turn is refuted.
    pub(crate) fn rule_on(
        &self,
        analyst: &mut Analyst,
        step: usize,
        turn: &Turn,
    ) -> Option<Ruling> {
        if self.is_as_good(analyst, step, turn, NODES) {
            return Some(Ruling::AsGood);
        }
        let game = self.after(step);
        let own = analyst.best(&game, Among::Only(turn), NODES)?.score;
        let line = Line::after(analyst, &game, turn, LINE_NODES).to_the_point(!self.solver());
        Some(Ruling::Refuted(line.with_a_reply(analyst, LINE_NODES), Standing::of(own)))
    }

    pub(super) fn is_as_good(
        &self,
        analyst: &mut Analyst,
        step: usize,
        turn: &Turn,
        nodes: u64,
    ) -> bool {
        let Some(wanted) = self.wanted(step).filter(|_| step > 0) else { return false };
        let game = self.after(step);
        let mut score = |turn| analyst.best(&game, Among::Only(turn), nodes).map(|it| it.score);
        score(turn)
            .zip(score(wanted))
            .is_some_and(|(own, best)| own >= best.min(DECISIVE) - AS_GOOD)
    }
}
