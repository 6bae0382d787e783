//! Whether the gateway is alive, known in seconds.
//!
//! A connection can die without a word, and serenity then takes a minute or so to notice. That is
//! long enough to lose a live game on time.

use std::{
    sync::{Arc, Mutex, PoisonError, Weak},
    time::Duration,
};

use serenity::all::{ConnectionStage, ShardManager};
use tokio::time::Instant;

/// An event as fresh as this is proof enough, so a busy bot sends no extra heartbeats.
const FRESH: Duration = Duration::from_secs(1);
const PATIENCE: Duration = Duration::from_secs(3);
const POLL: Duration = Duration::from_millis(50);
/// serenity keeps the sequence number to itself.
const HEARTBEAT: &str = r#"{"op":1,"d":null}"#;

#[derive(Default)]
pub(super) struct Pulse {
    shards: Mutex<Weak<ShardManager>>,
    last_event: Mutex<Option<Instant>>,
}

impl Pulse {
    pub(super) fn watch(&self, shards: &Arc<ShardManager>) {
        *self.shards.lock().unwrap_or_else(PoisonError::into_inner) = Arc::downgrade(shards);
    }

    pub(super) fn note_event(&self) {
        *self.last_event.lock().unwrap_or_else(PoisonError::into_inner) = Some(Instant::now());
    }

    pub(super) async fn is_beating(&self) -> bool {
        let last_event = *self.last_event.lock().unwrap_or_else(PoisonError::into_inner);
        if last_event.is_some_and(|at| at.elapsed() < FRESH) {
            return true;
        }
        let shards = self.shards.lock().unwrap_or_else(PoisonError::into_inner).upgrade();
        let Some(shards) = shards else { return false };
        tokio::time::timeout(PATIENCE, all_answer(&shards)).await.unwrap_or(false)
    }
}

/// serenity does not report a heartbeat's answer, but each one changes the shard's latency.
async fn all_answer(shards: &ShardManager) -> bool {
    let mut unanswered = Vec::new();
    for (&id, runner) in shards.runners.lock().await.iter() {
        if runner.stage != ConnectionStage::Connected {
            return false;
        }
        runner.runner_tx.websocket_message(HEARTBEAT.into());
        unanswered.push((id, runner.latency));
    }
    while !unanswered.is_empty() {
        tokio::time::sleep(POLL).await;
        let runners = shards.runners.lock().await;
        unanswered.retain(|(id, before)| {
            runners.get(id).is_none_or(|it| it.latency.is_none() || it.latency == *before)
        });
        if unanswered.is_empty() {
            return true;
        }
    }
    false
}
