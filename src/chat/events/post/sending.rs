//! Sending one of an event's messages, and what follows from each outcome.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use crate::{
    chat::{
        Chat, Failure, Message, Thread,
        delivery::{Render, Route, SendJob, SendOutcome},
        events::{LiveTournament, TournamentHandle, words::TournamentView},
    },
    clock::Timestamp,
    ids::{ChannelId, MessageId},
    store::{Posting, SavedTournament, Slot, StoreError},
    tournament::{Act, Happening, MatchId, Venue},
};

struct Drawing<'a> {
    chat: &'a Chat,
    handle: &'a TournamentHandle,
    slot: Slot,
}

impl Render for Drawing<'_> {
    /// Whether what is on show may be an earlier drawing.
    type Drawn = bool;

    async fn draw(&self, nameless: bool, may_be_stale: bool) -> (Message, bool) {
        let saved = Arc::clone(&self.handle.lock().await.saved);
        let mut message =
            self.chat.view(&saved, nameless).posting(self.slot, self.chat.clock.now());
        message.calls.retain(|it| self.chat.wants_pings(it.account));
        (message, may_be_stale)
    }
}

/// What a slot needs just now.
struct Job {
    channel: ChannelId,
    routes: Vec<Route>,
    /// That of the message which the ways lead to.
    edition: u32,
    /// An earlier message, to be deleted afterwards.
    replaces: Option<MessageId>,
}

impl Job {
    fn new(saved: &SavedTournament, slot: Slot) -> Self {
        let Posting { message, edition, .. } = saved.posting(slot);
        let edit = message.map(Route::Edit);
        let post = Some(Route::Post { reply_to: None });
        let mut job = Self { channel: saved.channel, routes: Vec::new(), edition, replaces: None };
        let routes = match slot {
            Slot::Card => [edit, post.filter(|_| saved.event.is_open())],
            Slot::Notice(_) => [None, post.filter(|_| message.is_none())],
            Slot::Match(id) => {
                [edit, post.filter(|_| saved.event[id].is_on() && saved.thread_of(id).is_none())]
            }
            Slot::Call(id) if saved.event.plan.venue == Venue::Board => {
                if saved.event[id].report().is_some() {
                    [edit, post]
                } else {
                    job.edition = edition + 1;
                    job.replaces = message;
                    [None, None]
                }
            }
            Slot::Call(id) => {
                let Some(thread) = saved.thread_of(id) else { return job };
                // Only a new message pings, and is below the last board.
                (job.channel, job.edition) = (thread, saved.event[id].serial);
                job.replaces = message.filter(|_| job.edition != edition);
                [edit.filter(|_| job.replaces.is_none()), post]
            }
        };
        Self { routes: routes.into_iter().flatten().collect(), ..job }
    }

    fn to_send(
        &self,
        saved: &SavedTournament,
        slot: Slot,
        is_repeat: bool,
        now: Timestamp,
    ) -> SendJob {
        let mut nonce = DefaultHasher::new();
        let created = saved.event.log.first().map(|it| it.act.at.0);
        (saved.id, created, slot, self.edition, self.channel, saved.posting(slot).message)
            .hash(&mut nonce);
        let nonce = format!("e{:x}", nonce.finish());
        let cause = match slot {
            Slot::Notice(at) => saved.event.log.get(at),
            // A match that is given a new thread has a message just like its first.
            Slot::Match(_) if self.edition > 0 => None,
            _ => saved.event.log.first(),
        };
        SendJob {
            channel: self.channel,
            routes: self.routes.clone(),
            nonce,
            tried_since: is_repeat.then(|| cause.map_or(now, |it| it.act.at)),
            below: saved.posting(slot).message,
            is_edit: false,
        }
    }
}

impl Chat {
    /// Says whether the slot has been dealt with. If not, it stays owed.
    pub(super) async fn send_slot(
        self: &Arc<Self>,
        handle: &TournamentHandle,
        slot: Slot,
    ) -> Result<bool, StoreError> {
        let (saved, is_repeat) = {
            let mut desk = handle.lock().await;
            desk.mailroom.outdated.remove(&slot);
            (Arc::clone(&desk.saved), desk.mailroom.doubtful.remove(&slot))
        };
        let job = Job::new(&saved, slot);
        let before = saved.posting(slot);
        let drawing = Drawing { chat: self, handle, slot };
        let now = self.clock.now();
        let (message, may_be_stale) =
            match self.send_job(job.to_send(&saved, slot, is_repeat, now), &drawing).await {
                SendOutcome::Sent(_, message, may_be_stale) => (Some(message), may_be_stale),
                SendOutcome::Needless => (before.message.filter(|_| job.replaces.is_none()), false),
                SendOutcome::Failed(failure)
                    if self.is_worth_keeping(handle, slot, job.channel, &failure).await? =>
                {
                    return Ok(false);
                }
                SendOutcome::Failed(_) => (before.message, false),
            };

        let mut desk = handle.lock().await;
        if desk.saved.thread_of_slot(slot) != saved.thread_of_slot(slot) {
            // The thread has been replaced meanwhile, and its messages are owed afresh.
            return Ok(true);
        }
        let mut next = SavedTournament::clone(&desk.saved);
        let is_owed = desk.mailroom.outdated.contains(&slot)
            || (may_be_stale && !matches!(slot, Slot::Notice(_)));
        let opening = match slot {
            Slot::Match(id)
                if next.event.plan.venue == Venue::Online && before.thread.is_none() =>
            {
                message.filter(|_| next.event[id].is_on()).map(|it| (id, it))
            }
            _ => None,
        };
        if let Slot::Call(id) = slot
            && message != before.message
        {
            next.event.called(id, job.edition, self.clock.now());
        }
        let posting = Posting {
            message,
            edition: job.edition,
            is_owed: is_owed || opening.is_some(),
            ..before
        };
        self.record_posting(handle, &mut desk, next, slot, posting).await?;
        drop(desk);

        if let Some(old) = job.replaces.filter(|_| message != before.message) {
            let to_send = SendJob {
                routes: vec![Route::Delete(old)],
                ..job.to_send(&saved, slot, false, now)
            };
            self.send_job(to_send, &Message::default()).await;
        }
        match opening {
            Some((id, from)) => self.open_match(handle, id, from, is_owed).await,
            None => Ok(true),
        }
    }

