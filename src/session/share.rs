//! Something that a person has asked to have posted for others to see.

use serde::{Deserialize, Serialize};

use super::player::Person;
use crate::clock::Timestamp;
use crate::ids::{ChannelId, GameId, ServerId};

#[derive(Clone, Debug)]
pub(crate) struct Share {
    pub by: Person,
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// Whether the bot cannot post there.
    pub token_only: bool,
    pub shared: Shared,
    pub at: Timestamp,
}

/// Stored as JSON, so the names must stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Shared {
    Win(GameId),
    Replay(GameId),
    Puzzle(u32),
}
