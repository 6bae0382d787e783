//! `/dam help`: a page for each topic, with a button to each of the others.

use std::sync::{Arc, OnceLock};

use strum::IntoEnumIterator;

use super::buttons::{HelpButton, LessonButton, Topic};
use crate::chat::games::{Games, Link};
use crate::chat::protocol::{
    Action, Family, Feature, Message, Request, Response, Result, Router, Spec, commands, names,
};
use crate::chat::services::Settings;
use crate::coach::Lesson;
use crate::wording::say;

commands! {
    AskForHelp(Dam "help", "about-help") {
        topic: Topic = choice("about-option-topic").or(Topic::default()),
    }
}

pub(crate) struct Help {
    pub games: Arc<Games>,
    pub settings: Arc<Settings>,
    /// Set once every feature has declared its commands.
    pub commands: Arc<OnceLock<Vec<Spec>>>,
}

impl Feature for Help {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router
            .of(self)
            .command_as(|AskForHelp { topic }| topic, Self::open)
            .button_as(Link::Help, |_| Topic::default(), Self::open)
            .buttons(Self::turn_to);
    }
}

impl Help {
    async fn turn_to(&self, request: &Request, button: HelpButton) -> Result<Response> {
        let HelpButton::Open(topic) = button;
        self.open(request, topic).await.map(Response::Rewrite)
    }

    #[expect(clippy::unused_async, reason = "every handler is async")]
    async fn open(&self, request: &Request, topic: Topic) -> Result<Message> {
        let language = request.language;
        let server = request.place.server;
        let game = self.games.peek(request.place.channel);
        let rules = game.map_or(self.settings.rules(server), |it| it.game.position().rules());
        let variant = names::variant(language, rules).map(|line| format!("- {line}")).join("\n");
        let text = match topic {
            Topic::Playing => {
                let typing = if request.place.token_only {
                    say!(language, "help-typing-command")
                } else if self.settings.hears_bare_moves(server) {
                    say!(language, "help-typing-bare")
                } else {
                    say!(language, "help-typing-mention")
                };
                let commands = self.list(&[Family::Dam], |_, name| name).join(" ");
                say!(language, "help-playing", typing, commands, rules, variant)
            }
            Topic::Learning => say!(language, "help-learning"),
            Topic::Friends => say!(language, "help-friends"),
            Topic::Tournaments if request.place.token_only => say!(language, "help-no-tournaments"),
            Topic::Tournaments => say!(language, "help-tournaments"),
            Topic::Commands => {
                // Tournaments have a page of their own.
                let line = |spec: &Spec, name| format!("- {name}: {}", say!(language, spec.about));
                let commands = self.list(&[Family::Dam, Family::DamAdmin], line).join("\n");
                let report = self.settings.where_to_report(language);
                say!(language, "help-commands", commands, report)
            }
            Topic::Rules => {
                let pieces = rules.board.pieces_per_side();
                say!(language, "help-rules", rules, pieces, variant)
            }
            Topic::Animals => say!(language, "help-animals"),
            Topic::Tips => say!(language, "help-tips"),
            Topic::Background => say!(language, "help-background"),
        };
        let button =
            |page| HelpButton::Open(page).button(say!(language, "button-topic", topic = page));
        let mut message =
            Message::with_row(text, Topic::iter().filter(|&page| page != topic).map(button));
        if matches!(topic, Topic::Playing | Topic::Learning | Topic::Rules | Topic::Tips) {
            let lesson = LessonButton::open(rules, Lesson::Step, 0);
            let row = vec![
                lesson.button(say!(language, "button-first-lesson")).main(),
                LessonButton::Board(rules).button(say!(language, "button-rule-pictures")).main(),
            ];
            message.rows.insert(0, row);
        }
        Ok(message)
    }

    /// `describe` is given each command of these families, with its full name as code.
    fn list(&self, families: &[Family], describe: impl Fn(&Spec, String) -> String) -> Vec<String> {
        let specs =
            self.commands.get().into_iter().flatten().filter(|it| families.contains(&it.family));
        specs.map(|it| describe(it, format!("`/{} {}`", it.family, it.name))).collect()
    }
}
