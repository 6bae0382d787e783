//! What each request does to the stand-in's Discord.

use std::{collections::HashMap, sync::LazyLock, time::Duration};

use regex_lite::Regex;
use serde_json::{Value, json};

use super::limits::{self, items};
use super::{
    BOT, CREATE_THREADS, Channel, DIRECT, Interaction, Message, Picture, READ_HISTORY,
    SEND_IN_THREADS, SEND_MESSAGES, SERVER, World,
};

/// As long as a real id, since a mention counts towards a message's length.
const FIRST_COMMAND: u64 = 1_000_000_000_000_000_000;

/// An HTTP status and Discord's error code.
pub(super) type Refusal = (u16, u32);
pub(super) type Reply = Result<Value, Refusal>;

#[derive(Default)]
pub struct Upload {
    pub json: Value,
    pub files: HashMap<String, Vec<u8>>,
}

impl World {
    pub(super) fn route(&mut self, name: &str, upload: &Upload) -> Reply {
        let id = |text: &str| text.parse::<u64>().unwrap();
        match name.split([' ', '/']).collect::<Vec<_>>()[..] {
            ["PUT", "applications", _, "commands"] => self.register(&upload.json),
            ["GET", "oauth2", "applications", "@me"] => Ok(self.application()),
            ["GET", "guilds", ..] if self.settings.has_no_bot => Err((404, 10004)),
            ["GET", "guilds", _] => Ok(json!({ "id": SERVER.to_string() })),
            ["GET", "guilds", _, "threads", "active"] => {
                let open =
                    self.channels.iter().filter(|(_, it)| it.parent.is_some() && !it.archived);
                Ok(
                    json!({ "threads": open.map(|(&id, _)| self.channel_json(id)).collect::<Value>() }),
                )
            }
            [method, "guilds", _, "scheduled-events", ref event @ ..] => {
                self.schedule(method, event.first().map(|it| id(it)), &upload.json)
            }
            ["POST", "interactions", interaction, _, "callback"] => {
                self.call_back(id(interaction), upload)
            }
            [method, "webhooks", _, token, ref rest @ ..] => {
                self.use_token(method, id(token.trim_start_matches("secret")), rest, upload)
            }
            [_, "channels", channel, ..] if self.is_guest_in(id(channel)) => Err((403, 50001)),
            [_, "channels", channel, ..] if !self.channels.contains_key(&id(channel)) => {
                Err((404, 10003))
            }
            [_, "channels", channel, ..] if self.channels[&id(channel)].hidden => Err((403, 50001)),
            ["GET", "channels", channel, "messages"] => {
                Ok(self.public(id(channel)).iter().rev().take(50).map(Message::json).collect())
            }
            ["GET", "channels", channel] => Ok(self.channel_json(id(channel))),
            ["PATCH", "channels", thread] => self.change_thread(id(thread), &upload.json),
            ["POST", "channels", channel, "messages"] => self.post(id(channel), upload),
            ["PATCH", "channels", _, "messages", message] => self.edit(id(message), upload),
            ["DELETE", "channels", _, "messages", message] => self.delete(id(message)),
            ["POST", "channels", channel, "threads"] => {
                self.open_thread(id(channel), None, &upload.json)
            }
            ["POST", "channels", channel, "messages", message, "threads"] => {
                self.open_thread(id(channel), Some(id(message)), &upload.json)
            }
            ["PUT", "channels", thread, "thread-members", user] => {
                self.channels.get_mut(&id(thread)).unwrap().members.push(id(user));
                Ok(Value::Null)
            }
            _ => self.unknown(name),
        }
    }

    fn register(&mut self, commands: &Value) -> Reply {
        self.enforce(items(commands).iter().try_for_each(limits::command))?;
        let is_for_accounts = |it: &Value| items(&it["integration_types"]).contains(&json!(1));
        if self.settings.lacks_user_install && items(commands).iter().any(is_for_accounts) {
            return Err((400, 50035));
        }
        self.commands = commands.clone();
        let registered =
            |(it, id): (&Value, u64)| json!({ "name": it["name"], "id": id.to_string() });
        Ok(items(commands).iter().zip(FIRST_COMMAND..).map(registered).collect())
    }

