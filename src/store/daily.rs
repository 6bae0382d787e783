//! Where the daily puzzle is posted, and who has solved it there.

use rusqlite::Row;

use super::error::Result;
use super::handle::Store;
use super::sql::{single, tuple};
use super::{pending, players};
use crate::clock::Timestamp;
use crate::ids::{ChannelId, ServerId, UserId};
use crate::session::{DailyPost, DailySolver, PendingMessage, Receipt, Subject, Update};

impl Store {
    pub(crate) async fn daily_post(&self, server: ServerId) -> Result<Option<DailyPost>> {
        let sql = "SELECT channel, hour, message, posted_day FROM daily_puzzles WHERE server = ?";
        let found = self.transact(move |db| db.find(sql, [server], tuple)).await?;
        Ok(found.map(|(channel, hour, message, day)| DailyPost {
            server,
            channel,
            hour,
            latest: Option::zip(message, day),
        }))
    }

    /// In a new channel a post is due at once. In the same one, only the hour changes.
    pub(crate) async fn start_daily_post(&self, post: DailyPost, now: Timestamp) -> Result<()> {
        let sql = "INSERT INTO daily_puzzles (server, channel, hour, due_at)
                   VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET channel = ?2, hour = ?3,
                   message = iif(channel = ?2, message, NULL),
                   due_at = iif(channel = ?2 AND due_at > ?4, due_at + (?3 - hour) * 3600000, ?4)";
        self.execute(sql, (post.server, post.channel, post.hour, now)).await
    }

    /// Given a channel, it does nothing if the post has been moved from there.
    pub(crate) async fn stop_daily_post(&self, of: ServerId, at: Option<ChannelId>) -> Result<()> {
        let sql = "DELETE FROM daily_puzzles WHERE server = ? AND channel = coalesce(?, channel)";
        self.execute(sql, (of, at)).await
    }

    /// Makes every post that is due pending, and schedules the next one for tomorrow.
    pub(crate) async fn take_daily_posts(&self, now: Timestamp) -> Result<Vec<PendingMessage>> {
        let sql = "UPDATE daily_puzzles SET due_at = ? + hour * 3600000 WHERE due_at <= ?
                   RETURNING server";
        let [today, tomorrow] = [0, 1].map(|days| Timestamp::start_of(now.day() + days));
        self.transact(move |db| {
            let post = |server| {
                db.run(
                    "DELETE FROM daily_solvers WHERE server = ? AND day + 1 < ?",
                    (server, now.day()),
                )?;
                // Dated to midnight, so that a post which was made earlier today is found and kept.
                pending::insert(db, Subject::DailyPuzzle(server), Update::EDIT, today)
            };
            db.all(sql, [tomorrow, now], single)?.into_iter().map(post).collect()
        })
        .await
    }

    /// Records which message is a day's post, unless the post has been moved from that channel.
    pub(crate) async fn record_daily_post(
        &self,
        of: ServerId,
        at: ChannelId,
        day: u32,
        receipt: Receipt,
    ) -> Result<()> {
        self.transact(move |db| {
if let Some(message) = receipt.message {
let sql = "UPDATE daily_puzzles SET message = ?, posted_day = ? WHERE server = ? AND channel = ?";
db.run(sql, (message, day, of, at))?;
}
pending::clear(db, &receipt)
}).await
    }

    /// Gives the edit of the post. There is none if the server has no post, or knew of this solver.
    pub(crate) async fn add_daily_solver(
        &self,
        server: ServerId,
        day: u32,
        solver: DailySolver,
        now: Timestamp,
    ) -> Result<Option<PendingMessage>> {
        let sql = "INSERT OR IGNORE INTO daily_solvers (server, day, account, days, at_once)
                   SELECT server, ?, ?, ?, ? FROM daily_puzzles WHERE server = ?";
        self.transact(move |db| {
            if db.run(sql, (day, solver.person.account, solver.days, solver.at_once, server))? == 0
            {
                return Ok(None);
            }
            players::enrol(db, &solver.person.into(), Some(server))?;
            pending::insert(db, Subject::DailySolvers(server), Update::EDIT, now).map(Some)
        })
        .await
    }

    /// The first to solve it first.
    pub(crate) async fn daily_solvers(
        &self,
        server: ServerId,
        day: u32,
    ) -> Result<Vec<DailySolver>> {
        let sql = "SELECT account, nicknames.name, handle, days, at_once
                   FROM daily_solvers JOIN players USING (account)
                   JOIN nicknames ON player = players.id AND nicknames.server = ?1
                   WHERE daily_solvers.server = ?1 AND day = ?2 ORDER BY daily_solvers.id";
        let read = |row: &Row| {
            Ok(DailySolver {
                person: players::person(row)?,
                days: row.get("days")?,
                at_once: row.get("at_once")?,
            })
        };
        self.transact(move |db| db.all(sql, (server, day), read)).await
    }

    /// The servers and days whose post counts this person.
    pub(crate) async fn daily_solves_of(&self, account: UserId) -> Result<Vec<(ServerId, u32)>> {
        let sql = "SELECT server, day FROM daily_solvers WHERE account = ?";
        self.look_up(move |db| db.all(sql, [account], tuple)).await
    }
}
