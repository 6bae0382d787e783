//! serenity's shards, on a thread and a runtime of their own.
//!
//! serenity's own shutdown waits for ever on a connection that has died. A runtime can be dropped,
//! and takes every task and socket with it.

use std::{sync::Arc, thread};

use anyhow::{Error, Result, anyhow};
use serenity::all::{ClientBuilder, GatewayIntents};
use tokio::{runtime, sync::oneshot};

use super::{api::Api, listener::Listener};

pub(super) struct Session {
    pub api: Arc<Api>,
    pub listener: Listener,
    pub gateway: String,
    pub intents: GatewayIntents,
}

impl Session {
    /// Says what ended it. Dropping the future ends it too.
    pub(super) async fn run(self, shards: u32) -> Error {
        let (mut report, ending) = oneshot::channel();
        let spawned = thread::Builder::new().name("gateway".into()).spawn(move || {
            let runtime = runtime::Builder::new_current_thread().enable_all().build();
            let result = runtime.map_err(Error::from).and_then(|runtime| {
                runtime.block_on(async {
                    tokio::select! {
                        result = self.listen(shards) => result,
                        () = report.closed() => Ok(()),
                    }
                })
            });
            report.send(result).ok();
        });
        match (spawned, ending.await) {
            (Err(error), _) => error.into(),
            (_, Ok(Err(error))) => error,
            _ => anyhow!("the gateway's thread has ended"),
        }
    }

    async fn listen(self, shards: u32) -> Result<()> {
        let mut client = ClientBuilder::new_with_http(self.api.for_serenity()?, self.intents)
            .event_handler(self.listener)
            .await?;
        // serenity falls back on Discord's own address if it cannot ask.
        *client.ws_url.lock().await = self.gateway.trim_end_matches('/').into();
        self.api.liveness.watch(&client.shard_manager, shards);
        Ok(client.start_autosharded().await?)
    }
}
