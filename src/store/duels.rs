//! What a game between two people has, and one against an animal has not.

use std::time::Duration;

use rusqlite::params;

use super::columns::{Json, Text};
use super::error::Result;
use super::fixtures;
use super::sql::Db;
use crate::game::Clocks;
use crate::ids::GameId;
use crate::session::{Duel, Home};

pub(super) fn save(db: &Db, game: GameId, duel: &Duel) -> Result<()> {
    let Duel { rated, home, toss, offer, plans, fixed_view, clocks, .. } = duel;
    let millis = |time: Duration| i64::try_from(time.as_millis()).unwrap_or(i64::MAX);
    let [cream_ms, red_ms] = clocks.left.map(millis);
    let sql = "REPLACE INTO duels (game, rated, home, card, toss, offer, fixed_view, clock,
                   allowance_ms, cream_ms, red_ms, running_since, cream_reminded, red_reminded,
                                  plans)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let values = params![
        game,
        rated,
        home.map(|it| it.channel),
        home.and_then(|it| it.card),
        Json(toss),
        Json(offer),
        fixed_view,
        clocks.control.to_string(),
        millis(clocks.allowance),
        cream_ms,
        red_ms,
        clocks.since,
        clocks.reminded[0],
        clocks.reminded[1],
        Json(plans)
    ];
    db.run(sql, values).map(drop)
}

/// Without its ratings, which only a finished game has.
pub(super) fn load(db: &Db, game: GameId) -> Result<Option<Duel>> {
    let (fixture, is_overruled) = fixtures::load(db, game)?.unzip();
    db.find("SELECT * FROM duels WHERE game = ?", [game], |row| {
        let time = |column| row.get(column).map(|ms: i64| Duration::from_millis(ms.unsigned_abs()));
        let card = row.get("card")?;
        Ok(Duel {
            rated: row.get("rated")?,
            home: row.get::<_, Option<_>>("home")?.map(|channel| Home { channel, card }),
            fixture,
            is_overruled: is_overruled.unwrap_or(false),
            toss: row.get::<_, Json<_>>("toss")?.0,
            offer: row.get::<_, Json<_>>("offer")?.0,
            plans: row.get::<_, Json<_>>("plans")?.0,
            fixed_view: row.get("fixed_view")?,
            clocks: Clocks {
                control: row.get::<_, Text<_>>("clock")?.0,
                allowance: time("allowance_ms")?,
                left: [time("cream_ms")?, time("red_ms")?],
                since: row.get("running_since")?,
                reminded: [row.get("cream_reminded")?, row.get("red_reminded")?],
            },
            ratings: [None; 2],
        })
    })
}
