//! The games of tournament matches, kept in step with what their events say of them.

use std::time::Duration;

use rusqlite::{OptionalExtension, Transaction, params};

use super::{Duel, Person, Player, Result, SavedGame, SavedTournament, Setup, Store, duels, games};
use crate::{
    animals::Effort,
    clock::Timestamp,
    game::{Clocks, DrawBy, Outcome, Toss, WinBy},
    ids::{ChannelId, GameId, TournamentId},
    rules::{Position, Side},
    tournament::{MatchId, Seat, State},
};

/// The call of a match that a game answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fixture {
    pub event: TournamentId,
    pub of: MatchId,
    pub serial: u32,
}

impl Store {
    pub(crate) async fn game_for(&self, fixture: Fixture) -> Result<Option<SavedGame>> {
        self.transact(move |db| find(db, fixture)?.map(|id| games::load(db, id)).transpose()).await
    }

    /// An event's games that are on, each with its channel.
    pub(crate) async fn live_fixtures(
        &self,
        event: TournamentId,
    ) -> Result<Vec<(Fixture, ChannelId)>> {
        self.transact(move |db| {
            db.prepare_cached(
                "SELECT bout, serial, channel FROM fixtures JOIN games ON id = game
                 WHERE event = ? AND ended_at IS NULL",
            )?
            .query_and_then([event], |row| Ok((read(event, row)?, row.get("channel")?)))?
            .collect()
        })
        .await
    }
}

impl SavedTournament {
    /// Who sits where in a game of a match, counted from 0.
    pub(crate) fn setup(&self, of: MatchId, game: usize, channel: ChannelId) -> Setup {
        let seat = |side| {
            let entrant = &self.event[self.event[of].player(Seat::with(side, game))];
            let name = entrant.name.clone();
            match entrant.account {
                Some(account) => {
                    Person { account, name: entrant.nickname.clone().unwrap_or(name) }.into()
                }
                None if name.is_empty() => Player::Erased,
                None => Player::Guest { name },
            }
        };
        let seats = Side::BOTH.map(seat);
        let server = Some(self.server);
        Setup { seats, effort: Effort::default(), seed: 0, follows: None, server, channel }
    }

    /// `patience` is how long a player may stay away from a game with no clock.
    pub(crate) fn duel(&self, fixture: Fixture, game: usize, patience: Duration) -> Duel {
        Duel {
            rated: self.event.is_rated(&self.event[fixture.of]),
            home: None,
            fixture: Some(fixture),
            is_overruled: false,
            toss: Toss::Skipped,
            offer: None,
            fixed_view: None,
            clocks: Clocks::new(self.event.plan.clock_of(game), patience),
            ratings: [None; 2],
        }
    }

    /// The result with which a game of a match counts.
    pub(crate) fn outcome(&self, of: MatchId, game: usize) -> Outcome {
        let winner = self.event[of].games[game].score.winner();
        winner.map_or(Outcome::Draw(DrawBy::Record), |it| {
            Outcome::Win(it.side_in(game), WinBy::Record)
        })
    }
}

pub(super) fn link(db: &Transaction<'_>, game: GameId, fixture: Fixture) -> Result<()> {
    db.prepare_cached("INSERT INTO fixtures (game, event, bout, serial) VALUES (?, ?, ?, ?)")?
        .execute(params![game, fixture.event, fixture.of.0.cast_signed(), fixture.serial])?;
    Ok(())
}

/// With whether a ruling counts in place of the game's result.
pub(super) fn load(db: &Transaction<'_>, game: GameId) -> Result<Option<(Fixture, bool)>> {
    let mut select = db.prepare_cached("SELECT * FROM fixtures WHERE game = ?")?;
    let found = select.query_one([game], |row| {
        Ok((read(row.get("event")?, row)?, row.get::<_, Option<String>>("ruling")?.is_some()))
    });
    Ok(found.optional()?)
}

/// Makes a match's games count as the match now says. One that was played here keeps its own end.
/// Gives those whose results have changed.
pub(super) fn follow(
    db: &Transaction<'_>,
    saved: &SavedTournament,
    id: MatchId,
    now: Timestamp,
) -> Result<Vec<GameId>> {
    let mut changed = Vec::new();
    let of = &saved.event[id];
    let counted = if of.state == State::Void { &[][..] } else { &of.games };
    let mut select = db.prepare_cached(
        "SELECT game, serial, result, ruling FROM fixtures JOIN games ON id = game
         WHERE event = ? AND bout = ? ORDER BY game",
    )?;
    let rows = select.query_map(params![saved.id, id.0.cast_signed()], |row| row.try_into())?;
    let rows: Vec<(GameId, u32, Option<String>, Option<String>)> =
        rows.collect::<rusqlite::Result<_>>()?;

    for (game, serial, result, ruling) in &rows {
        let due = match counted.iter().position(|it| it.serial == *serial) {
            Some(at) => games::outcome_columns(saved.outcome(id, at)).0,
            None if (of.state, of.serial) == (State::Playing, *serial) => continue,
            None if result.as_deref() == Some("abandoned") && ruling.is_none() => continue,
            None => "void",
        };
        if Some(due) != ruling.as_deref().or(result.as_deref()) {
            // With no moves, there is nothing for the result to agree with.
            db.execute(
                "UPDATE games SET result = ?1 WHERE id = ?2 AND channel = 0 AND ?1 <> 'void'",
                params![due, game],
            )?;
            db.execute(
                "UPDATE fixtures SET ruling = nullif(?1, (SELECT result FROM games WHERE id = ?2)) WHERE game = ?2",
                params![due, game],
            )?;
            changed.push(*game);
        }
    }
    // Only ratings need a game that was played elsewhere.
    for (at, played) in counted.iter().enumerate().filter(|_| saved.event.is_rated(of)) {
        if !rows.iter().any(|row| row.1 == played.serial) {
            let fixture = Fixture { event: saved.id, of: id, serial: played.serial };
            record(db, saved, fixture, at, now)?;
        }
    }
    Ok(changed)
}

fn record(
    db: &Transaction<'_>,
    saved: &SavedTournament,
    fixture: Fixture,
    game: usize,
    now: Timestamp,
) -> Result<()> {
    let setup = saved.setup(fixture.of, game, ChannelId::default());
    let mut record = games::insert(db, &setup, &Position::start(saved.event.plan.rules), now)?;
    let duel = saved.duel(fixture, game, Duration::ZERO);
    duels::save(db, record.id, &duel)?;
    link(db, record.id, fixture)?;
    record.duel = Some(duel);
    record.game.end(saved.outcome(fixture.of, game));
    games::update(db, &mut record, now)
}

fn find(db: &Transaction<'_>, fixture: Fixture) -> Result<Option<GameId>> {
    let mut select =
        db.prepare_cached("SELECT game FROM fixtures WHERE event = ? AND bout = ? AND serial = ?")?;
    let values = params![fixture.event, fixture.of.0.cast_signed(), fixture.serial];
    Ok(select.query_one(values, |row| row.get(0)).optional()?)
}

fn read(event: TournamentId, row: &rusqlite::Row<'_>) -> rusqlite::Result<Fixture> {
    let of = MatchId(row.get::<_, isize>("bout")?.cast_unsigned());
    Ok(Fixture { event, of, serial: row.get("serial")? })
}
