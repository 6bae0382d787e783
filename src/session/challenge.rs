//! An invitation to a game between two people.

use super::player::Person;
use crate::clock::Timestamp;
use crate::game::TimeControl;
use crate::ids::{ChallengeId, ChannelId, GameId, MessageId, ServerId};
use crate::rules::{Position, Side};

#[derive(Clone, Debug)]
pub(crate) struct Challenge {
    /// The store chooses it.
    pub id: ChallengeId,
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// Whether the bot cannot post there.
    pub token_only: bool,
    pub challenger: Person,
    /// `None` while it is open to all.
    pub opponent: Option<Person>,
    pub terms: Terms,
    /// The game of which this is the rematch.
    pub follows: Option<GameId>,
    pub state: ChallengeState,
    /// The message that shows it, once that has been sent.
    pub card: Option<MessageId>,
    pub issued_at: Timestamp,
    pub expires_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub start: Position,
    /// The challenger's. With none, wan tu som decides.
    pub side: Option<Side>,
    pub clock: TimeControl,
    pub rated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum ChallengeState {
    Open,
    /// The game is played there.
    Accepted(ChannelId),
    Declined,
    Withdrawn,
    Expired,
}
