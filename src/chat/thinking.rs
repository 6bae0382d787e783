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
    panics::catch_panic,
    table::{Table, TableHandle},
};
use crate::{
    animals::{Animal, Budget, Effort, Thought, endgames::Endgames},
    rules::{Rules, Turn},
    store::{Player, SavedGame, StoreError, Update},
};

pub(super) struct SearchSlots {
    all: Arc<Semaphore>,
    /// One fewer than `all`, so that a quick animal never queues behind Sang Kancil's long thoughts.
    long: Arc<Semaphore>,
    long_places: usize,
    /// One, for every hint, review and puzzle.
    coach: Arc<Semaphore>,
    /// Each long search holds a copy, while it waits and while it runs.
    crowd: Arc<()>,
}

impl SearchSlots {
    pub(super) fn new(count: usize) -> Self {
        let slots = |count| Arc::new(Semaphore::new(count));
        let long_places = count.saturating_sub(1).max(1);
        Self {
            all: slots(count),
            long: slots(long_places),
            long_places,
            coach: slots(1),
            crowd: Arc::default(),
        }
    }

    /// In a crowd each search gets less time, so that all of them take about as long as one.
    fn share_of(&self, time: Duration) -> Duration {
        let turns = (Arc::strong_count(&self.crowd) - 1).div_ceil(self.long_places);
        time / u32::try_from(turns.max(1)).unwrap_or(u32::MAX)
    }

    pub(super) async fn take(&self, is_long: bool) -> Vec<OwnedSemaphorePermit> {
        self.take_after(is_long.then_some(&self.long)).await
    }

    pub(super) async fn take_for_coach(&self) -> Vec<OwnedSemaphorePermit> {
        self.take_after(Some(&self.coach)).await
    }

    async fn take_after(&self, queue: Option<&Arc<Semaphore>>) -> Vec<OwnedSemaphorePermit> {
        let mut permits = Vec::new();
        for semaphore in queue.into_iter().chain([&self.all]) {
            permits.extend(Arc::clone(semaphore).acquire_owned().await);
        }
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
        let chat = Arc::clone(self);
        let handle = Arc::clone(handle);
        let saved = table.saved.clone();
        self.work.spawn(async move {
            let revision = saved.revision;
            if let Some(found) = wanted.run_until_cancelled(chat.search(animal, saved)).await {
                let concluding =
                    chat.once_saving_works(|| chat.conclude(&handle, revision, found.clone()));
                if let Err(error) = catch_panic(concluding).await {
                    let mut table = handle.lock().await;
                    tracing::error!(game = %table.saved.id, %error, "the animal could not move");
                    // The player's next tap or command wakes it again.
                    table.thinking.take_if(|_| !wanted.is_cancelled());
                }
            }
        });
    }

    /// `None` until they are ready. Asking sets them being made so.
    pub(crate) fn endgames_for(&self, rules: Rules) -> Option<Arc<Endgames>> {
        self.endgames.as_ref()?.get(rules)
    }

    async fn search(&self, animal: Animal, saved: SavedGame) -> Option<Turn> {
        let effort = saved.setup.effort;
        let rules = saved.game.position().rules();
        let is_long = animal == Animal::Kancil && effort == Effort::Full;
        let _counted = is_long.then(|| Arc::clone(&self.slots.crowd));
        let slot = self.slots.take(is_long).await;
        let budget = Budget::for_effort(effort, self.slots.share_of(self.house.think_time));
        let endgames = if is_long { self.endgames_for(rules) } else { None };
        let stop = Arc::new(AtomicBool::new(false));
        let _stopper = StopOnDrop(Arc::clone(&stop));
        let search = tokio::task::spawn_blocking(move || {
            let _slot = slot;
            animal.think(Thought {
                game: &saved.game,
                budget,
                seed: saved.setup.seed,
                endgames: endgames.as_deref(),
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
    ) -> Result<(), StoreError> {
        let mut table = handle.lock().await;
        if table.saved.revision != revision {
            return Ok(());
        }
        // Only a search that panicked finds nothing.
        let next = found.and_then(|turn| table.saved.after(turn, self.clock.now()).ok());
        let next = next.ok_or(StoreError::Panicked)?;
        self.commit(handle, &mut table, next, Some(Update::REDRAW)).await.map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::{Arc, Duration, SearchSlots};

    #[test]
    fn a_crowd_shares_the_time_of_one_search() {
        let slots = SearchSlots::new(3);
        let second = Duration::from_secs(1);
        for (searches, millis) in [(0, 1000), (2, 1000), (3, 500), (100, 20)] {
            let _crowd = vec![Arc::clone(&slots.crowd); searches];
            assert_eq!(slots.share_of(second).as_millis(), millis);
        }
    }
}
