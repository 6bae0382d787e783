//! Challenges: making one, and every way in which it closes.

mod accepting;
mod card;
mod words;

use std::{sync::Arc, time::Duration};

use strum::{Display, EnumString};
use tokio::sync::oneshot;

pub(super) use self::card::{Card, Cards};
use super::{
    Answer, Chat, Person, Request, Response, names,
    refusal::{Error, Refusal},
    starting::check_playable,
};
use crate::{
    ids::{ChallengeId, GameId, MessageId, UserId},
    store::{Challenge, ChallengeState, StoreError, Terms},
    wording::say,
};

/// A live game needs the challenger to be there still.
const LIVE_LIFE: Duration = Duration::from_secs(15 * 60);
const SLOW_LIFE: Duration = Duration::from_secs(24 * 60 * 60);
/// For one person. Each can ping someone.
const MOST_OPEN: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Reply {
    Accept,
    Decline,
    Withdraw,
}

impl Chat {
    pub(super) async fn challenge(
        self: &Arc<Self>,
        request: &Request,
        opponent: Option<Person>,
        terms: Terms,
    ) -> Result<Answer, Error> {
        let _in_turn = self.cards.issuing.lock().await;
        self.issue(request, opponent, terms, None).await
    }

    /// Challenges the other player of a finished game, or accepts if they have done that.
    pub(super) async fn rematch(
        self: &Arc<Self>,
        request: &Request,
        earlier: GameId,
    ) -> Result<Answer, Error> {
        let saved = self.store.game(earlier).await?.ok_or(Refusal::UnknownButton)?;
        let duel =
            saved.duel.as_ref().filter(|it| it.fixture.is_none()).ok_or(Refusal::UnknownButton)?;
        let side = saved.side_of(request.from.account).ok_or_else(|| Refusal::onlooker(&saved))?;
        let opponent = saved.setup.seat(!side).person().ok_or(Refusal::OpponentGone)?;

        let in_turn = self.cards.issuing.lock().await;
        let open = self.open_challenges(opponent.account).await?;
        let here = request.place.channel;
        let theirs = open.iter().find(|it| {
            (it.follows, it.challenger.account, it.channel)
                == (Some(earlier), opponent.account, here)
        });
        if let Some(theirs) = theirs {
            drop(in_turn);
            return self.answer_challenge(request, theirs.id, Reply::Accept, None).await;
        }
        self.check_no_sequel(Some(earlier)).await?;
        let terms = Terms {
            start: *saved.game.start(),
            side: (!duel.toss.is_on()).then_some(!side),
            clock: duel.clocks.control,
            rated: duel.rated,
        };
        self.issue(request, Some(opponent.clone()), terms, Some(earlier)).await
    }

    pub(super) async fn answer_challenge(
        self: &Arc<Self>,
        request: &Request,
        id: ChallengeId,
        reply: Reply,
        tapped_card: Option<MessageId>,
    ) -> Result<Answer, Error> {
        let card = self.cards.get(id).ok_or(Refusal::ChallengeClosed)?;
        let mut challenge = card.challenge.lock().await;
        if challenge.state != ChallengeState::Open || challenge.expires_at <= request.sent_at {
            return Err(Refusal::ChallengeClosed.into());
        }
        // A quick tap can come before the card's id has been recorded.
        challenge.card = challenge.card.or(tapped_card);
        let me = request.from.account;
        let is_mine = challenge.challenger.account == me;
        let state = match (reply, &challenge.opponent) {
            (Reply::Withdraw | Reply::Decline, _) if is_mine => ChallengeState::Withdrawn,
            (Reply::Withdraw, _) => {
                return Err(Refusal::NotYourChallenge(challenge.challenger.clone()).into());
            }
            (Reply::Accept, _) if is_mine => return Err(Refusal::OwnChallenge.into()),
            (_, Some(named)) if named.account != me => {
                return Err(Refusal::MeantFor(named.clone()).into());
            }
            (Reply::Decline, None) => return Err(Refusal::UnknownButton.into()),
            (Reply::Decline, Some(_)) => ChallengeState::Declined,
            (Reply::Accept, _) => {
                let response = self.accept(request, &mut challenge).await?;
                self.show_card(Arc::clone(&card), None);
                return Ok(response.into());
            }
        };
        self.close_challenge(&card, &mut challenge, state).await?;
        Ok(Response::Nothing.into())
    }

