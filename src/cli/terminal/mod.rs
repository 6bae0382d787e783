//! `damhaji play`: a channel in the terminal, on the same `chat` layer as Discord.

mod buttons;
mod drawing;
mod form;
mod screen;
mod typed;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use tokio::io::{AsyncBufReadExt, BufReader};

use self::buttons::Kind;
use self::form::OpenForm;
use self::screen::Screen;
use self::typed::{Typed, person};
use crate::chat::{Chat, Input, Notification, Person, Place, Request, Response};
use crate::clock::{Clock, SystemClock};
use crate::config::HouseRules;
use crate::ids::{ChannelId, ServerId};
use crate::store::Store;

const MAIN_CHANNEL: ChannelId = ChannelId(1);
const FIRST_SPEAKER: &str = "Player";

const GUIDE: &str = "\
Type as you would in Discord:
  /dam play animal:harimau   start a game; /dam help lists the commands
  c3-d4                      a move, or any chat
  2, /press Accept           press a button, by its number or its label
  /as NAME                   speak as someone else
  /go N                      go to channel or thread N
  /quit                      leave; games are kept";

pub(super) async fn run(store: Store, house: HouseRules, folder: PathBuf) -> Result<()> {
    let screen = Arc::new(Screen::new(folder));
    let chat = Chat::open(store, screen.clone(), Arc::new(SystemClock), house)
        .await
        .context("cannot load the games")?;
    for channel in [chat.channels(), chat.match_threads().await].concat() {
        screen.know(channel);
    }
    let mut visitor =
        Visitor { chat, screen, speaker: person(FIRST_SPEAKER), channel: MAIN_CHANNEL, form: None };

    eprintln!("{GUIDE}\n");
    visitor.chat.resume().await;
    visitor.go(MAIN_CHANNEL).await;
    let mut lines = BufReader::new(tokio::io::stdin()).split(b'\n');
    loop {
        // Waiting for the animal keeps a piped script in step with the game.
        visitor.chat.settled().await;
        if io::stdin().is_terminal() {
            eprint!("{} in #{}> ", visitor.speaker.name, visitor.channel);
        }
        let Some(line) = lines.next_segment().await? else { break };
        let line = String::from_utf8_lossy(&line);
        // A command leaves a form unanswered.
        if let Some(mut form) = visitor.form.take().filter(|_| !line.starts_with('/')) {
            match form.read(&line) {
                Some(input) => visitor.send(input).await,
                None => visitor.form = Some(form),
            }
            continue;
        }
        match Typed::read(&line, visitor.chat.commands()) {
            Typed::Quit => break,
            Typed::Guide => eprintln!("{GUIDE}"),
            Typed::As(name) => visitor.speaker = person(&name),
            Typed::Go(channel) => visitor.go(channel).await,
            Typed::Command(call) => visitor.send(Input::Command(call)).await,
            Typed::Press(wanted) => match visitor.screen.button(visitor.channel, &wanted) {
                Some(key) => {
                    let message = key.message;
                    let private = key.kind == Kind::Aside;
                    visitor.send(Input::Tap { button: key.id, message, private }).await;
                }
                None => eprintln!("There is no button {wanted}."),
            },
            Typed::Text { text, addressed } => {
                let message = visitor.screen.new_message_id();
                visitor.send(Input::Text { text, message, addressed }).await;
            }
        }
    }
    Ok(visitor.chat.put_away().await?)
}

struct Visitor {
    chat: Arc<Chat>,
    screen: Arc<Screen>,
    speaker: Person,
    channel: ChannelId,
    form: Option<OpenForm>,
}

impl Visitor {
    async fn go(&mut self, channel: ChannelId) {
        self.channel = channel;
        self.screen.know(channel);
        // A terminal keeps no messages, so a game from an earlier run has to be shown again.
        self.chat.settled().await;
        if self.screen.button(channel, "1").is_none() {
            self.chat.notify(Notification::Reshow(channel)).await;
        }
    }

    async fn send(&mut self, input: Input) {
        let place = Place {
            server: Some(ServerId(1)),
            channel: self.channel,
            is_thread: self.channel != MAIN_CHANNEL,
            thread_home: Some(MAIN_CHANNEL),
            ..Place::default()
        };
        let mut request = Request::new(self.speaker.clone(), place, input, SystemClock.now());
        request.may_manage = true;
        let mut answer = self.chat.handle(&request).await;
        if let (Response::Rewrite(_) | Response::Dismiss, Input::Tap { message, .. }) =
            (&answer.response, &request.input)
        {
            self.screen.remove(self.channel, *message);
        }
        if let Response::Ask(form) = &answer.response {
            self.form = Some(OpenForm::show(form.clone()));
        }
        if let Response::Tell(message) | Response::Rewrite(message) = &answer.response {
            let is_private = !matches!(request.input, Input::Text { .. });
            self.screen.aside(self.channel, is_private.then_some(&self.speaker.name), message);
        }
        while let Some(message) = answer.replacement().await {
            self.screen.aside(self.channel, Some(&self.speaker.name), &message);
        }
    }
}
