//! Which game, and which thread, belongs to which match of a tournament.

use rusqlite::Row;

use super::error::Result;
use super::handle::Store;
use super::sql::{Db, single};
use crate::ids::{ChannelId, GameId, TournamentId};
use crate::session::Fixture;
use crate::tournament::MatchId;

impl Store {
    /// A tournament's games that are on, each with its channel.
    pub(crate) async fn live_fixtures(
        &self,
        id: TournamentId,
    ) -> Result<Vec<(Fixture, ChannelId)>> {
        let sql = "SELECT event, bout, serial, channel FROM fixtures JOIN games ON id = game
                   WHERE event = ? AND ended_at IS NULL";
        self.transact(move |db| db.all(sql, [id], |row| Ok((read(row)?, row.get("channel")?))))
            .await
    }
}

pub(super) fn link(db: &Db, game: GameId, fixture: Fixture) -> Result<()> {
    let sql = "INSERT INTO fixtures (game, event, bout, serial) VALUES (?, ?, ?, ?)";
    db.run(sql, (game, fixture.event, fixture.of.0.cast_signed(), fixture.serial)).map(drop)
}

/// A game's fixture, and whether an organiser's ruling counts in place of its result.
pub(super) fn load(db: &Db, game: GameId) -> Result<Option<(Fixture, bool)>> {
    let sql = "SELECT *, ruling IS NOT NULL AS is_overruled FROM fixtures WHERE game = ?";
    db.find(sql, [game], |row| Ok((read(row)?, row.get("is_overruled")?)))
}

pub(super) fn find(db: &Db, fixture: Fixture) -> Result<Option<GameId>> {
    let sql = "SELECT game FROM fixtures WHERE event = ? AND bout = ? AND serial = ?";
    db.find(sql, (fixture.event, fixture.of.0.cast_signed(), fixture.serial), single)
}

/// The tournament that opened this thread for a match.
pub(super) fn owner_of(db: &Db, thread: ChannelId) -> Result<Option<TournamentId>> {
    db.find("SELECT event FROM postings WHERE thread = ?", [thread], single)
}

fn read(row: &Row) -> Result<Fixture> {
    let of = MatchId(row.get::<_, isize>("bout")?.cast_unsigned());
    Ok(Fixture { event: row.get("event")?, of, serial: row.get("serial")? })
}
