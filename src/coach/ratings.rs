//! Glicko-2 ratings at puzzles. A first try is a game between the person and the puzzle.

use skillratings::glicko2::Glicko2Rating;

use super::Puzzle;
use crate::game::Rating;
use crate::rules::Side;

/// Low enough that the first puzzles are among the easier ones.
pub(crate) const NEW_SOLVER: Rating = rating(1100.0, 350.0);

/// A puzzle starts at `BASE`, and `FOR_A_LEVEL` more for each level that it takes to solve it.
const BASE: f64 = 600.0;
const FOR_A_LEVEL: f64 = 80.0;
/// That start is a fair guess, so a puzzle's rating moves less than a newcomer's.
const PUZZLE_DEVIATION: f64 = 200.0;

const fn rating(rating: f64, deviation: f64) -> Rating {
    Rating(Glicko2Rating { rating, deviation, volatility: 0.06 })
}

impl Puzzle {
    /// Its rating until someone has tried it.
    pub(crate) fn first_rating(&self) -> Rating {
        rating(BASE + FOR_A_LEVEL * f64::from(self.level.number()), PUZZLE_DEVIATION)
    }
}

/// The solver's rating and the puzzle's, after a first try.
pub(crate) fn after_first_try(solver: Rating, puzzle: Rating, is_solved: bool) -> [Rating; 2] {
    let winner = if is_solved { Side::Cream } else { Side::Red };
    Rating::after_game([solver, puzzle], Some(winner), 1.0)
}
