//! Time for which the bot could not hear its players is charged to nobody.
//!
//! Touch is lost at a start, a reconnection, a stall, an unanswered check or a failure of the disk.
//! From then on the scheduler meets no deadline, and a request counts as made at `heard_at`. It is
//! regained only by [`Chat::excuse_downtime`], which moves every running clock past the gap.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::SeqCst},
    },
    time::Duration,
};

use super::Chat;
use crate::{
    clock::Timestamp,
    store::{StoreError, Update},
};

/// The most that an untouched game gains after downtime, if it was about to be closed.
const GRACE_FOR_THE_UNTOUCHED: Duration = Duration::from_secs(60 * 60);
/// A board is redrawn if its timestamp is now out by more than this share of the time left.
const NOTICEABLE: u32 = 100;

/// Whether the front is known to be hearing, and when it last was.
pub(super) struct Downtime {
    heard_at: AtomicU64,
    is_lost: AtomicBool,
    /// Held while the clocks are set back, which locks many tables at once.
    mending: tokio::sync::Mutex<()>,
}

impl Downtime {
    pub(super) fn lost_since(heard_at: Timestamp) -> Self {
        Self {
            heard_at: heard_at.0.into(),
            is_lost: true.into(),
            mending: tokio::sync::Mutex::default(),
        }
    }

    pub(super) fn heard_at(&self) -> Timestamp {
        Timestamp(self.heard_at.load(SeqCst))
    }

    pub(super) fn is_lost(&self) -> bool {
        self.is_lost.load(SeqCst)
    }

    pub(super) fn lose(&self) {
        self.is_lost.store(true, SeqCst);
    }

    /// A move that cannot be saved is as good as unheard.
    pub(super) fn lose_over(&self, error: &StoreError) {
        if matches!(error, StoreError::Unsaved(_)) {
            self.lose();
        }
    }

    pub(super) fn keep(&self, at: Timestamp) {
        self.heard_at.fetch_max(at.0, SeqCst);
    }

    /// A move that turns up after an outage counts as made when the outage began.
    pub(super) fn excusing(&self, sent_at: Timestamp) -> Timestamp {
        if self.is_lost() { sent_at.min(self.heard_at()) } else { sent_at }
    }
}

impl Chat {
    /// Stops every running clock as of the last time that the front could hear, and starts it
    /// again now. Doing so twice, as after a crash half-way, charges nothing more.
    pub(super) async fn excuse_downtime(self: &Arc<Self>) -> Result<(), StoreError> {
        let _alone = self.downtime.mending.lock().await;
        if !self.downtime.is_lost() {
            return Ok(());
        }
        self.store.probe().await?;
        let from = self.downtime.heard_at();
        let now = self.clock.now();
        let latest = now + GRACE_FOR_THE_UNTOUCHED.min(self.house.abandon_after);
        self.store.postpone_abandonment(now - from, latest).await?;
        self.excuse_events(from, now).await?;

        let mut locked = Vec::new();
        let mut changes = Vec::new();
        for handle in self.all_tables() {
            let table = Arc::clone(&handle).lock_owned().await;
            let saved = &table.saved;
            let mover = table.saved.mover();
            let running = saved.to_move().and(saved.duel.as_ref()).map(|duel| &duel.clocks);
            let Some((clocks, since)) = running.and_then(|it| Some((it, it.since?))) else {
                continue;
            };
            let redraws = now - from.max(since) > clocks.left_at(mover, from) / NOTICEABLE;
            let next = saved.clone().with_duel(|duel| {
                duel.clocks.stop(mover, from);
                duel.clocks.since = (!redraws).then_some(now);
            });
            changes.push(self.change(next, redraws.then_some(Update::REDRAW), now));
            locked.push((handle, table));
        }
        let saved = self.store.save_games(changes, now).await?;
        for ((handle, mut table), (next, debts)) in locked.into_iter().zip(saved) {
            self.adopt(&handle, &mut table, next, debts);
        }
        self.store.set_heard_at(now).await?;
        self.downtime.keep(now);
        self.downtime.is_lost.store(false, SeqCst);
        Ok(())
    }
}
