//! Rewrites a live clock as it runs low, because Discord's phone apps do not count a time down.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use async_trait::async_trait;

use super::table::Games;
use crate::chat::protocol::{Fault, Feature, Notification, Result, Router};
use crate::clock::Timestamp;
use crate::session::{SavedGame, Subject};

/// The seconds left at which the board's text is brought up to date.
const MARKS: [u64; 3] = [60, 30, 10];

pub(crate) struct Countdown {
    games: Arc<Games>,
    last_tick: AtomicU64,
}

impl Countdown {
    pub(crate) fn new(games: &Arc<Games>) -> Self {
        Self { games: Arc::clone(games), last_tick: games.clock.now().0.into() }
    }
}

#[async_trait]
impl Feature for Countdown {
    fn routes(self: Arc<Self>, _: &mut Router) {}

    async fn notify(self: Arc<Self>, notification: Notification<'_>) -> Result<(), Fault> {
        let Notification::Tick(now) = notification else { return Ok(()) };
        let before = Timestamp(self.last_tick.swap(now.0, Ordering::Relaxed));
        let games = &self.games;
        if games.downtime.is_on() {
            return Ok(());
        }
        for saved in games.live().into_iter().filter(|it| passes_a_mark(it, before, now)) {
            if let Some(table) = games.lock_game(&saved).await {
                for board in table.live_private_boards().chain([Subject::Board(saved.id)]) {
                    games.outbox.refresh_text(board, Arc::new(table.handle.clone()));
                }
            }
        }
        Ok(())
    }
}

fn passes_a_mark(saved: &SavedGame, before: Timestamp, now: Timestamp) -> bool {
    let Some(duel) = saved.duel.as_ref().filter(|it| it.clocks.control.is_live()) else {
        return false;
    };
    let [was, is] = [before, now].map(|at| duel.clocks.left_at(saved.mover(), at));
    !is.is_zero() && MARKS.map(Duration::from_secs).iter().any(|mark| (is..was).contains(mark))
}
