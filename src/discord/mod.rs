//! The Discord front: events arrive over the gateway's WebSocket, and messages leave over HTTP.

mod api;
mod body;
mod budget;
pub(crate) mod checkup;
mod connection;
mod diagram;
mod events;
mod front;
mod health;
mod history;
mod incoming;
mod interaction;
mod liveness;
mod mentions;
mod payload;
mod private_threads;
mod rate_limit;
mod recent;
mod registration;
mod scheduled_events;
mod shard;
pub(crate) mod trial;

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result};
use tokio::time::timeout;

pub(crate) use self::api::client_builder;
use self::{api::Api, events::Events};
use crate::chat::Chat;
use crate::clock::SystemClock;
use crate::config::{Connection, HouseRules};
use crate::store::Store;

/// How long a shutdown waits for messages being sent. The rest are sent after the next start.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(3);
/// How long a shutdown waits for the database to merge its write-ahead log.
const CHECKPOINT_TIMEOUT: Duration = Duration::from_secs(1);

/// Runs the bot until `shutdown` completes or Discord rejects the bot permanently.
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
    let events = Events::new(Arc::clone(&chat), api, language);
    if let Some(address) = connection.health {
        health::serve(address, Arc::clone(&events)).await?;
    }
    chat.endgames_for(rules);

    let result = tokio::select! {
        error = connection::run(connection, &events) => Err(error),
        result = shutdown => result,
    };
    tracing::info!("shutting down");
    chat.close();
    let draining = async {
        events.tasks.close();
        events.tasks.wait().await;
        chat.settled().await;
    };
    if timeout(DRAIN_TIMEOUT, draining).await.is_err() {
        tracing::warn!("some boards are still owed, and will be sent after the next start");
    }
    // After an error the database may be damaged, so it is not written to again.
    if result.is_ok() && !matches!(timeout(CHECKPOINT_TIMEOUT, chat.put_away()).await, Ok(Ok(()))) {
        tracing::warn!("the latest changes stay in the database's -wal file until the next start");
    }
    result
}
