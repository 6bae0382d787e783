//! When a game next needs the scheduler, and what a fallen flag means.

use std::{sync::Arc, time::Duration};

use crate::{
    chat::{
        Chat,
        table::{Table, TableHandle},
    },
    clock::Timestamp,
    game::{Outcome, TimeControl, WinBy},
    store::{Deadline, Due, SavedGame, StoreError, Update},
};

/// How long after the flag a move that was stamped before it may still take to arrive.
pub(in crate::chat) const STAMP_GRACE: Duration = Duration::from_secs(2);
/// How long wan tu som waits, before a game with a live clock.
const LIVE_TOSS: Duration = Duration::from_secs(10 * 60);

impl Chat {
    pub(in crate::chat) fn deadline(&self, saved: &SavedGame, now: Timestamp) -> Option<Deadline> {
        let abandon = |after| Deadline { due: Due::Abandon, at: now + after };
        let mover = saved.mover();
        let patience = self.house.abandon_after;
        Some(match saved.duel.as_ref().map(|duel| &duel.clocks) {
            _ if saved.game.outcome().is_some() => return None,
            None => abandon(patience),
            Some(clocks) if saved.is_tossing() && clocks.control.is_live() => abandon(LIVE_TOSS),
            Some(clocks) => match (clocks.reminder_at(mover), clocks.flag_at(mover)) {
                (Some(at), _) => Deadline { due: Due::Remind, at },
                (None, Some(at)) => Deadline { due: Due::Flag, at: at + STAMP_GRACE },
                // Nobody loses by a board that never reached them.
                (None, None) => abandon(patience.max(clocks.allowance)),
            },
        })
    }

    pub(in crate::chat) async fn remind(
        self: &Arc<Self>,
        handle: &TableHandle,
        table: &mut Table,
    ) -> Result<(), StoreError> {
        let saved = &table.saved;
        let is_of_use =
            |&mover: &_| self.wants_pings(mover) && !saved.is_out_of_time(self.clock.now());
        let owed = saved.person_to_move().filter(is_of_use).map(Update::Reminder);
        let next = saved.clone().with_duel(|it| it.clocks.reminded[saved.mover() as usize] = true);
        self.commit(handle, table, next, owed).await.map(drop)
    }

    pub(in crate::chat) async fn drop_flag(
        self: &Arc<Self>,
        handle: &TableHandle,
        table: &mut Table,
    ) -> Result<(), StoreError> {
        let saved = &table.saved;
        let outcome = match saved.control() {
            // Whoever made the challenge may have left before it was accepted.
            _ if saved.can_be_aborted() => Outcome::Aborted,
            TimeControl::None => Outcome::Win(!saved.mover(), WinBy::Absence),
            _ => Outcome::Win(!saved.mover(), WinBy::Time),
        };
        let stays_put = saved.control().is_live() && !table.outbox.is_buried();
        let owed = if stays_put { Update::REDRAW } else { Update::new_board(None) };
        self.commit(handle, table, saved.ended(outcome), Some(owed)).await.map(drop)
    }
}

impl SavedGame {
    pub(in crate::chat) fn control(&self) -> TimeControl {
        self.duel.as_ref().map(|duel| duel.clocks.control).unwrap_or_default()
    }

    pub(in crate::chat) fn is_out_of_time(&self, at: Timestamp) -> bool {
        self.duel.as_ref().is_some_and(|duel| duel.clocks.left_at(self.mover(), at).is_zero())
    }

    /// The game once a board that shows it has arrived, if that sets a clock going.
    pub(in crate::chat) fn delivered(&self, now: Timestamp) -> Option<Self> {
        let is_waiting = self.to_move().is_some() && self.duel.as_ref()?.clocks.since.is_none();
        is_waiting.then(|| self.clone().with_duel(|duel| duel.clocks.since = Some(now)))
    }
}
