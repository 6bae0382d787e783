//! Reads a stored game. Its turns are played through again, which checks each of them.

use std::{fmt::Display, time::Duration};

use super::columns::{Json, Text};
use super::error::{Result, StoreError};
use super::sql::{Db, single};
use super::{duels, players, ratings};
use crate::game::{DrawBy, Game, Outcome};
use crate::ids::GameId;
use crate::rules::Position;
use crate::session::{Import, Player, SavedGame, Setup};

/// A game's rows. Replaying them can be slow, and so is best left until the transaction is over.
pub(super) struct GameRows {
    /// All but its `game`.
    saved: SavedGame,
    start: Position,
    turns: Vec<String>,
    outcome: Option<Outcome>,
}

pub(super) fn load(db: &Db, id: GameId) -> Result<SavedGame> {
    GameRows::read(db, id)?.ok_or(rusqlite::Error::QueryReturnedNoRows)?.replay()
}

/// `None` for a game that is damaged, so that it spoils no list that it is in.
pub(super) fn unless_damaged<T>(id: GameId, read: Result<T>) -> Result<Option<T>> {
    match read {
        Err(error) if error.is_bad_row() => {
            tracing::warn!("game {id} is damaged ({error}), so it is left out");
            Ok(None)
        }
        result => result.map(Some),
    }
}

impl GameRows {
    pub(super) fn read(db: &Db, id: GameId) -> Result<Option<Self>> {
        db.find("SELECT * FROM games WHERE id = ?", [id], |row| {
            let Text(rules) = row.get("rules")?;
            let start =
                Position::from_fen(rules, &row.get::<_, String>("start")?).map_err(bad_row)?;
            let reason: Option<String> = row.get("reason")?;
            let read = |result: String| {
                read_outcome(&result, reason.as_deref()).ok_or_else(|| bad_row("unknown result"))
            };
            let outcome = row.get::<_, Option<_>>("result")?.map(read).transpose()?;
            let mut duel = duels::load(db, id)?;
            if let Some(duel) = duel.as_mut().filter(|duel| duel.rated && outcome.is_some()) {
                duel.ratings = ratings::changes(db, id)?;
            }
            let server = row.get("server")?;
            let player = |id| players::load(db, id, server);
            let seats = [player(row.get("cream")?)?, player(row.get("red")?)?];
            let vote =
                row.get::<_, Option<u32>>("vote_ms")?.map(|it| Duration::from_millis(it.into()));
            let setup = Setup {
                seats: seats.map(|it| {
                    if vote.is_some() && matches!(it, Player::Guest { .. }) {
                        Player::Crowd
                    } else {
                        it
                    }
                }),
                vote,
                effort: row.get::<_, Text<_>>("effort")?.0,
                level: row.get("level")?,
                earlier_games: row.get("earlier_games")?,
                seed: row.get::<_, i64>("seed")?.cast_unsigned(),
                follows: row.get("follows")?,
                server,
                channel: row.get("channel")?,
                token_only: row.get("token_only")?,
            };
            let saved = SavedGame {
                id,
                setup,
                game: Game::new(Position::start(rules)),
                revision: row.get("revision")?,
                draft: row.get::<_, Text<_>>("draft")?.0,
                undos: row.get("undos")?,
                had_both_moved: row.get("had_both_moved")?,
                hints: row.get("hints")?,
                notes: row.get::<_, Option<Json<_>>>("notes")?.map(|it| it.0).unwrap_or_default(),
                board: row.get("board")?,
                started_at: row.get("started_at")?,
                duel,
                import: import_of(db, id)?,
                ended_by: row.get::<_, Option<_>>("ended_by")?.map(player).transpose()?,
            };
            let turns =
                db.all("SELECT turn FROM turns WHERE game = ? ORDER BY ply", [id], single)?;
            Ok(Self { saved, start, turns, outcome })
        })
    }

    pub(super) fn replay(self) -> Result<SavedGame> {
        let Self { saved, start, turns, outcome } = self;
        let mut game = Game::new(start);
        if saved.import.is_some() && outcome != Some(Outcome::Draw(DrawBy::IdleMoves)) {
            game.waive_idle_draw();
        }
        for text in turns {
            game.play(game.position().recall_turn(&text).map_err(bad_row)?).map_err(bad_row)?;
        }
        if let Some(outcome) = outcome {
            game.end(outcome);
        }
        Ok(SavedGame { game, ..saved })
    }
}

fn bad_row(cause: impl Display) -> StoreError {
    StoreError::BadRow(cause.to_string())
}

fn read_outcome(result: &str, reason: Option<&str>) -> Option<Outcome> {
    Some(match result {
        "abandoned" if reason == Some("aborted") => Outcome::Aborted,
        "abandoned" if reason == Some("both-lost") => Outcome::BothLost,
        "abandoned" => Outcome::Abandoned,
        "draw" => Outcome::Draw(reason?.parse().ok()?),
        winner => Outcome::Win(winner.parse().ok()?, reason?.parse().ok()?),
    })
}

fn import_of(db: &Db, game: GameId) -> Result<Option<Import>> {
    let sql = "SELECT account, pdn FROM imports JOIN players ON players.id = owner WHERE game = ?";
    db.find(sql, [game], |row| Ok(Import { owner: row.get(0)?, pdn: row.get(1)? }))
}
