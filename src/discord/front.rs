//! What `chat` asks of Discord, as routes and bodies.

use std::time::Duration;

use async_trait::async_trait;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::{
    all::{ApplicationId, AutoArchiveDuration, ChannelType, CreateThread, GenericId, MessageFlags},
    http::{LightMethod, Route},
};

use super::{api::Api, body::Body};
use crate::{
    chat::{Earlier, Failure, Front, Message, Post, Thread, Upload},
    ids::{ChannelId, InteractionToken, MessageId},
};

/// The scheduler waits for it.
const QUICK_LOOK: Duration = Duration::from_millis(1500);
/// An event as fresh as this is proof enough, so a busy bot sends no extra heartbeats.
const JUST_NOW: Duration = Duration::from_secs(1);

/// As much of a new message or thread as we need.
#[derive(Deserialize)]
struct Made {
    id: GenericId,
    #[serde(default)]
    flags: MessageFlags,
}

fn message_made(made: Option<Made>) -> Result<Made, Failure> {
    made.ok_or_else(|| Failure::Refused("answered already".into()))
}

pub(super) fn interaction_token(application: ApplicationId, token: &str) -> InteractionToken {
    InteractionToken(format!("{application}/{token}"))
}

fn original_response(interaction_token: &InteractionToken) -> Option<Route<'_>> {
    let (application, token) = interaction_token.0.split_once('/')?;
    Some(Route::WebhookOriginalInteractionResponse {
        application_id: application.parse().ok()?,
        token,
    })
}

fn message_route(channel: ChannelId, id: MessageId) -> Route<'static> {
    Route::ChannelMessage { channel_id: channel.0.into(), message_id: id.0.into() }
}

pub(super) fn post_request(post: &Post, message: &Message) -> (Route<'static>, Body) {
    let mut body = Body::of(message);
    body.json["nonce"] = json!(post.nonce);
    body.json["enforce_nonce"] = json!(true);
    if let Some(id) = post.reply_to {
        body.json["message_reference"] =
            json!({ "message_id": id.to_string(), "fail_if_not_exists": false });
    }
    (Route::ChannelMessages { channel_id: post.channel.0.into() }, body)
}

#[async_trait]
impl Front for Api {
    async fn post(&self, post: &Post, message: &Message) -> Result<MessageId, Failure> {
        let (route, body) = post_request(post, message);
        let made = message_made(self.fetch(LightMethod::Post, route, body).await?)?;
        Ok(MessageId(made.id.get()))
    }

    async fn find(
        &self,
        channel: ChannelId,
        earlier: Earlier,
        message: &Message,
    ) -> Result<Option<MessageId>, Failure> {
        self.find_post(channel, earlier, message).await
    }

    async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
    ) -> Result<(), Failure> {
        self.send(LightMethod::Patch, message_route(channel, id), Body::of(message)).await
    }

    async fn fill(
        &self,
        interaction_token: &InteractionToken,
        message: &Message,
    ) -> Result<MessageId, Failure> {
        let route = original_response(interaction_token)
            .ok_or_else(|| Failure::Refused("not a ticket of ours".into()))?;
        let made = message_made(self.fetch(LightMethod::Patch, route, Body::of(message)).await?)?;
        if made.flags.contains(MessageFlags::EPHEMERAL) {
            return Err(Failure::Refused("the ticket's message is private".into()));
        }
        Ok(MessageId(made.id.get()))
    }

    async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<(), Failure> {
        self.send(LightMethod::Delete, message_route(channel, id), Body::default()).await
    }

    async fn open_thread(&self, wanted: &Thread) -> Result<ChannelId, Failure> {
        // Edits do not count as activity, so a tapped game needs a long time before archiving.
        let life = if wanted.is_brief {
            AutoArchiveDuration::OneDay
        } else {
            AutoArchiveDuration::OneWeek
        };
        let thread = CreateThread::new(&wanted.title).auto_archive_duration(life);
        let channel_id = wanted.home.0.into();

        let (route, thread) = match wanted.from {
            Some(id) => {
                self.card_threads.insert(id.0);
                (Route::ChannelMessageThreads { channel_id, message_id: id.0.into() }, thread)
            }
            // Without a type, a thread that starts from no message is private.
            None => (Route::ChannelThreads { channel_id }, thread.kind(ChannelType::PublicThread)),
        };
        let made: Option<Made> =
            self.fetch(LightMethod::Post, route, Body::json(json!(thread))).await?;
        // A thread that starts from a message has that message's id.
        let id = made.map(|it| it.id.get()).or(wanted.from.map(|it| it.0));
        let id = id.ok_or_else(|| Failure::Refused("no thread was made".into()))?;

        for guest in &wanted.guests {
            let route =
                Route::ChannelThreadMember { channel_id: id.into(), user_id: guest.0.into() };
            if let Err(failure) = self.insist(LightMethod::Put, route, Body::default()).await {
                // A link still leads there.
                tracing::warn!(thread = id, %failure, "could not add a player to the thread");
            }
        }
        Ok(ChannelId(id))
    }

    async fn download(&self, upload: &Upload, most: usize) -> Result<Vec<u8>, Failure> {
        self.fetch_file(&upload.source, most).await
    }

    async fn is_shut(&self, channel: ChannelId) -> bool {
        let route = Route::Channel { channel_id: channel.0.into() };
        match tokio::time::timeout(QUICK_LOOK, self.read::<Value>(route)).await {
            Ok(Ok(found)) => found["thread_metadata"]["locked"] == true,
            Ok(Err(failure)) => matches!(failure, Failure::ChannelGone | Failure::Forbidden),
            _ => false,
        }
    }

    async fn is_listening(&self) -> bool {
        self.liveness.has_beaten_within(JUST_NOW).await
    }
}
