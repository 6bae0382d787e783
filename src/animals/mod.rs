//! The four computer opponents. Start from [`Animal`].

mod book;
mod budget;
pub(crate) mod endgames;
mod kancil;
mod level;
mod line;
pub(crate) mod manners;
mod memerang;
mod opponent;
mod oversights;
mod remarks;
mod search;
mod strength;
mod transpositions;
mod variety;
mod weights;

use std::sync::atomic::AtomicBool;

use strum::{Display, EnumString, IntoStaticStr, VariantNames};

pub(crate) use self::book::Book;
/// The entry point of the tool that grows a book, and no part of the library's API.
#[cfg(feature = "training")]
#[doc(hidden)]
pub use self::book::growing::main as grow_book;
pub(crate) use self::budget::{Budget, DEFAULT_THINK_TIME, HARD_CAP};
use self::endgames::Endgames;
pub(crate) use self::kancil::analyst::{Among, Analyst};
/// The entry point of the trainer, and no part of the library's API.
#[cfg(feature = "training")]
#[doc(hidden)]
pub use self::kancil::training::main as train;
pub(crate) use self::level::Level;
pub(crate) use self::line::Progress;
pub(crate) use self::manners::Concession;
pub(crate) use self::opponent::{Opponent, Pace};
pub(crate) use self::remarks::Remark;
pub(crate) use self::strength::{GAMES_REMEMBERED, Performance, even_level};
pub(crate) use self::weights::{Score, chance};
use crate::game::Game;
use crate::rules::Turn;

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
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantNames,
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
    /// Whether to play for variety in the opening. Only Sang Kancil does, in a search that goes by the clock.
    pub may_use_book: bool,
    /// Ends the search early, with the best turn so far.
    pub stop: &'a AtomicBool,
    /// Only Sang Kancil uses them, and only in a search that goes by the clock.
    pub helpers: Option<Helpers<'a>>,
    /// Called after each finished depth.
    pub report: &'a mut dyn FnMut(Progress),
}

/// More threads for a search.
#[derive(Clone, Copy)]
pub(crate) struct Helpers<'a> {
    pub count: usize,
    /// Ends their part early. The search sets it when it ends.
    pub stop: &'a AtomicBool,
}

impl<'a> Thought<'a> {
    /// A request that uses no endgame tables and that only its budget can stop.
    fn new(game: &'a Game, budget: Budget, seed: u64, report: &'a mut dyn FnMut(Progress)) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self {
            game,
            budget,
            seed,
            endgames: None,
            may_use_book: true,
            stop: &NEVER,
            helpers: None,
            report,
        }
    }
}

impl Animal {
    /// The animal's turn, or `None` if the game is over. Blocks for at most five seconds.
    ///
    /// The same game and seed give the same turn, except where a search ends by the clock, as
    /// Sang Kancil's does at [`Effort::Full`].
    pub fn choose(self, game: &Game, effort: Effort, seed: u64) -> Option<Turn> {
        Opponent::named(self, effort).choose(game, seed)
    }
}

#[cfg(test)]
mod tests;
