//! `damhaji doctor --channel`: does in a real channel what a game does, and clears up after it.

use anyhow::Result;

use super::api::Api;
use super::front::{created, post_request};
use super::incoming::TEXT_CHANNEL;
use super::payload::{Channel, Flagged};
use crate::chat::{Art, Button, Failure, Front, Message, Picture, Post, Style, Thread};
use crate::config::Connection;
use crate::ids::{ChannelId, MessageId};
use crate::render::Scene;
use crate::rules::{Position, Rules, Side};
use crate::session::Archiving;

pub(crate) enum Verdict {
    Passed,
    /// Games work there, with this difference.
    Limited(&'static str),
    /// What Discord said, and the cure.
    Failed(String),
}

struct Trial {
    api: Api,
    channel: ChannelId,
    steps: Vec<(&'static str, Verdict)>,
    board: Option<MessageId>,
    thread: Option<ChannelId>,
    reply: Option<MessageId>,
}

/// Gives each step that was tried, with how it went.
pub(crate) async fn run(
    token: &str,
    connection: &Connection,
    channel: ChannelId,
) -> Result<Vec<(&'static str, Verdict)>> {
    let api = Api::new(token, connection)?;
    let mut trial =
        Trial { api, channel, steps: Vec::new(), board: None, thread: None, reply: None };
    trial.play().await;
    trial.clear_up().await;
    Ok(trial.steps)
}

impl Trial {
    /// Stops at the first step that fails.
    async fn play(&mut self) -> Option<()> {
        let channel = self.channel;
        let found = self.api.get(format!("channels/{channel}")).await;
        let cure = "invite the bot to that server, and allow it View Channel there";
        let found: Channel = self.note("finding the channel", found, cure)?;

        let posted = self.post(channel, Side::Cream).await;
        let cure =
            "allow the bot Send Messages and Attach Files there; a forum or a category takes none";
        let posted = self.note("posting a board", posted, cure)?;
        let board = *self.board.insert(MessageId(posted.id.0));
        if posted.attachments.is_empty() {
            let why = "Discord limits them in this server, so boards are shown as text";
            self.steps.push(("uploads", Verdict::Limited(why)));
        }

        let edited = self.api.edit(channel, board, &board_from(Side::Red)).await;
        self.note(
            "editing the board",
            edited,
            "allow the bot View Channel and Attach Files there",
        )?;
        if found.kind != TEXT_CHANNEL {
            let why = "this kind of channel has none, so games are played in the channel itself";
            self.steps.push(("threads", Verdict::Limited(why)));
            return None;
        }

        let title = String::from("Dam haji: a test");
        let thread = Thread {
            home: channel,
            from: Some(board),
            neutral_title: title.clone(),
            title,
            guests: Vec::new(),
            is_brief: true,
        };
        let opened = self.api.open_thread(&thread).await;
        let thread =
            self.note("starting a thread", opened, "allow the bot Create Public Threads there")?;
        self.thread = Some(thread);

        let posted = self.post(thread, Side::Cream).await;
        let posted = self.note(
            "posting in the thread",
            posted,
            "allow the bot Send Messages in Threads there",
        )?;
        self.reply = Some(MessageId(posted.id.0));
        Some(())
    }

    async fn clear_up(&mut self) {
        let Some(board) = self.board else { return };
        let mut result = Ok(());
        if let Some((thread, reply)) = self.thread.zip(self.reply) {
            result = self.api.delete(thread, reply).await;
        }
        // Deleting a thread takes Manage Threads, for which the bot does not ask.
        if let Some(thread) = self.thread
            && self.api.set_archiving(thread, Archiving::AtOnce).await.is_err()
        {
            let why = "Discord refused, so threads stay open for up to a week; allow the bot Manage Threads";
            self.steps.push(("archiving the thread", Verdict::Limited(why)));
        }
        let result = result.and(self.api.delete(self.channel, board).await);
        self.note("clearing up", result, "delete the test board by hand");
    }

    async fn post(&self, channel: ChannelId, viewer: Side) -> Result<Flagged, Failure> {
        let post = Post { channel, reply_to: None, nonce: rand::random::<u64>().to_string() };
        created(self.api.fetch(post_request(&post, &board_from(viewer))).await?)
    }

    /// `cure` is for a refusal that has no cure of its own.
    fn note<T>(&mut self, step: &'static str, result: Result<T, Failure>, cure: &str) -> Option<T> {
        let verdict = result.as_ref().err().map_or(Verdict::Passed, |failure| {
let cure = match failure {
Failure::ChannelGone => "copy its id again: with Developer Mode on, right-click it and choose Copy Channel ID",
Failure::Filtered => "exempt the bot's role from the server's AutoMod rules",
Failure::Transient { .. } | Failure::EditLimit { .. } => "try again in a minute",
_ => cure,
};
Verdict::Failed(format!("{failure}: {cure}"))
});
        self.steps.push((step, verdict));
        result.ok()
    }
}

fn board_from(viewer: Side) -> Message {
    let art = Art::Board(Scene::new(Position::start(Rules::default())).seen_from(viewer));
    let button = Button { id: "test".into(), label: "Test".into(), style: Style::Quiet };
    let message = Message::with_row("This is a test, and it will go in a moment.".into(), [button]);
    message.showing(Box::new(Picture { art, alt_text: "The starting position.".into() }))
}
