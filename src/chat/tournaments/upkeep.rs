//! What happens to tournaments at nobody's request: a game's end, deadlines, downtime and deleted
//! channels.

use std::{sync::Arc, time::Duration};

use tokio::time::timeout;

use super::registry::{LockedTournament, TournamentHandle, Tournaments};
use crate::chat::protocol::{Fault, Notification, Result};
use crate::chat::services::catch_panic;
use crate::clock::Timestamp;
use crate::ids::{ChannelId, GameId};
use crate::session::{PendingMessage, Posting, SavedTournament, Slot, Subject, Update};
use crate::store::StoreError;
use crate::tournament::{Act, Venue};

/// The next call waits this long for the last board, so that it comes below it.
const WAIT_FOR_BOARD: Duration = Duration::from_secs(3);

impl Tournaments {
    pub(super) async fn look_after(&self, notification: Notification<'_>) -> Result<(), Fault> {
        match notification {
            Notification::Opened(pending) => return self.open(pending).await,
            Notification::Erasing(person) => return self.erase(person).await,
            Notification::MessagesDeleted(..) | Notification::AddedTo(_) => return Ok(()),
            Notification::Deadlines(now) => {
                let due = self.store.tournaments_due(now).await?.into_iter();
                // In the background, since it may have to ask the front about many threads.
                for (id, handle) in due.filter_map(|id| Some((id, self.get(id)?))) {
                    let what = format!("meet a deadline of tournament {id}");
                    self.tasks.spawn(what, handle.meet_deadlines(now));
                }
                for live in self.handles().iter().filter_map(TournamentHandle::try_lock) {
                    for thread in live.unanswered_games(now) {
                        self.tasks.spawn(
                            "end a game in which nobody moves",
                            live.handle.clone().end_if_unanswered(thread, now),
                        );
                    }
                }
                return Ok(());
            }
            Notification::Tick(now) => self.unload_the_finished(now),
            _ => {}
        }
        for handle in self.handles() {
            let mut live = match notification {
                // One that is in use can wait for the next tick.
                Notification::Tick(_) => match handle.try_lock() {
                    Some(live) => live,
                    None => continue,
                },
                _ => handle.lock().await,
            };
            live.roster.take_if(|it| !it.stands_at(self.clock.now()));
            match notification {
                Notification::Connected | Notification::Tick(_) if live.needs_sync => {
                    live.sync_games(None).await;
                }
                Notification::Downtime(from, to) => {
                    let mut next = SavedTournament::clone(&live.saved);
                    next.event.excuse_downtime(from, to);
                    if next.event != live.saved.event {
                        live.commit(next).await?;
                    }
                }
                Notification::ChannelDeleted(channel) => live.lose_channel(channel).await?,
                Notification::RemovedFrom(server) if live.saved.server == server => {
                    live.cancel().await?;
                }
                Notification::Reshow(channel) => live.reshow(channel).await?,
                _ => {}
            }
        }
        Ok(())
    }

    /// The threads of the tournaments that are on.
    pub(crate) async fn threads(&self) -> Vec<ChannelId> {
        let mut threads = Vec::new();
        for handle in self.handles() {
            threads.extend(handle.lock().await.saved.postings.values().filter_map(|it| it.thread));
        }
        threads
    }

    async fn open(&self, pending: &[PendingMessage]) -> Result<(), Fault> {
        for saved in self.store.unfinished_tournaments().await? {
            self.add(saved);
        }
        for message in pending {
            if let Subject::Tournament(id, _) = message.subject
                && let Some(handle) = self.get(id)
                && let Some(source) = handle.lock().await.source(message)
            {
                self.outbox.restore(message, source);
            }
        }
        // Weak, because this holds the games and they hold the listener.
        let tournaments = self.me.clone();
        self.games.on_end(move |saved| {
            if let Some(fixture) = saved.fixture()
                && let Some(handle) = tournaments.upgrade().and_then(|it| it.get(fixture.event))
            {
                handle.owner.tasks.spawn("count a result", handle.clone().count_result(saved.id));
            }
        });
        Ok(())
    }
}

