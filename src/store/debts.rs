//! The messages that are owed.

use rusqlite::{OptionalExtension, Row, Transaction, params};

use super::{Deadline, Duel, Result, Store, StoreError, deadlines, duels};
use crate::{
    clock::Timestamp,
    ids::{GameId, InteractionToken, MessageId, PendingId, UserId},
};

/// What has to be sent. A board's content is not stored: it is drawn from the game when sent.
#[derive(Clone, Debug)]
pub(crate) enum Update {
    /// A new board message, which replaces the old one and may ping a player.
    NewBoard { token: Option<InteractionToken>, reply_to: Option<MessageId>, calls: Option<UserId> },
    /// An edit of the board message. The ticket is that of a tap on `tapped`.
    Redraw { token: Option<InteractionToken>, tapped: Option<MessageId> },
    /// The removal of a board that has been replaced.
    Retire(MessageId),
    /// A warning that this player's time is nearly up.
    Reminder(UserId),
    /// The result, in the channel where the challenge was made.
    Result,
}

impl Update {
    pub(crate) const REDRAW: Self = Self::Redraw { token: None, tapped: None };

    pub(crate) fn new_board(calls: Option<UserId>) -> Self {
        Self::NewBoard { token: None, reply_to: None, calls }
    }

    pub(crate) fn is_board(&self) -> bool {
        matches!(self, Self::NewBoard { .. } | Self::Redraw { .. })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct PendingMessage {
    pub id: PendingId,
    pub game: GameId,
    pub owed: Update,
    pub owed_at: Timestamp,
}

pub(super) fn incur(
    db: &Transaction<'_>,
    game: GameId,
    owed: Update,
    now: Timestamp,
) -> Result<PendingMessage> {
    let (kind, message, token, calls) = match &owed {
        Update::NewBoard { token, reply_to, calls } => ("new-board", *reply_to, token, *calls),
        Update::Redraw { token, tapped } => ("redraw", *tapped, token, None),
        Update::Retire(message) => ("retire", Some(*message), &None, None),
        Update::Reminder(player) => ("reminder", None, &None, Some(*player)),
        Update::Result => ("result", None, &None, None),
    };
    let mut insert = db.prepare_cached(
        "INSERT INTO debts (game, kind, message, ticket, calls, owed_at)
         VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
    )?;
    let values = params![game, kind, message, token.as_ref().map(|it| &it.0), calls, now];
    let id = insert.query_one(values, |row| row.get(0))?;
    Ok(PendingMessage { id, game, owed, owed_at: now })
}

fn load(row: &Row<'_>) -> Result<PendingMessage> {
    let game = row.get("game")?;
    let kind: String = row.get("kind")?;
    let token = row.get::<_, Option<_>>("ticket")?.map(InteractionToken);
    let owed = match (kind.as_str(), row.get("message")?, row.get("calls")?) {
        ("new-board", reply_to, calls) => Update::NewBoard { token, reply_to, calls },
        ("redraw", tapped, _) => Update::Redraw { token, tapped },
        ("retire", Some(message), _) => Update::Retire(message),
        ("reminder", _, Some(player)) => Update::Reminder(player),
        ("result", ..) => Update::Result,
        _ => return Err(StoreError::Damaged(game, format!("a message of kind {kind} is owed"))),
    };
    Ok(PendingMessage { id: row.get("id")?, game, owed, owed_at: row.get("owed_at")? })
}

impl Store {
    /// Everything that is owed, oldest first.
    pub(crate) async fn debts(&self) -> Result<Vec<PendingMessage>> {
        self.transact(|db| {
            db.prepare("SELECT * FROM debts ORDER BY id")?.query_and_then([], load)?.collect()
        })
        .await
    }

    /// Forgets a debt that has been paid, or never can be.
    pub(crate) async fn clear_debt(&self, id: PendingId) -> Result<()> {
        self.transact(move |db| {
            db.prepare_cached("DELETE FROM debts WHERE id = ?")?.execute([id])?;
            Ok(())
        })
        .await
    }

    /// Forgets a game's boards that were owed before this debt, which stands for them all.
    pub(crate) async fn clear_boards_before(&self, debt: &PendingMessage) -> Result<()> {
        let id = debt.id;
        let game = debt.game;
        self.transact(move |db| {
            db.prepare_cached(
                "DELETE FROM debts WHERE game = ? AND kind IN ('new-board', 'redraw') AND id < ?",
            )?
            .execute(params![game, id])?;
            Ok(())
        })
        .await
    }

    /// Records that `board` now shows a game. That pays `debt`, any board owed before it, and the
    /// redraws up to `drawn_through`. If it replaces another message, that one's removal is owed.
    /// If it sets a clock going, `started` is the duel from then on, with its deadline.
    pub(crate) async fn record_board(
        &self,
        debt: &PendingMessage,
        drawn_through: PendingId,
        board: MessageId,
        started: Option<(Duel, Option<Deadline>)>,
        now: Timestamp,
    ) -> Result<Option<PendingMessage>> {
        let id = debt.id;
        let game = debt.game;
        self.transact(move |db| {
            db.prepare_cached(
                "DELETE FROM debts WHERE game = ?
                 AND ((kind = 'new-board' AND id <= ?) OR (kind = 'redraw' AND id <= ?))",
            )?
            .execute(params![game, id, drawn_through])?;
            let mut select = db.prepare_cached("SELECT board FROM games WHERE id = ?")?;
            // Its player may have had the game erased meanwhile.
            let found: Option<Option<MessageId>> =
                select.query_one([game], |row| row.get(0)).optional()?;
            let Some(previous) = found else { return Ok(None) };
            if let Some((duel, deadline)) = started {
                duels::save(db, game, &duel)?;
                deadlines::set(db, game, deadline)?;
            }
            if previous == Some(board) {
                return Ok(None);
            }
            db.prepare_cached("UPDATE games SET board = ? WHERE id = ?")?
                .execute(params![board, game])?;
            previous.map(|old| incur(db, game, Update::Retire(old), now)).transpose()
        })
        .await
    }
}
