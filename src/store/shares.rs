//! What people have shared lately.

use std::time::Duration;

use rusqlite::Row;

use super::columns::Json;
use super::error::Result;
use super::handle::Store;
use super::pending;
use super::sql::single;
use crate::clock::Timestamp;
use crate::ids::{ShareId, UserId};
use crate::session::{PendingMessage, Person, Share, Subject, Update};

/// For this long, the same person cannot share the same thing in the same channel again.
const KEPT_FOR: Duration = Duration::from_secs(24 * 60 * 60);

impl Store {
    /// Gives its pending post, or `None` if it has been shared already.
    pub(crate) async fn add_share(
        &self,
        share: Share,
        post: Update,
    ) -> Result<Option<PendingMessage>> {
        self.transact(move |db| {
let Share { by, server, channel, token_only, shared, at } = share;
let sql = "INSERT OR IGNORE INTO shares (account, name, server, channel, token_only, shared, shared_at)
                       VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id";
let id = db.find(sql, (by.account, by.name, server, channel, token_only, Json(shared), at), single)?;
id.map(|id| pending::insert(db, Subject::Share(id), post, at)).transpose()
}).await
    }

    pub(crate) async fn share(&self, id: ShareId) -> Result<Option<Share>> {
        self.transact(move |db| db.find("SELECT * FROM shares WHERE id = ?", [id], load)).await
    }

    pub(crate) async fn shares_of(&self, account: UserId) -> Result<Vec<Share>> {
        self.look_up(move |db| db.all("SELECT * FROM shares WHERE account = ?", [account], load))
            .await
    }

    pub(crate) async fn drop_share(&self, id: ShareId) -> Result<()> {
        self.execute("DELETE FROM shares WHERE id = ?", [id]).await
    }

    pub(crate) async fn drop_old_shares(&self, now: Timestamp) -> Result<()> {
        self.execute("DELETE FROM shares WHERE shared_at < ?", [now - KEPT_FOR]).await
    }
}

fn load(row: &Row) -> Result<Share> {
    Ok(Share {
        by: Person::new(row.get("account")?, row.get("name")?),
        server: row.get("server")?,
        channel: row.get("channel")?,
        token_only: row.get("token_only")?,
        shared: row.get::<_, Json<_>>("shared")?.0,
        at: row.get("shared_at")?,
    })
}