    /// A thread that starts from a message can only be made once, so this is safe to repeat.
    async fn open_match(
        self: &Arc<Self>,
        handle: &TournamentHandle,
        id: MatchId,
        from: MessageId,
        is_owed: bool,
    ) -> Result<bool, StoreError> {
        let saved = Arc::clone(&handle.lock().await.saved);
        let slot = Slot::Match(id);
        let thread = |nameless| Thread {
            home: saved.channel,
            from: Some(from),
            title: self.view(&saved, nameless).thread_title(id),
            guests: saved.event[id]
                .players
                .iter()
                .filter_map(|&it| saved.event[it].account)
                .collect(),
            is_brief: saved.event.plan.clock.is_live(),
        };
        let thread = match self.insist_on_thread(thread).await {
            Ok(thread) => thread,
            Err(failure) => {
                self.is_worth_keeping(handle, slot, saved.channel, &failure).await?;
                return Ok(false);
            }
        };
        let mut desk = handle.lock().await;
        let mut next = SavedTournament::clone(&desk.saved);
        // The call may have been dropped while there was nowhere to send it.
        next.postings.entry(Slot::Call(id)).or_default().is_owed = true;
        let is_owed = is_owed || desk.mailroom.outdated.contains(&slot);
        let posting = Posting { thread: Some(thread), is_owed, ..next.posting(slot) };
        self.record_posting(handle, &mut desk, next, slot, posting).await?;
        desk.mailroom.outdate(vec![Slot::Call(id)]);
        Ok(true)
    }

    async fn record_posting(
        self: &Arc<Self>,
        handle: &TournamentHandle,
        desk: &mut LiveTournament,
        mut next: SavedTournament,
        slot: Slot,
        posting: Posting,
    ) -> Result<(), StoreError> {
        next.postings.insert(slot, posting);
        self.commit_event(handle, desk, next).await?;
        if !desk.saved.posting(slot).is_owed {
            desk.mailroom.owed.remove(&slot);
        }
        Ok(())
    }

    /// Acts on a failure. What a match cannot do without is kept for another try, as is the notice of
    /// a round that is still on; the rest is not.
    async fn is_worth_keeping(
        self: &Arc<Self>,
        handle: &TournamentHandle,
        slot: Slot,
        channel: ChannelId,
        failure: &Failure,
    ) -> Result<bool, StoreError> {
        let saved = Arc::clone(&handle.lock().await.saved);
        tracing::warn!(event = %saved.id, %channel, %failure, "a message was not delivered");
        let is_needed = match slot {
            Slot::Match(id) => saved.event[id].is_on() && !saved.is_opened(id),
            Slot::Call(id) => saved.event[id].is_on() && channel != saved.channel,
            Slot::Card | Slot::Notice(_) => false,
        };
        if matches!(failure, Failure::Transient { .. }) {
            return Ok(true);
        }
        let is_gone = matches!(failure, Failure::ChannelGone);
        if is_gone || (channel != saved.channel && self.front.is_shut(channel).await) {
            self.events_lose(channel).await?;
            return Ok(false);
        }
        let mut desk = handle.lock().await;
        let mut since_pairing = desk
            .saved
            .event
            .log
            .iter()
            .rev()
            .take_while(|it| !matches!(it.what, Happening::Paired(_)));
        if is_needed && !since_pairing.any(|it| it.what == Happening::Hindered) {
            let mut next = SavedTournament::clone(&desk.saved);
            next.event.note(&Act::by_itself(self.clock.now()), Happening::Hindered);
            self.commit_event(handle, &mut desk, next).await?;
        }
        Ok(is_needed || (matches!(failure, Failure::Forbidden) && saved.opens_this_round(slot)))
    }

    fn view<'a>(&self, saved: &'a SavedTournament, nameless: bool) -> TournamentView<'a> {
        TournamentView {
            nameless,
            ..TournamentView::new(saved, self.server_language(Some(saved.server)))
        }
    }
}

impl SavedTournament {
    fn opens_this_round(&self, slot: Slot) -> bool {
        let pairing = self.event.log.iter().rposition(|it| matches!(it.what, Happening::Paired(_)));
        self.event.is_open() && pairing.map(Slot::Notice) == Some(slot)
    }

    fn thread_of_slot(&self, slot: Slot) -> Option<ChannelId> {
        if let Slot::Match(id) | Slot::Call(id) = slot { self.thread_of(id) } else { None }
    }
}
