//! Games' deadlines, and the last time at which players were known to be heard.

use std::time::Duration;

use super::columns::Text;
use super::error::Result;
use super::handle::Store;
use super::sql::{Db, single, tuple};
use crate::clock::Timestamp;
use crate::ids::{ChannelId, GameId};
use crate::session::{Deadline, Due};

pub(super) fn set(db: &Db, game: GameId, deadline: Option<Deadline>) -> Result<()> {
    db.run("DELETE FROM deadlines WHERE game = ?", [game])?;
    if let Some(Deadline { due, at }) = deadline {
        db.run("INSERT INTO deadlines VALUES (?, ?, ?)", (game, <&str>::from(due), at))?;
    }
    Ok(())
}

impl Store {
    /// The games whose deadline has come, each with its channel, the most overdue first.
    pub(crate) async fn games_due(
        &self,
        now: Timestamp,
        most: u32,
    ) -> Result<Vec<(ChannelId, GameId)>> {
        let sql = "SELECT channel, game FROM deadlines JOIN games ON games.id = game
                   WHERE due_at <= ? ORDER BY due_at LIMIT ?";
        self.transact(move |db| db.all(sql, (now, most), tuple)).await
    }

    /// The earliest deadline of any game, vote or tournament.
    pub(crate) async fn next_deadline(&self) -> Result<Option<Timestamp>> {
        let sql = "SELECT min(due_at) FROM (SELECT min(due_at) AS due_at FROM deadlines
                   UNION ALL SELECT min(due_at) FROM events WHERE due_at IS NOT NULL
                   UNION ALL SELECT min(closes_at) FROM polls)";
        self.transact(|db| db.value(sql, [])).await
    }

    pub(crate) async fn due(&self, game: GameId, now: Timestamp) -> Result<Option<Due>> {
        let sql = "SELECT kind FROM deadlines WHERE game = ? AND due_at <= ?";
        self.transact(move |db| Ok(db.find(sql, (game, now), single)?.map(|Text(due)| due))).await
    }

    /// Puts off the closing of every untouched game by `delay`, though not beyond `latest`.
    pub(crate) async fn postpone_closing(&self, delay: Duration, latest: Timestamp) -> Result<()> {
        let sql = "UPDATE deadlines SET due_at = min(due_at + ?1, ?2)
                   WHERE kind = 'abandon' AND due_at < ?2";
        self.execute(sql, [Timestamp(0) + delay, latest]).await
    }

    pub(crate) async fn heard_at(&self) -> Result<Timestamp> {
        self.transact(|db| db.value("SELECT heard_at FROM uptime", [])).await
    }

    pub(crate) async fn set_heard_at(&self, at: Timestamp) -> Result<()> {
        self.execute("UPDATE uptime SET heard_at = ?", [at]).await
    }
}
