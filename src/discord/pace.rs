//! Holds requests back while Discord has said that their rate limit is used up.

use std::time::Duration;

use dashmap::DashMap;
use serenity::{
    all::ChannelId,
    http::{LightMethod, Route},
};
use tokio::time::Instant;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Lane {
    Everything,
    Channel(ChannelId, LightMethod),
}

#[derive(Default)]
pub(super) struct Pace {
    closed_until: DashMap<Lane, Instant>,
}

impl Pace {
    pub(super) async fn wait_for(&self, method: LightMethod, route: &Route<'_>) {
        // Answers to interactions are outside the global limit, and cannot wait.
        let Some(own) = lane(method, route) else { return };
        let opens = |lane| self.closed_until.get(&lane).map(|until| *until);
        if let Some(until) = opens(own).max(opens(Lane::Everything)) {
            tokio::time::sleep_until(until).await;
        }
    }

    pub(super) fn pause(&self, method: LightMethod, route: &Route<'_>, wait: Duration) {
        if let Some(lane) = lane(method, route) {
            self.close(lane, wait);
        }
    }

    pub(super) fn pause_all(&self, wait: Duration) {
        self.close(Lane::Everything, wait);
    }

    fn close(&self, lane: Lane, wait: Duration) {
        let now = Instant::now();
        self.closed_until.retain(|_, until| *until > now);
        self.closed_until.insert(lane, now + wait);
    }
}

fn lane(method: LightMethod, route: &Route<'_>) -> Option<Lane> {
    match *route {
        Route::ChannelMessages { channel_id }
        | Route::ChannelMessage { channel_id, .. }
        | Route::ChannelThreads { channel_id }
        | Route::ChannelThreadMember { channel_id, .. } => Some(Lane::Channel(channel_id, method)),
        _ => None,
    }
}
