//! Runs the animals' searches off the async threads, a bounded number at a time.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::sync::CancellationToken;

use super::{
    Chat,
    table::{Table, TableHandle},
};
use crate::{
    animals::{Animal, Budget, Effort, Thought},
    rules::Turn,
    store::{Owed, Player, SavedGame},
};

pub(super) struct SearchSlots {
    all: Arc<Semaphore>,
    /// One fewer than `all`, so that a quick animal never queues behind Sang Kancil's long thoughts.
    long: Arc<Semaphore>,
}

impl SearchSlots {
    pub(super) fn new(count: usize) -> Self {
        let slots = |count| Arc::new(Semaphore::new(count));
        Self { all: slots(count), long: slots(count.saturating_sub(1).max(1)) }
    }

    pub(super) async fn take(&self, is_long: bool) -> Vec<OwnedSemaphorePermit> {
        let mut permits = Vec::new();
        if is_long {
            permits.extend(Arc::clone(&self.long).acquire_owned().await);
        }
        permits.extend(Arc::clone(&self.all).acquire_owned().await);
        permits
    }
}

/// A search for the table's present revision. Dropping this stops it.
pub(super) struct Thinking(CancellationToken);

impl Thinking {
    /// Ends when the search does, or after `patience`.
    pub(super) fn within(&self, patience: Duration) -> impl Future<Output = ()> + use<> {
        let over = self.0.clone().cancelled_owned();
        async move { tokio::time::timeout(patience, over).await.unwrap_or_default() }
    }
}

impl Drop for Thinking {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// A blocking task cannot be aborted, so it is told to stop when nobody waits for it any more.
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Chat {
    /// Sets the animal thinking, if it is to move and is not thinking already.
    pub(super) fn wake_animal(self: &Arc<Self>, handle: &TableHandle, table: &mut Table) {
        let (Some(&Player::Animal(animal)), None) = (table.saved.to_move(), &table.thinking) else {
            return;
        };
        let wanted = self.closing.child_token();
        table.thinking = Some(Thinking(wanted.clone()));
        let (chat, handle, saved) = (Arc::clone(self), Arc::clone(handle), table.saved.clone());
        self.work.spawn(async move {
            let revision = saved.revision;
            if let Some(found) = wanted.run_until_cancelled(chat.search(animal, saved)).await {
                chat.conclude(&handle, revision, found).await;
            }
        });
    }

    async fn search(&self, animal: Animal, saved: SavedGame) -> Option<Turn> {
        let effort = saved.setup.effort;
        let budget = Budget::for_effort(effort, self.house.think_time);
        let slot = self.slots.take(animal == Animal::Kancil && effort == Effort::Full).await;
        let stop = Arc::new(AtomicBool::new(false));
        let _stopper = StopOnDrop(Arc::clone(&stop));
        let search = tokio::task::spawn_blocking(move || {
            let _slot = slot;
            animal.think(Thought {
                game: &saved.game,
                budget,
                seed: saved.setup.seed,
                stop: &stop,
                report: &mut drop,
            })
        });
        search.await.ok().flatten()
    }

    /// Plays what a search found, unless an undo or a resignation got there first.
    pub(super) async fn conclude(
        self: &Arc<Self>,
        handle: &TableHandle,
        revision: u32,
        found: Option<Turn>,
    ) {
        let mut table = handle.lock().await;
        if table.saved.revision != revision {
            return;
        }
        let failure = match found.and_then(|turn| table.saved.after(turn, self.clock.now()).ok()) {
            Some(next) => self
                .commit(handle, &mut table, next, Some(Owed::REDRAW))
                .await
                .err()
                .map(|it| it.to_string()),
            None => Some("the search gave no legal turn".into()),
        };
        if let Some(failure) = failure {
            tracing::error!(game = %table.saved.id, failure, "the animal could not move");
            table.thinking = None;
        }
    }
}
