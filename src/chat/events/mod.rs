//! Tournaments: each event's desk, and the one way in which an event changes.
//!
//! [`crate::tournament::Tournament`] decides everything. A change is saved together with the messages
//! that it outdates; [`post`] then brings Discord in line with the event, and [`games`] its tables.
//! Both work from how the event stands, so after a crash they simply carry on.

mod action;
mod creating;
mod deadlines;
mod entering;
mod export;
mod finding;
mod games;
mod orders;
mod post;
mod privacy;
mod results;
mod rulings;
mod visit;
mod words;

use std::{collections::HashMap, sync::Arc};

use dashmap::DashMap;
use tokio::{sync::Mutex, task::spawn_blocking};

pub(super) use self::{
    action::TournamentButton,
    creating::{LONGEST_NAME, NewTournament},
    export::Export,
    orders::{Order, Roster},
    rulings::{Entered, Given},
    words::LONGEST_REASON,
};
use self::{post::Mailroom, rulings::Question};
use super::Chat;
use crate::{
    clock::Timestamp,
    ids::{TournamentId, UserId},
    store::{SavedTournament, StoreError},
    tournament::Tournament,
};

/// Locked while a change is saved, and never during a network call. A table may be locked under
/// it, and never the other way round.
type TournamentHandle = Arc<Mutex<LiveTournament>>;

struct LiveTournament {
    /// Always the same as in the database.
    saved: Arc<SavedTournament>,
    mailroom: Mailroom,
    /// What each organiser has last been asked about a result.
    questions: HashMap<UserId, Question>,
    /// Whether its tables may be out of step with its matches.
    is_untended: bool,
    is_meeting_deadlines: bool,
}

/// Every event that is on, and any other for as long as it is in use.
pub(super) struct Registry {
    all: DashMap<TournamentId, TournamentHandle>,
    /// Held while a desk is added, so that no event gets two and no limit is overrun.
    adding: Mutex<()>,
}

impl Registry {
    pub(super) fn new(events: Vec<SavedTournament>) -> Self {
        let desks = Self { all: DashMap::new(), adding: Mutex::default() };
        for saved in events {
            desks.add(saved);
        }
        desks
    }

    fn add(&self, saved: SavedTournament) -> TournamentHandle {
        let id = saved.id;
        let handle = Arc::new(Mutex::new(LiveTournament {
            mailroom: Mailroom::new(&saved),
            saved: Arc::new(saved),
            questions: HashMap::new(),
            is_untended: true,
            is_meeting_deadlines: false,
        }));
        self.all.insert(id, Arc::clone(&handle));
        handle
    }

    fn get(&self, id: TournamentId) -> Option<TournamentHandle> {
        self.all.get(&id).map(|entry| Arc::clone(&entry))
    }

    fn handles(&self) -> Vec<TournamentHandle> {
        self.all.iter().map(|entry| Arc::clone(&entry)).collect()
    }

    /// Lets go of the events that have ended and that nothing is using.
    fn clear_away(&self, now: Timestamp) {
        let is_done = |it: &LiveTournament| {
            let is_asking = it.questions.values().any(|question| question.stands_at(now));
            !it.saved.event.is_open() && !it.is_untended && !is_asking && it.mailroom.is_empty()
        };
        self.all.retain(|_, it| {
            Arc::strong_count(it) > 1 || !it.try_lock().is_ok_and(|it| is_done(&it))
        });
    }
}

impl Chat {
    async fn desk(&self, id: TournamentId) -> Result<Option<TournamentHandle>, StoreError> {
        if let handle @ Some(_) = self.desks.get(id) {
            return Ok(handle);
        }
        let _alone = self.desks.adding.lock().await;
        match self.desks.get(id) {
            None => Ok(self.store.event(id).await?.map(|saved| self.desks.add(saved))),
            handle => Ok(handle),
        }
    }

    /// The event after a change and all that follows from it. Either can mean pairing a large
    /// round, so this runs off the async threads.
    async fn work_out<T: Send + 'static>(
        &self,
        desk: &LiveTournament,
        change: impl FnOnce(&mut Tournament) -> T + Send + 'static,
    ) -> Result<(SavedTournament, T), StoreError> {
        let saved = Arc::clone(&desk.saved);
        let now = self.clock.now();
        let working = spawn_blocking(move || {
            let mut next = SavedTournament::clone(&saved);
            let value = change(&mut next.event);
            next.event.advance(now);
            (next, value)
        });
        Ok(working.await?)
    }

    /// Makes a change at nobody's request, and lets the event's tables follow.
    async fn change_event(
        self: &Arc<Self>,
        handle: &TournamentHandle,
        desk: &mut LiveTournament,
        change: impl FnOnce(&mut Tournament) + Send + 'static,
    ) -> Result<(), StoreError> {
        let (next, ()) = self.work_out(desk, change).await?;
        self.commit_event(handle, desk, next).await?;
        self.tend_games(handle, desk, None).await;
        Ok(())
    }

    /// Saves a change with the messages owed for it. If saving fails, the desk is as it was.
    async fn commit_event(
        self: &Arc<Self>,
        handle: &TournamentHandle,
        desk: &mut LiveTournament,
        mut next: SavedTournament,
    ) -> Result<(), StoreError> {
        let outdated = post::outdated(&desk.saved.event, &next.event);
        for &slot in &outdated {
            next.postings.entry(slot).or_default().is_owed = true;
        }
        let next = Arc::new(next);
        self.store.save_event(Arc::clone(&desk.saved), Arc::clone(&next), self.clock.now()).await?;
        desk.saved = next;
        desk.mailroom.outdate(outdated);
        self.dispatch(handle, desk);
        Ok(())
    }
}
