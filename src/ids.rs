//! Numbers that name things, each with a type of its own so that they cannot be mixed up.

use std::{fmt, num::ParseIntError, str::FromStr};

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        pub(crate) struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )*};
}

ids! {
    /// A game, in our database.
    GameId,
    /// A challenge, in our database.
    ChallengeId,
    /// A tournament, in our database.
    TournamentId,
    /// Whoever takes a seat, in our database.
    PlayerId,
    /// A pending message, in our database. A later one has a greater id.
    PendingId,
    /// Something that a person has shared, in our database.
ShareId,
/// An attempt at opening a thread, in our database.
OpeningId,
/// A person's account, as the front knows it.
    UserId,
    ServerId,
    RoleId,
    /// A channel, a thread or a direct conversation.
    ChannelId,
    MessageId,
}

/// A front's short-lived right to answer one command or tap. Only that front can read it.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct InteractionToken(pub String);

impl fmt::Debug for InteractionToken {
    // A token must not reach a log.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Ticket")
    }
}
