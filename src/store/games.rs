//! A game is stored as its rules, its start position and its turns, and replayed when read.

use std::collections::BTreeSet;

use rusqlite::params;
use tokio::task::spawn_blocking;

use super::columns::Json;
use super::error::{Result, StoreError};
use super::handle::Store;
use super::replay::{GameRows, load, unless_damaged};
use super::sql::{Db, single};
use super::{challenges, deadlines, duels, fixtures, pending, players, polls, ratings};
use crate::clock::Timestamp;
use crate::game::{Draft, Outcome, Toss};
use crate::ids::{ChannelId, GameId};
use crate::rules::{Position, Side};
use crate::session::{
    Archiving, Change, Deadline, Duel, Fixture, NewGame, Notes, PendingMessage, Player, Receipt,
    SavedGame, Setup, Subject, Update,
};

impl Store {
    /// Records a game, unless its channel has a game on or belongs to another's match. Gives it
    /// with its pending messages, of which the board is first, and with
    /// the pending card of the challenge that it closes.
    pub(crate) async fn begin_game(
        &self,
        new: NewGame,
        now: Timestamp,
        deadline: impl FnOnce(&SavedGame) -> Option<Deadline> + Send + 'static,
    ) -> Result<Option<(SavedGame, Vec<PendingMessage>, Option<PendingMessage>)>> {
        self.transact(move |db| {
            let NewGame { setup, start, duel, accepted, board } = new;
            let busy = "SELECT 1 FROM games WHERE channel = ? AND ended_at IS NULL";
            let fixture = duel.as_ref().and_then(|it| it.fixture);
            if db.exists(busy, [setup.channel])?
                || fixtures::owner_of(db, setup.channel)? != fixture.map(|it| it.event)
            {
                return Ok(None);
            }
            // Where the bot cannot post, the challenge's card becomes the board.
            let first_board = accepted.as_ref().and_then(|it| it.card).filter(|_| setup.token_only);
            let saved = SavedGame { duel, board: first_board, ..insert(db, &setup, &start, now)? };
            if first_board.is_some() {
                db.run("UPDATE games SET board = ? WHERE id = ?", (first_board, saved.id))?;
            }
            if let Some(duel) = &saved.duel {
                duels::save(db, saved.id, duel)?;
            }
            if let Some(fixture) = fixture {
                fixtures::link(db, saved.id, fixture)?;
            }
            let card =
                accepted.map(|it| challenges::close(db, &it, Update::EDIT, now)).transpose()?;
            deadlines::set(db, saved.id, deadline(&saved))?;
            let mut messages = vec![pending::insert(db, Subject::Board(saved.id), board, now)?];
            // An earlier game's end may have set this thread to be archived soon.
            let earlier = "SELECT 1 FROM games JOIN duels ON game = id
                           WHERE channel = ? AND home IS NOT NULL AND ended_at IS NOT NULL";
            if !setup.token_only && db.exists(earlier, [setup.channel])? {
                let thread = Subject::Thread(setup.channel, Archiving::AfterAWeek);
                messages.push(pending::insert(db, thread, Update::EDIT, now)?);
            }
            Ok(Some((saved, messages, card)))
        })
        .await
    }

    /// Records all the changes or none. A rated game that ends here comes back with its ratings.
    pub(crate) async fn save_games(
        &self,
        changes: Vec<Change>,
        now: Timestamp,
    ) -> Result<Vec<(SavedGame, Vec<PendingMessage>)>> {
        self.transact(move |db| {
            let save = |Change { mut saved, outdated, deadline }| {
                update(db, &mut saved, now)?;
                deadlines::set(db, saved.id, deadline)?;
                let insert = |(subject, update)| pending::insert(db, subject, update, now);
                Ok((saved, outdated.into_iter().map(insert).collect::<Result<_>>()?))
            };
            changes.into_iter().map(save).collect()
        })
        .await
    }

    /// `None` too for a game that is damaged.
    pub(crate) async fn game(&self, id: GameId) -> Result<Option<SavedGame>> {
        let rows = self.transact(move |db| unless_damaged(id, GameRows::read(db, id))).await?;
        let Some(rows) = rows.flatten() else { return Ok(None) };
        unless_damaged(id, spawn_blocking(|| rows.replay()).await?)
    }

