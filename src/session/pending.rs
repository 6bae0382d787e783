//! Messages that are out of date. Their content is not stored: it is drawn when they are sent.

use serde::{Deserialize, Serialize};

use crate::clock::Timestamp;
use crate::ids::{
    ChallengeId, ChannelId, GameId, InteractionToken, MessageId, PendingId, ServerId, ShareId,
    TournamentId, UserId,
};
use crate::rules::Side;
use crate::tournament::MatchId;

/// One of a tournament's messages. Stored as JSON, so the names must stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Slot {
    /// The sign-up card, which goes on to show how the event stands.
    Card,
    /// For this entry of the log.
    Notice(usize),
    /// In the event's channel. An online match's thread starts from it.
    Match(MatchId),
    /// The latest message that asks a match's players to get ready, or to confirm a result.
    Call(MatchId),
    /// In an arena's channel. The thread that starts from it has one game after another.
    Table(usize),
    /// An arena's standings and top games, which are kept up to date.
    Live,
    /// No message, but the entry among the server's scheduled events.
    Scheduled,
}

/// Names one message of the bot's, which may not have been posted yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Subject {
    Board(GameId),
    /// The board that only the player on this side sees.
    PrivateBoard(GameId, Side),
    /// A warning that a player's time is nearly up.
    Reminder(GameId),
    /// A game's result, in the channel where its challenge was made.
    Result(GameId),
    Challenge(ChallengeId),
    Tournament(TournamentId, Slot),
    DailyPuzzle(ServerId),
    /// The latest daily post, once more people have solved its puzzle.
    DailySolvers(ServerId),
    Share(ShareId),
    /// A message that another has replaced, and that is to be deleted.
    Replaced(ChannelId, MessageId),
    /// No message, but a thread whose time to be archived has to change.
    Thread(ChannelId, Archiving),
}

impl Subject {
    /// Whether it is all that there is to know, so that no feature has to draw anything.
    pub(crate) fn is_chore(self) -> bool {
        matches!(self, Self::Replaced(..) | Self::Thread(..))
    }
}

/// How long a thread stays open after its last message. A server has room for only so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Archiving {
    AtOnce,
    AfterAnHour,
    AfterAWeek,
}

/// How a message is to be brought up to date. By default it is edited, and pings nobody.
#[derive(Clone, Debug, Default)]
pub(crate) struct Update {
    /// Whether it is posted anew, so that it comes last in its channel and can ping.
    pub is_new: bool,
    /// The token of the command or tap that outdated it.
    pub token: Option<InteractionToken>,
    /// The message that outdated it: the one with the typed move, or with the tapped button.
    pub cause: Option<MessageId>,
    pub pings: Option<UserId>,
    /// Whether only a clock has changed. Such an update is not stored, and is tried once.
    pub is_text_only: bool,
}

impl Update {
    pub(crate) const EDIT: Self =
        Self { is_new: false, token: None, cause: None, pings: None, is_text_only: false };

    pub(crate) fn post(pings: Option<UserId>) -> Self {
        Self { is_new: true, pings, ..Self::EDIT }
    }
}

/// An update that has been saved, in the same transaction as the change that called for it.
#[derive(Clone, Debug)]
pub(crate) struct PendingMessage {
    pub id: PendingId,
    pub subject: Subject,
    pub update: Update,
    pub since: Timestamp,
}

impl PendingMessage {
    /// The token that came with it, and when that was issued.
    pub(crate) fn token(&self) -> Option<(InteractionToken, Timestamp)> {
        Some((self.update.token.clone()?, self.since))
    }
}

/// What a delivery did. It is saved in the same transaction as the id of the message.
#[derive(Clone, Debug, Default)]
pub(crate) struct Receipt {
    /// The updates that are no longer pending.
    pub cleared: Vec<PendingId>,
    /// `None` if nothing was shown.
    pub message: Option<MessageId>,

    /// The thread that was started from the message.
    pub thread: Option<ChannelId>,
    /// An earlier message that is now to be deleted.
    pub replaced: Option<(ChannelId, MessageId)>,
    /// The token by which to delete that, where the bot cannot do so through the channel.
    pub deletion_token: Option<InteractionToken>,
}
