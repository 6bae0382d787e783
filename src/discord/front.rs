//! Implements `chat`'s `Front` trait with Discord's HTTP API.

use std::time::Duration;

use async_trait::async_trait;
use reqwest::Method;
use serde_json::{Value, json};

use super::api::Api;
use super::body::{Body, Request};
use super::history;
use super::incoming::PUBLIC_THREAD;
use super::payload::Flagged;
use crate::chat::{Earlier, Failure, Front, Message, Post, Thread, Upload};
use crate::ids::{ChannelId, InteractionToken, MessageId};

/// Looking up a channel has to be quick, because the scheduler waits for it.
const LOOKUP_TIMEOUT: Duration = Duration::from_millis(1500);
/// An event this recent shows that the gateway works, so a busy bot sends no extra heartbeats.
const MAX_SILENCE: Duration = Duration::from_secs(1);

fn created(message: Option<Flagged>) -> Result<Flagged, Failure> {
    message.ok_or_else(|| Failure::Refused("answered already".into()))
}

pub(super) fn post_request(post: &Post, message: &Message) -> Request {
    let mut body = Body::of(message);
    body.json["nonce"] = json!(post.nonce);
    body.json["enforce_nonce"] = json!(true);
    if let Some(id) = post.reply_to {
        body.json["message_reference"] =
            json!({ "message_id": id.to_string(), "fail_if_not_exists": false });
    }
    body.to(Method::POST, format!("channels/{}/messages", post.channel))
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
        self.send(Body::of(message).to(Method::PATCH, format!("channels/{at}/messages/{id}"))).await
    }

    async fn fill(
        &self,
        token: &InteractionToken,
        message: &Message,
    ) -> Result<MessageId, Failure> {
        let path = format!("webhooks/{}/messages/@original", token.0);
        let filled = created(self.fetch(Body::of(message).to(Method::PATCH, path)).await?)?;
        if filled.is_ephemeral() {
            return Err(Failure::Refused("the interaction's message is private".into()));
        }
        Ok(MessageId(filled.id.0))
    }

    async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<(), Failure> {
        let path = format!("channels/{channel}/messages/{id}");
        self.send(Body::default().to(Method::DELETE, path)).await
    }

    async fn open_thread(&self, wanted: &Thread) -> Result<ChannelId, Failure> {
        // Edits do not count as activity, so a game played with buttons must not archive early.
        let minutes = if wanted.is_brief { 24 * 60 } else { 7 * 24 * 60 };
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

    async fn download(&self, upload: &Upload, most: usize) -> Result<Vec<u8>, Failure> {
        self.fetch_file(&upload.source, most).await
    }

    async fn is_shut(&self, channel: ChannelId) -> bool {
        let path = format!("channels/{channel}");
        let found = tokio::time::timeout(LOOKUP_TIMEOUT, self.get::<Value>(path)).await;
        match found.unwrap_or_else(|elapsed| Err(Failure::Refused(elapsed.to_string()))) {
            Ok(found) => found["thread_metadata"]["locked"] == true,
            Err(Failure::ChannelGone | Failure::Forbidden) => true,
            Err(failure) => {
                tracing::warn!(%channel, %failure, "could not look up a channel");
                false
            }
        }
    }

    async fn is_listening(&self) -> bool {
        self.liveness.is_alive(MAX_SILENCE).await
    }
}