    fn application(&self) -> Value {
        let installs = if self.settings.lacks_user_install {
            json!({ "0": {} })
        } else {
            json!({ "0": {}, "1": {} })
        };
        json!({
            "id": BOT.to_string(), "name": "Dam Haji", "flags": u64::from(self.allows_message_content) << 19,
            "interactions_endpoint_url": self.interactions_endpoint, "integration_types_config": installs,
        })
    }

    /// A token reaches only its first answer, or else the tapped message, and its follow-ups.
    fn use_token(&mut self, method: &str, key: u64, path: &[&str], upload: &Upload) -> Reply {
        let interaction = self.interactions.get(&key).filter(|it| it.answer.is_some());
        let interaction = interaction.ok_or((404, 10015))?;
        let message = match path.last() {
            Some(&"@original") => interaction.original,
            other => other
                .and_then(|it| it.parse().ok())
                .filter(|it| interaction.follow_ups.contains(it)),
        };
        match method {
            _ if interaction.expired => Err((401, 50027)),
            "PATCH" => self.edit(message.ok_or((404, 10008))?, upload),
            "DELETE" => self.delete(message.ok_or((404, 10008))?),
            _ if interaction.follow_ups.len() == 5 => Err((400, 40094)),
            _ => {
                let message = self.answer_in(key, &upload.json, Some(upload))?;
                self.interactions.get_mut(&key).unwrap().follow_ups.push(message);
                Ok(self.messages[&message].json())
            }
        }
    }

    fn answer_in(
        &mut self,
        interaction: u64,
        json: &Value,
        content: Option<&Upload>,
    ) -> Result<u64, Refusal> {
        let Interaction { channel, is_muted, .. } = self.interactions[&interaction];
        let id = self.create(channel, json, content)?;
        self.messages.get_mut(&id).unwrap().private |= is_muted;
        Ok(id)
    }

    fn change_thread(&mut self, id: u64, json: &Value) -> Reply {
        self.enforce(limits::archive_time(json))?;
        let thread = self.channels.get_mut(&id).unwrap();
        if thread.archive_after.is_none() || thread.locked {
            return Err((403, 50013));
        } else if thread.archived && json["archived"] != false {
            return Err((400, 50083));
        }
        thread.archived = json["archived"] == true;
        thread.archive_after = json["auto_archive_duration"].as_u64().or(thread.archive_after);
        Ok(self.channel_json(id))
    }

    fn unknown(&mut self, name: &str) -> Reply {
        self.violations.push(format!("no such route: {name}"));
        Err((404, 0))
    }

    pub(super) fn enforce(&mut self, verdict: Result<(), String>) -> Result<(), Refusal> {
        self.violations.extend(verdict.clone().err());
        verdict.map_err(|_| (400, 50035))
    }

    fn filter(&self, text: &Value, code: u32) -> Result<(), Refusal> {
        let is_banned = self.banned_word.is_some_and(|word| text.to_string().contains(word));
        if is_banned { Err((400, code)) } else { Ok(()) }
    }