impl TournamentHandle {
    async fn count_result(self, game: GameId) -> Result<(), Fault> {
        if timeout(WAIT_FOR_BOARD, self.owner.outbox.flushed(Subject::Board(game))).await.is_err() {
            tracing::debug!(%game, "the next call may come above the last board");
        }
        self.lock().await.sync_games(None).await;
        Ok(())
    }

    async fn meet_deadlines(self, now: Timestamp) -> Result<(), Fault> {
        if std::mem::replace(&mut self.lock().await.is_meeting_deadlines, true) {
            return Ok(());
        }
        let result = catch_panic(self.try_to_meet_deadlines(now)).await;
        self.lock().await.is_meeting_deadlines = false;
        result
    }

    async fn try_to_meet_deadlines(&self, now: Timestamp) -> Result<(), Fault> {
        let saved = Arc::clone(&self.lock().await.saved);
        for (id, of) in saved.event.individual_matches() {
            // Nobody loses a match at which they could not have tapped Ready.
            if saved.event.walkover_at(of).is_some_and(|at| at <= now)
                && let Some(thread) = saved.thread_of(id)
                && self.owner.front.is_shut(thread).await
            {
                self.lock().await.lose_channel(thread).await?;
            }
        }
        // Only a start needs them, and an arena has a deadline every few seconds.
        let ratings = if saved.event.has_started() {
            None
        } else {
            Some(self.owner.ratings(saved.server).await?)
        };
        let ratings = move |account| ratings.as_ref()?(account);
        let lots = self.owner.seeds.next();
        let mut live = self.lock().await;
        live.change(move |event| event.meet_deadlines(ratings, lots, now)).await?;
        live.open_next_night(now).await
    }
}

impl LockedTournament {
    /// A tournament is cancelled if its channel is lost. A match that is on gets a new thread.
    pub(super) async fn lose_channel(&mut self, channel: ChannelId) -> Result<(), Fault> {
        let saved = &self.saved;
        if saved.channel == channel {
            return self.cancel().await;
        }
        let on = saved
            .event
            .individual_matches()
            .find(|&(id, it)| it.is_on() && saved.thread_of(id) == Some(channel))
            .map(|(id, _)| id);
        let idle_table = saved
            .postings
            .iter()
            .find(|(slot, it)| matches!(slot, Slot::Table(_)) && it.thread == Some(channel));
        let Some(slot) = on.map(|id| saved.slot_of(id)).or(idle_table.map(|it| *it.0)) else {
            return Ok(());
        };
        let mut next = SavedTournament::clone(saved);
        let edition = saved.posting(slot).edition + 1;
        next.postings.insert(slot, Posting { edition, ..Posting::default() });
        if let Some(id) = on {
            next.postings.insert(Slot::Call(id), Posting::default());
            next.event.recall(id);
        }
        self.commit(next).await?;
        self.sync_games(None).await;
        Ok(())
    }

    async fn cancel(&mut self) -> Result<(), Fault> {
        if !self.saved.event.is_open() {
            return Ok(());
        }
        let act = Act::by_itself(self.handle.owner.clock.now());
        self.change(move |event| event.cancel(&act).expect("it is open")).await
    }

    async fn reshow(&self, channel: ChannelId) -> Result<(), StoreError> {
        let Tournaments { store, clock, .. } = &*self.handle.owner;
        let saved = &self.saved;
        let is_home = saved.channel == channel;
        let on = saved.event.individual_matches().filter(|(_, it)| it.is_on());
        let matches = on.filter_map(|(id, _)| match saved.thread_of(id) {
            Some(thread) => (thread == channel).then_some(Slot::Call(id)),
            None => (is_home && saved.event.plan.venue == Venue::Board).then_some(Slot::Match(id)),
        });
        let slots: Vec<_> =
            matches.chain((is_home && saved.event.is_open()).then_some(Slot::Card)).collect();
        for slot in slots {
            let subject = Subject::Tournament(saved.id, slot);
            self.show(store.outdate(subject, Update::EDIT, clock.now()).await?);
        }
        Ok(())
    }
}
