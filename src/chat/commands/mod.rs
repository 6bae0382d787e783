//! The slash commands, declared once for Discord's registration, the terminal and the help.

mod appointment;
mod reading;
mod tournament;

use strum::VariantNames;

pub(super) use self::reading::Command;
use super::{help::Topic, playing::View};
use crate::{
    animals::{Animal, Effort},
    coach::{Difficulty, Theme},
    rules::{BoardSize, Captures, Haji, Missed},
};

/// Commands under one name, as `play` and `move` are under `/dam`.
pub(crate) struct Family {
    pub name: &'static str,
    /// The wording key of the description.
    pub about: &'static str,
    pub reach: Reach,
    pub commands: &'static [Spec],
}

/// Where, and to whom, a family is offered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    Everywhere,
    Servers,
    Managers,
}

pub(crate) struct Spec {
    pub name: &'static str,
    pub about: &'static str,
    pub options: &'static [OptionSpec],
}

pub(crate) struct OptionSpec {
    pub name: &'static str,
    pub about: &'static str,
    pub takes: Takes,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Takes {
    OneOf(&'static [&'static str]),
    Text,
    YesOrNo,
    Person,
    Role,
    Number,
    /// Text, with suggestions that go by the option's name.
    Suggested,
    File,
    Required(&'static Takes),
}

impl Takes {
    /// Whether it is required or not.
    pub(crate) fn kind(self) -> Self {
        if let Self::Required(&kind) = self { kind } else { self }
    }
}

#[rustfmt::skip]
mod shared {
    use super::{BoardSize, Captures, Haji, Missed, OptionSpec, Takes, VariantNames};

