//! Keeps the bot connected, beginning again whenever serenity cannot mend a connection itself.

use std::{sync::Arc, time::Duration};

use anyhow::{Error, anyhow};
use serenity::all::{GatewayError, GatewayIntents};
use tokio::time::{Instant, sleep};

use super::{api::Api, budget::SessionBudget, listener::Listener, session::Session};
use crate::{
    chat::{Chat, Failure},
    config::Connection,
};

const BETWEEN_LOOKS: Duration = Duration::from_secs(5);
/// A shard that was heard from as lately as this is not asked.
const LATELY: Duration = Duration::from_secs(8);
/// serenity gets this long to mend a connection, and this much more for each shard.
const MENDING: Duration = Duration::from_secs(10);
const STARTING_A_SHARD: Duration = Duration::from_secs(5);
const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

pub(super) const BAD_TOKEN: &str = "Discord did not accept DISCORD_TOKEN. Copy a new one from \
    Bot > Reset Token at https://discord.com/developers/applications";

pub(super) const NO_BARE_MOVES: &str = "the Message Content intent is off, so moves typed on their \
    own cannot be read; buttons, /dam move and mentions all work. To switch it on, open \
    https://discord.com/developers/applications, choose the bot, then Bot > Privileged Gateway \
    Intents > Message Content Intent, and restart. Set bare_moves = false to do without it";

/// Ends only when Discord turns the bot away for good.
pub(super) async fn keep_up(
    connection: &Connection,
    api: &Arc<Api>,
    chat: &Chat,
    listener: &Listener,
) -> Error {
    // GUILDS brings word of deleted threads, and of a server that removes the bot.
    let mut intents =
        GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
    intents.set(GatewayIntents::MESSAGE_CONTENT, connection.bare_moves);
    loop {
        let Some(SessionBudget { url, shards, .. }) = leave_to_connect(api).await else {
            return anyhow!(BAD_TOKEN);
        };
        chat.hear_bare_moves(intents.message_content());
        let gateway = connection.gateway.as_ref().map_or(url, ToString::to_string);
        let session =
            Session { api: Arc::clone(api), listener: listener.clone(), gateway, intents };
        tracing::info!(shards, "connecting");
        let ending = tokio::select! {
            ending = session.run(shards) => ending,
            trouble = watch(api, listener, shards) => anyhow!(trouble),
        };
        match ending.downcast_ref() {
            Some(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents))
                if intents.message_content() =>
            {
                tracing::warn!("{NO_BARE_MOVES}");
                intents.remove(GatewayIntents::MESSAGE_CONTENT);
            }
            Some(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => {
                return anyhow!(BAD_TOKEN);
            }
            Some(serenity::Error::Gateway(_)) => {
                return ending.context("Discord turned the bot away");
            }
            _ => {
                tracing::warn!("beginning again: {ending:#}");
                sleep(FIRST_PAUSE).await;
            }
        }
    }
}

/// Waits until Discord is there and a session can be spared. `None` if the token is bad.
async fn leave_to_connect(api: &Api) -> Option<SessionBudget> {
    let mut pause = FIRST_PAUSE;
    let budget = loop {
        match SessionBudget::ask(api).await {
            Ok(budget) => break budget,
            Err(Failure::Unauthorized) => return None,
            Err(failure) => {
                if let Failure::Transient { wait, .. } = failure {
                    pause = pause.max(wait);
                }
                tracing::warn!(%failure, "cannot reach Discord; trying again in {pause:.0?}");
            }
        }
        sleep(pause).await;
        pause = (pause * 2).min(LONGEST_PAUSE);
    };
    let pause = budget.pause();
    let remaining = budget.sessions.remaining;
    if !pause.is_zero() {
        tracing::warn!(
            "only {remaining} of today's connections are left, so this one waits {pause:.0?}: \
             is the bot being restarted again and again?"
        );
        sleep(pause).await;
    }
    Some(budget)
}

/// Ends when the session has to be given up, and says why.
async fn watch(api: &Api, listener: &Listener, shards: u32) -> &'static str {
    let mut deaf_since = None;
    let mut counted = listener.sessions() + u64::from(shards);
    loop {
        sleep(BETWEEN_LOOKS).await;
        if api.liveness.has_beaten_within(LATELY).await {
            deaf_since = None;
        } else if deaf_since.get_or_insert_with(Instant::now).elapsed()
            > MENDING + STARTING_A_SHARD * shards
        {
            return "the gateway has gone silent";
        }
        if listener.sessions() > counted {
            counted = listener.sessions();
            if SessionBudget::ask(api).await.is_ok_and(|it| it.is_nearly_spent()) {
                return "too many sessions have been started today";
            }
        }
    }
}
