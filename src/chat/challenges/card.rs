//! The challenges that are in memory, each with its card: the message that shows it.

use std::sync::Arc;

use async_trait::async_trait;
use dashmap::DashMap;
use tokio::sync::Mutex;

use super::words;
use crate::chat::outbox::{Delivery, Outbox, Source, Target};
use crate::chat::protocol::{Fault, Hold, Message, Result};
use crate::chat::services::{Handle, Locked, Services, Settings};
use crate::clock::Clock;
use crate::ids::ChallengeId;
use crate::session::{Challenge, ChallengeState, PendingMessage, Person, Subject, Update};
use crate::store::{Store, StoreError};
use crate::wording::Language;

/// The challenges that are open, and those whose card has yet to say otherwise.
pub(super) struct Cards {
    all: DashMap<ChallengeId, Arc<Mutex<Challenge>>>,
    pub outbox: Arc<Outbox>,
    pub store: Store,
    pub settings: Arc<Settings>,
    pub clock: Arc<dyn Clock>,
}

/// Locked while it is answered, the opening of a thread included.
pub(super) type Card = Handle<Cards, Challenge>;
pub(super) type LockedCard = Locked<Cards, Challenge>;

impl Cards {
    pub(super) fn new(services: &Services, outbox: &Arc<Outbox>) -> Arc<Self> {
        let Services { store, settings, clock, .. } = services.clone();
        Self { all: DashMap::new(), outbox: Arc::clone(outbox), store, settings, clock }.into()
    }

    pub(super) async fn load(
        self: &Arc<Self>,
        pending: &[PendingMessage],
    ) -> Result<(), StoreError> {
        self.store.drop_damaged_challenges().await?;
        for challenge in self.store.challenges(None).await? {
            self.insert(challenge);
        }
        for message in pending {
            if let Subject::Challenge(id) = message.subject
                && let Some(card) = self.get(id)
            {
                self.outbox.restore(message, Arc::new(card));
            }
        }
        Ok(())
    }

    pub(super) fn insert(self: &Arc<Self>, challenge: Challenge) -> Card {
        Handle::new(self, &self.all.entry(challenge.id).insert(Arc::new(challenge.into())))
    }

    pub(super) fn get(self: &Arc<Self>, id: ChallengeId) -> Option<Card> {
        Some(Handle::new(self, &*self.all.get(&id)?))
    }

    pub(super) fn language(&self, challenge: &Challenge) -> Language {
        let opponent = challenge.opponent.as_ref().map(|it| it.account);
        self.settings
            .shared_language([Some(challenge.challenger.account), opponent], challenge.server)
    }

    /// Whom its card pings.
    pub(super) fn called_by<'a>(&self, challenge: &'a Challenge) -> Option<&'a Person> {
        let is_open = challenge.state == ChallengeState::Open;
        challenge.opponent.as_ref().filter(|it| is_open && self.settings.wants_pings(it.account))
    }
}

impl Card {
    pub(super) fn show(&self, pending: PendingMessage) -> Hold {
        self.owner.outbox.send(pending, Arc::new(self.clone()))
    }
}

impl LockedCard {
    /// Closes a challenge that is still open, without a game.
    pub(super) async fn close(
        &mut self,
        state: ChallengeState,
        card: Update,
    ) -> Result<Option<Hold>, StoreError> {
        if self.state != ChallengeState::Open {
            return Ok(None);
        }
        let Cards { store, clock, .. } = &*self.handle.owner;
        let pending =
            store.close_challenge(Challenge { state, ..self.clone() }, card, clock.now()).await?;
        self.state = state;
        Ok(Some(self.handle.show(pending)))
    }
}

#[async_trait]
impl Source for Card {
    async fn target(&self, pending: &PendingMessage) -> Result<Option<Target>, Fault> {
        let challenge = self.lock().await;
        let is_unsent = challenge.card.is_none();
        let token_only = challenge.token_only;

        // Where the bot cannot post, the card of a challenge that is accepted becomes the board.
        let is_board = token_only && matches!(challenge.state, ChallengeState::Accepted(_));
        let card = challenge.card.filter(|_| !is_board);
        let token = pending.token().filter(|_| (is_unsent || token_only) && !is_board);
        let may_post = is_unsent && challenge.state == ChallengeState::Open;
        Ok(Some(Target { token, token_only, may_post, ..Target::new(challenge.channel, card) }))
    }

    async fn draw(&self, _: &PendingMessage, nameless: bool) -> Message {
        let challenge = self.lock().await;
        let cards = &self.owner;
        let patience = cards.settings.house.abandon_after;
        let calls = cards.called_by(&challenge).cloned().into_iter().collect();
        Message { calls, ..words::card(&challenge, cards.language(&challenge), patience, nameless) }
    }

    /// An open challenge whose card was refused is left to expire.
    async fn record(&self, delivery: Delivery<'_>) -> Result<Option<PendingMessage>, Fault> {
        let Delivery { subject, receipt, store, .. } = delivery;
        let Cards { all, outbox, .. } = &*self.owner;
        let mut challenge = self.lock().await;
        let is_done = challenge.state != ChallengeState::Open && outbox.is_last(subject, &receipt);
        challenge.card = challenge.card.or(receipt.message);
        store.record_card(challenge.id, is_done, receipt).await?;
        if is_done {
            all.remove(&challenge.id);
        }
        Ok(None)
    }
}