    pub(super) const BOARD: OptionSpec = OptionSpec { name: "board", about: "about-option-board", takes: Takes::OneOf(BoardSize::VARIANTS) };
    pub(super) const CAPTURES: OptionSpec = OptionSpec { name: "captures", about: "about-option-captures", takes: Takes::OneOf(Captures::VARIANTS) };
    pub(super) const MISSED: OptionSpec = OptionSpec { name: "missed", about: "about-option-missed", takes: Takes::OneOf(Missed::VARIANTS) };
    pub(super) const HAJI: OptionSpec = OptionSpec { name: "haji", about: "about-option-haji", takes: Takes::OneOf(Haji::VARIANTS) };
    pub(super) const FEN: OptionSpec = OptionSpec { name: "fen", about: "about-option-fen", takes: Takes::Text };
    pub(super) const CLOCK: OptionSpec = OptionSpec { name: "clock", about: "about-option-clock", takes: Takes::Suggested };
    pub(super) const RATED: OptionSpec = OptionSpec { name: "rated", about: "about-option-rated", takes: Takes::YesOrNo };
    pub(super) const PLAYER: OptionSpec = OptionSpec { name: "player", about: "about-option-player", takes: Takes::Person };
    pub(super) const GAME: OptionSpec = OptionSpec { name: "game", about: "about-option-study-game", takes: Takes::Text };
    pub(super) const SIDES: Takes = Takes::OneOf(&["cream", "red"]);
}
use shared::{BOARD, CAPTURES, CLOCK, FEN, GAME, HAJI, MISSED, PLAYER, RATED, SIDES};

#[rustfmt::skip]
pub(crate) const FAMILIES: &[Family] = &[
    Family { name: "dam", about: "about-dam", reach: Reach::Everywhere, commands: &[
        Spec { name: "play", about: "about-play", options: &[
            OptionSpec { name: "animal", about: "about-option-animal", takes: Takes::OneOf(Animal::VARIANTS) },
            OptionSpec { name: "side", about: "about-option-side", takes: SIDES },
            OptionSpec { name: "effort", about: "about-option-effort", takes: Takes::OneOf(Effort::VARIANTS) },
            BOARD, CAPTURES, MISSED, HAJI, FEN,
        ] },
        Spec { name: "challenge", about: "about-challenge", options: &[
            OptionSpec { name: "opponent", about: "about-option-opponent", takes: Takes::Person },
            CLOCK, RATED,
            OptionSpec { name: "side", about: "about-option-challenge-side", takes: SIDES },
            BOARD, CAPTURES, MISSED, HAJI, FEN,
        ] },
        Spec { name: "move", about: "about-move", options: &[
            OptionSpec { name: "move", about: "about-option-move", takes: Takes::Required(&Takes::Suggested) },
        ] },
        Spec { name: "board", about: "about-board", options: &[
            OptionSpec { name: "view", about: "about-option-board-view", takes: Takes::OneOf(View::VARIANTS) },
        ] },
        Spec { name: "undo", about: "about-undo", options: &[] },
        Spec { name: "draw", about: "about-draw", options: &[] },
        Spec { name: "abort", about: "about-abort", options: &[] },
        Spec { name: "resign", about: "about-resign", options: &[] },
        Spec { name: "hint", about: "about-hint", options: &[] },
        Spec { name: "review", about: "about-review", options: &[GAME] },
        Spec { name: "replay", about: "about-replay", options: &[GAME] },
        Spec { name: "puzzle", about: "about-puzzle", options: &[
            OptionSpec { name: "daily", about: "about-option-daily", takes: Takes::YesOrNo },
            OptionSpec { name: "difficulty", about: "about-option-difficulty", takes: Takes::OneOf(Difficulty::VARIANTS) },
            OptionSpec { name: "theme", about: "about-option-theme", takes: Takes::OneOf(Theme::VARIANTS) },
            OptionSpec { name: "number", about: "about-option-puzzle-number", takes: Takes::Number },
        ] },
        Spec { name: "games", about: "about-games", options: &[
            PLAYER,
            OptionSpec { name: "game", about: "about-option-show-game", takes: Takes::Text },
        ] },
        Spec { name: "export", about: "about-export", options: &[
            OptionSpec { name: "game", about: "about-option-export-game", takes: Takes::Text },
        ] },
        Spec { name: "import", about: "about-import", options: &[
            OptionSpec { name: "file", about: "about-option-file", takes: Takes::Required(&Takes::File) },
            OptionSpec { name: "rules", about: "about-option-rules", takes: Takes::Text },
        ] },
        Spec { name: "profile", about: "about-profile", options: &[PLAYER] },
        Spec { name: "leaderboard", about: "about-leaderboard", options: &[] },
        Spec { name: "settings", about: "about-settings", options: &[
            OptionSpec { name: "language", about: "about-option-language", takes: Takes::OneOf(&["en", "ms", "server"]) },
            OptionSpec { name: "pings", about: "about-option-pings", takes: Takes::OneOf(&["on", "off"]) },
            OptionSpec { name: "view", about: "about-option-view", takes: Takes::OneOf(&["turning", "fixed"]) },
        ] },
        Spec { name: "privacy", about: "about-privacy", options: &[] },
        Spec { name: "help", about: "about-help", options: &[
            OptionSpec { name: "topic", about: "about-option-topic", takes: Takes::OneOf(Topic::VARIANTS) },
        ] },
    ] },
    Family { name: "dam-admin", about: "about-admin", reach: Reach::Managers, commands: &[
        Spec { name: "language", about: "about-admin-language", options: &[
            OptionSpec { name: "language", about: "about-option-server-language", takes: Takes::OneOf(&["en", "ms"]) },
        ] },
        Spec { name: "defaults", about: "about-admin-defaults", options: &[
            BOARD, CAPTURES, MISSED, HAJI, CLOCK, RATED,
        ] },
        Spec { name: "organiser", about: "about-admin-organiser", options: &[
            OptionSpec { name: "role", about: "about-option-role", takes: Takes::Role },
            OptionSpec { name: "clear", about: "about-option-clear-role", takes: Takes::YesOrNo },
        ] },
        Spec { name: "puzzle", about: "about-admin-puzzle", options: &[
            OptionSpec { name: "daily", about: "about-option-post-daily", takes: Takes::YesOrNo },
            OptionSpec { name: "hour", about: "about-option-hour", takes: Takes::Number },
        ] },
        Spec { name: "end", about: "about-admin-end", options: &[
            OptionSpec { name: "game", about: "about-option-end-game", takes: Takes::Text },
        ] },
    ] },
    tournament::FAMILY,
];

pub(crate) fn find(family: &str, name: &str) -> Option<&'static Spec> {
    FAMILIES.iter().find(|it| it.name == family)?.commands.iter().find(|it| it.name == name)
}
