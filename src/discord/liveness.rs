//! Whether the gateway is alive, known in seconds.
//!
//! A connection can die without a word, and serenity then takes a minute or so to notice. That is
//! long enough to lose a live game on time.

use std::{
    sync::{Arc, Mutex, PoisonError, Weak},
    time::Duration,
};

use dashmap::DashMap;
use serenity::all::{ConnectionStage, ShardId, ShardManager};
use tokio::time::{Instant, sleep, timeout};

const PATIENCE: Duration = Duration::from_secs(3);
const POLL: Duration = Duration::from_millis(50);
/// serenity keeps the sequence number to itself.
const HEARTBEAT: &str = r#"{"op":1,"d":null}"#;

#[derive(Default)]
pub(super) struct Liveness {
    /// With how many there should be.
    shards: Mutex<(Weak<ShardManager>, u32)>,
    heard_at: DashMap<ShardId, Instant>,
}

impl Liveness {
    pub(super) fn watch(&self, shards: &Arc<ShardManager>, count: u32) {
        *self.shards.lock().unwrap_or_else(PoisonError::into_inner) =
            (Arc::downgrade(shards), count);
    }

    pub(super) fn note_event(&self, shard: ShardId) {
        self.heard_at.insert(shard, Instant::now());
    }

    /// Whether every shard has been heard from as lately as this, or answers now.
    pub(super) async fn has_beaten_within(&self, lately: Duration) -> bool {
        let (shards, count) = self.shards.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let Some(shards) = shards.upgrade() else { return false };
        let is_quiet = |id: &ShardId| self.heard_at.get(id).is_none_or(|at| at.elapsed() >= lately);
        let quiet = (0..count).map(ShardId).filter(is_quiet).collect();
        timeout(PATIENCE, self.all_answer(&shards, quiet)).await.unwrap_or(false)
    }

    /// serenity does not report a heartbeat's answer, but each one changes the shard's latency.
    async fn all_answer(&self, shards: &ShardManager, ids: Vec<ShardId>) -> bool {
        let mut unanswered = Vec::new();
        for id in ids {
            let runners = shards.runners.lock().await;
            let runner = runners.get(&id).filter(|it| it.stage == ConnectionStage::Connected);
            let Some(runner) = runner else { return false };
            runner.runner_tx.websocket_message(HEARTBEAT.into());
            unanswered.push((id, runner.latency));
        }
        for (id, before) in unanswered {
            let latency = async || shards.runners.lock().await.get(&id)?.latency;
            while latency().await.is_none_or(|now| Some(now) == before) {
                sleep(POLL).await;
            }
            self.note_event(id);
        }
        true
    }
}
