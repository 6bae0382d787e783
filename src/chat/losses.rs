//! What others take away: a board, a channel, or the bot's place in a server.

use std::sync::Arc;

use super::Chat;
use crate::{
    ids::{ChannelId, MessageId, ServerId},
    store::StoreError,
};

impl Chat {
    /// Shows the game again if its board was among them.
    pub(crate) async fn messages_deleted(self: &Arc<Self>, channel: ChannelId, ids: &[MessageId]) {
        let Some(handle) = self.table(channel) else { return };
        let mut table = handle.lock().await;
        let revision = table.saved.revision;
        // Once for each position, or it could go on for ever with a bot that tidies the channel.
        if table.saved.board.is_some_and(|board| ids.contains(&board))
            && table.outbox.restored_at.replace(revision) != Some(revision)
        {
            self.redraw(&handle, &mut table).await;
        }
    }

    /// Closes the games of a channel that has been deleted, and of the threads that went with it.
    pub(crate) async fn channel_deleted(self: &Arc<Self>, channel: ChannelId) {
        if let Err(error) = self.events_lose(channel).await {
            tracing::error!(%channel, %error, "could not look after an event");
        }
        for handle in self.all_tables() {
            let mut table = handle.lock().await;
            let home = table.saved.duel.as_ref().and_then(|duel| duel.home);
            if table.saved.setup.channel == channel {
                if let Err(error) = self.call_off(&handle, &mut table).await {
                    tracing::error!(%channel, %error, "could not close a game");
                }
            } else if home.is_some_and(|home| home.channel == channel) {
                // Its own thread may outlive that channel. A redraw finds out.
                self.redraw(&handle, &mut table).await;
            }
        }
    }

    /// Closes all that is on in a server which has removed the bot. Records and settings stay.
    pub(crate) async fn removed_from(self: &Arc<Self>, server: ServerId) {
        if let Err(error) = self.close_all_in(server).await {
            tracing::error!(%server, %error, "could not close a server's games");
        }
    }

    async fn close_all_in(self: &Arc<Self>, server: ServerId) -> Result<(), StoreError> {
        // First, or an event would have its games played again.
        self.cancel_events_in(server).await?;
        for handle in self.all_tables() {
            let mut table = handle.lock().await;
            if table.saved.setup.server == Some(server) {
                self.call_off(&handle, &mut table).await?;
            }
        }
        for challenge in self.store.challenges(None).await? {
            if challenge.server == server {
                self.expire(challenge.id).await?;
            }
        }
        if let Some(post) = self.store.daily_post(server).await? {
            self.store.stop_daily_post(post).await?;
            self.posted.remove(&server);
        }
        Ok(())
    }
}
