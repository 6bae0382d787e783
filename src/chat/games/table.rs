//! A table is a game that is on. [`LockedTable::commit`] is the one way in which it changes, except
//! that a delivery records which message is the board, and starts the clock.

use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use dashmap::{DashMap, Entry};
use tokio::sync::Mutex;
use tokio_util::sync::{CancellationToken, DropGuard};

use super::{board::Presentation, presence::Presence};
use crate::chat::outbox::{DatedToken, Outbox};
use crate::chat::protocol::{Hold, Place, Price, Refusal, Request, Result};
use crate::chat::services::{Downtime, Flood, Handle, Locked, Searches, Services, Settings, Tasks};
use crate::clock::{Clock, Timestamp};
use crate::game::{Draft, Game, Outcome, TimeControl, WinBy};
use crate::ids::{ChannelId, GameId};
use crate::rules::Rules;
use crate::session::{
    Archiving, Change, Deadline, Due, NewGame, PendingMessage, SavedGame, Subject, Update,
};
use crate::store::{Store, StoreError};

/// How long after the flag a move that was made in time may still take to arrive.
pub(super) const LATE_ARRIVAL: Duration = Duration::from_secs(2);
/// How long wan tu som waits, before a game with a live clock.
const LIVE_TOSS: Duration = Duration::from_secs(10 * 60);
/// After this many messages a phone no longer shows the whole board.
const BURIED: u32 = 3;

/// More legal turns than this take many milliseconds to list.
pub(super) const SLOW_TO_LIST: u64 = 2000;

type Listener = Box<dyn Fn(&SavedGame) + Send + Sync>;

pub(crate) struct Games {
    /// Each channel's table, with a copy of its game that can be read without the table's lock.
    /// No guard of this map may live across an await.
    tables: DashMap<ChannelId, (Arc<Mutex<Table>>, Arc<SavedGame>)>,
    listeners: RwLock<Vec<Listener>>,
    pub(super) store: Store,
    pub(super) outbox: Arc<Outbox>,
    pub(super) settings: Arc<Settings>,
    pub(super) searches: Arc<Searches>,
    flood: Arc<Flood>,
    pub(super) downtime: Arc<Downtime>,
    pub(super) tasks: Tasks,
    pub(super) clock: Arc<dyn Clock>,
}

pub(crate) struct Table {
    /// Always the same as in the database.
    pub saved: Arc<SavedGame>,
    /// Set while the animal searches. Dropping it stops the search.
    pub(super) thinking: Option<(CancellationToken, DropGuard)>,
    pub(super) presence: Presence,
    pub(super) private_boards: PrivateBoards,

    /// How many messages people have sent since the board was posted.
    pub(super) messages_below: u32,
    /// The revision at which a buried board was last posted anew.
    pub(super) reposted_at: Option<u32>,
    /// The revision at which a deleted board was last posted anew.
    pub(super) restored_at: Option<u32>,
}

#[derive(Default)]
pub(super) struct PrivateBoards {
    /// Those that can edit cream's and red's.
    pub tokens: [Option<DatedToken>; 2],
    /// Counts the changes that a board shows.
    pub edition: u32,
    /// The turn that the mover has begun on theirs. Between people, no other board shows it.
    pub draft: Option<Draft>,
}

/// Stays good after its game has ended, for the last messages.
pub(super) type TableHandle = Handle<Games, Table>;

/// Held while a change is saved, and never during a search or a network call.
pub(crate) type LockedTable = Locked<Games, Table>;

impl Games {
    pub(crate) fn new(services: &Services, outbox: &Arc<Outbox>) -> Arc<Self> {
        let Services { store, settings, searches, flood, downtime, tasks, clock, .. } =
            services.clone();
        let outbox = Arc::clone(outbox);
        let tables = DashMap::new();
        let listeners = RwLock::default();
        Self { tables, listeners, store, outbox, settings, searches, flood, downtime, tasks, clock }
            .into()
    }

    /// The listener is given each game as it ends, under its table's lock, so it must not wait.
    pub(crate) fn on_end(&self, listener: impl Fn(&SavedGame) + Send + Sync + 'static) {
        self.listeners.write().unwrap_or_else(PoisonError::into_inner).push(Box::new(listener));
    }

    /// The game that is on in a channel.
    pub(crate) fn peek(&self, channel: ChannelId) -> Option<Arc<SavedGame>> {
        self.tables.get(&channel).map(|entry| Arc::clone(&entry.1))
    }

