//! The handle on an open database. The other files of `store` add its queries.

use std::{fs::File, sync::Arc};

use rusqlite::Params;

use super::{error::Result, migrations::MIGRATIONS, sql::Db, worker::Worker};

#[derive(Clone)]
pub(crate) struct Store {
    pub(super) writer: Arc<Worker>,
    /// A second connection, so that no move waits for a long read.
    pub(super) reader: Arc<Worker>,
    /// A lock file. Two bots on one database would each move every animal.
    pub(super) _lock: Arc<File>,
}

impl Store {
    /// Makes a write that changes nothing, to learn whether the disk takes one.
    pub(crate) async fn probe(&self) -> Result<()> {
        let format = MIGRATIONS.len().cast_signed();
        self.transact(move |db| Ok(db.0.pragma_update(None, "user_version", format)?)).await
    }

    /// Leaves everything in the one file.
    pub(crate) async fn checkpoint(&self) -> Result<()> {
        self.writer.checkpoint().await
    }

    pub(super) async fn transact<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Db) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.writer.transact(|db| work(&Db(db))).await
    }

    /// Runs one statement.
    pub(super) async fn execute(
        &self,
        statement: &'static str,
        values: impl Params + Send + 'static,
    ) -> Result<()> {
        self.transact(move |db| db.run(statement, values).map(drop)).await
    }

    pub(super) async fn look_up<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Db) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.reader.transact(|db| work(&Db(db))).await
    }
}
