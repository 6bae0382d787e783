//! The scale of twenty levels, on which each animal has a band of five.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use super::oversights::Oversights;
use super::search::Skill;
use super::{Animal, Score};
use crate::rules::{Haji, Rules};

/// A strength that no clock affects. Each scores about 70% against the one below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Level(u8);

/// How a level finds its move.
#[derive(Clone, Copy)]
pub(super) enum Method {
    Random,
    /// The plain search, with the weights of the level's animal, of at most this many nodes.
    Plain(Skill, u64),
    /// Sang Kancil's full search. A careful one never gives a piece away in one move.
    Full {
        nodes: Nodes,
        is_careful: bool,
    },
}

/// How many nodes a search has on 8×8, 10×10 and 12×12. The nets of the large boards see so much more
/// than the plain search that they need fewer for the same level.
#[derive(Clone, Copy)]
pub(super) struct Nodes(pub [u64; 3]);

impl Nodes {
    /// The nets for short hajis have had less training, and need as many as on 8×8.
    pub(super) fn under(self, rules: Rules) -> u64 {
        self.0[if rules.haji == Haji::Short { 0 } else { rules.board as usize }]
    }
}

const BAND: u8 = 5;

/// After a change to these, or to a search, measure the ladder again with `tools/ladder`.
const METHODS: [Method; 20] = [
    // Memerang
    Method::Random,
    plain(1, 1000, 90, 75, 100),
    plain(1, 1000, 90, 46, 100),
    plain(1, 1000, 80, 22, 100),
    plain(1, 1000, 60, 5, 76),
    // Enggang
    plain(1, 1000, 40, 0, 65),
    plain(1, 1000, 20, 0, 28),
    plain(2, 1000, 12, 0, 13),
    plain(3, 1000, 10, 0, 8),
    plain(4, 1500, 6, 0, 2),
    // Harimau
    plain(4, 1800, 8, 0, 7),
    plain(4, 2000, 6, 0, 2),
    plain(5, 4000, 5, 0, 1),
    plain(6, 8000, 4, 0, 0),
    plain(8, 20_000, 4, 0, 0),
    // Sang Kancil. The first two cannot tell a sound sacrifice from one that only puts off a loss.
    Method::Full { nodes: Nodes([480, 210, 170]), is_careful: true },
    Method::Full { nodes: Nodes([1250, 480, 310]), is_careful: true },
    Method::Full { nodes: Nodes([3200, 1700, 900]), is_careful: false },
    Method::Full { nodes: Nodes([24_000, 6500, 3400]), is_careful: false },
    Method::Full { nodes: Nodes([5_000_000; 3]), is_careful: false },
];

/// `plain` and `subtle` are those of [`Oversights`].
const fn plain(depth: u8, nodes: u64, noise: Score, plain: u8, subtle: u8) -> Method {
    let oversights = Oversights { plain, subtle };
    Method::Plain(
        Skill { depth, is_thorough: true, noise, oversights, is_careful: plain == 0 },
        nodes,
    )
}

impl Level {
    pub(crate) const LOWEST: Self = Self(1);
    pub(crate) const HIGHEST: Self = Self(20);
    pub(crate) const NUMBERS: RangeInclusive<usize> =
        Self::LOWEST.0 as usize..=Self::HIGHEST.0 as usize;

    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::LOWEST.0..=Self::HIGHEST.0).map(Self)
    }

    /// The nearest level to a number.
    pub(crate) fn clamped(number: u8) -> Self {
        Self(number).clamp(Self::LOWEST, Self::HIGHEST)
    }

    pub(crate) fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn easier(self) -> Option<Self> {
        (self > Self::LOWEST).then(|| Self(self.0 - 1))
    }

    pub(crate) fn harder(self) -> Option<Self> {
        (self < Self::HIGHEST).then_some(Self(self.0 + 1))
    }

    pub(crate) fn animal(self) -> Animal {
        Animal::ALL[usize::from((self.0 - 1) / BAND)]
    }

    /// Its turn with no endgame tables, or `None` if the game is over.
    #[cfg(any(test, feature = "training"))]
    pub(crate) fn choose(self, game: &crate::game::Game, seed: u64) -> Option<crate::rules::Turn> {
        super::Opponent::Level(self).choose(game, seed)
    }

    pub(super) fn method(self) -> Method {
        METHODS[usize::from(self.0 - 1)]
    }
}

impl Animal {
    pub(crate) const ALL: [Self; 4] = [Self::Memerang, Self::Enggang, Self::Harimau, Self::Kancil];

    /// The lowest and the highest level that it plays.
    pub(crate) fn band(self) -> [Level; 2] {
        [1, BAND].map(|step| Level(BAND * self as u8 + step))
    }

    pub(crate) fn levels(self) -> impl Iterator<Item = Level> {
        Level::all().filter(move |it| it.animal() == self)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a level is a number from {} to {}", Level::LOWEST, Level::HIGHEST)]
pub(crate) struct LevelError;

impl TryFrom<usize> for Level {
    type Error = LevelError;

    fn try_from(number: usize) -> Result<Self, LevelError> {
        Self::all().find(|it| usize::from(it.0) == number).ok_or(LevelError)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        text.parse::<usize>().map_err(|_| LevelError)?.try_into()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
