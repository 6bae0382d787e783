//! `/dam help`: a page for each topic, with a button to each of the others.

use std::sync::{Arc, OnceLock};

use strum::IntoEnumIterator;

use super::buttons::{DrillButton, HelpButton, LessonButton, PuzzleButton, Topic};
use crate::chat::games::{Games, Link, PlayAgain};
use crate::chat::protocol::{
    Action, Family, Feature, Message, Price, Request, Response, Result, Router, Spec, commands,
    names,
};
use crate::chat::services::{Flood, Settings};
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
    pub flood: Arc<Flood>,
    /// Set once every feature has declared its commands.
    pub commands: Arc<OnceLock<Vec<Spec>>>,
}

impl Feature for Help {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router
            .of(self)
            .command_as(|AskForHelp { topic }| topic, Self::open)
            .button_as(Link::Help, |_| Topic::default(), Self::open)
            .buttons(Self::turn_to)
            .add(Self::greet, |request| request.asks_for_help().then_some(Ok((Price::Free, ()))));
    }
}

impl Help {
    /// The answer to a mention is public, so it is short, and its buttons open private messages.
    #[expect(clippy::unused_async, reason = "every handler is async")]
    async fn greet(&self, request: &Request, (): ()) -> Result<Response> {
        // Answering a flood in public would only double it.
        if self.flood.charge(request, Price::Usual).is_err() {
            return Ok(Response::Nothing);
        }
        let language = request.language;
        let mut row = vec![
            Link::Lesson.button(say!(language, "button-first-lesson")),
            Link::Help.button(say!(language, "button-help")),
        ];
        let game = self.games.peek(request.place.channel);
        if game.is_some_and(|it| it.side_of(request.from.account).is_some()) {
            return Ok(Response::Tell(Message::with_row(say!(language, "help-in-game"), row)));
        }
        row.insert(0, PlayAgain::Even.button(say!(language, "button-play")).main());
        row.insert(1, Link::Opponents.button(say!(language, "button-opponents")));
        Ok(Response::Tell(Message::with_row(say!(language, "help-greeting"), row)))
    }

    async fn turn_to(&self, request: &Request, button: HelpButton) -> Result<Response> {
        let HelpButton::Open(topic) = button;
        self.open(request, topic).await.map(Response::Rewrite)
    }

    #[expect(clippy::unused_async, reason = "every handler is async")]
    async fn open(&self, request: &Request, topic: Topic) -> Result<Message> {
        let language = request.language;
        let server = request.place.server;
        let rules = self.games.rules_in_force(&request.place);
        let in_words = names::rules(language, rules);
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
                say!(language, "help-playing", typing, commands, rules = in_words, variant)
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
                say!(language, "help-rules", rules = in_words, pieces, variant)
            }
            Topic::Animals => say!(language, "help-animals", animals = say!(language, "animals")),
            Topic::Tips => say!(language, "help-tips"),
            Topic::Background => say!(language, "help-background"),
        };
        let button =
            |page| HelpButton::Open(page).button(say!(language, "button-topic", topic = page));
        let mut message =
            Message::with_row(text, Topic::iter().filter(|&page| page != topic).map(button));
        if matches!(topic, Topic::Playing | Topic::Learning | Topic::Rules | Topic::Tips) {
            let lesson = LessonButton::open(rules, Lesson::Step, 0);
            let mut row = vec![
                lesson.button(say!(language, "button-first-lesson")).main(),
                LessonButton::Board(rules).button(say!(language, "button-rule-pictures")).main(),
            ];
            if topic == Topic::Learning {
                row.push(PuzzleButton::Next.button(say!(language, "button-a-puzzle")));
                row.push(DrillButton::Any.button(say!(language, "button-drill")));
            }
            message.rows.insert(0, row);
        } else if topic == Topic::Animals {
            message
                .rows
                .insert(0, vec![Link::Opponents.button(say!(language, "button-opponents")).main()]);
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
