//! One WebSocket connection to Discord's gateway, which reconnects by itself.
//!
//! The protocol is at <https://discord.com/developers/docs/events/gateway>.

use std::convert::Infallible;
use std::sync::{Arc, atomic::Ordering};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use futures_util::{SinkExt, StreamExt};
use reqwest::Url;
use serde::Deserialize;
use serde_json::{Value, from_str, json, value::RawValue};
use tokio::net::TcpStream;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_websockets::{ClientBuilder, Connector, MaybeTlsStream, Message, WebSocketStream};

use super::{events::Events, liveness::ShardStatus};

/// Discord lets a bot start one session in this time.
const IDENTIFY_SPACING: Duration = Duration::from_secs(5);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// A socket can die without a sign, and the regular heartbeats take a minute to show it. So after
/// this much silence an extra one is sent, and something has to arrive within `ANSWER_TIMEOUT`.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);
const ANSWER_TIMEOUT: Duration = Duration::from_secs(3);
/// For the first event after an identify or a resume.
const LOGIN_TIMEOUT: Duration = Duration::from_secs(20);
const RESUME_DELAY: Duration = Duration::from_millis(100);
const RETRY_DELAY: Duration = Duration::from_secs(2);

// The gateway's opcodes.
const DISPATCH: u8 = 0;
const HEARTBEAT: u8 = 1;
const IDENTIFY: u8 = 2;
const RESUME: u8 = 6;
const RECONNECT: u8 = 7;
const INVALID_SESSION: u8 = 9;
const HEARTBEAT_ACK: u8 = 11;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("the gateway closed the connection with code {0}")]
pub(super) struct Closed(pub u16);

/// What all shards share.
pub(super) struct Gateway<'a> {
    pub url: String,
    /// Whether the operator has chosen the URL, so that no other host may be contacted.
    pub is_replaced: bool,
    pub intents: u64,
    pub shards: u32,
    pub events: &'a Arc<Events>,
    /// When the next shard may identify.
    pub next_identify: Mutex<Instant>,
}

#[derive(Deserialize)]
struct Frame<'a> {
    op: u8,
    #[serde(rename = "s")]
    sequence: Option<u64>,
    #[serde(rename = "t")]
    event: Option<&'a str>,
    #[serde(rename = "d", borrow)]
    data: Option<&'a RawValue>,
}

/// What Discord needs in order to send the events that a shard missed.
#[derive(Deserialize)]
struct Session {
    #[serde(rename = "session_id")]
    id: String,
    resume_gateway_url: Option<String>,
    #[serde(skip)]
    sequence: Option<u64>,
}

pub(super) struct Shard<'a> {
    gateway: &'a Gateway<'a>,
    id: u32,
    status: Arc<ShardStatus>,
    session: Option<Session>,
}

impl<'a> Shard<'a> {
    pub(super) fn new(gateway: &'a Gateway<'a>, id: u32, status: Arc<ShardStatus>) -> Self {
        Self { gateway, id, status, session: None }
    }

    /// Runs until Discord closes the connection for a reason that reconnecting would not cure.
    pub(super) async fn run(mut self) -> Closed {
        loop {
            let Err(error) = self.connect_and_listen().await;
            let was_connected = self.status.set_connected(false);
            match error.downcast_ref() {
                // The token, the shard count, the API version or the intents are wrong.
                Some(&closed @ Closed(4004 | 4010..=4014)) => return closed,
                // The session cannot be resumed.
                Some(Closed(4003 | 4007 | 4009)) => self.session = None,
                _ => {}
            }
            if was_connected && self.session.is_some() {
                tracing::info!(shard = self.id, "resuming: {error:#}");
                sleep(RESUME_DELAY).await;
            } else {
                tracing::warn!(shard = self.id, "reconnecting: {error:#}");
                sleep(RETRY_DELAY).await;
            }
        }
    }

    async fn connect_and_listen(&mut self) -> Result<Infallible> {
        let (mut socket, interval) = self.log_in().await?;
        let mut next_heartbeat = Instant::now() + interval / 2;
        let mut awaits_ack = false;
        let mut silent_until = Instant::now() + LOGIN_TIMEOUT;
        let mut was_probed = true;
        loop {
            tokio::select! {
                // After a stall of this process, what has arrived meanwhile counts first.
                biased;
                message = receive(&mut socket) => {
                    let op = self.handle(&message?)?;
                    if self.status.is_connected() {
                        silent_until = Instant::now() + LONGEST_SILENCE;
                        was_probed = false;
                    }
                    awaits_ack &= op != HEARTBEAT_ACK;
                    // Discord can ask for a heartbeat, and a stream of events must not delay one.
                    if next_heartbeat <= Instant::now() {
                        next_heartbeat = Instant::now() + interval;
                    } else if op != HEARTBEAT {
                        continue;
                    }
                }
                () = sleep_until(next_heartbeat) => {
                    ensure!(!awaits_ack, "a heartbeat was not acknowledged");
                    awaits_ack = true;
                    next_heartbeat = Instant::now() + interval;
                }
                () = sleep_until(silent_until) => {
                    ensure!(!was_probed, "the connection has gone silent");
                    was_probed = true;
                    silent_until = Instant::now() + ANSWER_TIMEOUT;
                }
                () = self.status.probe.notified() => {}
            }
            let sequence = self.session.as_ref().and_then(|session| session.sequence);
            send(&mut socket, HEARTBEAT, json!(sequence)).await?;
        }
    }

