use std::{collections::VecDeque, future::pending, time::Duration};

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::{http::Uri, response::Response};
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedSender};

use super::{BOT, Discord, Gateway, MESSAGE_CONTENT, SERVER, TOKEN, World};

/// How many events a session keeps for a bot that resumes it.
const REPLAYABLE: usize = 64;

/// What can befall one connection.
#[derive(Clone, Copy)]
pub enum Cut {
    /// It is closed in a way that lets the bot resume.
    Drop,
    /// Op 9: the bot has to identify again.
    Invalidate,
    /// It stays open, and nothing passes ever again.
    Hush,
    Close(u16),
}

type Line = UnboundedSender<Result<Value, Cut>>;

pub struct Session {
    line: Line,
    sequence: u64,
    latest: VecDeque<Value>,
}

impl Session {
    fn send(&mut self, event: &str, data: &Value) {
        self.sequence += 1;
        let frame = json!({ "op": 0, "t": event, "s": self.sequence, "d": data });
        // With the bot down, the event is lost.
        self.line.send(Ok(frame.clone())).ok();
        self.latest.push_back(frame);
        self.latest.drain(..self.latest.len().saturating_sub(REPLAYABLE));
    }
}

impl World {
    pub fn dispatch(&mut self, event: &'static str, data: &Value) {
        if let Some(held) = &mut self.held {
            return held.push((event, data.clone()));
        }
        for _ in 0..=usize::from(self.repeats_events) {
            self.session().send(event, data);
        }
    }

    /// Sends the events that were held, last first.
    pub fn release_backwards(&mut self) {
        for (event, data) in self.held.take().unwrap().into_iter().rev() {
            self.dispatch(event, &data);
        }
    }

    pub fn cut(&mut self, cut: Cut) {
        self.session().line.send(Err(cut)).unwrap();
    }

    /// Sends a frame as it is, outside the sequence.
    pub fn send_frame(&mut self, frame: Value) {
        self.session().line.send(Ok(frame)).unwrap();
    }

    pub fn sequence(&mut self) -> u64 {
        self.session().sequence
    }

    /// Events go to the last shard.
    fn session(&mut self) -> &mut Session {
        self.sessions.get_mut(&(self.shards - 1)).expect("the bot has connected")
    }

    /// Opens a session, or gives the code with which Discord refuses to.
    fn identify(&mut self, data: &Value, line: &Line, url: &str) -> Result<(), u16> {
        let intents = data["intents"].as_u64().unwrap();
        self.identifies.push(intents);
        if self.identifies.len() > self.identifies_allowed {
            self.violations.push("the day's identifies are used up".into());
        }
        if !data["token"].as_str().unwrap().ends_with(TOKEN) {
            return Err(4004);
        }
        if intents & MESSAGE_CONTENT != 0 && !self.allows_message_content {
            return Err(4014);
        }
        if data["shard"][1] != self.shards {
            return Err(4010);
        }
        let shard = data["shard"][0].as_u64().unwrap();
        let has_server = shard == 0 && !self.settings.has_no_bot;
        let ready = json!({
            "v": 10, "user": { "id": BOT.to_string(), "username": "dam", "bot": true },
            "guilds": Vec::from_iter(has_server.then(|| json!({ "id": SERVER.to_string() }))),
            "shard": [shard, self.shards], "session_id": shard.to_string(),
            "resume_gateway_url": url.replace("/socket", "/resume"),
            "application": { "id": BOT.to_string(), "flags": 0 },
        });
        let mut session = Session { line: line.clone(), sequence: 0, latest: VecDeque::new() };
        session.send("READY", &ready);
        self.sessions.insert(shard, session);
        Ok(())
    }

    fn resume(&mut self, data: &Value, line: &Line, path: &str) {
        self.resumes.push(path.into());
        let shard = data["session_id"].as_str().unwrap().parse().unwrap();
        let session = self.sessions.get_mut(&shard).unwrap();
        session.line = line.clone();
        for missed in session.latest.iter().filter(|it| it["s"].as_u64() > data["seq"].as_u64()) {
            if missed["t"] == "INTERACTION_CREATE" {
                let id = missed["d"]["id"].as_str().unwrap().parse().unwrap();
                self.interactions.get_mut(&id).unwrap().is_replayed = true;
            }
            line.send(Ok(missed.clone())).unwrap();
        }
        session.send("RESUMED", &json!({}));
    }
}

pub async fn upgrade(
    State(discord): State<Discord>,
    uri: Uri,
    socket: WebSocketUpgrade,
) -> Response {
    socket.on_upgrade(async move |socket| drop(converse(&discord, socket, uri.path()).await))
}

async fn converse(discord: &Discord, mut socket: WebSocket, path: &str) -> Result<(), axum::Error> {
    let frame = |json: Value| Message::text(json.to_string());
    socket.send(frame(json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }))).await?;
    let (line, mut outgoing) = mpsc::unbounded_channel();
    loop {
        let next = tokio::select! {
            Some(next) = outgoing.recv() => next,
            received = socket.recv() => {
                let Some(Ok(Message::Text(text))) = received else { return Ok(()) };
                let Some(reply) = answer(discord, &serde_json::from_str(&text).unwrap(), &line, path) else {
                    continue;
                };
                reply
            }
        };
        let close = |code| Message::Close(Some(CloseFrame { code, reason: "".into() }));
        let message = match next {
            Ok(json) => frame(json),
            Err(Cut::Drop) => return socket.send(close(4000)).await,
            Err(Cut::Close(code)) => return socket.send(close(code)).await,
            Err(Cut::Invalidate) => frame(json!({ "op": 9, "d": false })),
            Err(Cut::Hush) => pending().await,
        };
        while discord.world().gateway == Gateway::Silent {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        socket.send(message).await?;
    }
}

fn answer(
    discord: &Discord,
    payload: &Value,
    line: &Line,
    path: &str,
) -> Option<Result<Value, Cut>> {
    match payload["op"].as_u64()? {
        1 => {
            discord.world().heartbeats.push(payload["d"].as_u64());
            Some(Ok(json!({ "op": 11 })))
        }
        2 => {
            let refusal = discord.world().identify(&payload["d"], line, &discord.socket()).err();
            refusal.map(|code| Err(Cut::Close(code)))
        }
        6 => {
            discord.world().resume(&payload["d"], line, path);
            None
        }
        _ => None,
    }
}
