//! The one scheduler. It ticks every second, and keeps track of whether players can be heard.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use futures_util::TryFutureExt;
use tokio::time::Instant;

use super::outbox::Outbox;
use super::protocol::{Fault, Feature, Notification, Result};
use super::services::Services;
use crate::clock::Timestamp;

const TICK: Duration = Duration::from_secs(1);
/// A tick that takes this long means that the process was not running.
const STALL: Duration = Duration::from_secs(5);
/// How often the front is asked whether it still hears, with a deadline `NEAR` and with none.
/// After an outage, clocks get back at most this much more than its length.
const BRISK_CHECK: Duration = Duration::from_secs(5);
const IDLE_CHECK: Duration = Duration::from_secs(60);
const NEAR: Duration = Duration::from_secs(3 * 60 * 60);

pub(super) struct Scheduler {
    features: Vec<Arc<dyn Feature>>,
    services: Services,
    outbox: Arc<Outbox>,
    last_good_tick: Mutex<Instant>,
    /// Held while time is given back, which locks many tables at once.
    giving_back: tokio::sync::Mutex<()>,
    has_started: AtomicBool,
}

impl Scheduler {
    pub(super) fn new(
        features: Vec<Arc<dyn Feature>>,
        services: Services,
        outbox: Arc<Outbox>,
    ) -> Self {
        Self {
            features,
            services,
            outbox,
            last_good_tick: Instant::now().into(),
            giving_back: tokio::sync::Mutex::default(),
            has_started: false.into(),
        }
    }

    /// Tells every feature, whether or not an earlier one fails. Says whether none did.
    pub(super) async fn announce(&self, notification: Notification<'_>) -> bool {
        let what = format!("act on {}", <&str>::from(notification));
        let mut is_done = true;
        for feature in &self.features {
            is_done &= self.attempt(&what, Arc::clone(feature).notify(notification)).await;
        }
        is_done
    }

    /// Gives back the time for which the front was away, and the first time starts ticking.
    pub(super) async fn resume(self: &Arc<Self>) {
        let Services { downtime, tasks, .. } = &self.services;
        downtime.begin();
        self.attempt("set the clocks back", self.end_downtime()).await;
        self.outbox.retry(|_, _| true);
        self.announce(Notification::Connected).await;
        if self.has_started.swap(true, Ordering::Relaxed) {
            return;
        }
        let scheduler = Arc::clone(self);
        tokio::spawn(tasks.closing.clone().run_until_cancelled_owned(async move {
            let mut last_tick = Instant::now();
            loop {
                tokio::time::sleep(TICK).await;
                if std::mem::replace(&mut last_tick, Instant::now()).elapsed() > STALL {
                    scheduler.services.downtime.begin();
                }
                scheduler.tick().await;
            }
        }));
    }

    /// Says whether all went well.
    pub(super) async fn tick(&self) -> bool {
        let now = self.services.clock.now();
        self.services.flood.forget_the_idle(now);
        self.outbox.retry_due(now);
        self.attempt("drop dead tokens", self.outbox.drop_dead_tokens(now)).await;
        let has_ticked = self.announce(Notification::Tick(now)).await;
        let is_good =
            self.attempt("look after the deadlines", self.meet_deadlines(now)).await && has_ticked;
        if is_good {
            *self.last_good_tick.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now();
        }
        is_good
    }

    pub(super) fn since_good_tick(&self) -> Duration {
        self.last_good_tick.lock().unwrap_or_else(PoisonError::into_inner).elapsed()
    }

    async fn attempt(&self, what: &str, work: impl Future<Output = Result<(), Fault>>) -> bool {
        let work = work.inspect_err(|fault| self.services.downtime.begin_if_unsaved(fault));
        self.services.tasks.attempt(what, work).await.is_some()
    }

    async fn meet_deadlines(&self, now: Timestamp) -> Result<(), Fault> {
        let Services { store, front, downtime, .. } = &self.services;
        let Some(next) = store.next_deadline().await? else { return Ok(()) };
        let interval = if next - now < NEAR { BRISK_CHECK } else { IDLE_CHECK };
        if next > now && !downtime.is_on() && now - downtime.heard_at() < interval {
            return Ok(());
        }
        // No flag falls unless a move could have been heard.
        if !front.is_listening().await {
            if !downtime.is_on() {
                tracing::warn!("out of touch with the players: clocks stand still meanwhile");
            }
            downtime.begin();
        } else if downtime.is_on() {
            self.end_downtime().await?;
            self.outbox.retry(|_, _| true);
            tracing::info!("in touch with the players again");
        } else {
            store.set_heard_at(now).await?;
            downtime.note_heard(now);
            self.announce(Notification::Deadlines(now)).await;
        }
        Ok(())
    }

    /// Downtime goes on until every feature has given the time back.
    async fn end_downtime(&self) -> Result<(), Fault> {
        let Services { store, clock, downtime, .. } = &self.services;
        let _alone = self.giving_back.lock().await;
        if downtime.is_on() {
            store.probe().await?;
            let to = clock.now();
            let notification = Notification::Downtime(downtime.heard_at(), to);
            for feature in &self.features {
                Arc::clone(feature).notify(notification).await?;
            }
            store.set_heard_at(to).await?;
            downtime.note_heard(to);
            downtime.end();
        }
        Ok(())
    }
}
