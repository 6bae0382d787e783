//! The queue of updates for each message, and the task that works through it.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;

use super::sender::{Sender, Sent, transient_wait};
use super::source::{Chore, Delivery, Lane, Order, Source};
use super::tokens::Tokens;
use crate::chat::protocol::{Failure, Fault, Hold, Result};
use crate::chat::services::Services;
use crate::clock::Timestamp;
use crate::ids::{ChannelId, InteractionToken, MessageId, PendingId};
use crate::session::{PendingMessage, Receipt, Subject, Update};
use crate::store::{Store, StoreError};

/// The wait before a message that could not be sent is tried again.
const BACKOFF: Duration = Duration::from_secs(2 * 60);
/// The wait grows to this while it is refused, as in a server that removed the bot unnoticed.
const LONGEST_BACKOFF: Duration = Duration::from_secs(6 * 60 * 60);

pub(crate) struct Outbox {
    sender: Sender,
    store: Store,
    tokens: Tokens,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    queues: HashMap<Subject, Queue>,
    /// For each lane, a token that is cancelled when its latest message has had its turn.
    lanes: HashMap<Lane, CancellationToken>,
}

/// It exists while its message has anything pending.
struct Queue {
    source: Arc<dyn Source>,
    /// Oldest first. The first stays here while it is being delivered.
    updates: VecDeque<Queued>,
    status: Status,
    /// Where the last attempt went.
    channel: ChannelId,
    refused_since: Option<Timestamp>,
}

enum Status {
    /// The token is cancelled when the task ends.
    Running(CancellationToken),
    /// Until this time or, with none, until something calls for a retry.
    Parked(Option<Timestamp>),
}

struct Queued {
    pending: PendingMessage,
    /// The other end of its [`Hold`].
    released: Option<oneshot::Receiver<InteractionToken>>,
    /// Whether an earlier attempt may have got through.
    is_repeat: bool,
}

enum Attempt {
    Cleared(Vec<PendingId>),
    Failed {
        is_refused: bool,
    },
    /// Discord has said how long to wait.
    Postponed(Duration),
}

impl Outbox {
    pub(crate) async fn open(
        services: &Services,
        left_pending: &[PendingMessage],
    ) -> Result<Arc<Self>, StoreError> {
        let Services { store, front, clock, tasks, .. } = services.clone();
        let tokens = Tokens::load(store.clone()).await?;
        let outbox =
            Self { sender: Sender { front, clock, tasks }, store, tokens, state: Mutex::default() };
        for pending in left_pending.iter().filter(|it| it.subject.is_chore()) {
            outbox.restore(pending, Arc::new(Chore(pending.subject)));
        }
        Ok(outbox.into())
    }

    /// Queues an update. It waits for the hold, and uses its token only if the hold is sent to.
    pub(crate) fn send(self: &Arc<Self>, pending: PendingMessage, source: Arc<dyn Source>) -> Hold {
        let (hold, released) = oneshot::channel();
        let subject = pending.subject;
        let mut state = self.state();
        state.push(Queued { pending, released: Some(released), is_repeat: false }, source);
        self.start(&mut state, subject);
        hold
    }

    /// Queues a deletion, or a change to a thread.
    pub(crate) fn do_chore(self: &Arc<Self>, pending: PendingMessage) {
        let token = pending.update.token.clone();
        let chore = Arc::new(Chore(pending.subject));
        let hold = self.send(pending, chore);
        token.map(|token| hold.send(token));
    }

    /// Brings a message's text up to date, unless a whole update of it is on its way.
    pub(crate) fn refresh_text(self: &Arc<Self>, subject: Subject, source: Arc<dyn Source>) {
        let update = Update { is_text_only: true, ..Update::EDIT };
        let pending = PendingMessage {
            id: PendingId::default(),
            subject,
            update,
            since: self.sender.clock.now(),
        };
        let mut state = self.state();
        if !state.queues.contains_key(&subject) {
            state.push(Queued { pending, released: None, is_repeat: false }, source);
            self.start(&mut state, subject);
        }
    }

    /// The age of the token that can edit a message, if there is one.
    pub(crate) fn token_age(&self, message: Option<MessageId>) -> Option<Duration> {
        let now = self.sender.clock.now();
        self.tokens.of(message, now).map(|(_, issued)| now - issued)
    }

    pub(crate) async fn drop_dead_tokens(&self, now: Timestamp) -> Result<(), Fault> {
        Ok(self.tokens.drop_the_dead(now).await?)
    }

    /// Queues an update that may have been delivered already. It waits for [`Outbox::retry`].
    pub(crate) fn restore(&self, pending: &PendingMessage, source: Arc<dyn Source>) {
        let pending = pending.clone();
        self.state().push(Queued { pending, released: None, is_repeat: true }, source);
    }

