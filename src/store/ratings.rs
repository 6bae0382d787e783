//! Each server's ratings, kept as one row for each player of each rated game.

use rusqlite::{OptionalExtension, Row, Transaction, params};
use skillratings::glicko2::Glicko2Rating;

use super::{Person, Result, Store, columns::Json};
use crate::{
    clock::Timestamp,
    game::Rating,
    ids::{GameId, PlayerId, ServerId, UserId},
    rules::Side,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RatingChange {
    pub earlier: f64,
    pub rating: Rating,
}

impl RatingChange {
    /// The same gain, from another rating.
    fn repeated(self, Rating(from): Rating) -> Rating {
        let Rating(after) = self.rating;
        Rating(Glicko2Rating { rating: from.rating + after.rating - self.earlier, ..after })
    }
}

/// A line of a leaderboard.
pub(crate) struct Standing {
    pub person: Person,
    pub rating: Rating,
    pub games: u32,
}

/// A rating as it was set, with the server and the game that set it.
pub(crate) struct RatingEntry {
    pub server: ServerId,
    pub game: GameId,
    pub change: RatingChange,
}

/// Rates a game, in the transaction that ends it. A second time would break the table's key.
pub(super) fn apply(
    db: &Transaction<'_>,
    game: GameId,
    server: ServerId,
    now: Timestamp,
) -> Result<()> {
    rate(db, game, server, now, [None; 2])
}

/// Works a server's ratings out again from the first of some games whose results have changed, or
/// no longer count.
pub(super) fn revise(db: &Transaction<'_>, changed: &[GameId], server: ServerId) -> Result<()> {
    let mut later = db.prepare_cached(
        "SELECT game, rated_at, min(id) AS first FROM ratings
         WHERE server = ? AND id >= (SELECT min(id) FROM ratings WHERE game IN (SELECT value FROM json_each(?)))
         GROUP BY game ORDER BY first",
    )?;
    let games = later.query_map(params![server, Json(changed)], |row| row.try_into())?;
    let games: Vec<(GameId, Timestamp, i64)> = games.collect::<rusqlite::Result<_>>()?;
    let Some(&(.., first)) = games.first() else { return Ok(()) };
    let before: Vec<_> = games.iter().map(|it| changes(db, it.0)).collect::<Result<_>>()?;
    db.execute("DELETE FROM ratings WHERE server = ? AND id >= ?", params![server, first])?;
    for (&(later, at, _), mut before) in games.iter().zip(before) {
        if before.contains(&None) && changed.contains(&later) {
            // Against someone who has since been erased, all that can be done is to take it out.
            continue;
        }
        if !before.contains(&None) {
            before = [None; 2];
        }
        rate(db, later, server, at, before)?;
    }
    Ok(())
}

/// With one player erased, a game cannot be rated anew. Then `as_before` has what it did to the
/// other, and it does the same again.
fn rate(
    db: &Transaction<'_>,
    game: GameId,
    server: ServerId,
    at: Timestamp,
    as_before: [Option<RatingChange>; 2],
) -> Result<()> {
    let mut select = db.prepare_cached("SELECT result FROM results WHERE game = ?")?;
    let result: String = select.query_one([game], |row| row.get(0))?;
    let winner = result.parse::<Side>().ok();
    if winner.is_none() && result != "draw" {
        return Ok(());
    }
    let players = seats(db, game)?;
    let mut latest = db.prepare_cached(
        "SELECT * FROM ratings WHERE server = ? AND player = ? ORDER BY id DESC LIMIT 1",
    )?;
    let mut current = |player| {
        let found = latest.query_one(params![server, player], |row| rating_at(row, at));
        found.optional().map(Option::unwrap_or_default)
    };
    let earlier = [current(players[0])?, current(players[1])?];
    let after = match as_before {
        [None, None] => Rating::after_game(earlier, winner).map(Some),
        _ => [0, 1].map(|seat| as_before[seat].map(|it| it.repeated(earlier[seat]))),
    };

    let mut insert = db.prepare_cached(
        "INSERT INTO ratings (server, player, game, earlier, rating, deviation, volatility, rated_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
    )?;
    for ((player, Rating(was)), after) in players.into_iter().zip(earlier).zip(after) {
        if let Some(Rating(Glicko2Rating { rating, deviation, volatility })) = after {
            insert.execute(params![
                server, player, game, was.rating, rating, deviation, volatility, at
            ])?;
        }
    }
    Ok(())
}

/// What a game did to cream's rating and to red's.
pub(super) fn changes(db: &Transaction<'_>, game: GameId) -> Result<[Option<RatingChange>; 2]> {
    let mut select = db.prepare_cached("SELECT * FROM ratings WHERE game = ? AND player = ?")?;
    let [cream, red] =
        seats(db, game)?.map(|player| select.query_one(params![game, player], change).optional());
    Ok([cream?, red?])
}

impl Store {
    /// Everyone in a server who has a rating, the best first.
    pub(crate) async fn standings(
        &self,
        server: ServerId,
        now: Timestamp,
    ) -> Result<Vec<Standing>> {
        self.look_up(move |db| {
            // With max(), SQLite takes the other columns from the row that has the maximum.
            db.prepare_cached(
                "SELECT max(ratings.id), count(*) AS games, account, nicknames.name,
                        earlier, rating, deviation, volatility, rated_at
                 FROM ratings JOIN nicknames USING (player, server) JOIN players ON players.id = player
                 WHERE server = ? GROUP BY player ORDER BY rating DESC, player",
            )?
            .query_and_then([server], |row| {
                let person = Person { account: row.get("account")?, name: row.get("name")? };
                Ok(Standing { person, rating: rating_at(row, now)?, games: row.get("games")? })
            })?
            .collect()
        })
        .await
    }

    /// Every rating that a person has had in any server, oldest first.
    pub(crate) async fn rating_history(&self, account: UserId) -> Result<Vec<RatingEntry>> {
        self.look_up(move |db| {
            db.prepare_cached(
                "SELECT ratings.* FROM ratings JOIN players ON players.id = player
                 WHERE account = ? ORDER BY ratings.id",
            )?
            .query_and_then([account], |row| {
                let server = row.get("server")?;
                let game = row.get("game")?;
                Ok(RatingEntry { server, game, change: change(row)? })
            })?
            .collect()
        })
        .await
    }
}

fn seats(db: &Transaction<'_>, game: GameId) -> Result<[PlayerId; 2]> {
    let mut select = db.prepare_cached("SELECT cream, red FROM games WHERE id = ?")?;
    Ok(select.query_one([game], |row| Ok([row.get(0)?, row.get(1)?]))?)
}

fn change(row: &Row<'_>) -> rusqlite::Result<RatingChange> {
    let rating = row.get("rating")?;
    let deviation = row.get("deviation")?;
    let rating = Rating(Glicko2Rating { rating, deviation, volatility: row.get("volatility")? });
    Ok(RatingChange { earlier: row.get("earlier")?, rating })
}

fn rating_at(row: &Row<'_>, now: Timestamp) -> rusqlite::Result<Rating> {
    Ok(change(row)?.rating.after_idling(now - row.get::<_, Timestamp>("rated_at")?))
}
