//! `chat`'s messages as the bodies of requests.

use reqwest::{RequestBuilder, header::CONTENT_LENGTH, multipart};
use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateInputText, CreateModal, InputTextStyle,
    MessageFlags,
};
use tokio::{sync::Semaphore, task::spawn_blocking};

use crate::chat::{Art, Button, Document, Failure, Form, Message, Style};

#[derive(Clone, Default)]
pub(super) struct Body {
    pub json: Value,
    files: Vec<File>,
}

#[derive(Clone)]
enum File {
    Picture(Box<Art>),
    Document(Document),
}

impl File {
    async fn into_part(self) -> anyhow::Result<multipart::Part> {
        // Each takes a thread and megabytes. A film takes a hundred times as long as a board.
        static PICTURE_SLOTS: Semaphore = Semaphore::const_new(4);
        static GIF_SLOT: Semaphore = Semaphore::const_new(1);
        let (name, kind, bytes) = match self {
            Self::Document(Document { name, text }) => {
                (name, "text/plain; charset=utf-8", text.into())
            }
            Self::Picture(art) => {
                let places =
                    if matches!(*art, Art::Replay(_)) { &GIF_SLOT } else { &PICTURE_SLOTS };
                let _place = places.acquire().await?;
                (
                    art.file_name().into(),
                    art.media_type(),
                    spawn_blocking(move || art.encode()).await?,
                )
            }
        };
        Ok(multipart::Part::bytes(bytes).file_name(name).mime_str(kind)?)
    }
}

impl Body {
    pub(super) fn json(json: Value) -> Self {
        Self { json, files: Vec::new() }
    }

    /// Every field is given, because an edit keeps whatever is left out.
    pub(super) fn of(message: &Message) -> Self {
        let rows: Vec<_> = message
            .rows
            .iter()
            .map(|row| CreateActionRow::Buttons(row.iter().map(button).collect()))
            .collect();
        let mut files = Vec::new();
        let mut listed = Vec::new();
        if let Some(picture) = &message.picture {
            let name = picture.art.file_name();
            listed.push(
                json!({ "id": files.len(), "filename": name, "description": picture.alt_text }),
            );
            files.push(File::Picture(picture.art.clone().into()));
        }
        for document in &message.documents {
            listed.push(json!({ "id": files.len(), "filename": document.name }));
            files.push(File::Document(document.clone()));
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
        Self { json, files }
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
    pub(super) async fn attach_to(
        self,
        request: RequestBuilder,
    ) -> Result<RequestBuilder, Failure> {
        if self.json.is_null() {
            return Ok(request);
        }
        let (client, request) = request.build_split();
        let mut request = request.map_err(|it| Failure::Refused(it.without_url().to_string()))?;
        request.headers_mut().remove(CONTENT_LENGTH);
        let request = RequestBuilder::from_parts(client, request);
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
