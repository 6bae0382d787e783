//! Asks Discord about the bot's settings for `damhaji doctor`, without starting a session.

use anyhow::{Result, anyhow};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{api::Api, budget::SessionBudget, connection, payload::Number, registration};
use crate::{chat::Failure, config::Connection};

pub(crate) const NO_BARE_MOVES: &str = connection::NO_BARE_MOVES;
pub(crate) const NO_USER_INSTALL: &str = registration::NO_USER_INSTALL;
/// The application flags that grant Message Content, to a verified and to an unverified bot.
const MESSAGE_CONTENT_FLAGS: u64 = 1 << 18 | 1 << 19;

pub(crate) struct Checkup {
    pub name: String,
    pub has_content_intent: bool,
    /// If an endpoint is set, Discord sends commands and taps to it instead of to the bot.
    pub has_interactions_endpoint: bool,
    pub sessions_left: u32,
    pub sessions_a_day: u32,
    pub is_short_of_sessions: bool,
    pub installs: Installs,
    pub invite_link: String,
    pub account_link: String,
}

/// Where the application's settings let it be added.
pub(crate) enum Installs {
    Anywhere,
    NotToAccounts,
    NotToServers,
    /// Only by way of a web site of the operator's own.
    NeedCodeGrant,
}

#[derive(Deserialize)]
struct Application {
    id: Number,
    name: String,
    flags: Option<u64>,
    interactions_endpoint_url: Option<String>,
    /// Has the key `0` if it can be installed to a server, and `1` if it can be to a user.
    integration_types_config: Option<Map<String, Value>>,
    #[serde(default)]
    bot_require_code_grant: bool,
}

impl Checkup {
    pub(crate) async fn of(token: &str, connection: &Connection) -> Result<Self> {
        let api = Api::new(token, connection)?;
        let explain = |failure| match failure {
            Failure::Unauthorized => anyhow!(connection::BAD_TOKEN),
            other => anyhow!("cannot ask Discord: {other}"),
        };
        let budget = SessionBudget::fetch(&api).await.map_err(explain)?;
        let application = api.get("oauth2/applications/@me".into()).await;
        let application: Application = application.map_err(explain)?;
        let endpoint = application.interactions_endpoint_url;
        let installs = match application.integration_types_config {
            Some(kinds) if !kinds.contains_key("0") => Installs::NotToServers,
            _ if application.bot_require_code_grant => Installs::NeedCodeGrant,
            Some(kinds) if kinds.contains_key("1") => Installs::Anywhere,
            _ => Installs::NotToAccounts,
        };
        Ok(Self {
            name: application.name,
            has_content_intent: application.flags.is_some_and(|it| it & MESSAGE_CONTENT_FLAGS != 0),
            has_interactions_endpoint: endpoint.is_some_and(|it| !it.is_empty()),
            sessions_left: budget.sessions.remaining,
            sessions_a_day: budget.sessions.total,
            is_short_of_sessions: !budget.pause().is_zero(),
            installs,
            account_link: registration::account_link(application.id.0),
            invite_link: registration::invite_link(application.id.0),
        })
    }
}