    /// Those of the game that is on in a place, or else those that a new one would have.
    pub(crate) fn rules_in_force(&self, place: &Place) -> Rules {
        self.peek(place.channel)
            .map_or(self.settings.rules(place.server), |it| it.game.position().rules())
    }

    /// Where a game is on, if it is.
    pub(super) fn channel_of(&self, game: GameId) -> Option<ChannelId> {
        self.tables.iter().find(|entry| entry.1.id == game).map(|entry| *entry.key())
    }

    /// Every game that is on. This locks no table.
    pub(crate) fn live(&self) -> Vec<Arc<SavedGame>> {
        self.tables.iter().map(|entry| Arc::clone(&entry.1)).collect()
    }

    /// The table of the game that is on in a channel.
    pub(crate) async fn lock(self: &Arc<Self>, channel: ChannelId) -> Option<LockedTable> {
        let handle = Handle::new(self, &self.tables.get(&channel)?.0);
        let table = handle.lock().await;
        table.saved.game.outcome().is_none().then_some(table)
    }

    /// The table of this game, if it is still on.
    pub(crate) async fn lock_game(self: &Arc<Self>, saved: &SavedGame) -> Option<LockedTable> {
        self.lock(saved.setup.channel).await.filter(|table| table.saved.id == saved.id)
    }

    /// Begins a game, unless its channel has one. The database decides who was first. Gives the
    /// hold on its board, and the pending card of the challenge that it closes.
    pub(crate) async fn begin(
        self: &Arc<Self>,
        new: NewGame,
    ) -> Result<Option<(Hold, Option<PendingMessage>)>, StoreError> {
        let now = self.clock.now();
        let games = Arc::clone(self);
        let begun =
            self.store.begin_game(new, now, move |saved| games.deadline(saved, now)).await?;
        let Some((saved, pending, card)) = begun else { return Ok(None) };
        Ok(self.open(saved.clone()).apply(saved, pending).map(|hold| (hold, card)))
    }

    /// Makes a table for a game, and lists it if the game is on.
    pub(super) fn open(self: &Arc<Self>, saved: SavedGame) -> LockedTable {
        let saved = Arc::new(saved);
        let table = Arc::new(Mutex::new(Table {
            saved: Arc::clone(&saved),
            thinking: None,
            presence: Presence::default(),
            private_boards: PrivateBoards::default(),

            messages_below: 0,
            reposted_at: None,
            restored_at: None,
        }));
        let locked = Handle::new(self, &table).try_lock().expect("nobody else has the table yet");
        if saved.game.outcome().is_none() {
            self.tables.insert(saved.setup.channel, (table, saved));
        }
        locked
    }

    /// In a position that is slow to list, whatever is asked counts as heavy.
    pub(super) fn charge_for_listing(&self, request: &Request, game: &Game) -> Result<(), Refusal> {
        if game.turns_offered() > SLOW_TO_LIST {
            self.flood.charge(request, Price::Heavy)
        } else {
            Ok(())
        }
    }

    pub(crate) fn presentation(&self, saved: &SavedGame) -> Presentation {
        Presentation::of(saved, &self.settings, self.clock.now())
    }

    /// What is to be saved for a game's next state, with the messages that it outdates.
    pub(super) fn change(
        &self,
        saved: SavedGame,
        message: Option<(Subject, Update)>,
        now: Timestamp,
    ) -> Change {
        let has_home = saved.duel.as_ref().is_some_and(|duel| duel.home.is_some());
        let is_over = saved.game.outcome().is_some();
        let result = (has_home && is_over).then_some((Subject::Result(saved.id), Update::EDIT));
        let is_done_with = has_home && is_over && saved.control().is_live();
        let thread = Subject::Thread(saved.setup.channel, Archiving::AfterAnHour);
        let thread = is_done_with.then_some((thread, Update::EDIT));
        let outdated = message.into_iter().chain(result).chain(thread).collect();
        Change { deadline: self.deadline(&saved, now), saved, outdated }
    }

