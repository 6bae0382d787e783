//! Finding games again, counting them up and taking them in from files.

use rusqlite::{OptionalExtension, Transaction, named_params, params};

use super::{Person, Player, Result, SavedGame, Setup, Store, columns::Text, games, players};
use crate::{
    animals::{Animal, Effort},
    clock::Timestamp,
    game::{Outcome, pdn::Record},
    ids::{ChannelId, GameId, ServerId, UserId},
    rules::{Position, Side},
};

/// Where a game came from, if it was not played here.
#[derive(Clone, Debug)]
pub(crate) struct Import {
    pub owner: UserId,
    pub pdn: String,
}

pub(crate) struct Arrival {
    pub id: GameId,
    /// Whether the same person had brought the same game before.
    pub was_known: bool,
}

/// Some of a person's games: those that are on, then the latest played, then imported ones.
#[derive(Clone, Copy)]
pub(crate) struct Selection {
    pub account: UserId,
    /// With none, every game of theirs, the imported ones too.
    pub server: Option<ServerId>,
    pub skip: u32,
    pub most: u32,
}

impl Selection {
    /// One page, from 0, of all a person's games.
    pub(crate) fn page(account: UserId, page: u16, length: u32) -> Self {
        Self { account, server: None, skip: u32::from(page) * length, most: length }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Latest {
    Any,
    /// One that is over, and in which something was played.
    PlayedOut,
}

/// How many of a person's finished games were alike in all this.
pub(crate) struct Tally {
    pub server: Option<ServerId>,
    /// With none, the opponent was a person.
    pub animal: Option<Animal>,
    /// With none, a draw.
    pub won: Option<bool>,
    pub from_the_start: bool,
    pub with_undos: bool,
    pub with_hints: bool,
    pub games: u32,
}

impl Store {
    /// The games selected, and whether there are more after them.
    pub(crate) async fn games_of(&self, selection: Selection) -> Result<(Vec<SavedGame>, bool)> {
        let Selection { account, server, skip, most } = selection;
        self.look_up(move |db| {
            let mut select = db.prepare_cached(
                "WITH me AS (SELECT id FROM players WHERE account = :account)
                 SELECT id FROM games
                 WHERE (cream IN me OR red IN me OR id IN (SELECT game FROM imports WHERE owner IN me))
                   AND (:server IS NULL OR server = :server)
                 ORDER BY ended_at IS NOT NULL, server IS NULL AND channel = 0, ended_at DESC, id DESC
                 LIMIT :most + 1 OFFSET :skip",
            )?;
            let values =
                named_params! { ":account": account, ":server": server, ":most": most, ":skip": skip };
            let mut ids = select.query_map(values, |row| row.get(0))?;
            let games = ids.by_ref().take(most as usize).map(|id| games::load(db, id?));
            Ok((games.collect::<Result<_>>()?, ids.next().is_some()))
        })
        .await
    }

    /// Games in threads that were opened from the channel count too.
    pub(crate) async fn latest_game_in(
        &self,
        channel: ChannelId,
        among: Latest,
    ) -> Result<Option<SavedGame>> {
        self.transact(move |db| {
            let mut select = db.prepare_cached(
                "SELECT max(id) FROM games
                 WHERE (channel = ?1 OR id IN (SELECT game FROM duels WHERE home = ?1))
                   AND (?2 OR (ended_at IS NOT NULL AND EXISTS (SELECT 1 FROM turns WHERE game = id)))",
            )?;
            let id: Option<_> = select.query_one(params![channel, among == Latest::Any], |row| row.get(0))?;
            id.map(|id| games::load(db, id)).transpose()
        })
        .await
    }

    pub(crate) async fn tallies(&self, account: UserId) -> Result<Vec<Tally>> {
        self.look_up(move |db| {
            db.prepare_cached(
                "SELECT server, other.animal, nullif(results.result, 'draw') = iif(cream = me.id, 'cream', 'red'),
                        rules, start, undos > 0, hints > 0, count(*)
                 FROM players AS me
                 JOIN games ON cream = me.id OR red = me.id
                 JOIN results ON game = games.id
                 JOIN players AS other ON other.id = iif(cream = me.id, red, cream)
                 WHERE me.account = ? AND results.result IN ('cream', 'red', 'draw')
                 GROUP BY 1, 2, 3, 4, 5, 6, 7",
            )?
            .query_and_then([account], |row| {
                let (server, animal, won, Text(rules), start, with_undos, with_hints, games) = row.try_into()?;
                let animal: Option<Text<_>> = animal;
let start: String = start;
                let from_the_start = start == Position::start(rules).to_string();
                let animal = animal.map(|it| it.0);
                Ok(Tally { server, animal, won, from_the_start, with_undos, with_hints, games })
            })?
            .collect()
        })
        .await
    }

    /// Keeps all the records, each with its text, or none if the person would then have more than `most`.
    pub(crate) async fn import(
        &self,
        owner: Person,
        records: Vec<(Record, String)>,
        most: u32,
        now: Timestamp,
    ) -> Result<Option<Vec<Arrival>>> {
        self.transact(move |db| {
            let owner = players::enrol(db, &owner.into(), None)?;
            let mut find =
                db.prepare_cached("SELECT game FROM imports WHERE owner = ? AND pdn = ?")?;
            let mut count = db.prepare_cached("SELECT count(*) FROM imports WHERE owner = ?")?;
            let mut kept: u32 = count.query_one([owner], |row| row.get(0))?;
            for (_, pdn) in &records {
                kept += u32::from(!find.exists(params![owner, pdn])?);
            }
            if kept > most {
                return Ok(None);
            }
            let mut arrivals = Vec::new();
            for (record, pdn) in records {
                let known = find.query_one(params![owner, pdn], |row| row.get(0)).optional()?;
                let id = known.map_or_else(|| keep(db, record, now), Ok)?;
                db.prepare_cached(
                    "INSERT OR IGNORE INTO imports (game, owner, pdn) VALUES (?, ?, ?)",
                )?
                .execute(params![id, owner, pdn])?;
                arrivals.push(Arrival { id, was_known: known.is_some() });
            }
            Ok(Some(arrivals))
        })
        .await
    }
}

fn keep(db: &Transaction<'_>, record: Record, now: Timestamp) -> Result<GameId> {
    let guest = |side| {
        let tag = if side == Side::Cream { "White" } else { "Black" };
        Player::Guest { name: record.tag(tag).unwrap_or("?").into() }
    };
    let setup = Setup {
        seats: Side::BOTH.map(guest),
        effort: Effort::default(),
        seed: 0,
        follows: None,
        server: None,
        channel: ChannelId::default(),
    };
    let mut saved = games::insert(db, &setup, record.game.start(), now)?;
    saved.game = record.game;
    saved.game.end(Outcome::Abandoned);
    games::update(db, &mut saved, now)?;
    Ok(saved.id)
}

pub(super) fn import_of(db: &Transaction<'_>, game: GameId) -> Result<Option<Import>> {
    let mut select = db.prepare_cached(
        "SELECT account, pdn FROM imports JOIN players ON players.id = owner WHERE game = ?",
    )?;
    let import =
        select.query_one([game], |row| Ok(Import { owner: row.get(0)?, pdn: row.get(1)? }));
    Ok(import.optional()?)
}
