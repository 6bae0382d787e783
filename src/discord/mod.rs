//! The Discord front: events in through serenity's gateway, messages out over HTTP.

mod api;
mod body;
mod events;
mod front;
mod incoming;
mod interaction;
mod pace;
mod pulse;
mod recent;
mod registration;

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result, bail};
use serenity::{
    all::{ClientBuilder, GatewayError, GatewayIntents},
    http::HttpBuilder,
};

use self::{api::Api, events::Events};
use crate::{
    chat::Chat,
    clock::SystemClock,
    config::{Connection, HouseRules},
    store::Store,
};

/// How long a shutdown waits for boards that are on their way. The rest go out after the next start.
const DRAIN: Duration = Duration::from_secs(3);

const HOW_TO_ALLOW_BARE_MOVES: &str = "the Message Content intent is off, so moves typed on their own \
    cannot be read; buttons, /dam move and mentions all work. To switch it on, open \
    https://discord.com/developers/applications, choose the bot, then Bot > Privileged Gateway \
    Intents > Message Content Intent, and restart. Set bare_moves = false to do without it";

/// Runs the bot until `shutdown` ends or Discord turns it away for good.
pub(crate) async fn serve(
    token: &str,
    connection: &Connection,
    store: Store,
    house: HouseRules,
    shutdown: impl Future<Output = ()>,
) -> Result<()> {
    let api = Arc::new(Api::new(token, connection)?);
    let (language, rules) = (house.language, house.rules);
    let chat = Chat::open(store, api.clone(), Arc::new(SystemClock), house)
        .await
        .context("cannot load the games")?;
    chat.endgames_for(rules);
    let events = Arc::new(Events::new(Arc::clone(&chat), Arc::clone(&api), language));

    let result = tokio::select! {
        result = stay_connected(connection, &api, &chat, &events) => result,
        () = shutdown => Ok(()),
    };
    tracing::info!("shutting down");
    chat.close();
    if tokio::time::timeout(DRAIN, chat.settled()).await.is_err() {
        tracing::warn!("some boards are still owed, and will be sent after the next start");
    }
    result
}

async fn stay_connected(
    connection: &Connection,
    api: &Api,
    chat: &Chat,
    events: &Arc<Events>,
) -> Result<()> {
    // GUILDS brings word of deleted threads.
    let mut intents =
        GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
    intents.set(GatewayIntents::MESSAGE_CONTENT, connection.bare_moves);
    loop {
        chat.hear_bare_moves(intents.message_content());
        // serenity's limiter ignores the proxy, and this client only asks where the gateway is.
        let mut http =
            HttpBuilder::new(api.token()).client(api.client().clone()).ratelimiter_disabled(true);
        if let Some(base) = &connection.api {
            http = http.proxy(base.as_str());
        }
        let mut client = ClientBuilder::new_with_http(http.build(), intents)
            .event_handler_arc(Arc::clone(events))
            .await?;
        if let Some(gateway) = &connection.gateway {
            *client.ws_url.lock().await = gateway.as_str().trim_end_matches('/').into();
        }

        api.pulse.watch(&client.shard_manager);
        tracing::info!("connecting");
        match client.start().await {
            Err(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents))
                if intents.message_content() =>
            {
                tracing::warn!("{HOW_TO_ALLOW_BARE_MOVES}");
                intents.remove(GatewayIntents::MESSAGE_CONTENT);
            }
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => bail!(
                "Discord did not accept DISCORD_TOKEN. Copy a new one from Bot > Reset Token at \
                 https://discord.com/developers/applications"
            ),
            result => return result.context("the connection to Discord ended"),
        }
    }
}
