//! Turns plain requests into plain replies, for Discord and for the terminal alike.
//!
//! A request gets an immediate [`Response`]. Boards take another way: each change to a game is
//! saved together with the message owed for it, and [`delivery`] sends that through the [`Front`].

mod board;
mod button;
pub(crate) mod commands;
mod deadlines;
mod delivery;
mod front;
mod help;
mod message;
mod names;
mod overhearing;
mod picker;
mod playing;
mod refusal;
mod request;
mod starting;
mod suggest;
mod table;
mod thinking;

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use dashmap::{DashMap, DashSet};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use self::{
    button::{Action, ButtonId},
    commands::Command,
    refusal::{Refusal, Setback},
    table::{Table, TableHandle},
    thinking::SearchSlots,
};
pub(crate) use self::{
    front::{Failure, Front, Post},
    message::{Button, Message, Picture, Style},
    request::{Answer, Call, Input, Permission, Person, Place, Request, Response},
};
use crate::{
    clock::Clock,
    config::HouseRules,
    ids::{ChannelId, UserId},
    store::{Debt, Store, StoreError},
    wording::say,
};

pub(crate) struct Chat {
    /// The one live game of each channel. Clone the handle out: no guard may live across an await.
    tables: DashMap<ChannelId, TableHandle>,
    /// Finished games whose last board ran out of retries.
    unshown_results: DashMap<ChannelId, TableHandle>,
    /// People whose game is being set up, so that a double tap cannot open two threads.
    starting: DashSet<UserId>,
    /// What the last run still owed, until [`Chat::resume`] takes it.
    arrears: Mutex<Option<Vec<(TableHandle, Debt)>>>,
    store: Store,
    front: Arc<dyn Front>,
    clock: Arc<dyn Clock>,
    house: HouseRules,
    seeds: Mutex<ChaCha8Rng>,
    slots: SearchSlots,
    hears_bare_moves: AtomicBool,
    /// Searches and deliveries under way.
    work: TaskTracker,
    closing: CancellationToken,
}

impl Chat {
    /// Loads the games that are on. Nothing is sent before [`Chat::resume`] or a request.
    pub(crate) async fn open(
        store: Store,
        front: Arc<dyn Front>,
        clock: Arc<dyn Clock>,
        house: HouseRules,
    ) -> Result<Arc<Self>, StoreError> {
        let (tables, mut by_id) = (DashMap::new(), HashMap::new());
        for saved in store.open_games().await? {
            let (id, channel, is_on) =
                (saved.id, saved.setup.channel, saved.game.outcome().is_none());
            let handle = Table::open(saved);
            if is_on {
                tables.insert(channel, Arc::clone(&handle));
            }
            by_id.insert(id, handle);
        }
        let debts = store.debts().await?.into_iter();
        let arrears = debts.filter_map(|debt| Some((Arc::clone(by_id.get(&debt.game)?), debt)));
        Ok(Arc::new(Self {
            tables,
            unshown_results: DashMap::new(),
            starting: DashSet::new(),
            arrears: Mutex::new(Some(arrears.collect())),
            store,
            front,
            clock,
            seeds: Mutex::new(house.seed.map_or_else(rand::make_rng, ChaCha8Rng::seed_from_u64)),
            slots: SearchSlots::new(house.max_searches),
            house,
            hears_bare_moves: AtomicBool::new(true),
            work: TaskTracker::new(),
            closing: CancellationToken::new(),
        }))
    }

    /// Sends what the last run owed, wakes the animals that were thinking and starts watching
    /// deadlines. Only the first call does anything, so it may follow every reconnection.
    pub(crate) async fn resume(self: &Arc<Self>) {
        let Some(arrears) = self.arrears.lock().ok().and_then(|mut arrears| arrears.take()) else {
            return;
        };
        for (handle, debt) in arrears {
            self.deliver_arrears(&handle, &mut *handle.lock().await, debt);
        }
        for handle in self.channels().into_iter().filter_map(|channel| self.table(channel)) {
            self.wake_animal(&handle, &mut *handle.lock().await);
        }
        self.watch_deadlines().await;
    }

    pub(crate) async fn handle(self: &Arc<Self>, request: &Request) -> Answer {
        let text = match self.dispatch(request).await {
            Ok(answer) => return answer,
            Err(Setback::Refused(refusal)) => refusal.explain(request.language),
            Err(Setback::Fault(error)) => {
                tracing::error!(channel = %request.place.channel, %error, "a request failed");
                say!(request.language, "fault")
            }
        };
        Response::Tell(Message::plain(text)).into()
    }

    /// Whether the front can see messages that are not addressed to the bot.
    pub(crate) fn hear_bare_moves(&self, hears: bool) {
        self.hears_bare_moves.store(hears, Ordering::Relaxed);
    }

    /// The channels that have a game on.
    pub(crate) fn channels(&self) -> Vec<ChannelId> {
        self.tables.iter().map(|entry| *entry.key()).collect()
    }

    /// Waits until no animal is thinking and no message is on its way.
    pub(crate) async fn settled(&self) {
        self.work.close();
        self.work.wait().await;
        self.work.reopen();
    }

    /// Stops searches and retries. What they leave undone is done after the next start.
    pub(crate) fn close(&self) {
        self.closing.cancel();
    }

    async fn dispatch(self: &Arc<Self>, request: &Request) -> Result<Answer, Setback> {
        match &request.input {
            Input::Command(call) => match Command::read(call, self.house.rules)? {
                Command::Play(wish) => self.start(request, wish).await,
                Command::Move(text) => self.typed(request, &text).await,
                Command::Board => self.repost(request).await,
                Command::Undo => self.undo(request, None).await,
                Command::Resign => self.ask_to_resign(request, None).await,
                Command::Help(topic) => Ok(Response::Tell(self.help(request, topic).await).into()),
            },
            Input::Tap { button, .. } => {
                let id: ButtonId = button.parse().map_err(|()| Refusal::UnknownButton)?;
                self.tapped(request, &id).await
            }
            Input::Text { text, addressed, .. } => self.overheard(request, text, *addressed).await,
            Input::Suggest(typed) => {
                Ok(Response::Suggest(self.suggest(request, typed).await).into())
            }
        }
    }

    async fn tapped(self: &Arc<Self>, request: &Request, id: &ButtonId) -> Result<Answer, Setback> {
        match &id.action {
            Action::Play(turn) => self.tapped_turn(request, id, turn).await,
            Action::Show(draft) => self.tapped_draft(request, id, draft).await,
            Action::Undo => self.undo(request, Some(id)).await,
            Action::AskToResign => self.ask_to_resign(request, Some(id)).await,
            Action::Resign => self.resign(request, id).await,
            Action::PlayOn => self.play_on(request, id).await,
            Action::Again(animal) => self.start_again(request, id.game, *animal).await,
            Action::OpenHelp => {
                Ok(Response::Tell(self.help(request, help::Topic::default()).await).into())
            }
            Action::Help(topic) => Ok(Response::Rewrite(self.help(request, *topic).await).into()),
        }
    }

    fn table(&self, channel: ChannelId) -> Option<TableHandle> {
        self.tables.get(&channel).map(|entry| Arc::clone(&entry))
    }

    /// Direct messages always reach the bot; in a server that takes a privileged intent.
    fn hears_bare_moves(&self, in_server: bool) -> bool {
        !in_server || self.hears_bare_moves.load(Ordering::Relaxed)
    }
}

#[cfg(test)]
mod tests;
