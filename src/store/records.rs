//! Finding games again, counting them up and taking them in from files.

use rusqlite::Row;

use super::columns::{Text, optional};
use super::error::Result;
use super::handle::Store;
use super::sql::{Db, single};
use super::{games, players};
use crate::clock::Timestamp;
use crate::game::Outcome;
use crate::game::pdn::Record;
use crate::ids::{ChannelId, GameId, UserId};
use crate::rules::{Position, Side};
use crate::session::{Arrival, Latest, Person, Player, SavedGame, Selection, Setup, Tally};

impl Store {
    /// The games selected, and whether there are more after them.
    pub(crate) async fn games_of(&self, selection: Selection) -> Result<(Vec<SavedGame>, bool)> {
        let Selection { account, server, skip, most } = selection;
        let sql = "WITH me AS (SELECT id FROM players WHERE account = ?1)
            SELECT id FROM games
            WHERE (cream IN me OR red IN me OR id IN (SELECT game FROM imports WHERE owner IN me))
              AND (?2 IS NULL OR server = ?2)
            ORDER BY ended_at IS NOT NULL, server IS NULL AND channel = 0, ended_at DESC, id DESC
            LIMIT ?3 + 1 OFFSET ?4";
        self.look_up(move |db| {
            let ids = db.all(sql, (account, server, most, skip), single)?;
            let games = ids.iter().take(most as usize).map(|&id| games::load(db, id));
            Ok((games.collect::<Result<_>>()?, ids.len() > most as usize))
        })
        .await
    }

    /// The latest game in a channel, or in a thread that was opened from it.
    pub(crate) async fn latest_game_in(
        &self,
        at: ChannelId,
        among: Latest,
    ) -> Result<Option<SavedGame>> {
        let sql = "SELECT max(id) FROM games
            WHERE (channel = ?1 OR id IN (SELECT game FROM duels WHERE home = ?1))
              AND (?2 OR (ended_at IS NOT NULL AND EXISTS (SELECT 1 FROM turns WHERE game = id)))";
        self.transact(move |db| {
            let id: Option<_> = db.value(sql, (at, among == Latest::Any))?;
            id.map(|id| games::load(db, id)).transpose()
        })
        .await
    }

    pub(crate) async fn tallies(&self, account: UserId) -> Result<Vec<Tally>> {
        let sql = "SELECT server, other.animal,
                   nullif(results.result, 'draw') = iif(cream = me.id, 'cream', 'red'),
                   rules, start, undos > 0, hints > 0, count(*)
            FROM players AS me
            JOIN games ON cream = me.id OR red = me.id
            JOIN results ON game = games.id
            JOIN players AS other ON other.id = iif(cream = me.id, red, cream)
            WHERE me.account = ? AND results.result IN ('cream', 'red', 'draw')
            GROUP BY 1, 2, 3, 4, 5, 6, 7";
        let read = |row: &Row| {
            let (server, animal, won, Text(rules), start, with_undos, with_hints, games) =
                row.try_into()?;
            let from_the_start = String::eq(&start, &Position::start(rules).to_string());
            let animal = optional(animal);
            Ok(Tally { server, animal, won, from_the_start, with_undos, with_hints, games })
        };
        self.look_up(move |db| db.all(sql, [account], read)).await
    }

    /// Stores each record with its text. Stores none if the person would then have over `most`.
    pub(crate) async fn import(
        &self,
        owner: Person,
        records: Vec<(Record, String)>,
        most: u32,
        now: Timestamp,
    ) -> Result<Option<Vec<Arrival>>> {
        let find = "SELECT game FROM imports WHERE owner = ? AND pdn = ?";
        self.transact(move |db| {
            let owner = players::enrol(db, &owner.into(), None)?;
            let mut kept: u32 =
                db.value("SELECT count(*) FROM imports WHERE owner = ?", [owner])?;
            for (_, pdn) in &records {
                kept += u32::from(!db.exists(find, (owner, pdn))?);
            }
            let add = |(record, pdn)| {
                let known = db.find(find, (owner, &pdn), single)?;
                let id = known.map_or_else(|| keep(db, record, now), Ok)?;
                db.run("INSERT OR IGNORE INTO imports VALUES (?, ?, ?)", (id, owner, pdn))?;
                Ok(Arrival { id, was_known: known.is_some() })
            };
            (kept <= most).then(|| records.into_iter().map(add).collect()).transpose()
        })
        .await
    }
}

fn keep(db: &Db, record: Record, now: Timestamp) -> Result<GameId> {
    let guest = |side| {
        let tag = if side == Side::Cream { "White" } else { "Black" };
        Player::Guest { name: record.tag(tag).unwrap_or("?").into() }
    };
    let setup = Setup::between(Side::BOTH.map(guest), None, ChannelId::default());
    let mut saved = games::insert(db, &setup, record.game.start(), now)?;
    saved.game = record.game;
    saved.game.end(Outcome::Abandoned);
    games::update(db, &mut saved, now)?;
    Ok(saved.id)
}
