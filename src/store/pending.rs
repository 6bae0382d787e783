//! Pending messages. Their table is named `debts`.

use rusqlite::{Row, params};

use super::columns::Json;
use super::error::{Result, StoreError};
use super::handle::Store;
use super::sql::Db;
use crate::clock::Timestamp;
use crate::ids::InteractionToken;
use crate::rules::Side;
use crate::session::{Archiving, PendingMessage, Receipt, Subject, Update};

pub(super) fn insert(
    db: &Db,
    subject: Subject,
    update: Update,
    since: Timestamp,
) -> Result<PendingMessage> {
    let (kind, column, key) = match subject {
        Subject::Board(game) if update.is_new => ("new-board", "game", game.0),
        Subject::Board(game) => ("redraw", "game", game.0),
        Subject::PrivateBoard(game, Side::Cream) => ("cream-board", "game", game.0),
        Subject::PrivateBoard(game, Side::Red) => ("red-board", "game", game.0),
        Subject::Reminder(game) => ("reminder", "game", game.0),
        Subject::Result(game) => ("result", "game", game.0),
        Subject::Challenge(id) => ("challenge", "challenge", id.0),
        Subject::Tournament(id, _) => ("tournament", "event", id.0),
        Subject::DailyPuzzle(server) => ("daily-puzzle", "server", server.0),
        Subject::DailySolvers(server) => ("daily-solvers", "server", server.0),
        Subject::Share(id) => ("share", "share", id.0),
        Subject::Replaced(channel, _) => ("retire", "channel", channel.0),
        Subject::Thread(thread, Archiving::AtOnce) => ("archive", "channel", thread.0),
        Subject::Thread(thread, Archiving::AfterAnHour) => ("archive-soon", "channel", thread.0),
        Subject::Thread(thread, Archiving::AfterAWeek) => ("archive-late", "channel", thread.0),
    };
    let slot = if let Subject::Tournament(_, slot) = subject { Some(Json(slot)) } else { None };
    let message = if let Subject::Replaced(_, old) = subject { Some(old) } else { update.cause };
    let token = update.token.as_ref().map(|it| &it.0);
    let sql = format!(
        "INSERT INTO debts (kind, {column}, slot, message, ticket, calls, owed_at)
         VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id"
    );
    let values = params![kind, key.cast_signed(), slot, message, token, update.pings, since];
    Ok(PendingMessage { id: db.value(&sql, values)?, subject, update, since })
}

pub(super) fn clear(db: &Db, receipt: &Receipt) -> Result<()> {
    for id in &receipt.cleared {
        db.run("DELETE FROM debts WHERE id = ?", [id])?;
    }
    Ok(())
}

/// Clears what was delivered. If that replaced a message, its deletion is now pending.
pub(super) fn apply(db: &Db, receipt: &Receipt, now: Timestamp) -> Result<Option<PendingMessage>> {
    clear(db, receipt)?;
    let update = Update { token: receipt.deletion_token.clone(), ..Update::EDIT };
    let delete = |(channel, old)| insert(db, Subject::Replaced(channel, old), update, now);
    receipt.replaced.map(delete).transpose()
}

fn load(row: &Row) -> Result<PendingMessage> {
    let kind: String = row.get("kind")?;
    let subject = match kind.as_str() {
        "new-board" | "redraw" => Subject::Board(row.get("game")?),
        "cream-board" => Subject::PrivateBoard(row.get("game")?, Side::Cream),
        "red-board" => Subject::PrivateBoard(row.get("game")?, Side::Red),
        "reminder" => Subject::Reminder(row.get("game")?),
        "result" => Subject::Result(row.get("game")?),
        "challenge" => Subject::Challenge(row.get("challenge")?),
        "tournament" => Subject::Tournament(row.get("event")?, row.get::<_, Json<_>>("slot")?.0),
        "daily-puzzle" => Subject::DailyPuzzle(row.get("server")?),
        "daily-solvers" => Subject::DailySolvers(row.get("server")?),
        "share" => Subject::Share(row.get("share")?),
        "retire" => Subject::Replaced(row.get("channel")?, row.get("message")?),
        "archive" => Subject::Thread(row.get("channel")?, Archiving::AtOnce),
        "archive-soon" => Subject::Thread(row.get("channel")?, Archiving::AfterAnHour),
        "archive-late" => Subject::Thread(row.get("channel")?, Archiving::AfterAWeek),
        _ => return Err(StoreError::Corrupt(format!("a message of kind {kind} is pending"))),
    };
    let update = Update {
        is_new: matches!(kind.as_str(), "new-board" | "reminder" | "share"),
        token: row.get::<_, Option<_>>("ticket")?.map(InteractionToken),
        cause: row.get("message")?,
        pings: row.get("calls")?,
        is_text_only: false,
    };
    Ok(PendingMessage { id: row.get("id")?, subject, update, since: row.get("owed_at")? })
}

impl Store {
    /// Every pending message, oldest first.
    pub(crate) async fn pending(&self) -> Result<Vec<PendingMessage>> {
        self.transact(|db| db.all("SELECT * FROM debts ORDER BY id", [], load)).await
    }

    /// Marks a message as out of date although nothing has changed.
    pub(crate) async fn outdate(
        &self,
        subject: Subject,
        update: Update,
        now: Timestamp,
    ) -> Result<PendingMessage> {
        self.transact(move |db| insert(db, subject, update, now)).await
    }

    /// For a message whose id nobody needs to keep.
    pub(crate) async fn clear_pending(&self, receipt: Receipt) -> Result<()> {
        self.transact(move |db| clear(db, &receipt)).await
    }
}