    pub(super) async fn expire(self: &Arc<Self>, id: ChallengeId) -> Result<(), StoreError> {
        let Some(card) = self.cards.get(id) else { return Ok(()) };
        // If it is being accepted just now, the scheduler does not wait for Discord.
        let Ok(mut challenge) = card.challenge.try_lock() else { return Ok(()) };
        self.close_challenge(&card, &mut challenge, ChallengeState::Expired).await
    }

    /// Withdraws the challenges that a person has made, and declines those made to them.
    pub(super) async fn close_challenges_of(
        self: &Arc<Self>,
        me: UserId,
    ) -> Result<(), StoreError> {
        for open in self.open_challenges(me).await? {
            let Some(card) = self.cards.get(open.id) else { continue };
            let is_mine = open.challenger.account == me;
            let state = if is_mine { ChallengeState::Withdrawn } else { ChallengeState::Declined };
            self.close_challenge(&card, &mut *card.challenge.lock().await, state).await?;
        }
        Ok(())
    }

    /// Those from and to a person.
    pub(super) async fn open_challenges(&self, of: UserId) -> Result<Vec<Challenge>, StoreError> {
        let mut challenges = self.store.challenges(Some(of)).await?;
        challenges.retain(|it| it.state == ChallengeState::Open);
        Ok(challenges)
    }

    async fn issue(
        self: &Arc<Self>,
        request: &Request,
        opponent: Option<Person>,
        terms: Terms,
        follows: Option<GameId>,
    ) -> Result<Answer, Error> {
        let me = request.from.account;
        let other = opponent.as_ref().map(|it| it.account);
        let server = request.place.server.ok_or(Refusal::OnlyInServers)?;
        if other == Some(me) {
            return Err(Refusal::OwnChallenge.into());
        }
        check_playable(&terms.start, &request.place)?;
        let mut mine = self.open_challenges(me).await?;
        mine.retain(|it| it.challenger.account == me);
        let is_same = |it: &Challenge| {
            it.channel == request.place.channel
                && it.opponent.as_ref().map(|it| it.account) == other
                && it.terms == terms
        };
        if other.is_some() && mine.iter().any(is_same) {
            return Err(Refusal::ChallengedAlready.into());
        }
        if mine.len() >= MOST_OPEN {
            return Err(Refusal::TooManyChallenges(MOST_OPEN).into());
        }

        let now = self.clock.now();
        let challenge = Challenge {
            id: ChallengeId::default(),
            server,
            channel: request.place.channel,
            challenger: names::tidied(&request.from),
            opponent,
            terms,
            follows,
            state: ChallengeState::Open,
            card: None,
            token: request.token.clone(),
            issued_at: now,
            expires_at: now + if terms.clock.is_live() { LIVE_LIFE } else { SLOW_LIFE },
        };
        let challenge = self.store.issue_challenge(challenge).await?;
        let greeting = say!(self.card_language(&challenge), "call-to-challenge");
        let response = Response::calling(self.called_by(&challenge), greeting);
        let (hold, released) = oneshot::channel();
        self.show_card(self.cards.insert(challenge), Some(released));
        Ok(Answer::holding(response, Some(hold)))
    }

    async fn close_challenge(
        self: &Arc<Self>,
        card: &Arc<Card>,
        challenge: &mut Challenge,
        state: ChallengeState,
    ) -> Result<(), StoreError> {
        if challenge.state == ChallengeState::Open {
            self.store.update_challenge(Challenge { state, ..challenge.clone() }).await?;
            challenge.state = state;
            self.show_card(Arc::clone(card), None);
        }
        Ok(())
    }
}
