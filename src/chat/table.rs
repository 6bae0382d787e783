//! A game in play, and the one way in which it changes. Only a delivery adds to that: it
//! records which message is the board, and starts the clock.

use std::sync::Arc;

use tokio::sync::{Mutex, oneshot};

use super::{Chat, delivery::Outbox, duel::Presence, thinking::Thinking};
use crate::{
    animals::Animal,
    clock::Timestamp,
    game::{Draft, Outcome, Played},
    ids::{ChannelId, UserId},
    rules::{Illegal, Side, Turn},
    store::{Change, PendingMessage, Player, SavedGame, StoreError, Update},
};

/// The lock is held while a change is saved, and never during a search or a network call.
pub(super) type TableHandle = Arc<Mutex<Table>>;

/// Keeps a message from going out until it is dropped, or given with an answer.
pub(super) type Hold = Option<oneshot::Sender<()>>;

pub(super) struct Table {
    /// Always the same as in the database.
    pub saved: SavedGame,
    pub thinking: Option<Thinking>,
    pub outbox: Outbox,
    pub presence: Presence,
}

impl Table {
    pub(super) fn open(saved: SavedGame) -> TableHandle {
        let (outbox, presence) = Default::default();
        Arc::new(Mutex::new(Self { saved, thinking: None, outbox, presence }))
    }
}

impl Chat {
    /// Saves a change with the message owed for it, and only then lets it show. If saving fails,
    /// the table is as it was.
    pub(super) async fn commit(
        self: &Arc<Self>,
        handle: &TableHandle,
        table: &mut Table,
        next: SavedGame,
        owed: Option<Update>,
    ) -> Result<Hold, StoreError> {
        let now = self.clock.now();
        let mut saved = self.store.save_games(vec![self.change(next, owed, now)], now).await?;
        Ok(saved.pop().and_then(|(next, debts)| self.adopt(handle, table, next, debts)))
    }

    /// Ends a game that is on, at nobody's request.
    pub(super) async fn call_off(
        self: &Arc<Self>,
        handle: &TableHandle,
        table: &mut Table,
    ) -> Result<(), StoreError> {
        if table.saved.game.outcome().is_none() {
            let next = table.saved.ended(Outcome::Abandoned);
            self.commit(handle, table, next, Some(Update::REDRAW)).await?;
        }
        Ok(())
    }

    /// Shows a channel's game and challenges again, for a front that keeps no messages.
    pub(crate) async fn reshow(self: &Arc<Self>, channel: ChannelId) {
        if let Some(handle) = self.table(channel) {
            self.redraw(&handle, &mut *handle.lock().await).await;
            self.settled().await;
        }
        self.reshow_cards(channel).await;
        self.reshow_events(channel).await;
    }

    pub(super) async fn redraw(self: &Arc<Self>, handle: &TableHandle, table: &mut Table) {
        if table.saved.game.outcome().is_none()
            && let Err(error) =
                self.commit(handle, table, table.saved.clone(), Some(Update::REDRAW)).await
        {
            tracing::error!(game = %table.saved.id, %error, "could not redraw a board");
        }
    }

    pub(super) fn change(&self, saved: SavedGame, owed: Option<Update>, now: Timestamp) -> Change {
        let has_home = saved.duel.as_ref().is_some_and(|duel| duel.home.is_some());
        let result = (has_home && saved.game.outcome().is_some()).then_some(Update::Result);
        let owed = owed.into_iter().chain(result).collect();
        Change { deadline: self.deadline(&saved, now), saved, owed }
    }

    /// Takes up a change that has been saved. The hold is on its first debt.
    pub(super) fn adopt(
        self: &Arc<Self>,
        handle: &TableHandle,
        table: &mut Table,
        next: SavedGame,
        debts: Vec<PendingMessage>,
    ) -> Hold {
        if next.revision != table.saved.revision {
            table.thinking = None;
        }
        table.saved = next;
        if table.saved.game.outcome().is_some() {
            // The channel may already hold the next game.
            self.tables.remove_if(&table.saved.setup.channel, |_, live| Arc::ptr_eq(live, handle));
            self.forget_refused(table.saved.setup.channel);
        }
        self.wake_animal(handle, table);
        let holds: Vec<_> = debts.into_iter().map(|it| self.deliver(handle, table, it)).collect();
        if let Some(fixture) =
            table.saved.fixture().filter(|_| table.saved.game.outcome().is_some())
        {
            self.fixture_ended(fixture, table.outbox.take_last());
        }
        holds.into_iter().next()
    }
}

/// Questions about the seats, and the changes that [`Chat::commit`] takes.
impl SavedGame {
    pub(super) fn side_of(&self, person: UserId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.setup.seat(side).account() == Some(person))
    }

    pub(super) fn animal(&self) -> Option<(Side, Animal)> {
        Side::BOTH.into_iter().find_map(|side| match self.setup.seat(side) {
            Player::Animal(animal) => Some((side, *animal)),
            _ => None,
        })
    }

    pub(super) fn mover(&self) -> Side {
        self.game.position().side_to_move()
    }

    /// Nobody is, once the game is over or while wan tu som is being played.
    pub(super) fn to_move(&self) -> Option<&Player> {
        let is_in_play = self.game.outcome().is_none() && !self.is_tossing();
        is_in_play.then(|| self.setup.seat(self.mover()))
    }

    pub(super) fn person_to_move(&self) -> Option<UserId> {
        self.to_move()?.account()
    }

    /// The ply to which an undo by this side goes back.
    pub(super) fn last_turn_of(&self, side: Side) -> Option<usize> {
        self.game.history().iter().rposition(|played| played.side() == side)
    }

    pub(super) fn after(&self, turn: Turn, at: Timestamp) -> Result<Self, Illegal> {
        let mut next = self.revised();
        next.game.play(turn)?;
        Ok(next.with_duel(|duel| duel.clocks.moved(self.mover(), at)))
    }

    pub(super) fn undone(&self, side: Side, at: Timestamp) -> Option<Self> {
        let mut next = self.revised();
        let undone = &self.game.history()[self.last_turn_of(side)?..];
        for _ in undone {
            next.game.undo();
        }
        next.undos += 1;
        Some(next.with_duel(|duel| {
            duel.clocks.took_back(self.mover(), at, undone.iter().map(Played::side));
        }))
    }

    pub(super) fn ended(&self, outcome: Outcome) -> Self {
        let mut next = self.revised();
        next.game.end(outcome);
        next
    }

    /// A draft is no new revision: every button of the same position stays good.
    pub(super) fn drafting(&self, draft: Draft) -> Self {
        Self { draft, ..self.clone() }
    }

    /// A half-chosen move and an offer both lapse.
    pub(super) fn revised(&self) -> Self {
        let next = Self { revision: self.revision + 1, draft: Draft::default(), ..self.clone() };
        next.with_duel(|duel| duel.offer = None)
    }
}
