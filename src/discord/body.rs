//! Converts `chat`'s messages and forms into the bodies of HTTP requests.

use reqwest::{Method, RequestBuilder, header::CONTENT_LENGTH, multipart};
use serde_json::{Value, json};
use tokio::{sync::Semaphore, task::spawn_blocking};

use super::diagram;
use super::payload::{EPHEMERAL, SILENT};
use crate::chat::{Art, Button, Document, Failure, Form, Message, RoleMenu, Style, TextBox};

pub(super) const ROLE_MENU: &str = "role";

#[derive(Clone)]
pub(super) struct Request {
    pub method: Method,
    /// The part of the URL after the API's version, such as `channels/1/messages`.
    pub path: String,
    pub body: Body,
}

#[derive(Clone, Default)]
pub(super) struct Body {
    pub json: Value,
    files: Vec<File>,
    /// What to add to the text if the files are refused.
    in_their_place: String,
}

#[derive(Clone)]
enum File {
    Picture(Box<Art>),
    Document(Document),
}

impl File {
    async fn into_part(self) -> anyhow::Result<multipart::Part> {
        // Encoding takes a thread and megabytes of memory, so only a few run at once. A GIF takes
        // many times as long as a board, so it has a queue of its own.
        static PICTURE_SLOTS: Semaphore = Semaphore::const_new(4);
        static GIF_SLOT: Semaphore = Semaphore::const_new(1);
        let (name, kind, bytes) = match self {
            Self::Document(document) => {
                (document.name.clone(), document.media_type(), document.bytes)
            }
            Self::Picture(art) => {
                let slots = if matches!(*art, Art::Replay(_)) { &GIF_SLOT } else { &PICTURE_SLOTS };
                let _slot = slots.acquire().await?;
                let name = art.file_name().into();
                (name, art.media_type(), spawn_blocking(move || art.encode()).await?)
            }
        };
        Ok(multipart::Part::bytes(bytes).file_name(name).mime_str(kind)?)
    }
}

impl Body {
    pub(super) fn json(json: Value) -> Self {
        Self { json, ..Self::default() }
    }

    /// Sets every field, even an empty one, because an edit keeps the fields that it omits.
    pub(super) fn of(message: &Message) -> Self {
        let rows: Value = message.rows.iter().map(|it| row(it.iter().map(button))).collect();
        let mut files = Vec::new();
        let mut listed = Vec::new();
        let picture = message.picture.as_ref().filter(|_| !message.keeps_picture);
        if let Some(picture) = picture {
            let name = picture.art.file_name();
            listed.push(json!({ "id": 0, "filename": name, "description": picture.alt_text }));
            files.push(File::Picture(picture.art.clone().into()));
        }
        for document in &message.documents {
            listed.push(json!({ "id": files.len(), "filename": document.name }));
            files.push(File::Document(document.clone()));
        }
        let mut json = json!({
            "content": message.text,
            "components": rows,

            "allowed_mentions": { "parse": [], "replied_user": false },
        });
        if !message.keeps_picture {
            json["attachments"] = json!(listed);
        }
        if !message.calls.is_empty() {
            let accounts: Vec<_> = message.calls.iter().map(|it| it.account.to_string()).collect();
            json["content"] = json!(format!("<@{}>\n{}", accounts.join("> <@"), message.text));
            json["allowed_mentions"]["users"] = json!(accounts);
        }
        if let Some(role) = message.role {
            json["content"] =
                json!(format!("<@&{role}>\n{}", json["content"].as_str().unwrap_or_default()));
            json["allowed_mentions"]["roles"] = json!([role.to_string()]);
        }
        Self { json, files, in_their_place: picture.map(|it| diagram::of(it)).unwrap_or_default() }
    }

    pub(super) fn has_files(&self) -> bool {
        !self.files.is_empty()
    }

