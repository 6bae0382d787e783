//! Asks Discord about the bot's settings for `damhaji doctor`, without starting a session.

use anyhow::{Result, anyhow};
use serde::Deserialize;

use super::{api::Api, budget::SessionBudget, connection, payload::Number, registration};
use crate::{chat::Failure, config::Connection};

pub(crate) const NO_BARE_MOVES: &str = connection::NO_BARE_MOVES;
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
    pub invite_link: String,
}

#[derive(Deserialize)]
struct Application {
    id: Number,
    name: String,
    flags: Option<u64>,
    interactions_endpoint_url: Option<String>,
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
        Ok(Self {
            name: application.name,
            has_content_intent: application.flags.is_some_and(|it| it & MESSAGE_CONTENT_FLAGS != 0),
            has_interactions_endpoint: endpoint.is_some_and(|it| !it.is_empty()),
            sessions_left: budget.sessions.remaining,
            sessions_a_day: budget.sessions.total,
            is_short_of_sessions: !budget.pause().is_zero(),
            invite_link: registration::invite_link(application.id.0),
        })
    }
}
