//! Pausing in an arena, and what happens to someone who does not move there.

use std::sync::Arc;

use super::context::TournamentRequest;
use super::registry::{LockedTournament, TournamentHandle};
use crate::chat::protocol::{Fault, Result};
use crate::clock::Timestamp;
use crate::game::{Outcome, WinBy};
use crate::ids::ChannelId;
use crate::session::SavedGame;
use crate::tournament::{EntrantId, Plan};
use crate::wording::say;

impl TournamentRequest<'_> {
    pub(super) async fn pause(&mut self) -> Result<String> {
        let id = self.entrant(None)?;
        self.change(move |event, _| event.pause(id, true)).await?;
        let playing = self.event().match_of(id, None).is_ok_and(|it| self.event()[it].is_on());
        Ok(say!(self.request.language, "arena-paused", playing))
    }

    pub(super) async fn resume(&mut self, id: EntrantId) -> Result<String> {
        self.change(move |event, _| event.pause(id, false)).await?;
        Ok(say!(self.request.language, "arena-joined"))
    }
}

impl LockedTournament {
    /// The threads in which someone's first move is overdue. Only an arena has such a limit.
    pub(super) fn unanswered_games(&self, now: Timestamp) -> Vec<ChannelId> {
        let saved = &self.saved;
        let on = saved
            .event
            .individual_matches()
            .filter(|(_, it)| !saved.event.has_rounds() && it.is_on());
        let is_overdue = |&thread: &_| {
            self.handle
                .owner
                .games
                .peek(thread)
                .is_some_and(|it| is_unanswered(&it, &saved.event.plan, now))
        };
        on.filter_map(|(id, _)| saved.thread_of(id)).filter(is_overdue).collect()
    }
}

impl TournamentHandle {
    /// The result is then counted like any other, which pauses the loser.
    pub(super) async fn end_if_unanswered(
        self,
        thread: ChannelId,
        now: Timestamp,
    ) -> Result<(), Fault> {
        // Nobody loses a game in which they could not have moved.
        if self.owner.front.is_shut(thread).await {
            return self.lock().await.lose_channel(thread).await;
        }
        let saved = Arc::clone(&self.lock().await.saved);
        if let Some(mut table) = self.owner.games.lock(thread).await
            && is_unanswered(&table.saved, &saved.event.plan, now)
        {
            let winner = !table.saved.mover();
            table.end(Outcome::Win(winner, WinBy::Absence)).await?;
        }
        Ok(())
    }
}

fn is_unanswered(game: &SavedGame, plan: &Plan, now: Timestamp) -> bool {
    let shown_at = game.duel.as_ref().and_then(|it| it.clocks.since);
    game.fixture().is_some()
        && !game.have_both_moved()
        && shown_at.is_some_and(|at| now - at >= plan.wait)
}
