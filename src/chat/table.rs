//! A game in play, and the one way in which it changes.

use std::sync::Arc;

use tokio::sync::{Mutex, oneshot};

use super::{Chat, delivery::Outbox, thinking::Thinking};
use crate::{
    animals::Animal,
    game::{Draft, Outcome},
    ids::UserId,
    rules::{Illegal, Side, Turn},
    store::{Owed, Player, SavedGame, StoreError},
};

/// The lock is held while a change is saved, and never during a search or a network call.
pub(super) type TableHandle = Arc<Mutex<Table>>;

pub(super) struct Table {
    /// Always the same as in the database.
    pub saved: SavedGame,
    pub thinking: Option<Thinking>,
    pub outbox: Outbox,
}

impl Table {
    pub(super) fn open(saved: SavedGame) -> TableHandle {
        Arc::new(Mutex::new(Self { saved, thinking: None, outbox: Outbox::default() }))
    }
}

impl Chat {
    /// Saves a change with the message owed for it, and only then lets it show. If saving fails,
    /// the table is as it was. The message waits for the sender that is returned.
    pub(super) async fn commit(
        self: &Arc<Self>,
        handle: &TableHandle,
        table: &mut Table,
        next: SavedGame,
        owed: Owed,
    ) -> Result<oneshot::Sender<()>, StoreError> {
        let now = self.clock.now();
        let (next, debt) =
            self.store.save_game(next, owed, now, now + self.house.abandon_after).await?;
        if next.revision != table.saved.revision {
            table.thinking = None;
        }
        table.saved = next;
        if table.saved.game.outcome().is_some() {
            // The channel may already hold the next game.
            self.tables.remove_if(&table.saved.setup.channel, |_, live| Arc::ptr_eq(live, handle));
        }
        self.wake_animal(handle, table);
        Ok(self.deliver(handle, table, debt))
    }
}

/// Questions about the seats, and the changes that [`Chat::commit`] takes.
impl SavedGame {
    pub(super) fn side_of(&self, person: UserId) -> Option<Side> {
        let is_theirs = |side| matches!(self.setup.seat(side), Player::Person { account, .. } if *account == person);
        Side::BOTH.into_iter().find(|&side| is_theirs(side))
    }

    pub(super) fn animal(&self) -> Option<(Side, Animal)> {
        Side::BOTH.into_iter().find_map(|side| match self.setup.seat(side) {
            Player::Animal(animal) => Some((side, *animal)),
            _ => None,
        })
    }

    /// Whoever is playing against the animal.
    pub(super) fn challenger(&self) -> &Player {
        self.setup.seat(self.animal().map_or(Side::Cream, |(side, _)| !side))
    }

    pub(super) fn to_move(&self) -> Option<&Player> {
        self.game.outcome().is_none().then(|| self.setup.seat(self.game.position().side_to_move()))
    }

    pub(super) fn person_to_move(&self) -> Option<UserId> {
        if let Player::Person { account, .. } = self.to_move()? { Some(*account) } else { None }
    }

    /// The ply to which an undo goes back.
    pub(super) fn last_turn_of_a_person(&self) -> Option<usize> {
        let by_person = |side| matches!(self.setup.seat(side), Player::Person { .. });
        self.game.history().iter().rposition(|played| by_person(played.side()))
    }

    pub(super) fn after(&self, turn: Turn) -> Result<Self, Illegal> {
        let mut next = self.revised();
        next.game.play(turn)?;
        Ok(next)
    }

    pub(super) fn undone(&self) -> Option<Self> {
        let mut next = self.revised();
        for _ in self.last_turn_of_a_person()?..self.game.turns().len() {
            next.game.undo();
        }
        next.undos += 1;
        Some(next)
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

    fn revised(&self) -> Self {
        Self { revision: self.revision + 1, draft: Draft::default(), ..self.clone() }
    }
}
