//! SQLite. Each method is one transaction, which is on disk when the method returns.

mod audit;
mod challenges;
mod columns;
mod deadlines;
mod debts;
mod duels;
pub(crate) mod endgames;
mod erasure;
mod error;
mod events;
pub(crate) mod file;
mod fixtures;
mod games;
mod players;
mod puzzles;
mod ratings;
mod records;
mod settings;
mod worker;

use std::{fs::File, path::Path, sync::Arc};

use rusqlite::{OpenFlags, Transaction, TransactionBehavior, config::DbConfig};
use rusqlite_migration::{M, Migrations};

use self::worker::Worker;
pub(crate) use self::{
    audit::Audit,
    challenges::{Challenge, ChallengeState, Terms},
    deadlines::{Agenda, Deadline, Due},
    debts::{PendingMessage, Update},
    duels::{Duel, Home, Offer, Proposal},
    error::StoreError,
    events::{Posting, SavedTournament, Slot, TournamentLabel},
    fixtures::Fixture,
    games::{Change, NewGame, SavedGame, Setup},
    players::{Person, Player},
    puzzles::{DailyPost, OpenPuzzle, Solver},
    ratings::{RatingChange, Standing},
    records::{Import, Latest, Selection, Tally},
    settings::{Preferences, ServerSettings},
};

/// Only ever appended to: a released migration is never changed.
const MIGRATIONS: &[M<'_>] = &[
    M::up(include_str!("migrations/01-games.sql")),
    M::up(include_str!("migrations/02-duels.sql")),
    M::up(include_str!("migrations/03-events.sql")),
    M::up(include_str!("migrations/04-puzzles.sql")),
];

/// The write-ahead log is cut back to this many bytes after something has made it grow.
const LOG_SIZE: u32 = 16 << 20;

type Result<T> = std::result::Result<T, StoreError>;

pub(crate) struct Store {
    writer: Arc<Worker>,
    /// For reading that grows with history, so that no move waits for it.
    reader: Arc<Worker>,
    /// Two bots on one database would each move every animal.
    _sole_user: File,
}

impl Store {
    /// Opens a database, making it and its folder if need be, and brings it up to date.
    pub(crate) fn open(path: &Path) -> Result<(Self, Audit)> {
        let sole_user = file::claim(path)?;
        let audit = Audit::begin(path)?;

        let mut connection = file::open(path, OpenFlags::default())?;
        // A start that is given up leaves the file as it found it.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        // First, because a rollback journal left by a crash could not be inspected.
        connection.pragma_update(None, "journal_mode", "WAL")?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)?;
        connection.pragma_update(None, "journal_size_limit", LOG_SIZE)?;
        // FULL, so that a move that was shown survives a power cut as well as a crash.
        connection.pragma_update(None, "synchronous", "FULL")?;
        connection.pragma_update(None, "foreign_keys", true)?;
        // What is erased must not linger in free pages.
        connection.pragma_update(None, "secure_delete", true)?;
        // A transaction that reads first would fail at once on meeting a lock, instead of waiting.
        connection.set_transaction_behavior(TransactionBehavior::Immediate);
        let writer = Worker::new(connection);
        let reader = Worker::new(file::open_read_only(path)?);
        Ok((Self { writer, reader, _sole_user: sole_user }, audit))
    }

    /// Makes a write that changes nothing, to learn whether the disk takes one.
    pub(crate) async fn probe(&self) -> Result<()> {
        let format = MIGRATIONS.len().cast_signed();
        self.transact(move |db| Ok(db.pragma_update(None, "user_version", format)?)).await
    }

    /// Leaves everything in the one file.
    pub(crate) async fn checkpoint(&self) -> Result<()> {
        self.writer.checkpoint().await
    }

    async fn transact<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Transaction<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.writer.transact(work).await
    }

    async fn look_up<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Transaction<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.reader.transact(work).await
    }
}

#[cfg(test)]
mod tests;
