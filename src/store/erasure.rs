//! Forgetting a person, or games that they imported.

use std::ops::RangeInclusive;

use rusqlite::{OptionalExtension, params};

use super::{Result, Store};
use crate::ids::{GameId, PlayerId, ServerId, UserId};

/// Games that matter to nobody else: those against an animal, and imported ones.
const THEIRS_ALONE: &str = "
    SELECT id FROM games WHERE (cream = ?1 OR red = ?1) AND id NOT IN (SELECT game FROM duels)
    UNION SELECT game FROM imports WHERE owner = ?1";

const DROP_UNSEATED_GUESTS: &str = "
    DELETE FROM players WHERE kind = 'guest'
    AND NOT EXISTS (SELECT 1 FROM games WHERE cream = players.id OR red = players.id)";

impl Store {
    /// Deletes those of these games that the person imported, and says how many they were.
    pub(crate) async fn delete_imports(
        &self,
        owner: UserId,
        games: RangeInclusive<GameId>,
    ) -> Result<usize> {
        self.transact(move |db| {
            let count = db.execute(
                "DELETE FROM games WHERE id IN (SELECT game FROM imports JOIN players ON players.id = owner
                                                WHERE account = ? AND game BETWEEN ? AND ?)",
                params![owner, games.start(), games.end()],
            )?;
            db.execute(DROP_UNSEATED_GUESTS, [])?;
            Ok(count)
        })
        .await
    }

    /// The names that are kept for an account: its latest, and one for each server.
    pub(crate) async fn kept_names(
        &self,
        account: UserId,
    ) -> Result<Vec<(Option<ServerId>, String)>> {
        self.transact(move |db| {
            db.prepare(
                "SELECT NULL, name FROM players WHERE account = ?1 UNION ALL
                 SELECT server, nicknames.name FROM nicknames JOIN players ON id = player WHERE account = ?1",
            )?
            .query_and_then([account], |row| Ok(row.try_into()?))?
            .collect()
        })
        .await
    }

    /// Leaves only the person's games against other people, with nobody's name in their seat.
    pub(crate) async fn erase(&self, account: UserId) -> Result<()> {
        self.transact(move |db| {
            for table in ["preferences", "solvers", "attempts"] {
                db.execute(&format!("DELETE FROM {table} WHERE account = ?"), [account])?;
            }
            db.execute("DELETE FROM challenges WHERE ? IN (challenger, opponent)", [account])?;
            db.execute("DELETE FROM debts WHERE kind = 'reminder' AND calls = ?", [account])?;
            db.execute("UPDATE debts SET calls = NULL WHERE calls = ?", [account])?;
            let mut select = db.prepare("SELECT id FROM players WHERE account = ?")?;
            let player: Option<PlayerId> =
                select.query_one([account], |it| it.get(0)).optional()?;
            let Some(player) = player else { return Ok(()) };

            db.execute("DELETE FROM nicknames WHERE player = ?", [player])?;
            db.execute("DELETE FROM ratings WHERE player = ?", [player])?;
            db.execute(&format!("DELETE FROM games WHERE id IN ({THEIRS_ALONE})"), [player])?;
            db.execute(DROP_UNSEATED_GUESTS, [])?;
            db.execute(
                "UPDATE players SET kind = 'erased', account = NULL, name = NULL WHERE id = ?",
                [player],
            )?;
            Ok(())
        })
        .await?;
        // The log still holds the pages as they were.
        self.checkpoint().await
    }
}
