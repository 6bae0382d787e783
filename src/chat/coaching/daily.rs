//! The daily puzzle's post, which `/dam-admin puzzle` sets up.

use std::sync::Arc;

use async_trait::async_trait;

use super::puzzle_pages;
use crate::chat::games::check_showable;
use crate::chat::outbox::{Outbox, Source, Target};
use crate::chat::protocol::{
    Failure, Fault, Feature, Message, Notification, Request, Result, Router, commands, names,
};
use crate::chat::services::Settings;
use crate::clock::{Clock, Timestamp};
use crate::ids::{ChannelId, ServerId};
use crate::session::{DailyPost, PendingMessage, Subject};
use crate::store::{Store, StoreError};
use crate::wording::say;

const USUAL_HOUR: u8 = 8;

commands! {
    SetDaily(DamAdmin "puzzle", "about-admin-puzzle") {
        daily: Option<bool> = flag("about-option-post-daily"),
        hour: Option<u8> = number("about-option-hour", 0..=23),
    }
}

pub(crate) struct DailyPuzzle {
    pub outbox: Arc<Outbox>,
    pub store: Store,
    pub settings: Arc<Settings>,
    pub clock: Arc<dyn Clock>,
}

#[async_trait]
impl Feature for DailyPuzzle {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router.of(Arc::new(self)).command(Self::set);
    }

    async fn notify(self: Arc<Self>, notification: Notification<'_>) -> Result<(), Fault> {
        match notification {
            Notification::Opened(pending) => self.restore(pending),
            Notification::Tick(now) => self.post_due(now).await?,
            Notification::RemovedFrom(server) => self.store.stop_daily_post(server, None).await?,
            _ => {}
        }
        Ok(())
    }
}

impl DailyPuzzle {
    async fn set(self: &Arc<Self>, request: &Request, chosen: SetDaily) -> Result<String> {
        let SetDaily { daily, hour } = chosen;
        let server = request.server()?;
        let mut post = self.store.daily_post(server).await?;
        if daily == Some(false) {
            self.store.stop_daily_post(server, None).await?;
            post = None;
        } else if daily.is_some() || hour.is_some() {
            let staying = post.filter(|_| daily.is_none()).map(|it| it.channel);
            if staying.is_none() {
                check_showable(&request.place)?;
            }
            let hour = hour.or(post.map(|it| it.hour)).unwrap_or(USUAL_HOUR);
            let channel = staying.unwrap_or(request.place.channel);
            let new = post.insert(DailyPost { server, channel, hour });
            let now = self.clock.now();
            self.store.start_daily_post(*new, now).await?;
            self.post_due(now).await?;
        }
        Ok(match post {
            Some(DailyPost { channel, hour, .. }) => {
                say!(request.language, "daily-on", channel = names::channel(channel), hour)
            }
            None => say!(request.language, "daily-off"),
        })
    }

    async fn post_due(self: &Arc<Self>, now: Timestamp) -> Result<(), StoreError> {
        let due = self.store.take_daily_posts(now).await?;
        // Today's may have been posted before, so these count as repeats.
        self.restore(&due);
        self.outbox.retry(|subject, _| due.iter().any(|it| it.subject == subject));
        Ok(())
    }

    fn restore(self: &Arc<Self>, pending: &[PendingMessage]) {
        for message in pending.iter().filter(|it| matches!(it.subject, Subject::DailyPuzzle(_))) {
            self.outbox.restore(message, self.clone());
        }
    }
}

#[async_trait]
impl Source for DailyPuzzle {
    async fn target(&self, pending: &PendingMessage) -> Result<Option<Target>, Fault> {
        // Days that were missed are not made up for.
        let is_today = pending.since.day() == self.clock.now().day();
        let post = self.store.daily_post(server_of(pending.subject)).await?.filter(|_| is_today);
        Ok(post.map(|it| Target::new(it.channel, None)))
    }

    async fn draw(&self, pending: &PendingMessage, _: bool) -> Message {
        let language = self.settings.server_language(Some(server_of(pending.subject)));
        puzzle_pages::of_the_day(language, pending.since.day())
    }

    async fn refused(&self, subject: Subject, at: ChannelId, why: &Failure) -> Result<bool, Fault> {
        if matches!(why, Failure::ChannelGone) {
            self.store.stop_daily_post(server_of(subject), Some(at)).await?;
        }
        Ok(false)
    }
}

fn server_of(subject: Subject) -> ServerId {
    if let Subject::DailyPuzzle(server) = subject { server } else { ServerId::default() }
}
