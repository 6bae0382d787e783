//! Notes that a thread is about to be opened, so that one which a crash leaves empty can be found.

use super::error::Result;
use super::handle::Store;
use super::sql::single;
use crate::clock::Timestamp;
use crate::ids::{ChannelId, OpeningId};

impl Store {
    pub(crate) async fn begin_opening(
        &self,
        under: ChannelId,
        now: Timestamp,
    ) -> Result<OpeningId> {
        let sql = "INSERT INTO thread_openings (channel, began_at) VALUES (?, ?) RETURNING id";
        self.transact(move |db| db.value(sql, (under, now))).await
    }

    pub(crate) async fn end_opening(&self, id: OpeningId) -> Result<()> {
        self.execute("DELETE FROM thread_openings WHERE id = ?", [id]).await
    }

    /// Forgets the openings that began before a time and never ended, and gives their channels.
    pub(crate) async fn take_openings(&self, before: Timestamp) -> Result<Vec<ChannelId>> {
        let sql = "DELETE FROM thread_openings WHERE began_at < ? RETURNING channel";
        self.transact(move |db| db.all(sql, [before], single)).await
    }
}
