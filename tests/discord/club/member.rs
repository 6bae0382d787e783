//! One person in one channel.

use std::time::Instant;

use serde_json::{Value, json};

use super::{Club, awaits_player};
use crate::stand_in::limits::items;
use crate::stand_in::{
    BOT, DIRECT, GROUP, Interaction, MANAGE_SERVER, MESSAGE_CONTENT, Message, REFEREES, SERVER,
    USE_EXTERNAL_APPS, message_json,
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

    /// `name` is `play` for `/dam play`, `admin end` for `/dam-admin end` and `event join` for
    /// `/tournament join`. A person is given by name, and a file by its contents.
    pub fn command(self, name: &str, options: &[(&str, &str)]) -> u64 {
        let (family, name) = family_of(name);
        // A client only offers what the bot has registered.
        let find = |list: &Value, key: &str, name: &str| {
            let found = items(list).iter().find(|it| it[key] == name).cloned();
            found.unwrap_or_else(|| panic!("{name} is not registered"))
        };
        let registered = find(&self.club.world().commands, "name", family);
        let is_for_accounts = items(&registered["integration_types"]).contains(&json!(1));
        assert!(
            is_for_accounts || !self.club.world().is_guest_in(self.channel),
            "{family} is not offered"
        );
        let command = find(&registered["options"], "name", name);
        let mut resolved = json!({});
        let mut fill = |&(name, text): &(&str, &str)| {
            let option = find(&command["options"], "name", name);
            if !items(&option["choices"]).is_empty() {
                find(&option["choices"], "value", text);
            }
            let value = match option["type"].as_u64() {
                Some(4) => json!(text.parse::<i64>().unwrap()),
                Some(5) => json!(text.parse::<bool>().unwrap()),
                Some(6) => {
                    let mut user = self.club.named(text).user();
                    user["bot"] = json!(text == "Robot");
                    resolved["users"][user["id"].as_str().unwrap()] = user.clone();
                    user["id"].take()
                }
                Some(11) => {
                    let file = self.attach(text);
                    resolved["attachments"][file["id"].as_str().unwrap()] = file.clone();
                    file["id"].clone()
                }
                _ => json!(text),
            };
            json!({ "name": name, "type": option["type"], "value": value })
        };
        let mut data = subcommand(name, &options.iter().map(&mut fill).collect::<Vec<_>>());
        data["name"] = json!(family);
        data["resolved"] = resolved;
        self.interact(2, &data, None)
    }

    /// The private answer to a command.
    pub async fn ask(self, name: &str, options: &[(&str, &str)]) -> Message {
        self.told(self.command(name, options)).await
    }

    /// The private answer to a tap on a public message.
    pub async fn tap_and_read(self, message: &Message, label: &str) -> Message {
        self.told(self.tap(message, label)).await
    }

    /// The copy of their data that `/dam privacy` gives.
    pub async fn data(self) -> Value {
        let tap = self.tap(&self.ask("privacy", &[]).await, "Get a copy");
        let file = self.club.until("a file", |world| {
            world.messages.get(&world.interactions[&tap].original?)?.documents.first().cloned()
        });
        serde_json::from_str(&file.await.1).unwrap()
    }

    /// What a message says once a tap has changed it.
    pub async fn tap_and_reread(self, message: &Message, label: &str) -> Message {
        self.tap(message, label);
        self.club.changed(message).await
    }

    /// `contents` is the text of a file or, after `@`, its path.
    fn attach(self, contents: &str) -> Value {
        let contents =
            contents.strip_prefix('@').map_or(contents.into(), |it| std::fs::read(it).unwrap());
        let mut world = self.club.world();
        let id = world.new_id();
        world.uploads.insert(id, contents.clone());
        let url = format!("http://{}/attachments/{id}", self.club.discord.address);
        json!({ "id": id.to_string(), "filename": "a.pdn", "size": contents.len(), "url": url, "proxy_url": url })
    }

    pub async fn suggestions(self, typed: &str) -> Vec<String> {
        self.suggestions_for("move", "move", typed).await
    }

    pub async fn suggestions_for(self, command: &str, option: &str, typed: &str) -> Vec<String> {
        let focused = json!({ "name": option, "type": 3, "value": typed, "focused": true });
        let (family, command) = family_of(command);
        let mut data = subcommand(command, &[focused]);
        data["name"] = json!(family);
        let id = self.interact(4, &data, None);
        self.club
            .until("suggestions", |world| {
                world.interactions[&id].answer.map(|_| world.interactions[&id].suggestions.clone())
            })
            .await
    }

    /// Sends a command that is answered with a form, fills that in, and gives the private answer.
    pub async fn fill_in(self, command: &str, text: &str) -> Message {
        self.submit(self.command(command, &[]), text).await
    }

    /// Taps a button that opens a form, and fills that in. `@Name` picks a member.
    pub async fn tap_and_fill_in(self, message: &Message, label: &str, text: &str) -> Message {
        self.submit(self.tap(message, label), text).await
    }

    /// Taps a button that opens a form with a text box and a menu of roles, and fills in both.
    pub async fn tap_and_pick_role(
        self,
        message: &Message,
        label: &str,
        text: &str,
        role: u64,
    ) -> Message {
        let asking = self.tap(message, label);
        let form =
            self.club.until("a form", |world| world.interactions[&asking].form.clone()).await;
        let inputs = [
            json!({ "type": 4, "custom_id": "text", "value": text }),
            json!({ "type": 6, "custom_id": "role", "values": [role.to_string()] }),
        ];
        let labelled = inputs.map(|it| json!({ "type": 18, "component": it }));
        self.told(self.interact(5, &json!({ "custom_id": form, "components": labelled }), None))
            .await
    }

    async fn submit(self, asking: u64, text: &str) -> Message {
        let form =
            self.club.until("a form", |world| world.interactions[&asking].form.clone()).await;
        let mut data = json!({ "custom_id": form });
        let input = match text.strip_prefix('@').map(|it| self.club.named(it).user()) {
            Some(user) => {
                data["resolved"]["users"][user["id"].as_str().unwrap()] = user.clone();
                json!({ "type": 5, "custom_id": "member", "values": [user["id"]] })
            }
            None => json!({ "type": 4, "custom_id": "text", "value": text }),
        };
        data["components"] = json!([{ "type": 18, "component": input }]);
        self.told(self.interact(5, &data, None)).await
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
        let id = world.new_id();
        let channel = world.channels[&self.channel].clone();
        let mut event = json!({
            "id": id.to_string(), "application_id": BOT.to_string(), "type": kind, "data": data,
            "channel_id": self.channel.to_string(), "token": format!("secret{id}"), "version": 1,
            "channel": { "id": self.channel.to_string(), "type": channel.kind, "parent_id": channel.parent.map(|it| it.to_string()) },
            "locale": "en-GB", "entitlements": [], "attachment_size_limit": 10 << 20,
        });
        let is_guest = world.is_guest_in(self.channel);
        event["authorizing_integration_owners"] =
            if is_guest { json!({ "1": "400" }) } else { json!({ "0": SERVER.to_string() }) };
        event["context"] = json!(match self.channel {
            DIRECT => 1,
            GROUP => 2,
            _ => 0,
        });
        // Mei is the one member who may not use apps that the server has not added.
        let is_muted = is_guest && self.name == "Mei" && self.channel != GROUP;
        if [DIRECT, GROUP].contains(&self.channel) {
            event["user"] = self.user();
            event["app_permissions"] = json!("0");
        } else {
            event["guild_id"] = json!(SERVER.to_string());
            let roles = Vec::from_iter((self.name == "Mei").then(|| REFEREES.to_string()));
            event["member"] = json!({ "user": self.user(), "roles": roles, "deaf": false, "mute": false, "flags": 0 });
            let granted = if self.name == "Ali" { MANAGE_SERVER } else { 0 };
            let apps = if self.name == "Mei" { 0 } else { USE_EXTERNAL_APPS };
            event["member"]["permissions"] = json!((granted | apps).to_string());
            event["app_permissions"] = json!(world.permissions.to_string());
        }
        if let Some(message) = message {
            event["message"] = message.json();
        }
        world.tamper.inspect(|tamper| tamper(&mut event));
        let interaction = Interaction {
            kind,
            channel: self.channel,
            sent: Instant::now(),
            answered_in: None,
            board_in: None,
            expired: false,
            is_replayed: false,
            is_muted,
            answer: None,
            original: message.map(|it| it.id),
            follow_ups: Vec::new(),
            suggestions: Vec::new(),
            form: None,
        };
        world.interactions.insert(id, interaction);
        world.latest_interactions.insert(self.channel, id);
        world.dispatch("INTERACTION_CREATE", &event);
        id
    }

    fn user(self) -> Value {
        json!({ "id": self.id.to_string(), "username": "user", "global_name": self.name })
    }
}

fn family_of(command: &str) -> (&str, &str) {
    match command.split_once(' ') {
        Some(("admin", name)) => ("dam-admin", name),
        Some((_, name)) => ("tournament", name),
        None => ("dam", command),
    }
}

fn subcommand(name: &str, options: &[Value]) -> Value {
    json!({ "id": "500", "name": "dam", "type": 1, "options": [{ "name": name, "type": 1, "options": options }] })
}
