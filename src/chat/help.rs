//! `/dam help`: a page for each topic, with a button to each of the others.

use strum::{Display, EnumIter, EnumString, IntoEnumIterator, VariantNames};

use super::{
    Button, Chat, Message, Request, Style,
    button::{Action, ButtonId},
    commands::{FAMILIES, Spec},
};
use crate::{
    ids::GameId,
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
            None => self.house.rules,
        };
        let variant = variant(language, rules);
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
                    commands = commands(language),
                    rules = rules,
                    variant = variant
                )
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
            let id = ButtonId { game: GameId::default(), revision: 0, action: Action::Help(page) };
            Button::new(&id, say!(language, "button-topic", topic = page), Style::Quiet)
        };
        Message::with_row(text, Topic::iter().filter(|&page| page != topic).map(button).collect())
    }
}

/// The rules that differ from table to table.
fn variant(language: Language, rules: Rules) -> String {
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
    format!("- {haji}\n- {missed}\n- {captures}")
}

fn commands(language: Language) -> String {
    let lines = FAMILIES.iter().flat_map(|family| {
        let line =
            |it: &Spec| format!("- `/{} {}`: {}", family.name, it.name, say!(language, it.about));
        family.commands.iter().map(line)
    });
    lines.collect::<Vec<_>>().join("\n")
}
