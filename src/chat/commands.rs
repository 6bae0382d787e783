//! The slash commands, declared once for Discord's registration, the terminal and the help.

use std::str::FromStr;

use strum::VariantNames;

use super::{Call, help::Topic, refusal::Refusal, starting::Wish};
use crate::{
    animals::{Animal, Effort},
    rules::{BoardSize, Captures, Haji, Missed, Position, Rules, Side},
};

/// Commands under one name, as `play` and `move` are under `/dam`.
pub(crate) struct Family {
    pub name: &'static str,
    /// The wording key of the description.
    pub about: &'static str,
    pub commands: &'static [Spec],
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
    /// Required text, with the legal moves as suggestions.
    Move,
}

#[rustfmt::skip]
pub(crate) const FAMILIES: &[Family] = &[Family { name: "dam", about: "about-dam", commands: &[
    Spec { name: "play", about: "about-play", options: &[
        OptionSpec { name: "animal", about: "about-option-animal", takes: Takes::OneOf(Animal::VARIANTS) },
        OptionSpec { name: "side", about: "about-option-side", takes: Takes::OneOf(&["cream", "red"]) },
        OptionSpec { name: "effort", about: "about-option-effort", takes: Takes::OneOf(Effort::VARIANTS) },
        OptionSpec { name: "board", about: "about-option-board", takes: Takes::OneOf(BoardSize::VARIANTS) },
        OptionSpec { name: "captures", about: "about-option-captures", takes: Takes::OneOf(Captures::VARIANTS) },
        OptionSpec { name: "missed", about: "about-option-missed", takes: Takes::OneOf(Missed::VARIANTS) },
        OptionSpec { name: "haji", about: "about-option-haji", takes: Takes::OneOf(Haji::VARIANTS) },
        OptionSpec { name: "fen", about: "about-option-fen", takes: Takes::Text },
    ] },
    Spec { name: "move", about: "about-move", options: &[
        OptionSpec { name: "move", about: "about-option-move", takes: Takes::Move },
    ] },
    Spec { name: "board", about: "about-board", options: &[] },
    Spec { name: "undo", about: "about-undo", options: &[] },
    Spec { name: "resign", about: "about-resign", options: &[] },
    Spec { name: "help", about: "about-help", options: &[
        OptionSpec { name: "topic", about: "about-option-topic", takes: Takes::OneOf(Topic::VARIANTS) },
    ] },
] }];

pub(crate) fn find(family: &str, name: &str) -> Option<&'static Spec> {
    FAMILIES.iter().find(|it| it.name == family)?.commands.iter().find(|it| it.name == name)
}

/// A call whose options have been checked and read.
pub(super) enum Command {
    Play(Wish),
    Move(String),
    Board,
    Undo,
    Resign,
    Help(Topic),
}

impl Command {
    pub(super) fn read(call: &Call, house: Rules) -> Result<Self, Refusal> {
        check(call)?;
        Ok(match call.name.as_str() {
            "play" => {
                let rules = Rules {
                    board: call.choice("board").unwrap_or(house.board),
                    captures: call.choice("captures").unwrap_or(house.captures),
                    missed: call.choice("missed").unwrap_or(house.missed),
                    haji: call.choice("haji").unwrap_or(house.haji),
                };
                let start = call.text("fen").map(|fen| Position::from_fen(rules, fen));
                Self::Play(Wish {
                    animal: call.choice("animal").unwrap_or(Animal::Memerang),
                    side: call.choice("side").unwrap_or(Side::Cream),
                    effort: call.choice("effort").unwrap_or_default(),
                    start: start
                        .transpose()
                        .map_err(Refusal::Fen)?
                        .unwrap_or(Position::start(rules)),
                    follows: None,
                })
            }
            "move" => Self::Move(call.text("move").ok_or(Refusal::MissingOption("move"))?.into()),
            "board" => Self::Board,
            "undo" => Self::Undo,
            "resign" => Self::Resign,
            "help" => Self::Help(call.choice("topic").unwrap_or_default()),
            _ => return Err(Refusal::UnknownCommand),
        })
    }
}

/// Discord enforces the declaration, but the terminal does not, and a client's copy can be stale.
fn check(call: &Call) -> Result<(), Refusal> {
    let spec = find(&call.family, &call.name).ok_or(Refusal::UnknownCommand)?;
    for (name, value) in &call.options {
        let option = spec.options.iter().find(|option| option.name == name);
        let option = option.ok_or_else(|| Refusal::UnknownOption(name.clone()))?;
        if let Takes::OneOf(choices) = option.takes
            && !choices.iter().any(|choice| choice.eq_ignore_ascii_case(value))
        {
            return Err(Refusal::BadChoice(option.name, choices));
        }
    }
    Ok(())
}

impl Call {
    fn text(&self, option: &str) -> Option<&str> {
        self.options.iter().find(|(name, _)| name == option).map(|(_, value)| value.as_str())
    }

    fn choice<T: FromStr>(&self, option: &str) -> Option<T> {
        self.text(option)?.parse().ok()
    }
}
