//! The messages that are owed.

use rusqlite::{Transaction, params};

use super::{Result, Store, StoreError};
use crate::{
    clock::Timestamp,
    ids::{DebtId, GameId, MessageId, Ticket},
};

/// What has to be sent. A board's content is not stored: it is drawn from the game when sent.
#[derive(Clone, Debug)]
pub(crate) enum Owed {
    /// A new board message, which replaces the old one.
    NewBoard { ticket: Option<Ticket>, reply_to: Option<MessageId> },
    /// An edit of the board message. The ticket is that of a tap on `tapped`.
    Redraw { ticket: Option<Ticket>, tapped: Option<MessageId> },
    /// The removal of a board that has been replaced.
    Retire(MessageId),
}

impl Owed {
    pub(crate) const REDRAW: Self = Self::Redraw { ticket: None, tapped: None };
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
    let (kind, message, ticket) = match &owed {
        Owed::NewBoard { ticket, reply_to } => ("new-board", *reply_to, ticket.as_ref()),
        Owed::Redraw { ticket, tapped } => ("redraw", *tapped, ticket.as_ref()),
        Owed::Retire(message) => ("retire", Some(*message), None),
    };
    let id = db
        .prepare_cached("INSERT INTO debts (game, kind, message, ticket, owed_at) VALUES (?, ?, ?, ?, ?) RETURNING id")?
        .query_one(params![game, kind, message, ticket.map(|ticket| &ticket.0), now], |row| row.get(0))?;
    Ok(Debt { id, game, owed, owed_at: now })
}

impl Store {
    /// Everything that is owed, oldest first.
    pub(crate) async fn debts(&self) -> Result<Vec<Debt>> {
        self.transact(|db| {
            db.prepare("SELECT id, game, kind, message, ticket, owed_at FROM debts ORDER BY id")?
                .query_and_then([], |row| {
                    let (id, game, kind, message, ticket, owed_at): (
                        _,
                        _,
                        String,
                        _,
                        Option<_>,
                        _,
                    ) = row.try_into()?;
                    let ticket = ticket.map(Ticket);
                    let owed = match (kind.as_str(), message) {
                        ("new-board", reply_to) => Owed::NewBoard { ticket, reply_to },
                        ("redraw", tapped) => Owed::Redraw { ticket, tapped },
                        ("retire", Some(message)) => Owed::Retire(message),
                        _ => {
                            return Err(StoreError::Damaged(
                                game,
                                format!("a message of kind {kind} is owed"),
                            ));
                        }
                    };
                    Ok(Debt { id, game, owed, owed_at })
                })?
                .collect()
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

    /// Records that `board` now shows a game. That pays `debt`, any board owed before it, and the
    /// redraws up to `drawn_through`. If it replaces another message, that one's removal is owed.
    pub(crate) async fn record_board(
        &self,
        debt: &Debt,
        drawn_through: DebtId,
        board: MessageId,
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
            let previous: Option<MessageId> = select.query_one([game], |row| row.get(0))?;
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
