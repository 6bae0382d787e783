//! Works out a server's ratings again after a ruling has changed an old result.
//!
//! That can mean years of games. So it goes a few at a time, in place, and moves get their turns in
//! between. A game that is rated meanwhile comes last, and is worked out again when it is reached.

use skillratings::glicko2::Glicko2Rating;

use super::error::Result;
use super::handle::Store;
use super::ratings::{changes, counted_result, rating_before, seats};
use super::sql::{Db, tuple};
use crate::clock::Timestamp;
use crate::game::Rating;
use crate::ids::{GameId, ServerId};
use crate::session::RatingChange;

/// For one transaction, which then takes a few milliseconds. A game has two rows.
const ROWS_AT_ONCE: usize = 200;

/// Starts from the earliest of these games, whose results have changed. A short history is done
/// at once, and [`Store::rerate_some`] does the rest of a long one.
pub(super) fn begin(db: &Db, changed: &[GameId], server: ServerId) -> Result<()> {
    for &game in changed {
        let sql = "INSERT INTO rerating SELECT server, id FROM ratings WHERE game = ?
                   ON CONFLICT DO UPDATE SET next = min(next, excluded.next)";
        db.run(sql, [game])?;
        // A game against someone who has since been erased cannot be rated anew.
        if changes(db, game)?.contains(&None) || counted_result(db, game)?.is_none() {
            db.run("DELETE FROM ratings WHERE game = ?", [game])?;
        }
    }
    go_on(db, server)
}

impl Store {
    /// Does a little for each server whose ratings are being worked out. Says whether there was any.
    pub(crate) async fn rerate_some(&self) -> Result<bool> {
        let servers: Vec<(ServerId,)> =
            self.look_up(|db| db.all("SELECT server FROM rerating", [], tuple)).await?;
        for &(server,) in &servers {
            self.transact(move |db| go_on(db, server)).await?;
        }
        Ok(!servers.is_empty())
    }
}

fn go_on(db: &Db, server: ServerId) -> Result<()> {
    let sql = "SELECT id, game, rated_at FROM ratings INDEXED BY ratings_in_order
               WHERE server = ?1 AND id >= (SELECT next FROM rerating WHERE server = ?1)
               ORDER BY id LIMIT ?2";
    let mut rows: Vec<(i64, GameId, Timestamp)> =
        db.all(sql, (server, ROWS_AT_ONCE.cast_signed()), tuple)?;
    let has_more = rows.len() == ROWS_AT_ONCE;
    rows.dedup_by_key(|&mut (_, game, _)| game);
    match rows.pop_if(|_| has_more) {
        Some((next, ..)) => {
            db.run("UPDATE rerating SET next = ? WHERE server = ?", (next, server))?
        }
        None => db.run("DELETE FROM rerating WHERE server = ?", [server])?,
    };
    rows.into_iter().try_for_each(|(row, game, at)| rerate(db, server, row, game, at))
}

/// `row` is the first of the game's rows.
fn rerate(db: &Db, server: ServerId, row: i64, game: GameId, at: Timestamp) -> Result<()> {
    let players = seats(db, game)?;
    let [cream, red] = players.map(|player| rating_before(db, server, player, row, at));
    let earlier = [cream?, red?];
    let after = match (changes(db, game)?, counted_result(db, game)?) {
        ([Some(RatingChange { weight, .. }), Some(_)], Some(result)) => {
            Rating::after_game(earlier, result.winner(), weight).map(Some)
        }
        // Against someone who has since been erased, it gains or loses the same as before.
        (before, _) => [0, 1].map(|seat| before[seat].map(|it| repeat_gain(it, earlier[seat]))),
    };
    let sql = "UPDATE ratings SET earlier = ?, rating = ?, deviation = ?, volatility = ?
               WHERE game = ? AND player = ?";
    for ((player, Rating(was)), after) in players.into_iter().zip(earlier).zip(after) {
        if let Some(Rating(Glicko2Rating { rating, deviation, volatility })) = after {
            db.run(sql, (was.rating, rating, deviation, volatility, game, player))?;
        }
    }
    Ok(())
}

/// Applies the points that a game gained or lost to another starting rating.
fn repeat_gain(change: RatingChange, Rating(from): Rating) -> Rating {
    let Rating(after) = change.rating;
    Rating(Glicko2Rating { rating: from.rating + after.rating - change.earlier, ..after })
}
