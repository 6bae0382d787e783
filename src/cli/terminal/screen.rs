//! The terminal as a front: every message, new or edited, is printed.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use async_trait::async_trait;

use super::buttons::{Buttons, Key, Kind};
use super::drawing;
use crate::chat::{Art, Failure, Filled, Front, Message, Post, Thread, Upload};
use crate::clock::{Clock, SystemClock};
use crate::ids::{ChannelId, InteractionToken, MessageId};

pub(super) struct Screen {
    /// Where pictures and files are written.
    folder: PathBuf,
    next_message: AtomicU64,
    channels: Mutex<BTreeMap<ChannelId, Buttons>>,
}

impl Screen {
    pub(super) fn new(folder: PathBuf) -> Self {
        // Starting from the time keeps ids apart from those stored by earlier runs.
        let next_message = AtomicU64::new(SystemClock.now().0 << 16);
        Self { folder, next_message, channels: Mutex::default() }
    }

    pub(super) fn new_message_id(&self) -> MessageId {
        MessageId(self.next_message.fetch_add(1, Ordering::Relaxed))
    }

    /// Keeps a channel's number from being given to a thread.
    pub(super) fn know(&self, channel: ChannelId) {
        self.channels().entry(channel).or_default();
    }

    pub(super) fn button(&self, channel: ChannelId, wanted: &str) -> Option<Key> {
        self.channels().get(&channel)?.find(wanted).cloned()
    }

    pub(super) fn remove(&self, channel: ChannelId, id: MessageId) {
        self.channels().entry(channel).or_default().remove(id);
    }

    /// Prints an answer, perhaps for one reader only.
    pub(super) fn aside(&self, channel: ChannelId, reader: Option<&String>, message: &Message) {
        let heading = reader
            .map_or_else(|| format!("#{channel}"), |name| format!("#{channel}, only for {name}"));
        self.print(channel, self.new_message_id(), message, &heading, Kind::Aside);
    }

    fn public(&self, channel: ChannelId, id: MessageId, message: &Message) {
        let is_board = message.picture.as_ref().is_some_and(|it| matches!(it.art, Art::Board(_)));
        let kind = if is_board { Kind::Board } else { Kind::Public };
        self.print(channel, id, message, &format!("#{channel}"), kind);
    }

    fn print(&self, channel: ChannelId, id: MessageId, it: &Message, heading: &str, kind: Kind) {
        let mut channels = self.channels();
        let first_number = channels.entry(channel).or_default().show(id, it, kind);

        let mut parts = vec![drawing::heading(heading)];
        parts.extend(it.calls.iter().map(|person| format!("@{}", person.name)));
        parts.push(drawing::markdown(&it.text, SystemClock.now()));
        if let Some(picture) = &it.picture {
            parts.extend(match &picture.art {
                Art::Board(scene) => Some(drawing::board(scene)),
                Art::Chart(chart) => Some(drawing::chart(chart)),
                _ => None,
            });
            let saved = self.save("Picture", picture.art.file_name(), &picture.art.encode());
            parts.push(drawing::small_print(&format!("{}\n{saved}", picture.alt_text)));
        }
        for document in &it.documents {
            let saved = self.save("File", &document.name, &document.bytes);
            parts.push(drawing::small_print(&saved));
        }
        parts.extend(drawing::buttons(&it.rows, first_number));
        // A closed standard output must not stop the game, which is saved all the same.
        writeln!(anstream::stdout(), "{}\n", parts.join("\n")).ok();
    }

    /// Writes an attachment, and says where.
    fn save(&self, what: &str, name: &str, bytes: &[u8]) -> String {
        let path = self.folder.join(name);
        match fs::write(&path, bytes) {
            Ok(()) => format!("{what}: {}", path.display()),
            Err(error) => format!("Could not write {}: {error}", path.display()),
        }
    }

    fn channels(&self) -> MutexGuard<'_, BTreeMap<ChannelId, Buttons>> {
        self.channels.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[async_trait]
impl Front for Screen {
    async fn post(&self, post: &Post, message: &Message) -> Result<MessageId, Failure> {
        let id = self.new_message_id();
        self.public(post.channel, id, message);
        Ok(id)
    }

    async fn edit(&self, at: ChannelId, id: MessageId, message: &Message) -> Result<(), Failure> {
        self.public(at, id, message);
        Ok(())
    }

    async fn fill(&self, _: &InteractionToken, _: &Message) -> Result<Filled, Failure> {
        Err(Failure::Refused("the terminal has no interaction tokens".into()))
    }

    /// What was printed simply scrolls away.
    async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<(), Failure> {
        self.remove(channel, id);
        Ok(())
    }

    async fn open_thread(&self, wanted: &Thread) -> Result<ChannelId, Failure> {
        let mut channels = self.channels();
        let mut thread = ChannelId(2);
        while channels.contains_key(&thread) {
            thread.0 += 1;
        }
        channels.insert(thread, Buttons::default());
        eprintln!("New thread \"{}\": enter it with /go {thread}\n", wanted.title);
        Ok(thread)
    }

    async fn download(&self, upload: &Upload, most: usize) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::new();
        let read =
            File::open(&upload.source).and_then(|it| it.take(most as u64).read_to_end(&mut bytes));
        read.map(|_| bytes).map_err(|error| Failure::Refused(format!("{}: {error}", upload.source)))
    }

    async fn is_shut(&self, _: ChannelId) -> bool {
        false
    }

    async fn is_listening(&self) -> bool {
        true
    }
}
