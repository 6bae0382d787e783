//! The interaction tokens of messages that nothing else can edit.

use super::columns::Text;
use super::error::Result;
use super::handle::Store;
use super::sql::tuple;
use crate::clock::Timestamp;
use crate::ids::{GameId, InteractionToken, MessageId};
use crate::rules::Side;

impl Store {
    /// Each with its message, and the time at which it was issued.
    pub(crate) async fn tokens(&self) -> Result<Vec<(MessageId, InteractionToken, Timestamp)>> {
        let sql = "SELECT message, token, issued_at FROM tokens";
        let rows = self.transact(move |db| db.all(sql, [], tuple)).await?.into_iter();
        Ok(rows.map(|(message, token, at)| (message, InteractionToken(token), at)).collect())
    }

    pub(crate) async fn save_token(
        &self,
        message: MessageId,
        token: InteractionToken,
        issued_at: Timestamp,
    ) -> Result<()> {
        self.execute("REPLACE INTO tokens VALUES (?, ?, ?)", (message, token.0, issued_at)).await
    }

    pub(crate) async fn private_boards(
        &self,
    ) -> Result<Vec<(GameId, Side, (InteractionToken, Timestamp))>> {
        let sql = "SELECT game, side, token, issued_at FROM private_boards";
        let rows = self.transact(move |db| db.all(sql, [], tuple)).await?.into_iter();
        Ok(rows
            .map(|(game, Text(side), token, at)| (game, side, (InteractionToken(token), at)))
            .collect())
    }

    /// Also drops the tokens of private boards that were issued before `oldest`.
    pub(crate) async fn save_private_board(
        &self,
        game: GameId,
        side: Side,
        (token, issued_at): (InteractionToken, Timestamp),
        oldest: Timestamp,
    ) -> Result<()> {
        self.transact(move |db| {
            db.run("DELETE FROM private_boards WHERE issued_at < ?", [oldest])?;
            // The game is gone if its player has had it erased meanwhile.
            let sql = "REPLACE INTO private_boards SELECT id, ?, ?, ? FROM games WHERE id = ?";
            db.run(sql, (<&str>::from(side), token.0, issued_at, game)).map(drop)
        })
        .await
    }

    pub(crate) async fn drop_tokens(&self, issued_before: Timestamp) -> Result<()> {
        self.execute("DELETE FROM tokens WHERE issued_at <= ?", [issued_before]).await
    }
}