    /// Tries the chosen messages again now, for when whatever stopped them may have changed.
    pub(crate) fn retry(self: &Arc<Self>, is_chosen: impl Fn(Subject, ChannelId) -> bool) {
        self.start_all(|subject, queue| {
            let is_chosen = is_chosen(subject, queue.channel);
            queue.refused_since.take_if(|_| is_chosen);
            is_chosen
        });
    }

    pub(crate) fn retry_due(self: &Arc<Self>, now: Timestamp) {
        self.state().lanes.retain(|_, turn| !turn.is_cancelled());
        self.start_all(|_, queue| matches!(queue.status, Status::Parked(Some(at)) if at <= now));
    }

    /// Whether a delivery leaves nothing pending for its message, which so shows the latest state.
    pub(crate) fn is_last(&self, subject: Subject, receipt: &Receipt) -> bool {
        let is_cleared = |it: &Queued| receipt.cleared.contains(&it.pending.id);
        self.state().queues.get(&subject).is_none_or(|queue| queue.updates.iter().all(is_cleared))
    }

    /// Waits until a message has been delivered or parked.
    pub(crate) async fn flushed(&self, subject: Subject) {
        let running = match self.state().queues.get(&subject) {
            Some(Queue { status: Status::Running(running), .. }) => running.clone(),
            _ => return,
        };
        running.cancelled().await;
    }

