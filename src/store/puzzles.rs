//! How people have done at puzzles, and where the daily one is posted.

use rusqlite::Row;

use super::columns::optional;
use super::error::Result;
use super::handle::Store;
use super::pending;
use super::sql::{Db, single, tuple};
use crate::clock::Timestamp;
use crate::coach::Streaks;
use crate::ids::{ChannelId, ServerId, UserId};
use crate::session::{DailyPost, OpenPuzzle, PendingMessage, Solver, Subject, Update};

impl Store {
    pub(crate) async fn solver(&self, account: UserId) -> Result<Solver> {
        self.transact(move |db| load(db, account)).await
    }

    /// Gives the solver as changed, with whatever the change returns.
    pub(crate) async fn change_solver<T: Send + 'static>(
        &self,
        account: UserId,
        change: impl FnOnce(&mut Solver) -> T + Send + 'static,
    ) -> Result<(Solver, T)> {
        self.transact(move |db| {
            let before = load(db, account)?;
            let mut solver = before.clone();
            let result = change(&mut solver);
            if solver != before {
                save(db, account, &solver, &before)?;
            }
            Ok((solver, result))
        })
        .await
    }

    pub(crate) async fn daily_post(&self, server: ServerId) -> Result<Option<DailyPost>> {
        let sql = "SELECT channel, hour FROM daily_puzzles WHERE server = ?";
        let found = self.transact(move |db| db.find(sql, [server], tuple)).await?;
        Ok(found.map(|(channel, hour)| DailyPost { server, channel, hour }))
    }

    /// In a new channel a post is due at once. In the same one, only the hour changes.
    pub(crate) async fn start_daily_post(&self, post: DailyPost, now: Timestamp) -> Result<()> {
        let sql = "INSERT INTO daily_puzzles (server, channel, hour, due_at)
                   VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET channel = ?2, hour = ?3,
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
            let due = db.all(sql, [tomorrow, now], single)?.into_iter().map(Subject::DailyPuzzle);
            // Dated to midnight, so that a post which was made earlier today is found and kept.
            due.map(|subject| pending::insert(db, subject, Update::EDIT, today)).collect()
        })
        .await
    }
}

fn load(db: &Db, account: UserId) -> Result<Solver> {
    let sql = "SELECT puzzle, solved FROM attempts WHERE account = ?";
    let read = |row: &Row| {
        let open = |number| -> Result<_> {
            Ok(OpenPuzzle { number, step: row.get("open_step")?, channel: row.get("open_in")? })
        };
        Ok(Solver {
            streaks: Streaks {
                run: row.get("run")?,
                best_run: row.get("best_run")?,
                days: row.get("days")?,
                best_days: row.get("best_days")?,
                last_day: row.get("last_day")?,
            },
            theme: optional(row.get("theme")?),
            difficulty: optional(row.get("difficulty")?),
            open: row.get::<_, Option<_>>("open_puzzle")?.map(open).transpose()?,
            attempts: db.all(sql, [account], tuple)?.into_iter().collect(),
        })
    };
    Ok(db.find("SELECT * FROM solvers WHERE account = ?", [account], read)?.unwrap_or_default())
}

fn save(db: &Db, account: UserId, solver: &Solver, before: &Solver) -> Result<()> {
    let Streaks { run, best_run, days, best_days, last_day } = solver.streaks;
    let theme = solver.theme.map(|it| it.to_string());
    let level = solver.difficulty.map(|it| it.to_string());
    let (number, step) = solver.open.map(|it| (it.number, it.step)).unzip();
    let at = solver.open.map(|it| it.channel);
    let sql = "REPLACE INTO solvers (account, run, best_run, days, best_days, last_day, theme,
                   difficulty, open_puzzle, open_step, open_in)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let values =
        (account, run, best_run, days, best_days, last_day, theme, level, number, step, at);
    db.run(sql, values)?;
    for (puzzle, solved) in solver.attempts.iter().filter(|it| !before.attempts.contains_key(it.0))
    {
        db.run("INSERT INTO attempts VALUES (?, ?, ?)", (account, puzzle, solved))?;
    }
    Ok(())
}
