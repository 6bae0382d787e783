//! A server's scheduled events.
//!
//! See <https://discord.com/developers/docs/resources/guild-scheduled-event>.

use reqwest::Method;
use serde::Deserialize;
use serde_json::json;

use super::api::Api;
use super::body::Body;
use super::payload::{Number, Object};
use crate::chat::{Failure, ScheduledEvent, Scheduling};
use crate::clock::Timestamp;
use crate::ids::MessageId;

/// The only privacy level that Discord has.
const MEMBERS_ONLY: u8 = 2;

/// The kind that needs no voice channel. Discord starts and ends it by the clock.
const EXTERNAL: u8 = 3;

#[derive(Deserialize)]
struct Listed {
    id: Number,
    creator_id: Option<Number>,
    description: Option<String>,
}

pub(super) async fn apply(api: &Api, change: &Scheduling) -> Result<MessageId, Failure> {
    let (event, known) = match change {
        Scheduling::Add(event) => (event, find(api, event).await?),
        Scheduling::Change(event, id) => (event, Some(*id)),
        Scheduling::Remove(server, id) => {
            let path = format!("guilds/{server}/scheduled-events/{id}");
            return match api.send(Body::default().to(Method::DELETE, path)).await {
                // Someone has deleted it, or its time is over.
                Ok(()) | Err(Failure::Refused(_)) => Ok(*id),
                Err(failure) => Err(failure),
            };
        }
    };
    let ScheduledEvent { server, channel, name, description, starts_at, ends_at } = event;
    let body = Body::json(json!({
        "name": name,
        "description": description,
        "scheduled_start_time": iso_8601(*starts_at),
        "scheduled_end_time": iso_8601(*ends_at),
        "privacy_level": MEMBERS_ONLY,
        "entity_type": EXTERNAL,
        "entity_metadata": { "location": format!("https://discord.com/channels/{server}/{channel}") },
    }));
    let path = format!("guilds/{server}/scheduled-events");
    let request = match known {
        Some(id) => body.to(Method::PATCH, format!("{path}/{id}")),
        None => body.to(Method::POST, path),
    };
    let made: Option<Object> = api.fetch(request).await?;
    made.map(|it| MessageId(it.id.0)).ok_or_else(|| Failure::Refused("no event was made".into()))
}

/// This request takes no nonce, so only looking first keeps a retry from adding it twice.
async fn find(api: &Api, event: &ScheduledEvent) -> Result<Option<MessageId>, Failure> {
    let all: Vec<Listed> = api.get(format!("guilds/{}/scheduled-events", event.server)).await?;
    let bot = Some(Number(*api.bot.wait().await));
    let mark = event.description.lines().last();
    let is_it = |it: &&Listed| {
        it.creator_id == bot && it.description.as_ref().and_then(|it| it.lines().last()) == mark
    };
    Ok(all.iter().find(is_it).map(|it| MessageId(it.id.0)))
}

fn iso_8601(at: Timestamp) -> String {
    let at = at.utc();
    format!("{}T{:02}:{:02}:{:02}Z", at.date(), at.hour(), at.minute(), at.second())
}
