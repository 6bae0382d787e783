//! Tournaments. Of an event's lists, a save writes only the rows that have changed.

use std::{collections::BTreeMap, sync::Arc};

use rusqlite::{OptionalExtension, Params, Transaction, params};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Result, Store, columns::Json, fixtures, ratings};
use crate::{
    clock::Timestamp,
    ids::{ChannelId, MessageId, ServerId, TournamentId, UserId},
    tournament::{LogEntry, MatchId, Plan, Tournament},
};

#[derive(Clone, Debug)]
pub(crate) struct SavedTournament {
    /// The store chooses it.
    pub id: TournamentId,
    pub server: ServerId,
    pub channel: ChannelId,
    pub event: Tournament,
    pub postings: BTreeMap<Slot, Posting>,
}

/// One of an event's messages. Stored as JSON, so the names must stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Slot {
    /// The sign-up card, which goes on to show how the event stands.
    Card,
    /// For this entry of the log.
    Notice(usize),
    /// In the event's channel. An online match's thread starts from it.
    Match(MatchId),
    /// The latest word to a match's players.
    Call(MatchId),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Posting {
    pub message: Option<MessageId>,
    pub thread: Option<ChannelId>,
    /// Tells a message from those that the slot has had before it.
    pub edition: u32,
    pub is_owed: bool,
}

/// Enough of an event to choose it by.
pub(crate) struct TournamentLabel {
    pub id: TournamentId,
    pub channel: ChannelId,
    pub name: String,
    pub is_open: bool,
    pub creator: Option<UserId>,
}

impl Store {
    pub(crate) async fn create_event(&self, mut new: SavedTournament) -> Result<SavedTournament> {
        self.transact(move |db| {
            new.id = db.query_one(
                "INSERT INTO events (server, channel, plan, progress, is_open)
                 VALUES (?, ?, ?, '', 1) RETURNING id",
                params![new.server, new.channel, Json(&new.event.plan)],
                |row| row.get(0),
            )?;
            write(db, None, &new)?;
            Ok(new)
        })
        .await
    }

    /// Records a change with all that it does to games' results and to ratings.
    pub(crate) async fn save_event(
        &self,
        old: Arc<SavedTournament>,
        new: Arc<SavedTournament>,
        now: Timestamp,
    ) -> Result<()> {
        self.transact(move |db| {
            write(db, Some(&old), &new)?;
            let mut overruled = Vec::new();
            for (at, _) in changed(&old.event.matches, &new.event.matches) {
                overruled.extend(fixtures::follow(db, &new, MatchId(at), now)?);
            }
            if overruled.is_empty() { Ok(()) } else { ratings::revise(db, &overruled, new.server) }
        })
        .await
    }

    pub(crate) async fn event(&self, id: TournamentId) -> Result<Option<SavedTournament>> {
        self.transact(move |db| load(db, id)).await
    }

    /// Those that are on, and those that have ended with a message owed or a game still to stop.
    pub(crate) async fn unfinished_events(&self) -> Result<Vec<SavedTournament>> {
        self.transact(|db| {
            let ids = ids(
                db,
                "SELECT id FROM events WHERE is_open UNION SELECT event FROM postings WHERE is_owed
                 UNION SELECT event FROM games JOIN fixtures ON game = id WHERE ended_at IS NULL",
                [],
            )?;
            ids.into_iter().filter_map(|id| load(db, id).transpose()).collect()
        })
        .await
    }

    /// A server's events, the newest first.
    pub(crate) async fn events_in(&self, server: ServerId) -> Result<Vec<TournamentLabel>> {
        self.transact(move |db| {
            db.prepare_cached(
                "SELECT id, channel, plan, is_open, account
                 FROM events JOIN event_log ON event = id AND number = 0
                 WHERE server = ? ORDER BY id DESC",
            )?
            .query_and_then([server], |row| {
                let (id, channel, Json(Plan { name, .. }), is_open, creator) = row.try_into()?;
                Ok(TournamentLabel { id, channel, name, is_open, creator })
            })?
            .collect()
        })
        .await
    }

    /// Those that keep anything about a person.
    pub(crate) async fn events_of(&self, account: UserId) -> Result<Vec<TournamentId>> {
        let query = "SELECT event FROM entrants WHERE account = ?1
                     UNION SELECT event FROM event_log WHERE account = ?1";
        self.transact(move |db| ids(db, query, [account])).await
    }