    /// Drops every source, for a shutdown. Their messages are sent after the next start.
    pub(crate) fn clear(&self) {
        self.state().queues.clear();
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn start_all(self: &Arc<Self>, is_chosen: impl Fn(Subject, &mut Queue) -> bool) {
        let mut state = self.state();
        let mut chosen: Vec<_> = (state.queues.iter_mut())
            .filter_map(|(&subject, queue)| {
                is_chosen(subject, queue).then_some((queue.updates.front()?.pending.id, subject))
            })
            .collect();
        chosen.sort_by_key(|&(oldest, _)| oldest);
        for (_, subject) in chosen {
            self.start(&mut state, subject);
        }
    }

    /// Starts a task for a queue that has none.
    fn start(self: &Arc<Self>, state: &mut State, subject: Subject) {
        let queue = state.queues.get_mut(&subject);
        let Some(queue) = queue.filter(|it| matches!(it.status, Status::Parked(_))) else { return };
        let running = CancellationToken::new();
        let turn = running.child_token();
        queue.status = Status::Running(running.clone());
        let Order { lane, after } = queue.source.order();
        let mut ahead = Vec::from_iter(after.and_then(|it| state.lanes.get(&it).cloned()));
        ahead.extend(lane.and_then(|it| state.lanes.insert(it, turn.clone())));

        let outbox = Arc::clone(self);
        self.sender.tasks.spawn("deliver a message", async move {
            let _running = running.drop_guard();
            let closing = &outbox.sender.tasks.closing;
            for earlier in ahead {
                if closing.run_until_cancelled(earlier.cancelled()).await.is_none() {
                    return Ok(());
                }
            }
            while outbox.deliver_next(subject).await == Some(true) {
                turn.cancel();
            }
            Ok(())
        });
    }

    /// Delivers a queue's oldest update, and says whether to go on with the next.
    async fn deliver_next(self: &Arc<Self>, subject: Subject) -> Option<bool> {
        let released = self.with(subject, |queue| queue.updates[0].released.take())?;
        if let Some(released) = released {
            let usable = released.await.ok();
            self.with(subject, |queue| {
                let token = &mut queue.updates[0].pending.update.token;
                *token = token.take().and(usable);
            })?;
        }
        let (source, pending, is_repeat) = self.with(subject, |queue| {
            let Queued { pending, is_repeat, .. } = &mut queue.updates[0];
            (Arc::clone(&queue.source), pending.clone(), std::mem::replace(is_repeat, true))
        })?;
        let what = format!("record the delivery of {subject:?}");
        let attempt =
            self.sender.tasks.attempt(what, self.deliver(&source, &pending, is_repeat)).await;

        let now = self.sender.clock.now();
        let mut state = self.state();
        let queue = state.queues.get_mut(&subject)?;
        let mut backoff = BACKOFF;
        match attempt {
            Some(Attempt::Cleared(ids)) => {
                queue.updates.retain(|it| !ids.contains(&it.pending.id));
                if queue.updates.is_empty() {
                    state.queues.remove(&subject);
                    return Some(false);
                }
                return Some(true);
            }
            // An update that has only just come gets its own attempt.
            Some(Attempt::Failed { is_refused: true }) if queue.updates.len() > 1 => {
                return Some(true);
            }
            Some(Attempt::Failed { is_refused: true }) => {
                let refused_for = now - *queue.refused_since.get_or_insert(now);
                backoff = (refused_for / 4).clamp(BACKOFF, LONGEST_BACKOFF);
            }
            Some(Attempt::Postponed(wait)) => backoff = wait,
            _ => {}
        }
        queue.status = Status::Parked(Some(now + backoff));
        Some(false)
    }

    async fn deliver(
        self: &Arc<Self>,
        source: &Arc<dyn Source>,
        pending: &PendingMessage,
        is_repeat: bool,
    ) -> Result<Attempt, Fault> {
        let subject = pending.subject;
        source.wait_for_changes().await;
        // The message is drawn after this, so it shows these later edits too.
        let merged = self.with(subject, |queue| {
            let edits = queue.updates.iter().skip(1).filter(|it| !it.pending.update.is_new);
            edits.map(|it| it.pending.id).collect::<Vec<_>>()
        });
        let mut receipt = Receipt { cleared: vec![pending.id], ..Receipt::default() };
        let Some(target) = source.target(pending).await? else {
            self.store.clear_pending(receipt.clone()).await?;
            return Ok(Attempt::Cleared(receipt.cleared));
        };
        let channel = target.channel;
        self.with(subject, |queue| queue.channel = channel);

        let record = |receipt| {
            source.record(Delivery { subject, target: &target, receipt, store: &self.store })
        };
        let earlier = self.tokens.of(target.message, self.sender.clock.now());
        let result =
            self.sender.send(&**source, pending, &target, earlier.as_ref(), is_repeat).await;
        let mut failure = None;
        match result {
            _ if pending.update.is_text_only => {
                result
                    .map_err(|failure| tracing::debug!(%channel, %failure, "a clock was not shown"))
                    .ok();
                return Ok(Attempt::Cleared(receipt.cleared));
            }
            Err(Failure::EditLimit { wait }) => return Ok(Attempt::Postponed(wait)),
            Ok(sent) => {
                if let Some(Sent { message, token, may_be_stale }) = sent {
                    self.tokens.note(message, token, target.token_only).await?;
                    receipt.message = Some(message);
                    receipt.cleared.extend(merged.into_iter().flatten().filter(|_| !may_be_stale));
                }
                let replaced = target.replaces.filter(|&old| receipt.message != Some(old));
                receipt.deletion_token = earlier.filter(|_| target.token_only).map(|it| it.0);
                let can_delete = !target.token_only || receipt.deletion_token.is_some();
                receipt.replaced = replaced.filter(|_| can_delete).map(|old| (channel, old));
            }
            Err(cause) => failure = Some(cause),
        }
        if let Some(from) = receipt.message
            && let Some(thread) = source.thread(from).await
        {
            // The message's id is saved first, so that a crash cannot lead to a second message.
            let so_far = Receipt { cleared: Vec::new(), ..receipt.clone() };
            record(so_far).await?;
            match self.sender.start_thread(&thread).await {
                Ok(thread) => receipt.thread = Some(thread),
                Err(cause) => failure = Some(cause),
            }
        }

        if let Some(failure) = failure {
            if subject.is_chore() {
                tracing::debug!(?subject, %failure, "a chore was not done");
            } else {
                tracing::warn!(?subject, %channel, %failure, "a message was not delivered");
            }
            let is_refused = transient_wait(&failure).is_none();
            if let Some(message) = target.message.filter(|_| is_refused && target.token_only) {
                // Discord has ended its token early, so the next tap has to replace that.
                self.tokens.note(message, None, true).await?;
            }
            // Of a message's refused updates, only the latest is kept.
            let is_wanted = is_refused && source.refused(subject, channel, &failure).await?;
            if !is_refused || (is_wanted && self.is_last(subject, &receipt)) {
                return Ok(Attempt::Failed { is_refused });
            }
        }
        let cleared = receipt.cleared.clone();
        if let Some(deletion) = record(receipt).await? {
            self.do_chore(deletion);
        }
        Ok(Attempt::Cleared(cleared))
    }

    fn with<T>(&self, subject: Subject, work: impl FnOnce(&mut Queue) -> T) -> Option<T> {
        self.state().queues.get_mut(&subject).map(work)
    }
}

impl State {
    fn push(&mut self, update: Queued, source: Arc<dyn Source>) {
        let queue = self.queues.entry(update.pending.subject).or_insert_with(|| Queue {
            source: Arc::clone(&source),
            updates: VecDeque::new(),
            status: Status::Parked(None),
            channel: ChannelId::default(),
            refused_since: None,
        });
        queue.source = source;
        queue.updates.push_back(update);
    }
}
