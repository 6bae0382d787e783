//! Turns plain requests into plain replies, for Discord and for the terminal alike.
//!
//! A request gets an immediate [`Response`]. Boards take another way: each change to a game is
//! saved together with the message owed for it, and [`delivery`] sends that through the [`Front`].

mod admin;
mod board;
mod button;
mod challenge;
mod coaching;
pub(crate) mod commands;
mod delivery;
mod downtime;
mod duel;
mod events;
mod flood;
mod front;
mod health;
mod help;
mod losses;
mod message;
mod names;
mod overhearing;
mod panics;
mod picker;
mod playing;
mod privacy;
mod profile;
mod records;
mod refusal;
mod request;
mod routing;
mod scheduler;
mod seated;
mod settings;
mod starting;
mod suggest;
mod table;
mod thinking;
mod threads;

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};

use dashmap::{DashMap, DashSet};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use tokio::time::Instant;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

#[cfg(any(test, feature = "fuzzing"))]
pub(crate) use self::button::check as check_button_id;
use self::{
    challenge::Cards,
    coaching::{Posted, Reviews},
    delivery::Stalled,
    downtime::Downtime,
    events::Registry,
    flood::Flood,
    panics::catch_panic,
    refusal::Error,
    settings::Settings,
    table::{Table, TableHandle},
    thinking::SearchSlots,
};
pub(crate) use self::{
    front::{Earlier, Failure, Front, Post, Thread},
    health::Vitals,
    message::{Art, Button, Document, Form, Message, Picture, Style},
    request::{Answer, Call, Input, Permission, Place, Request, Response, Upload, Value},
};
pub(crate) use crate::store::Person;
use crate::{
    clock::Clock,
    config::HouseRules,
    ids::{ChannelId, UserId},
    store::{PendingMessage, Store, StoreError, endgames::EndgameCache},
    wording::say,
};

pub(crate) struct Chat {
    /// The one live game of each channel. Clone the handle out: no guard may live across an await.
    tables: DashMap<ChannelId, TableHandle>,
    cards: Cards,
    desks: Registry,
    reviews: Reviews,
    posted: Posted,
    settings: Settings,
    /// Messages that could not be sent, by their channel.
    stalled: DashMap<ChannelId, Vec<Stalled>>,
    /// People whose game is being set up, so that a double tap cannot open two threads.
    starting: DashSet<UserId>,
    /// What the last run still owed, until [`Chat::resume`] takes it.
    pending: Mutex<Option<Vec<(TableHandle, PendingMessage)>>>,
    downtime: Downtime,
    flood: Flood,
    /// When the scheduler last finished a round.
    last_tick: Mutex<Instant>,
    store: Store,
    front: Arc<dyn Front>,
    clock: Arc<dyn Clock>,
    house: HouseRules,
    seeds: Mutex<ChaCha8Rng>,
    slots: SearchSlots,
    endgames: Option<EndgameCache>,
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
        let tables = DashMap::new();
        let mut by_id = HashMap::new();
        for saved in store.open_games().await? {
            let id = saved.id;
            let channel = saved.setup.channel;
            let is_on = saved.game.outcome().is_none();
            let handle = Table::open(saved);
            if is_on {
                tables.insert(channel, Arc::clone(&handle));
            }
            by_id.insert(id, handle);
        }
        let debts = store.debts().await?.into_iter();
        let pending = debts.filter_map(|debt| Some((Arc::clone(by_id.get(&debt.game)?), debt)));
        Ok(Arc::new(Self {
            tables,
            cards: Cards::new(store.challenges(None).await?),
            desks: Registry::new(store.unfinished_events().await?),
            reviews: Reviews::new(),
            posted: Posted::new(),
            settings: Settings::load(&store).await?,
            stalled: DashMap::new(),
            starting: DashSet::new(),
            pending: Mutex::new(Some(pending.collect())),
            downtime: Downtime::lost_since(store.heard_at().await?),
            flood: Flood::new(house.flood_limit),
            last_tick: Instant::now().into(),
            store,
            front,
            clock,
            seeds: Mutex::new(house.seed.map_or_else(rand::make_rng, ChaCha8Rng::seed_from_u64)),
            slots: SearchSlots::new(house.max_searches),
            endgames: house.endgames.clone().map(EndgameCache::new),
            house,
            hears_bare_moves: AtomicBool::new(true),
            work: TaskTracker::new(),
            closing: CancellationToken::new(),
        }))
    }

    /// For whenever the front has connected: gives back the time for which it was away. The first
    /// call also sends what the last run owed, wakes the animals and starts the scheduler.
    pub(crate) async fn resume(self: &Arc<Self>) {
        self.downtime.lose();
        if let Err(error) = catch_panic(self.excuse_downtime()).await {
            tracing::error!(%error, "could not set the clocks back");
        }
        let Some(pending) = self.pending.lock().ok().and_then(|mut pending| pending.take()) else {
            return;
        };
        for (handle, debt) in pending {
            self.deliver_again(&handle, &mut *handle.lock().await, debt);
        }
        for handle in self.all_tables() {
            self.wake_animal(&handle, &mut *handle.lock().await);
        }
        self.show_owed_cards().await;
        self.look_after_events().await;
        self.start_scheduler();
    }

    pub(crate) async fn handle(self: &Arc<Self>, request: &Request) -> Answer {
        let language = self.language_of(request.from.account, request.place.server);
        let request = Request { language, ..request.clone() };
        let text = match catch_panic(self.route(&request)).await {
            Ok(answer) => return answer,
            Err(Error::Refused(refusal)) => refusal.explain(language),
            Err(Error::Fault(error)) => {
                tracing::error!(channel = %request.place.channel, %error, "a request failed");
                self.downtime.lose_over(&error);
                say!(language, "fault")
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

    /// For the very end, after which the database is whole in one file.
    pub(crate) async fn put_away(&self) -> Result<(), StoreError> {
        self.store.checkpoint().await
    }

    /// Stops searches and retries. What they leave undone is done after the next start.
    pub(crate) fn close(&self) {
        self.closing.cancel();
    }

    fn seed(&self) -> u64 {
        self.seeds.lock().unwrap_or_else(PoisonError::into_inner).random()
    }

    fn table(&self, channel: ChannelId) -> Option<TableHandle> {
        self.tables.get(&channel).map(|entry| Arc::clone(&entry))
    }

    fn all_tables(&self) -> Vec<TableHandle> {
        self.tables.iter().map(|entry| Arc::clone(&entry)).collect()
    }

    /// Direct messages always reach the bot; in a server that takes a privileged intent.
    fn hears_bare_moves(&self, in_server: bool) -> bool {
        !in_server || self.hears_bare_moves.load(Ordering::Relaxed)
    }
}

#[cfg(test)]
mod tests;
