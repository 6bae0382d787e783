//! Turning a challenge into a game, in a thread if one can be had.

use std::sync::Arc;

use crate::{
    animals::Effort,
    chat::{
        Chat, Message, Request, Response, names,
        refusal::{Error, Refusal},
        starting::{Starting, check_playable},
    },
    game::{Clocks, Toss},
    ids::ChannelId,
    rules::Side,
    store::{Challenge, ChallengeState, Duel, Home, NewGame, Player, Setup, StoreError, Update},
    wording::say,
};

impl Chat {
    /// The challenge stays open unless a game begins.
    pub(super) async fn accept(
        self: &Arc<Self>,
        request: &Request,
        challenge: &mut Challenge,
    ) -> Result<Response, Error> {
        let place = &request.place;
        let here = challenge.channel;
        check_playable(&challenge.terms.start, place)?;
        let _only_one = Starting::claim(&self.starting, request.from.account)?;
        let mut seats =
            [challenge.challenger.clone(), names::tidied(&request.from)].map(Player::from);
        if challenge.terms.side == Some(Side::Red) {
            seats.reverse();
        }
        if place.is_thread && self.begin_duel(challenge, &seats, here).await? {
            return Ok(Response::Nothing);
        }

        // A thread that starts from the card can only be made once, however often a crash makes
        // someone accept.
        let from = challenge.card.filter(|_| !place.is_thread);
        let (channel, lacking) = match self.open_thread(request, from, &seats).await {
            Ok(thread) => (thread, Vec::new()),
            Err(Refusal::Busy(lacking)) => (here, lacking),
            Err(refusal) => return Err(refusal.into()),
        };
        if !self.begin_duel(challenge, &seats, channel).await? {
            return Err(Refusal::Busy(lacking).into());
        }
        if lacking.is_empty() {
            return Ok(Response::Nothing);
        }
        let permissions = names::permissions(request.language, &lacking);
        let text = say!(request.language, "playing-in-place", permissions = permissions);
        Ok(Response::Tell(Message::plain(text)))
    }

    /// Whether the channel was free.
    async fn begin_duel(
        self: &Arc<Self>,
        challenge: &mut Challenge,
        seats: &[Player; 2],
        channel: ChannelId,
    ) -> Result<bool, StoreError> {
        let terms = challenge.terms;
        let challenger = challenge.challenger.account;
        let accepted = Challenge {
            state: ChallengeState::Accepted(channel),
            opponent: seats
                .iter()
                .filter_map(Player::person)
                .find(|it| it.account != challenger)
                .cloned(),
            ..challenge.clone()
        };
        let duel = Duel {
            rated: terms.rated,
            home: self.home(challenge, channel).await?,
            fixture: None,
            is_overruled: false,
            toss: if terms.side.is_some() { Toss::Skipped } else { Toss::Open { tie: None } },
            offer: None,
            fixed_view: None,
            clocks: Clocks::new(terms.clock, self.house.abandon_after),
            ratings: [None; 2],
        };
        let new = NewGame {
            setup: Setup {
                seats: seats.clone(),
                effort: Effort::default(),
                seed: 0,
                follows: challenge.follows,
                server: Some(challenge.server),
                channel,
            },
            start: terms.start,
            duel: Some(duel),
            accepted: Some(accepted.clone()),
            owed: Update::new_board(Some(challenger).filter(|&it| self.wants_pings(it))),
        };
        let has_begun = self.begin(new).await?.is_some();
        if has_begun {
            *challenge = accepted;
        }
        Ok(has_begun)
    }

    /// A rematch in the same thread tells its result where the first game did.
    async fn home(&self, challenge: &Challenge, at: ChannelId) -> Result<Option<Home>, StoreError> {
        if at != challenge.channel {
            return Ok(Some(Home { channel: challenge.channel, card: challenge.card }));
        }
        let Some(earlier) = challenge.follows else { return Ok(None) };
        let earlier = self.store.game(earlier).await?.filter(|it| it.setup.channel == at);
        Ok(earlier.and_then(|it| it.duel?.home))
    }
}
