//! One HTTP request to Discord, with its failure put in `chat`'s terms.
//!
//! serenity addresses the requests but does not send them. Its rate limiter cannot be pointed at a
//! stand-in and retries without bound, and without the limiter its errors lose `Retry-After`.

use std::time::Duration;

use anyhow::{Context, ensure};
use reqwest::{Client, Response, StatusCode, Url};
use serde::{Deserialize, de::DeserializeOwned};
use serenity::{
    all::UserId,
    http::{Http, HttpBuilder, LightMethod, Request, Route},
};
use tokio::sync::SetOnce;

use super::{body::Body, liveness::Liveness, pace::Pace, recent::Recent};
use crate::{chat::Failure, config::Connection};

const TIMEOUT: Duration = Duration::from_secs(10);
const DOMAINS: [&str; 3] = ["discord.com", "discordapp.com", "discordapp.net"];

/// Discord's error codes that call for more than trying another way.
const UNKNOWN_CHANNEL: u32 = 10003;
const UNKNOWN_GUILD: u32 = 10004;
const TOO_MANY_EDITS: u32 = 30046;
/// The interaction has its first answer; the message has its thread.
const DONE_ALREADY: [u32; 2] = [40060, 160_004];
const BLOCKED_BY_AUTOMOD: [u32; 2] = [200_000, 200_001];

pub(super) struct Api {
    client: Client,
    token: String,
    base: Option<String>,
    /// Set when nothing may reach Discord itself, not even for a file.
    only_host: Option<Url>,
    pace: Pace,
    pub liveness: Liveness,
    pub bot: SetOnce<UserId>,
    /// The threads that were started from a message of ours.
    pub card_threads: Recent,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: u32,
    message: String,
    /// Seconds, finer than the header of the same name.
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
        Ok(Self {
            client: client()?,
            token: format!("Bot {token}"),
            base: connection.api.as_ref().map(Url::to_string),
            only_host: connection.api.clone().filter(|_| connection.gateway.is_some()),
            pace: Pace::default(),
            liveness: Liveness::default(),
            bot: SetOnce::new(),
            card_threads: Recent::default(),
        })
    }

    /// serenity only asks where the gateway is. It shares no connection with us, because those
    /// end with its runtime.
    pub(super) fn for_serenity(&self) -> anyhow::Result<Http> {
        let http = HttpBuilder::new(&self.token).client(client()?).ratelimiter_disabled(true);
        Ok(self.base.iter().fold(http, HttpBuilder::proxy).build())
    }

    pub(super) async fn read<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Failure> {
        let answer = self.fetch(LightMethod::Get, route, Body::default()).await?;
        answer.ok_or_else(|| Failure::Refused("there is no answer".into()))
    }

    /// `None` if this repeats something that can only be done once.
    pub(super) async fn fetch<T: DeserializeOwned>(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Body,
    ) -> Result<Option<T>, Failure> {
        let Some(response) = self.exchange(method, route, body).await? else { return Ok(None) };
        response.json().await.map_err(transient)
    }

    /// An attachment, or its first `most` bytes and little more. It takes no token.
    pub(super) async fn fetch_file(&self, url: &str, most: usize) -> Result<Vec<u8>, Failure> {
        let mut url = Url::parse(url).map_err(|error| Failure::Refused(error.to_string()))?;
        if let Some(stand_in) = &self.only_host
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

    pub(super) async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Body,
    ) -> Result<(), Failure> {
        self.exchange(method, route, body).await.map(drop)
    }

    /// For requests that are not owed, and are worth only a few quick tries.
    pub(super) async fn insist(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Body,
    ) -> Result<(), Failure> {
        self.persist(method, route, body, [100, 400].map(Duration::from_millis), TIMEOUT).await
    }

    /// Tries again after each pause, unless Discord asks for more than `longest_wait`.
    pub(super) async fn persist(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Body,
        pauses: impl IntoIterator<Item = Duration>,
        longest_wait: Duration,
    ) -> Result<(), Failure> {
        for pause in pauses {
            match self.send(method, route, body.clone()).await {
                Err(Failure::Transient { wait, .. }) if wait <= longest_wait => {
                    tokio::time::sleep(wait.max(pause)).await;
                }
                result => return result,
            }
        }
        self.send(method, route, body).await
    }

    /// `None` if this repeats something that can only be done once.
    async fn exchange(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Body,
    ) -> Result<Option<Response>, Failure> {
        let request = Request::new(route, method);
        let request = request.build(&self.client, &self.token, self.base.as_deref());
        let request = request.map_err(|error| Failure::Refused(error.to_string()))?;
        // In this order, so that a long queue holds no pictures.
        self.pace.wait_for(method, &route).await;
        let response = body.attach_to(request).await?.send().await.map_err(transient)?;
        let seconds = |name| response.headers().get(name)?.to_str().ok()?.parse().ok();
        if seconds("x-ratelimit-remaining") == Some(0.0) {
            self.pace.pause(method, &route, duration(seconds("x-ratelimit-reset-after")));
        }
        let status = response.status();
        let retry_after = duration(seconds("retry-after"));
        if status.is_success() {
            return Ok(Some(response));
        }

        let complaint: Complaint = response.json().await.unwrap_or_default();
        let cause = format!("{status}, code {}: {}", complaint.code, complaint.message);
        Err(match (status, complaint.code) {
            // This comes as a 429, but a fresh board serves better than waiting.
            (_, TOO_MANY_EDITS) => Failure::Refused(cause),
            (StatusCode::TOO_MANY_REQUESTS, _) => {
                let wait = retry_after.max(duration(Some(complaint.retry_after)));
                if complaint.global {
                    self.pace.pause_all(wait);
                } else {
                    self.pace.pause(method, &route, wait);
                }
                Failure::Transient { wait, cause }
            }
            _ if status.is_server_error() => Failure::Transient { wait: retry_after, cause },
            (_, code) if DONE_ALREADY.contains(&code) => return Ok(None),
            (_, UNKNOWN_CHANNEL | UNKNOWN_GUILD) => Failure::ChannelGone,
            (_, code) if BLOCKED_BY_AUTOMOD.contains(&code) => Failure::Filtered,
            // An interaction's dead token has a code of its own.
            (StatusCode::UNAUTHORIZED, 0) => Failure::Unauthorized,
            (StatusCode::FORBIDDEN, _) => Failure::Forbidden,
            _ => Failure::Refused(cause),
        })
    }
}

fn client() -> anyhow::Result<Client> {
    Client::builder().timeout(TIMEOUT).build().context("cannot set up HTTPS")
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
