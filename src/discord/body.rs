//! `chat`'s messages as the bodies of requests.

use reqwest::{RequestBuilder, header::CONTENT_LENGTH, multipart};
use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateInputText, CreateModal, InputTextStyle,
    MessageFlags,
};

use crate::chat::{Button, Document, Failure, Form, Message, Style};

#[derive(Clone, Default)]
pub(super) struct Body {
    pub json: Value,
    files: Vec<File>,
}

#[derive(Clone)]
struct File {
    name: String,
    /// Its media type.
    kind: &'static str,
    bytes: Vec<u8>,
}

impl Body {
    pub(super) fn json(json: Value) -> Self {
        Self { json, files: Vec::new() }
    }

    /// Every field is given, because an edit keeps whatever is left out.
    pub(super) async fn of(message: &Message) -> Result<Self, Failure> {
        let rows: Vec<_> = message
            .rows
            .iter()
            .map(|row| CreateActionRow::Buttons(row.iter().map(button).collect()))
            .collect();
        let (mut files, mut listed) = (Vec::new(), Vec::new());
        if let Some(picture) = &message.picture {
            let (name, art) = (picture.art.file_name(), picture.art.clone());
            let bytes = tokio::task::spawn_blocking(move || art.encode()).await;
            let bytes = bytes.map_err(|error| Failure::Refused(error.to_string()))?;
            listed.push(
                json!({ "id": files.len(), "filename": name, "description": picture.alt_text }),
            );
            files.push(File { name: name.into(), kind: picture.art.media_type(), bytes });
        }
        for Document { name, text } in &message.documents {
            listed.push(json!({ "id": files.len(), "filename": name }));
            files.push(File {
                name: name.clone(),
                kind: "text/plain; charset=utf-8",
                bytes: text.clone().into(),
            });
        }
        let mut json = json!({
            "content": message.text,
            "components": rows,
            "attachments": listed,
            "allowed_mentions": { "parse": [], "replied_user": false },
        });
        if !message.calls.is_empty() {
            let accounts: Vec<_> = message.calls.iter().map(|it| it.account.to_string()).collect();
            json["content"] = json!(format!("<@{}>\n{}", accounts.join("> <@"), message.text));
            json["allowed_mentions"]["users"] = json!(accounts);
        }
        Ok(Self { json, files })
    }

    /// In a row, because serenity cannot read the answer to a form with a Label.
    pub(super) fn form(Form { id, title, label }: &Form) -> Self {
        let input = CreateInputText::new(InputTextStyle::Paragraph, label, "text");
        Self::json(json!(
            CreateModal::new(id, title).components(vec![CreateActionRow::InputText(input)])
        ))
    }

    pub(super) fn private(mut self) -> Self {
        self.json["flags"] = json!(MessageFlags::EPHEMERAL);
        self
    }

    /// As the first answer to an interaction.
    pub(super) fn callback(self, kind: Callback) -> Self {
        let json = match self.json {
            Value::Null => json!({ "type": kind as u8 }),
            data => json!({ "type": kind as u8, "data": data }),
        };
        Self { json, ..self }
    }

    /// `request` has its address and headers. serenity would give every file the same number.
    pub(super) fn attach_to(self, request: RequestBuilder) -> reqwest::Result<RequestBuilder> {
        if self.json.is_null() {
            return Ok(request);
        }
        let (client, request) = request.build_split();
        let mut request = request?;
        request.headers_mut().remove(CONTENT_LENGTH);
        let request = RequestBuilder::from_parts(client, request);
        if self.files.is_empty() {
            return Ok(request.json(&self.json));
        }
        let mut form = multipart::Form::new();
        for (number, File { name, kind, bytes }) in self.files.into_iter().enumerate() {
            let part = multipart::Part::bytes(bytes).file_name(name).mime_str(kind)?;
            form = form.part(format!("files[{number}]"), part);
        }
        Ok(request.multipart(form.text("payload_json", self.json.to_string())))
    }
}

/// The kinds of first answer, by Discord's numbers.
#[derive(Clone, Copy)]
pub(super) enum Callback {
    Message = 4,
    Placeholder = 5,
    Silent = 6,
    Update = 7,
    Suggestions = 8,
    Form = 9,
}

fn button(button: &Button) -> CreateButton {
    CreateButton::new(&button.id).label(&button.label).style(match button.style {
        Style::Main => ButtonStyle::Primary,
        Style::Quiet => ButtonStyle::Secondary,
        Style::Danger => ButtonStyle::Danger,
    })
}
