//! Gets one message out: tries each way in turn, and waits out failures that pass.

use std::time::Duration;

use crate::{
    chat::{Chat, Earlier, Failure, Message, Post},
    clock::Timestamp,
    ids::{ChannelId, InteractionToken, MessageId},
};

/// The pauses double from the first, so the retries span about two minutes.
pub(in crate::chat) const RETRIES: u32 = 9;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONG_WAIT: Duration = Duration::from_secs(10);
/// Discord promises only "a few minutes".
const NONCE_LIFE: Duration = Duration::from_secs(60);
/// A minute less than Discord allows.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);

#[derive(Clone)]
pub(in crate::chat) enum Route {
    /// With when the ticket was given.
    Fill(InteractionToken, Timestamp),
    Edit(MessageId),
    Post {
        reply_to: Option<MessageId>,
    },
    Delete(MessageId),
}

/// Something that is drawn afresh for each attempt, as it then stands.
pub(in crate::chat) trait Render: Sync {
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

impl Render for Message {
    type Drawn = ();

    async fn draw(&self, _: bool, _: bool) -> (Message, ()) {
        (self.clone(), ())
    }
}

pub(in crate::chat) struct SendJob {
    pub channel: ChannelId,
    /// Best first.
    pub routes: Vec<Route>,
    pub nonce: String,
    /// Set if an earlier attempt may have got through.
    pub tried_since: Option<Timestamp>,
    /// The message that a post replaces, which may look the same.
    pub below: Option<MessageId>,
    /// Whether a struggling way should make room for the next. For a new message it must not: if
    /// that got through after all, there would be two.
    pub is_edit: bool,
}

pub(in crate::chat) enum SendOutcome<T> {
    Sent(Route, MessageId, T),
    /// No way was open, so nothing was tried.
    Needless,
    /// The last failure. It is a passing one if the retries ran out.
    Failed(Failure),
}

impl Chat {
    pub(in crate::chat) async fn send_job<P: Render>(
        &self,
        mut job: SendJob,
        parcel: &P,
    ) -> SendOutcome<P::Drawn> {
        let now = self.clock.now();
        job.routes
            .retain(|route| !matches!(route, Route::Fill(_, given) if now - *given >= TOKEN_LIFE));
        let mut routes = job.routes.iter().peekable();
        let mut fate = SendOutcome::Needless;
        let mut retries = 0;
        let mut nameless = false;
        while let Some(&route) = routes.peek() {
            let may_be_stale = job.tried_since.is_some() && matches!(route, Route::Post { .. });
            let (message, drawn) = parcel.draw(nameless, may_be_stale).await;
            let failure = match self.send(&job, route, &message).await {
                Ok(id) => return SendOutcome::Sent(route.clone(), id, drawn),
                // What is owed waits for the operator's new token.
                Err(failure @ Failure::Unauthorized) => {
                    Failure::Transient { wait: Duration::ZERO, cause: failure.to_string() }
                }
                Err(failure) => failure,
            };
            let struggles =
                |wait| wait > LONG_WAIT || (matches!(route, Route::Fill(..)) && retries >= 2);
            match failure {
                Failure::Transient { wait, .. }
                    if job.is_edit && struggles(wait) && routes.len() > 1 =>
                {
                    routes.next();
                }
                Failure::Transient { wait, .. } => {
                    if !self.pause(retries, wait).await {
                        return SendOutcome::Failed(failure);
                    }
                    retries += 1;
                    job.tried_since.get_or_insert(now);
                }
                Failure::Filtered if !nameless => nameless = true,
                Failure::ChannelGone => return SendOutcome::Failed(failure),
                _ => drop(routes.next()),
            }
            fate = SendOutcome::Failed(failure);
        }
        fate
    }

    /// Waits out a failure that passes, after this many retries. Says whether to try again.
    pub(in crate::chat) async fn pause(&self, retries: u32, wait: Duration) -> bool {
        let pause = tokio::time::sleep((FIRST_PAUSE * 2_u32.pow(retries)).max(wait));
        retries < RETRIES && self.closing.run_until_cancelled(pause).await.is_some()
    }

    async fn send(&self, job: &SendJob, route: &Route, it: &Message) -> Result<MessageId, Failure> {
        let front = &self.front;
        let channel = job.channel;
        match *route {
            Route::Fill(ref token, _) => front.fill(token, it).await,
            Route::Edit(id) => front.edit(channel, id, it).await.map(|()| id),
            Route::Delete(id) => front.delete(channel, id).await.map(|()| id),
            Route::Post { reply_to } => {
                if let Some(since) = job.tried_since
                    && self.clock.now() - since > NONCE_LIFE
                    && let earlier = (Earlier { since, below: job.below })
                    && let Some(id) = front.find(channel, earlier, it).await?
                {
                    // The times that it names have passed meanwhile.
                    front.edit(channel, id, it).await.ok();
                    return Ok(id);
                }
                front.post(&Post { channel, reply_to, nonce: job.nonce.clone() }, it).await
            }
        }
    }
}