    /// A game that is damaged is parted from its match, which can then have another.
    pub(crate) async fn game_for(&self, fixture: Fixture) -> Result<Option<SavedGame>> {
        let Some(id) = self.transact(move |db| fixtures::find(db, fixture)).await? else {
            return Ok(None);
        };
        let found = self.game(id).await?;
        if found.is_none() {
            self.execute("DELETE FROM fixtures WHERE game = ?", [id]).await?;
        }
        Ok(found)
    }

    /// Records which message shows a game, and its clocks if that started one.
    pub(crate) async fn record_board(
        &self,
        game: GameId,
        started: Option<(Duel, Option<Deadline>)>,
        receipt: Receipt,
        now: Timestamp,
    ) -> Result<Option<PendingMessage>> {
        self.transact(move |db| {
            // The game is gone if its player has had it erased meanwhile.
            let exists =
                db.run("UPDATE games SET board = ? WHERE id = ?", (receipt.message, game))? > 0;
            if let Some((duel, deadline)) = started.filter(|_| exists) {
                duels::save(db, game, &duel)?;
                deadlines::set(db, game, deadline)?;
            }
            pending::apply(db, &receipt, now)
        })
        .await
    }

    /// The games that are on, and those that have ended with a message still pending. One that is
    /// damaged is set aside.
    pub(crate) async fn open_games(&self) -> Result<Vec<SavedGame>> {
        self.transact(|db| {
            let mut sound = Vec::new();
            for id in open_ids(db)? {
                match load(db, id) {
                    Err(error) if error.is_bad_row() => set_aside(db, id, &error)?,
                    result => sound.push(result?),
                }
            }
            Ok(sound)
        })
        .await
    }

    /// Where a rematch of this game is being played.
    pub(crate) async fn live_rematch(&self, id: GameId) -> Result<Option<ChannelId>> {
        let sql = "SELECT channel FROM games WHERE follows = ? AND ended_at IS NULL";
        self.transact(move |db| db.find(sql, [id], single)).await
    }
}

pub(super) fn open_ids(db: &Db) -> Result<BTreeSet<GameId>> {
    // Given one UNION, SQLite would scan every game in order to sort the numbers.
    let live = db.all("SELECT id FROM games WHERE ended_at IS NULL", [], single)?;
    let pending = db.all("SELECT game FROM debts WHERE game IS NOT NULL", [], single)?;
    Ok(live.into_iter().chain(pending).collect())
}

/// Closes a game that cannot be read, and keeps its rows for repair. A tournament starts it again.
fn set_aside(db: &Db, id: GameId, error: &StoreError) -> Result<()> {
    tracing::error!("game {id} is damaged ({error}), so it is set aside without a result");
    db.run("DELETE FROM fixtures WHERE game IN (SELECT id FROM games WHERE id = ? AND ended_at IS NULL)", [id])?;
    db.run("DELETE FROM debts WHERE game = ?", [id])?;
    let sql = "UPDATE games SET ended_at = started_at, result = 'abandoned', reason = 'damaged'
               WHERE id = ? AND ended_at IS NULL";
    db.run(sql, [id])?;
    deadlines::set(db, id, None)
}

pub(super) fn insert(db: &Db, setup: &Setup, start: &Position, at: Timestamp) -> Result<SavedGame> {
    let sql = "INSERT INTO games (rules, start, cream, red, effort, seed, follows, server, channel,
                   token_only, level, earlier_games, vote_ms, revision, draft, undos, started_at)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?, 0, ?) RETURNING id";
    let values = params![
        start.rules().to_string(),
        start.to_string(),
        players::enrol(db, setup.seat(Side::Cream), setup.server)?,
        players::enrol(db, setup.seat(Side::Red), setup.server)?,
        <&str>::from(setup.effort),
        setup.seed.cast_signed(),
        setup.follows,
        setup.server,
        setup.channel,
        setup.token_only,
        setup.level,
        setup.earlier_games,
        setup.vote.map(|it| Timestamp(0) + it),
        Draft::default().to_string(),
        at,
    ];
    load(db, db.value(sql, values)?)
}

