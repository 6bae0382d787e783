//! Tells within seconds whether the gateway still works, by sending an extra heartbeat.
//!
//! A connection can die silently. Its shard takes some seconds to notice that, which is long
//! enough for a player to lose a live game on time.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use futures_util::future::join_all;
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, timeout};

const PROBE_TIMEOUT: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct ShardStatus {
    /// Asks the shard to send a heartbeat now.
    pub probe: Notify,
    is_connected: AtomicBool,
    heard_at: watch::Sender<Option<Instant>>,
}

impl ShardStatus {
    pub(super) fn is_connected(&self) -> bool {
        self.is_connected.load(Ordering::Relaxed)
    }

    /// Returns the previous value.
    pub(super) fn set_connected(&self, is_connected: bool) -> bool {
        self.is_connected.swap(is_connected, Ordering::Relaxed)
    }

    /// Records an event or a heartbeat's acknowledgement. Neither counts without a session.
    pub(super) fn note_heard(&self) {
        if self.is_connected() {
            self.heard_at.send_replace(Some(Instant::now()));
        }
    }

    async fn is_alive(&self, max_age: Duration) -> bool {
        let mut heard_at = self.heard_at.subscribe();
        if heard_at.borrow().is_some_and(|at| at.elapsed() < max_age) {
            return true;
        }
        if !self.is_connected() {
            return false;
        }
        self.probe.notify_one();
        timeout(PROBE_TIMEOUT, heard_at.changed()).await.is_ok()
    }
}

#[derive(Default)]
pub(super) struct Liveness(Mutex<Vec<Arc<ShardStatus>>>);

impl Liveness {
    /// Forgets the earlier shards, and returns a status for each new one to update.
    pub(super) fn reset(&self, shards: u32) -> Vec<Arc<ShardStatus>> {
        let mut statuses = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *statuses = (0..shards).map(|_| Arc::default()).collect();
        statuses.clone()
    }

    /// Whether every shard was heard from within `max_age`, or answers a heartbeat now.
    pub(super) async fn is_alive(&self, max_age: Duration) -> bool {
        let shards = self.0.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let answers = join_all(shards.iter().map(|shard| shard.is_alive(max_age))).await;
        !answers.is_empty() && !answers.contains(&false)
    }
}
