//! What two players settle between them: wan tu som, draws, take-backs and an abort.

use std::sync::Arc;

use super::seated::{News, SeatedPlayer};
use super::table::Games;
use crate::animals::{Concession, manners};
use crate::chat::protocol::{Answer, GameRef, Refusal, Request, Result, names, refuse, require};
use crate::chat::services::SearchKind;
use crate::game::{DrawBy, Hand, Outcome, WinBy};
use crate::rules::Side;
use crate::session::{Offer, Proposal, SavedGame};
use crate::wording::{Language, say};

impl Games {
    /// A person answers in their own time, and an animal at once.
    pub(super) async fn offer_draw(self: &Arc<Self>, request: &Request) -> Result<Answer> {
        let mut seated = self.seat(request).await?;
        let saved = seated.saved();
        let Some((side, animal)) = saved.animal() else {
            return seated.propose(Proposal::Draw).await;
        };
        seated.check_fresh()?;
        let is_offered = saved.notes.offer.is_some();
        let seen = GameRef::of(saved);
        let game = saved.game.clone();
        drop(seated);

        let endgames = self.searches.endgames_near(game.position());
        let weigh = move || is_offered || manners::accepts_draw(&game, side, endgames);
        let accepts = self.searches.run(SearchKind::Quick, request.from.account, weigh).await?;
        require!(
            accepts,
            refuse!("refuse-animal-plays-on", name = names::animal(request.language, animal))
        );
        let mut seated = self.seat_as_of(request, Some(seen)).await?;
        seated.check_fresh()?;
        seated.show(seated.saved().ended(Outcome::Draw(DrawBy::Agreement)), News::None).await
    }
}

impl SeatedPlayer<'_> {
    pub(super) async fn answer_animal(&mut self, accepts: bool) -> Result<Answer> {
        let saved = self.saved();
        let offer = saved.notes.offer.filter(|_| self.is_fresh());
        let next = match offer.ok_or_else(|| refuse!("refuse-offer-lapsed"))? {
            Concession::Draw if accepts => saved.ended(Outcome::Draw(DrawBy::Agreement)),
            Concession::Resignation if accepts => {
                saved.ended(Outcome::Win(self.side, WinBy::Resignation))
            }
            declined => {
                let mut next = saved.clone();
                next.notes.offer = None;
                next.notes.declined.push(declined);
                next
            }
        };
        self.show(next, News::None).await
    }

    pub(super) async fn throw(&mut self, hand: Hand) -> Result<Answer> {
        let saved = self.saved();
        let toss = saved.duel.as_ref().map(|duel| duel.toss).filter(|toss| toss.is_on());
        let toss = toss.filter(|_| self.is_fresh()).ok_or_else(|| refuse!("refuse-old-button"))?;
        if let Some((_, earlier)) = toss.picked().filter(|&(side, _)| side == self.side) {
            let explain = move |language: Language| {
                say!(language, "refuse-picked-already", hand = names::hand(language, earlier))
            };
            return Err(Refusal::new(explain).into());
        }
        let (toss, winner) = toss.after(self.side, hand);
        // After the first pick, the other player's buttons have to stay good.
        let is_round_over = toss.picked().is_none();
        let mut next = if is_round_over { saved.revised() } else { saved.clone() };
        if winner.is_some_and(|winner| winner != saved.mover()) {
            next.setup.seats.reverse();
        }
        let news = if winner == Some(self.side) { News::None } else { News::ForTheOther };
        self.show(next.with_duel(|duel| duel.toss = toss), news).await
    }

    async fn propose(&mut self, proposal: Proposal) -> Result<Answer> {
        self.check_fresh()?;
        self.check_begun()?;
        let duel = self.saved().duel.as_ref().ok_or(Refusal::UnknownButton)?;
        if let Some(earlier) = duel.offer {
            // Each offer can ping, so a player gets one for each position.
            require!(earlier.by != self.side, refuse!("refuse-offered-already"));
            if !earlier.declined && [earlier.proposal, proposal] == [Proposal::Draw; 2] {
                return self.grant(earlier).await;
            }
            require!(earlier.declined, refuse!("refuse-answer-first"));
        }
        let offer = Some(Offer { proposal, by: self.side, declined: false });
        self.show(self.saved().clone().with_duel(|duel| duel.offer = offer), News::ForTheOther)
            .await
    }

    pub(super) async fn answer_offer(
        &mut self,
        proposal: Proposal,
        agrees: bool,
    ) -> Result<Answer> {
        let offer = self.saved().duel.as_ref().and_then(|duel| duel.offer);
        let offer = offer.filter(|it| it.proposal == proposal && !it.declined && self.is_fresh());
        let offer = offer.ok_or_else(|| refuse!("refuse-offer-lapsed"))?;
        require!(offer.by != self.side, refuse!("refuse-own-offer"));
        if agrees {
            return self.grant(offer).await;
        }
        let declined = Some(Offer { declined: true, ..offer });
        self.show(self.saved().clone().with_duel(|duel| duel.offer = declined), News::None).await
    }

    /// Against an animal this needs no consent.
    pub(super) async fn undo(&mut self) -> Result<Answer> {
        self.check_fresh()?;
        match self.undone(self.side)? {
            SavedGame { duel: Some(_), .. } => self.propose(Proposal::TakeBack).await,
            undone => self.show(undone, News::None).await,
        }
    }

    pub(super) async fn abort(&mut self) -> Result<Answer> {
        require!(self.saved().fixture().is_none(), refuse!("refuse-no-abort-in-events"));
        require!(self.saved().can_be_aborted(), refuse!("refuse-too-late-to-abort"));
        self.show_regardless(self.saved().ended(Outcome::Aborted), News::ForTheOther).await
    }

    async fn grant(&mut self, offer: Offer) -> Result<Answer> {
        let next = match offer.proposal {
            Proposal::Draw => self.saved().ended(Outcome::Draw(DrawBy::Agreement)),
            Proposal::TakeBack => self.undone(offer.by)?,
        };
        self.show(next, News::ForTheOther).await
    }

    fn undone(&self, by: Side) -> Result<SavedGame, Refusal> {
        self.saved().undone(by, self.at).ok_or_else(|| refuse!("refuse-nothing-to-undo"))
    }
}
