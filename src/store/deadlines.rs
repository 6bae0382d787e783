//! When each game counts as abandoned.

use rusqlite::{Transaction, params};

use super::{Result, Store};
use crate::{
    clock::Timestamp,
    ids::{ChannelId, GameId},
};

pub(super) fn set(db: &Transaction<'_>, game: GameId, abandon_at: Option<Timestamp>) -> Result<()> {
    match abandon_at {
        Some(due_at) => db
            .prepare_cached("REPLACE INTO deadlines (game, kind, due_at) VALUES (?, 'abandon', ?)")?
            .execute(params![game, due_at])?,
        None => db.prepare_cached("DELETE FROM deadlines WHERE game = ?")?.execute([game])?,
    };
    Ok(())
}

impl Store {
    /// The games whose deadline has come, each with its channel.
    pub(crate) async fn overdue(&self, now: Timestamp) -> Result<Vec<(ChannelId, GameId)>> {
        self.transact(move |db| {
            db.prepare_cached(
                "SELECT channel, game FROM deadlines JOIN games ON games.id = game
                 WHERE due_at <= ? ORDER BY due_at",
            )?
            .query_and_then([now], |row| Ok(row.try_into()?))?
            .collect()
        })
        .await
    }

    pub(crate) async fn is_overdue(&self, game: GameId, now: Timestamp) -> Result<bool> {
        self.transact(move |db| {
            let mut select =
                db.prepare_cached("SELECT 1 FROM deadlines WHERE game = ? AND due_at <= ?")?;
            Ok(select.exists(params![game, now])?)
        })
        .await
    }

    pub(crate) async fn postpone_deadlines(&self, earliest: Timestamp) -> Result<()> {
        self.transact(move |db| {
            db.execute("UPDATE deadlines SET due_at = ?1 WHERE due_at < ?1", [earliest])?;
            Ok(())
        })
        .await
    }
}
