//! Keeps the stored games of a tournament in step with the results that it counts.

use std::time::Duration;

use super::error::Result;
use super::sql::{Db, tuple};
use super::{duels, fixtures, games};
use crate::clock::Timestamp;
use crate::ids::{ChannelId, GameId};
use crate::rules::Position;
use crate::session::{Fixture, SavedTournament};
use crate::tournament::{MatchId, State};

/// Makes a match's games count as the match now says, and gives those that changed. A game that was
/// played online keeps its own result, and gets a ruling that counts in its place.
pub(super) fn follow(
    db: &Db,
    saved: &SavedTournament,
    id: MatchId,
    now: Timestamp,
) -> Result<Vec<GameId>> {
    let mut changed = Vec::new();
    let of = &saved.event[id];
    let counted = if of.state == State::Void { &[][..] } else { &of.games };
    let sql = "SELECT game, serial, result, ruling FROM fixtures JOIN games ON id = game
               WHERE event = ? AND bout = ? ORDER BY game";
    let rows: Vec<(GameId, u32, Option<String>, Option<String>)> =
        db.all(sql, (saved.id, id.0.cast_signed()), tuple)?;

    for (game, serial, result, ruling) in &rows {
        let due = match counted.iter().position(|it| it.serial == *serial) {
            Some(at) => games::outcome_columns(saved.outcome(id, at)).0,
            None if (of.state, of.serial) == (State::Playing, *serial) => continue,
            None if result.as_deref() == Some("abandoned") && ruling.is_none() => continue,
            None => "void",
        };
        if Some(due) != ruling.as_deref().or(result.as_deref()) {
            // A game from a real board has no moves, so its result is simply replaced.
            let sql = "UPDATE games SET result = ?1 WHERE id = ?2 AND channel = 0 AND ?1 <> 'void'";
            db.run(sql, (due, game))?;
            let sql = "UPDATE fixtures SET ruling = nullif(?1, result) FROM games
                       WHERE id = game AND game = ?2";
            db.run(sql, (due, game))?;
            changed.push(*game);
        }
    }
    // A game from a real board is stored only if it is rated.
    for (at, played) in counted.iter().enumerate().filter(|_| saved.event.is_rated(of)) {
        if !rows.iter().any(|row| row.1 == played.serial) {
            let fixture = Fixture { event: saved.id, of: id, serial: played.serial };
            record(db, saved, fixture, at, now)?;
        }
    }
    Ok(changed)
}

fn record(
    db: &Db,
    saved: &SavedTournament,
    fixture: Fixture,
    game: usize,
    now: Timestamp,
) -> Result<()> {
    let setup = saved.setup(fixture.of, game, ChannelId::default());
    let mut record = games::insert(db, &setup, &Position::start(saved.event.plan.rules), now)?;
    let duel = saved.duel(fixture, game, Duration::ZERO);
    duels::save(db, record.id, &duel)?;
    fixtures::link(db, record.id, fixture)?;
    record.duel = Some(duel);
    record.game.end(saved.outcome(fixture.of, game));
    games::update(db, &mut record, now)
}
