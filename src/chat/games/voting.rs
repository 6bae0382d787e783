//! A whole channel against an animal: its ballots, and the closing of each vote.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use dashmap::{DashMap, Entry};
use serde_json::json;

use super::board::{self, Menu, Presentation};
use super::buttons::{Pick, VoteButton};
use super::table::Games;
use crate::animals::Concession;
use crate::chat::protocol::{
    Answer, Fault, Feature, Input, Message, Notification, PersonalData, Price, Refusal, Request,
    Response, Result, Router, refuse, require,
};
use crate::chat::services::Flood;
use crate::clock::Timestamp;
use crate::game::{Draft, DrawBy, Outcome, WinBy};
use crate::ids::{ChannelId, UserId};
use crate::rules::{Illegal, Turn, TurnError};
use crate::session::{Ballot, Choice, SavedGame, Update};
use crate::store::StoreError;
use crate::wording::say;

/// How long a vote lasts from its first ballot, unless the game is a slow one.
pub(super) const QUICK_VOTE: Duration = Duration::from_secs(30);
/// The tally is redrawn at most this often, however many people vote.
const BETWEEN_TALLIES: Duration = Duration::from_secs(3);

pub(crate) struct Voting {
    games: Arc<Games>,
    flood: Arc<Flood>,
    /// The boards whose tally has been drawn lately.
    drawn: DashMap<ChannelId, Drawn>,
}

struct Drawn {
    at: Timestamp,
    /// Whether a ballot has come since.
    is_stale: bool,
}

