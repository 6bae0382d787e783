//! The four computer opponents. Start from [`Animal`].

mod budget;
pub(crate) mod endgames;
mod kancil;
mod line;
mod memerang;
mod search;
mod transpositions;
mod weights;

use std::sync::atomic::AtomicBool;

use rand::{SeedableRng, rngs::ChaCha8Rng};
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

pub(crate) use self::budget::{Budget, DEFAULT_THINK_TIME, HARD_CAP};
use self::endgames::Endgames;
pub(crate) use self::kancil::analyst::{Among, Analyst};
/// The entry point of the trainer, and no part of the library's API.
#[cfg(feature = "training")]
#[doc(hidden)]
pub use self::kancil::training::main as train;
use self::kancil::{Evaluator, Net};
pub(crate) use self::line::Progress;
use self::search::Search;
use self::weights::{Cautious, Cunning, Pouncing};
pub(crate) use self::weights::{Score, chance};
use crate::game::Game;
use crate::rules::Turn;
use crate::rules::bitboard::with_grid;

/// An opponent. They sort from the weakest to the strongest.
///
/// ```
/// # use damhaji::{animals::{Animal, Effort}, game::Game, rules::{Position, Rules}};
/// let mut game = Game::new(Position::start(Rules::default()));
/// while let Some(turn) = Animal::Enggang.choose(&game, Effort::Quick, 7) {
///     game.play(turn)?;
/// }
/// assert!(game.outcome().is_some());
/// # Ok::<(), damhaji::rules::Illegal>(())
/// ```
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Animal {
    /// The otter plays at random.
    Memerang,
    /// The hornbill looks two moves ahead and keeps its pieces above all.
    Enggang,
    /// The tiger looks four moves ahead and likes to threaten two pieces at once.
    Harimau,
    /// Sang Kancil, the mouse-deer, looks six moves ahead or more, and exchanges when ahead.
    Kancil,
}

/// How hard Sang Kancil thinks. The other animals ignore it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Effort {
    /// To depth 6.
    Quick,
    /// For about a second, but at least to depth 6.
    #[default]
    Full,
}

/// One request for a turn.
pub(crate) struct Thought<'a> {
    pub game: &'a Game,
    pub budget: Budget,
    pub seed: u64,
    /// The tables for the game's rules. Only Sang Kancil uses them, at full effort.
    pub endgames: Option<&'a Endgames>,
    /// Ends the search early, with the best turn so far.
    pub stop: &'a AtomicBool,
    /// Called after each finished depth.
    pub report: &'a mut dyn FnMut(Progress),
}

impl<'a> Thought<'a> {
    /// A request that uses no endgame tables and that only its budget can stop.
    fn new(game: &'a Game, budget: Budget, seed: u64, report: &'a mut dyn FnMut(Progress)) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self { game, budget, seed, endgames: None, stop: &NEVER, report }
    }
}

impl Animal {
    /// The animal's turn, or `None` if the game is over. Blocks for at most five seconds.
    ///
    /// The same game and seed give the same turn, except where a search ends by the clock, as
    /// Sang Kancil's does at [`Effort::Full`].
    pub fn choose(self, game: &Game, effort: Effort, seed: u64) -> Option<Turn> {
        let budget = Budget::for_effort(effort, DEFAULT_THINK_TIME);
        self.think(Thought::new(game, budget, seed, &mut drop))
    }

    /// The next animal up the ladder.
    pub(crate) fn next(self) -> Option<Self> {
        match self {
            Self::Memerang => Some(Self::Enggang),
            Self::Enggang => Some(Self::Harimau),
            Self::Harimau => Some(Self::Kancil),
            Self::Kancil => None,
        }
    }

    pub(crate) fn think(self, thought: Thought<'_>) -> Option<Turn> {
        if thought.game.outcome().is_some() {
            return None;
        }
        let position = *thought.game.position();
        // Each ply has its own random stream, so one seed serves a game even across restarts.
        let mut rng = ChaCha8Rng::seed_from_u64(thought.seed);
        rng.set_stream(thought.game.turns().len() as u64);
        with_grid!(position.rules().board, G => {
            let chosen = match self {
                Self::Memerang => memerang::choose::<G>(&position, &mut rng),
                Self::Enggang => Search::<G, Cautious>::run(thought, &mut rng),
                Self::Harimau => Search::<G, Pouncing>::run(thought, &mut rng),
                Self::Kancil if thought.budget.effort == Effort::Quick => Search::<G, Cunning>::run(thought, &mut rng),
                Self::Kancil => {
                    let evaluator = Evaluator::<G>::new(Net::for_rules(position.rules()));
                    kancil::choose(thought, evaluator.trading_from(&position.node()), &mut rng)
                }
            };
            position.describe(chosen.as_slice()).pop()
        })
    }
}

#[cfg(test)]
mod tests;
