use strum::{EnumString, IntoStaticStr};

use crate::rules::Side;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This side won.
    Win(Side, WinBy),
    /// Neither side won.
    Draw(DrawBy),
    /// The game was left unfinished and has no result.
    Abandoned,
}

/// What happened to the loser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum WinBy {
    /// Every piece was taken.
    NoPieces,
    /// No piece could move.
    NoMoves,
    /// The player gave up.
    Resignation,
}

/// Why a game was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum DrawBy {
    /// For 25 moves by each side, only hajis moved and nothing was taken.
    IdleMoves,
}

impl Outcome {
    /// The side that won, if one did.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Win(winner, _) => Some(winner),
            Self::Draw(_) | Self::Abandoned => None,
        }
    }
}
