//! An edit leaves a message where it is, so a board that talk has pushed up is posted anew.

use std::sync::Arc;

use super::Outbox;
use crate::{
    chat::Chat,
    ids::{ChannelId, MessageId},
    store::{StoreError, Update},
};

/// After this many messages a phone no longer shows the whole board. The next change moves it.
const BURIED: u32 = 3;
/// After this many it comes down at once, though only once for each position.
const OUT_OF_SIGHT: u32 = 8;

impl Outbox {
    pub(in crate::chat) fn is_buried(&self) -> bool {
        self.talk >= BURIED
    }
}

impl Chat {
    /// Counts a message that was no move, where two people are playing.
    pub(in crate::chat) async fn note_talk(
        self: &Arc<Self>,
        channel: ChannelId,
        message: MessageId,
    ) -> Result<(), StoreError> {
        let Some(handle) = self.table(channel) else { return Ok(()) };
        let mut table = handle.lock().await;
        let saved = &table.saved;
        let is_below = saved.board.is_some_and(|board| board < message);
        if saved.duel.is_none() || saved.game.outcome().is_some() || !is_below {
            return Ok(());
        }
        let revision = Some(saved.revision);
        table.outbox.talk += 1;
        if table.outbox.talk >= OUT_OF_SIGHT && table.outbox.lifted_at != revision {
            table.outbox.lifted_at = revision;
            let same = table.saved.clone();
            self.commit(&handle, &mut table, same, Some(Update::new_board(None))).await?;
        }
        Ok(())
    }
}
