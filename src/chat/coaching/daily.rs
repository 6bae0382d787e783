//! The daily puzzle's post, which `/dam-admin puzzle` sets up.

use std::sync::Arc;

use dashmap::DashMap;

use super::puzzle_pages;
use crate::{
    chat::{
        Chat, Failure, Message, Request,
        delivery::{Route, SendJob, SendOutcome},
        names,
        refusal::Error,
        starting::check_showable,
    },
    clock::Timestamp,
    ids::{ChannelId, ServerId},
    store::{DailyPost, StoreError},
    wording::say,
};

const USUAL_HOUR: u8 = 8;

/// The latest post that each server has had or is getting, so that none is sent twice while the
/// database still says that it is owed.
pub(in crate::chat) type Posted = DashMap<ServerId, (ChannelId, u32)>;

#[derive(Clone, Copy)]
pub(in crate::chat) struct DailyOrder {
    /// Whether to post in this channel from now on, or nowhere.
    pub daily: Option<bool>,
    pub hour: Option<u8>,
}

impl Chat {
    pub(in crate::chat) async fn order_daily(
        self: &Arc<Self>,
        request: &Request,
        server: ServerId,
        order: DailyOrder,
    ) -> Result<Message, Error> {
        let mut post = self.store.daily_post(server).await?;
        let now = self.clock.now();
        if order.daily == Some(false) {
            if let Some(post) = post.take() {
                self.store.stop_daily_post(post).await?;
                self.posted.remove(&server);
            }
        } else if order.daily.is_some() || order.hour.is_some() {
            let staying = post.filter(|_| order.daily.is_none()).map(|it| it.channel);
            if staying.is_none() {
                check_showable(&request.place)?;
            }
            let hour = order.hour.or(post.map(|it| it.hour)).unwrap_or(USUAL_HOUR);
            let new = DailyPost { server, channel: staying.unwrap_or(request.place.channel), hour };
            self.store.start_daily_post(new, now).await?;
            if post.replace(new).is_none_or(|old| old.channel != new.channel) {
                self.post_daily(new, now);
            }
        }
        let language = request.language;
        Ok(Message::plain(match post {
            Some(DailyPost { channel, hour, .. }) => {
                say!(language, "daily-on", channel = names::channel(channel), hour = hour)
            }
            None => say!(language, "daily-off"),
        }))
    }

    /// Days that were missed are not made up for.
    pub(in crate::chat) fn post_daily(self: &Arc<Self>, post: DailyPost, now: Timestamp) {
        let chat = Arc::clone(self);
        let today = now.day();
        if self.posted.insert(post.server, (post.channel, today)) != Some((post.channel, today)) {
            self.work.spawn(async move {
                if let Err(error) = chat.send_daily(post, today).await {
                    tracing::error!(server = %post.server, %error, "could not note a daily puzzle");
                }
            });
        }
    }

    async fn send_daily(&self, post: DailyPost, today: u32) -> Result<(), StoreError> {
        let DailyPost { server, channel, .. } = post;
        let job = SendJob {
            channel,
            routes: vec![Route::Post { reply_to: None }],
            nonce: format!("{:x}-p{today:x}", channel.0),
            tried_since: Some(Timestamp::start_of(today)),
            below: None,
            is_edit: false,
        };
        let message = puzzle_pages::of_the_day(self.server_language(Some(server)), today);
        match self.send_job(job, &message).await {
            SendOutcome::Failed(Failure::ChannelGone) => {
                self.store.stop_daily_post(post).await?;
                self.posted.remove(&server);
                return Ok(());
            }
            SendOutcome::Failed(Failure::Transient { .. }) => {
                self.posted.remove(&server);
                return Ok(());
            }
            SendOutcome::Failed(failure) => {
                tracing::warn!(%channel, %failure, "today's puzzle was not posted");
            }
            SendOutcome::Sent(..) | SendOutcome::Needless => {}
        }
        self.store.daily_posted(post, Timestamp::start_of(today + 1)).await
    }
}
