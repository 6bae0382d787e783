//! Turning a challenge into a game, in a thread if one can be had.

use std::sync::Arc;

use super::card::LockedCard;
use crate::chat::games::{Starter, check_playable};
use crate::chat::protocol::{
    Answer, Error, Hold, Refusal, Request, Response, Result, names, refuse, require,
};
use crate::chat::services::Settings;
use crate::game::{Clocks, Toss};
use crate::ids::{ChannelId, MessageId};
use crate::rules::Side;
use crate::session::{Challenge, ChallengeState, Duel, Home, NewGame, Player, Setup, Update};
use crate::store::{Store, StoreError};
use crate::wording::say;

pub(super) struct Acceptor {
    pub starter: Arc<Starter>,
    pub store: Store,
    pub settings: Arc<Settings>,
}

impl Acceptor {
    /// The challenge stays open unless a game begins.
    pub(super) async fn accept(
        &self,
        request: &Request,
        challenge: &mut LockedCard,
        tapped_card: Option<MessageId>,
    ) -> Result<Answer> {
        let place = &request.place;
        let here = challenge.channel;
        check_playable(place)?;
        let _claim = self.starter.claims.claim(request.from.account)?;
        let mut seats =
            [challenge.challenger.clone(), names::tidied(&request.from)].map(Player::from);
        if challenge.terms.side == Some(Side::Red) {
            seats.reverse();
        }
        if place.token_only {
            // The token of a tap on Rematch cannot reach the card, so a new message replaces that.
            let is_new = tapped_card.is_none();
            require!(!is_new || !place.answers_are_private, refuse!("refuse-answers-private"));
            let board =
                Update { is_new, token: request.token.clone(), cause: tapped_card, ..Update::EDIT };
            let hold = self.begin_duel(challenge, &seats, here, board).await?;
            require!(hold.is_some(), refuse!("refuse-busy-here"));
            let response = if is_new { Response::BoardFollows } else { Response::Nothing };
            return Ok(Answer::holding(response, hold));
        }
        let challenger = challenge.challenger.account;
        let board = Update::post(Some(challenger).filter(|&it| self.settings.wants_pings(it)));
        if place.is_thread
            && self.begin_duel(challenge, &seats, here, board.clone()).await?.is_some()
        {
            return Ok(Response::Nothing.into());
        }
        // A thread that starts from the card can only be made once, however often a crash makes
        // someone accept.
        let from = challenge.card.filter(|_| !place.is_thread);
        let (thread, lacking) = match self.starter.threads.open(request, from, &seats).await {
            Ok(thread) => (Some(thread), Vec::new()),
            Err(Error::Refused(Refusal::Busy(lacking))) => (None, lacking),
            Err(error) => return Err(error),
        };
        let channel = thread.as_ref().map_or(here, |it| it.id);
        require!(
            self.begin_duel(challenge, &seats, channel, board).await?.is_some(),
            Refusal::Busy(lacking)
        );
        if let Some(thread) = thread {
            self.starter.threads.keep(&thread).await;
        }
        if lacking.is_empty() {
            return Ok(Response::Nothing.into());
        }
        let permissions = names::permissions(request.language, &lacking);
        Ok(say!(request.language, "playing-in-place", permissions).into())
    }

    /// Gives the hold on the game's board, unless the channel was taken.
    async fn begin_duel(
        &self,
        challenge: &mut LockedCard,
        seats: &[Player; 2],
        channel: ChannelId,
        board: Update,
    ) -> Result<Option<Hold>, StoreError> {
        let terms = challenge.terms;
        let challenger = challenge.challenger.account;
        let opponent = seats.iter().filter_map(Player::person).find(|it| it.account != challenger);
        let state = ChallengeState::Accepted(channel);
        let accepted = Challenge { state, opponent: opponent.cloned(), ..challenge.clone() };
        let duel = Duel {
            home: self.home(challenge, channel).await?,
            toss: if terms.side.is_some() { Toss::Skipped } else { Toss::Open { tie: None } },
            ..Duel::new(Clocks::new(terms.clock, self.settings.house.abandon_after), terms.rated)
        };
        let setup = Setup::between(seats.clone(), challenge.server, channel);
        let new = NewGame {
            setup: Setup { follows: challenge.follows, token_only: challenge.token_only, ..setup },
            start: terms.start,
            duel: Some(duel),
            accepted: Some(accepted.clone()),
            board,
        };
        let Some((hold, Some(pending))) = self.starter.games.begin(new).await? else {
            return Ok(None);
        };
        **challenge = accepted;
        challenge.handle.show(pending);
        Ok(Some(hold))
    }

    /// Where the result is to be announced. For a rematch in the same thread, where the first was.
    async fn home(&self, challenge: &Challenge, at: ChannelId) -> Result<Option<Home>, StoreError> {
        if at != challenge.channel {
            return Ok(Some(Home { channel: challenge.channel, card: challenge.card }));
        }
        let Some(earlier) = challenge.follows else { return Ok(None) };
        let earlier = self.store.game(earlier).await?.filter(|it| it.setup.channel == at);
        Ok(earlier.and_then(|it| it.duel?.home))
    }
}
