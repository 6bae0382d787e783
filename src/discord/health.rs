//! `GET /health`, for whatever watches over the bot.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use axum::{Json, Router, http::StatusCode, routing::get};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::api::Api;
use crate::chat::{Chat, Vitals};

/// However often it is asked, it sends no more than one heartbeat in this time.
const LATELY: Duration = Duration::from_secs(10);

pub(super) async fn serve(address: SocketAddr, chat: &Arc<Chat>, api: &Arc<Api>) -> Result<()> {
    let listener = TcpListener::bind(address).await;
    let listener = listener.with_context(|| format!("health: cannot listen on {address}"))?;
    tracing::info!("health is at http://{}/health", listener.local_addr()?);
    let chat = Arc::clone(chat);
    let api = Arc::clone(api);
    let routes = Router::new().route("/health", get(|| async move { report(&chat, &api).await }));
    tokio::spawn(axum::serve(listener, routes).into_future());
    Ok(())
}

async fn report(chat: &Chat, api: &Api) -> (StatusCode, Json<Value>) {
    let (Vitals { can_save, keeps_time, live_games }, hears) =
        tokio::join!(chat.vitals(), api.liveness.has_beaten_within(LATELY));
    let is_healthy = hears && can_save && keeps_time;
    let report = json!({
        "healthy": is_healthy,
        "gateway": hears,
        "database": can_save,
        "clocks": keeps_time,
        "live_games": live_games,
    });
    (if is_healthy { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE }, Json(report))
}