/// A game that is over never changes again, so it is rated once.
pub(super) fn update(db: &Db, saved: &mut SavedGame, now: Timestamp) -> Result<()> {
    let id = saved.id;
    let outcome = saved.game.outcome();
    let (result, reason) = outcome.map(outcome_columns).unzip();
    let sql = "UPDATE games SET revision = ?, draft = ?, undos = ?, hints = ?, ended_at = ?,
                   result = ?, reason = ?, had_both_moved = ?, token_only = ?, ended_by = ?,
                                notes = ?
               WHERE id = ? AND ended_at IS NULL";
    let draft = saved.draft.to_string();
    let ended_at = outcome.map(|_| now);
    let SavedGame { revision, undos, hints, had_both_moved, .. } = *saved;
    let Setup { server, token_only, .. } = saved.setup;
    let ended_by = saved.ended_by.as_ref().map(|it| players::enrol(db, it, server)).transpose()?;
    let reason = reason.flatten();
    let values = (
        revision,
        draft,
        undos,
        hints,
        ended_at,
        result,
        reason,
        had_both_moved,
        token_only,
        ended_by,
        Some(&saved.notes).filter(|&it| *it != Notes::default()).map(Json),
        id,
    );
    if db.run(sql, values)? == 0 {
        return Ok(());
    }
    save_turns(db, saved, now)?;
    if saved.setup.vote.is_some() {
        polls::move_on(db, saved)?;
    }
    // Until their first move, a player can choose another opponent.
    if let Some((side, animal)) = saved.animal().filter(|_| saved.awaits_first_move()) {
        let seat = <&str>::from(side);
        let sql = format!("UPDATE games SET {seat} = ?, effort = ?, level = ? WHERE id = ?");
        let player = players::enrol(db, &Player::Animal(animal), server)?;
        db.run(&sql, (player, <&str>::from(saved.setup.effort), saved.setup.level, id))?;
    }

    let is_too_short = saved.is_too_short_to_rate();
    let Some(duel) = &mut saved.duel else { return Ok(()) };
    duels::save(db, id, duel)?;
    if let (Toss::Won(_), Some(cream)) = (duel.toss, saved.setup.seat(Side::Cream).account()) {
        // Wan tu som may have put whoever is stored as red in cream's seat.
        let sql = "UPDATE games SET cream = red, red = cream
                   WHERE id = ? AND red = (SELECT id FROM players WHERE account = ?)";
        db.run(sql, (id, cream))?;
    }
    if outcome.is_some() && duel.fixture.is_some() {
        duel.is_overruled = fixtures::load(db, id)?.is_some_and(|(_, is_overruled)| is_overruled);
    }
    let is_rated = outcome.is_some() && duel.rated && !is_too_short;
    if let Some(server) = saved.setup.server.filter(|_| is_rated) {
        ratings::rate(db, id, server, now)?;
        duel.ratings = ratings::changes(db, id)?;
    }
    Ok(())
}

/// One save either adds turns or takes some back, never both.
fn save_turns(db: &Db, saved: &SavedGame, now: Timestamp) -> Result<()> {
    let id = saved.id;
    let stored: u32 =
        db.value("SELECT coalesce(max(ply) + 1, 0) FROM turns WHERE game = ?", [id])?;
    for (turn, ply) in saved.game.turns().zip(0_u32..).skip(stored as usize) {
        db.run("INSERT INTO turns VALUES (?, ?, ?, ?)", (id, ply, turn.to_string(), now))?;
    }
    let plies = saved.game.turns().len().cast_signed();
    db.run("DELETE FROM turns WHERE game = ? AND ply >= ?", (id, plies)).map(drop)
}

pub(super) fn outcome_columns(outcome: Outcome) -> (&'static str, Option<&'static str>) {
    match outcome {
        Outcome::Win(winner, reason) => (winner.into(), Some(reason.into())),
        Outcome::Draw(reason) => ("draw", Some(reason.into())),
        Outcome::Abandoned => ("abandoned", None),
        Outcome::Aborted => ("abandoned", Some("aborted")),
        Outcome::BothLost => ("abandoned", Some("both-lost")),
    }
}
