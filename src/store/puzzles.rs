//! How people have done at puzzles, and where the daily one is posted.

use std::collections::BTreeMap;

use rusqlite::{OptionalExtension, Transaction, params};

use super::{Result, Store, columns::Text};
use crate::{
    clock::Timestamp,
    coach::{Difficulty, Streaks, Theme},
    ids::{ChannelId, ServerId, UserId},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Solver {
    pub streaks: Streaks,
    /// What they last asked for, which holds for the next puzzle too.
    pub theme: Option<Theme>,
    pub difficulty: Option<Difficulty>,
    pub open: Option<OpenPuzzle>,
    /// By puzzle: whether the first try solved it.
    pub attempts: BTreeMap<u32, bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OpenPuzzle {
    pub number: u32,
    /// How many of its turns have been found.
    pub step: u8,
    pub channel: ChannelId,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct DailyPost {
    pub server: ServerId,
    pub channel: ChannelId,
    /// In Malaysia.
    pub hour: u8,
}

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
        self.transact(move |db| {
            let select = "SELECT channel, hour FROM daily_puzzles WHERE server = ?";
            let found = db.query_one(select, [server], |row| row.try_into()).optional()?;
            Ok(found.map(|(channel, hour)| DailyPost { server, channel, hour }))
        })
        .await
    }

    /// A new channel is owed a post at once. For the same one, only the hour changes.
    pub(crate) async fn start_daily_post(&self, post: DailyPost, now: Timestamp) -> Result<()> {
        self.transact(move |db| {
            db.execute(
                "INSERT INTO daily_puzzles (server, channel, hour, due_at) VALUES (?1, ?2, ?3, ?4)
                 ON CONFLICT DO UPDATE SET channel = ?2, hour = ?3,
                     due_at = iif(channel = ?2 AND due_at > ?4, due_at + (?3 - hour) * 3600000, ?4)",
                params![post.server, post.channel, post.hour, now],
            )?;
            Ok(())
        })
        .await
    }

    /// Does nothing if the post has been moved from that channel.
    pub(crate) async fn stop_daily_post(&self, post: DailyPost) -> Result<()> {
        self.transact(move |db| {
            let delete = "DELETE FROM daily_puzzles WHERE server = ? AND channel = ?";
            db.execute(delete, params![post.server, post.channel])?;
            Ok(())
        })
        .await
    }

    /// The next is due on the day that begins at `midnight`.
    pub(crate) async fn daily_posted(&self, post: DailyPost, midnight: Timestamp) -> Result<()> {
        self.transact(move |db| {
            db.execute(
                "UPDATE daily_puzzles SET due_at = ? + hour * 3600000 WHERE server = ? AND channel = ?",
                params![midnight, post.server, post.channel],
            )?;
            Ok(())
        })
        .await
    }
}

pub(super) fn posts_due(db: &Transaction<'_>, now: Timestamp) -> Result<Vec<DailyPost>> {
    db.prepare_cached("SELECT server, channel, hour FROM daily_puzzles WHERE due_at <= ?")?
        .query_and_then([now], |row| {
            let (server, channel, hour) = row.try_into()?;
            Ok(DailyPost { server, channel, hour })
        })?
        .collect()
}

fn load(db: &Transaction<'_>, account: UserId) -> Result<Solver> {
    let mut select = db.prepare_cached("SELECT * FROM solvers WHERE account = ?")?;
    let mut rows = select.query([account])?;
    let Some(row) = rows.next()? else { return Ok(Solver::default()) };
    let open = |number| -> Result<_> {
        Ok(OpenPuzzle { number, step: row.get("open_step")?, channel: row.get("open_in")? })
    };
    let mut attempts =
        db.prepare_cached("SELECT puzzle, solved FROM attempts WHERE account = ?")?;
    Ok(Solver {
        streaks: Streaks {
            run: row.get("run")?,
            best_run: row.get("best_run")?,
            days: row.get("days")?,
            best_days: row.get("best_days")?,
            last_day: row.get("last_day")?,
        },
        theme: row.get::<_, Option<Text<_>>>("theme")?.map(|it| it.0),
        difficulty: row.get::<_, Option<Text<_>>>("difficulty")?.map(|it| it.0),
        open: row.get::<_, Option<_>>("open_puzzle")?.map(open).transpose()?,
        attempts: attempts
            .query_and_then([account], |row| Ok(row.try_into()?))?
            .collect::<Result<_>>()?,
    })
}

fn save(db: &Transaction<'_>, account: UserId, solver: &Solver, before: &Solver) -> Result<()> {
    let Solver { streaks, theme, difficulty, open, attempts } = solver;
    db.prepare_cached(
        "REPLACE INTO solvers (account, run, best_run, days, best_days, last_day, theme, difficulty,
                               open_puzzle, open_step, open_in)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )?
    .execute(params![
        account,
        streaks.run,
        streaks.best_run,
        streaks.days,
        streaks.best_days,
        streaks.last_day,
        theme.map(|it| it.to_string()),
        difficulty.map(|it| it.to_string()),
        open.map(|it| it.number),
        open.map(|it| it.step),
        open.map(|it| it.channel),
    ])?;
    for (puzzle, solved) in attempts.iter().filter(|(it, _)| !before.attempts.contains_key(it)) {
        db.prepare_cached("INSERT INTO attempts (account, puzzle, solved) VALUES (?, ?, ?)")?
            .execute(params![account, puzzle, solved])?;
    }
    Ok(())
}
