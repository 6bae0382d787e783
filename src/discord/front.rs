//! Implements `chat`'s `Front` trait with Discord's HTTP API.

use std::time::Duration;

use async_trait::async_trait;
use reqwest::Method;
use serde::de::IgnoredAny;
use serde_json::json;

use super::api::Api;
use super::body::{Body, Request};
use super::incoming::{PUBLIC_THREAD, TEXT_CHANNEL, created_at};
use super::payload::{Channel, Flagged, Number, ThreadList};
use super::{history, scheduled_events};
use crate::chat::{Earlier, Failure, Filled, Front, Message, Post, Scheduling, Thread, Upload};
use crate::clock::{Clock, SystemClock};
use crate::ids::{ChannelId, InteractionToken, MessageId, ServerId};
use crate::session::Archiving;

/// Looking up a channel has to be quick, because the scheduler waits for it.
const LOOKUP_TIMEOUT: Duration = Duration::from_millis(1500);
/// An event this recent shows that the gateway works, so a busy bot sends no extra heartbeats.
const MAX_SILENCE: Duration = Duration::from_secs(1);
/// Edits of a message have a limit of their own from this age.
const OLD: Duration = Duration::from_secs(60 * 60);
const HOUR_IN_MINUTES: u32 = 60;
const DAY_IN_MINUTES: u32 = 24 * 60;
const WEEK_IN_MINUTES: u32 = 7 * 24 * 60;

pub(super) fn created(message: Option<Flagged>) -> Result<Flagged, Failure> {
    message.ok_or_else(|| Failure::Refused("answered already".into()))
}

pub(super) fn post_request(post: &Post, message: &Message) -> Request {
    let mut body = Body::of(message).routine();
    body.json["nonce"] = json!(post.nonce);
    body.json["enforce_nonce"] = json!(true);
    if let Some(id) = post.reply_to {
        body.json["message_reference"] =
            json!({ "message_id": id.to_string(), "fail_if_not_exists": false });
    }
    body.to(Method::POST, format!("channels/{}/messages", post.channel))
}

/// A token is an application's id and its secret. One that belongs to a follow-up, and not to the
/// first response, goes on with that message's path.
pub(super) fn message_path(InteractionToken(token): &InteractionToken) -> String {
    let original = if token.contains("/messages/") { "" } else { "/messages/@original" };
    format!("webhooks/{token}{original}")
}

impl Api {
    /// Gives up quickly, because the scheduler or a player is waiting.
    pub(super) async fn look_up(&self, channel: ChannelId) -> Result<Channel, Failure> {
        let found =
            tokio::time::timeout(LOOKUP_TIMEOUT, self.get(format!("channels/{channel}"))).await;
        found.unwrap_or_else(|elapsed| Err(Failure::Refused(elapsed.to_string())))
    }

    async fn patch(&self, path: String, message: &Message) -> Result<Flagged, Failure> {
        let send = async |it: &Message| {
            created(self.fetch(Body::of(it).to(Method::PATCH, path.clone())).await?)
        };
        let edited = send(message).await?;
        // The board was text, for want of uploads, and this edit has just removed that text.
        if message.keeps_picture && edited.attachments.is_empty() {
            return send(&Message { keeps_picture: false, ..message.clone() }).await;
        }
        Ok(edited)
    }
}

#[async_trait]
impl Front for Api {
    async fn post(&self, post: &Post, message: &Message) -> Result<MessageId, Failure> {
        Ok(MessageId(created(self.fetch(post_request(post, message)).await?)?.id.0))
    }

    async fn find(
        &self,
        channel: ChannelId,
        earlier: Earlier,
        message: &Message,
    ) -> Result<Option<MessageId>, Failure> {
        history::find_post(self, channel, earlier, message).await
    }

    async fn edit(&self, at: ChannelId, id: MessageId, message: &Message) -> Result<(), Failure> {
        // Each refusal counts towards a block of this address, so none is invited.
        let is_old = SystemClock.now() - created_at(id.0) > OLD;
        if let Some(wait) = self.limiter.old_edits_paused_for(at.0).filter(|_| is_old) {
            return Err(Failure::EditLimit { wait });
        }
        let result = self.patch(format!("channels/{at}/messages/{id}"), message).await;
        if let Err(Failure::EditLimit { wait }) = result {
            self.limiter.pause_old_edits(at.0, wait);
        }
        result.map(drop)
    }

    async fn fill(&self, token: &InteractionToken, message: &Message) -> Result<Filled, Failure> {
        let filled = self.patch(message_path(token), message).await?;
        Ok(Filled { id: MessageId(filled.id.0), is_private: filled.is_ephemeral() })
    }

