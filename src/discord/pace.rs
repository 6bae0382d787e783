//! Keeps requests under Discord's global limit, and holds them back while a limit is used up.

use std::{
    hash::{BuildHasher, RandomState},
    sync::{Mutex, PoisonError},
    time::Duration,
};

use dashmap::DashMap;
use serenity::{
    all::ChannelId,
    http::{LightMethod, Route},
};
use tokio::time::{Instant, sleep_until};

/// With the burst, this makes at most 49 of the 50 requests that any one second allows.
const SPACING: Duration = Duration::from_millis(23);
const BURST: u32 = 5;
const QUEUES: u64 = 256;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Lane {
    Everything,
    Channel(ChannelId),
    Messages(ChannelId, LightMethod),
    Threads(ChannelId, LightMethod),
}

pub(super) struct Pace {
    closed_until: DashMap<Lane, Instant>,
    next_turn: Mutex<Instant>,
    /// A lane waits for one turn at a time, so that one channel's backlog holds up no other.
    queues: Vec<tokio::sync::Mutex<()>>,
    sorter: RandomState,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            closed_until: DashMap::new(),
            next_turn: Instant::now().into(),
            queues: (0..QUEUES).map(|_| ().into()).collect(),
            sorter: RandomState::new(),
        }
    }
}

impl Pace {
    pub(super) async fn wait_for(&self, method: LightMethod, route: &Route<'_>) {
        // Answers to interactions are outside the global limit, and cannot wait.
        let Some(own) = lane(method, route) else { return };
        let opens = |lane| self.closed_until.get(&lane).map(|until| *until);
        let closed_until =
            || opens(own).max(opens(Lane::Everything)).filter(|&it| it > Instant::now());
        let queue = usize::try_from(self.sorter.hash_one(own) % QUEUES).unwrap_or_default();
        loop {
            while let Some(until) = closed_until() {
                sleep_until(until).await;
            }
            let _first = self.queues[queue].lock().await;
            if closed_until().is_none() {
                sleep_until(self.take_turn()).await;
            }
            if closed_until().is_none() {
                return;
            }
        }
    }

    fn take_turn(&self) -> Instant {
        let mut next = self.next_turn.lock().unwrap_or_else(PoisonError::into_inner);
        *next = (*next).max(Instant::now()) + SPACING;
        next.checked_sub(SPACING * BURST).unwrap_or(*next)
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
        Route::Channel { channel_id } => Some(Lane::Channel(channel_id)),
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
    use futures_util::future::join_all;

    use super::{Duration, Instant, LightMethod, Pace, Route};

    #[tokio::test(start_paused = true)]
    async fn a_pause_holds_only_its_own_lane_and_is_never_shortened() {
        let pace = Pace::default();
        let started = Instant::now();
        let threads = Route::ChannelThreads { channel_id: 1.into() };
        let messages = Route::ChannelMessages { channel_id: 1.into() };
        let answer = Route::InteractionResponse { interaction_id: 1.into(), token: "" };
        pace.pause(LightMethod::Post, &threads, Duration::from_secs(60));
        pace.pause(LightMethod::Post, &threads, Duration::from_secs(1));
        pace.pause_all(Duration::from_secs(5));
        let channel = Route::Channel { channel_id: 1.into() };
        for (route, seconds) in [(answer, 0), (channel, 5), (messages, 5), (threads, 60)] {
            pace.wait_for(LightMethod::Post, &route).await;
            assert_eq!(started.elapsed().as_secs(), seconds);
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_backlog_keeps_to_fifty_a_second_and_another_channel_goes_ahead_of_it() {
        let pace = Pace::default();
        let started = Instant::now();
        let post = async |channel: u64| {
            pace.wait_for(
                LightMethod::Post,
                &Route::ChannelMessages { channel_id: channel.into() },
            )
            .await;
            started.elapsed()
        };
        let mut sent = join_all([1; 200].into_iter().chain(2..10).map(post)).await;
        // One of them may happen to share the backlog's queue.
        assert!(sent[200..].iter().filter(|it| it.as_millis() < 500).count() >= 5);
        sent.sort();
        assert!(sent.windows(51).all(|it| it[50].saturating_sub(it[0]) > Duration::from_secs(1)));
        assert!(sent[207] < Duration::from_secs(5));
    }
}
