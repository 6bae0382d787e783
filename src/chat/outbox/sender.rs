//! Sends one message: tries each route in turn, and waits out transient failures.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use super::source::{Audience, Source, Target};
use super::tokens::{DatedToken, TOKEN_LIFE};
use crate::chat::protocol::{
    Earlier, Failure, Filled, Front, Message, Post, Result, Scheduling, Thread,
};
use crate::chat::services::Tasks;
use crate::clock::{Clock, Timestamp};
use crate::ids::{ChannelId, InteractionToken, MessageId};
use crate::session::{Archiving, PendingMessage, Subject};

/// The pauses double from the first, so the retries span about two minutes.
pub(crate) const RETRIES: u32 = 9;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// An urgent edit takes another route rather than wait longer than this.
const LONG_WAIT: Duration = Duration::from_secs(10);
/// How long Discord is trusted to remember a nonce. It promises only "a few minutes".
const NONCE_LIFE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
enum Route<'a> {
    Token(&'a DatedToken),
    Edit(MessageId),
    /// As a reply, if a message is given.
    Post(Option<MessageId>),
    Delete(MessageId),
    Retract(&'a InteractionToken),
    Archive(Archiving),
    Schedule(&'a Scheduling),
}

pub(super) struct Sent {
    pub message: MessageId,
    /// The token that showed it, if one did.
    pub token: Option<DatedToken>,
    /// Discord answers a repeated post with the first one, which may show an earlier state.
    pub may_be_stale: bool,
}

pub(super) struct Sender {
    pub front: Arc<dyn Front>,
    pub clock: Arc<dyn Clock>,
    pub tasks: Tasks,
}

impl Sender {
    /// `None` if there was no route to try. A transient failure means that the retries ran out.
    /// `earlier` is the token that last showed the message.
    pub(super) async fn send(
        &self,
        source: &dyn Source,
        pending: &PendingMessage,
        target: &Target,
        earlier: Option<&DatedToken>,
        mut is_repeat: bool,
    ) -> Result<Option<Sent>, Failure> {
        let mut routes = routes(pending, target, earlier, self.clock.now());
        let mut result = Ok(None);
        let mut retries = 0;
        let mut nameless = false;
        while let Some(&route) = routes.front() {
            let message = source.draw(pending, nameless).await;
            let by_token = matches!(route, Route::Token(_));
            let failure = match self.try_route(route, pending, target, &message, is_repeat).await {
                Ok(message) => {
                    let may_be_stale = is_repeat && matches!(route, Route::Post(_));
                    let token =
                        if let Route::Token(token) = route { Some(token.clone()) } else { None };
                    return Ok(Some(Sent { message, token, may_be_stale }));
                }
                Err(failure) => failure,
            };
            let is_slow = |wait| wait > LONG_WAIT || (by_token && retries >= 2);
            match (transient_wait(&failure), &failure) {
                _ if pending.update.is_text_only => return Err(failure),
                (_, Failure::EditLimit { .. }) if target.is_urgent && routes.len() > 1 => {
                    routes.pop_front();
                }
                // The queue waits, so that later changes can be merged into this edit.
                (_, Failure::EditLimit { .. }) => return Err(failure),
                (Some(wait), _) if target.is_urgent && is_slow(wait) && routes.len() > 1 => {
                    routes.pop_front();
                }
                (Some(wait), _) if self.pause(&mut retries, wait).await => is_repeat = true,
                (Some(_), _) | (_, Failure::ChannelGone) => return Err(failure),
                (_, Failure::Filtered) if !nameless => nameless = true,
                _ => drop(routes.pop_front()),
            }
            result = Err(failure);
        }
        result
    }

    /// A message can have only one thread, so a thread that starts from one is safe to retry.
    pub(super) async fn start_thread(&self, thread: &Thread) -> Result<ChannelId, Failure> {
        let mut retries = 0;
        loop {
            let result = open_thread(&*self.front, thread).await;
            match result.as_ref().err().and_then(transient_wait) {
                Some(wait) if self.pause(&mut retries, wait).await => {}
                _ => return result,
            }
        }
    }

    /// Waits before a retry, and says whether to make one.
    async fn pause(&self, retries: &mut u32, at_least: Duration) -> bool {
        let pause = (FIRST_PAUSE * 2_u32.pow(*retries)).max(at_least);
        *retries += 1;
        *retries <= RETRIES && self.tasks.sleep(pause).await
    }

    async fn try_route(
        &self,
        route: Route<'_>,
        pending: &PendingMessage,
        target: &Target,
        message: &Message,
        is_repeat: bool,
    ) -> Result<MessageId, Failure> {
        let &PendingMessage { id: number, since, .. } = pending;
        let channel = target.channel;
        match route {
            Route::Token((token, _)) => match self.front.fill(token, message).await? {
                Filled { is_private: true, .. } if target.audience == Audience::Everyone => {
                    Err(Failure::Refused("the interaction's message is private".into()))
                }
                Filled { id, .. } => Ok(id),
            },
            Route::Retract(token) => self.front.retract(token).await.map(|()| MessageId::default()),
            Route::Archive(when) => {
                self.front.set_archiving(channel, when).await.map(|()| MessageId::default())
            }
            Route::Schedule(change) => self.front.schedule(change).await,
            Route::Edit(id) => self.front.edit(channel, id, message).await.map(|()| id),
            Route::Delete(id) => self.front.delete(channel, id).await.map(|()| id),
            Route::Post(reply_to) => {
                let earlier = Earlier { since, below: target.message.or(target.replaces) };
                if is_repeat
                    && self.clock.now() - since > NONCE_LIFE
                    && let Some(id) = self.front.find(channel, earlier, message).await?
                {
                    // The times in the message that was found have passed meanwhile.
                    if let Err(failure) = self.front.edit(channel, id, message).await {
                        tracing::debug!(%channel, %failure, "a message shows old times");
                    }
                    return Ok(id);
                }
                let nonce = format!("{:x}-{:x}", since.0, number.0);
                self.front.post(&Post { channel, reply_to, nonce }, message).await
            }
        }
    }
}

/// The best first. A reply takes one more permission than a post, and an edit takes fewer.
fn routes<'a>(
    pending: &PendingMessage,
    target: &'a Target,
    earlier: Option<&'a DatedToken>,
    now: Timestamp,
) -> VecDeque<Route<'a>> {
    if let Some(change) = &target.scheduling {
        return [Route::Schedule(change)].into();
    }
    match (pending.subject, &target.token) {
        (Subject::Replaced(..), Some((token, _))) => return [Route::Retract(token)].into(),
        (Subject::Replaced(_, old), None) => return [Route::Delete(old)].into(),
        (Subject::Thread(_, when), _) => return [Route::Archive(when)].into(),
        _ => {}
    }
    let own = target.token.as_ref().filter(|(_, issued)| now - *issued < TOKEN_LIFE);

    if target.token_only {
        return own.into_iter().chain(earlier).map(Route::Token).collect();
    }
    let token = own.or(earlier.filter(|_| target.is_urgent)).map(Route::Token);
    let edit = target.message.map(Route::Edit);
    let reply = target.reply_to.map(|to| Route::Post(Some(to)));
    let post = target.may_post.then_some(Route::Post(None));
    let all =
        if pending.update.is_new { [token, reply, post, edit] } else { [token, edit, reply, post] };
    all.into_iter().flatten().collect()
}

/// The least time to wait, if the same request may yet work. A bad bot token counts, so that what
/// is pending goes out under the operator's new one.
pub(super) fn transient_wait(failure: &Failure) -> Option<Duration> {
    match *failure {
        Failure::Transient { wait, .. } | Failure::EditLimit { wait } => Some(wait),
        Failure::Unauthorized => Some(Duration::ZERO),
        _ => None,
    }
}

/// Makes one attempt, and another with the neutral title if the server's filter objects.
pub(crate) async fn open_thread(front: &dyn Front, thread: &Thread) -> Result<ChannelId, Failure> {
    match front.open_thread(thread).await {
        Err(Failure::Filtered) => {
            let title = thread.neutral_title.clone();
            front.open_thread(&Thread { title, ..thread.clone() }).await
        }
        opened => opened,
    }
}
