use std::time::Duration;

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket},
    },
    response::Response,
};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{BOT, Discord, Gateway, MESSAGE_CONTENT, TOKEN};

/// In place of an event, this closes the connection in a way that lets the bot resume.
pub const DROP: &str = "drop";

pub async fn upgrade(State(discord): State<Discord>, socket: WebSocketUpgrade) -> Response {
    socket.on_upgrade(async move |socket| drop(session(&discord, socket).await))
}

async fn session(discord: &Discord, mut socket: WebSocket) -> Result<(), axum::Error> {
    let frame = |json: Value| Message::text(json.to_string());
    socket.send(frame(json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }))).await?;
    let (sender, mut events) = mpsc::unbounded_channel();
    let mut sequence = 0;
    loop {
        let reply = tokio::select! {
            Some((event, data)) = events.recv() => if event == DROP {
                Message::Close(Some(CloseFrame { code: 4000, reason: "".into() }))
            } else {
                sequence += 1;
                frame(json!({ "op": 0, "t": event, "s": sequence, "d": data }))
            },
            received = socket.recv() => {
                let Some(Ok(Message::Text(text))) = received else { return Ok(()) };
                let payload: Value = serde_json::from_str(&text).unwrap();
                match payload["op"].as_u64() {
                    Some(1) => frame(json!({ "op": 11 })),
                    Some(2) => match identify(discord, &payload["d"], &sender) {
                        Ok(()) => continue,
                        Err(code) => Message::Close(Some(CloseFrame { code, reason: "".into() })),
                    },
                    Some(6) => {
                        discord.world().session = Some(sender.clone());
                        discord.world().dispatch("RESUMED", &json!({}));
                        continue;
                    }
                    _ => continue,
                }
            }
        };
        while discord.world().gateway == Gateway::Silent && !matches!(reply, Message::Close(_)) {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        socket.send(reply).await?;
    }
}

/// Opens the session, or gives the code with which Discord closes it.
fn identify(
    discord: &Discord,
    data: &Value,
    sender: &mpsc::UnboundedSender<(&'static str, Value)>,
) -> Result<(), u16> {
    let mut world = discord.world();
    let intents = data["intents"].as_u64().unwrap();
    world.identifies.push(intents);
    if !data["token"].as_str().unwrap().ends_with(TOKEN) {
        return Err(4004);
    }
    if intents & MESSAGE_CONTENT != 0 && !world.allows_message_content {
        return Err(4014);
    }
    world.session = Some(sender.clone());
    let ready = json!({
        "v": 10, "user": { "id": BOT.to_string(), "username": "dam", "bot": true }, "guilds": [],
        "session_id": "session", "resume_gateway_url": format!("ws://{}/socket", discord.address),
        "application": { "id": BOT.to_string(), "flags": 0 },
    });
    world.dispatch("READY", &ready);
    Ok(())
}
