//! A message, with its picture, files and buttons.

use std::sync::Arc;

use crate::ids::RoleId;
use crate::render::{
    Advantage, BracketArt, Chart, CrosstableArt, Lineup, PodiumArt, Replay, Scene,
};
use crate::session::Person;

/// Discord fits five buttons in a row, and five rows in a message.
pub(crate) const ROW_LENGTH: usize = 5;

/// A message in Discord's Markdown. Whatever users wrote is already escaped.
#[derive(Clone, Debug, Default)]
pub(crate) struct Message {
    pub text: String,
    pub picture: Option<Box<Picture>>,
    pub documents: Vec<Document>,
    pub rows: Vec<Vec<Button>>,
    /// The only people whom it may ping. The front adds their mentions to the text.
    pub calls: Vec<Person>,
    /// A role that it pings, in the same way.
    pub role: Option<RoleId>,
    /// For an edit: the picture is the one that the message has, and need not be sent again.
    pub keeps_picture: bool,
}

impl Message {
    pub(crate) fn plain(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    /// The buttons go on in further rows if there are too many for one.
    pub(crate) fn with_row(text: String, row: impl IntoIterator<Item = Button>) -> Self {
        let row: Vec<_> = row.into_iter().collect();
        Self { rows: row.chunks(ROW_LENGTH).map(<[_]>::to_vec).collect(), ..Self::plain(text) }
    }

    pub(crate) fn showing(self, picture: Box<Picture>) -> Self {
        Self { picture: Some(picture), ..self }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Picture {
    pub art: Art,
    pub alt_text: String,
}

#[derive(Clone, Debug)]
pub(crate) enum Art {
    Board(Scene),
    Chart(Chart),
    Bracket(BracketArt),
    Crosstable(CrosstableArt),
    Podium(PodiumArt),
    Advantage(Advantage),
    Lineup(Lineup),
    Replay(Replay),
    /// A replay that has been encoded already, because that is slow for a whole game.
    Gif(Arc<[u8]>),
}

impl Art {
    pub(crate) fn file_name(&self) -> &'static str {
        match self {
            Self::Board(_) => "board.png",
            Self::Chart(_) => "chart.png",
            Self::Bracket(_) => "bracket.png",
            Self::Crosstable(_) => "crosstable.png",
            Self::Podium(_) => "podium.png",
            Self::Advantage(_) => "review.png",
            Self::Lineup(_) => "animals.png",
            Self::Replay(_) | Self::Gif(_) => "replay.gif",
        }
    }

    pub(crate) fn media_type(&self) -> &'static str {
        if matches!(self, Self::Replay(_) | Self::Gif(_)) { "image/gif" } else { "image/png" }
    }

    pub(crate) fn encode(&self) -> Vec<u8> {
        match self {
            Self::Board(scene) => scene.to_png(),
            Self::Chart(chart) => chart.to_png(),
            Self::Bracket(bracket) => bracket.to_png(),
            Self::Crosstable(table) => table.to_png(),
            Self::Podium(podium) => podium.to_png(),
            Self::Advantage(chart) => chart.to_png(),
            Self::Lineup(animals) => animals.to_png(),
            Self::Replay(replay) => replay.to_gif(),
            Self::Gif(bytes) => bytes.to_vec(),
        }
    }
}

/// A file that is not a picture.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Document {
    pub(crate) fn new(name: String, contents: impl Into<Vec<u8>>) -> Self {
        Self { name, bytes: contents.into() }
    }

    pub(crate) fn media_type(&self) -> &'static str {
        if self.bytes.starts_with(b"%PDF-") {
            "application/pdf"
        } else {
            "text/plain; charset=utf-8"
        }
    }
}

/// A pop-up for what a button cannot ask: some text, a member or a role.
#[derive(Clone, Debug, Default)]
pub(crate) struct Form {
    pub id: String,
    pub title: String,
    pub text: Option<TextBox>,
    /// The label of a menu of the server's members.
    pub member: Option<String>,
    pub role: Option<RoleMenu>,
}

/// It may be left empty.
#[derive(Clone, Debug)]
pub(crate) struct RoleMenu {
    pub label: String,
    pub chosen: Option<RoleId>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct TextBox {
    pub label: String,
    /// What it holds when it opens.
    pub value: String,
    pub has_several_lines: bool,
    pub is_optional: bool,
}

impl TextBox {
    /// Discord's limit, in characters.
    pub(crate) const LONGEST: usize = 4000;
}

#[derive(Clone, Debug)]
pub(crate) struct Button {
    pub id: String,
    pub label: String,
    pub style: Style,
}

impl Button {
    pub(crate) fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub(crate) fn main(self) -> Self {
        self.styled(Style::Main)
    }

    pub(crate) fn danger(self) -> Self {
        self.styled(Style::Danger)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Main,
    Quiet,
    Danger,
}
