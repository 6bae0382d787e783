//! `damhaji play`: a channel in the terminal, on the same `chat` layer as Discord.

mod drawing;
mod screen;
mod typed;

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
    sync::Arc,
};

use anyhow::{Context, Result};
use tokio::io::{AsyncBufReadExt, BufReader};

use self::{screen::Screen, typed::Typed};
use crate::{
    chat::{Chat, Input, Person, Place, Request, Response},
    clock::SystemClock,
    config::HouseRules,
    ids::{ChannelId, ServerId, UserId},
    store::Store,
    wording::Language,
};

const MAIN_CHANNEL: ChannelId = ChannelId(1);
const FIRST_SPEAKER: &str = "Player";

const GUIDE: &str = "\
Type as you would in Discord:
  /dam play animal:harimau   start a game; /dam help lists the commands
  c3-d4                      a move, or any chat
  2                          press button 2
  /as NAME                   speak as someone else
  /go N                      go to channel or thread N
  /quit                      leave; games are kept";

pub(super) async fn run(store: Store, house: HouseRules, picture: PathBuf) -> Result<()> {
    let screen = Arc::new(Screen::new(picture));
    let chat = Chat::open(store, screen.clone(), Arc::new(SystemClock), house)
        .await
        .context("cannot load the games")?;
    chat.channels().into_iter().for_each(|channel| screen.know(channel));
    let mut visitor =
        Visitor { chat, screen, speaker: person(FIRST_SPEAKER), channel: MAIN_CHANNEL };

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
        let Some(line) = lines.next_segment().await? else { return Ok(()) };
        match Typed::read(&String::from_utf8_lossy(&line)) {
            Typed::Quit => return Ok(()),
            Typed::Guide => eprintln!("{GUIDE}"),
            Typed::As(name) => visitor.speaker = person(&name),
            Typed::Go(channel) => visitor.go(channel).await,
            Typed::Command(call) => visitor.send(Input::Command(call)).await,
            Typed::Press(number) => match visitor.screen.button(visitor.channel, number) {
                Some((message, button)) => visitor.send(Input::Tap { button, message }).await,
                None => eprintln!("There is no button {number}."),
            },
            Typed::Text { text, addressed } => {
                visitor
                    .send(Input::Text { text, message: visitor.screen.new_message_id(), addressed })
                    .await;
            }
        }
    }
}

struct Visitor {
    chat: Arc<Chat>,
    screen: Arc<Screen>,
    speaker: Person,
    channel: ChannelId,
}

impl Visitor {
    async fn go(&mut self, channel: ChannelId) {
        self.channel = channel;
        self.screen.know(channel);
        // A terminal keeps no messages, so a game from an earlier run has to be shown again.
        self.chat.settled().await;
        if self.chat.channels().contains(&channel) && self.screen.button(channel, 1).is_none() {
            self.send(Input::Command(typed::call("dam board"))).await;
        }
    }

    async fn send(&self, input: Input) {
        let place = Place {
            server: Some(ServerId(1)),
            channel: self.channel,
            thread_home: Some(self.channel),
            ..Place::default()
        };
        let request = Request {
            from: self.speaker.clone(),
            place,
            language: Language::default(),
            input,
            ticket: None,
        };
        let answer = self.chat.handle(&request).await;
        if let Response::Tell(message) | Response::Rewrite(message) = &answer.response {
            let is_private = !matches!(request.input, Input::Text { .. });
            self.screen.aside(self.channel, is_private.then_some(&self.speaker.name), message);
        }
    }
}

/// The same name is the same person in every run, whatever its case.
fn person(name: &str) -> Person {
    let account = name
        .to_lowercase()
        .bytes()
        .fold(0_u64, |id, byte| id.wrapping_mul(257).wrapping_add(byte.into()));
    Person { account: UserId(account), name: name.into() }
}
