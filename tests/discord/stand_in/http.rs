//! Reads a request, and lets it meet its fault or its route.

use std::future::pending;
use std::time::{Duration, Instant};

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Path, Request, State};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use serde_json::{Value, json};

use super::{Discord, Effect, TOKEN, World, routes::Upload};

pub async fn handle(
    State(discord): State<Discord>,
    Path(path): Path<String>,
    request: Request,
) -> Response {
    let name = format!("{} {path}", request.method());
    let is_ours =
        request.headers().get("authorization").is_some_and(|it| *it == format!("Bot {TOKEN}"));
    let Some(upload) = read(request).await else { return StatusCode::BAD_REQUEST.into_response() };
    let has_files = !upload.files.is_empty();
    discord.world().requests.iter_mut().for_each(|it| it.push((name.clone(), has_files)));
    let effect = discord.world().admit(&name);
    let upload_time = discord.world().upload_time;
    if has_files && !upload_time.is_zero() {
        tokio::time::sleep(upload_time).await;
    }
    match effect {
        Some(Effect::ProxyLimit) => {
            // What was already on its way is not the bot's fault.
            let now = Instant::now();
            discord.world().blocked =
                Some(now + Duration::from_millis(500)..now + Duration::from_secs(2));
            let page = Html("<html>Error 1015: you are being rate limited</html>");
            return (StatusCode::TOO_MANY_REQUESTS, [("retry-after", "2")], page).into_response();
        }
        Some(limit @ (Effect::RateLimit | Effect::RouteLimit)) => {
            discord.world().used_up.insert(name, Instant::now() + Duration::from_millis(300));
            let is_global = matches!(limit, Effect::RateLimit);
            let body = json!({ "retry_after": 0.3, "global": is_global, "message": "You are being rate limited." });
            return (StatusCode::TOO_MANY_REQUESTS, [("retry-after", "1")], Json(body))
                .into_response();
        }
        Some(Effect::ServerError) => return StatusCode::BAD_GATEWAY.into_response(),
        Some(Effect::TooManyEdits) => {
            return (
                StatusCode::TOO_MANY_REQUESTS,
                Json(json!({ "code": 30046, "retry_after": 1.0 })),
            )
                .into_response();
        }
        Some(Effect::Hang) => pending().await,
        Some(Effect::Delay(ms)) => tokio::time::sleep(Duration::from_millis(ms)).await,
        _ => {}
    }
    let reply = match name.as_str() {
        "GET gateway" => Ok(json!({ "url": discord.socket() })),
        "GET gateway/bot" if is_ours => Ok(discord.world().allowance(&discord.socket())),
        _ if is_ours => discord.world().route(&name, &upload),
        _ => Err((401, 0)),
    };
    match (effect, reply) {
        (Some(Effect::LoseReply), _) => StatusCode::BAD_GATEWAY.into_response(),
        (Some(Effect::HangAfter), _) => pending().await,
        (Some(Effect::LastAllowed), Ok(json)) => {
            discord.world().used_up.insert(name, Instant::now() + Duration::from_millis(800));
            ([("x-ratelimit-remaining", "0"), ("x-ratelimit-reset-after", "0.8")], Json(json))
                .into_response()
        }
        (_, Ok(Value::Null)) => StatusCode::NO_CONTENT.into_response(),
        (_, Ok(json)) => Json(json).into_response(),
        (_, Err((status, code))) => (
            StatusCode::from_u16(status).unwrap(),
            Json(json!({ "code": code, "message": "refused" })),
        )
            .into_response(),
    }
}

pub async fn attachment(
    State(discord): State<Discord>,
    Path(id): Path<u64>,
    request: Request,
) -> Result<Vec<u8>, StatusCode> {
    let mut world = discord.world();
    if request.headers().contains_key("authorization") {
        world.violations.push("the token goes only to the API".into());
    }
    world.uploads.get(&id).cloned().ok_or(StatusCode::NOT_FOUND)
}

/// `None` if the bot was killed in the middle of sending.
async fn read(request: Request) -> Option<Upload> {
    let mut upload = Upload::default();
    if request
        .headers()
        .get("content-type")
        .is_some_and(|it| it.as_bytes().starts_with(b"multipart"))
    {
        let mut parts = Multipart::from_request(request, &()).await.ok()?;
        while let Some(part) = parts.next_field().await.ok()? {
            upload.files.insert(part.name()?.into(), part.bytes().await.ok()?.into());
        }
        upload.json = serde_json::from_slice(&upload.files.remove("payload_json")?).ok()?;
    } else {
        upload.json = serde_json::from_slice(&Bytes::from_request(request, &()).await.ok()?)
            .unwrap_or_default();
    }
    Some(upload)
}

impl World {
    /// Says what goes wrong with a request: a planted fault, or the global limit.
    fn admit(&mut self, name: &str) -> Option<Effect> {
        if self.used_up.get(name).is_some_and(|&until| Instant::now() < until) {
            self.violations.push(format!("{name} came before its limit was reset"));
        }
        if self.blocked.as_ref().is_some_and(|it| it.contains(&Instant::now())) {
            self.violations.push(format!("{name} came while the proxy had blocked the bot"));
        }
        let edited =
            name.strip_prefix("PATCH channels/").and_then(|it| it.split_once("/messages/"));
        let is_old =
            edited.is_some_and(|(_, id)| Self::age_of(id.parse().unwrap()).as_secs() > 3600);
        if is_old && self.old_edit_limit.as_mut().is_some_and(|it| !it.admits()) {
            return Some(Effect::TooManyEdits);
        }
        if name.contains(" channels/") && !self.global_limit.admits() {
            return Some(Effect::RateLimit);
        }
        if name.ends_with("/threads") && self.thread_limit.as_mut().is_some_and(|it| !it.admits()) {
            return Some(Effect::RouteLimit);
        }
        let planted = self.faults.iter().position(|fault| {
            let (start, end) = fault.request.split_once('*').unwrap_or((fault.request, ""));
            name.starts_with(start) && name.ends_with(end)
        })?;
        Some(self.faults.remove(planted).effect)
    }

    fn allowance(&self, url: &str) -> Value {
        let remaining = self.identifies_allowed.saturating_sub(self.identifies.len());
        let limit = json!({ "total": 1000, "remaining": remaining, "reset_after": 20 * 3_600_000, "max_concurrency": 1 });
        json!({ "url": url, "shards": self.shards, "session_start_limit": limit })
    }
}
