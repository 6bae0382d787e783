//! Finds a post that got through so long ago that Discord has forgotten its nonce.

use std::{sync::LazyLock, time::Duration};

use regex_lite::Regex;
use serde::Deserialize;
use serde_json::Value;
use serenity::{all::GenericId, http::Route};

use super::{api::Api, body::Body, incoming::made_at};
use crate::{
    chat::{Earlier, Failure, Message},
    ids::{ChannelId, MessageId},
};

/// How far Discord's clock may be behind ours.
const CLOCK_ERROR: Duration = Duration::from_secs(5);

/// As much of a message in a channel as tells whether it is one that we meant to post.
#[derive(Deserialize)]
struct Seen {
    id: GenericId,
    author: Author,
    content: String,
    #[serde(default)]
    components: Value,
}

#[derive(Deserialize)]
struct Author {
    id: GenericId,
}

/// A board that is drawn again names a later time for the flag.
fn timeless(text: &str) -> String {
    static MOMENT: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"<t:\d+").expect("a valid pattern"));
    MOMENT.replace_all(text.trim(), "").into_owned()
}

fn button_ids(rows: &Value) -> Vec<&Value> {
    let buttons =
        rows.as_array().into_iter().flatten().filter_map(|row| row["components"].as_array());
    buttons.flatten().map(|button| &button["custom_id"]).collect()
}

impl Api {
    pub(super) async fn find_post(
        &self,
        channel: ChannelId,
        Earlier { since, below }: Earlier,
        message: &Message,
    ) -> Result<Option<MessageId>, Failure> {
        // The latest fifty.
        let seen: Vec<Seen> =
            match self.read(Route::ChannelMessages { channel_id: channel.0.into() }).await {
                Ok(seen) => seen,
                Err(failure @ Failure::Transient { .. }) => return Err(failure),
                // Twice is better than never.
                Err(_) => return Ok(None),
            };
        let bot = self.bot.wait().await.get();
        let wanted = Body::of(message).json;
        let is_it = |it: &&Seen| {
            it.author.id.get() == bot
                && made_at(it.id.get()) + CLOCK_ERROR >= since
                && Some(MessageId(it.id.get())) > below
                && wanted["content"].as_str().map(timeless) == Some(timeless(&it.content))
                && button_ids(&wanted["components"]) == button_ids(&it.components)
        };
        Ok(seen.iter().find(is_it).map(|it| MessageId(it.id.get())))
    }
}
