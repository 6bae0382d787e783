use super::button::ButtonId;
use crate::render::Scene;

/// Discord fits five buttons in a row, and five rows in a message.
pub(super) const ROW_LENGTH: usize = 5;

/// A message in Discord's Markdown. Whatever users wrote is already escaped.
#[derive(Clone, Debug, Default)]
pub(crate) struct Message {
    pub text: String,
    pub picture: Option<Box<Picture>>,
    pub rows: Vec<Vec<Button>>,
}

impl Message {
    pub(super) fn plain(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub(super) fn with_row(text: String, row: Vec<Button>) -> Self {
        Self { text, picture: None, rows: vec![row] }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Picture {
    pub scene: Scene,
    pub alt_text: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Button {
    pub id: String,
    pub label: String,
    pub style: Style,
}

impl Button {
    pub(super) fn new(id: &ButtonId, label: String, style: Style) -> Self {
        Self { id: id.to_string(), label, style }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Main,
    Quiet,
    Danger,
}
