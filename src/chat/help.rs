//! `/dam help`: a page for each topic, with a button to each of the others.

use strum::{Display, EnumIter, EnumString, IntoEnumIterator, VariantNames};

use super::{
    Button, Chat, Message, Request, Style,
    button::{Action, ButtonId},
    coaching::invitations,
    commands::{FAMILIES, Reach, Spec},
};
use crate::{
    rules::{Captures, Haji, Missed, Rules},
    wording::{Language, say},
};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumIter, EnumString, VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(super) enum Topic {
    #[default]
    Playing,
    Learning,
    Friends,
    Tournaments,
    Commands,
    Rules,
    Animals,
    Tips,
    Background,
}

impl Chat {
    pub(super) async fn help(&self, request: &Request, topic: Topic) -> Message {
        let language = request.language;
        let rules = match self.table(request.place.channel) {
            Some(handle) => handle.lock().await.saved.game.position().rules(),
            None => self.defaults(request.place.server).rules,
        };
        let variant = variant(language, rules).map(|line| format!("- {line}")).join("\n");
        let text = match topic {
            Topic::Playing => {
                let typing = if self.hears_bare_moves(request.place.server.is_some()) {
                    say!(language, "help-typing-bare")
                } else {
                    say!(language, "help-typing-mention")
                };
                say!(
                    language,
                    "help-playing",
                    typing = typing,
                    commands = command_names(),
                    rules = rules,
                    variant = variant
                )
            }
            Topic::Learning => say!(language, "help-learning"),
            Topic::Friends => say!(language, "help-friends"),
            Topic::Tournaments => say!(language, "help-tournaments"),
            Topic::Commands => {
                let report = self.where_to_report(language);
                say!(language, "help-commands", commands = commands(language), report = report)
            }
            Topic::Rules => say!(
                language,
                "help-rules",
                rules = rules,
                pieces = rules.board.pieces_per_side(),
                variant = variant
            ),
            Topic::Animals => say!(language, "help-animals"),
            Topic::Tips => say!(language, "help-tips"),
            Topic::Background => say!(language, "help-background"),
        };
        let button = |page| {
            let id = ButtonId::of_no_game(Action::Help(page));
            Button::new(&id, say!(language, "button-topic", topic = page), Style::Quiet)
        };
        let mut message =
            Message::with_row(text, Topic::iter().filter(|&page| page != topic).map(button));
        if matches!(topic, Topic::Playing | Topic::Learning | Topic::Rules | Topic::Tips) {
            message.rows.insert(0, invitations(language, rules));
        }
        message
    }

    pub(super) fn where_to_report(&self, language: Language) -> String {
        match &self.house.report_to {
            Some(contact) => say!(language, "report-to", contact = contact),
            None => say!(language, "report-to-operator"),
        }
    }
}

/// The rules that differ from table to table.
pub(super) fn variant(language: Language, rules: Rules) -> [String; 3] {
    let haji = match rules.haji {
        Haji::Flying => say!(language, "help-haji-flying"),
        Haji::Onward => say!(language, "help-haji-onward"),
        Haji::Short => say!(language, "help-haji-short"),
    };
    let missed = match rules.missed {
        Missed::Forced => say!(language, "help-forced"),
        Missed::Huff => say!(language, "help-huff"),
    };
    let captures = match rules.captures {
        Captures::Any => say!(language, "help-any"),
        Captures::Most => say!(language, "help-most"),
    };
    [haji, missed, captures]
}

/// Those that anyone can use anywhere.
fn command_names() -> String {
    let families = FAMILIES.iter().filter(|family| family.reach == Reach::Everywhere);
    let names = families.flat_map(|family| {
        family.commands.iter().map(|it| format!("`/{} {}`", family.name, it.name))
    });
    names.collect::<Vec<_>>().join(" ")
}

/// Tournaments have a page of their own.
fn commands(language: Language) -> String {
    let lines =
        FAMILIES.iter().filter(|family| family.reach != Reach::Servers).flat_map(|family| {
            let line = |it: &Spec| {
                format!("- `/{} {}`: {}", family.name, it.name, say!(language, it.about))
            };
            family.commands.iter().map(line)
        });
    lines.collect::<Vec<_>>().join("\n")
}
