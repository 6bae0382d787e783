//! A game is stored as its rules, its start position and its turns, and replayed when read.

use std::collections::BTreeSet;

use rusqlite::{OptionalExtension, Transaction, params};

use super::{
    Challenge, Deadline, Duel, Fixture, Import, PendingMessage, Player, Result, Store, StoreError,
    Update, challenges, columns::Text, deadlines, debts, duels, events, fixtures, players, ratings,
    records,
};
use crate::{
    animals::Effort,
    clock::Timestamp,
    game::{Draft, DrawBy, Game, Outcome, Toss, WinBy},
    ids::{ChannelId, GameId, MessageId, ServerId},
    rules::{Position, Side},
};

/// What is settled when a game begins.
#[derive(Clone, Debug)]
pub(crate) struct Setup {
    /// Cream, then red. Wan tu som may swap them.
    pub seats: [Player; 2],
    pub effort: Effort,
    pub seed: u64,
    /// The game whose Rematch or next-animal button began this one.
    pub follows: Option<GameId>,
    pub server: Option<ServerId>,
    pub channel: ChannelId,
}

impl Setup {
    pub(crate) fn seat(&self, side: Side) -> &Player {
        &self.seats[side as usize]
    }
}

pub(crate) struct NewGame {
    pub setup: Setup,
    pub start: Position,
    pub duel: Option<Duel>,
    /// The challenge that this game closes.
    pub accepted: Option<Challenge>,
    pub owed: Update,
}

/// A game as it is to be, with the messages owed for that and what falls due next.
pub(crate) struct Change {
    pub saved: SavedGame,
    pub owed: Vec<Update>,
    pub deadline: Option<Deadline>,
}

#[derive(Clone, Debug)]
pub(crate) struct SavedGame {
    pub id: GameId,
    pub setup: Setup,
    pub game: Game,
    /// Counts the changes to `game`, so that a late button or search result can be recognised.
    pub revision: u32,
    pub draft: Draft,
    pub undos: u32,
    pub hints: u32,
    /// The message that shows the game. Only a delivery changes it.
    pub board: Option<MessageId>,
    pub started_at: Timestamp,
    pub duel: Option<Duel>,
    pub import: Option<Import>,
}

impl SavedGame {
    pub(crate) fn fixture(&self) -> Option<Fixture> {
        self.duel.as_ref()?.fixture
    }

    /// A take-back does not undo this.
    pub(crate) fn have_both_moved(&self) -> bool {
        self.game.turns().len() >= 2 || self.undos > 0
    }

    /// A tournament needs its result.
    pub(crate) fn can_be_aborted(&self) -> bool {
        !self.have_both_moved() && self.fixture().is_none()
    }

    /// Whether it was won or drawn too early to say anything of its players' strength.
    pub(crate) fn is_too_short_to_rate(&self) -> bool {
        match self.game.outcome() {
            Some(Outcome::Win(_, WinBy::Record) | Outcome::Draw(DrawBy::Record)) => false,
            Some(Outcome::Win(..) | Outcome::Draw(_)) => !self.have_both_moved(),
            _ => false,
        }
    }
}

impl Store {
    /// Records a game and the board owed for it, unless its channel has a game on or is a match's.
    pub(crate) async fn begin_game(
        &self,
        new: NewGame,
        now: Timestamp,
        deadline: impl FnOnce(&SavedGame) -> Option<Deadline> + Send + 'static,
    ) -> Result<Option<(SavedGame, PendingMessage)>> {
        self.transact(move |db| {
            let NewGame { setup, start, duel, accepted, owed } = new;
            let mut busy =
                db.prepare_cached("SELECT 1 FROM games WHERE channel = ? AND ended_at IS NULL")?;
            let fixture = duel.as_ref().and_then(|it| it.fixture);
            if busy.exists([setup.channel])?
                || events::owner_of(db, setup.channel)? != fixture.map(|it| it.event)
            {
                return Ok(None);
            }
            let saved = SavedGame { duel, ..insert(db, &setup, &start, now)? };
            if let Some(duel) = &saved.duel {
                duels::save(db, saved.id, duel)?;
            }
            if let Some(fixture) = fixture {
                fixtures::link(db, saved.id, fixture)?;
            }
            if let Some(challenge) = &accepted {
                challenges::update(db, challenge)?;
            }
            deadlines::set(db, saved.id, deadline(&saved))?;
            let debt = debts::incur(db, saved.id, owed, now)?;
            Ok(Some((saved, debt)))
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
            let save = |Change { mut saved, owed, deadline }| {
                update(db, &mut saved, now)?;
                deadlines::set(db, saved.id, deadline)?;
                let debts = owed.into_iter().map(|it| debts::incur(db, saved.id, it, now));
                let debts = debts.collect::<Result<_>>()?;
                Ok((saved, debts))
            };
            changes.into_iter().map(save).collect()
        })
        .await
    }

