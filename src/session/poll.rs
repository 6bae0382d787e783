//! A channel's vote on its next move.

use std::{convert::Infallible, fmt, str::FromStr};

use crate::clock::Timestamp;
use crate::ids::{GameId, UserId};

/// Its text form is kept in the database.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// A turn as it is written.
    Play(String),
    Resign,
    /// Takes the animal's offer of a draw, or of its resignation.
    Accept,
}

pub(crate) struct Ballot {
    pub game: GameId,
    pub revision: u32,
    pub voter: UserId,
    pub choice: Choice,
}

/// What a ballot did.
pub(crate) struct Cast {
    /// Whether the voter had neither this vote's ballot nor the last one's.
    pub is_newcomer: bool,
    /// Whether it replaced another choice of theirs.
    pub is_change: bool,
    /// Whether it closed the vote, because everyone who voted on the last move has now voted.
    pub is_last: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Poll {
    /// The leader first. Of choices with as many votes, the one with the earliest ballot leads.
    pub tally: Vec<(Choice, u32)>,
    /// `None` until the first ballot.
    pub closes_at: Option<Timestamp>,
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Play(turn) => turn,
            Self::Resign => "resign",
            Self::Accept => "accept",
        })
    }
}

impl FromStr for Choice {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(match text {
            "resign" => Self::Resign,
            "accept" => Self::Accept,
            turn => Self::Play(turn.into()),
        })
    }
}
