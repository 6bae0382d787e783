//! What a game between two people has, and one against an animal has not.

use std::time::Duration;

use rusqlite::{OptionalExtension, Transaction, params};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::{
    Fixture, RatingChange, Result,
    columns::{Json, Text},
    fixtures,
};
use crate::{
    game::{Clocks, Toss},
    ids::{ChannelId, GameId, MessageId},
    rules::Side,
};

#[derive(Clone, Debug)]
pub(crate) struct Duel {
    pub rated: bool,
    /// Where the result is told, if the game has a thread of its own.
    pub home: Option<Home>,
    /// Its place in a tournament.
    pub fixture: Option<Fixture>,
    /// Whether it counts other than as it ended, or not at all. Only the store sets this.
    pub is_overruled: bool,
    pub toss: Toss,
    /// The latest offer in this position.
    pub offer: Option<Offer>,
    /// Whether cream stays at the bottom, if a player has said so for this game.
    pub fixed_view: Option<bool>,
    pub clocks: Clocks,
    /// Cream's and red's, once a rated game is over. Only the store sets them.
    pub ratings: [Option<RatingChange>; 2],
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Home {
    pub channel: ChannelId,
    pub card: Option<MessageId>,
}

/// Stored as JSON, so the names must stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Offer {
    pub proposal: Proposal,
    #[serde(with = "SideName")]
    pub by: Side,
    pub declined: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Proposal {
    Draw,
    TakeBack,
}

/// Keeps serde out of the public API.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Side", rename_all = "lowercase")]
enum SideName {
    Cream,
    Red,
}

pub(super) fn save(db: &Transaction<'_>, game: GameId, duel: &Duel) -> Result<()> {
    let Duel { rated, home, toss, offer, fixed_view, clocks, .. } = duel;
    let millis = |time: Duration| i64::try_from(time.as_millis()).unwrap_or(i64::MAX);
    db.prepare_cached(
        "REPLACE INTO duels (game, rated, home, card, toss, offer, fixed_view, clock, allowance_ms,
                             cream_ms, red_ms, running_since, cream_reminded, red_reminded)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )?
    .execute(params![
        game,
        rated,
        home.map(|it| it.channel),
        home.and_then(|it| it.card),
        Json(toss),
        Json(offer),
        fixed_view,
        clocks.control.to_string(),
        millis(clocks.allowance),
        millis(clocks.left[0]),
        millis(clocks.left[1]),
        clocks.since,
        clocks.reminded[0],
        clocks.reminded[1],
    ])?;
    Ok(())
}

/// Without its ratings, which only a finished game has.
pub(super) fn load(db: &Transaction<'_>, game: GameId) -> Result<Option<Duel>> {
    let (fixture, is_overruled) = fixtures::load(db, game)?.unzip();
    let mut select = db.prepare_cached("SELECT * FROM duels WHERE game = ?")?;
    let duel = select.query_one([game], |row| {
        let time = |column| row.get(column).map(|ms: i64| Duration::from_millis(ms.unsigned_abs()));
        let card = row.get("card")?;
        Ok(Duel {
            rated: row.get("rated")?,
            home: row.get::<_, Option<_>>("home")?.map(|channel| Home { channel, card }),
            fixture,
            is_overruled: is_overruled.unwrap_or(false),
            toss: row.get::<_, Json<_>>("toss")?.0,
            offer: row.get::<_, Json<_>>("offer")?.0,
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
    });
    Ok(duel.optional()?)
}
