//! Finding games again, counting them up and taking them in from files.

use std::{cmp::Reverse, collections::HashSet, sync::Arc};

use rusqlite::Row;

use super::columns::{Text, optional};
use super::error::Result;
use super::handle::Store;
use super::sql::{Db, single};
use super::{games, players};
use crate::animals::{GAMES_REMEMBERED, Opponent, Performance};
use crate::clock::Timestamp;
use crate::game::Outcome;
use crate::game::pdn::Record;
use crate::ids::{ChannelId, GameId, ServerId, UserId};
use crate::rules::{Position, Rules, Side};
use crate::session::{
    Arrival, Climber, Latest, Person, Player, SavedGame, Selection, Setup, Tally,
};

impl Store {
    /// The games selected, and whether there are more after them. This is for a few games: many long
    /// ones would fill the memory.
    pub(crate) async fn games_of(&self, selection: Selection) -> Result<(Vec<SavedGame>, bool)> {
        let (ids, has_more) = self.game_numbers(selection).await?;
        let mut games = Vec::new();
        for id in ids {
            games.extend(self.game(id).await?);
        }
        Ok((games, has_more))
    }

    pub(crate) async fn game_numbers(&self, selection: Selection) -> Result<(Vec<GameId>, bool)> {
        let Selection { account, server, skip, most } = selection;
        let sql = "WITH me AS (SELECT id FROM players WHERE account = ?1)
            SELECT id FROM games
            WHERE (cream IN me OR red IN me OR id IN (SELECT game FROM imports WHERE owner IN me))
              AND (?2 IS NULL OR server = ?2)
            ORDER BY ended_at IS NOT NULL, server IS NULL AND channel = 0, ended_at DESC, id DESC
            LIMIT ?3 + 1 OFFSET ?4";
        self.look_up(move |db| {
            let mut ids = db.all(sql, (account, server, most, skip), single)?;
            let has_more = ids.len() > most as usize;
            ids.truncate(most as usize);
            Ok((ids, has_more))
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
        match self.transact(move |db| db.value(sql, (at, among == Latest::Any))).await? {
            Some(id) => self.game(id).await,
            None => Ok(None),
        }
    }

    pub(crate) async fn tallies(&self, account: UserId) -> Result<Vec<Tally>> {
        let sql = "SELECT server, other.animal, effort, level,
                   nullif(results.result, 'draw') = iif(cream = me.id, 'cream', 'red'),
                   rules, start, undos > 0, hints > 0, count(*)
            FROM players AS me
            JOIN games ON cream = me.id OR red = me.id
            JOIN results ON game = games.id
            JOIN players AS other ON other.id = iif(cream = me.id, red, cream)
            WHERE me.account = ? AND results.result IN ('cream', 'red', 'draw')
            GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9";
        let read = |row: &Row| {
            let (
                server,
                animal,
                Text(effort),
                level,
                won,
                Text(rules),
                start,
                with_undos,
                with_hints,
                games,
            ) = row.try_into()?;
            let from_the_start = is_usual(rules, &start);
            let opponent = optional(animal).map(|it| Opponent::new(it, effort, level));
            Ok(Tally { server, opponent, won, from_the_start, with_undos, with_hints, games })
        };
        self.look_up(move |db| db.all(sql, [account], read)).await
    }

    /// A person's latest games against animals that say something of their strength, newest first:
    /// played from the usual start, with no hint or undo, and not given up before a move.
    pub(crate) async fn performances(&self, account: UserId) -> Result<Vec<Performance>> {
        let sql = "SELECT other.animal, effort, level, rules, start,
                          iif(result = 'draw', 0.5, 1.0 * (result = iif(cream = me.id, 'cream', 'red')))
                   FROM players AS me
                   JOIN games ON cream = me.id OR red = me.id
                   JOIN players AS other ON other.id = iif(cream = me.id, red, cream)
                   WHERE me.account = ? AND other.kind = 'animal' AND undos = 0 AND hints = 0
                     AND result IN ('cream', 'red', 'draw')
                     AND EXISTS (SELECT 1 FROM turns WHERE game = games.id AND ply = 1)
                   ORDER BY ended_at DESC, games.id DESC";
        let read = |row: &Row| {
            let (Text(animal), Text(effort), level, Text(rules), start, score) = row.try_into()?;
            let against = Opponent::new(animal, effort, level).strength();
            Ok(is_usual(rules, &start).then_some(Performance { against, score }))
        };
        let all = self.look_up(move |db| db.all(sql, [account], read)).await?;
        Ok(all.into_iter().flatten().take(GAMES_REMEMBERED).collect())
    }

    /// Everyone who has beaten an animal in a server, unaided and from the usual start. The highest
    /// level comes first and, within a level, whoever beat it first.
    pub(crate) async fn climbers(&self, of: ServerId) -> Result<Vec<Climber>> {
        let sql = "SELECT me.account, nicknames.name, me.handle, other.animal, effort, level, rules, start
                   FROM games
                   JOIN players AS me ON me.id = iif(result = 'cream', cream, red)
                   JOIN players AS other ON other.id = iif(result = 'cream', red, cream)
                   JOIN nicknames ON player = me.id AND nicknames.server = ?1
                   WHERE games.server = ?1 AND result IN ('cream', 'red') AND other.kind = 'animal'
                     AND undos = 0 AND hints = 0
                   GROUP BY me.id, other.id, effort, level, rules, start ORDER BY min(ended_at)";
        let read = |row: &Row| {
            let Text(animal) = row.get("animal")?;
            let Text(effort) = row.get("effort")?;
            let level = Opponent::new(animal, effort, row.get("level")?).strength();
            let is_climb = is_usual(row.get::<_, Text<_>>("rules")?.0, &row.get("start")?);
            Ok(is_climb.then_some(Climber { person: players::person(row)?, level }))
        };
        let mut wins: Vec<_> =
            self.look_up(move |db| db.all(sql, [of], read)).await?.into_iter().flatten().collect();
        wins.sort_by_key(|it| Reverse(it.level));
        let mut seen = HashSet::new();
        wins.retain(|it| seen.insert(it.person.account));
        Ok(wins)
    }

    /// How many games a person has begun against animals.
    pub(crate) async fn count_animal_games(&self, account: UserId) -> Result<u32> {
        let sql =
            "SELECT count(*) FROM players JOIN games ON cream = players.id OR red = players.id
                   WHERE account = ? AND games.id NOT IN (SELECT game FROM duels)";
        self.look_up(move |db| db.value(sql, [account])).await
    }

    /// How many imported games a person would have, with these records too.
    pub(crate) async fn imports_with(&self, owner: UserId, records: Arc<[String]>) -> Result<u32> {
        let own = "FROM imports JOIN players ON players.id = owner WHERE account = ?";
        self.look_up(move |db| {
            let mut count: u32 = db.value(&format!("SELECT count(*) {own}"), [owner])?;
            for pdn in &*records {
                count +=
                    u32::from(!db.exists(&format!("SELECT 1 {own} AND pdn = ?"), (owner, pdn))?);
            }
            Ok(count)
        })
        .await
    }

    /// Stores a record with its text, unless the person has imported the same before.
    pub(crate) async fn import(
        &self,
        owner: Person,
        record: Record,
        pdn: String,
        now: Timestamp,
    ) -> Result<Arrival> {
        self.transact(move |db| {
            let owner = players::enrol(db, &owner.into(), None)?;
            let known = db.find(
                "SELECT game FROM imports WHERE owner = ? AND pdn = ?",
                (owner, &pdn),
                single,
            )?;
            let id = known.map_or_else(|| keep(db, record, now), Ok)?;
            db.run("INSERT OR IGNORE INTO imports VALUES (?, ?, ?)", (id, owner, pdn))?;
            Ok(Arrival { id, was_known: known.is_some() })
        })
        .await
    }
}

fn is_usual(rules: Rules, start: &String) -> bool {
    *start == Position::start(rules).to_string()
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