    pub(crate) async fn game(&self, id: GameId) -> Result<Option<SavedGame>> {
        self.transact(move |db| {
            let exists = db.prepare_cached("SELECT 1 FROM games WHERE id = ?")?.exists([id])?;
            exists.then(|| load(db, id)).transpose()
        })
        .await
    }

    /// The games that are on, and those that have ended with a message still owed.
    pub(crate) async fn open_games(&self) -> Result<Vec<SavedGame>> {
        self.transact(open).await
    }

    /// Where a game that follows this one is being played.
    pub(crate) async fn live_sequel(&self, id: GameId) -> Result<Option<ChannelId>> {
        self.transact(move |db| {
            let mut select = db.prepare_cached(
                "SELECT channel FROM games WHERE follows = ? AND ended_at IS NULL",
            )?;
            Ok(select.query_row([id], |row| row.get(0)).optional()?)
        })
        .await
    }
}

pub(super) fn open(db: &Transaction<'_>) -> Result<Vec<SavedGame>> {
    // As a union, SQLite would walk every game to have the numbers in order.
    let mut ids = BTreeSet::new();
    for query in ["SELECT id FROM games WHERE ended_at IS NULL", "SELECT game FROM debts"] {
        for id in db.prepare(query)?.query_map([], |row| row.get(0))? {
            ids.insert(id?);
        }
    }
    ids.into_iter().map(|id| load(db, id)).collect()
}

pub(super) fn insert(
    db: &Transaction<'_>,
    setup: &Setup,
    start: &Position,
    now: Timestamp,
) -> Result<SavedGame> {
    let mut insert = db.prepare_cached(
        "INSERT INTO games (rules, start, cream, red, effort, seed, follows, server, channel,
                            revision, draft, undos, started_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?, 0, ?) RETURNING id",
    )?;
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
        Draft::default().to_string(),
        now,
    ];
    load(db, insert.query_one(values, |row| row.get(0))?)
}

/// A game that is over never changes again, so it is rated once.
pub(super) fn update(db: &Transaction<'_>, saved: &mut SavedGame, now: Timestamp) -> Result<()> {
    let id = saved.id;
    let outcome = saved.game.outcome();
    let (result, reason) = outcome.map(outcome_columns).unzip();
    let mut update = db.prepare_cached(
        "UPDATE games SET revision = ?, draft = ?, undos = ?, hints = ?, ended_at = ?, result = ?,
                          reason = ?
         WHERE id = ? AND ended_at IS NULL",
    )?;
    let draft = saved.draft.to_string();
    let ended_at = outcome.map(|_| now);
    let values = params![
        saved.revision,
        draft,
        saved.undos,
        saved.hints,
        ended_at,
        result,
        reason.flatten(),
        id
    ];
    if update.execute(values)? == 0 {
        return Ok(());
    }
    save_turns(db, saved, now)?;

    let is_too_short = saved.is_too_short_to_rate();
    let Some(duel) = &mut saved.duel else { return Ok(()) };
    duels::save(db, id, duel)?;
    if let (Toss::Won(_), Some(cream)) = (duel.toss, saved.setup.seat(Side::Cream).account()) {
        // Wan tu som may have put whoever is stored as red in cream's seat.
        db.prepare_cached(
            "UPDATE games SET cream = red, red = cream
             WHERE id = ? AND red = (SELECT id FROM players WHERE account = ?)",
        )?
        .execute(params![id, cream])?;
    }
    if outcome.is_some() && duel.fixture.is_some() {
        duel.is_overruled = fixtures::load(db, id)?.is_some_and(|(_, is_overruled)| is_overruled);
    }
    if let Some(server) =
        saved.setup.server.filter(|_| outcome.is_some() && duel.rated && !is_too_short)
    {
        ratings::apply(db, id, server, now)?;
        duel.ratings = ratings::changes(db, id)?;
    }
    Ok(())
}

