//! Brings an event's messages in line with it.
//!
//! Each [`Slot`] that is owed is drawn from the event as it then stands. Slots travel in lanes: in
//! order within one, and side by side across them, so that a round of threads that waits on a rate
//! limit holds up neither a game nor a notice.

mod sending;

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    sync::Arc,
    time::Duration,
};

use super::{LiveTournament, TournamentHandle, words};
use crate::{
    chat::{Chat, panics::catch_panic},
    clock::Timestamp,
    ids::ChannelId,
    store::{Posting, SavedTournament, Slot, StoreError},
    tournament::{Entrant, Happening, Match, MatchId, Tournament, Venue},
};

/// Before a message that could not be sent is tried again, unless someone uses the event sooner.
const REST: Duration = Duration::from_secs(2 * 60);
/// Rests grow while nothing gets through, as in a server that removed the bot while it was down.
const LONGEST_REST: Duration = Duration::from_secs(6 * 60 * 60);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Lane {
    Channel,
    /// New matches, each with its thread.
    Openings,
    Own(Slot),
}

/// The state of an event's deliveries.
#[derive(Default)]
pub(super) struct Mailroom {
    /// As in the postings, but without those that are paid.
    owed: BTreeSet<Slot>,
    /// The slot that each lane is carrying.
    busy: HashMap<Lane, Slot>,
    /// Those that have changed since they were set off.
    outdated: HashSet<Slot>,
    /// Those of which an earlier attempt may have got through.
    doubtful: HashSet<Slot>,
    resting: HashMap<Slot, Timestamp>,
    failing_since: Option<Timestamp>,
}

impl Mailroom {
    pub(super) fn new(saved: &SavedTournament) -> Self {
        let owed = saved.postings.iter().filter(|(_, it)| it.is_owed).map(|(&slot, _)| slot);
        Self { owed: owed.clone().collect(), doubtful: owed.collect(), ..Self::default() }
    }

    /// For a new event, of which nothing can have been sent.
    pub(super) fn trust(&mut self) {
        self.doubtful.clear();
    }

    pub(super) fn is_empty(&self) -> bool {
        self.owed.is_empty()
    }

    pub(super) fn outdate(&mut self, slots: Vec<Slot>) {
        self.owed.extend(&slots);
        self.outdated.extend(slots);
    }

    pub(super) fn wake(&mut self) {
        self.resting.clear();
        self.failing_since = None;
    }

    fn note_failure(&mut self, slot: Slot, now: Timestamp) {
        let spell = now - *self.failing_since.get_or_insert(now);
        self.doubtful.insert(slot);
        self.resting.insert(slot, now + (spell / 4).clamp(REST, LONGEST_REST));
    }
}

impl Lane {
    /// `None` while the slot has to wait for another.
    fn of(saved: &SavedTournament, slot: Slot) -> Option<Self> {
        match slot {
            Slot::Card | Slot::Notice(_) => Some(Lane::Channel),
            Slot::Match(id) | Slot::Call(id) if saved.is_opened(id) || !saved.event[id].is_on() => {
                Some(Lane::Own(slot))
            }
            Slot::Match(_) => Some(Lane::Openings),
            Slot::Call(_) => None,
        }
    }
}

/// The messages that a change outdates.
pub(super) fn outdated(old: &Tournament, new: &Tournament) -> Vec<Slot> {
    let mut slots = Vec::new();
    let shown = |it: &Entrant| (it.status, it.has_checked_in, it.name.is_empty());
    if (&old.progress, old.creator(), old.current_round())
        != (&new.progress, new.creator(), new.current_round())
        || !old.entrants.iter().map(shown).eq(new.entrants.iter().map(shown))
    {
        slots.push(Slot::Card);
    }
    let news = new.log.iter().enumerate().skip(old.log.len());
    slots.extend(news.filter(|(_, it)| words::is_news(new, it)).map(|(at, _)| Slot::Notice(at)));
    for (at, now) in new.matches.iter().enumerate().filter(|(_, it)| it.serial > 0) {
        let before = old.matches.get(at);
        if before.is_none_or(|it| (it.serial, &it.games) != (now.serial, &now.games)) {
            slots.push(Slot::Match(MatchId(at)));
        }
        let is_called = new.plan.venue == Venue::Online
            || now.report().or(before.and_then(Match::report)).is_some();
        if is_called && before.is_none_or(|it| !it.shows_as(now)) {
            slots.push(Slot::Call(MatchId(at)));
        }
    }
    slots
}

