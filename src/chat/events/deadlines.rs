//! What happens to events at nobody's request: time passing, downtime, a deleted channel.

use std::sync::Arc;

use super::{LiveTournament, TournamentHandle};
use crate::{
    chat::{Chat, panics::catch_panic},
    clock::Timestamp,
    ids::{ChannelId, ServerId, TournamentId},
    store::{SavedTournament, StoreError},
    tournament::Act,
};

impl Chat {
    /// Carries on with whatever a crash or a failure left undone.
    pub(in crate::chat) async fn look_after_events(self: &Arc<Self>) {
        self.desks.clear_away(self.clock.now());
        for handle in self.desks.handles() {
            // One that is in use can wait for the next tick.
            let Ok(mut desk) = handle.try_lock() else { continue };
            if desk.is_untended {
                self.tend_games(&handle, &mut desk, None).await;
            }
            self.dispatch(&handle, &mut desk);
        }
    }

    /// In the background, since it may have to ask the front about many threads.
    pub(in crate::chat) fn meet_event_deadlines(
        self: &Arc<Self>,
        id: TournamentId,
        now: Timestamp,
    ) {
        let Some(handle) = self.desks.get(id) else { return };
        let chat = Arc::clone(self);
        self.work.spawn(async move {
            if std::mem::replace(&mut handle.lock().await.is_meeting_deadlines, true) {
                return;
            }
            if let Err(error) = catch_panic(chat.meet(&handle, now)).await {
                tracing::error!(event = %id, %error, "could not meet a deadline");
            }
            handle.lock().await.is_meeting_deadlines = false;
        });
    }

    pub(in crate::chat) async fn excuse_events(
        self: &Arc<Self>,
        from: Timestamp,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        for handle in self.desks.handles() {
            let mut desk = handle.lock().await;
            let mut next = SavedTournament::clone(&desk.saved);
            next.event.excuse_downtime(from, now);
            if next.event != desk.saved.event {
                self.commit_event(&handle, &mut desk, next).await?;
            }
        }
        Ok(())
    }

    /// An event goes with its channel. A match whose thread has gone gets another.
    pub(in crate::chat) async fn events_lose(
        self: &Arc<Self>,
        channel: ChannelId,
    ) -> Result<(), StoreError> {
        for handle in self.desks.handles() {
            let mut desk = handle.lock().await;
            if desk.saved.channel == channel && desk.saved.event.is_open() {
                self.cancel_unasked(&handle, &mut desk).await?;
            } else {
                self.replace_thread(&handle, &mut desk, channel).await?;
            }
        }
        Ok(())
    }

    pub(in crate::chat) async fn cancel_events_in(
        self: &Arc<Self>,
        server: ServerId,
    ) -> Result<(), StoreError> {
        for handle in self.desks.handles() {
            let mut desk = handle.lock().await;
            if desk.saved.server == server && desk.saved.event.is_open() {
                self.cancel_unasked(&handle, &mut desk).await?;
            }
        }
        Ok(())
    }

    async fn cancel_unasked(
        self: &Arc<Self>,
        handle: &TournamentHandle,
        desk: &mut LiveTournament,
    ) -> Result<(), StoreError> {
        let act = Act::by_itself(self.clock.now());
        self.change_event(handle, desk, move |event| _ = event.cancel(&act)).await
    }

    async fn meet(
        self: &Arc<Self>,
        handle: &TournamentHandle,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let saved = Arc::clone(&handle.lock().await.saved);
        for (id, of) in saved.event.live_matches() {
            // Nobody loses a match at which they could not have tapped Ready.
            if saved.event.walkover_at(of).is_some_and(|at| at <= now)
                && let Some(thread) = saved.thread_of(id)
                && self.front.is_shut(thread).await
            {
                self.replace_thread(handle, &mut *handle.lock().await, thread).await?;
            }
        }
        let ratings = self.ratings_in(saved.server).await?;
        let lots = self.seed();
        let desk = &mut *handle.lock().await;
        self.change_event(handle, desk, move |event| event.meet_deadlines(ratings, lots, now)).await
    }
}