    /// The event that opened this thread for a match.
    pub(crate) async fn event_at(&self, thread: ChannelId) -> Result<Option<TournamentId>> {
        self.transact(move |db| owner_of(db, thread)).await
    }
}

pub(super) fn owner_of(db: &Transaction<'_>, thread: ChannelId) -> Result<Option<TournamentId>> {
    Ok(ids(db, "SELECT event FROM postings WHERE thread = ?", [thread])?.pop())
}

pub(super) fn ids(
    db: &Transaction<'_>,
    query: &str,
    values: impl Params,
) -> Result<Vec<TournamentId>> {
    db.prepare_cached(query)?.query_and_then(values, |row| Ok(row.get(0)?))?.collect()
}

fn changed<'a, T: PartialEq>(old: &'a [T], new: &'a [T]) -> impl Iterator<Item = (usize, &'a T)> {
    new.iter().enumerate().filter(|&(at, it)| old.get(at) != Some(it))
}

fn write(db: &Transaction<'_>, old: Option<&SavedTournament>, new: &SavedTournament) -> Result<()> {
    let id = new.id;
    let event = &new.event;
    let before = old.map(|it| &it.event);
    db.prepare_cached("UPDATE events SET progress = ?, is_open = ?, due_at = ? WHERE id = ?")?
        .execute(params![Json(&event.progress), event.is_open(), event.due_at(), id])?;
    for (at, it) in changed(before.map_or(&[], |it| &it.entrants), &event.entrants) {
        db.prepare_cached("REPLACE INTO entrants VALUES (?, ?, ?, ?)")?.execute(params![
            id,
            at.cast_signed(),
            it.account,
            Json(it)
        ])?;
    }
    for (at, it) in changed(before.map_or(&[], |it| &it.matches), &event.matches) {
        db.prepare_cached("REPLACE INTO matches VALUES (?, ?, ?)")?.execute(params![
            id,
            at.cast_signed(),
            Json(it)
        ])?;
    }
    for (at, it @ LogEntry { act, .. }) in changed(before.map_or(&[], |it| &it.log), &event.log) {
        db.prepare_cached("REPLACE INTO event_log VALUES (?, ?, ?, ?)")?.execute(params![
            id,
            at.cast_signed(),
            act.by.as_ref().map(|by| by.account),
            Json(it)
        ])?;
    }
    for (slot, it) in &new.postings {
        if old.and_then(|old| old.postings.get(slot)) != Some(it) {
            db.prepare_cached("REPLACE INTO postings VALUES (?, ?, ?, ?, ?, ?)")?
                .execute(params![id, Json(slot), it.message, it.thread, it.edition, it.is_owed])?;
        }
    }
    Ok(())
}

fn load(db: &Transaction<'_>, id: TournamentId) -> Result<Option<SavedTournament>> {
    let mut select =
        db.prepare("SELECT server, channel, plan, progress FROM events WHERE id = ?")?;
    let found = select.query_one([id], |row| row.try_into()).optional()?;
    let Some((server, channel, Json(plan), Json(progress))) = found else { return Ok(None) };
    let event = Tournament {
        plan,
        progress,
        entrants: list(db, "entrants", id)?,
        matches: list(db, "matches", id)?,
        log: list(db, "event_log", id)?,
    };
    let postings = db
        .prepare("SELECT slot, message, thread, edition, is_owed FROM postings WHERE event = ?")?
        .query_and_then([id], |row| {
            let (Json(slot), message, thread, edition, is_owed) = row.try_into()?;
            Ok((slot, Posting { message, thread, edition, is_owed }))
        })?
        .collect::<Result<_>>()?;
    Ok(Some(SavedTournament { id, server, channel, event, postings }))
}

fn list<T: DeserializeOwned>(
    db: &Transaction<'_>,
    table: &str,
    id: TournamentId,
) -> Result<Vec<T>> {
    db.prepare(&format!("SELECT data FROM {table} WHERE event = ? ORDER BY number"))?
        .query_and_then([id], |row| Ok(row.get::<_, Json<T>>(0)?.0))?
        .collect()
}
