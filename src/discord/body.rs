//! `chat`'s messages as the bodies of requests.

use serde_json::{Value, json};
use serenity::{
    all::{ButtonStyle, CreateActionRow, CreateAttachment, CreateButton, MessageFlags},
    http::{Multipart, MultipartUpload, Request},
};

use crate::chat::{Button, Failure, Message, Style};

const PICTURE_NAME: &str = "board.png";

#[derive(Clone, Default)]
pub(super) struct Body {
    pub json: Value,
    png: Option<Vec<u8>>,
}

impl Body {
    pub(super) fn json(json: Value) -> Self {
        Self { json, png: None }
    }

    /// Every field is given, because an edit keeps whatever is left out.
    pub(super) async fn of(message: &Message) -> Result<Self, Failure> {
        let rows: Vec<_> = message
            .rows
            .iter()
            .map(|row| CreateActionRow::Buttons(row.iter().map(button).collect()))
            .collect();
        let mut body = Self::json(json!({
            "content": message.text,
            "components": rows,
            "attachments": [],
            "allowed_mentions": { "parse": [], "replied_user": false },
        }));
        if let Some(picture) = &message.picture {
            body.json["attachments"] =
                json!([{ "id": 0, "filename": PICTURE_NAME, "description": picture.alt_text }]);
            let scene = picture.scene.clone();
            let png = tokio::task::spawn_blocking(move || scene.to_png()).await;
            body.png = Some(png.map_err(|error| Failure::Refused(error.to_string()))?);
        }
        Ok(body)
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

    pub(super) fn into_request(self, request: Request<'_>) -> Request<'_> {
        match self.png {
            Some(png) => request.multipart(Some(Multipart {
                upload: MultipartUpload::Attachments(vec![CreateAttachment::bytes(
                    png,
                    PICTURE_NAME,
                )]),
                payload_json: Some(self.json.to_string()),
                fields: Vec::new(),
            })),
            None if self.json.is_null() => request,
            None => request.body(Some(self.json.to_string().into_bytes())),
        }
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
}

fn button(button: &Button) -> CreateButton {
    CreateButton::new(&button.id).label(&button.label).style(match button.style {
        Style::Main => ButtonStyle::Primary,
        Style::Quiet => ButtonStyle::Secondary,
        Style::Danger => ButtonStyle::Danger,
    })
}
