use super::{
    Person,
    button::{Action, ButtonId},
    names,
};
use crate::{
    render::{Advantage, BracketArt, Chart, CrosstableArt, PodiumArt, Replay, Scene},
    wording::{Language, say},
};

/// Discord fits five buttons in a row, and five rows in a message.
pub(super) const ROW_LENGTH: usize = 5;

/// A message in Discord's Markdown. Whatever users wrote is already escaped.
#[derive(Clone, Debug, Default)]
pub(crate) struct Message {
    pub text: String,
    pub picture: Option<Box<Picture>>,
    pub documents: Vec<Document>,
    pub rows: Vec<Vec<Button>>,
    /// The only people whom it may ping. The front puts their mentions in.
    pub calls: Vec<Person>,
}

impl Message {
    pub(super) fn plain(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    /// The buttons go on in further rows if there are too many for one.
    pub(super) fn with_row(text: String, row: impl IntoIterator<Item = Button>) -> Self {
        let row: Vec<_> = row.into_iter().collect();
        Self { rows: row.chunks(ROW_LENGTH).map(<[_]>::to_vec).collect(), ..Self::plain(text) }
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
    Replay(Replay),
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
            Self::Replay(_) => "replay.gif",
        }
    }

    pub(crate) fn media_type(&self) -> &'static str {
        if matches!(self, Self::Replay(_)) { "image/gif" } else { "image/png" }
    }

    pub(crate) fn encode(&self) -> Vec<u8> {
        match self {
            Self::Board(scene) => scene.to_png(),
            Self::Chart(chart) => chart.to_png(),
            Self::Bracket(bracket) => bracket.to_png(),
            Self::Crosstable(table) => table.to_png(),
            Self::Podium(podium) => podium.to_png(),
            Self::Advantage(chart) => chart.to_png(),
            Self::Replay(replay) => replay.to_gif(),
        }
    }
}

/// A text file.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    pub name: String,
    pub text: String,
}

impl Document {
    /// For more of them than a message holds.
    pub(super) fn of_errors(lines: &[String]) -> Self {
        Self { name: "errors.txt".into(), text: names::unescape(&lines.join("\n")) + "\n" }
    }
}

/// A box for several lines of text, which an option of a command cannot take.
#[derive(Clone, Debug)]
pub(crate) struct Form {
    pub id: String,
    pub title: String,
    pub label: String,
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

/// Previous and Next, where there are such pages.
pub(super) fn page_buttons(
    language: Language,
    page: u16,
    has_more: bool,
    turn_to: impl Fn(u16) -> Action,
) -> Vec<Button> {
    let button =
        |page, label| Button::new(&ButtonId::of_no_game(turn_to(page)), label, Style::Quiet);
    let previous = page.checked_sub(1).map(|it| button(it, say!(language, "button-previous")));
    let next = page.checked_add(1).filter(|_| has_more);
    previous.into_iter().chain(next.map(|it| button(it, say!(language, "button-next")))).collect()
}
