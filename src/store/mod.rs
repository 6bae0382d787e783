//! SQLite. Each method is one transaction, which is on disk when the method returns.

mod challenges;
mod columns;
mod deadlines;
mod debts;
mod duels;
pub(crate) mod endgames;
mod erasure;
mod events;
mod fixtures;
mod games;
mod players;
mod puzzles;
mod ratings;
mod records;
mod settings;

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use rusqlite::{Connection, Transaction, TransactionBehavior};
use rusqlite_migration::{M, MigrationDefinitionError, Migrations};

pub(crate) use self::{
    challenges::{Challenge, ChallengeState, Terms},
    deadlines::{Agenda, Deadline, Due},
    debts::{Debt, Owed},
    duels::{Duel, Home, Offer, Proposal},
    events::{EventLabel, Posting, SavedEvent, Slot},
    fixtures::Fixture,
    games::{Change, NewGame, SavedGame, Setup},
    players::{Person, Player},
    puzzles::{DailyPost, OpenPuzzle, Solver},
    ratings::{RatingChange, Standing},
    records::{Import, Selection, Tally},
    settings::{Preferences, ServerSettings},
};
use crate::ids::GameId;

/// Only ever appended to: a released migration is never changed.
const MIGRATIONS: &[M<'_>] = &[
    M::up(include_str!("migrations/01-games.sql")),
    M::up(include_str!("migrations/02-duels.sql")),
    M::up(include_str!("migrations/03-events.sql")),
    M::up(include_str!("migrations/04-puzzles.sql")),
];

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Migration(rusqlite_migration::Error),
    #[error("it was written by a newer release of damhaji")]
    Newer,
    #[error("another damhaji is using it")]
    InUse,
    #[error("cannot write to {}", .0.display())]
    Folder(PathBuf, #[source] io::Error),
    #[error("game {0} is damaged: {1}")]
    Damaged(GameId, String),
    #[error(transparent)]
    Interrupted(#[from] tokio::task::JoinError),
}

type Result<T> = std::result::Result<T, StoreError>;

pub(crate) struct Store {
    connection: Arc<Mutex<Connection>>,
    /// Two bots on one database would each move every animal.
    _sole_user: File,
}

impl Store {
    /// Opens a database, making it and its folder if need be, and brings it up to date.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let folder = path.parent().unwrap_or(Path::new("."));
        let unwritable = |error| StoreError::Folder(folder.into(), error);
        fs::create_dir_all(folder).map_err(unwritable)?;
        let lock = File::create(path.with_extension("lock")).map_err(unwritable)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::InUse,
            TryLockError::Error(error) => unwritable(error),
        })?;

        let mut connection = Connection::open(path)?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut connection).map_err(
            |error| match error {
                rusqlite_migration::Error::MigrationDefinition(
                    MigrationDefinitionError::DatabaseTooFarAhead,
                ) => StoreError::Newer,
                rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
                other => StoreError::Migration(other),
            },
        )?;
        connection.pragma_update(None, "journal_mode", "WAL")?;
        // FULL, so that a move that was shown survives a power cut as well as a crash.
        connection.pragma_update(None, "synchronous", "FULL")?;
        connection.pragma_update(None, "foreign_keys", true)?;
        // What is erased must not linger in free pages.
        connection.pragma_update(None, "secure_delete", true)?;
        // One move between people takes more statements than the default cache holds.
        connection.set_prepared_statement_cache_capacity(96);
        // A transaction that reads first would fail at once on meeting a lock, instead of waiting.
        connection.set_transaction_behavior(TransactionBehavior::Immediate);
        Ok(Self { connection: Arc::new(Mutex::new(connection)), _sole_user: lock })
    }

    async fn transact<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Transaction<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.with_connection(|connection| {
            let transaction = connection.transaction()?;
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        })
        .await
    }

    async fn with_connection<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let connection = Arc::clone(&self.connection);
        // A panic rolls its transaction back, so the connection is still sound.
        let work = move || work(&mut connection.lock().unwrap_or_else(PoisonError::into_inner));
        tokio::task::spawn_blocking(work).await?
    }
}

#[cfg(test)]
mod tests;
