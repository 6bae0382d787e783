//! What conversations through the binary cannot reach: a clock to set, and exact orders of events.

mod buttons;
mod retries;
mod time;

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use async_trait::async_trait;
use tempfile::TempDir;

use super::{Call, Chat, Failure, Front, Input, Message, Person, Place, Post, Request, Response};
use crate::{
    clock::{Clock, Timestamp},
    config::HouseRules,
    ids::{ChannelId, MessageId, Ticket, UserId},
    rules::Rules,
    store::Store,
    wording::Language,
};

const HOUR: Duration = Duration::from_secs(60 * 60);
const CHANNEL: ChannelId = ChannelId(1);

/// A front that records what it is shown, and a clock that moves when told.
#[derive(Default)]
struct Outside {
    shown: Mutex<Vec<Message>>,
    failure: Mutex<Option<Failure>>,
    attempts: AtomicU64,
    now: AtomicU64,
}

impl Outside {
    fn show(&self, message: &Message) -> Result<MessageId, Failure> {
        let id = MessageId(self.attempts.fetch_add(1, Ordering::Relaxed));
        self.failure.lock().unwrap().clone().map_or(Ok(()), Err)?;
        self.shown.lock().unwrap().push(message.clone());
        Ok(id)
    }

    fn board(&self) -> Message {
        self.shown.lock().unwrap().last().unwrap().clone()
    }

    fn fail_with(&self, failure: Option<Failure>) {
        *self.failure.lock().unwrap() = failure;
    }

    fn pass(&self, time: Duration) {
        self.now.store((self.now() + time).0, Ordering::Relaxed);
    }
}

impl Clock for Outside {
    fn now(&self) -> Timestamp {
        Timestamp(self.now.load(Ordering::Relaxed))
    }
}

#[async_trait]
impl Front for Outside {
    async fn post(&self, _: &Post, message: &Message) -> Result<MessageId, Failure> {
        self.show(message)
    }

    async fn edit(&self, _: ChannelId, _: MessageId, message: &Message) -> Result<(), Failure> {
        self.show(message).map(drop)
    }

    async fn fill(&self, _: &Ticket, message: &Message) -> Result<MessageId, Failure> {
        self.show(message)
    }

    async fn delete(&self, _: ChannelId, _: MessageId) -> Result<(), Failure> {
        Ok(())
    }

    async fn open_thread(&self, _: ChannelId, _: &str, _: UserId) -> Result<ChannelId, Failure> {
        Err(Failure::Forbidden)
    }
}

struct Bench {
    chat: Arc<Chat>,
    outside: Arc<Outside>,
    folder: TempDir,
}

impl Bench {
    async fn new() -> Self {
        Self::start(Arc::default(), TempDir::new().unwrap()).await
    }

    async fn start(outside: Arc<Outside>, folder: TempDir) -> Self {
        let house = HouseRules {
            rules: Rules::default(),
            think_time: Duration::ZERO,
            max_searches: 2,
            abandon_after: 24 * HOUR,
            seed: Some(1),
        };
        let store = Store::open(&folder.path().join("test.sqlite")).unwrap();
        let chat = Chat::open(store, outside.clone(), outside.clone(), house).await.unwrap();
        chat.resume().await;
        chat.settled().await;
        Self { chat, outside, folder }
    }

    async fn restart(self) -> Self {
        let Self { chat, outside, folder } = self;
        chat.close();
        while Arc::strong_count(&chat) > 1 {
            tokio::task::yield_now().await;
        }
        drop(chat);
        Self::start(outside, folder).await
    }

    /// Sends a command, without waiting for what follows from it.
    async fn send(&self, name: &str, options: &[(&str, &str)]) -> Response {
        let options = options.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        let request = Request {
            from: Person { account: UserId(1), name: "Ali".into() },
            place: Place { channel: CHANNEL, ..Place::default() },
            language: Language::English,
            input: Input::Command(Call { family: "dam".into(), name: name.into(), options }),
            ticket: None,
        };
        self.chat.handle(&request).await.response
    }

    async fn command(&self, name: &str, options: &[(&str, &str)]) -> Response {
        let response = self.send(name, options).await;
        self.chat.settled().await;
        response
    }

    async fn plies(&self) -> usize {
        self.chat.table(CHANNEL).unwrap().lock().await.saved.game.turns().len()
    }
}
