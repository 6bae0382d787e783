//! Whether the bot has been added to a private thread. Commands can be used in one without it, and
//! an interaction's permissions do not say so.

use std::time::Duration;

use dashmap::DashMap;
use tokio::time::{Instant, timeout};

use super::api::Api;
use crate::{chat::Failure, ids::ChannelId};

const TRUSTED_FOR: Duration = Duration::from_secs(60);
const REMEMBERED_FOR: Duration = Duration::from_secs(24 * 60 * 60);
/// The interaction has yet to be acknowledged.
const PATIENCE: Duration = Duration::from_millis(800);

#[derive(Default)]
pub(super) struct PrivateThreads(DashMap<ChannelId, (bool, Instant)>);

impl PrivateThreads {
    /// If Discord does not say in time, the last answer stands. With none, it says yes.
    pub(super) async fn has_bot(&self, api: &Api, thread: ChannelId) -> bool {
        self.0.retain(|_, (_, at)| at.elapsed() < REMEMBERED_FOR);
        let last = self.0.get(&thread).map(|it| *it);
        if let Some((has_bot, _)) = last.filter(|(_, at)| at.elapsed() < TRUSTED_FOR) {
            return has_bot;
        }
        let has_bot = match timeout(PATIENCE, api.look_up(thread)).await {
            Ok(Ok(_)) => true,
            Ok(Err(Failure::Forbidden | Failure::ChannelGone)) => false,
            _ => return last.is_none_or(|(has_bot, _)| has_bot),
        };
        self.0.insert(thread, (has_bot, Instant::now()));
        has_bot
    }

    /// For when the bot may have been added.
    pub(super) fn forget(&self, thread: ChannelId) {
        self.0.remove(&thread);
    }
}
