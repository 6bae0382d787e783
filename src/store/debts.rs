//! The messages that are owed.

use rusqlite::{OptionalExtension, Row, Transaction, params};

use super::{Deadline, Duel, Result, Store, StoreError, deadlines, duels};
use crate::{
    clock::Timestamp,
    ids::{DebtId, GameId, MessageId, Ticket, UserId},
};

/// What has to be sent. A board's content is not stored: it is drawn from the game when sent.
#[derive(Clone, Debug)]
pub(crate) enum Owed {
    /// A new board message, which replaces the old one and may ping a player.
    NewBoard { ticket: Option<Ticket>, reply_to: Option<MessageId>, calls: Option<UserId> },
    /// An edit of the board message. The ticket is that of a tap on `tapped`.
    Redraw { ticket: Option<Ticket>, tapped: Option<MessageId> },
    /// The removal of a board that has been replaced.
    Retire(MessageId),
    /// A warning that this player's time is nearly up.
    Reminder(UserId),
    /// The result, in the channel where the challenge was made.
    Result,
}

impl Owed {
    pub(crate) const REDRAW: Self = Self::Redraw { ticket: None, tapped: None };

    pub(crate) fn new_board(calls: Option<UserId>) -> Self {
        Self::NewBoard { ticket: None, reply_to: None, calls }
    }

    pub(crate) fn is_board(&self) -> bool {
        matches!(self, Self::NewBoard { .. } | Self::Redraw { .. })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Debt {
    pub id: DebtId,
    pub game: GameId,
    pub owed: Owed,
    pub owed_at: Timestamp,
}

pub(super) fn incur(
    db: &Transaction<'_>,
    game: GameId,
    owed: Owed,
    now: Timestamp,
) -> Result<Debt> {
    let (kind, message, ticket, calls) = match &owed {
        Owed::NewBoard { ticket, reply_to, calls } => ("new-board", *reply_to, ticket, *calls),
        Owed::Redraw { ticket, tapped } => ("redraw", *tapped, ticket, None),
        Owed::Retire(message) => ("retire", Some(*message), &None, None),
        Owed::Reminder(player) => ("reminder", None, &None, Some(*player)),
        Owed::Result => ("result", None, &None, None),
    };
    let mut insert = db.prepare_cached(
        "INSERT INTO debts (game, kind, message, ticket, calls, owed_at)
         VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
    )?;
    let values = params![game, kind, message, ticket.as_ref().map(|it| &it.0), calls, now];
    let id = insert.query_one(values, |row| row.get(0))?;
    Ok(Debt { id, game, owed, owed_at: now })
}

fn load(row: &Row<'_>) -> Result<Debt> {
    let (game, kind): (_, String) = (row.get("game")?, row.get("kind")?);
    let ticket = row.get::<_, Option<_>>("ticket")?.map(Ticket);
    let owed = match (kind.as_str(), row.get("message")?, row.get("calls")?) {
        ("new-board", reply_to, calls) => Owed::NewBoard { ticket, reply_to, calls },
        ("redraw", tapped, _) => Owed::Redraw { ticket, tapped },
        ("retire", Some(message), _) => Owed::Retire(message),
        ("reminder", _, Some(player)) => Owed::Reminder(player),
        ("result", ..) => Owed::Result,
        _ => return Err(StoreError::Damaged(game, format!("a message of kind {kind} is owed"))),
    };
    Ok(Debt { id: row.get("id")?, game, owed, owed_at: row.get("owed_at")? })
}

impl Store {
    /// Everything that is owed, oldest first.
    pub(crate) async fn debts(&self) -> Result<Vec<Debt>> {
        self.transact(|db| {
            db.prepare("SELECT * FROM debts ORDER BY id")?.query_and_then([], load)?.collect()
        })
        .await
    }

    /// Forgets a debt that has been paid, or never can be.
    pub(crate) async fn clear_debt(&self, id: DebtId) -> Result<()> {
        self.transact(move |db| {
            db.prepare_cached("DELETE FROM debts WHERE id = ?")?.execute([id])?;
            Ok(())
        })
        .await
    }

    /// Forgets a game's boards that were owed before this debt, which stands for them all.
    pub(crate) async fn clear_boards_before(&self, debt: &Debt) -> Result<()> {
        let (id, game) = (debt.id, debt.game);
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
        debt: &Debt,
        drawn_through: DebtId,
        board: MessageId,
        started: Option<(Duel, Option<Deadline>)>,
        now: Timestamp,
    ) -> Result<Option<Debt>> {
        let (id, game) = (debt.id, debt.game);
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
            previous.map(|old| incur(db, game, Owed::Retire(old), now)).transpose()
        })
        .await
    }
}
