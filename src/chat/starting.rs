//! Setting up a game, in the channel or, if that has one, in a thread.

use std::sync::{Arc, PoisonError};

use dashmap::DashSet;
use rand::RngExt;
use tokio::sync::oneshot;

use super::{
    Answer, Chat, Failure, Message, Permission, Request, Response, names,
    refusal::{Refusal, Setback},
    table::Table,
};
use crate::{
    animals::{Animal, Effort},
    game::Game,
    ids::{ChannelId, GameId, UserId},
    rules::{Position, Side},
    store::{NewGame, Owed, Player, Setup, StoreError},
    wording::say,
};

/// Composed positions can have tens of thousands, and each is listed whenever the board is drawn.
const MOST_LEGAL_TURNS: u64 = 10_000;

const TO_OPEN_A_THREAD: [Permission; 2] = [Permission::CreateThreads, Permission::SendInThreads];

/// The game that someone asks for.
pub(super) struct Wish {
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
        wish: Wish,
    ) -> Result<Answer, Setback> {
        if Game::new(wish.start).outcome().is_some() {
            return Err(Refusal::Decided.into());
        }
        if wish.start.count_turns() > MOST_LEGAL_TURNS {
            return Err(Refusal::TooRich(MOST_LEGAL_TURNS).into());
        }
        let place = &request.place;
        let needed = |permission: &Permission| match permission {
            Permission::CreateThreads => false,
            Permission::SendInThreads => place.is_thread,
            Permission::SendMessages => !place.is_thread,
            Permission::ViewChannel | Permission::AttachFiles => true,
        };
        let lacking: Vec<_> = place.missing.iter().copied().filter(needed).collect();
        if !lacking.is_empty() {
            return Err(Refusal::Lacking(lacking).into());
        }

        let _only_one = Starting::claim(&self.starting, request.from.account)?;
        if let Some(earlier) = wish.follows
            && let Some(channel) = self.store.live_sequel(earlier).await?
        {
            return Err(Refusal::SequelIsOn(channel).into());
        }
        if let Some(hold) = self.begin(request, &wish, place.channel, request.new_board()).await? {
            return Ok(Answer { response: Response::BoardFollows, hold: Some(hold) });
        }

        let thread = self.open_thread(request, &wish).await?;
        let owed = Owed::NewBoard { ticket: None, reply_to: None };
        self.begin(request, &wish, thread, owed).await?.ok_or(Refusal::Busy(Vec::new()))?;
        let text = say!(request.language, "thread-opened", thread = names::channel(thread));
        Ok(Response::Tell(Message::plain(text)).into())
    }

    /// Rematch, or the next animal up: the same side, rules and start as a finished game.
    pub(super) async fn start_again(
        self: &Arc<Self>,
        request: &Request,
        earlier: GameId,
        animal: Animal,
    ) -> Result<Answer, Setback> {
        let saved = self.store.game(earlier).await?.ok_or(Refusal::UnknownButton)?;
        let side = saved.side_of(request.from.account);
        let side = side.ok_or_else(|| Refusal::Onlooker(saved.challenger().clone()))?;
        let (effort, start) = (saved.setup.effort, *saved.game.start());
        self.start(request, Wish { animal, side, effort, start, follows: Some(earlier) }).await
    }

    /// Begins the game unless the channel has one. The database decides who was first.
    async fn begin(
        self: &Arc<Self>,
        request: &Request,
        wish: &Wish,
        channel: ChannelId,
        owed: Owed,
    ) -> Result<Option<oneshot::Sender<()>>, StoreError> {
        let person =
            Player::Person { account: request.from.account, name: names::tidy(&request.from.name) };
        let setup = Setup {
            seats: wish.seated(person, Player::Animal(wish.animal)),
            effort: wish.effort,
            seed: self.seeds.lock().unwrap_or_else(PoisonError::into_inner).random(),
            follows: wish.follows,
            language: request.language,
            server: request.place.server,
            channel,
        };
        let now = self.clock.now();
        let new = NewGame {
            setup,
            start: wish.start,
            owed,
            now,
            abandon_at: now + self.house.abandon_after,
        };
        let Some((saved, debt)) = self.store.begin_game(new).await? else { return Ok(None) };

        let handle = Table::open(saved);
        let mut table = handle.lock().await;
        self.tables.insert(channel, Arc::clone(&handle));
        self.wake_animal(&handle, &mut table);
        Ok(Some(self.deliver(&handle, &mut table, debt)))
    }

    async fn open_thread(&self, request: &Request, wish: &Wish) -> Result<ChannelId, Refusal> {
        let Request { place, language, from, .. } = request;
        let home = place.thread_home.ok_or(Refusal::Busy(Vec::new()))?;
        let lacking: Vec<_> =
            TO_OPEN_A_THREAD.into_iter().filter(|it| place.missing.contains(it)).collect();
        if !lacking.is_empty() {
            return Err(Refusal::Busy(lacking));
        }
        let open = async |name: String| {
            let [cream, red] = wish.seated(name, names::animal(*language, wish.animal));
            let title = say!(language, "thread-title", cream = cream, red = red);
            self.front.open_thread(home, &title, from.account).await
        };
        let opened = match open(names::tidy(&from.name)).await {
            Err(Failure::Filtered) => open(names::side(*language, wish.side)).await,
            opened => opened,
        };
        opened.map_err(|failure| {
            tracing::warn!(channel = %home, %failure, "could not open a thread");
            match failure {
                Failure::Passing { .. } => Refusal::NoThreadJustNow,
                Failure::Forbidden => Refusal::Busy(TO_OPEN_A_THREAD.into()),
                _ => Refusal::Busy(Vec::new()),
            }
        })
    }
}

impl Wish {
    /// Cream, then red.
    fn seated<T>(&self, person: T, animal: T) -> [T; 2] {
        if self.side == Side::Cream { [person, animal] } else { [animal, person] }
    }
}

/// One person's turn at setting up a game, given up when dropped.
struct Starting<'a>(&'a DashSet<UserId>, UserId);

impl<'a> Starting<'a> {
    fn claim(people: &'a DashSet<UserId>, person: UserId) -> Result<Self, Refusal> {
        if people.insert(person) { Ok(Self(people, person)) } else { Err(Refusal::Starting) }
    }
}

impl Drop for Starting<'_> {
    fn drop(&mut self) {
        self.0.remove(&self.1);
    }
}
