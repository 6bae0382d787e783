//! Discord allows 1,000 new sessions a day, and resets the token of a bot that starts more.
//!
//! The bot asks Discord for the count, which stays right after a crash or with two copies running.

use std::time::Duration;

use serde::Deserialize;

use super::api::Api;
use crate::chat::Failure;

/// The bot does not connect if that would leave fewer sessions than this.
const RESERVE: u32 = 100;

/// The answer to `GET /gateway/bot`.
#[derive(Deserialize)]
pub(super) struct SessionBudget {
    pub url: String,
    pub shards: u32,
    #[serde(rename = "session_start_limit")]
    pub sessions: Sessions,
}

#[derive(Deserialize)]
pub(super) struct Sessions {
    pub total: u32,
    pub remaining: u32,
    /// Milliseconds until the count is reset.
    reset_after: u64,
}

impl SessionBudget {
    pub(super) async fn fetch(api: &Api) -> Result<Self, Failure> {
        api.get("gateway/bot".into()).await
    }

    /// How long to wait before connecting. The second half of a day's sessions is spread over
    /// what is left of the day.
    pub(super) fn pause(&self) -> Duration {
        let Sessions { total, remaining, reset_after } = self.sessions;
        if remaining >= total / 2 {
            return Duration::ZERO;
        }
        let connections = remaining.saturating_sub(RESERVE) / self.shards.max(1);
        Duration::from_millis(reset_after) / connections.max(1)
    }

    /// Whether to stop the running shards, which start new sessions without asking for the count.
    pub(super) fn is_nearly_spent(&self) -> bool {
        self.sessions.remaining < RESERVE / 2
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, RESERVE, SessionBudget, Sessions};

    #[test]
    fn a_crash_loop_leaves_the_reserve_and_still_connects_all_day() {
        const DAY: Duration = Duration::from_secs(24 * 60 * 60);
        for shards in [1, 4, 16] {
            let mut now = Duration::ZERO;
            let mut remaining = 1000;
            let mut longest = Duration::ZERO;
            loop {
                let reset_after = DAY.saturating_sub(now).as_millis().try_into().unwrap();
                let sessions = Sessions { total: 1000, remaining, reset_after };
                let pause = SessionBudget { url: String::new(), shards, sessions }.pause();
                now = now + pause + Duration::from_secs(1);
                longest = longest.max(pause);
                if now >= DAY {
                    break;
                }
                remaining -= shards;
            }
            assert!(remaining >= RESERVE && longest < Duration::from_secs(240) * shards);
        }
    }
}
