//! SQLite. Each method is one transaction, which is on disk when the method returns.

mod audit;
mod challenges;
mod columns;
mod daily;
mod deadlines;
mod duels;
pub(crate) mod endgames;
mod erasure;
mod error;
pub(crate) mod file;
mod fixtures;
mod games;
mod handle;
mod migrations;
mod mistakes;
mod pending;
mod players;
mod polls;
mod puzzles;
mod ratings;
mod records;
mod removals;
mod replay;
mod rerating;
mod rulings;
mod seasons;
mod settings;
mod shares;
mod sql;
mod threads;
mod tokens;
mod tournaments;
mod worker;

use std::path::Path;

use rusqlite::{OpenFlags, TransactionBehavior, config::DbConfig};
use rusqlite_migration::Migrations;

pub(crate) use self::{audit::Audit, error::StoreError, handle::Store};
use self::{error::Result, migrations::MIGRATIONS, worker::Worker};

/// The write-ahead log is cut back to this many bytes after something has made it grow.
const LOG_SIZE: u32 = 16 << 20;

impl Store {
    /// Opens a database, making it and its folder if need be, and brings it up to date.
    pub(crate) fn open(path: &Path) -> Result<(Self, Audit)> {
        let sole_user = file::claim(path)?;
        file::check_writable(path)?;
        let audit = Audit::begin(path)?;

        let mut connection = file::open(path, OpenFlags::default())?;
        // With no checkpoint on closing, a start that fails leaves the file unchanged.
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
        Ok((Self { writer, reader, _lock: sole_user.into() }, audit))
    }
}

#[cfg(test)]
mod tests;
