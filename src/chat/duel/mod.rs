//! What only a game between two people has: wan tu som, offers, an abort and clocks.

mod offers;
mod presence;
mod timing;
mod toss;

use std::{borrow::Cow, sync::Arc};

pub(super) use self::{presence::Presence, timing::STAMP_GRACE};
use super::{
    Answer, Chat, Request,
    button::ButtonId,
    refusal::{Error, Refusal},
    seated::News,
};
use crate::{
    game::{Draft, Outcome},
    store::{Duel, SavedGame},
};

impl Chat {
    pub(super) async fn abort(
        self: &Arc<Self>,
        request: &Request,
        id: Option<&ButtonId>,
    ) -> Result<Answer, Error> {
        let mut seated = self.sit(request, id).await?;
        if seated.saved().fixture().is_some() {
            return Err(Refusal::NoAbortInEvents.into());
        } else if !seated.saved().can_be_aborted() {
            return Err(Refusal::TooLateToAbort.into());
        }
        seated.show_regardless(seated.saved().ended(Outcome::Aborted), News::ForTheOther).await
    }
}

impl SavedGame {
    /// Changes what only a game between people has, if this is one.
    pub(super) fn with_duel(mut self, change: impl FnOnce(&mut Duel)) -> Self {
        self.duel.as_mut().map(change);
        self
    }

    pub(super) fn is_tossing(&self) -> bool {
        self.game.outcome().is_none() && self.duel.as_ref().is_some_and(|duel| duel.toss.is_on())
    }

    /// The game as everyone may see it.
    pub(super) fn in_public(&self) -> Cow<'_, Self> {
        if self.duel.is_some() && self.draft != Draft::default() {
            Cow::Owned(self.drafting(Draft::default()))
        } else {
            Cow::Borrowed(self)
        }
    }
}
