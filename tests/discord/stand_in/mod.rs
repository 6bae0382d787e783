//! As much of Discord as the bot uses, holding it to Discord's documented limits.

mod gateway;
mod http;
pub mod limits;
mod routes;
mod scheduled_events;
mod world;

use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::{Router, routing::any, serve::ListenerExt};
use tokio::net::TcpListener;
pub use {gateway::Cut, world::*};

#[derive(Clone)]
pub struct Discord {
    pub address: SocketAddr,
    world: Arc<Mutex<World>>,
}

impl Discord {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let discord = Self {
            address: listener.local_addr().unwrap(),
            world: Arc::new(Mutex::new(World::new())),
        };
        let routes = Router::new()
            .route("/socket", any(gateway::upgrade))
            .route("/resume", any(gateway::upgrade))
            .route("/attachments/{id}", any(http::attachment))
            .route("/api/v10/{*path}", any(http::handle))
            .with_state(discord.clone());
        let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap_or_default());
        tokio::spawn(async { axum::serve(listener, routes).await });
        discord
    }

    pub fn socket(&self) -> String {
        format!("ws://{}/socket", self.address)
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
