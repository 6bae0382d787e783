//! The one scheduler, which acts on the deadlines in the database.

use std::{sync::Arc, time::Duration};

use tokio::{task::JoinSet, time::Instant};

use super::{Chat, panics::catch_panic};
use crate::{
    clock::Timestamp,
    game::Outcome,
    ids::{ChannelId, GameId},
    store::{Agenda, Due, StoreError, Update},
};

const TICK: Duration = Duration::from_secs(1);
/// Each may have to ask Discord about its channel, within the limit of 50 requests a second.
const GAMES_A_TICK: u32 = 32;
/// A tick that takes this long means that the process was not running.
const STALL: Duration = Duration::from_secs(5);
/// How often the front is asked whether it still hears, which bounds what an outage gives back
/// beyond its own length: often while a deadline is as near as a live game's, otherwise seldom.
const BRISK_CHECK: Duration = Duration::from_secs(5);
const IDLE_CHECK: Duration = Duration::from_secs(60);
const NEAR: Duration = Duration::from_secs(3 * 60 * 60);

impl Chat {
    pub(super) fn start_scheduler(self: &Arc<Self>) {
        let chat = Arc::clone(self);
        tokio::spawn(self.closing.clone().run_until_cancelled_owned(async move {
            let mut last_tick = Instant::now();
            let mut was_failing = false;
            loop {
                tokio::time::sleep(TICK).await;
                if std::mem::replace(&mut last_tick, Instant::now()).elapsed() > STALL {
                    chat.downtime.lose();
                }
                let result = catch_panic(chat.meet_deadlines()).await;
                if let Err(error) = &result {
                    chat.downtime.lose_over(error);
                    // A log that grew every second would help to fill the disk.
                    if !was_failing {
                        tracing::error!(%error, "cannot look after the deadlines");
                    }
                } else {
                    chat.note_tick();
                }
                was_failing = result.is_err();
            }
        }));
    }

    pub(super) async fn meet_deadlines(self: &Arc<Self>) -> Result<(), StoreError> {
        let now = self.clock.now();
        self.flood.forget_the_calm(now);
        self.redeliver_due(now).await;
        self.look_after_events().await;
        let agenda = self.store.agenda(now, GAMES_A_TICK).await?;
        for &challenge in &agenda.challenges {
            self.expire(challenge).await?;
        }
        for &post in &agenda.puzzles {
            self.post_daily(post, now);
        }
        if !self.needs_checking(&agenda, now) {
            return Ok(());
        }
        // No flag falls unless a move could have been heard.
        if !self.front.is_listening().await {
            if !self.downtime.is_lost() {
                tracing::warn!("out of touch with the players: clocks stand still meanwhile");
            }
            self.downtime.lose();
            return Ok(());
        }
        if self.downtime.is_lost() {
            self.excuse_downtime().await?;
            tracing::info!("in touch with the players again");
            return Ok(());
        }
        self.store.set_heard_at(now).await?;
        self.downtime.keep(now);
        for event in agenda.events {
            self.meet_event_deadlines(event, now);
        }
        // Side by side, since each may have to ask the front about its channel.
        let mut meetings = JoinSet::new();
        for (channel, game) in agenda.games {
            let chat = Arc::clone(self);
            meetings.spawn(async move {
                if let Err(error) = chat.meet_deadline(channel, game, now).await {
                    tracing::error!(%game, %error, "could not meet a deadline");
                }
            });
        }
        while meetings.join_next().await.is_some() {}
        Ok(())
    }

    fn needs_checking(&self, agenda: &Agenda, now: Timestamp) -> bool {
        let Some(next) = agenda.next else { return false };
        let interval = if next - now < NEAR { BRISK_CHECK } else { IDLE_CHECK };
        next <= now || self.downtime.is_lost() || now - self.downtime.heard_at() >= interval
    }

    async fn meet_deadline(
        self: &Arc<Self>,
        channel: ChannelId,
        game: GameId,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let Some(handle) = self.table(channel) else { return Ok(()) };
        while let Some(due) = self.store.due(game, now).await? {
            // Nobody loses a game in which they could not have moved.
            let is_shut = due == Due::Flag && self.front.is_shut(channel).await;
            let mut table = handle.lock().await;
            // A move may have come in since, and under the lock none can.
            if table.saved.id != game || self.store.due(game, now).await? != Some(due) {
                break;
            }
            match due {
                Due::Remind => self.remind(&handle, &mut table).await?,
                Due::Flag if is_shut => self.call_off(&handle, &mut table).await?,
                Due::Flag => self.drop_flag(&handle, &mut table).await?,
                Due::Abandon if table.saved.is_tossing() => {
                    let next = table.saved.ended(Outcome::Aborted);
                    self.commit(&handle, &mut table, next, Some(Update::REDRAW)).await?;
                }
                Due::Abandon => self.call_off(&handle, &mut table).await?,
            }
        }
        Ok(())
    }
}
