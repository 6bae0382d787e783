mod drills;
mod hints;
mod lessons;
mod puzzles;
mod reviews;

use crate::animals::Level;
use crate::game::Game;
use crate::rules::{Position, Side};

fn game(rules: &str, fen: &str) -> Game {
    Game::new(Position::from_fen(rules.parse().unwrap(), fen).unwrap())
}

/// A whole game between two levels.
fn between(rules: &str, levels: [u8; 2], seed: u64) -> Game {
    let mut game = Game::new(Position::start(rules.parse().unwrap()));
    while let Some(turn) = Level::clamped(levels[game.history().len() % 2]).choose(&game, seed) {
        game.play(turn).unwrap();
    }
    game
}

/// How many more pieces a side has than the other.
fn lead(position: &Position, side: Side) -> i64 {
    i64::from(position.count(side)) - i64::from(position.count(!side))
}
