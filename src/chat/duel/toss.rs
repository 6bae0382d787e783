use std::sync::Arc;

use crate::{
    chat::{
        Answer, Chat, Request,
        button::ButtonId,
        refusal::{Error, Refusal},
        seated::News,
    },
    game::Hand,
};

impl Chat {
    pub(in crate::chat) async fn throw(
        self: &Arc<Self>,
        request: &Request,
        id: &ButtonId,
        hand: Hand,
    ) -> Result<Answer, Error> {
        let mut seated = self.sit(request, Some(id)).await?;
        seated.check_fresh(Some(id))?;
        let saved = seated.saved();
        let seat = seated.side;
        let toss = saved.duel.as_ref().map(|duel| duel.toss).filter(|toss| toss.is_on());
        let toss = toss.ok_or(Refusal::OldButton)?;
        if let Some((_, earlier)) = toss.picked().filter(|&(side, _)| side == seat) {
            return Err(Refusal::PickedAlready(earlier).into());
        }

        let (toss, winner) = toss.after(seat, hand);
        // After the first pick, the other player's buttons have to stay good.
        let is_round_over = toss.picked().is_none();
        let mut next = if is_round_over { saved.revised() } else { saved.clone() };
        if winner.is_some_and(|winner| winner != saved.mover()) {
            next.setup.seats.reverse();
        }
        let news = if winner == Some(seat) { News::None } else { News::ForTheOther };
        seated.show(next.with_duel(|duel| duel.toss = toss), news).await
    }
}
