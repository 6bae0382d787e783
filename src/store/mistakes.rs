//! People's own mistakes, and when each comes back as a puzzle.

use rusqlite::Row;

use super::error::Result;
use super::handle::Store;
use crate::clock::Timestamp;
use crate::ids::UserId;
use crate::session::OwnMistake;

impl Store {
    /// One that is known already stays as it is, even if it has been put right.
    pub(crate) async fn add_mistakes(
        &self,
        of: UserId,
        mistakes: Vec<OwnMistake>,
        due_at: Timestamp,
    ) -> Result<()> {
        // The game is gone if its player has had it erased meanwhile.
        let sql = "INSERT OR IGNORE INTO mistakes SELECT ?, id, ?, ?, ? FROM games WHERE id = ?";
        self.transact(move |db| {
            mistakes.iter().try_for_each(|it| {
                db.run(sql, (of, it.ply.cast_signed(), it.better.cast_signed(), due_at, it.game))
                    .map(drop)
            })
        })
        .await
    }

    /// The one that has been due longest, which is put off until `later`.
    pub(crate) async fn take_due_mistake(
        &self,
        of: UserId,
        now: Timestamp,
        later: Timestamp,
    ) -> Result<Option<OwnMistake>> {
        let sql = "UPDATE mistakes SET due_at = ?3 WHERE (account, game, ply) IN (
                       SELECT account, game, ply FROM mistakes WHERE account = ?1 AND due_at <= ?2
                       ORDER BY due_at, game, ply LIMIT 1
                   ) RETURNING game, ply, better";
        self.transact(move |db| db.find(sql, (of, now, later), load)).await
    }

    pub(crate) async fn retire_mistake(&self, of: UserId, mistake: OwnMistake) -> Result<()> {
        let sql = "UPDATE mistakes SET due_at = NULL WHERE account = ? AND game = ? AND ply = ?";
        self.execute(sql, (of, mistake.game, mistake.ply.cast_signed())).await
    }

    /// Each with the time at which it comes back, unless it has been put right.
    pub(crate) async fn mistakes(
        &self,
        of: UserId,
    ) -> Result<Vec<(OwnMistake, Option<Timestamp>)>> {
        let read = |row: &Row| Ok((load(row)?, row.get("due_at")?));
        self.look_up(move |db| db.all("SELECT * FROM mistakes WHERE account = ?", [of], read)).await
    }
}

fn load(row: &Row) -> Result<OwnMistake> {
    let index = |column| row.get::<_, u32>(column).map(|it| it as usize);
    Ok(OwnMistake { game: row.get("game")?, ply: index("ply")?, better: index("better")? })
}
