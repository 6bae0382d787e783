//! Setting up a game against an animal, in the channel or, if that has one, in a thread.

use std::sync::Arc;

use dashmap::DashSet;

use super::{
    Answer, Chat, Message, Permission, Place, Request, Response, names,
    refusal::{Error, Refusal},
    table::{Hold, Table},
};
use crate::{
    animals::{Animal, Effort},
    game::Game,
    ids::{ChannelId, GameId, UserId},
    rules::{Position, Side},
    store::{NewGame, Player, Setup, StoreError, Update},
    wording::say,
};

/// Composed positions can have tens of thousands, and each is listed whenever the board is drawn.
const MOST_LEGAL_TURNS: u64 = 10_000;

/// The game that someone asks for.
pub(super) struct AnimalGame {
    pub animal: Animal,
    /// The person's own side.
    pub side: Side,
    pub effort: Effort,
    pub start: Position,
    pub follows: Option<GameId>,
}

impl Chat {
    pub(super) async fn start(
        self: &Arc<Self>,
        request: &Request,
        wish: AnimalGame,
    ) -> Result<Answer, Error> {
        check_playable(&wish.start, &request.place)?;
        if !wish.start.is_start() && self.is_in_play(&wish.start).await {
            return Err(Refusal::InPlay.into());
        }
        let _only_one = Starting::claim(&self.starting, request.from.account)?;
        self.check_no_sequel(wish.follows).await?;

        let person = names::tidied(&request.from).into();
        let animal = Player::Animal(wish.animal);
        let seats = if wish.side == Side::Cream { [person, animal] } else { [animal, person] };
        let new_game = |channel, token| NewGame {
            setup: Setup {
                seats: seats.clone(),
                effort: wish.effort,
                seed: self.seed(),
                follows: wish.follows,
                server: request.place.server,
                channel,
            },
            start: wish.start,
            duel: None,
            accepted: None,
            owed: Update::NewBoard { token, reply_to: None, calls: None },
        };
        if let hold @ Some(_) =
            self.begin(new_game(request.place.channel, request.token.clone())).await?
        {
            return Ok(Answer::holding(Response::BoardFollows, hold));
        }

        let thread = self.open_thread(request, None, &seats).await?;
        self.begin(new_game(thread, None)).await?.ok_or(Refusal::Busy(Vec::new()))?;
        let text = say!(request.language, "thread-opened", thread = names::channel(thread));
        Ok(Response::Tell(Message::plain(text)).into())
    }

    /// Rematch, or the next animal up: the same side, rules and start as a finished game.
    pub(super) async fn start_again(
        self: &Arc<Self>,
        request: &Request,
        earlier: GameId,
        animal: Animal,
    ) -> Result<Answer, Error> {
        let saved = self.store.game(earlier).await?.ok_or(Refusal::UnknownButton)?;
        let side = saved.side_of(request.from.account).ok_or_else(|| Refusal::onlooker(&saved))?;
        let effort = saved.setup.effort;
        let start = *saved.game.start();
        self.start(request, AnimalGame { animal, side, effort, start, follows: Some(earlier) })
            .await
    }

    pub(super) async fn check_no_sequel(&self, follows: Option<GameId>) -> Result<(), Error> {
        let Some(earlier) = follows else { return Ok(()) };
        let sequel: Option<ChannelId> = self.store.live_sequel(earlier).await?;
        sequel.map_or(Ok(()), |channel| Err(Refusal::SequelIsOn(channel).into()))
    }

    /// Begins any game, unless its channel has one. The database decides who was first.
    pub(super) async fn begin(self: &Arc<Self>, new: NewGame) -> Result<Hold, StoreError> {
        let now = self.clock.now();
        let chat = Arc::clone(self);
        let begun = self.store.begin_game(new, now, move |saved| chat.deadline(saved, now)).await?;
        let Some((saved, debt)) = begun else { return Ok(None) };

        let handle = Table::open(saved);
        let mut table = handle.lock().await;
        self.tables.insert(table.saved.setup.channel, Arc::clone(&handle));
        self.wake_animal(&handle, &mut table);
        Ok(Some(self.deliver(&handle, &mut table, debt)))
    }
}

/// Whether a game can be played from this position, and shown in this place.
pub(super) fn check_playable(start: &Position, place: &Place) -> Result<(), Refusal> {
    if Game::new(*start).outcome().is_some() {
        return Err(Refusal::Decided);
    }
    if start.count_turns() > MOST_LEGAL_TURNS {
        return Err(Refusal::TooRich(MOST_LEGAL_TURNS));
    }
    check_showable(place)
}

/// Whether a board can be posted here.
pub(super) fn check_showable(place: &Place) -> Result<(), Refusal> {
    let needed = |permission: &Permission| match permission {
        Permission::CreateThreads => false,
        Permission::SendInThreads => place.is_thread,
        Permission::SendMessages => !place.is_thread,
        Permission::ViewChannel | Permission::AttachFiles => true,
    };
    let lacking: Vec<_> = place.missing.iter().copied().filter(needed).collect();
    if lacking.is_empty() { Ok(()) } else { Err(Refusal::Lacking(lacking)) }
}

/// One person's turn at setting something up, given up when dropped.
pub(super) struct Starting<'a>(&'a DashSet<UserId>, UserId);

impl<'a> Starting<'a> {
    pub(super) fn claim(people: &'a DashSet<UserId>, person: UserId) -> Result<Self, Refusal> {
        if people.insert(person) { Ok(Self(people, person)) } else { Err(Refusal::Starting) }
    }
}

impl Drop for Starting<'_> {
    fn drop(&mut self) {
        self.0.remove(&self.1);
    }
}
