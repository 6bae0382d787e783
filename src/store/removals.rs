//! The servers that the bot has been removed from, and erasing their data.

use super::columns::Json;
use super::erasure::DROP_UNSEATED_GUESTS;
use super::error::Result;
use super::handle::Store;
use super::sql::{Db, single};
use crate::clock::Timestamp;
use crate::ids::{GameId, ServerId};

/// For one transaction, so that other servers' moves get their turns in between.
const GAMES_AT_ONCE: u32 = 100;

/// Deletes the people who were known only in one server.
const DROP_MEMBERS: &str = "
    DELETE FROM players WHERE id IN (SELECT value FROM json_each(?))
        AND NOT EXISTS (SELECT 1 FROM games WHERE cream = players.id OR red = players.id)
        AND NOT EXISTS (SELECT 1 FROM games WHERE ended_by = players.id)
        AND NOT EXISTS (SELECT 1 FROM imports WHERE owner = players.id)
        AND NOT EXISTS (SELECT 1 FROM nicknames WHERE player = players.id)";

impl Store {
    /// Every server about which anything is kept.
    pub(crate) async fn known_servers(&self) -> Result<Vec<ServerId>> {
        let sql = "SELECT DISTINCT server FROM games WHERE server IS NOT NULL
                   UNION SELECT server FROM events UNION SELECT server FROM servers
                   UNION SELECT server FROM nicknames UNION SELECT server FROM daily_puzzles
                   UNION SELECT server FROM removals";
        self.look_up(move |db| db.all(sql, [], single)).await
    }

    /// If a removal is known already, its time stands.
    pub(crate) async fn note_removal(&self, server: ServerId, at: Timestamp) -> Result<()> {
        self.execute("INSERT OR IGNORE INTO removals VALUES (?, ?)", (server, at)).await
    }

    pub(crate) async fn forget_removals(&self, servers: Vec<ServerId>) -> Result<()> {
        let sql = "DELETE FROM removals WHERE server IN (SELECT value FROM json_each(?))";
        self.execute(sql, [Json(servers)]).await
    }

    pub(crate) async fn removed_before(&self, time: Timestamp) -> Result<Vec<ServerId>> {
        let sql = "SELECT server FROM removals WHERE removed_at <= ?";
        self.transact(move |db| db.all(sql, [time], single)).await
    }

    /// Erases all that is kept about a server, and says whether it did. It does not while a game is
    /// on there, or one of its tournaments has a message pending.
    pub(crate) async fn erase_server(&self, server: ServerId) -> Result<bool> {
        let in_use = "SELECT 1 FROM games WHERE server = ?1 AND ended_at IS NULL UNION ALL
                      SELECT 1 FROM debts JOIN events ON events.id = event WHERE events.server = ?1";
        if self.transact(move |db| db.exists(in_use, [server])).await? {
            return Ok(false);
        }
        while self.transact(move |db| erase_some_games(db, server)).await? {}
        self.transact(move |db| erase_the_rest(db, server)).await?;
        // Until a checkpoint, the write-ahead log still holds what was erased.
        self.checkpoint().await.map(|()| true)
    }
}

/// Says whether there were any.
fn erase_some_games(db: &Db, server: ServerId) -> Result<bool> {
    let sql = "SELECT id FROM games WHERE server = ? LIMIT ?";
    let games: Vec<GameId> = db.all(sql, (server, GAMES_AT_ONCE), single)?;
    for game in &games {
        db.run("DELETE FROM ratings WHERE game = ?", [game])?;
        db.run("UPDATE games SET follows = NULL WHERE follows = ?", [game])?;
        db.run("DELETE FROM games WHERE id = ?", [game])?;
    }
    Ok(!games.is_empty())
}

fn erase_the_rest(db: &Db, server: ServerId) -> Result<()> {
    for table in ["entrants", "event_log", "matches", "postings", "placings"] {
        let sql =
            format!("DELETE FROM {table} WHERE event IN (SELECT id FROM events WHERE server = ?)");
        db.run(&sql, [server])?;
    }
    let members: Vec<i64> =
        db.all("DELETE FROM nicknames WHERE server = ? RETURNING player", [server], single)?;
    db.run(DROP_MEMBERS, [Json(members)])?;
    db.run(DROP_UNSEATED_GUESTS, [])?;
    for table in
        ["events", "challenges", "daily_puzzles", "shares", "servers", "rerating", "removals"]
    {
        db.run(&format!("DELETE FROM {table} WHERE server = ?"), [server])?;
    }
    Ok(())
}