    fn call_back(&mut self, id: u64, upload: &Upload) -> Reply {
        let interaction = &self.interactions[&id];
        let answer = upload.json["type"].as_u64();
        let mut original = interaction.original;
        if interaction.answer.is_some() {
            return Err((400, 40060));
        }
        if interaction.sent.elapsed() > Duration::from_secs(3) {
            let late =
                (!interaction.is_replayed).then(|| "the first answer is due in 3 seconds".into());
            self.violations.extend(late);
            return Err((404, 10062));
        }
        let data = Upload { json: upload.json["data"].clone(), files: upload.files.clone() };
        match (interaction.kind, answer) {
            (2 | 3 | 5, Some(4)) => {
                original = Some(self.answer_in(id, &data.json, Some(&data))?);
            }
            (2 | 3 | 5, Some(5)) => original = Some(self.answer_in(id, &data.json, None)?),
            (3, Some(6)) => {}
            (3, Some(7)) => drop(self.edit(original.unwrap(), &data)?),
            (2 | 3, Some(9)) => self.enforce(limits::form(&data.json))?,
            (4, Some(8)) => self.enforce(limits::suggestions(&data.json["choices"]))?,
            (kind, _) => {
                self.enforce(Err(format!("answer {answer:?} does not suit interaction {kind}")))?;
            }
        }
        let interaction = self.interactions.get_mut(&id).unwrap();
        interaction.answer = answer;
        interaction.original = original;
        interaction.answered_in = Some(interaction.sent.elapsed());
        interaction.form = data.json["custom_id"].as_str().map(String::from);
        interaction.suggestions =
            items(&data.json["choices"]).iter().map(|it| text(&it["value"])).collect();
        Ok(Value::Null)
    }

    fn post(&mut self, channel: u64, upload: &Upload) -> Reply {
        let nonce = upload.json["nonce"].as_str().map(String::from);
        let earlier = nonce.as_ref().and_then(|it| self.messages.get(self.nonces.get(it)?));
        if let Some(earlier) = earlier.filter(|_| upload.json["enforce_nonce"] == true) {
            return Ok(earlier.json());
        }
        let needed =
            if self.channels[&channel].parent.is_some() { SEND_IN_THREADS } else { SEND_MESSAGES };
        if channel != DIRECT && self.permissions & needed == 0 {
            return Err((403, 50013));
        }
        if self.channels[&channel].locked {
            return Err((403, 160_005));
        }
        let reply_to =
            upload.json["message_reference"]["message_id"].as_str().map(|it| it.parse().unwrap());
        if reply_to.is_some() && self.permissions & READ_HISTORY == 0 {
            return Err((400, 160_002));
        }
        let id = self.create(channel, &upload.json, Some(upload))?;
        self.channels.get_mut(&channel).unwrap().archived = false;
        self.nonces.extend(nonce.map(|it| (it, id)));
        let message = self.messages.get_mut(&id).unwrap();
        message.reply_to = reply_to;
        Ok(message.json())
    }

    /// A new message, which is a placeholder if it has no content.
    fn create(
        &mut self,
        channel: u64,
        json: &Value,
        content: Option<&Upload>,
    ) -> Result<u64, Refusal> {
        let id = self.new_id();
        let [private, silent] =
            [64, 4096].map(|flag| json["flags"].as_u64().unwrap_or(0) & flag != 0);
        let mut message = Message { id, channel, private, silent, ..Message::default() };
        if let Some(upload) = content {
            self.write(&mut message, upload)?;
        }
        // Only a new message pings, and only those whom it both allows and mentions.
        let allowed = |kind: &str, mark| {
            items(&json["allowed_mentions"][kind]).iter().map(text).map(move |it| (it, mark))
        };
        for (user, mark) in allowed("users", "").chain(allowed("roles", "&")) {
            match &mut self.pings {
                _ if !message.text.contains(&format!("<@{mark}{user}>")) => {}
                Some(pings) => pings.push((user.parse().unwrap(), channel)),
                None => self.violations.push(format!("{user} was pinged")),
            }
        }
        self.messages.insert(id, message);
        Ok(id)
    }

    fn edit(&mut self, id: u64, upload: &Upload) -> Reply {
        let mut message = self.messages.get(&id).ok_or((404, 10008))?.clone();
        if self.channels.get(&message.channel).ok_or((404, 10003))?.archived {
            return Err((400, 50083));
        }
        self.write(&mut message, upload)?;
        let json = message.json();
        self.messages.insert(id, message);
        Ok(json)
    }

