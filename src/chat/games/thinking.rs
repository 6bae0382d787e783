//! The animals' turns.

use std::{sync::Arc, time::Duration};

use tokio_util::sync::CancellationToken;

use super::table::{Games, LockedTable, TableHandle};
use crate::animals::Opponent;
use crate::chat::protocol::{Fault, Result};
use crate::chat::services::{Decision, catch_panic};
use crate::session::{SavedGame, Update};
use crate::store::StoreError;

/// Between tries at saving a move while the disk fails. No player can be asked to try again.
const BETWEEN_SAVES: Duration = Duration::from_secs(2);

impl LockedTable {
    /// Sets the animal thinking, if it is to move and is not thinking already.
    pub(super) fn wake_animal(&mut self) {
        let is_to_move =
            |(side, _): &_| self.saved.to_move().is_some() && self.saved.mover() == *side;
        let (Some((_, animal)), None) = (self.saved.opponent().filter(is_to_move), &self.thinking)
        else {
            return;
        };
        let wanted = self.handle.owner.tasks.closing.child_token();
        self.thinking = Some((wanted.clone(), wanted.clone().drop_guard()));
        let handle = self.handle.clone();
        let saved = Arc::clone(&self.saved);
        let what = format!("move the animal in game {}", saved.id);
        self.handle.owner.tasks.spawn(what, async move {
            let result = catch_panic(handle.think(animal, saved, &wanted)).await;
            if result.is_err() {
                // The player's next tap or command wakes it again.
                handle.lock().await.thinking.take_if(|_| !wanted.is_cancelled());
            }
            result
        });
    }

    /// Plays what a search found, unless an undo or a resignation got there first.
    pub(crate) async fn play_found(&mut self, revision: u32, found: Decision) -> Result<(), Fault> {
        if self.saved.revision == revision {
            let games = &self.handle.owner;
            let now = games.clock.now();
            let mut next = self.saved.after(found.turn, now).expect("a search finds legal turns");
            next.notes.remark_on(&next.game);
            next.notes.offer = found.offer.filter(|it| !next.notes.declined.contains(it));
            let next = games.follow_up(&self.saved, next, now).await?;
            self.commit(next, Update::EDIT).await?;
        }
        Ok(())
    }
}

impl TableHandle {
    async fn think(
        &self,
        animal: Opponent,
        saved: Arc<SavedGame>,
        wanted: &CancellationToken,
    ) -> Result<(), Fault> {
        let Games { searches, tasks, .. } = &*self.owner;
        let revision = saved.revision;
        let found = wanted.run_until_cancelled(searches.think(animal, saved)).await;
        let Some(found) = found.transpose()? else { return Ok(()) };
        loop {
            match self.lock().await.play_found(revision, found.clone()).await {
                Err(fault @ Fault::Store(StoreError::Unsaved(_))) => {
                    tasks.report("save a move", &fault);
                }
                result => return result,
            }
            if !tasks.sleep(BETWEEN_SAVES).await {
                return Ok(());
            }
        }
    }
}
