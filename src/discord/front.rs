//! What `chat` asks of Discord, as routes and bodies.

use async_trait::async_trait;
use serde::Deserialize;
use serde_json::json;
use serenity::{
    all::{
        self as discord, ApplicationId, AutoArchiveDuration, ChannelType, CreateThread, GenericId,
        MessageFlags,
    },
    http::{LightMethod, Route},
};

use super::{api::Api, body::Body};
use crate::{
    chat::{Failure, Front, Message, Post},
    ids::{ChannelId, MessageId, Ticket, UserId},
};

/// As much of a new message or thread as we need.
#[derive(Deserialize)]
struct Made {
    id: GenericId,
    #[serde(default)]
    flags: MessageFlags,
}

pub(super) fn ticket(application: ApplicationId, token: &str) -> Ticket {
    Ticket(format!("{application}/{token}"))
}

fn original_response(ticket: &Ticket) -> Option<Route<'_>> {
    let (application, token) = ticket.0.split_once('/')?;
    Some(Route::WebhookOriginalInteractionResponse {
        application_id: application.parse().ok()?,
        token,
    })
}

fn message_route(channel: ChannelId, id: MessageId) -> Route<'static> {
    Route::ChannelMessage { channel_id: channel.0.into(), message_id: id.0.into() }
}

pub(super) async fn post_request(
    post: &Post,
    message: &Message,
) -> Result<(Route<'static>, Body), Failure> {
    let mut body = Body::of(message).await?;
    body.json["nonce"] = json!(post.nonce);
    body.json["enforce_nonce"] = json!(true);
    if let Some(id) = post.reply_to {
        body.json["message_reference"] =
            json!({ "message_id": id.to_string(), "fail_if_not_exists": false });
    }
    Ok((Route::ChannelMessages { channel_id: post.channel.0.into() }, body))
}

#[async_trait]
impl Front for Api {
    async fn post(&self, post: &Post, message: &Message) -> Result<MessageId, Failure> {
        let (route, body) = post_request(post, message).await?;
        let made: Made = self.fetch(LightMethod::Post, route, body).await?;
        Ok(MessageId(made.id.get()))
    }

    async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
    ) -> Result<(), Failure> {
        self.send(LightMethod::Patch, message_route(channel, id), Body::of(message).await?).await
    }

    async fn fill(&self, ticket: &Ticket, message: &Message) -> Result<MessageId, Failure> {
        let route = original_response(ticket)
            .ok_or_else(|| Failure::Refused("not a ticket of ours".into()))?;
        let made: Made = self.fetch(LightMethod::Patch, route, Body::of(message).await?).await?;
        if made.flags.contains(MessageFlags::EPHEMERAL) {
            return Err(Failure::Refused("the ticket's message is private".into()));
        }
        Ok(MessageId(made.id.get()))
    }

    async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<(), Failure> {
        self.send(LightMethod::Delete, message_route(channel, id), Body::default()).await
    }

    async fn open_thread(
        &self,
        home: ChannelId,
        title: &str,
        guest: UserId,
    ) -> Result<ChannelId, Failure> {
        // Without a type, a thread that starts from no message is private. Edits do not count as
        // activity, so a tapped game needs the longest time before archiving.
        let thread = CreateThread::new(title)
            .kind(ChannelType::PublicThread)
            .auto_archive_duration(AutoArchiveDuration::OneWeek);
        let route = Route::ChannelThreads { channel_id: home.0.into() };
        let made: Made = self.fetch(LightMethod::Post, route, Body::json(json!(thread))).await?;

        let route = Route::ChannelThreadMember {
            channel_id: discord::ChannelId::new(made.id.get()),
            user_id: guest.0.into(),
        };
        if let Err(failure) = self.insist(LightMethod::Put, route, Body::default()).await {
            // The link in the answer still leads there.
            tracing::warn!(thread = %made.id, %failure, "could not add the player to the thread");
        }
        Ok(ChannelId(made.id.get()))
    }
}
