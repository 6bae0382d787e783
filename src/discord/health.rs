//! Serves `GET /health`, for a supervisor or a monitor.

use std::net::SocketAddr;
use std::sync::{Arc, atomic::Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use hyper::{Method, Response, StatusCode, server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;
use serde_json::json;
use tokio::net::{TcpListener, TcpStream};

use super::events::Events;
use crate::chat::Vitals;

/// A shard that was heard from within this time is not probed, however often health is checked.
const MAX_SILENCE: Duration = Duration::from_secs(10);

pub(super) async fn serve(address: SocketAddr, events: Arc<Events>) -> Result<()> {
    let listener = TcpListener::bind(address).await;
    let listener = listener.with_context(|| format!("health: cannot listen on {address}"))?;
    tracing::info!("health is at http://{}/health", listener.local_addr()?);
    tokio::spawn(async move {
        loop {
            match listener.accept().await {
                Ok((stream, _)) => drop(tokio::spawn(answer(stream, Arc::clone(&events)))),
                Err(error) => {
                    tracing::warn!(%error, "health: cannot accept a connection");
                    tokio::time::sleep(Duration::from_secs(1)).await;
                }
            }
        }
    });
    Ok(())
}

async fn answer(stream: TcpStream, events: Arc<Events>) {
    let service = service_fn(async |request| {
        let response = Response::builder();
        let (status, report) = match (request.method(), request.uri().path()) {
            (&Method::GET | &Method::HEAD, "/health") => report(&events).await,
            (_, "/health") => (StatusCode::METHOD_NOT_ALLOWED, String::new()),
            _ => (StatusCode::NOT_FOUND, String::new()),
        };
        response.status(status).header("content-type", "application/json").body(report)
    });
    if let Err(error) = http1::Builder::new().serve_connection(TokioIo::new(stream), service).await
    {
        tracing::debug!(%error, "health: a connection failed");
    }
}

async fn report(Events { chat, api, unreadable, .. }: &Events) -> (StatusCode, String) {
    let (Vitals { can_save, keeps_time, live_games }, is_connected) =
        tokio::join!(chat.vitals(), api.liveness.is_alive(MAX_SILENCE));
    let is_healthy = is_connected && can_save && keeps_time;
    let report = json!({
        "healthy": is_healthy,
        "gateway": is_connected,
        "database": can_save,
        "clocks": keeps_time,
        "live_games": live_games,
        "unreadable_events": unreadable.load(Ordering::Relaxed),
    });
    (if is_healthy { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE }, report.to_string())
}