    async fn retract(&self, token: &InteractionToken) -> Result<(), Failure> {
        self.send(Body::default().to(Method::DELETE, message_path(token))).await
    }

    async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<(), Failure> {
        let path = format!("channels/{channel}/messages/{id}");
        self.send(Body::default().to(Method::DELETE, path)).await
    }

    async fn open_thread(&self, wanted: &Thread) -> Result<ChannelId, Failure> {
        // Edits do not count as activity, so a game played with buttons must not archive early.
        let minutes = if wanted.is_brief { DAY_IN_MINUTES } else { WEEK_IN_MINUTES };
        let mut thread = json!({ "name": wanted.title, "auto_archive_duration": minutes });
        let path = if let Some(message) = wanted.from {
            self.message_threads.insert(message.0);
            format!("channels/{}/messages/{message}/threads", wanted.home)
        } else {
            // A thread that starts from no message is private by default.
            thread["type"] = json!(PUBLIC_THREAD);
            format!("channels/{}/threads", wanted.home)
        };
        let opened: Option<Flagged> = self.fetch(Body::json(thread).to(Method::POST, path)).await?;
        // A thread that starts from a message has that message's id.
        let id = opened.map(|it| it.id.0).or(wanted.from.map(|it| it.0));
        let id = id.ok_or_else(|| Failure::Refused("no thread was made".into()))?;

        for guest in &wanted.guests {
            let path = format!("channels/{id}/thread-members/{guest}");
            let request = Body::default().to(Method::PUT, path);
            if let Err(failure) = self.send_with_retries(request).await {
                // The player can still follow the link to the thread.
                tracing::warn!(thread = id, %failure, "could not add a player to the thread");
            }
        }
        Ok(ChannelId(id))
    }

    async fn has_threads(&self, channel: ChannelId) -> bool {
        self.look_up(channel).await.ok().is_none_or(|it| it.kind == TEXT_CHANNEL)
    }

    async fn set_archiving(&self, thread: ChannelId, when: Archiving) -> Result<(), Failure> {
        let change = match when {
            Archiving::AtOnce => json!({ "archived": true }),
            Archiving::AfterAnHour => json!({ "auto_archive_duration": HOUR_IN_MINUTES }),
            Archiving::AfterAWeek => {
                json!({ "archived": false, "auto_archive_duration": WEEK_IN_MINUTES })
            }
        };
        self.send(Body::json(change).to(Method::PATCH, format!("channels/{thread}"))).await
    }

    async fn empty_threads(&self, home: ChannelId) -> Result<Vec<ChannelId>, Failure> {
        let parent: Channel = self.get(format!("channels/{home}")).await?;
        let Some(server) = parent.guild_id else { return Ok(Vec::new()) };
        let list: ThreadList = self.get(format!("guilds/{}/threads/active", server.0)).await?;
        let bot = Some(Number(*self.bot.wait().await));
        let is_empty = |it: &Channel| {
            it.parent_id == Some(Number(home.0))
                && it.owner_id == bot
                && it.message_count == Some(0)
        };
        Ok(list
            .threads
            .into_iter()
            .filter(is_empty)
            .filter_map(|it| Some(ChannelId(it.id?.0)))
            .collect())
    }

    async fn schedule(&self, change: &Scheduling) -> Result<MessageId, Failure> {
        scheduled_events::apply(self, change).await
    }

    async fn is_in(&self, server: ServerId) -> Result<bool, Failure> {
        match self.get::<IgnoredAny>(format!("guilds/{server}")).await {
            Ok(_) => Ok(true),
            Err(Failure::ChannelGone | Failure::Forbidden) => Ok(false),
            Err(failure) => Err(failure),
        }
    }

    async fn download(&self, upload: &Upload, most: usize) -> Result<Vec<u8>, Failure> {
        self.fetch_file(&upload.source, most).await
    }

    async fn is_shut(&self, channel: ChannelId) -> bool {
        match self.look_up(channel).await {
            Ok(found) => found.thread_metadata.is_some_and(|it| it.locked),
            Err(Failure::ChannelGone | Failure::Forbidden) => true,
            Err(failure) => {
                tracing::warn!(%channel, %failure, "could not look up a channel");
                false
            }
        }
    }

    async fn is_listening(&self) -> bool {
        // A player who gets no board cannot move either.
        self.limiter.blocked_for().is_none() && self.liveness.is_alive(MAX_SILENCE).await
    }
}
