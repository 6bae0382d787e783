//! The tournaments that are in memory. [`LockedTournament::commit`] is the one way in which one
//! changes, except that a delivery records its message and starts the wait for a match's players.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use dashmap::DashMap;
use tokio::sync::Mutex;

use super::outdating::{chores, outdated};
use super::question::{Question, RecentRoster};
use crate::chat::games::Games;
use crate::chat::outbox::Outbox;
use crate::chat::protocol::{Fault, Front, Result, blocking};
use crate::chat::services::{Handle, Locked, Searches, Seeds, Services, Settings, Tasks};
use crate::clock::{Clock, Timestamp};
use crate::ids::{ServerId, TournamentId, UserId};
use crate::session::{SavedTournament, Subject};
use crate::store::{Store, StoreError};
use crate::tournament::Tournament;

/// Holds every tournament that is on, and any other for as long as it is in use.
pub(crate) struct Tournaments {
    pub(super) me: Weak<Self>,
    all: DashMap<TournamentId, Arc<Mutex<LiveTournament>>>,
    /// Held while one is added, so that none is loaded twice and no limit is overrun.
    pub(super) adding: Mutex<()>,
    pub(super) games: Arc<Games>,
    pub(super) outbox: Arc<Outbox>,
    pub(super) store: Store,
    pub(super) front: Arc<dyn Front>,
    pub(super) settings: Arc<Settings>,
    pub(super) seeds: Arc<Seeds>,
    pub(super) searches: Arc<Searches>,
    pub(super) tasks: Tasks,
    pub(super) clock: Arc<dyn Clock>,
}

pub(super) struct LiveTournament {
    /// Always the same as in the database.
    pub saved: Arc<SavedTournament>,
    /// What each organiser has last been asked about a result.
    pub questions: HashMap<UserId, Question>,
    pub roster: Option<RecentRoster>,
    /// What each organiser typed for a draw that was refused, so that they need not type it again.
    pub draws: HashMap<UserId, String>,
    /// Whether its games may be out of step with its matches.
    pub needs_sync: bool,
    pub is_meeting_deadlines: bool,
}

pub(super) type TournamentHandle = Handle<Tournaments, LiveTournament>;

/// Held while a change is saved, and never during a network call. A table may be locked under it,
/// and never the other way round.
pub(super) type LockedTournament = Locked<Tournaments, LiveTournament>;

impl Tournaments {
    pub(crate) fn new(services: &Services, outbox: &Arc<Outbox>, games: &Arc<Games>) -> Arc<Self> {
        let Services { store, front, settings, seeds, searches, tasks, clock, .. } =
            services.clone();
        let games = Arc::clone(games);
        let outbox = Arc::clone(outbox);
        let (all, adding) = Default::default();
        Arc::new_cyclic(|me| {
            let me = Weak::clone(me);
            Self {
                me,
                all,
                adding,
                games,
                outbox,
                store,
                front,
                settings,
                seeds,
                searches,
                tasks,
                clock,
            }
        })
    }

    fn handle(&self, live: &Arc<Mutex<LiveTournament>>) -> TournamentHandle {
        Handle::new(&self.me.upgrade().expect("it is only ever in an Arc"), live)
    }

    pub(super) fn add(&self, saved: SavedTournament) -> TournamentHandle {
        let live = LiveTournament {
            saved: saved.into(),
            questions: HashMap::new(),
            roster: None,
            draws: HashMap::new(),
            needs_sync: true,
            is_meeting_deadlines: false,
        };
        self.handle(&self.all.entry(live.saved.id).insert(Arc::new(live.into())))
    }

    /// Only if it is in memory.
    pub(super) fn get(&self, id: TournamentId) -> Option<TournamentHandle> {
        Some(self.handle(&*self.all.get(&id)?))
    }

    pub(super) async fn load(
        &self,
        id: TournamentId,
    ) -> Result<Option<TournamentHandle>, StoreError> {
        if let handle @ Some(_) = self.get(id) {
            return Ok(handle);
        }
        let _adding = self.adding.lock().await;
        match self.get(id) {
            None => Ok(self.store.tournament(id).await?.map(|saved| self.add(saved))),
            handle => Ok(handle),
        }
    }

    pub(super) fn handles(&self) -> Vec<TournamentHandle> {
        self.all.iter().map(|live| self.handle(&live)).collect()
    }

    /// Drops those that have ended and that nothing is using. A pending message holds a handle.
    pub(super) fn unload_the_finished(&self, now: Timestamp) {
        let is_done = |it: &LiveTournament| {
            let is_asking = it.questions.values().any(|question| question.stands_at(now));
            !it.saved.event.is_open()
                && it.saved.event.due_at().is_none()
                && !it.needs_sync
                && !is_asking
        };
        self.all.retain(|_, it| {
            Arc::strong_count(it) > 1 || !it.try_lock().is_ok_and(|it| is_done(&it))
        });
    }

    /// The ratings in a server, which seeding goes by.
    pub(super) async fn ratings(
        &self,
        server: ServerId,
    ) -> Result<impl Fn(UserId) -> Option<u16> + use<>, StoreError> {
        let standings = self.store.standings(server, self.clock.now()).await?.into_iter();
        let all: HashMap<_, _> =
            standings.map(|it| (it.person.account, it.rating.whole())).collect();
        Ok(move |account| all.get(&account).copied())
    }
}

impl LockedTournament {
    /// The tournament after a change and all that follows from it. Either can mean pairing a large
    /// round, so this runs off the async threads.
    pub(super) async fn preview<T: Send + 'static>(
        &self,
        change: impl FnOnce(&mut Tournament) -> T + Send + 'static,
    ) -> Result<(SavedTournament, T), Fault> {
        let saved = Arc::clone(&self.saved);
        let now = self.handle.owner.clock.now();
        let work = move || {
            let mut next = SavedTournament::clone(&saved);
            let value = change(&mut next.event);
            next.event.advance(now);
            (next, value)
        };
        blocking(work).await
    }

    /// Saves a change with the messages that it outdates. If saving fails, nothing has changed.
    pub(super) async fn commit(&mut self, next: SavedTournament) -> Result<(), StoreError> {
        let Tournaments { store, clock, .. } = &*self.handle.owner;
        let slots = outdated(&self.saved, &next).into_iter();
        let mut subjects: Vec<_> = slots.map(|it| Subject::Tournament(next.id, it)).collect();
        subjects.extend(chores(&self.saved, &next));
        let next = Arc::new(next);
        let before = Arc::clone(&self.saved);
        let pending =
            store.save_tournament(before, Arc::clone(&next), subjects, clock.now()).await?;
        self.saved = next;
        for message in pending {
            self.show(message);
        }
        Ok(())
    }
}
