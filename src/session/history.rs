//! Ways to select past games, and summaries of them.

use super::{duel::RatingChange, player::Person};
use crate::animals::{Level, Opponent};
use crate::game::Rating;
use crate::ids::{GameId, ServerId, UserId};

/// Some of a person's games: those that are on, then the latest played, then imported ones.
#[derive(Clone, Copy)]
pub(crate) struct Selection {
    pub account: UserId,
    /// With none, every game of theirs, the imported ones too.
    pub server: Option<ServerId>,
    pub skip: u32,
    pub most: u32,
}

impl Selection {
    /// One page, from 0, of all a person's games.
    pub(crate) fn page(account: UserId, page: u16, length: u32) -> Self {
        Self { account, server: None, skip: u32::from(page) * length, most: length }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Latest {
    Any,
    /// One that is over, and in which something was played.
    PlayedOut,
}

/// Counts a person's finished games that agree in all the other fields.
pub(crate) struct Tally {
    pub server: Option<ServerId>,
    /// With none, the opponent was a person.
    pub opponent: Option<Opponent>,
    /// With none, a draw.
    pub won: Option<bool>,
    pub from_the_start: bool,
    pub with_undos: bool,
    pub with_hints: bool,
    pub games: u32,
}

pub(crate) struct Arrival {
    pub id: GameId,
    /// Whether the same person had brought the same game before.
    pub was_known: bool,
}

/// A line of a leaderboard.
pub(crate) struct Standing {
    pub person: Person,
    pub rating: Rating,
    pub games: u32,
}

/// A line of the leaderboard of levels.
pub(crate) struct Climber {
    pub person: Person,
    /// The highest that they have beaten unaided.
    pub level: Level,
}

/// A rating as it was set, with the server and the game that set it.
pub(crate) struct RatingEntry {
    pub server: ServerId,
    pub game: GameId,
    pub change: RatingChange,
}
