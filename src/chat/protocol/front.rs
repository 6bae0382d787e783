//! What `chat` needs from whatever shows its messages.

use std::time::Duration;

use async_trait::async_trait;
use strum::Display;

use super::message::Message;
use crate::clock::Timestamp;
use crate::ids::{ChannelId, InteractionToken, MessageId, ServerId, UserId};
use crate::session::Archiving;

/// Each method makes one attempt. The outbox does the retries and fallbacks.
#[async_trait]
pub(crate) trait Front: Send + Sync {
    async fn post(&self, post: &Post, message: &Message) -> Result<MessageId, Failure>;

    /// Looks in a channel for an earlier post of this message. The terminal never finds one.
    async fn find(
        &self,
        _: ChannelId,
        _: Earlier,
        _: &Message,
    ) -> Result<Option<MessageId>, Failure> {
        Ok(None)
    }

    async fn edit(&self, at: ChannelId, id: MessageId, message: &Message) -> Result<(), Failure>;

    /// Edits the message that a token belongs to: a command's reply, or a tapped message.
    async fn fill(&self, token: &InteractionToken, message: &Message) -> Result<Filled, Failure>;

    /// Deletes the message that a token belongs to.
    async fn retract(&self, _: &InteractionToken) -> Result<(), Failure> {
        Ok(())
    }

    async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<(), Failure>;

    /// Opens a public thread, or finds the one that its message already has.
    async fn open_thread(&self, thread: &Thread) -> Result<ChannelId, Failure>;

    /// Whether a thread can be opened in a channel of this one's kind without a first message.
    async fn has_threads(&self, _: ChannelId) -> bool {
        true
    }

    async fn set_archiving(&self, _: ChannelId, _: Archiving) -> Result<(), Failure> {
        Ok(())
    }

    /// The bot's open threads under a channel, in which nothing has been posted.
    async fn empty_threads(&self, _: ChannelId) -> Result<Vec<ChannelId>, Failure> {
        Ok(Vec::new())
    }

    /// Changes a server's scheduled events. The id of the one concerned is kept as a message's is.
    async fn schedule(&self, _: &Scheduling) -> Result<MessageId, Failure> {
        Err(Failure::Refused("there are no scheduled events here".into()))
    }

    /// Whether the bot is a member of a server.
    async fn is_in(&self, _: ServerId) -> Result<bool, Failure> {
        Ok(true)
    }

    /// Fetches a file, or its first `most` bytes and little more.
    async fn download(&self, upload: &Upload, most: usize) -> Result<Vec<u8>, Failure>;

    /// Whether a channel is known to be deleted, locked or hidden from the bot.
    async fn is_shut(&self, channel: ChannelId) -> bool;

    /// Whether something that a player did just now would arrive.
    async fn is_listening(&self) -> bool;
}

pub(crate) struct Filled {
    pub id: MessageId,
    /// Whether only one person can see it.
    pub is_private: bool,
}

#[derive(Clone)]
pub(crate) struct Thread {
    pub home: ChannelId,
    /// The message in `home` that it starts from.
    pub from: Option<MessageId>,
    pub title: String,
    /// Without any user's text, for a server whose filter rejects the title.
    pub neutral_title: String,
    /// Those to add, which notifies them.
    pub guests: Vec<UserId>,
    /// Whether it can be archived after a day. A server has room for only so many threads.
    pub is_brief: bool,
}

pub(crate) enum Scheduling {
    /// Adds the event, or finds it if an earlier attempt got through.
    Add(ScheduledEvent),
    Change(ScheduledEvent, MessageId),
    Remove(ServerId, MessageId),
}

pub(crate) struct ScheduledEvent {
    pub server: ServerId,
    pub channel: ChannelId,
    pub name: String,
    /// Its last line tells it from any other.
    pub description: String,
    pub starts_at: Timestamp,
    pub ends_at: Timestamp,
}

#[derive(Clone, Debug)]
pub(crate) struct Post {
    pub channel: ChannelId,
    pub reply_to: Option<MessageId>,
    /// Posting again with the same nonce gives the first message, not a second.
    pub nonce: String,
}

/// Where an earlier attempt at a post would be, if it got through.
#[derive(Clone, Copy)]
pub(crate) struct Earlier {
    pub since: Timestamp,
    /// The message that it was to replace, which may look the same.
    pub below: Option<MessageId>,
}

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// Worth trying again, and not sooner than `wait`. The request may have taken effect.
    #[error("{cause}")]
    Transient { wait: Duration, cause: String },
    /// Discord allows few edits of old messages. A new message can still be posted.
    #[error("too many edits of messages that are over an hour old")]
    EditLimit { wait: Duration },
    #[error("the channel no longer exists")]
    ChannelGone,
    #[error("the bot's token is not accepted")]
    Unauthorized,
    #[error("a permission is missing")]
    Forbidden,
    /// AutoMod rejected the text, which can only be for a name or a title that a user wrote.
    #[error("the server's filter blocked the text")]
    Filtered,
    /// Trying the same request again will not help, though another route may work.
    #[error("{0}")]
    Refused(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Permission {
    ViewChannel,
    SendMessages,
    AttachFiles,
    CreateThreads,
    SendInThreads,
}

#[derive(Clone, Debug)]
pub(crate) struct Upload {
    /// Where the front can fetch it.
    pub source: String,
    /// In bytes, as far as is known beforehand.
    pub size: usize,
}
