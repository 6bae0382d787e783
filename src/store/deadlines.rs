//! What falls due and when, and when the bot last knew that it could hear its players.

use std::time::Duration;

use rusqlite::{OptionalExtension, Transaction, params};
use strum::{EnumString, IntoStaticStr};

use super::{DailyPost, Result, Store, columns::Text, events, puzzles};
use crate::{
    clock::Timestamp,
    ids::{ChallengeId, ChannelId, GameId, TournamentId},
};

/// The next thing that happens to a game if nobody acts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deadline {
    pub due: Due,
    pub at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Due {
    /// The game is closed without a result.
    Abandon,
    Remind,
    Flag,
}

pub(crate) struct Agenda {
    /// The games whose deadline has come, each with its channel.
    pub games: Vec<(ChannelId, GameId)>,
    pub challenges: Vec<ChallengeId>,
    pub events: Vec<TournamentId>,
    pub puzzles: Vec<DailyPost>,
    /// The earliest deadline of any game or event.
    pub next: Option<Timestamp>,
}

pub(super) fn set(db: &Transaction<'_>, game: GameId, deadline: Option<Deadline>) -> Result<()> {
    db.prepare_cached("DELETE FROM deadlines WHERE game = ?")?.execute([game])?;
    if let Some(Deadline { due, at }) = deadline {
        db.prepare_cached("INSERT INTO deadlines (game, kind, due_at) VALUES (?, ?, ?)")?
            .execute(params![game, <&str>::from(due), at])?;
    }
    Ok(())
}

impl Store {
    pub(crate) async fn agenda(&self, now: Timestamp, most_games: u32) -> Result<Agenda> {
        self.transact(move |db| {
            let mut games = db.prepare_cached(
                "SELECT channel, game FROM deadlines JOIN games ON games.id = game
                 WHERE due_at <= ? ORDER BY due_at LIMIT ?",
            )?;
            let mut challenges = db.prepare_cached(
                "SELECT id FROM challenges WHERE state = 'open' AND expires_at <= ?",
            )?;
            let mut next = db.prepare_cached(
                "SELECT min(due_at) FROM (SELECT min(due_at) AS due_at FROM deadlines
                 UNION ALL SELECT min(due_at) FROM events WHERE due_at IS NOT NULL)",
            )?;
            Ok(Agenda {
                games: games
                    .query_and_then(params![now, most_games], |row| Ok(row.try_into()?))?
                    .collect::<Result<_>>()?,
                challenges: challenges
                    .query_and_then([now], |row| Ok(row.get(0)?))?
                    .collect::<Result<_>>()?,
                events: events::ids(db, "SELECT id FROM events WHERE due_at <= ?", [now])?,
                puzzles: puzzles::posts_due(db, now)?,
                next: next.query_one([], |row| row.get(0))?,
            })
        })
        .await
    }

    pub(crate) async fn due(&self, game: GameId, now: Timestamp) -> Result<Option<Due>> {
        self.transact(move |db| {
            let mut select =
                db.prepare_cached("SELECT kind FROM deadlines WHERE game = ? AND due_at <= ?")?;
            let kind = select.query_row(params![game, now], |row| row.get(0)).optional()?;
            Ok(kind.map(|Text(due)| due))
        })
        .await
    }

    /// Puts off every abandonment by `delay`, though not to later than `latest`.
    pub(crate) async fn postpone_abandonment(
        &self,
        delay: Duration,
        latest: Timestamp,
    ) -> Result<()> {
        self.transact(move |db| {
            db.execute(
                "UPDATE deadlines SET due_at = min(due_at + ?1, ?2) WHERE kind = 'abandon' AND due_at < ?2",
                [Timestamp(0) + delay, latest],
            )?;
            Ok(())
        })
        .await
    }

    pub(crate) async fn heard_at(&self) -> Result<Timestamp> {
        self.transact(|db| Ok(db.query_one("SELECT heard_at FROM uptime", [], |row| row.get(0))?))
            .await
    }

    pub(crate) async fn set_heard_at(&self, at: Timestamp) -> Result<()> {
        self.transact(move |db| {
            db.prepare_cached("UPDATE uptime SET heard_at = ?")?.execute([at])?;
            Ok(())
        })
        .await
    }
}
