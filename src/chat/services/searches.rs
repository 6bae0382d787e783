//! Runs searches off the async threads, a bounded number at a time.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::animals::endgames::Endgames;
use crate::animals::{Analyst, Animal, Budget, Effort, Thought};
use crate::chat::protocol::{Fault, Result, blocking};
use crate::rules::{Rules, Turn};
use crate::session::{SavedGame, Setup};
use crate::store::endgames::EndgameCache;

pub(crate) struct Searches {
    all: Arc<Semaphore>,
    /// One slot fewer than `all`, so that a quick animal never waits for Sang Kancil.
    long: Arc<Semaphore>,
    long_slots: usize,
    /// One slot, shared by every hint, review and puzzle.
    coach: Arc<Semaphore>,
    /// Counts the long searches: each holds a clone while it waits and while it runs.
    crowd: Arc<()>,
    think_time: Duration,
    endgames: Option<EndgameCache>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SearchKind {
    Quick,
    Long,
    Coach,
}

/// A blocking task cannot be aborted, so it is told to stop when nobody waits for it any more.
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Searches {
    pub(super) fn new(count: usize, think_time: Duration, endgames: Option<PathBuf>) -> Self {
        let long_slots = count.saturating_sub(1).max(1);
        let [all, long, coach] = [count, long_slots, 1].map(|it| Arc::new(Semaphore::new(it)));
        let endgames = endgames.map(EndgameCache::new);
        Self { all, long, long_slots, coach, crowd: Arc::default(), think_time, endgames }
    }

    /// `None` until they are ready. The first call has them loaded or built in the background.
    pub(crate) fn endgames(&self, rules: Rules) -> Option<Arc<Endgames>> {
        self.endgames.as_ref()?.get(rules)
    }

    pub(crate) async fn take_slot(&self, kind: SearchKind) -> Vec<OwnedSemaphorePermit> {
        let queue = match kind {
            SearchKind::Quick => None,
            SearchKind::Long => Some(&self.long),
            SearchKind::Coach => Some(&self.coach),
        };
        let mut permits = Vec::new();
        for semaphore in queue.into_iter().chain([&self.all]) {
            permits.extend(Arc::clone(semaphore).acquire_owned().await);
        }
        permits
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        kind: SearchKind,
        search: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Fault> {
        let slot = self.take_slot(kind).await;
        blocking(move || (search(), slot).0).await
    }

    /// Runs a short search for the coach. Its analyst is large, so it is made once there is a slot.
    pub(crate) async fn analyse<T: Send + 'static>(
        &self,
        rules: Rules,
        search: impl FnOnce(&mut Analyst) -> T + Send + 'static,
    ) -> Result<T, Fault> {
        let endgames = self.endgames(rules);
        self.run(SearchKind::Coach, move || search(&mut Analyst::new(endgames))).await
    }

    /// An animal's move. Dropping the future stops the search.
    pub(crate) async fn think(&self, animal: Animal, saved: Arc<SavedGame>) -> Result<Turn, Fault> {
        let Setup { effort, seed, .. } = saved.setup;
        let is_long = animal == Animal::Kancil && effort == Effort::Full;
        let _counted = is_long.then(|| Arc::clone(&self.crowd));
        let slot = self.take_slot(if is_long { SearchKind::Long } else { SearchKind::Quick }).await;
        let budget = Budget::for_effort(effort, self.share_of_time());
        let endgames = if is_long { self.endgames(saved.game.position().rules()) } else { None };
        let stop = Arc::new(AtomicBool::new(false));
        let _stopper = StopOnDrop(Arc::clone(&stop));
        let search = move || {
            let _slot = slot;
            let endgames = endgames.as_deref();
            let report = &mut drop;
            animal.think(Thought { game: &saved.game, budget, seed, endgames, stop: &stop, report })
        };
        // Only a finished game has no move, and no animal is asked to play in one.
        blocking(search).await?.ok_or(Fault::Panic)
    }

    /// In a crowd each search gets less time, so that all of them take about as long as one.
    fn share_of_time(&self) -> Duration {
        let turns = (Arc::strong_count(&self.crowd) - 1).div_ceil(self.long_slots);
        self.think_time / u32::try_from(turns.max(1)).unwrap_or(u32::MAX)
    }
}

#[cfg(test)]
mod tests {
    use super::{Arc, Duration, Searches};

    #[test]
    fn a_crowd_shares_the_time_of_one_search() {
        let searches = Searches::new(3, Duration::from_secs(1), None);
        for (count, millis) in [(0, 1000), (2, 1000), (3, 500), (100, 20)] {
            let _crowd = vec![Arc::clone(&searches.crowd); count];
            assert_eq!(searches.share_of_time().as_millis(), millis);
        }
    }
}
