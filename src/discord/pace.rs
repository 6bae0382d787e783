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
    Messages(ChannelId, LightMethod),
    Threads(ChannelId, LightMethod),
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
        let mut until = self.closed_until.entry(lane).or_insert(now);
        *until = (*until).max(now + wait);
    }
}

fn lane(method: LightMethod, route: &Route<'_>) -> Option<Lane> {
    match *route {
        Route::ChannelMessages { channel_id } | Route::ChannelMessage { channel_id, .. } => {
            Some(Lane::Messages(channel_id, method))
        }
        Route::ChannelThreads { channel_id }
        | Route::ChannelMessageThreads { channel_id, .. }
        | Route::ChannelThreadMember { channel_id, .. } => Some(Lane::Threads(channel_id, method)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, Instant, LightMethod, Pace, Route};

    #[tokio::test(start_paused = true)]
    async fn a_pause_holds_only_its_own_lane_and_is_never_shortened() {
        let (pace, started) = (Pace::default(), Instant::now());
        let threads = Route::ChannelThreads { channel_id: 1.into() };
        let messages = Route::ChannelMessages { channel_id: 1.into() };
        let answer = Route::InteractionResponse { interaction_id: 1.into(), token: "" };
        pace.pause(LightMethod::Post, &threads, Duration::from_secs(60));
        pace.pause(LightMethod::Post, &threads, Duration::from_secs(1));
        pace.pause_all(Duration::from_secs(5));
        for (route, seconds) in [(answer, 0), (messages, 5), (threads, 60)] {
            pace.wait_for(LightMethod::Post, &route).await;
            assert_eq!(started.elapsed().as_secs(), seconds);
        }
    }
}
