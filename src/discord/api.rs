//! Sends HTTP requests to Discord, and converts their errors into `chat`'s `Failure`.

use std::time::Duration;

use anyhow::{Context, ensure};
use reqwest::{Client, ClientBuilder, Method, Response, StatusCode, Url, header::AUTHORIZATION};
use serde::{Deserialize, de::DeserializeOwned};
use tokio::sync::SetOnce;

use super::body::{Body, Request};
use super::liveness::Liveness;
use super::rate_limit::RateLimiter;
use super::recent::RecentIds;
use crate::{chat::Failure, config::Connection};

/// Discord requires this form.
const USER_AGENT: &str = concat!("DiscordBot (damhaji, ", env!("CARGO_PKG_VERSION"), ")");
const TIMEOUT: Duration = Duration::from_secs(10);
const DOMAINS: [&str; 3] = ["discord.com", "discordapp.com", "discordapp.net"];

// Discord's error codes that need special handling.
const UNKNOWN_CHANNEL: u32 = 10003;
const UNKNOWN_GUILD: u32 = 10004;
const TOO_MANY_EDITS: u32 = 30046;
/// The interaction was already acknowledged, or the message already has a thread.
const DONE_ALREADY: [u32; 2] = [40060, 160_004];
const BLOCKED_BY_AUTOMOD: [u32; 2] = [200_000, 200_001];

pub(super) struct Api {
    client: Client,
    pub token: String,
    base: String,
    /// The server that replaces Discord. When it is set, even attachments are fetched from it.
    stand_in: Option<Url>,
    limiter: RateLimiter,
    pub liveness: Liveness,
    /// The bot's user id, known once the first session has started.
    pub bot: SetOnce<u64>,
    /// The threads that the bot started from one of its messages.
    pub message_threads: RecentIds,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    message: String,
    /// In seconds, and more precise than the `Retry-After` header.
    retry_after: f64,
    global: bool,
}

impl Api {
    pub(super) fn new(token: &str, connection: &Connection) -> anyhow::Result<Self> {
        let token = token.strip_prefix("Bot ").unwrap_or(token);
        ensure!(
            token.chars().all(|c| c.is_ascii_graphic()),
            "DISCORD_TOKEN holds a space or an unusual character: copy it again"
        );
        let client = client_builder().user_agent(USER_AGENT).timeout(TIMEOUT).build();
        let origin = connection.api.as_ref().map_or("https://discord.com", Url::as_str);
        Ok(Self {
            client: client.context("cannot set up HTTPS")?,
            token: format!("Bot {token}"),
            base: format!("{}/api/v10", origin.trim_end_matches('/')),
            stand_in: connection.api.clone().filter(|_| connection.gateway.is_some()),
            limiter: RateLimiter::default(),
            liveness: Liveness::default(),
            bot: SetOnce::new(),
            message_threads: RecentIds::default(),
        })
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, path: String) -> Result<T, Failure> {
        let answer = self.fetch(Body::default().to(Method::GET, path)).await?;
        answer.ok_or_else(|| Failure::Refused("there is no answer".into()))
    }

    /// Sends a request and parses the response. Returns `None` if Discord says it was done already.
    pub(super) async fn fetch<T: DeserializeOwned>(
        &self,
        request: Request,
    ) -> Result<Option<T>, Failure> {
        let Some(response) = self.execute(request).await? else { return Ok(None) };
        response.json().await.map_err(transient)
    }

    /// Downloads an attachment without sending the token. It stops soon after `most` bytes.
    pub(super) async fn fetch_file(&self, url: &str, most: usize) -> Result<Vec<u8>, Failure> {
        let mut url = Url::parse(url).map_err(|error| Failure::Refused(error.to_string()))?;
        if let Some(stand_in) = &self.stand_in
            && url.domain().is_some_and(|it| DOMAINS.iter().any(|ours| it.ends_with(ours)))
        {
            let path = url.path().to_owned();
            let query = url.query().map(String::from);
            url = stand_in.clone();
            url.set_path(&path);
            url.set_query(query.as_deref());
        }
        let sent = self.client.get(url).send().await.and_then(Response::error_for_status);
        let mut response = sent.map_err(transient)?;
        let mut bytes = Vec::new();
        while bytes.len() < most
            && let Some(chunk) = response.chunk().await.map_err(transient)?
        {
            bytes.extend(chunk);
        }
        Ok(bytes)
    }

