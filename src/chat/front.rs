//! What `chat` needs from whatever shows its messages.

use std::time::Duration;

use async_trait::async_trait;

use super::{Message, Upload};
use crate::{
    clock::Timestamp,
    ids::{ChannelId, InteractionToken, MessageId, UserId},
};

/// Each method makes one attempt. Retries and fallbacks are `chat`'s business.
#[async_trait]
pub(crate) trait Front: Send + Sync {
    async fn post(&self, post: &Post, message: &Message) -> Result<MessageId, Failure>;

    /// A post that was just like this message. A front that keeps no messages has none.
    async fn find(
        &self,
        _: ChannelId,
        _: Earlier,
        _: &Message,
    ) -> Result<Option<MessageId>, Failure> {
        Ok(None)
    }

    async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
    ) -> Result<(), Failure>;

    /// Fills in the public message that a ticket stands for.
    async fn fill(&self, token: &InteractionToken, message: &Message)
    -> Result<MessageId, Failure>;

    async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<(), Failure>;

    /// Opens a public thread, or finds the one that its message already has.
    async fn open_thread(&self, thread: &Thread) -> Result<ChannelId, Failure>;

    /// Fetches a file, or its first `most` bytes and little more.
    async fn download(&self, upload: &Upload, most: usize) -> Result<Vec<u8>, Failure>;

    /// Whether a channel is known to be deleted, locked or hidden from the bot.
    async fn is_shut(&self, channel: ChannelId) -> bool;

    /// Whether something that a player did just now would arrive.
    async fn is_listening(&self) -> bool;
}

pub(crate) struct Thread {
    pub home: ChannelId,
    /// The message in `home` that it starts from.
    pub from: Option<MessageId>,
    pub title: String,
    pub guests: Vec<UserId>,
    /// Whether it is done with in a day. A server has room for only so many.
    pub is_brief: bool,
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
    #[error("the channel no longer exists")]
    ChannelGone,
    #[error("the bot's token is not accepted")]
    Unauthorized,
    #[error("a permission is missing")]
    Forbidden,
    /// The server's filter objects to the text, in which only names are not ours.
    #[error("the server's filter blocked the text")]
    Filtered,
    /// This way will not work, though another may.
    #[error("{0}")]
    Refused(String),
}
