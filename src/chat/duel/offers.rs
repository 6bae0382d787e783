//! Draws and take-backs, which need the other player's consent.

use std::sync::Arc;

use crate::{
    chat::{
        Answer, Chat, Request,
        button::ButtonId,
        refusal::{Error, Refusal},
        seated::{News, SeatedPlayer},
    },
    game::{DrawBy, Outcome},
    store::{Offer, Proposal},
};

impl Chat {
    pub(in crate::chat) async fn propose(
        self: &Arc<Self>,
        request: &Request,
        id: Option<&ButtonId>,
        proposal: Proposal,
    ) -> Result<Answer, Error> {
        let mut seated = self.sit(request, id).await?;
        seated.check_fresh(id)?;
        seated.propose(proposal).await
    }

    pub(in crate::chat) async fn answer_offer(
        self: &Arc<Self>,
        request: &Request,
        id: &ButtonId,
        proposal: Proposal,
        agrees: bool,
    ) -> Result<Answer, Error> {
        let mut seated = self.sit(request, Some(id)).await?;
        let saved = seated.saved();
        let offer = saved.duel.as_ref().and_then(|duel| duel.offer);
        let offer = offer
            .filter(|it| it.proposal == proposal && !it.declined && id.revision == saved.revision)
            .ok_or(Refusal::OfferLapsed)?;
        if offer.by == seated.side {
            return Err(Refusal::OwnOffer.into());
        }
        if agrees {
            return seated.grant(offer).await;
        }
        let declined = Some(Offer { declined: true, ..offer });
        seated.show(saved.clone().with_duel(|duel| duel.offer = declined), News::None).await
    }
}

impl SeatedPlayer<'_> {
    pub(in crate::chat) async fn propose(&mut self, proposal: Proposal) -> Result<Answer, Error> {
        self.check_begun()?;
        let duel = self.saved().duel.as_ref().ok_or(Refusal::AnimalsPlayOn)?;
        match duel.offer {
            // Each offer can ping, so a player gets one for each position.
            Some(earlier) if earlier.by == self.side => Err(Refusal::OfferedAlready.into()),
            Some(theirs @ Offer { declined: false, proposal: Proposal::Draw, .. })
                if proposal == Proposal::Draw =>
            {
                self.grant(theirs).await
            }
            Some(Offer { declined: false, .. }) => Err(Refusal::AnswerFirst.into()),
            _ => {
                let offer = Some(Offer { proposal, by: self.side, declined: false });
                let next = self.saved().clone().with_duel(|duel| duel.offer = offer);
                self.show(next, News::ForTheOther).await
            }
        }
    }

    async fn grant(&mut self, offer: Offer) -> Result<Answer, Error> {
        let next = match offer.proposal {
            Proposal::Draw => self.saved().ended(Outcome::Draw(DrawBy::Agreement)),
            Proposal::TakeBack => {
                self.saved().undone(offer.by, self.at).ok_or(Refusal::NothingToUndo)?
            }
        };
        self.show(next, News::ForTheOther).await
    }
}