    /// What a request leaves out stays as it was.
    fn write(
        &mut self,
        message: &mut Message,
        Upload { json, files }: &Upload,
    ) -> Result<(), Refusal> {
        self.enforce(limits::message(json, files))?;
        self.filter(&json["content"], 200_000)?;
        if self.settings.limits_uploads && !files.is_empty() {
            return Err((403, 400_001));
        }
        if let Some(content) = json.get("content") {
            message.content = text(content);
            message.text = as_read(&message.content);
        }
        if let Some(rows) = json.get("components") {
            let buttons = items(rows).iter().flat_map(|row| items(&row["components"]));
            message.buttons =
                buttons.map(|it| (text(&it["label"]), text(&it["custom_id"]))).collect();
        }
        if let Some(attachments) = json.get("attachments") {
            let bytes = |it: &Value| files[&format!("files[{}]", it["id"])].clone();
            let picture =
                |it: &Value| Picture { alt_text: text(&it["description"]), png: bytes(it) };
            let document = |it: &Value| {
                let file = bytes(it);
                let contents = String::from_utf8_lossy(&file).into_owned();
                assert!(contents.as_bytes() == file || contents.starts_with("%PDF-"));
                (text(&it["filename"]), contents)
            };
            let (pictures, others): (Vec<_>, Vec<_>) =
                items(attachments).iter().partition(|it| limits::is_picture(it));
            message.pictures = pictures.into_iter().map(picture).collect();
            message.documents = others.into_iter().map(document).collect();
        }
        if !message.private
            && !message.pictures.is_empty()
            && let Some(id) = self.latest_interactions.remove(&message.channel)
        {
            let interaction = self.interactions.get_mut(&id).unwrap();
            interaction.board_in = Some(interaction.sent.elapsed());
        }
        if let Some(shown) = &mut self.shown {
            let mut version = message.clone();
            version.pictures.iter_mut().for_each(|it| it.png = Vec::new());
            shown.push(version);
        }
        Ok(())
    }

    fn delete(&mut self, id: u64) -> Reply {
        self.delete_message(id).map(|()| Value::Null).ok_or((404, 10008))
    }

    fn open_thread(&mut self, parent: u64, from: Option<u64>, json: &Value) -> Reply {
        self.enforce(limits::thread(json))?;
        self.filter(&json["name"], 200_001)?;
        if self.channels[&parent].kind != 0 {
            self.violations.push("this kind of channel has no such threads".into());
            return Err((400, 50024));
        }
        if self.permissions & CREATE_THREADS == 0 {
            return Err((403, 50013));
        }
        // 12 is a private thread, which is what Discord makes by default.
        let (id, kind) = match from {
            None => (self.new_id(), json["type"].as_u64().unwrap_or(12)),
            Some(id) if self.channels.contains_key(&id) => return Err((400, 160_004)),
            Some(id) => (self.messages.get(&id).ok_or((404, 10008))?.id, 11),
        };
        self.channels.insert(
            id,
            Channel {
                kind,
                parent: Some(parent),
                name: text(&json["name"]),
                archive_after: json["auto_archive_duration"].as_u64(),
                ..Channel::default()
            },
        );
        if from.is_some() {
            // Discord does this unless the message is very new.
            let notice = Message {
                id: self.new_id(),
                channel: parent,
                text: text(&json["name"]),
                ..Message::default()
            };
            let mut event = notice.json();
            event["type"] = json!(18);
            event["message_reference"] = json!({ "channel_id": id.to_string() });
            self.messages.insert(notice.id, notice);
            self.dispatch("MESSAGE_CREATE", &event);
        }
        Ok(json!({ "id": id.to_string(), "type": kind, "flags": 0 }))
    }
}

/// Writes each mention of a command as its name in backticks, with any options that follow it.
fn as_read(content: &str) -> String {
    static MENTION: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"<(/[a-z -]+):\d{19}>(?:( )`([a-z]+:[^`]+)`)?").unwrap());
    MENTION.replace_all(content, "`$1$2$3`").into_owned()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().into()
}
