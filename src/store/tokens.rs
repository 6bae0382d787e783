//! The interaction tokens of messages that nothing else can edit.

use super::error::Result;
use super::handle::Store;
use super::sql::tuple;
use crate::clock::Timestamp;
use crate::ids::{InteractionToken, MessageId};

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

    pub(crate) async fn drop_tokens(&self, issued_before: Timestamp) -> Result<()> {
        self.execute("DELETE FROM tokens WHERE issued_at <= ?", [issued_before]).await
    }
}
