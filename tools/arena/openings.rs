//! Random openings for matches and benchmarks.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use damhaji::game::Game;
use damhaji::rules::{Position, Rules};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::engine::Engine;

const PLIES: usize = 6;
const TRIES: usize = 200_000;
/// An opening counts as level if neither side leads by more than this many buah.
const GREATEST_LEAD: f64 = 0.3;

/// Random openings, each ending in a different position.
pub fn at_random(rules: Rules, seed: u64) -> impl Iterator<Item = Game> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut reached = HashSet::new();
    let opening = move |_| {
        let mut game = Game::new(Position::start(rules));
        for _ in 0..PLIES {
            game.play(game.position().legal_turns().choose(&mut rng)?.clone()).ok()?;
        }
        Some(game)
    };
    (0..TRIES).filter_map(opening).filter(move |it| reached.insert(it.position().to_string()))
}

/// Random openings that the engine `judge` scores as level.
pub fn balanced(judge: &str, rules: Rules, seed: u64, count: usize) -> Result<Vec<Game>> {
    let mut judge = Engine::start(judge, rules, "depth=8".into())?;
    let mut level = Vec::new();
    for opening in at_random(rules, seed) {
        if level.len() == count {
            break;
        } else if judge.think(&opening)?.score.is_some_and(|it| it.abs() <= GREATEST_LEAD) {
            level.push(opening);
        }
    }
    ensure!(level.len() == count, "only {} level openings were found", level.len());
    Ok(level)
}
