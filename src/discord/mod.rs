//! The Discord front: events in through serenity's gateway, messages out over HTTP.

mod api;
mod body;
mod budget;
pub(crate) mod checkup;
mod connection;
mod events;
mod front;
mod health;
mod incoming;
mod interaction;
mod listener;
mod liveness;
mod pace;
mod recent;
mod recognition;
mod registration;
mod session;

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result};
use tokio::time::timeout;

use self::{api::Api, events::Events, listener::Listener};
use crate::{
    chat::Chat,
    clock::SystemClock,
    config::{Connection, HouseRules},
    store::Store,
};

/// How long a shutdown waits for boards that are on their way. The rest go out after the next start.
const DRAIN: Duration = Duration::from_secs(3);
const PUTTING_AWAY: Duration = Duration::from_secs(1);

/// Runs the bot until `shutdown` ends or Discord turns it away for good.
pub(crate) async fn serve(
    token: &str,
    connection: &Connection,
    store: Store,
    house: HouseRules,
    shutdown: impl Future<Output = Result<()>>,
) -> Result<()> {
    let api = Arc::new(Api::new(token, connection)?);
    let language = house.language;
    let rules = house.rules;
    let chat = Chat::open(store, api.clone(), Arc::new(SystemClock), house)
        .await
        .context("cannot load the games")?;
    if let Some(address) = connection.health {
        health::serve(address, &chat, &api).await?;
    }
    chat.endgames_for(rules);
    let listener = Listener::new(Events::new(Arc::clone(&chat), Arc::clone(&api), language));

    let result = tokio::select! {
        error = connection::keep_up(connection, &api, &chat, &listener) => Err(error),
        result = shutdown => result,
    };
    tracing::info!("shutting down");
    chat.close();
    let draining = async {
        listener.settled().await;
        chat.settled().await;
    };
    if timeout(DRAIN, draining).await.is_err() {
        tracing::warn!("some boards are still owed, and will be sent after the next start");
    }
    // A damaged file is not written to again.
    if result.is_ok() && !matches!(timeout(PUTTING_AWAY, chat.put_away()).await, Ok(Ok(()))) {
        tracing::warn!("the latest changes stay in the database's -wal file until the next start");
    }
    result
}
