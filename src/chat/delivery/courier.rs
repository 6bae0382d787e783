//! Gets one message out: tries each way in turn, and waits out failures that pass.

use std::time::Duration;

use crate::{
    chat::{Chat, Earlier, Failure, Message, Post},
    clock::Timestamp,
    ids::{ChannelId, MessageId, Ticket},
};

/// The pauses double from the first, so the retries span about two minutes.
pub(in crate::chat) const RETRIES: u32 = 9;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONG_WAIT: Duration = Duration::from_secs(10);
/// Discord promises only "a few minutes".
const NONCE_LIFE: Duration = Duration::from_secs(60);
/// A minute less than Discord allows.
const TICKET_LIFE: Duration = Duration::from_secs(14 * 60);

#[derive(Clone)]
pub(in crate::chat) enum Way {
    /// With when the ticket was given.
    Fill(Ticket, Timestamp),
    Edit(MessageId),
    Post {
        reply_to: Option<MessageId>,
    },
    Delete(MessageId),
}

/// Something that is drawn afresh for each attempt, as it then stands.
pub(in crate::chat) trait Parcel: Sync {
    /// What the sender needs to know of the state that was drawn.
    type Drawn: Send;

    /// `nameless` leaves people's names out. `may_be_stale` says that an earlier post may come
    /// back in this one's place.
    fn draw(
        &self,
        nameless: bool,
        may_be_stale: bool,
    ) -> impl Future<Output = (Message, Self::Drawn)> + Send;
}

impl Parcel for Message {
    type Drawn = ();

    async fn draw(&self, _: bool, _: bool) -> (Message, ()) {
        (self.clone(), ())
    }
}

pub(in crate::chat) struct Errand {
    pub channel: ChannelId,
    /// Best first.
    pub ways: Vec<Way>,
    pub nonce: String,
    /// Set if an earlier attempt may have got through.
    pub tried_since: Option<Timestamp>,
    /// The message that a post replaces, which may look the same.
    pub below: Option<MessageId>,
    /// Whether a struggling way should make room for the next. For a new message it must not: if
    /// that got through after all, there would be two.
    pub is_edit: bool,
}

pub(in crate::chat) enum Fate<T> {
    Sent(Way, MessageId, T),
    /// No way was open, so nothing was tried.
    Needless,
    /// The last failure. It is a passing one if the retries ran out.
    Failed(Failure),
}

impl Chat {
    pub(in crate::chat) async fn run_errand<P: Parcel>(
        &self,
        mut errand: Errand,
        parcel: &P,
    ) -> Fate<P::Drawn> {
        let now = self.clock.now();
        errand
            .ways
            .retain(|way| !matches!(way, Way::Fill(_, given) if now - *given >= TICKET_LIFE));
        let (mut ways, mut fate) = (errand.ways.iter().peekable(), Fate::Needless);
        let (mut retries, mut nameless) = (0, false);
        while let Some(&way) = ways.peek() {
            let may_be_stale = errand.tried_since.is_some() && matches!(way, Way::Post { .. });
            let (message, drawn) = parcel.draw(nameless, may_be_stale).await;
            let failure = match self.send(&errand, way, &message).await {
                Ok(id) => return Fate::Sent(way.clone(), id, drawn),
                // What is owed waits for the operator's new token.
                Err(failure @ Failure::Disowned) => {
                    Failure::Passing { wait: Duration::ZERO, cause: failure.to_string() }
                }
                Err(failure) => failure,
            };
            let struggles =
                |wait| wait > LONG_WAIT || (matches!(way, Way::Fill(..)) && retries >= 2);
            match failure {
                Failure::Passing { wait, .. }
                    if errand.is_edit && struggles(wait) && ways.len() > 1 =>
                {
                    ways.next();
                }
                Failure::Passing { wait, .. } => {
                    if !self.pause(retries, wait).await {
                        return Fate::Failed(failure);
                    }
                    retries += 1;
                    errand.tried_since.get_or_insert(now);
                }
                Failure::Filtered if !nameless => nameless = true,
                Failure::ChannelGone => return Fate::Failed(failure),
                _ => drop(ways.next()),
            }
            fate = Fate::Failed(failure);
        }
        fate
    }

    /// Waits out a failure that passes, after this many retries. Says whether to try again.
    pub(in crate::chat) async fn pause(&self, retries: u32, wait: Duration) -> bool {
        let pause = tokio::time::sleep((FIRST_PAUSE * 2_u32.pow(retries)).max(wait));
        retries < RETRIES && self.closing.run_until_cancelled(pause).await.is_some()
    }

    async fn send(&self, errand: &Errand, way: &Way, it: &Message) -> Result<MessageId, Failure> {
        let (front, channel) = (&self.front, errand.channel);
        match *way {
            Way::Fill(ref ticket, _) => front.fill(ticket, it).await,
            Way::Edit(id) => front.edit(channel, id, it).await.map(|()| id),
            Way::Delete(id) => front.delete(channel, id).await.map(|()| id),
            Way::Post { reply_to } => {
                if let Some(since) = errand.tried_since
                    && self.clock.now() - since > NONCE_LIFE
                    && let earlier = (Earlier { since, below: errand.below })
                    && let Some(id) = front.find(channel, earlier, it).await?
                {
                    // The times that it names have passed meanwhile.
                    front.edit(channel, id, it).await.ok();
                    return Ok(id);
                }
                front.post(&Post { channel, reply_to, nonce: errand.nonce.clone() }, it).await
            }
        }
    }
}
