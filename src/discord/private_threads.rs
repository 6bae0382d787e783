//! Whether the bot has been added to a private thread. Commands can be used in one without it, and
//! an interaction's permissions do not say so.

use std::time::Duration;

use dashmap::DashMap;
use tokio::time::{Instant, timeout};

use super::api::Api;
use crate::ids::ChannelId;

const REMEMBERED_FOR: Duration = Duration::from_secs(60);
/// The interaction has yet to be acknowledged.
const PATIENCE: Duration = Duration::from_millis(800);

#[derive(Default)]
pub(super) struct PrivateThreads(DashMap<ChannelId, (bool, Instant)>);

impl PrivateThreads {
    /// In doubt it says no, because a game that goes by tokens works either way.
    pub(super) async fn has_bot(&self, api: &Api, thread: ChannelId) -> bool {
        self.0.retain(|_, (_, at)| at.elapsed() < REMEMBERED_FOR);
        if let Some(has_bot) = self.0.get(&thread).map(|it| it.0) {
            return has_bot;
        }
        let has_bot = matches!(timeout(PATIENCE, api.look_up(thread)).await, Ok(Ok(_)));
        self.0.insert(thread, (has_bot, Instant::now()));
        has_bot
    }

    /// For when the bot may have been added.
    pub(super) fn forget(&self, thread: ChannelId) {
        self.0.remove(&thread);
    }
}
