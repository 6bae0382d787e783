//! What follows a move by itself: a planned reply, forced moves, and the explanation of a huff.

use super::table::Games;
use crate::clock::Timestamp;
use crate::rules::Turn;
use crate::session::SavedGame;
use crate::store::StoreError;

impl Games {
    /// `next` is one turn on from `before`. All that follows is saved with that turn, so a crash
    /// cannot come between them, and an undo does not set it off again.
    pub(super) async fn follow_up(
        &self,
        before: &SavedGame,
        mut next: SavedGame,
        at: Timestamp,
    ) -> Result<SavedGame, StoreError> {
        let mut planned = planned_reply(before, &next);
        while let Some(turn) = planned.take().or_else(|| self.forced_turn(&next)) {
            next = next.after_automatic(turn, at).expect("the turn was found in this position");
        }
        for (ply, played) in next.game.history().iter().enumerate().skip(before.game.turns().len())
        {
            if played.turn.huff().is_some()
                && let Some(victim) = next.setup.seat(!played.side()).account()
                && !self.settings.of(victim).knows_huffing
            {
                self.settings.change(victim, |it| it.knows_huffing = true).await?;
                next.notes.first_huff = Some(ply);
            }
        }
        Ok(next)
    }

    fn forced_turn(&self, saved: &SavedGame) -> Option<Turn> {
        let is_wanted = saved.is_voting() || self.settings.of(saved.person_to_move()?).plays_forced;
        (is_wanted && saved.game.turns_offered() == 1)
            .then(|| saved.game.position().legal_turns().pop())?
    }
}

fn planned_reply(before: &SavedGame, next: &SavedGame) -> Option<Turn> {
    next.to_move()?;
    let played = next.game.turns().last()?;
    let is_played = |text| before.game.position().parse_turn(text).is_ok_and(|it| it == *played);
    let plan = before.duel.as_ref()?.plans.iter().find(|it| is_played(&it.after))?;
    next.game.position().parse_turn(&plan.reply).ok()
}
