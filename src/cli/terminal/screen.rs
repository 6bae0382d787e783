//! The terminal as a front: every message, new or edited, is printed.

use std::{
    collections::BTreeMap,
    fs,
    io::Write,
    path::PathBuf,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
};

use async_trait::async_trait;

use super::drawing;
use crate::{
    chat::{Failure, Front, Message, Post},
    clock::{Clock, SystemClock},
    ids::{ChannelId, MessageId, Ticket, UserId},
};

pub(super) struct Screen {
    picture: PathBuf,
    next_message: AtomicU64,
    channels: Mutex<BTreeMap<ChannelId, Buttons>>,
}

/// The buttons that can be pressed in a channel, numbered from 1: the board's, then those of the
/// latest aside.
#[derive(Default)]
struct Buttons {
    all: Vec<(MessageId, String)>,
    on_board: usize,
}

impl Screen {
    pub(super) fn new(picture: PathBuf) -> Self {
        // Starting from the time keeps ids apart from those stored by earlier runs.
        let next_message = AtomicU64::new(SystemClock.now().0 << 16);
        Self { picture, next_message, channels: Mutex::default() }
    }

    pub(super) fn new_message_id(&self) -> MessageId {
        MessageId(self.next_message.fetch_add(1, Ordering::Relaxed))
    }

    /// Keeps a channel's number from being given to a thread.
    pub(super) fn know(&self, channel: ChannelId) {
        self.channels().entry(channel).or_default();
    }

    pub(super) fn button(&self, channel: ChannelId, number: usize) -> Option<(MessageId, String)> {
        self.channels().get(&channel)?.all.get(number.checked_sub(1)?).cloned()
    }

    /// Prints a message that is not the board, perhaps for one reader only.
    pub(super) fn aside(&self, channel: ChannelId, reader: Option<&String>, message: &Message) {
        let heading = reader
            .map_or_else(|| format!("#{channel}"), |name| format!("#{channel}, only for {name}"));
        self.print(channel, self.new_message_id(), message, &heading, false);
    }

    fn board(&self, channel: ChannelId, id: MessageId, message: &Message) {
        self.print(channel, id, message, &format!("#{channel}"), true);
    }

    fn print(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
        heading: &str,
        is_board: bool,
    ) {
        let mut channels = self.channels();
        let buttons = channels.entry(channel).or_default();
        if is_board || !message.rows.is_empty() {
            buttons.all.truncate(if is_board { 0 } else { buttons.on_board });
        }
        let first_number = buttons.all.len() + 1;
        buttons.all.extend(message.rows.iter().flatten().map(|button| (id, button.id.clone())));
        if is_board {
            buttons.on_board = buttons.all.len();
        }

        let mut parts = vec![drawing::heading(heading), drawing::markdown(&message.text)];
        if let Some(picture) = &message.picture {
            parts.push(drawing::board(&picture.scene));
            let path = self.picture.display();
            parts.push(drawing::small_print(
                &match fs::write(&self.picture, picture.scene.to_png()) {
                    Ok(()) => format!("{}\nPicture: {path}", picture.alt_text),
                    Err(error) => format!("{}\nCould not write {path}: {error}", picture.alt_text),
                },
            ));
        }
        parts.extend(drawing::buttons(&message.rows, first_number));
        // With nobody reading, the game is still saved.
        writeln!(anstream::stdout(), "{}\n", parts.join("\n")).ok();
    }

    fn channels(&self) -> MutexGuard<'_, BTreeMap<ChannelId, Buttons>> {
        self.channels.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[async_trait]
impl Front for Screen {
    async fn post(&self, post: &Post, message: &Message) -> Result<MessageId, Failure> {
        let id = self.new_message_id();
        self.board(post.channel, id, message);
        Ok(id)
    }

    async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
    ) -> Result<(), Failure> {
        self.board(channel, id, message);
        Ok(())
    }

    async fn fill(&self, _: &Ticket, _: &Message) -> Result<MessageId, Failure> {
        Err(Failure::Refused("the terminal gives out no tickets".into()))
    }

    /// An old board simply scrolls away.
    async fn delete(&self, _: ChannelId, _: MessageId) -> Result<(), Failure> {
        Ok(())
    }

    async fn open_thread(
        &self,
        _: ChannelId,
        title: &str,
        _: UserId,
    ) -> Result<ChannelId, Failure> {
        let mut channels = self.channels();
        let mut thread = ChannelId(2);
        while channels.contains_key(&thread) {
            thread.0 += 1;
        }
        channels.insert(thread, Buttons::default());
        eprintln!("New thread \"{title}\": enter it with /go {thread}\n");
        Ok(thread)
    }
}