    /// When a game next needs the scheduler.
    pub(super) fn deadline(&self, saved: &SavedGame, now: Timestamp) -> Option<Deadline> {
        let abandon = |after| Deadline { due: Due::Abandon, at: now + after };
        let mover = saved.mover();
        let patience = self.settings.house.abandon_after;
        Some(match saved.duel.as_ref().map(|duel| &duel.clocks) {
            _ if saved.game.outcome().is_some() => return None,
            None => abandon(patience + saved.setup.vote.unwrap_or_default()),
            Some(clocks) if saved.is_tossing() && clocks.control.is_live() => abandon(LIVE_TOSS),
            Some(clocks) => match (clocks.reminder_at(mover), clocks.flag_at(mover)) {
                (Some(at), _) => Deadline { due: Due::Remind, at },
                (None, Some(at)) => Deadline { due: Due::Flag, at: at + LATE_ARRIVAL },
                // The clock has not started, because the board has not reached the player.
                (None, None) => abandon(patience.max(clocks.allowance)),
            },
        })
    }
}

impl LockedTable {
    /// Saves a change with the update of its board, and only then lets it show. If saving fails,
    /// the table is as it was.
    pub(crate) async fn commit(
        &mut self,
        next: SavedGame,
        board: Update,
    ) -> Result<Option<Hold>, StoreError> {
        let board = (Subject::Board(next.id), board);
        self.commit_with(next, Some(board)).await
    }

    /// As [`LockedTable::commit`], for a change that outdates some other message, or none.
    pub(crate) async fn commit_with(
        &mut self,
        next: SavedGame,
        message: Option<(Subject, Update)>,
    ) -> Result<Option<Hold>, StoreError> {
        let games = &self.handle.owner;
        let now = games.clock.now();
        let is_shown = matches!(message, Some((Subject::Board(_), _)));
        let mut change = games.change(next, message, now);
        if is_shown {
            change.outdated.extend(self.live_private_boards().map(|it| (it, Update::EDIT)));
        }
        let mut saved = games.store.save_games(vec![change], now).await?;
        self.private_boards.edition += u32::from(is_shown);
        Ok(saved.pop().and_then(|(next, pending)| self.apply(next, pending)))
    }

    /// Ends the game, if it is still on.
    pub(crate) async fn end(&mut self, outcome: Outcome) -> Result<(), StoreError> {
        if self.saved.game.outcome().is_none() {
            self.commit(self.saved.ended(outcome), Update::EDIT).await?;
        }
        Ok(())
    }

    pub(super) async fn show_again(&mut self, board: Update) -> Result<(), StoreError> {
        self.commit(SavedGame::clone(&self.saved), board).await.map(drop)
    }

    /// Ends a game whose player to move has run out of time.
    pub(super) async fn drop_flag(&mut self) -> Result<(), StoreError> {
        let saved = &self.saved;
        let outcome = match saved.control() {
            // Whoever made the challenge may have left before it was accepted.
            _ if saved.can_be_aborted() => Outcome::Aborted,
            TimeControl::None => Outcome::Win(!saved.mover(), WinBy::Absence),
            _ => Outcome::Win(!saved.mover(), WinBy::Time),
        };
        let is_new = !saved.control().is_live() || self.is_buried();
        self.commit(saved.ended(outcome), Update { is_new, ..Update::EDIT }).await.map(drop)
    }

    /// Whether chat has pushed the board so far up that its next change should post it anew.
    pub(super) fn is_buried(&self) -> bool {
        self.messages_below >= BURIED
    }

    /// Takes up a change that has been saved. Gives the hold on its first message.
    pub(super) fn apply(&mut self, next: SavedGame, pending: Vec<PendingMessage>) -> Option<Hold> {
        if next.revision != self.saved.revision {
            self.thinking = None;
            self.private_boards.draft = None;
        }
        self.set(next);
        self.wake_animal();
        let games = &self.handle.owner;
        let send = |it| games.outbox.send(it, Arc::new(self.handle.clone()));
        let (chores, messages): (Vec<_>, Vec<_>) =
            pending.into_iter().partition(|it| it.subject.is_chore());
        let holds: Vec<_> = messages.into_iter().map(send).collect();
        for chore in chores {
            games.outbox.do_chore(chore);
        }
        if self.saved.game.outcome().is_some() {
            let listeners = games.listeners.read().unwrap_or_else(PoisonError::into_inner);
            listeners.iter().for_each(|listener| listener(&self.saved));
        }
        holds.into_iter().next()
    }

    pub(super) fn set(&mut self, saved: SavedGame) {
        self.saved = saved.into();
        // The channel of a game that has ended may already hold the next one.
        if let Entry::Occupied(mut entry) = self.handle.owner.tables.entry(self.saved.setup.channel)
            && entry.get().1.id == self.saved.id
        {
            if self.saved.game.outcome().is_some() {
                entry.remove();
            } else {
                entry.get_mut().1 = Arc::clone(&self.saved);
            }
        }
    }
}
