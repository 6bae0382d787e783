//! Sends HTTP requests to Discord, and converts their errors into `chat`'s `Failure`.

use std::time::Duration;

use anyhow::{Context, ensure};
use reqwest::{Client, ClientBuilder, Method, Response, StatusCode, Url, header::AUTHORIZATION};
use serde::{Deserialize, de::DeserializeOwned};
use tokio::sync::SetOnce;

use super::body::{Body, Request};
use super::liveness::Liveness;
use super::mentions::CommandIds;
use super::rate_limit::RateLimiter;
use super::recent::RecentIds;
use crate::{chat::Failure, config::Connection};

/// Discord requires this form.
const USER_AGENT: &str = concat!("DiscordBot (damhaji, ", env!("CARGO_PKG_VERSION"), ")");
const TIMEOUT: Duration = Duration::from_secs(10);
/// Discord can take many seconds to accept a file, and giving up would mean sending it twice.
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(20);
/// The waits for which Discord may name no length.
const OLD_EDIT_WAIT: Duration = Duration::from_secs(5);
const PROXY_WAIT: Duration = Duration::from_secs(60);
pub(super) const QUICK_DELAYS: [Duration; 2] =
    [Duration::from_millis(100), Duration::from_millis(400)];
const DOMAINS: [&str; 3] = ["discord.com", "discordapp.com", "discordapp.net"];

// Discord's error codes that need special handling.
const UNKNOWN_CHANNEL: u32 = 10003;
const UNKNOWN_GUILD: u32 = 10004;
const TOO_MANY_EDITS: u32 = 30046;
const MISSING_PERMISSION: u32 = 50013;
const UPLOADS_ARE_LIMITED: u32 = 400_001;
/// The interaction was already acknowledged, or the message already has a thread.
const DONE_ALREADY: [u32; 2] = [40060, 160_004];
const BLOCKED_BY_AUTOMOD: [u32; 2] = [200_000, 200_001];

pub(super) struct Api {
    client: Client,
    pub token: String,
    base: String,
    /// The server that replaces Discord. When it is set, even attachments are fetched from it.
    stand_in: Option<Url>,
    pub limiter: RateLimiter,
    pub commands: CommandIds,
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

struct Rejection {
    status: StatusCode,
    retry_after: Duration,
    /// The proxy in front of Discord answers with HTML, and not with this.
    body: Option<ErrorBody>,
}

impl Rejection {
    /// Files are the only part of an interaction's message that needs a permission.
    fn is_about_files(&self, path: &str) -> bool {
        let code = self.body.as_ref().map(|it| it.code);
        code == Some(UPLOADS_ARE_LIMITED)
            || (code == Some(MISSING_PERMISSION) && path.starts_with("webhooks/"))
    }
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
            commands: CommandIds::default(),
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

    /// For a request that must not take effect twice. It is repeated only after a rate limit.
    pub(super) async fn fetch_once<T: DeserializeOwned>(
        &self,
        request: Request,
    ) -> Result<Option<T>, Failure> {
        match self.fetch(request.clone()).await {
            Err(Failure::Transient { wait, .. }) if !wait.is_zero() && wait <= TIMEOUT => {
                tokio::time::sleep(wait).await;
                self.fetch(request).await
            }
            result => result,
        }
    }

    /// Makes up to three quick attempts. This is for requests that `chat` does not retry itself.
    pub(super) async fn send_with_retries(&self, request: Request) -> Result<(), Failure> {
        self.retry(request, QUICK_DELAYS, TIMEOUT).await.map(drop)
    }

    /// Retries a transient failure after each delay, unless told to wait over `longest_wait`.
    pub(super) async fn retry(
        &self,
        request: Request,
        delays: impl IntoIterator<Item = Duration>,
        longest_wait: Duration,
    ) -> Result<Option<Response>, Failure> {
        for delay in delays {
            match self.execute(request.clone()).await {
                Err(Failure::Transient { wait, cause }) if wait <= longest_wait => {
                    tracing::debug!(cause, "retrying a request");
                    tokio::time::sleep(wait.max(delay)).await;
                }
                result => return result,
            }
        }
        self.execute(request).await
    }

    /// Returns `None` if Discord says that it was done already. If it refuses a message's files, the
    /// message goes as text.
    async fn execute(&self, request: Request) -> Result<Option<Response>, Failure> {
        let Request { method, path, body } = request;
        let as_text = body.without_files();
        let mut result = self.exchange(&method, &path, body).await?;
        if let (Err(rejection), Some(as_text)) = (&result, as_text)
            && rejection.is_about_files(&path)
        {
            result = self.exchange(&method, &path, as_text).await?;
        }
        result.map(Some).or_else(|rejection| self.judge(&method, &path, rejection).map(|()| None))
    }

    async fn exchange(
        &self,
        method: &Method,
        path: &str,
        mut body: Body,
    ) -> Result<Result<Response, Rejection>, Failure> {
        // Pictures are encoded after the wait, so that queued requests hold little memory.
        self.limiter.wait_for(method, path).await;
        self.commands.link(&mut body.json);
        let request = self.client.request(method.clone(), format!("{}/{path}", self.base));
        let timeout = if body.has_files() { UPLOAD_TIMEOUT } else { TIMEOUT };
        let request = request.header(AUTHORIZATION, &self.token).timeout(timeout);
        let response = body.add_to(request).await?.send().await.map_err(transient)?;

        let seconds = |name| response.headers().get(name)?.to_str().ok()?.parse().ok();
        if seconds("x-ratelimit-remaining") == Some(0.0) {
            self.limiter.pause(method, path, duration(seconds("x-ratelimit-reset-after")));
        }
        let status = response.status();
        let retry_after = duration(seconds("retry-after"));
        if status.is_success() {
            return Ok(Ok(response));
        }
        Ok(Err(Rejection { status, retry_after, body: response.json().await.ok() }))
    }

    /// Succeeds only if what was asked for had been done already.
    fn judge(&self, method: &Method, path: &str, rejection: Rejection) -> Result<(), Failure> {
        let Rejection { status, retry_after, body } = rejection;
        let is_from_proxy = body.is_none();
        let error = body.unwrap_or_default();
        let cause = format!("{status}, code {}: {}", error.code, error.message);
        let wait = retry_after.max(duration(Some(error.retry_after)));
        let wait_or = |usual| if wait.is_zero() { usual } else { wait };
        Err(match (status, error.code) {
            (_, TOO_MANY_EDITS) => Failure::EditLimit { wait: wait_or(OLD_EDIT_WAIT) },
            // It has blocked this address, and more requests would lengthen the block.
            (StatusCode::TOO_MANY_REQUESTS, _) if is_from_proxy => {
                let wait = wait_or(PROXY_WAIT);
                tracing::warn!("Discord's proxy turns this address away, so all waits {wait:.0?}");
                self.limiter.block(wait);
                Failure::Transient { wait, cause }
            }
            (StatusCode::TOO_MANY_REQUESTS, _) => {
                if error.global {
                    self.limiter.pause_all(wait);
                } else {
                    self.limiter.pause(method, path, wait);
                }
                Failure::Transient { wait, cause }
            }
            _ if status.is_server_error() => Failure::Transient { wait, cause },
            (_, code) if DONE_ALREADY.contains(&code) => return Ok(()),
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

pub(super) fn transient(error: reqwest::Error) -> Failure {
    // The URL can hold an interaction token.
    let cause = format!("{:#}", anyhow::Error::from(error.without_url()));
    Failure::Transient { wait: Duration::ZERO, cause }
}
