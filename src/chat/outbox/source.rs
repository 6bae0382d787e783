//! What a feature tells the outbox about one of its messages.

use async_trait::async_trait;

use super::tokens::DatedToken;
use crate::chat::protocol::{Failure, Fault, Message, Result, Scheduling, Thread};

use crate::ids::{ChannelId, MessageId};
use crate::session::{PendingMessage, Receipt, Subject};
use crate::store::Store;

#[async_trait]
pub(crate) trait Source: Send + Sync {
    fn order(&self) -> Order {
        Order::default()
    }

    /// Waits for a change that is about to come, so that one delivery can show both.
    async fn wait_for_changes(&self) {}

    /// Where the message goes as things now stand. `None` if it is no longer needed.
    async fn target(&self, pending: &PendingMessage) -> Result<Option<Target>, Fault>;

    /// The message as things now stand. `nameless` leaves out all text that users wrote.
    async fn draw(&self, pending: &PendingMessage, nameless: bool) -> Message;

    /// The thread that has yet to be started from this message, if any.
    async fn thread(&self, _from: MessageId) -> Option<Thread> {
        None
    }

    /// Saves the receipt along with the message's id. Gives the deletion that it leaves pending.
    async fn record(&self, delivery: Delivery<'_>) -> Result<Option<PendingMessage>, Fault> {
        delivery.discard().await
    }

    /// Every route was refused. Says whether to keep the message and try again later.
    async fn refused(&self, _: Subject, _: ChannelId, _: &Failure) -> Result<bool, Fault> {
        Ok(false)
    }
}

/// What a feature knows of a message's place. The outbox chooses its routes from this.
#[derive(Default)]
pub(crate) struct Target {
    pub channel: ChannelId,
    /// The message that can be edited.
    pub message: Option<MessageId>,
    /// A token that can edit it, and when that was issued. Such edits are outside Discord's global
    /// rate limit.
    pub token: Option<DatedToken>,

    /// Whether tokens are the only route, because the bot cannot post in the channel.
    pub token_only: bool,
    pub audience: Audience,
    pub may_post: bool,
    pub reply_to: Option<MessageId>,
    /// A message to delete, unless it is the one that ends up being edited.
    pub replaces: Option<MessageId>,
    /// Whether a player is waiting for an edit. Then the token that last showed the message is used
    /// again, and a slow route gives way to the next.
    pub is_urgent: bool,
    /// For the source's own use when it records the delivery.
    pub edition: u32,
    /// Set if this is no message, but one of the server's scheduled events.
    pub scheduling: Option<Scheduling>,
}

/// Who has to see a message.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Audience {
    #[default]
    Everyone,
    /// A private message will do, in a server that makes every answer one.
    OnePerson,
}

impl Target {
    /// Edits a message, or posts it if there is none or the edit is refused.
    pub(crate) fn new(channel: ChannelId, message: Option<MessageId>) -> Self {
        Self { channel, message, may_post: true, ..Self::default() }
    }
}

/// An attempt that is over, whether or not it showed anything.
pub(crate) struct Delivery<'a> {
    pub subject: Subject,
    pub target: &'a Target,
    pub receipt: Receipt,
    pub store: &'a Store,
}

impl Delivery<'_> {
    /// Clears what was pending, and keeps nothing of the message.
    pub(crate) async fn discard(self) -> Result<Option<PendingMessage>, Fault> {
        Ok(self.store.clear_pending(self.receipt).await.map(|()| None)?)
    }
}

/// Updates of one message always go out in order. Different messages go out side by side, unless
/// this orders them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Order {
    /// Messages that share a lane go out one at a time.
    pub lane: Option<Lane>,
    /// It also waits for what is already in this lane, but holds up nothing there.
    pub after: Option<Lane>,
}

/// Any name and number, such as `("notices", 7)`.
pub(crate) type Lane = (&'static str, u64);

/// The source for a deletion, or for a change to a thread.
pub(super) struct Chore(pub Subject);

#[async_trait]
impl Source for Chore {
    fn order(&self) -> Order {
        let Subject::Thread(thread, _) = self.0 else { return Order::default() };
        Order { lane: Some(("archiving", thread.0)), after: None }
    }

    async fn target(&self, pending: &PendingMessage) -> Result<Option<Target>, Fault> {
        let (Subject::Replaced(channel, _) | Subject::Thread(channel, _)) = self.0 else {
            return Ok(None);
        };
        Ok(Some(Target { token: pending.token(), ..Target::new(channel, None) }))
    }

    async fn draw(&self, _: &PendingMessage, _: bool) -> Message {
        Message::default()
    }
}
