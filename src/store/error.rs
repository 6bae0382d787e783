use std::{io, path::PathBuf, sync::Arc};

use rusqlite::ErrorCode;

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("{0}")]
    Sqlite(rusqlite::Error),
    /// The whole transaction failed, so the trouble is the disk's and not one game's.
    #[error("{0}")]
    Unsaved(Arc<rusqlite::Error>),
    #[error(transparent)]
    Migration(rusqlite_migration::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it was written by a newer release of damhaji")]
    Newer,
    #[error("it is not a database of damhaji's")]
    Foreign,
    #[error("another damhaji is using it")]
    InUse,
    #[error("a file is already there, and it is not an earlier backup")]
    InTheWay,
    #[error("cannot write to {}", .0.display())]
    Folder(PathBuf, #[source] io::Error),
    #[error(
        "{0} is read-only: let the bot's user write to it, and to any -wal and -shm files beside it"
    )]
    ReadOnly(String),
    #[error("it is damaged ({0})")]
    Corrupt(String),
    #[error("{0}")]
    BadRow(String),
    #[error("the work was cut short by a bug")]
    Panicked,
}

impl StoreError {
    /// Whether only a backup can mend it.
    pub(crate) fn is_damage(&self) -> bool {
        matches!(self, Self::Corrupt(_))
    }

    /// Whether one record holds values that make no sense, in a file that is otherwise sound.
    pub(super) fn is_bad_row(&self) -> bool {
        use rusqlite::Error::{
            FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, Utf8Error,
        };
        matches!(
            self,
            Self::BadRow(_)
                | Self::Sqlite(
                    FromSqlConversionFailure(..)
                        | IntegralValueOutOfRange(..)
                        | InvalidColumnType(..)
                        | Utf8Error(..)
                )
        )
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Corrupt(error.to_string())
            }
            _ => Self::Sqlite(error),
        }
    }
}

impl From<rusqlite_migration::Error> for StoreError {
    fn from(error: rusqlite_migration::Error) -> Self {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => Self::Migration(other),
        }
    }
}

impl From<tokio::task::JoinError> for StoreError {
    fn from(_: tokio::task::JoinError) -> Self {
        Self::Panicked
    }
}

pub(super) type Result<T> = std::result::Result<T, StoreError>;
