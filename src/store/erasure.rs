//! Forgetting a person, or games that they imported.

use super::columns::Json;
use super::error::Result;
use super::handle::Store;
use super::sql::{single, tuple};
use crate::ids::{GameId, PlayerId, UserId};

/// The games that matter to nobody else: those against an animal, and imported ones.
const OWN_GAMES: &str = "
    WITH me AS (SELECT id FROM players WHERE account = ?)
    SELECT id FROM games WHERE (cream IN me OR red IN me) AND id NOT IN (SELECT game FROM duels)
    UNION SELECT game FROM imports WHERE owner IN me ORDER BY 1";
/// The tables whose rows about a person are found by their account.
const BY_ACCOUNT: [&str; 9] = [
    "preferences",
    "solvers",
    "attempts",
    "mistakes",
    "daily_solvers",
    "shares",
    "ballots",
    "entrants",
    "event_log",
];

/// For one transaction. A game can have thousands of rows, and moves must not wait long.
const GAMES_AT_ONCE: usize = 10;

pub(super) const DROP_UNSEATED_GUESTS: &str = "
    DELETE FROM players WHERE kind = 'guest'
    AND NOT EXISTS (SELECT 1 FROM games WHERE cream = players.id OR red = players.id)";

impl Store {
    /// Deletes a person's imported games from one number to another, and counts them.
    pub(crate) async fn delete_imports(&self, owner: UserId, games: [GameId; 2]) -> Result<usize> {
        let sql = "SELECT game FROM imports JOIN players ON players.id = owner
                   WHERE account = ? AND game BETWEEN ? AND ?";
        let ids = self.transact(move |db| db.all(sql, (owner, games[0], games[1]), single)).await?;
        self.delete_games(&ids).await.map(|()| ids.len())
    }

    /// Takes them oldest first, and deletes the newest first, because a rematch refers to its game.
    async fn delete_games(&self, ids: &[GameId]) -> Result<()> {
        for some in ids.rchunks(GAMES_AT_ONCE) {
            let sql = "DELETE FROM games WHERE id IN (SELECT value FROM json_each(?))";
            self.execute(sql, [Json(some.to_vec())]).await?;
        }
        self.execute(DROP_UNSEATED_GUESTS, []).await
    }

    /// The names that are kept for an account, each under a label or the id of its server.
    pub(crate) async fn kept_names(&self, of: UserId) -> Result<Vec<(String, Option<String>)>> {
        let sql = "SELECT 'latest', name FROM players WHERE account = ?1 UNION ALL
                   SELECT 'username', handle FROM players WHERE account = ?1 UNION ALL
                   SELECT CAST(server AS TEXT), nicknames.name
                   FROM nicknames JOIN players ON id = player WHERE account = ?1";
        self.transact(move |db| db.all(sql, [of], tuple)).await
    }

    /// The games that a person has ended as an admin.
    pub(crate) async fn games_ended_by(&self, admin: UserId) -> Result<Vec<GameId>> {
        let sql =
            "SELECT games.id FROM games JOIN players ON players.id = ended_by WHERE account = ?";
        self.look_up(move |db| db.all(sql, [admin], single)).await
    }

    /// Leaves only the person's games against other people, with nobody's name in their seat.
    pub(crate) async fn erase(&self, account: UserId) -> Result<()> {
        let own = self.look_up(move |db| db.all(OWN_GAMES, [account], single)).await?;
        self.delete_games(&own).await?;
        self.transact(move |db| {
            // A tournament has forgotten them by now, unless it is damaged.
            for table in BY_ACCOUNT {
                db.run(&format!("DELETE FROM {table} WHERE account = ?"), [account])?;
            }
            db.run("DELETE FROM challenges WHERE ? IN (challenger, opponent)", [account])?;
            db.run("DELETE FROM debts WHERE kind = 'reminder' AND calls = ?", [account])?;
            db.run("UPDATE debts SET calls = NULL WHERE calls = ?", [account])?;
            let player = db.find("SELECT id FROM players WHERE account = ?", [account], single)?;
            let Some(player): Option<PlayerId> = player else { return Ok(0) };
            db.run("DELETE FROM nicknames WHERE player = ?", [player])?;
            db.run("DELETE FROM ratings WHERE player = ?", [player])?;

            let sql =
                "UPDATE players SET kind = 'erased', account = NULL, name = NULL, handle = NULL
                       WHERE id = ?";
            db.run(sql, [player])
        })
        .await?;
        // Until a checkpoint, the write-ahead log still holds what was erased.
        self.checkpoint().await
    }
}
