//! Whether games can go on, for whatever watches over the bot.

use std::{sync::PoisonError, time::Duration};

use tokio::time::{Instant, timeout};

use super::Chat;

const SLOWEST_WRITE: Duration = Duration::from_secs(3);
const SLOWEST_TICK: Duration = Duration::from_secs(60);

pub(crate) struct Vitals {
    pub can_save: bool,
    pub keeps_time: bool,
    pub live_games: usize,
}

impl Chat {
    pub(crate) async fn vitals(&self) -> Vitals {
        let can_save = matches!(timeout(SLOWEST_WRITE, self.store.probe()).await, Ok(Ok(())));
        let last_tick = *self.last_tick.lock().unwrap_or_else(PoisonError::into_inner);
        Vitals {
            can_save,
            keeps_time: last_tick.elapsed() < SLOWEST_TICK,
            live_games: self.tables.len(),
        }
    }

    pub(super) fn note_tick(&self) {
        *self.last_tick.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now();
    }
}
