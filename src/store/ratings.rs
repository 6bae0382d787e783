//! Each server's ratings, kept as one row for each player of each rated game.

use rusqlite::Row;
use skillratings::glicko2::Glicko2Rating;

use super::columns::Json;
use super::error::Result;
use super::handle::Store;
use super::sql::{Db, tuple};
use crate::clock::Timestamp;
use crate::game::Rating;
use crate::ids::{GameId, PlayerId, ServerId, UserId};
use crate::rules::Side;
use crate::session::{Person, RatingChange, RatingEntry, Standing};

type Changes = [Option<RatingChange>; 2];

/// Works out a server's ratings again, from the earliest of some games whose results have changed.
pub(super) fn revise(db: &Db, changed: &[GameId], server: ServerId) -> Result<()> {
    let sql = "SELECT game, rated_at, min(id) AS first FROM ratings
               WHERE server = ? AND id >= (
                   SELECT min(id) FROM ratings WHERE game IN (SELECT value FROM json_each(?)))
               GROUP BY game ORDER BY first";
    let games: Vec<(GameId, Timestamp, i64)> = db.all(sql, (server, Json(changed)), tuple)?;
    let Some(&(.., first)) = games.first() else { return Ok(()) };
    let before: Vec<_> = games.iter().map(|it| changes(db, it.0)).collect::<Result<_>>()?;
    db.run("DELETE FROM ratings WHERE server = ? AND id >= ?", (server, first))?;
    for (&(later, at, _), before) in games.iter().zip(before) {
        // A game against someone who has since been erased cannot be rated anew. It gains or loses
        // the same as before or, if its own result has changed, nothing.
        if !before.contains(&None) {
            rate(db, later, server, at, [None; 2])?;
        } else if !changed.contains(&later) {
            rate(db, later, server, at, before)?;
        }
    }
    Ok(())
}

/// Rates a game once. If there are changes to `repeat`, they are applied in place of new ones.
pub(super) fn rate(
    db: &Db,
    game: GameId,
    server: ServerId,
    at: Timestamp,
    repeat: Changes,
) -> Result<()> {
    let result: String = db.value("SELECT result FROM results WHERE game = ?", [game])?;
    let winner = result.parse::<Side>().ok();
    if winner.is_none() && result != "draw" {
        return Ok(());
    }
    let players = seats(db, game)?;
    let sql = "SELECT * FROM ratings WHERE server = ? AND player = ? ORDER BY id DESC LIMIT 1";
    let [cream, red] = players.map(|player| db.find(sql, (server, player), |it| rating_at(it, at)));
    let earlier = [cream?, red?].map(Option::unwrap_or_default);
    let after = match repeat {
        [None, None] => Rating::after_game(earlier, winner).map(Some),
        _ => [0, 1].map(|seat| repeat[seat].map(|it| repeat_gain(it, earlier[seat]))),
    };
    let sql = "INSERT INTO ratings (server, player, game, earlier, rating, deviation, volatility,
                   rated_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
    for ((player, Rating(was)), after) in players.into_iter().zip(earlier).zip(after) {
        if let Some(Rating(Glicko2Rating { rating, deviation, volatility })) = after {
            db.run(sql, (server, player, game, was.rating, rating, deviation, volatility, at))?;
        }
    }
    Ok(())
}

/// Applies the points that a game gained or lost to another starting rating.
fn repeat_gain(change: RatingChange, Rating(from): Rating) -> Rating {
    let Rating(after) = change.rating;
    Rating(Glicko2Rating { rating: from.rating + after.rating - change.earlier, ..after })
}

/// What a game did to cream's rating and to red's.
pub(super) fn changes(db: &Db, game: GameId) -> Result<Changes> {
    let sql = "SELECT * FROM ratings WHERE game = ? AND player = ?";
    let [cream, red] = seats(db, game)?.map(|player| db.find(sql, (game, player), change));
    Ok([cream?, red?])
}

impl Store {
    /// Everyone in a server who has a rating, the best first.
    pub(crate) async fn standings(&self, of: ServerId, now: Timestamp) -> Result<Vec<Standing>> {
        // With max(), SQLite takes the other columns from the row that has the maximum.
        let sql = "SELECT max(ratings.id), count(*) AS games, account, nicknames.name,
                          earlier, rating, deviation, volatility, rated_at
                   FROM ratings JOIN nicknames USING (player, server)
                   JOIN players ON players.id = player
                   WHERE server = ? GROUP BY player ORDER BY rating DESC, player";
        let read = move |row: &Row| {
            let person = Person { account: row.get("account")?, name: row.get("name")? };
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

fn seats(db: &Db, game: GameId) -> Result<[PlayerId; 2]> {
    let seats = db.find("SELECT cream, red FROM games WHERE id = ?", [game], tuple::<(_, _)>)?;
    Ok(seats.ok_or(rusqlite::Error::QueryReturnedNoRows)?.into())
}

fn change(row: &Row) -> Result<RatingChange> {
    let rating = row.get("rating")?;
    let deviation = row.get("deviation")?;
    let rating = Rating(Glicko2Rating { rating, deviation, volatility: row.get("volatility")? });
    Ok(RatingChange { earlier: row.get("earlier")?, rating })
}

fn rating_at(row: &Row, now: Timestamp) -> Result<Rating> {
    Ok(change(row)?.rating.after_idling(now - row.get::<_, Timestamp>("rated_at")?))
}