    /// Resumes the session, or starts one. Returns the socket and the heartbeat interval.
    async fn log_in(&self) -> Result<(Socket, Duration)> {
        let Gateway { url, is_replaced, intents, shards, events, next_identify } = self.gateway;
        let token = &events.api.token;
        if let Some(Session { id, resume_gateway_url, sequence }) = &self.session {
            let origin = |url: &str| Url::parse(url).ok().map(|it| it.origin());
            let own =
                resume_gateway_url.as_ref().filter(|it| !is_replaced || origin(it) == origin(url));
            let (mut socket, interval) = match connect(own.unwrap_or(url)).await {
                Err(error) if own.is_some() => {
                    tracing::warn!(
                        shard = self.id,
                        "cannot reach the address to resume at: {error:#}"
                    );
                    connect(url).await?
                }
                connected => connected?,
            };
            let resume = json!({ "token": token, "session_id": id, "seq": sequence });
            send(&mut socket, RESUME, resume).await?;
            return Ok((socket, interval));
        }
        let mut next_identify = next_identify.lock().await;
        sleep_until(*next_identify).await;
        let (mut socket, interval) = connect(url).await?;
        events.sessions.fetch_add(1, Ordering::Relaxed);
        let identify = json!({
            "token": token,
            "intents": intents,
            "shard": [self.id, shards],
            "properties": { "os": std::env::consts::OS, "browser": "damhaji", "device": "damhaji" },
        });
        *next_identify = Instant::now() + IDENTIFY_SPACING;
        send(&mut socket, IDENTIFY, identify).await?;
        Ok((socket, interval))
    }

    /// Acts on one frame and returns its opcode. An error ends the connection.
    fn handle(&mut self, message: &Message) -> Result<u8> {
        let Ok(frame) = serde_json::from_slice::<Frame>(message.as_payload()) else {
            self.gateway.events.note_unreadable("a frame of the gateway");
            return Ok(DISPATCH);
        };
        let data = frame.data.map_or("null", RawValue::get);
        match frame.op {
            DISPATCH => {
                let event = frame.event.unwrap_or_default();
                if event == "READY" {
                    self.session = Some(from_str(data)?);
                }
                if let Some(session) = &mut self.session {
                    session.sequence = frame.sequence.max(session.sequence);
                }
                self.status.set_connected(true);
                self.status.note_heard();
                self.gateway.events.dispatch(event, data);
            }
            HEARTBEAT_ACK => self.status.note_heard(),
            RECONNECT => bail!("Discord asked for a new connection"),
            INVALID_SESSION => {
                // The data says whether the session can be resumed.
                self.session.take_if(|_| data != "true");
                bail!("Discord invalidated the session");
            }
            _ => {}
        }
        Ok(frame.op)
    }
}

/// Opens a socket and reads the heartbeat interval from Discord's first frame.
async fn connect(url: &str) -> Result<(Socket, Duration)> {
    timeout(CONNECT_TIMEOUT, shake_hands(url)).await?
}

async fn shake_hands(url: &str) -> Result<(Socket, Duration)> {
    let mut url = Url::parse(url.trim_end_matches('/'))?;
    url.set_query(Some("v=10&encoding=json"));
    let host = url.host_str().context("the URL has no host")?.trim_matches(['[', ']']);
    let port = url.port_or_known_default().context("the URL has no port")?;
    // The library's own `connect` would try only the host's first address.
    let stream = TcpStream::connect((host, port)).await?;
    let connector = if url.scheme() == "ws" { Connector::Plain } else { Connector::new()? };
    let stream = connector.wrap(host, stream).await?;
    let (mut socket, _) = ClientBuilder::new().uri(url.as_str())?.connect_on(stream).await?;
    let hello: Value = serde_json::from_slice(receive(&mut socket).await?.as_payload())?;
    let interval = hello["d"]["heartbeat_interval"].as_u64().context("no heartbeat interval")?;
    Ok((socket, Duration::from_millis(interval)))
}

async fn receive(socket: &mut Socket) -> Result<Message> {
    loop {
        let message = socket.next().await.context("the connection was dropped")??;
        if let Some((code, _)) = message.as_close() {
            bail!(Closed(code.into()));
        }
        if message.is_text() {
            return Ok(message);
        }
    }
}

async fn send(socket: &mut Socket, op: u8, data: Value) -> Result<()> {
    Ok(socket.send(Message::text(json!({ "op": op, "d": data }).to_string())).await?)
}
