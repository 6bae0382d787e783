//! Keeps the bot connected: starts the shards, and restarts them if Discord demands it.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Error, anyhow};
use futures_util::future::select_all;
use tokio::time::{Instant, sleep};

use super::api::Api;
use super::budget::SessionBudget;
use super::events::Events;
use super::shard::{Closed, Gateway, Shard};
use crate::{chat::Failure, config::Connection};

/// The intents `GUILDS`, `GUILD_MESSAGES` and `DIRECT_MESSAGES`. The first reports deleted threads
/// and the bot's removal from a server.
const INTENTS: u64 = 1 | 1 << 9 | 1 << 12;
const MESSAGE_CONTENT: u64 = 1 << 15;

const CHECK_INTERVAL: Duration = Duration::from_secs(5);
const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

pub(super) const BAD_TOKEN: &str = "Discord did not accept DISCORD_TOKEN. Copy a new one from \
    Bot > Reset Token at https://discord.com/developers/applications";

pub(super) const NO_BARE_MOVES: &str = "the Message Content intent is off, so moves typed on their \
    own cannot be read; buttons, /dam move and mentions all work. To switch it on, open \
    https://discord.com/developers/applications, choose the bot, then Bot > Privileged Gateway \
    Intents > Message Content Intent, and restart. Set bare_moves = false to do without it";

/// Returns only when Discord rejects the bot permanently.
pub(super) async fn run(connection: &Connection, events: &Arc<Events>) -> Error {
    let mut reads_content = connection.bare_moves;
    loop {
        let Some(SessionBudget { url, shards, .. }) = wait_for_budget(&events.api).await else {
            return anyhow!(BAD_TOKEN);
        };
        events.chat.hear_bare_moves(reads_content);
        let gateway = Gateway {
            url: connection.gateway.as_ref().map_or(url, ToString::to_string),
            is_replaced: connection.gateway.is_some(),
            intents: if reads_content { INTENTS | MESSAGE_CONTENT } else { INTENTS },
            shards: shards.max(1),
            events,
            next_identify: Instant::now().into(),
        };
        tracing::info!(shards, "connecting");
        let statuses = events.api.liveness.reset(gateway.shards);
        // Counted before any shard runs, since one may be ready before the watch first wakes.
        let expected_sessions = events.sessions.load(Ordering::Relaxed) + u64::from(shards);
        let start = |(id, status)| Box::pin(Shard::new(&gateway, id, status).run());
        let error = tokio::select! {
            (closed, ..) = select_all((0..).zip(statuses).map(start)) => Error::from(closed),
            reason = watch(events, expected_sessions) => anyhow!(reason),
        };
        match error.downcast_ref() {
            Some(Closed(4004)) => return anyhow!(BAD_TOKEN),
            // A privileged intent is not switched on.
            Some(Closed(4014)) if reads_content => {
                tracing::warn!("{NO_BARE_MOVES}");
                reads_content = false;
            }
            // The API version or the intents are not accepted.
            Some(Closed(4012..=4014)) => return error.context("Discord turned the bot away"),
            _ => {
                tracing::warn!("beginning again: {error:#}");
                sleep(FIRST_PAUSE).await;
            }
        }
    }
}

/// Waits until Discord answers and a session can be spared. Returns `None` if the token is bad.
async fn wait_for_budget(api: &Api) -> Option<SessionBudget> {
    let mut pause = FIRST_PAUSE;
    let budget = loop {
        match SessionBudget::fetch(api).await {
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

/// Returns once the shards have to be stopped, because they start sessions without asking.
async fn watch(events: &Events, mut expected_sessions: u64) -> &'static str {
    let Events { api, sessions, .. } = events;
    loop {
        sleep(CHECK_INTERVAL).await;
        let started = sessions.load(Ordering::Relaxed);
        if started > expected_sessions {
            expected_sessions = started;
            match SessionBudget::fetch(api).await {
                Ok(it) if it.is_nearly_spent() => return "too many sessions were started today",
                Ok(_) => {}
                Err(failure) => tracing::warn!(%failure, "cannot ask how many sessions are left"),
            }
        }
    }
}
