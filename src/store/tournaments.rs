//! Tournaments. Of an event's lists, a save writes only the rows that have changed.

use std::sync::Arc;

use rusqlite::Row;
use serde::de::DeserializeOwned;

use super::columns::Json;
use super::error::Result;
use super::handle::Store;
use super::sql::{Db, single, tuple};
use super::{fixtures, pending, rerating, rulings, seasons};
use crate::clock::Timestamp;
use crate::ids::{ChannelId, ServerId, TournamentId, UserId};
use crate::session::{
    PendingMessage, Posting, PostingChange, Receipt, SavedTournament, Slot, Subject,
    TournamentLabel, Update,
};
use crate::tournament::{Match, MatchId, Tournament};

impl Store {
    /// Gives it with its number, and with its pending messages.
    pub(crate) async fn create_tournament(
        &self,
        mut new: SavedTournament,
        now: Timestamp,
    ) -> Result<(SavedTournament, Vec<PendingMessage>)> {
        self.transact(move |db| {
            let sql = "INSERT INTO events (server, channel, name, plan, progress, is_open)
                       VALUES (?, ?, ?, ?, '', 1) RETURNING id";
            let plan = &new.event.plan;
            new.id = db.value(sql, (new.server, new.channel, &plan.name, Json(plan)))?;
            write(db, None, &new)?;
            let slots =
                [Slot::Card].into_iter().chain(new.may_be_scheduled().then_some(Slot::Scheduled));
            let insert =
                |slot| pending::insert(db, Subject::Tournament(new.id, slot), Update::EDIT, now);
            let pending = slots.map(insert).collect::<Result<_>>()?;
            Ok((new, pending))
        })
        .await
    }

    /// Records a change, its effect on results and ratings, and the messages that it outdates.
    pub(crate) async fn save_tournament(
        &self,
        old: Arc<SavedTournament>,
        new: Arc<SavedTournament>,
        outdated: Vec<Subject>,
        now: Timestamp,
    ) -> Result<Vec<PendingMessage>> {
        self.transact(move |db| {
            write(db, Some(&old), &new)?;
            let mut overruled = Vec::new();
            for (at, _) in changed(&old.event.matches, &new.event.matches) {
                overruled.extend(rulings::follow(db, &new, MatchId(at), now)?);
            }
            if !overruled.is_empty() {
                rerating::begin(db, &overruled, new.server)?;
            }
            outdated
                .into_iter()
                .map(|subject| pending::insert(db, subject, Update::EDIT, now))
                .collect()
        })
        .await
    }

    /// Records a delivery, and writes no other row of the tournament. Gives what is pending next:
    /// the call to a match whose thread has just been opened, or the deletion of an old message.
    pub(crate) async fn record_posting(
        &self,
        id: TournamentId,
        delivery: PostingChange,
        receipt: Receipt,
        now: Timestamp,
    ) -> Result<Option<PendingMessage>> {
        self.transact(move |db| {
            write_posting(db, id, delivery.slot, delivery.posting)?;
            if let Some((of, called, walkover_at)) = &delivery.called {
                write_match(db, id, *of, called)?;
                let sooner =
                    "UPDATE events SET due_at = min(coalesce(due_at, ?1), ?1) WHERE id = ?2";
                db.run(sooner, (walkover_at, id))?;
            }
            let deletion = pending::apply(db, &receipt, now)?;
            let Some(of) = delivery.to_call else {
                return Ok(deletion);
            };
            pending::insert(db, Subject::Tournament(id, Slot::Call(of)), Update::EDIT, now)
                .map(Some)
        })
        .await
    }

    pub(crate) async fn tournaments_due(&self, now: Timestamp) -> Result<Vec<TournamentId>> {
        self.transact(move |db| db.all("SELECT id FROM events WHERE due_at <= ?", [now], single))
            .await
    }

    pub(crate) async fn tournament(&self, id: TournamentId) -> Result<Option<SavedTournament>> {
        match self.transact(move |db| load(db, id)).await {
            Err(error) if error.is_bad_row() => {
                tracing::warn!("tournament {id} is damaged ({error}), so it is left out");
                Ok(None)
            }
            result => result,
        }
    }

    /// Those that are on, and those that have ended but have something still to do.
    pub(crate) async fn unfinished_tournaments(&self) -> Result<Vec<SavedTournament>> {
        let sql = "SELECT id FROM events WHERE is_open OR due_at IS NOT NULL
                   UNION SELECT event FROM debts WHERE event IS NOT NULL
                   UNION SELECT event FROM games JOIN fixtures ON game = id WHERE ended_at IS NULL";
        self.transact(|db| {
            let mut sound = Vec::new();
            for id in db.all(sql, [], single)? {
                match load(db, id) {
                    Err(error) if error.is_bad_row() => {
                        tracing::error!("tournament {id} is damaged ({error}), so it is set aside");
                        db.run("UPDATE events SET is_open = 0, due_at = NULL WHERE id = ?", [id])?;
                        db.run("DELETE FROM debts WHERE event = ?", [id])?;
                    }
                    result => sound.extend(result?),
                }
            }
            Ok(sound)
        })
        .await
    }