    /// Adds a sentence for the case that the files are refused. A board can do without, as text.
    pub(super) fn or_saying(mut self, sentence: &str) -> Self {
        if !self
            .files
            .iter()
            .all(|it| matches!(it, File::Picture(art) if matches!(**art, Art::Board(_))))
        {
            self.in_their_place = format!("{sentence}\n{}", self.in_their_place);
        }
        self
    }

    /// The same message with text in place of its files, if it has any.
    pub(super) fn without_files(&self) -> Option<Self> {
        let text = self.json["content"].as_str().filter(|_| self.has_files())?;
        let mut json = self.json.clone();
        json["content"] = json!(diagram::after(text, &self.in_their_place));
        json["attachments"] = json!([]);
        Some(Self::json(json))
    }

    /// Keeps a new message from sending push notifications, unless it is there to ping someone.
    pub(super) fn routine(mut self) -> Self {
        if ["users", "roles"].iter().all(|it| self.json["allowed_mentions"][it].is_null()) {
            self.json["flags"] = json!(SILENT);
        }
        self
    }

    pub(super) fn form(Form { id, title, text, member, role }: &Form) -> Self {
        let mut inputs = Vec::new();
        if let Some(TextBox { label, value, has_several_lines, is_optional }) = text {
            let style = if *has_several_lines { 2 } else { 1 };
            let mut input =
                json!({ "type": 4, "style": style, "custom_id": "text", "required": !is_optional });
            if !value.is_empty() && value.encode_utf16().count() <= TextBox::LONGEST {
                input["value"] = json!(value);
            }
            inputs.push((label, input));
        }
        let menu = json!({ "type": 5, "custom_id": "member", "required": text.is_none() });
        inputs.extend(member.as_ref().map(|label| (label, menu)));
        if let Some(RoleMenu { label, chosen }) = role {
            let chosen: Value =
                chosen.iter().map(|it| json!({ "id": it.to_string(), "type": "role" })).collect();
            let menu = json!({
                "type": 6,
                "custom_id": ROLE_MENU,
                "required": false,
                "min_values": 0,
                "default_values": chosen,
            });
            inputs.push((label, menu));
        }
        let labelled: Vec<_> = inputs
            .iter()
            .map(|(label, input)| json!({ "type": 18, "label": label, "component": input }))
            .collect();
        Self::json(json!({ "custom_id": id, "title": title, "components": labelled }))
    }

    pub(super) fn private(mut self) -> Self {
        self.json["flags"] = json!(EPHEMERAL);
        self
    }

    /// Wraps the body as the first response to an interaction.
    pub(super) fn callback(self, kind: Callback) -> Self {
        let json = match self.json {
            Value::Null => json!({ "type": kind as u8 }),
            data => json!({ "type": kind as u8, "data": data }),
        };
        Self { json, ..self }
    }

    pub(super) fn to(self, method: Method, path: String) -> Request {
        Request { method, path, body: self }
    }

    pub(super) async fn add_to(self, request: RequestBuilder) -> Result<RequestBuilder, Failure> {
        if self.json.is_null() {
            // Discord refuses a PUT that does not state its length.
            return Ok(request.header(CONTENT_LENGTH, 0));
        }
        if self.files.is_empty() {
            return Ok(request.json(&self.json));
        }
        let mut form = multipart::Form::new();
        for (number, file) in self.files.into_iter().enumerate() {
            let part = file.into_part().await.map_err(|it| Failure::Refused(it.to_string()))?;
            form = form.part(format!("files[{number}]"), part);
        }
        Ok(request.multipart(form.text("payload_json", self.json.to_string())))
    }
}

/// Discord's numbers for the types of first response to an interaction.
#[derive(Clone, Copy)]
pub(super) enum Callback {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Suggestions = 8,
    Form = 9,
}

fn row(components: impl IntoIterator<Item = Value>) -> Value {
    json!({ "type": 1, "components": Value::from_iter(components) })
}

fn button(button: &Button) -> Value {
    let style = match button.style {
        Style::Main => 1,
        Style::Quiet => 2,
        Style::Danger => 4,
    };
    json!({ "type": 2, "style": style, "custom_id": button.id, "label": button.label })
}