#[async_trait]
impl Feature for Voting {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router.of(self).buttons(Self::tapped);
    }

    async fn notify(self: Arc<Self>, notification: Notification<'_>) -> Result<(), Fault> {
        let store = &self.games.store;
        match notification {
            Notification::Tick(now) => self.redraw_the_stale(now).await?,
            Notification::Deadlines(now) => {
                for channel in store.polls_due(now).await? {
                    self.close(channel).await?;
                }
            }
            // A start counts too, so this also shows any ballot that the last run left undrawn.
            Notification::Downtime(from, to) => {
                for channel in store.postpone_polls(from, to).await? {
                    self.redraw(channel).await?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    async fn personal_data(&self, me: UserId, _: u16) -> Result<PersonalData, Fault> {
        let ballots = self.games.store.ballots_of(me).await?.into_iter();
        Ok(vec![(
            "ballots",
            ballots.map(|(game, choice)| json!({ "game": game.0, "choice": choice })).collect(),
        )])
    }
}

impl Voting {
    pub(crate) fn new(games: &Arc<Games>, flood: &Arc<Flood>) -> Self {
        Self { games: Arc::clone(games), flood: Arc::clone(flood), drawn: DashMap::new() }
    }

    /// The channel's game, if the whole channel plays it and the request is about no other game.
    pub(super) fn game(&self, request: &Request) -> Option<Arc<SavedGame>> {
        let saved = self.games.peek(request.place.channel).filter(|it| it.setup.vote.is_some())?;
        request.tapped_game().is_none_or(|it| it.id == saved.id).then_some(saved)
    }

    pub(super) async fn typed(
        &self,
        request: &Request,
        saved: &SavedGame,
        text: &str,
    ) -> Result<Answer> {
        self.check_open(request, saved).await?;
        let turn = saved.game.position().parse_turn(text).map_err(|error| match error {
            TurnError::Illegal(Illegal::MoveMustFollow(square)) => {
                refuse!("refuse-vote-huff-alone", square)
            }
            error => Refusal::Turn(error),
        })?;
        self.cast_for(request, saved, &turn).await
    }

    pub(super) async fn pick(
        &self,
        request: &Request,
        saved: &SavedGame,
        pick: Pick,
    ) -> Result<Answer> {
        self.check_open(request, saved).await?;
        let position = saved.game.position();
        match pick {
            Pick::Play(draft) => {
                let turn = position.resolve(&draft.attempt()).map_err(Refusal::Turn)?;
                self.cast_for(request, saved, &turn).await
            }
            // One voter's half-chosen move must not change the board for the others.
            Pick::Show(draft) => {
                Menu::new(position, &draft).ok_or(Refusal::UnknownButton)?;
                self.private_copy(request, saved, draft).await
            }
        }
    }

    /// The board with its buttons and the tally, for one reader.
    pub(super) async fn private_copy(
        &self,
        request: &Request,
        saved: &SavedGame,
        draft: Draft,
    ) -> Result<Answer> {
        self.nudge(saved).await;
        let own = Presentation { language: request.language, ..self.games.presentation(saved) };
        let poll = self.games.store.poll(saved.id, saved.revision).await?;
        Ok(in_private(request, board::vote(&saved.drafting(draft), &poll, own)))
    }

    async fn tapped(&self, request: &Request, button: VoteButton) -> Result<Answer> {
        let saved = self.game(request).ok_or_else(|| refuse!("refuse-game-over"))?;
        self.check_open(request, &saved).await?;
        let choice = match button {
            VoteButton::Resign => Choice::Resign,
            VoteButton::Accept => saved
                .notes
                .offer
                .map(|_| Choice::Accept)
                .ok_or_else(|| refuse!("refuse-offer-lapsed"))?,
        };
        self.cast(request, &saved, choice).await
    }

    /// Someone is waiting, so this is the time to repeat a delivery or a search that failed.
    async fn nudge(&self, saved: &SavedGame) {
        self.games.outbox.retry(|_, tried| tried == saved.setup.channel);
        if !saved.is_voting()
            && let Some(mut table) = self.games.lock_game(saved).await
        {
            table.wake_animal();
        }
    }

    async fn check_open(&self, request: &Request, saved: &SavedGame) -> Result<(), Refusal> {
        self.nudge(saved).await;
        let is_fresh = request.tapped_game().is_none_or(|it| it.revision == saved.revision);
        require!(is_fresh && saved.is_voting(), refuse!("refuse-vote-closed"));
        self.games.charge_for_listing(request, &saved.game)
    }

    async fn cast_for(&self, request: &Request, saved: &SavedGame, turn: &Turn) -> Result<Answer> {
        // Several routes can spell one turn, and their votes have to count together.
        let listed =
            saved.game.position().turns_with(turn.huff()).into_iter().find(|it| it == turn);
        self.cast(request, saved, Choice::Play(listed.as_ref().unwrap_or(turn).to_string())).await
    }

    async fn cast(&self, request: &Request, saved: &SavedGame, choice: Choice) -> Result<Answer> {
        self.flood.charge(request, Price::Slight)?;
        let Games { store, clock, .. } = &*self.games;
        let channel = saved.setup.channel;
        let now = clock.now();
        let name = board::choice_name(request.language, &choice);
        let ballot = Ballot {
            game: saved.id,
            revision: saved.revision,
            voter: request.from.account,
            choice,
        };
        let cast = store.cast(ballot, now + saved.setup.vote.unwrap_or(QUICK_VOTE)).await?;
        let cast = cast.ok_or_else(|| refuse!("refuse-vote-closed"))?;

        if cast.is_last {
            self.close(channel).await?;
        } else if self.may_redraw(channel, now) {
            self.redraw(channel).await?;
        }

        // Private answers pile up under the board, so a regular's tap gets none.
        let is_silent = match request.input {
            Input::Text { .. } => true,
            Input::Tap { private, .. } => !private && !cast.is_newcomer && !cast.is_change,
            _ => false,
        };
        let text = say!(request.language, "vote-cast", choice = name, open = !cast.is_last);
        Ok(if is_silent {
            Response::Nothing.into()
        } else {
            in_private(request, Message::plain(text))
        })
    }

    /// If not, the board is redrawn at a later tick.
    fn may_redraw(&self, channel: ChannelId, now: Timestamp) -> bool {
        match self.drawn.entry(channel) {
            Entry::Occupied(mut entry) => {
                entry.get_mut().is_stale = true;
                false
            }
            Entry::Vacant(entry) => {
                entry.insert(Drawn { at: now, is_stale: false });
                true
            }
        }
    }

    async fn redraw_the_stale(&self, now: Timestamp) -> Result<(), StoreError> {
        let mut stale = Vec::new();
        self.drawn.retain(|&channel, drawn| {
            if now - drawn.at < BETWEEN_TALLIES {
                return true;
            }
            let was_stale = std::mem::replace(drawn, Drawn { at: now, is_stale: false }).is_stale;
            stale.extend(was_stale.then_some(channel));
            was_stale
        });
        for channel in stale {
            self.redraw(channel).await?;
        }
        Ok(())
    }

    async fn redraw(&self, channel: ChannelId) -> Result<(), StoreError> {
        match self.games.lock(channel).await {
            Some(mut table) if table.saved.is_voting() => table.show_again(Update::EDIT).await,
            _ => Ok(()),
        }
    }

    /// Plays the winner of a channel's vote, if that is due to close.
    async fn close(&self, channel: ChannelId) -> Result<(), Fault> {
        let Games { store, clock, .. } = &*self.games;
        let Some(mut table) = self.games.lock(channel).await else { return Ok(()) };
        let saved = Arc::clone(&table.saved);
        let now = clock.now();
        let Some(winner) = store.close_poll(saved.id, saved.revision, now).await? else {
            return Ok(());
        };

        let side = saved.mover();
        let next = match (winner, saved.notes.offer) {
            (Choice::Accept, Some(Concession::Draw)) => {
                saved.ended(Outcome::Draw(DrawBy::Agreement))
            }
            (Choice::Accept, Some(Concession::Resignation)) => {
                saved.ended(Outcome::Win(side, WinBy::Resignation))
            }
            (Choice::Resign, _) => saved.ended(Outcome::Win(!side, WinBy::Resignation)),
            (choice, offer) => {
                // Only damage to the database could leave a ballot that is no legal turn.
                let turn = saved.game.position().recall_turn(&choice.to_string()).ok();
                let mut next = turn
                    .and_then(|it| saved.after(it, now).ok())
                    .unwrap_or_else(|| saved.revised());
                next.notes.declined.extend(offer);
                self.games.follow_up(&saved, next, now).await?
            }
        };
        // In a slow game only a new message tells the channel that there is another vote.
        let is_new = saved.setup.vote > Some(QUICK_VOTE) || table.is_buried();
        self.drawn.remove(&channel);
        table.commit(next, Update { is_new, ..Update::EDIT }).await?;
        Ok(())
    }
}

/// Replaces the private message that was tapped, or else is a new one.
fn in_private(request: &Request, message: Message) -> Answer {
    match request.input {
        Input::Tap { private: true, .. } => Response::Rewrite(message).into(),
        _ => message.into(),
    }
}
