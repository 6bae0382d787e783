//! Whom a person plays: an animal by its name, or a level.

use std::time::Duration;

use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::budget::KANCIL_DEPTH;
use super::kancil::{self, Evaluator, Net};
use super::level::{Method, Nodes};
use super::search::{Search, Skill};
use super::weights::{Cautious, Cunning, Persistent, Playful, Pouncing};
use super::{Animal, Book, Budget, DEFAULT_THINK_TIME, Effort, HARD_CAP, Level, Thought, memerang};
use crate::game::Game;
use crate::rules::bitboard::with_grid;
use crate::rules::{Rules, Turn};

/// A search of more nodes than this is a long one.
const QUICK_NODES: u64 = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opponent {
    /// Make one with [`Opponent::named`].
    Named(Animal, Effort),
    Level(Level),
}

/// How long an opponent usually thinks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pace {
    Instant,
    Quick,
    Slow,
}

impl Opponent {
    /// Those that have a name and no level, from the weakest to the strongest.
    pub(crate) const NAMED: [Self; 5] = [
        Self::Named(Animal::Memerang, Effort::Full),
        Self::Named(Animal::Enggang, Effort::Full),
        Self::Named(Animal::Harimau, Effort::Full),
        Self::Named(Animal::Kancil, Effort::Quick),
        Self::Named(Animal::Kancil, Effort::Full),
    ];

    /// A level comes before a name.
    pub(crate) fn new(animal: Animal, effort: Effort, level: Option<Level>) -> Self {
        level.map_or(Self::named(animal, effort), Self::Level)
    }

    /// Only Sang Kancil has more than one effort.
    pub(crate) fn named(animal: Animal, effort: Effort) -> Self {
        Self::Named(animal, if animal == Animal::Kancil { effort } else { Effort::Full })
    }

    pub(crate) fn animal(self) -> Animal {
        match self {
            Self::Named(animal, _) => animal,
            Self::Level(level) => level.animal(),
        }
    }

    pub(crate) fn effort(self) -> Effort {
        if let Self::Named(_, effort) = self { effort } else { Effort::default() }
    }

    pub(crate) fn level(self) -> Option<Level> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }

    /// Its own level, or the one with which it draws a match on 8×8.
    pub(crate) fn strength(self) -> Level {
        match self {
            Self::Level(level) => level,
            Self::Named(Animal::Memerang, _) => Level::LOWEST,
            Self::Named(Animal::Enggang, _) => Level::clamped(8),
            Self::Named(Animal::Harimau, _) => Level::clamped(11),
            Self::Named(Animal::Kancil, Effort::Quick) => Level::clamped(15),
            Self::Named(Animal::Kancil, Effort::Full) => Level::HIGHEST,
        }
    }

    /// The next of [`Opponent::NAMED`], if this is one of them.
    pub(crate) fn next_named(self) -> Option<Self> {
        Self::NAMED.into_iter().skip_while(|&it| it != self).nth(1)
    }

    pub(crate) fn pace(self) -> Pace {
        match self.method() {
            Method::Random => Pace::Instant,
            Method::Full { nodes, .. } if nodes.under(Rules::default()) > QUICK_NODES => Pace::Slow,
            Method::Plain(..) | Method::Full { .. } => Pace::Quick,
        }
    }

    pub(crate) fn uses_endgames(self) -> bool {
        self.strength() == Level::HIGHEST
    }

    /// The limits of its search in a game. Only Sang Kancil by name goes by `think_time`.
    pub(crate) fn budget(self, rules: Rules, think_time: Duration) -> Budget {
        let nodes = match (self, self.method()) {
            (Self::Named(..), _) => return Budget::timed(think_time),
            (_, Method::Plain(_, nodes)) => nodes,
            (_, Method::Full { nodes, .. }) => nodes.under(rules),
            (_, Method::Random) => 0,
        };
        Budget { nodes, deadline: HARD_CAP, ..Budget::UNLIMITED }
    }

    /// Its turn in the default time and with no endgame tables, or `None` if the game is over.
    pub(super) fn choose(self, game: &Game, seed: u64) -> Option<Turn> {
        let budget = self.budget(game.position().rules(), DEFAULT_THINK_TIME);
        self.think(Thought::new(game, budget, seed, &mut drop))
    }

    /// Its turn, or `None` if the game is over.
    pub(crate) fn think(self, mut thought: Thought<'_>) -> Option<Turn> {
        if thought.game.outcome().is_some() {
            return None;
        }
        let position = *thought.game.position();
        thought.endgames = thought.endgames.filter(|_| self.uses_endgames());
        // Each ply has its own random stream, so one seed serves a game even across restarts.
        let rng = &mut ChaCha8Rng::seed_from_u64(thought.seed);
        rng.set_stream(thought.game.turns().len() as u64);
        thought.may_use_book &= self == Self::Named(Animal::Kancil, Effort::Full)
            && thought.budget.goes_by_the_clock()
            && Book::exists_for(position.rules())
            && thought.game.start().is_start();
        if thought.may_use_book
            && let Some(turn) = Book::turn(&position, rng)
        {
            return Some(turn);
        }
        with_grid!(position.rules().board, G => {
            let chosen = match self.method() {
                Method::Random => memerang::choose::<G>(&position, rng),
                Method::Plain(skill, _) => match self.animal() {
                    Animal::Memerang => Search::<G, Playful>::run(thought, skill, rng),
                    Animal::Enggang if self.level().is_some() => Search::<G, Persistent>::run(thought, skill, rng),
                    Animal::Enggang => Search::<G, Cautious>::run(thought, skill, rng),
                    Animal::Harimau => Search::<G, Pouncing>::run(thought, skill, rng),
                    Animal::Kancil => Search::<G, Cunning>::run(thought, skill, rng),
                },
                Method::Full { is_careful, .. } => {
                    let evaluator = Evaluator::<G>::new(Net::for_rules(position.rules()));
                    let evaluator = evaluator.trading_from(&position.node());
                    kancil::choose(thought, &evaluator, is_careful, rng)
                }
            };
            position.describe(chosen.as_slice()).pop()
        })
    }

    fn method(self) -> Method {
        match self {
            Self::Level(level) => level.method(),
            Self::Named(Animal::Memerang, _) => Method::Random,
            Self::Named(Animal::Enggang, _) => Method::Plain(Skill::exact(2), u64::MAX),
            Self::Named(Animal::Harimau, _) => Method::Plain(Skill::exact(4), u64::MAX),
            Self::Named(Animal::Kancil, Effort::Quick) => {
                Method::Plain(Skill::thorough(KANCIL_DEPTH), u64::MAX)
            }
            Self::Named(Animal::Kancil, Effort::Full) => {
                Method::Full { nodes: Nodes([u64::MAX; 3]), is_careful: false }
            }
        }
    }
}
