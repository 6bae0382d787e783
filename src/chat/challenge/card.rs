//! Keeps a challenge's message in step with it.

use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::{Mutex, oneshot};

use super::words;
use crate::{
    chat::{
        Chat, Failure, Message, Person,
        delivery::{Render, Route, SendJob, SendOutcome, Unsent},
    },
    ids::{ChallengeId, ChannelId},
    store::{Challenge, ChallengeState, StoreError},
    wording::Language,
};

pub(in crate::chat) struct Card {
    /// Locked while it is answered, the opening of a thread included.
    pub(super) challenge: Mutex<Challenge>,
    /// Locked while it is sent, so that an older state never overwrites a newer.
    sending: Mutex<()>,
}

/// The challenges that are open, and those whose message has yet to say otherwise.
#[derive(Default)]
pub(in crate::chat) struct Cards {
    all: DashMap<ChallengeId, Arc<Card>>,
    /// Two people who tap Rematch at once must not make two challenges.
    pub(super) issuing: Mutex<()>,
}

impl Cards {
    pub(in crate::chat) fn new(challenges: Vec<Challenge>) -> Self {
        let cards = Self::default();
        for challenge in challenges {
            cards.insert(challenge);
        }
        cards
    }

    pub(super) fn insert(&self, challenge: Challenge) -> Arc<Card> {
        let id = challenge.id;
        let card = Arc::new(Card { challenge: challenge.into(), sending: Mutex::default() });
        self.all.insert(id, Arc::clone(&card));
        card
    }

    pub(super) fn get(&self, id: ChallengeId) -> Option<Arc<Card>> {
        self.all.get(&id).map(|entry| Arc::clone(&entry))
    }
}

struct Showing<'a>(&'a Chat, &'a Card);

impl Render for Showing<'_> {
    /// The state that is sure to be on show.
    type Drawn = ChallengeState;

    async fn draw(&self, nameless: bool, may_be_stale: bool) -> (Message, ChallengeState) {
        let chat = self.0;
        let challenge = self.1.challenge.lock().await;
        let language = chat.card_language(&challenge);
        let mut message = words::card(&challenge, language, chat.house.abandon_after, nameless);
        message.calls = chat.called_by(&challenge).cloned().into_iter().collect();
        (message, if may_be_stale { ChallengeState::Open } else { challenge.state })
    }
}

impl Chat {
    /// It waits for `released`, and uses the challenge's ticket only if that is sent.
    pub(in crate::chat) fn show_card(
        self: &Arc<Self>,
        card: Arc<Card>,
        released: Option<oneshot::Receiver<()>>,
    ) {
        let chat = Arc::clone(self);
        self.work.spawn(async move {
            let _in_turn = card.sending.lock().await;
            let is_repeat = released.is_none();
            if let Some(released) = released
                && released.await.is_err()
            {
                card.challenge.lock().await.token = None;
            }
            if let Err(error) = chat.send_card(&card, is_repeat).await {
                tracing::error!(%error, "could not record a challenge's message");
            }
        });
    }

    pub(in crate::chat) async fn show_owed_cards(self: &Arc<Self>) {
        self.show_cards(|it| it.card.is_none() || it.state != ChallengeState::Open).await;
    }

    pub(in crate::chat) async fn reshow_cards(self: &Arc<Self>, channel: ChannelId) {
        self.show_cards(|it| it.channel == channel).await;
    }

    /// The two players' language if they share one, and otherwise the server's.
    pub(super) fn card_language(&self, challenge: &Challenge) -> Language {
        let opponent = challenge.opponent.as_ref().map(|it| it.account);
        self.shared_language([Some(challenge.challenger.account), opponent], Some(challenge.server))
    }

    pub(super) fn called_by<'a>(&self, challenge: &'a Challenge) -> Option<&'a Person> {
        let is_open = challenge.state == ChallengeState::Open;
        challenge.opponent.as_ref().filter(|it| is_open && self.wants_pings(it.account))
    }

    async fn show_cards(self: &Arc<Self>, is_wanted: impl Fn(&Challenge) -> bool) {
        let cards: Vec<_> = self.cards.all.iter().map(|entry| Arc::clone(&entry)).collect();
        for card in cards {
            if is_wanted(&*card.challenge.lock().await) {
                self.show_card(card, None);
            }
        }
    }

    async fn send_card(&self, card: &Arc<Card>, is_repeat: bool) -> Result<(), StoreError> {
        let before = card.challenge.lock().await.clone();
        let fill = before.token.map(|token| Route::Fill(token, before.issued_at));
        let post = (before.state == ChallengeState::Open).then_some(Route::Post { reply_to: None });
        let job = SendJob {
            channel: before.channel,
            routes: before
                .card
                .map_or(fill.into_iter().chain(post).collect(), |it| vec![Route::Edit(it)]),
            nonce: format!("{:x}c{:x}", before.issued_at.0, before.id.0),
            tried_since: is_repeat.then_some(before.issued_at),
            below: None,
            is_edit: false,
        };
        let (message, shown) = match self.send_job(job, &Showing(self, card)).await {
            SendOutcome::Sent(_, message, shown) => (Some(message), shown),
            SendOutcome::Failed(Failure::Transient { .. }) => {
                self.stall(before.channel, Unsent::Card(Arc::clone(card)), true);
                return Ok(());
            }
            // An open challenge that cannot be shown is left to expire.
            SendOutcome::Failed(_) | SendOutcome::Needless => (None, before.state),
        };

        let mut challenge = card.challenge.lock().await;
        challenge.card = challenge.card.or(message);
        challenge.token = None;
        if shown == ChallengeState::Open {
            return self.store.update_challenge(challenge.clone()).await;
        }
        self.cards.all.remove(&challenge.id);
        self.store.forget_challenge(challenge.id).await
    }
}
