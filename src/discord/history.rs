//! Searches a channel's history for a post that may have been sent already.
//!
//! A nonce prevents a duplicate for only a few minutes, so a later retry has to look first.

use std::{sync::LazyLock, time::Duration};

use regex_lite::Regex;

use super::{api::Api, body::Body, incoming::created_at, payload};
use crate::chat::{Earlier, Failure, Message};
use crate::ids::{ChannelId, MessageId};

/// How far Discord's clock may be behind ours.
const CLOCK_SKEW: Duration = Duration::from_secs(5);

/// Removes what can differ between two attempts: a board shows a later deadline each time it is
/// drawn, and commands become mentions only once they are registered.
fn essence(text: &str) -> String {
    static VARYING: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"<t:\d+:\w>|:\d+>|[<`]").expect("a valid pattern"));
    VARYING.replace_all(text.trim(), "").into_owned()
}

pub(super) async fn find_post(
    api: &Api,
    channel: ChannelId,
    Earlier { since, below }: Earlier,
    message: &Message,
) -> Result<Option<MessageId>, Failure> {
    // Discord returns the latest fifty.
    let latest = api.get(format!("channels/{channel}/messages")).await;
    let latest: Vec<payload::Message> = match latest {
        Ok(latest) => latest,
        Err(failure @ Failure::Transient { .. }) => return Err(failure),
        Err(failure) => {
            tracing::warn!(%channel, %failure, "cannot read the history, so a post may repeat");
            return Ok(None);
        }
    };
    let bot = *api.bot.wait().await;
    let body = Body::of(message);
    let versions = [body.without_files(), Some(body)].into_iter().flatten();
    let texts: Vec<_> =
        versions.filter_map(|it| it.json["content"].as_str().map(essence)).collect();
    let wanted_ids = || message.rows.iter().flatten().map(|it| Some(it.id.as_str()));
    let found = latest.iter().find(|it| {
        let buttons = it.components.iter().flat_map(|row| &row.components);
        it.author.id.0 == bot
            && created_at(it.id.0) + CLOCK_SKEW >= since
            && Some(MessageId(it.id.0)) > below
            && texts.contains(&essence(&it.content))
            && buttons.map(|button| button.custom_id.as_deref()).eq(wanted_ids())
    });
    Ok(found.map(|it| MessageId(it.id.0)))
}
