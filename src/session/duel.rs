//! A duel is a game between two people. This is what it has that a game against an animal lacks.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use crate::game::{Clocks, Rating, Toss};
use crate::ids::{ChannelId, MessageId, TournamentId};
use crate::rules::Side;
use crate::tournament::MatchId;

#[derive(Clone, Debug)]
pub(crate) struct Duel {
    pub rated: bool,
    /// Where the result is told, if the game has a thread of its own.
    pub home: Option<Home>,
    /// The tournament match that it belongs to.
    pub fixture: Option<Fixture>,
    /// Whether an organiser's ruling counts in place of its result. Only the store sets this.
    pub is_overruled: bool,
    pub toss: Toss,
    /// The latest offer in this position.
    pub offer: Option<Offer>,
    /// What the player who is waiting will answer to some of the moves in this position.
    pub plans: Vec<PlannedReply>,
    /// Whether cream stays at the bottom, if a player has said so for this game.
    pub fixed_view: Option<bool>,
    pub clocks: Clocks,
    /// Cream's and red's, once a rated game is over. Only the store sets them.
    pub ratings: [Option<RatingChange>; 2],
}

impl Duel {
    /// One whose colours are already settled.
    pub(crate) fn new(clocks: Clocks, rated: bool) -> Self {
        Self {
            rated,
            home: None,
            fixture: None,
            is_overruled: false,
            toss: Toss::Skipped,
            offer: None,
            plans: Vec::new(),
            fixed_view: None,
            clocks,
            ratings: [None; 2],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Home {
    pub channel: ChannelId,
    pub card: Option<MessageId>,
}

/// Stored as JSON, so the names must stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Offer {
    pub proposal: Proposal,
    #[serde(with = "SideName")]
    pub by: Side,
    pub declined: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Proposal {
    Draw,
    TakeBack,
}

/// Two turns as text. Stored as JSON, so the names must stay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PlannedReply {
    pub after: String,
    pub reply: String,
}

/// Keeps serde out of the public API.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Side", rename_all = "lowercase")]
enum SideName {
    Cream,
    Red,
}

/// Ties a game to a tournament's match. `serial` says which of the match's calls to play began it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fixture {
    pub event: TournamentId,
    pub of: MatchId,
    pub serial: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RatingChange {
    pub earlier: f64,
    pub rating: Rating,
    /// The share of the usual change that the game made.
    pub weight: f64,
}
