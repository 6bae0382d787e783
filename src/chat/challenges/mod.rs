//! `/dam challenge` and Rematch: making a challenge, and every way in which it closes.

mod accepting;
mod card;
mod words;

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use serde_json::json;
use tokio::sync::Mutex;

pub(crate) use self::words::{CardButton, Reply};
use self::{accepting::Acceptor, card::Cards};
use super::games::{Link, Starter, check_playable};
use super::outbox::Outbox;
use super::protocol::{
    Answer, Fault, Feature, Input, Message, Notification, PersonalData, Place, Refusal, Request,
    Response, Result, Router, commands, names, refuse, require,
};
use super::services::{Services, Tasks};
use crate::chat::protocol::params::{RuleOptions, suggest_clocks};
use crate::game::TimeControl;
use crate::ids::{ChallengeId, GameId, MessageId, UserId};
use crate::rules::Side;
use crate::session::{Challenge, ChallengeState, Person, Subject, Terms, Update};
use crate::wording::say;

/// A live game needs the challenger to be there still.
const LIVE_LIFE: Duration = Duration::from_secs(15 * 60);
const SLOW_LIFE: Duration = Duration::from_secs(24 * 60 * 60);
/// For one person. Each can ping someone.
const MOST_OPEN: usize = 5;

commands! {
    Invite(Dam "challenge", "about-challenge") {
        opponent: Option<Person> = person("about-option-opponent"),
        clock: Option<TimeControl> = clock("about-option-clock"),
        rated: Option<bool> = flag("about-option-rated"),
        side: Option<Side> = side("about-option-challenge-side"),
        rules: RuleOptions = rules(),
        fen: Option<String> = text("about-option-fen"),
    }
}

pub(crate) struct Challenges {
    cards: Arc<Cards>,
    acceptor: Acceptor,
    /// Two people who tap Rematch at once must not make two challenges.
    issuing: Mutex<()>,
    tasks: Tasks,
}

