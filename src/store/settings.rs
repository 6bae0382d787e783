//! What people and servers have chosen.

use rusqlite::params;

use super::{Result, Store, columns::Text};
use crate::{
    game::TimeControl,
    ids::{RoleId, ServerId, UserId},
    rules::Rules,
    wording::Language,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Preferences {
    /// With none, the server's.
    pub language: Option<Language>,
    pub pings: bool,
    pub fixed_view: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { language: None, pings: true, fixed_view: false }
    }
}

/// With no language or rules, the operator's hold.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ServerSettings {
    pub language: Option<Language>,
    pub rules: Option<Rules>,
    pub clock: TimeControl,
    pub rated: bool,
    /// Whoever has this role can manage any tournament.
    pub organisers: Option<RoleId>,
}

impl Store {
    pub(crate) async fn preferences(&self) -> Result<Vec<(UserId, Preferences)>> {
        self.transact(|db| {
            db.prepare("SELECT account, language, pings, fixed_view FROM preferences")?
                .query_and_then([], |row| {
                    let (account, language, pings, fixed_view) = row.try_into()?;
                    Ok((account, Preferences { language: chosen(language), pings, fixed_view }))
                })?
                .collect()
        })
        .await
    }

    pub(crate) async fn save_preferences(&self, account: UserId, it: Preferences) -> Result<()> {
        self.transact(move |db| {
            db.execute(
                "REPLACE INTO preferences (account, language, pings, fixed_view) VALUES (?, ?, ?, ?)",
                params![account, it.language.map(<&str>::from), it.pings, it.fixed_view],
            )?;
            Ok(())
        })
        .await
    }

    pub(crate) async fn servers(&self) -> Result<Vec<(ServerId, ServerSettings)>> {
        self.transact(|db| {
            db.prepare("SELECT server, language, rules, clock, rated, organisers FROM servers")?
                .query_and_then([], |row| {
                    let (server, language, rules, Text(clock), rated, organisers) =
                        row.try_into()?;
                    let language = chosen(language);
                    let rules = chosen(rules);
                    Ok((server, ServerSettings { language, rules, clock, rated, organisers }))
                })?
                .collect()
        })
        .await
    }

    pub(crate) async fn save_server(&self, server: ServerId, it: ServerSettings) -> Result<()> {
        self.transact(move |db| {
            let language = it.language.map(<&str>::from);
            let rules = it.rules.map(|it| it.to_string());
            db.execute(
                "REPLACE INTO servers (server, language, rules, clock, rated, organisers)
                 VALUES (?, ?, ?, ?, ?, ?)",
                params![server, language, rules, it.clock.to_string(), it.rated, it.organisers],
            )?;
            Ok(())
        })
        .await
    }
}

fn chosen<T>(column: Option<Text<T>>) -> Option<T> {
    column.map(|it| it.0)
}
