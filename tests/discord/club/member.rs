//! One person in one channel.

use std::time::Instant;

use serde_json::{Value, json};

use super::{Club, awaits_player};
use crate::stand_in::{
    BOT, DIRECT, Interaction, MESSAGE_CONTENT, Message, SERVER, limits::items, message_json,
};

#[derive(Clone, Copy)]
pub struct Member<'a> {
    pub club: &'a Club,
    pub id: u64,
    pub name: &'static str,
    pub channel: u64,
}

impl Member<'_> {
    pub fn at(self, channel: u64) -> Self {
        Self { channel, ..self }
    }

    /// Starts a game here and waits until it is this person's turn.
    pub async fn play(self, options: &[(&str, &str)]) -> Message {
        let id = self.command("play", options);
        let board = self.club.until("a new board", |world| world.interactions[&id].original).await;
        self.club.board(self.channel, |it| it.id == board && awaits_player(it)).await
    }

    /// Taps a button and waits for the board to come back to this person, changed.
    pub async fn press(self, board: &Message, label: &str) -> Message {
        self.tap(board, label);
        self.next_board(board).await
    }

    pub async fn next_board(self, old: &Message) -> Message {
        self.club
            .board(self.channel, |it| {
                awaits_player(it) && (it.id, &it.buttons) != (old.id, &old.buttons)
            })
            .await
    }

    /// The private message that an interaction got.
    pub async fn told(self, interaction: u64) -> Message {
        self.club
            .until("a private answer", |world| {
                let interaction = &world.interactions[&interaction];
                interaction.answer?;
                let mut answers = interaction.follow_ups.iter().chain(&interaction.original);
                answers
                    .find_map(|id| {
                        world.messages.get(id).filter(|it| it.private && !it.text.is_empty())
                    })
                    .cloned()
            })
            .await
    }

    /// The bot's reply to something that this person says.
    pub async fn reply_to(self, text: &str) -> Message {
        let said = Some(self.say(text));
        self.club
            .until("a reply", |world| {
                world.messages.values().find(|it| it.reply_to == said).cloned()
            })
            .await
    }

    pub fn command(self, name: &str, options: &[(&str, &str)]) -> u64 {
        // A client only offers what the bot has registered.
        let registered = self.club.world().commands[0].clone();
        let find = |within: &Value, list: &str, name: &str| {
            let key = if list == "choices" { "value" } else { "name" };
            let found = items(&within[list]).iter().find(|it| it[key] == name).cloned();
            found.unwrap_or_else(|| panic!("{name} is not registered"))
        };
        let command = find(&registered, "options", name);
        for (name, value) in options {
            let option = find(&command, "options", name);
            if !items(&option["choices"]).is_empty() {
                find(&option, "choices", value);
            }
        }
        let options: Vec<_> = options
            .iter()
            .map(|(name, value)| json!({ "name": name, "type": 3, "value": value }))
            .collect();
        self.interact(2, &subcommand(name, &options), None)
    }

    pub async fn suggestions(self, typed: &str) -> Vec<String> {
        let focused = json!({ "name": "move", "type": 3, "value": typed, "focused": true });
        let id = self.interact(4, &subcommand("move", &[focused]), None);
        self.club
            .until("suggestions", |world| {
                world.interactions[&id].answer.map(|_| world.interactions[&id].suggestions.clone())
            })
            .await
    }

    pub fn tap(self, message: &Message, label: &str) -> u64 {
        let button = message.buttons.iter().find(|(it, _)| it == label);
        self.tap_id(message, &button.unwrap_or_else(|| panic!("no {label} in {message:?}")).1)
    }

    pub fn tap_id(self, message: &Message, id: &str) -> u64 {
        self.interact(3, &json!({ "custom_id": id, "component_type": 2 }), Some(message))
    }

    pub fn say(self, text: &str) -> u64 {
        let mut world = self.club.world();
        let has_intent = world.identifies.last().unwrap() & MESSAGE_CONTENT != 0;
        let is_readable =
            has_intent || self.channel == DIRECT || text.contains(&format!("<@{BOT}>"));
        let id = world.new_id();
        let mut event =
            message_json(id, self.channel, &self.user(), if is_readable { text } else { "" });
        if self.channel != DIRECT {
            event["guild_id"] = json!(SERVER.to_string());
        }
        world.dispatch("MESSAGE_CREATE", &event);
        id
    }

    fn interact(self, kind: u64, data: &Value, message: Option<&Message>) -> u64 {
        let mut world = self.club.world();
        let (id, channel) = (world.new_id(), world.channels[&self.channel].clone());
        let mut event = json!({
            "id": id.to_string(), "application_id": BOT.to_string(), "type": kind, "data": data,
            "channel_id": self.channel.to_string(), "token": format!("secret{id}"), "version": 1,
            "channel": { "id": self.channel.to_string(), "type": channel.kind, "parent_id": channel.parent.map(|it| it.to_string()) },
            "locale": "en-GB", "entitlements": [], "attachment_size_limit": 10 << 20,
        });
        if self.channel == DIRECT {
            event["user"] = self.user();
            event["app_permissions"] = json!("0");
        } else {
            event["guild_id"] = json!(SERVER.to_string());
            event["member"] = json!({ "user": self.user(), "roles": [], "deaf": false, "mute": false, "flags": 0 });
            event["app_permissions"] = json!(world.permissions.to_string());
        }
        if let Some(message) = message {
            event["message"] = message.json();
        }
        let interaction = Interaction {
            kind,
            channel: self.channel,
            sent: Instant::now(),
            expired: false,
            answer: None,
            original: message.map(|it| it.id),
            follow_ups: Vec::new(),
            suggestions: Vec::new(),
        };
        world.interactions.insert(id, interaction);
        world.dispatch("INTERACTION_CREATE", &event);
        id
    }

    fn user(self) -> Value {
        json!({ "id": self.id.to_string(), "username": "user", "global_name": self.name })
    }
}

fn subcommand(name: &str, options: &[Value]) -> Value {
    json!({ "id": "500", "name": "dam", "type": 1, "options": [{ "name": name, "type": 1, "options": options }] })
}