    pub(super) async fn send(&self, request: Request) -> Result<(), Failure> {
        self.execute(request).await.map(drop)
    }

    /// Makes up to three quick attempts. This is for requests that `chat` does not retry itself.
    pub(super) async fn send_with_retries(&self, request: Request) -> Result<(), Failure> {
        self.retry(request, [100, 400].map(Duration::from_millis), TIMEOUT).await
    }

    /// Retries a transient failure after each delay, unless told to wait over `longest_wait`.
    pub(super) async fn retry(
        &self,
        request: Request,
        delays: impl IntoIterator<Item = Duration>,
        longest_wait: Duration,
    ) -> Result<(), Failure> {
        for delay in delays {
            match self.send(request.clone()).await {
                Err(Failure::Transient { wait, cause }) if wait <= longest_wait => {
                    tracing::debug!(cause, "retrying a request");
                    tokio::time::sleep(wait.max(delay)).await;
                }
                result => return result,
            }
        }
        self.send(request).await
    }

    /// Returns `None` if Discord says that it was done already.
    async fn execute(&self, request: Request) -> Result<Option<Response>, Failure> {
        let Request { method, path, body } = request;
        // Pictures are encoded after the wait, so that queued requests hold little memory.
        self.limiter.wait_for(&method, &path).await;
        let request = self.client.request(method.clone(), format!("{}/{path}", self.base));
        let request = request.header(AUTHORIZATION, &self.token);
        let response = body.add_to(request).await?.send().await.map_err(transient)?;
        let seconds = |name| response.headers().get(name)?.to_str().ok()?.parse().ok();
        if seconds("x-ratelimit-remaining") == Some(0.0) {
            self.limiter.pause(&method, &path, duration(seconds("x-ratelimit-reset-after")));
        }
        let status = response.status();
        let retry_after = duration(seconds("retry-after"));
        if status.is_success() {
            return Ok(Some(response));
        }

        // An error from Discord's proxy has no JSON, and is then judged by its status alone.
        let error: ErrorBody = response.json().await.unwrap_or_default();
        let cause = format!("{status}, code {}: {}", error.code, error.message);
        Err(match (status, error.code) {
            // This is a 429, but posting a new board is quicker than waiting to edit the old one.
            (_, TOO_MANY_EDITS) => Failure::Refused(cause),
            (StatusCode::TOO_MANY_REQUESTS, _) => {
                let wait = retry_after.max(duration(Some(error.retry_after)));
                if error.global {
                    self.limiter.pause_all(wait);
                } else {
                    self.limiter.pause(&method, &path, wait);
                }
                Failure::Transient { wait, cause }
            }
            _ if status.is_server_error() => Failure::Transient { wait: retry_after, cause },
            (_, code) if DONE_ALREADY.contains(&code) => return Ok(None),
            (_, UNKNOWN_CHANNEL | UNKNOWN_GUILD) => Failure::ChannelGone,
            (_, code) if BLOCKED_BY_AUTOMOD.contains(&code) => Failure::Filtered,
            // Code 0 means the bot's token. An expired interaction token has another code.
            (StatusCode::UNAUTHORIZED, 0) => Failure::Unauthorized,
            (StatusCode::FORBIDDEN, _) => Failure::Forbidden,
            _ => Failure::Refused(cause),
        })
    }
}

/// Starts building an HTTP client that trusts the system's certificate authorities.
pub(crate) fn client_builder() -> ClientBuilder {
    // This fails only if the provider is installed already.
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds quickly")]
    rustls::crypto::ring::default_provider().install_default().ok();
    Client::builder()
}

fn duration(seconds: Option<f64>) -> Duration {
    // An hour at most, so that no header can overflow a deadline.
    seconds.and_then(|it| Duration::try_from_secs_f64(it.min(3600.0)).ok()).unwrap_or_default()
}

fn transient(error: reqwest::Error) -> Failure {
    // The URL can hold an interaction token.
    let cause = format!("{:#}", anyhow::Error::from(error.without_url()));
    Failure::Transient { wait: Duration::ZERO, cause }
}