/// One save either adds turns or takes some back, never both.
fn save_turns(db: &Transaction<'_>, saved: &SavedGame, now: Timestamp) -> Result<()> {
    let mut count =
        db.prepare_cached("SELECT coalesce(max(ply) + 1, 0) FROM turns WHERE game = ?")?;
    let stored: u32 = count.query_one([saved.id], |row| row.get(0))?;
    let mut insert =
        db.prepare_cached("INSERT INTO turns (game, ply, turn, played_at) VALUES (?, ?, ?, ?)")?;
    let mut plies = 0;
    for turn in saved.game.turns() {
        if plies >= stored {
            insert.execute(params![saved.id, plies, turn.to_string(), now])?;
        }
        plies += 1;
    }
    db.prepare_cached("DELETE FROM turns WHERE game = ? AND ply >= ?")?
        .execute(params![saved.id, plies])?;
    Ok(())
}

pub(super) fn load(db: &Transaction<'_>, id: GameId) -> Result<SavedGame> {
    let damaged = |cause: &dyn ToString| StoreError::Damaged(id, cause.to_string());
    let mut select = db.prepare_cached("SELECT * FROM games WHERE id = ?")?;
    let mut rows = select.query([id])?;
    let row = rows.next()?.ok_or(rusqlite::Error::QueryReturnedNoRows)?;

    let Text(rules) = row.get("rules")?;
    let fen: String = row.get("start")?;
    let mut game = Game::new(Position::from_fen(rules, &fen).map_err(|error| damaged(&error))?);
    let mut turns = db.prepare_cached("SELECT turn FROM turns WHERE game = ? ORDER BY ply")?;
    for text in turns.query_map([id], |row| row.get::<_, String>(0))? {
        let turn = game.position().recall_turn(&text?).map_err(|error| damaged(&error))?;
        game.play(turn).map_err(|error| damaged(&error))?;
    }
    if let Some(result) = row.get::<_, Option<String>>("result")? {
        let reason: Option<String> = row.get("reason")?;
        game.end(
            read_outcome(&result, reason.as_deref()).ok_or_else(|| damaged(&"unknown result"))?,
        );
    }

    let mut duel = duels::load(db, id)?;
    if let Some(duel) = duel.as_mut().filter(|duel| duel.rated && game.outcome().is_some()) {
        duel.ratings = ratings::changes(db, id)?;
    }

    let server = row.get("server")?;
    let seat = |side| players::load(db, row.get(side)?, server);
    let setup = Setup {
        seats: [seat("cream")?, seat("red")?],
        effort: row.get::<_, Text<_>>("effort")?.0,
        seed: row.get::<_, i64>("seed")?.cast_unsigned(),
        follows: row.get("follows")?,
        server,
        channel: row.get("channel")?,
    };
    Ok(SavedGame {
        id,
        setup,
        game,
        revision: row.get("revision")?,
        draft: row.get::<_, Text<_>>("draft")?.0,
        undos: row.get("undos")?,
        hints: row.get("hints")?,
        board: row.get("board")?,
        started_at: row.get("started_at")?,
        duel,
        import: records::import_of(db, id)?,
    })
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

fn read_outcome(result: &str, reason: Option<&str>) -> Option<Outcome> {
    Some(match result {
        "abandoned" if reason == Some("aborted") => Outcome::Aborted,
        "abandoned" if reason == Some("both-lost") => Outcome::BothLost,
        "abandoned" => Outcome::Abandoned,
        "draw" => Outcome::Draw(reason?.parse().ok()?),
        winner => Outcome::Win(winner.parse().ok()?, reason?.parse().ok()?),
    })
}
