mod hints;
mod lessons;
mod puzzles;
mod reviews;

use crate::game::Game;
use crate::rules::{Position, Side};

fn game(rules: &str, fen: &str) -> Game {
    Game::new(Position::from_fen(rules.parse().unwrap(), fen).unwrap())
}

/// How many more pieces a side has than the other.
fn lead(position: &Position, side: Side) -> i64 {
    i64::from(position.count(side)) - i64::from(position.count(!side))
}
