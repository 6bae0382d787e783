//! Each server's ratings, kept as one row for each player of each rated game.

use rusqlite::Row;
use skillratings::glicko2::Glicko2Rating;

use super::error::Result;
use super::handle::Store;
use super::players;
use super::sql::{Db, tuple};
use crate::clock::Timestamp;
use crate::game::{DrawBy, LEAD_PERIOD, Outcome, Rating, WinBy};
use crate::ids::{GameId, PlayerId, ServerId, UserId};

use crate::session::{RatingChange, RatingEntry, Standing};

/// Rates a game that has just ended, if it was won or drawn.
pub(super) fn rate(db: &Db, game: GameId, server: ServerId, at: Timestamp) -> Result<()> {
    let Some(result) = counted_result(db, game)? else { return Ok(()) };
    let players = seats(db, game)?;
    let [cream, red] = players.map(|player| rating_before(db, server, player, i64::MAX, at));
    let earlier = [cream?, red?];
    let lead = wins(db, server, players, at)? - wins(db, server, [players[1], players[0]], at)?;
    let weight = Rating::weight(lead, result.winner());
    let after = Rating::after_game(earlier, result.winner(), weight);
    let sql = "INSERT INTO ratings (server, player, game, earlier, rating, deviation, volatility,
                                    rated_at, weight) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
    for ((player, Rating(was)), Rating(now)) in players.into_iter().zip(earlier).zip(after) {
        let Glicko2Rating { rating, deviation, volatility } = now;
        db.run(sql, (server, player, game, was.rating, rating, deviation, volatility, at, weight))?;
    }
    Ok(())
}

/// The win or draw that a game counts with, after any ruling.
pub(super) fn counted_result(db: &Db, game: GameId) -> Result<Option<Outcome>> {
    let result: String = db.value("SELECT result FROM results WHERE game = ?", [game])?;
    let draw = (result == "draw").then_some(Outcome::Draw(DrawBy::Record));
    Ok(result.parse().ok().map(|side| Outcome::Win(side, WinBy::Record)).or(draw))
}

/// A player's rating at a time, from the rows that come before this one.
pub(super) fn rating_before(
    db: &Db,
    server: ServerId,
    player: PlayerId,
    row: i64,
    at: Timestamp,
) -> Result<Rating> {
    let sql = "SELECT * FROM ratings INDEXED BY ratings_by_server
               WHERE server = ? AND player = ? AND id < ? ORDER BY id DESC LIMIT 1";
    Ok(db.find(sql, (server, player, row), |it| rating_at(it, at))?.unwrap_or_default())
}

/// How many recent rated games the first player has won against the second. A win against someone
/// who was erased before the second first played counts too, since that may be the same account.
fn wins(db: &Db, server: ServerId, [winner, loser]: [PlayerId; 2], at: Timestamp) -> Result<i32> {
    let sql = "SELECT count(*) FROM ratings INDEXED BY ratings_by_server
               JOIN games ON games.id = ratings.game JOIN results ON results.game = games.id
               JOIN players AS other ON other.id = iif(cream = ?2, red, cream)
               WHERE ratings.server = ?1 AND player = ?2 AND rated_at > ?4
                   AND results.result = iif(cream = ?2, 'cream', 'red')
                   AND (other.id = ?3 OR (other.kind = 'erased' AND other.id < ?3 AND NOT EXISTS (
                       SELECT 1 FROM ratings AS own WHERE own.player = ?3 AND own.id < ratings.id)))";
    db.value(sql, (server, winner, loser, at - LEAD_PERIOD))
}

/// What a game did to cream's rating and to red's.
pub(super) fn changes(db: &Db, game: GameId) -> Result<[Option<RatingChange>; 2]> {
    let sql = "SELECT * FROM ratings WHERE game = ? AND player = ?";
    let [cream, red] = seats(db, game)?.map(|player| db.find(sql, (game, player), change));
    Ok([cream?, red?])
}

impl Store {
    /// Everyone in a server who has a rating, the best first.
    pub(crate) async fn standings(&self, of: ServerId, now: Timestamp) -> Result<Vec<Standing>> {
        // With max(), SQLite takes the other columns from the row that has the maximum.
        let sql =
            "SELECT max(ratings.id), count(*) AS games, account, nicknames.name, handle, weight,
                          earlier, rating, deviation, volatility, rated_at
                   FROM ratings JOIN nicknames USING (player, server)
                   JOIN players ON players.id = player
                   WHERE server = ? GROUP BY player ORDER BY rating DESC, player";
        let read = move |row: &Row| {
            let person = players::person(row)?;
            Ok(Standing { person, rating: rating_at(row, now)?, games: row.get("games")? })
        };
        self.look_up(move |db| db.all(sql, [of], read)).await
    }

    /// Every rating that a person has had in any server, oldest first.
    pub(crate) async fn rating_history(&self, account: UserId) -> Result<Vec<RatingEntry>> {
        let sql = "SELECT ratings.* FROM ratings JOIN players ON players.id = player
                   WHERE account = ? ORDER BY ratings.id";
        let read = |row: &Row| {
            let change = change(row)?;
            Ok(RatingEntry { server: row.get("server")?, game: row.get("game")?, change })
        };
        self.look_up(move |db| db.all(sql, [account], read)).await
    }
}

pub(super) fn seats(db: &Db, game: GameId) -> Result<[PlayerId; 2]> {
    let seats = db.find("SELECT cream, red FROM games WHERE id = ?", [game], tuple::<(_, _)>)?;
    Ok(seats.ok_or(rusqlite::Error::QueryReturnedNoRows)?.into())
}

/// Reads the columns `rating`, `deviation` and `volatility`.
pub(super) fn glicko(row: &Row) -> Result<Rating> {
    Ok(Rating(Glicko2Rating {
        rating: row.get("rating")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
    }))
}

fn change(row: &Row) -> Result<RatingChange> {
    let rating = glicko(row)?;
    Ok(RatingChange { earlier: row.get("earlier")?, rating, weight: row.get("weight")? })
}

pub(super) fn rating_at(row: &Row, now: Timestamp) -> Result<Rating> {
    Ok(glicko(row)?.after_idling(now - row.get::<_, Timestamp>("rated_at")?))
}
