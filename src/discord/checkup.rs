//! What Discord says of the bot, asked without starting a session.

use anyhow::{Result, anyhow};
use serde::Deserialize;
use serenity::{
    all::{ApplicationFlags, ApplicationId},
    http::Route,
};

use super::{api::Api, budget::SessionBudget, connection, registration};
use crate::{chat::Failure, config::Connection};

pub(crate) const NO_BARE_MOVES: &str = connection::NO_BARE_MOVES;

pub(crate) struct Checkup {
    pub name: String,
    pub has_content_intent: bool,
    /// With one, Discord sends commands and taps there and not to the bot.
    pub has_interactions_endpoint: bool,
    pub sessions_left: u32,
    pub sessions_a_day: u32,
    pub is_short_of_sessions: bool,
    pub invite_link: String,
}

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    name: String,
    flags: Option<ApplicationFlags>,
    interactions_endpoint_url: Option<String>,
}

impl Checkup {
    pub(crate) async fn of(token: &str, connection: &Connection) -> Result<Self> {
        let api = Api::new(token, connection)?;
        let explain = |failure| match failure {
            Failure::Unauthorized => anyhow!(connection::BAD_TOKEN),
            other => anyhow!("cannot ask Discord: {other}"),
        };
        let budget = SessionBudget::ask(&api).await.map_err(explain)?;
        let application: Application =
            api.read(Route::Oauth2ApplicationCurrent).await.map_err(explain)?;
        let content = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
            | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        Ok(Self {
            name: application.name,
            has_content_intent: application.flags.is_some_and(|it| it.intersects(content)),
            has_interactions_endpoint: application
                .interactions_endpoint_url
                .is_some_and(|it| !it.is_empty()),
            sessions_left: budget.sessions.remaining,
            sessions_a_day: budget.sessions.total,
            is_short_of_sessions: !budget.pause().is_zero(),
            invite_link: registration::invite_link(application.id),
        })
    }
}