#[async_trait]
impl Feature for Challenges {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router
            .of(self)
            .command(Self::invite)
            .button_as(Link::Rematch, |game| game, Self::rematch)
            .buttons(Self::tapped)
            .suggestions("clock", suggest_clocks);
    }

    async fn notify(self: Arc<Self>, notification: Notification<'_>) -> Result<(), Fault> {
        let store = &self.cards.store;
        match notification {
            Notification::Opened(pending) => self.cards.load(pending).await?,
            Notification::Tick(now) => {
                for id in store.expired_challenges(now).await? {
                    self.tasks.attempt(format!("expire challenge {id}"), self.expire(id)).await;
                }
            }
            Notification::RemovedFrom(server) => {
                let all = store.challenges(None).await?;
                for challenge in all.iter().filter(|it| it.server == Some(server)) {
                    self.expire(challenge.id).await?;
                }
            }
            Notification::Reshow(channel) => {
                let all = store.challenges(None).await?;
                for challenge in all.iter().filter(|it| it.channel == channel) {
                    let Some(card) = self.cards.get(challenge.id) else { continue };
                    let subject = Subject::Challenge(challenge.id);
                    card.show(store.outdate(subject, Update::EDIT, self.cards.clock.now()).await?);
                }
            }
            Notification::Erasing(me) => {
                for open in store.open_challenges(me).await? {
                    let Some(card) = self.cards.get(open.id) else { continue };
                    let is_mine = open.challenger.account == me;
                    let state =
                        if is_mine { ChallengeState::Withdrawn } else { ChallengeState::Declined };
                    card.lock().await.close(state, Update::EDIT).await?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    async fn personal_data(&self, me: UserId, _: u16) -> Result<PersonalData, Fault> {
        let describe = |challenge: &Challenge| {
            json!({
                "server": challenge.server.map(|it| it.to_string()),
                "channel": challenge.channel.to_string(),
                "from": challenge.challenger.name,
                "to": challenge.opponent.as_ref().map(|it| &it.name),
                "rules": challenge.terms.start.rules().to_string(),
                "clock": challenge.terms.clock.to_string(),
                "expires": challenge.expires_at.seconds(),
            })
        };
        let theirs = self.cards.store.challenges(Some(me)).await?;
        Ok(vec![("challenges", theirs.iter().map(describe).collect())])
    }
}

impl Challenges {
    pub(crate) fn new(services: &Services, outbox: &Arc<Outbox>, starter: &Arc<Starter>) -> Self {
        let Services { store, settings, tasks, .. } = services.clone();
        let acceptor = Acceptor { starter: Arc::clone(starter), store, settings };
        Self { cards: Cards::new(services, outbox), acceptor, issuing: Mutex::default(), tasks }
    }

    async fn invite(&self, request: &Request, invite: Invite) -> Result<Answer> {
        let Invite { opponent, clock, rated, side, rules, fen } = invite;
        let settings = &self.cards.settings;
        let usual = settings.of_server(request.place.server);
        let start = rules.start(settings.rules(request.place.server), fen.as_deref())?;
        let rated = rated.unwrap_or(usual.rated && start.is_start());
        require!(!rated || start.is_start(), refuse!("refuse-rated-set-up"));
        self.acceptor.starter.check_start(request, start).await?;
        let terms = Terms { start, side, clock: clock.unwrap_or(usual.clock), rated };
        let _issuing = self.issuing.lock().await;
        self.issue(request, opponent, terms, None).await
    }

    /// Challenges the other player of a finished game, or accepts if they have done that.
    async fn rematch(&self, request: &Request, earlier: GameId) -> Result<Answer> {
        let store = &self.cards.store;
        let saved = store.game(earlier).await?.ok_or(Refusal::UnknownButton)?;
        let duel =
            saved.duel.as_ref().filter(|it| it.fixture.is_none()).ok_or(Refusal::UnknownButton)?;
        let side = saved.side_of(request.from.account).ok_or_else(|| Refusal::onlooker(&saved))?;
        let opponent =
            saved.setup.seat(!side).person().ok_or_else(|| refuse!("refuse-opponent-gone"))?;

        let issuing = self.issuing.lock().await;
        let theirs = store.open_challenges(opponent.account).await?.into_iter().find(|it| {
            it.follows == Some(earlier)
                && it.challenger.account == opponent.account
                && it.channel == request.place.channel
        });
        if let Some(theirs) = theirs {
            drop(issuing);
            return self.answer(request, theirs.id, Reply::Accept, None).await;
        }
        self.acceptor.starter.check_no_rematch(Some(earlier)).await?;
        let terms = Terms {
            start: *saved.game.start(),
            side: (!duel.toss.is_on()).then_some(!side),
            clock: duel.clocks.control,
            rated: duel.rated,
        };
        self.issue(request, Some(opponent.clone()), terms, Some(earlier)).await
    }

    async fn tapped(&self, request: &Request, button: CardButton) -> Result<Answer> {
        let CardButton::Answer(id, reply) = button;
        let card =
            if let Input::Tap { message, .. } = request.input { Some(message) } else { None };
        self.answer(request, id, reply, card).await
    }

    async fn answer(
        &self,
        request: &Request,
        id: ChallengeId,
        reply: Reply,
        tapped_card: Option<MessageId>,
    ) -> Result<Answer> {
        if request.place.token_only {
            // The card may become a board, which a late repeat of its own delivery would overwrite.
            self.cards.outbox.flushed(Subject::Challenge(id)).await;
        }
        let Some(card) = self.cards.get(id) else { return self.too_late(request, tapped_card) };
        let mut challenge = card.lock().await;
        let is_open =
            challenge.state == ChallengeState::Open && request.sent_at < challenge.expires_at;
        if !is_open {
            return self.too_late(request, tapped_card);
        }
        challenge.token_only = request.place.token_only;
        // A quick tap can come before the card's id has been recorded.
        challenge.card = challenge.card.or(tapped_card);

        let me = request.from.account;
        let is_mine = challenge.challenger.account == me;
        let name = words::challenge_name(&challenge, &challenge.challenger);
        let state = match (reply, &challenge.opponent) {
            (Reply::Withdraw | Reply::Decline, _) if is_mine => Ok(ChallengeState::Withdrawn),
            (Reply::Withdraw, _) => Err(refuse!("refuse-not-your-challenge", name)),
            (Reply::Accept, _) if is_mine => Err(refuse!("refuse-own-challenge")),
            (_, Some(named)) if named.account != me => {
                Err(refuse!("refuse-meant-for", name = words::challenge_name(&challenge, named)))
            }
            (Reply::Decline, None) => Err(Refusal::UnknownButton),
            (Reply::Decline, Some(_)) => Ok(ChallengeState::Declined),
            (Reply::Accept, _) => {
                return self.acceptor.accept(request, &mut challenge, tapped_card).await;
            }
        };
        let update = Update { token: request.token.clone(), ..Update::EDIT };
        Ok(Answer::holding(Response::Nothing, challenge.close(state?, update).await?))
    }

    /// Where the bot cannot post, a card may have closed while no token could say so on it.
    fn too_late(&self, request: &Request, tapped_card: Option<MessageId>) -> Result<Answer> {
        let refusal = refuse!("refuse-challenge-closed");
        let game = self.acceptor.starter.games.peek(request.place.channel);
        let is_board = game.is_some_and(|it| it.board == tapped_card);
        require!(request.place.token_only && tapped_card.is_some() && !is_board, refusal);
        Ok(Response::Rewrite(Message::plain(refusal.explain(request.language))).into())
    }

    async fn expire(&self, id: ChallengeId) -> Result<(), Fault> {
        // If it is being accepted just now, the scheduler does not wait for Discord.
        let Some(mut card) = self.cards.get(id).and_then(|it| it.try_lock()) else { return Ok(()) };
        Ok(card.close(ChallengeState::Expired, Update::EDIT).await.map(drop)?)
    }

    async fn issue(
        &self,
        request: &Request,
        opponent: Option<Person>,
        terms: Terms,
        follows: Option<GameId>,
    ) -> Result<Answer> {
        let Cards { store, clock, .. } = &*self.cards;
        let me = request.from.account;
        let other = opponent.as_ref().map(|it| it.account);
        let Place { server, token_only, answers_are_private, .. } = request.place;
        // Nobody else is in a direct conversation with the bot, and ratings belong to a server.
        if !token_only || terms.rated {
            request.server()?;
        }
        require!(!answers_are_private, refuse!("refuse-answers-private"));
        self.acceptor.starter.make_room(&request.place).await?;
        require!(other != Some(me), refuse!("refuse-own-challenge"));
        check_playable(&request.place)?;

        let mut mine = store.open_challenges(me).await?;
        mine.retain(|it| it.challenger.account == me);
        let is_same = |it: &Challenge| {
            it.channel == request.place.channel
                && it.opponent.as_ref().map(|it| it.account) == other
                && it.terms == terms
        };
        let is_repeat = other.is_some() && mine.iter().any(is_same);
        require!(!is_repeat, refuse!("refuse-challenged-already"));
        require!(mine.len() < MOST_OPEN, refuse!("refuse-too-many-challenges", limit = MOST_OPEN));

        let now = clock.now();
        let challenge = Challenge {
            id: ChallengeId::default(),
            server,
            channel: request.place.channel,
            token_only,
            challenger: names::tidied(&request.from),
            opponent,
            terms,
            follows,
            state: ChallengeState::Open,
            card: None,
            issued_at: now,
            expires_at: now + if terms.clock.is_live() { LIVE_LIFE } else { SLOW_LIFE },
        };
        let update = Update { token: request.token.clone(), ..Update::EDIT };
        let (challenge, pending) = store.issue_challenge(challenge, update).await?;
        let greeting = say!(self.cards.language(&challenge), "call-to-challenge");
        let response = Response::calling(self.cards.called_by(&challenge), greeting);
        Ok(Answer::holding(response, Some(self.cards.insert(challenge).show(pending))))
    }
}
