//! The one scheduler, which acts on the deadlines in the database.

use std::{sync::Arc, time::Duration};

use super::Chat;
use crate::{
    game::Outcome,
    store::{Owed, StoreError},
};

const TICK: Duration = Duration::from_secs(1);
/// Nobody could move while the bot was down, so after a start every game has this long at least.
const GRACE_AFTER_START: Duration = Duration::from_secs(60 * 60);

impl Chat {
    pub(super) async fn watch_deadlines(self: &Arc<Self>) {
        let earliest = self.clock.now() + GRACE_AFTER_START.min(self.house.abandon_after);
        if let Err(error) = self.store.postpone_deadlines(earliest).await {
            tracing::error!(%error, "could not postpone the deadlines");
        }
        let chat = Arc::clone(self);
        tokio::spawn(self.closing.clone().run_until_cancelled_owned(async move {
            loop {
                tokio::time::sleep(TICK).await;
                if let Err(error) = chat.meet_deadlines().await {
                    tracing::error!(%error, "could not close abandoned games");
                }
            }
        }));
    }

    pub(super) async fn meet_deadlines(self: &Arc<Self>) -> Result<(), StoreError> {
        for (channel, game) in self.store.overdue(self.clock.now()).await? {
            let Some(handle) = self.table(channel) else { continue };
            let mut table = handle.lock().await;
            // A move may have come in since, and under the lock none can.
            if table.saved.id == game && self.store.is_overdue(game, self.clock.now()).await? {
                let next = table.saved.ended(Outcome::Abandoned);
                self.commit(&handle, &mut table, next, Owed::REDRAW).await?;
            }
        }
        Ok(())
    }
}