impl Chat {
    /// Sets off every slot that is owed and whose lane is free.
    pub(super) fn dispatch(self: &Arc<Self>, handle: &TournamentHandle, desk: &mut LiveTournament) {
        let now = self.clock.now();
        let LiveTournament { saved, mailroom, .. } = desk;
        if self.closing.is_cancelled() {
            return;
        }
        mailroom.resting.retain(|_, until| *until > now);
        // The card is posted first, but notices do not wait for its edits.
        let mut slots: Vec<_> = mailroom.owed.iter().copied().collect();
        slots.sort_by_key(|&it| it == Slot::Card && saved.posting(it).message.is_some());
        // A round's heading comes before its matches.
        let is_heading = |slot: &Slot| match *slot {
            Slot::Notice(at) => matches!(saved.event.log[at].what, Happening::Paired(_)),
            _ => false,
        };
        let has_heading =
            slots.iter().any(|it| is_heading(it) && !mailroom.resting.contains_key(it));
        for slot in slots {
            let is_idle = !mailroom.resting.contains_key(&slot)
                && !mailroom.busy.values().any(|&it| it == slot);
            let lane = Lane::of(saved, slot)
                .filter(|&it| is_idle && !(it == Lane::Openings && has_heading));
            let Some(lane) = lane.filter(|it| !mailroom.busy.contains_key(it)) else { continue };
            mailroom.busy.insert(lane, slot);
            let chat = Arc::clone(self);
            let handle = Arc::clone(handle);
            self.work.spawn(async move {
                let sent = catch_panic(chat.send_slot(&handle, slot)).await;
                let mut desk = handle.lock().await;
                if let Err(error) = &sent {
                    tracing::error!(event = %desk.saved.id, %error, "could not record a delivery");
                }
                if sent.unwrap_or(false) {
                    desk.mailroom.failing_since = None;
                } else {
                    desk.mailroom.note_failure(slot, chat.clock.now());
                }
                desk.mailroom.busy.remove(&lane);
                chat.dispatch(&handle, &mut desk);
            });
        }
    }

    /// Calls a match again in a new thread, if this was its thread and it is still on.
    pub(super) async fn replace_thread(
        self: &Arc<Self>,
        handle: &TournamentHandle,
        desk: &mut LiveTournament,
        thread: ChannelId,
    ) -> Result<(), StoreError> {
        let saved = &desk.saved;
        let found = saved
            .event
            .live_matches()
            .find(|&(id, it)| it.is_on() && saved.thread_of(id) == Some(thread));
        let Some((id, _)) = found else { return Ok(()) };
        let mut next = SavedTournament::clone(saved);
        let edition = saved.posting(Slot::Match(id)).edition + 1;
        next.postings.insert(Slot::Match(id), Posting { edition, ..Posting::default() });
        next.postings.insert(Slot::Call(id), Posting::default());
        next.event.recall(id);
        self.commit_event(handle, desk, next).await?;
        self.tend_games(handle, desk, None).await;
        Ok(())
    }

    /// The threads of the events that are on.
    pub(crate) async fn match_threads(&self) -> Vec<ChannelId> {
        let mut threads = Vec::new();
        for handle in self.desks.handles() {
            threads.extend(handle.lock().await.saved.postings.values().filter_map(|it| it.thread));
        }
        threads
    }

    /// Shows a channel's buttons again, for a front that keeps no messages.
    pub(in crate::chat) async fn reshow_events(self: &Arc<Self>, channel: ChannelId) {
        for handle in self.desks.handles() {
            let mut desk = handle.lock().await;
            let saved = Arc::clone(&desk.saved);
            let is_home = saved.channel == channel;
            let is_online = saved.event.plan.venue == Venue::Online;
            let on = saved.event.live_matches().filter(|(_, it)| it.is_on());
            let slots = on.filter_map(|(id, _)| match saved.thread_of(id) {
                Some(thread) => (thread == channel).then_some(Slot::Call(id)),
                None => (is_home && !is_online).then_some(Slot::Match(id)),
            });
            desk.mailroom.outdate(
                slots.chain((is_home && saved.event.is_open()).then_some(Slot::Card)).collect(),
            );
            self.dispatch(&handle, &mut desk);
        }
    }
}

impl SavedTournament {
    pub(super) fn posting(&self, slot: Slot) -> Posting {
        self.postings.get(&slot).copied().unwrap_or_default()
    }

    pub(super) fn thread_of(&self, id: MatchId) -> Option<ChannelId> {
        self.posting(Slot::Match(id)).thread
    }

    fn is_opened(&self, id: MatchId) -> bool {
        let Posting { message, thread, .. } = self.posting(Slot::Match(id));
        message.is_some() && (thread.is_some() || self.event.plan.venue == Venue::Board)
    }
}
