//! What conversations through the binary cannot reach: a clock to set, and exact orders of events.

mod buttons;
mod clocks;
mod coaching;
mod limits;
mod puzzles;
mod retries;
mod routes;
mod time;
mod tournaments;
mod training;
mod voting;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_trait::async_trait;
use tempfile::TempDir;

use super::services::Tasks;
use super::{
    Call, Chat, Earlier, Failure, Filled, Front, Input, Message, Person, Place, Post, Request,
    Response, Thread, Upload, Value,
};
use crate::clock::{Clock, Timestamp};
use crate::config::HouseRules;
use crate::ids::{ChannelId, InteractionToken, MessageId, ServerId, UserId};
use crate::rules::Rules;
use crate::store::Store;
use crate::wording::Language;

const HOUR: Duration = Duration::from_secs(60 * 60);
const CHANNEL: ChannelId = ChannelId(1);
const ALI: u64 = 1;
const SITI: u64 = 2;

/// A front that records what it is shown, and a clock that moves when told.
#[derive(Default)]
struct Outside {
    shown: Mutex<Vec<Message>>,
    failure: Mutex<Option<Failure>>,
    is_deaf: AtomicBool,
    attempts: AtomicU64,
    searches: AtomicU64,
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

    async fn find(
        &self,
        _: ChannelId,
        _: Earlier,
        _: &Message,
    ) -> Result<Option<MessageId>, Failure> {
        self.searches.fetch_add(1, Ordering::Relaxed);
        Ok(None)
    }

    async fn edit(&self, _: ChannelId, _: MessageId, message: &Message) -> Result<(), Failure> {
        self.show(message).map(drop)
    }

    async fn fill(&self, _: &InteractionToken, message: &Message) -> Result<Filled, Failure> {
        self.show(message).map(|id| Filled { id, is_private: false })
    }

    async fn delete(&self, _: ChannelId, _: MessageId) -> Result<(), Failure> {
        Ok(())
    }

    async fn open_thread(&self, _: &Thread) -> Result<ChannelId, Failure> {
        Err(Failure::Forbidden)
    }

    async fn download(&self, upload: &Upload, _: usize) -> Result<Vec<u8>, Failure> {
        Ok(upload.source.clone().into())
    }

    async fn is_shut(&self, _: ChannelId) -> bool {
        false
    }

    async fn is_listening(&self) -> bool {
        !self.is_deaf.load(Ordering::Relaxed)
    }
}

fn call(name: &str, options: &[(&str, &str)]) -> Input {
    let option = |&(name, text): &(&str, &str)| {
        let upload = Upload { source: text.into(), size: text.len() };
        (name.into(), if name == "file" { Value::File(upload) } else { Value::Text(text.into()) })
    };
    let options = options.iter().map(option).collect();
    Input::Command(Call { family: "dam".into(), name: name.into(), options })
}

fn tap(button: &str) -> Input {
    Input::Tap { button: button.into(), message: MessageId(0), private: false }
}

fn told(response: Response) -> Message {
    match response {
        Response::Tell(message) | Response::Rewrite(message) => message,
        other => panic!("{other:?}"),
    }
}

/// The bot turns a panic into an apology or a line in its log. This fails the test instead.
struct NoPanics(Tasks);

impl Drop for NoPanics {
    fn drop(&mut self) {
        assert!(std::thread::panicking() || self.0.panics() == 0, "the bot panicked");
    }
}

struct Bench {
    chat: Arc<Chat>,
    no_panics: NoPanics,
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
            endgames: None,
            abandon_after: 24 * HOUR,
            erase_after: None,
            flood_limit: None,
            seed: Some(1),
            language: Language::default(),
            privacy_policy: Some(format!("https://{}.org", "a".repeat(60)).parse().unwrap()),
            report_to: Some("b".repeat(200)),
        };
        let (store, _) = Store::open(&folder.path().join("test.sqlite")).unwrap();
        let chat = Chat::open(store, outside.clone(), outside.clone(), house).await.unwrap();
        chat.resume().await;
        chat.settled().await;
        Self { no_panics: NoPanics(chat.services.tasks.clone()), chat, outside, folder }
    }

    async fn restart(self) -> Self {
        let Self { chat, no_panics, outside, folder } = self;
        chat.close();
        chat.settled().await;
        drop((chat, no_panics));
        // Whatever holds the database also holds the clock.
        while Arc::strong_count(&outside) > 1 {
            tokio::task::yield_now().await;
        }
        Self::start(outside, folder).await
    }

    /// Sends a command, without waiting for what follows from it.
    async fn send(&self, name: &str, options: &[(&str, &str)]) -> Response {
        self.send_as(ALI, call(name, options)).await
    }

    async fn send_as(&self, account: u64, input: Input) -> Response {
        self.chat.handle(&self.request(account, input)).await.response
    }

    fn request(&self, account: u64, input: Input) -> Request {
        // Anyone else has the longest name that there can be, once it is escaped.
        let name = match account {
            ALI => "Ali".into(),
            SITI => "Siti".into(),
            _ => "*".repeat(32),
        };
        let place = Place { server: Some(ServerId(1)), channel: CHANNEL, ..Place::default() };
        Request::new(Person::new(UserId(account), name), place, input, self.outside.now())
    }

    async fn act(&self, account: u64, input: Input) -> Response {
        let response = self.send_as(account, input).await;
        self.chat.settled().await;
        response
    }

    /// Taps the newest button whose id has this in it.
    async fn tap(&self, account: u64, part: &str) -> Response {
        let shown = self.outside.shown.lock().unwrap().clone();
        let mut buttons = shown.iter().rev().flat_map(|it| it.rows.iter().flatten());
        self.act(account, tap(&buttons.find(|it| it.id.contains(part)).unwrap().id)).await
    }

    /// Lets time pass and the scheduler notice.
    async fn wait(&self, time: Duration) {
        self.outside.pass(time);
        assert!(self.chat.scheduler.tick().await, "the tick failed");
        self.chat.settled().await;
    }

    async fn command(&self, name: &str, options: &[(&str, &str)]) -> Response {
        self.act(ALI, call(name, options)).await
    }

    /// A command of another family, from a manager with the longest name.
    async fn command_of(&self, family: &str, name: &str, options: &[(&str, &str)]) -> Message {
        let Input::Command(call) = call(name, options) else { unreachable!() };
        let mut request = self.request(ALI, Input::Command(Call { family: family.into(), ..call }));
        request.from.name = "*".repeat(32);
        request.may_manage = true;
        let message = told(self.chat.handle(&request).await.response);
        self.chat.settled().await;
        message
    }

    fn plies(&self) -> usize {
        self.chat.games.peek(CHANNEL).unwrap().game.turns().len()
    }
}