    /// A server's tournaments, the newest first.
    pub(crate) async fn tournaments_in(&self, server: ServerId) -> Result<Vec<TournamentLabel>> {
        let sql = "SELECT id, channel, name, is_open, account
                   FROM events JOIN event_log ON event = id AND number = 0
                   WHERE server = ? ORDER BY id DESC";
        let read = |row: &Row| {
            let (id, channel, name, is_open, creator) = row.try_into()?;
            Ok(TournamentLabel { id, channel, name, is_open, creator })
        };
        self.look_up(move |db| db.all(sql, [server], read)).await
    }

    /// Those that keep anything about a person.
    pub(crate) async fn tournaments_of(&self, account: UserId) -> Result<Vec<TournamentId>> {
        let query = "SELECT event FROM entrants WHERE account = ?1
                     UNION SELECT event FROM event_log WHERE account = ?1";
        self.look_up(move |db| db.all(query, [account], single)).await
    }

    /// The event that opened this thread for a match.
    pub(crate) async fn tournament_at(&self, thread: ChannelId) -> Result<Option<TournamentId>> {
        self.look_up(move |db| fixtures::owner_of(db, thread)).await
    }
}

fn changed<'a, T: PartialEq>(old: &'a [T], new: &'a [T]) -> impl Iterator<Item = (usize, &'a T)> {
    new.iter().enumerate().filter(|&(at, it)| old.get(at) != Some(it))
}

fn write(db: &Db, old: Option<&SavedTournament>, new: &SavedTournament) -> Result<()> {
    let &SavedTournament { id, ref event, .. } = new;
    let before = old.map(|it| &it.event);
    let sql = "UPDATE events SET progress = ?, is_open = ?, due_at = ? WHERE id = ?";
    db.run(sql, (Json(&event.progress), event.is_open(), event.due_at(), id))?;
    if before.is_some_and(|it| it.plan != event.plan) {
        let sql = "UPDATE events SET name = ?, plan = ? WHERE id = ?";
        db.run(sql, (&event.plan.name, Json(&event.plan), id))?;
    }
    for (at, it) in changed(before.map_or(&[], |it| &it.entrants), &event.entrants) {
        let values = (id, at.cast_signed(), it.account, Json(it));
        db.run("REPLACE INTO entrants VALUES (?, ?, ?, ?)", values)?;
    }
    for (at, it) in changed(before.map_or(&[], |it| &it.matches), &event.matches) {
        write_match(db, id, MatchId(at), it)?;
    }
    for (at, it) in changed(before.map_or(&[], |it| &it.log), &event.log) {
        let values = (id, at.cast_signed(), it.act.by.as_ref().map(|by| by.account), Json(it));
        db.run("REPLACE INTO event_log VALUES (?, ?, ?, ?)", values)?;
    }
    if !event.is_open() || before.is_none_or(|it| !it.is_open()) {
        seasons::write(db, new)?;
    }
    let is_new = |&(slot, it): &_| old.and_then(|old| old.postings.get(slot)) != Some(it);
    new.postings.iter().filter(is_new).try_for_each(|(&slot, &it)| write_posting(db, id, slot, it))
}

fn write_match(db: &Db, id: TournamentId, of: MatchId, it: &Match) -> Result<()> {
    db.run("REPLACE INTO matches VALUES (?, ?, ?)", (id, of.0.cast_signed(), Json(it))).map(drop)
}

fn write_posting(db: &Db, id: TournamentId, slot: Slot, it: Posting) -> Result<()> {
    let values = (id, Json(slot), it.message, it.thread, it.edition);
    db.run("REPLACE INTO postings VALUES (?, ?, ?, ?, ?)", values).map(drop)
}

fn load(db: &Db, id: TournamentId) -> Result<Option<SavedTournament>> {
    let found =
        db.find("SELECT server, channel, plan, progress FROM events WHERE id = ?", [id], tuple)?;
    let Some((server, channel, Json(plan), Json(progress))) = found else { return Ok(None) };
    let entrants = list(db, "entrants", id)?;
    let matches = list(db, "matches", id)?;
    let event = Tournament { plan, progress, entrants, matches, log: list(db, "event_log", id)? };
    let sql = "SELECT slot, message, thread, edition FROM postings WHERE event = ?";
    let postings = db.all(sql, [id], |row| {
        let (Json(slot), message, thread, edition) = row.try_into()?;
        Ok((slot, Posting { message, thread, edition }))
    });
    let postings = postings?.into_iter().collect();
    Ok(Some(SavedTournament { id, server, channel, event, postings }))
}

fn list<T: DeserializeOwned>(db: &Db, table: &str, id: TournamentId) -> Result<Vec<T>> {
    let sql = format!("SELECT data FROM {table} WHERE event = ? ORDER BY number");
    db.all(&sql, [id], |row| single(row).map(|Json(it)| it))
}
