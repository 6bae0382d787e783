//! Forgetting a person, or games that they imported.

use super::error::Result;
use super::handle::Store;
use super::sql::{single, tuple};
use crate::ids::{GameId, PlayerId, UserId};

/// Deletes the games that matter to nobody else: those against an animal, and imported ones.
const DROP_OWN_GAMES: &str = "
    DELETE FROM games WHERE id IN (
        SELECT id FROM games WHERE (cream = ?1 OR red = ?1) AND id NOT IN (SELECT game FROM duels)
        UNION SELECT game FROM imports WHERE owner = ?1)";

pub(super) const DROP_UNSEATED_GUESTS: &str = "
    DELETE FROM players WHERE kind = 'guest'
    AND NOT EXISTS (SELECT 1 FROM games WHERE cream = players.id OR red = players.id)";

impl Store {
    /// Deletes a person's imported games from one number to another, and counts them.
    pub(crate) async fn delete_imports(&self, owner: UserId, games: [GameId; 2]) -> Result<usize> {
        let sql = "DELETE FROM games WHERE id IN (
                       SELECT game FROM imports JOIN players ON players.id = owner
                       WHERE account = ? AND game BETWEEN ? AND ?)";
        self.transact(move |db| {
            let count = db.run(sql, (owner, games[0], games[1]))?;
            db.run(DROP_UNSEATED_GUESTS, []).and(Ok(count))
        })
        .await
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
        self.transact(move |db| {
            for table in ["preferences", "solvers", "attempts"] {
                db.run(&format!("DELETE FROM {table} WHERE account = ?"), [account])?;
            }
            db.run("DELETE FROM challenges WHERE ? IN (challenger, opponent)", [account])?;
            db.run("DELETE FROM debts WHERE kind = 'reminder' AND calls = ?", [account])?;
            db.run("UPDATE debts SET calls = NULL WHERE calls = ?", [account])?;
            let player = db.find("SELECT id FROM players WHERE account = ?", [account], single)?;
            let Some(player): Option<PlayerId> = player else { return Ok(0) };
            db.run("DELETE FROM nicknames WHERE player = ?", [player])?;
            db.run("DELETE FROM ratings WHERE player = ?", [player])?;
            db.run(DROP_OWN_GAMES, [player])?;
            db.run(DROP_UNSEATED_GUESTS, [])?;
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
