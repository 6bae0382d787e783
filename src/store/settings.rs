//! What people and servers have chosen.

use rusqlite::Row;

use super::columns::{Text, optional};
use super::error::Result;
use super::handle::Store;
use crate::ids::{ServerId, UserId};
use crate::session::{Preferences, ServerSettings};

impl Store {
    pub(crate) async fn preferences(&self) -> Result<Vec<(UserId, Preferences)>> {
        let read = |row: &Row| {
            let preferences = Preferences {
                language: optional(row.get("language")?),
                pings: row.get("pings")?,
                view: optional(row.get("view")?),
                plays_forced: row.get("plays_forced")?,
                remarks: row.get("remarks")?,
                knows_huffing: row.get("knows_huffing")?,
                is_listed: row.get("is_listed")?,
            };
            Ok((row.get("account")?, preferences))
        };
        self.transact(move |db| db.all("SELECT * FROM preferences", [], read)).await
    }

    pub(crate) async fn save_preferences(&self, account: UserId, it: Preferences) -> Result<()> {
        let sql = "REPLACE INTO preferences
                       (account, language, pings, view, plays_forced, remarks, knows_huffing, is_listed)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
        let language = it.language.map(<&str>::from);
        let view = it.view.map(|it| it.to_string());
        self.execute(
            sql,
            (
                account,
                language,
                it.pings,
                view,
                it.plays_forced,
                it.remarks,
                it.knows_huffing,
                it.is_listed,
            ),
        )
        .await
    }

    pub(crate) async fn servers(&self) -> Result<Vec<(ServerId, ServerSettings)>> {
        let sql = "SELECT server, language, rules, clock, rated, organisers FROM servers";
        let read = |row: &Row| {
            let (server, language, rules, Text(clock), rated, organisers) = row.try_into()?;
            let language = optional(language);
            let rules = optional(rules);
            Ok((server, ServerSettings { language, rules, clock, rated, organisers }))
        };
        self.transact(move |db| db.all(sql, [], read)).await
    }

    pub(crate) async fn save_server(&self, server: ServerId, it: ServerSettings) -> Result<()> {
        let sql = "REPLACE INTO servers (server, language, rules, clock, rated, organisers)
                   VALUES (?, ?, ?, ?, ?, ?)";
        let language = it.language.map(<&str>::from);
        let rules = it.rules.map(|it| it.to_string());
        self.execute(sql, (server, language, rules, it.clock.to_string(), it.rated, it.organisers))
            .await
    }
}
