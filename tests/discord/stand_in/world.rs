//! What the stand-in's Discord holds, for its routes to change and for tests to look at.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::ops::Range;
use std::time::{Duration, Instant, SystemTime};

use serde_json::{Value, json};

use super::gateway::Session;

pub const TOKEN: &str = "the.secret.token";
pub const BOT: u64 = 100;
pub const SERVER: u64 = 200;
pub const LOUNGE: u64 = 300;
pub const DIRECT: u64 = 301;
/// A group conversation, once a test has made it.
pub const GROUP: u64 = 302;
/// A role that Mei has.
pub const REFEREES: u64 = 77;

pub const MESSAGE_CONTENT: u64 = 1 << 15;
pub const SEND_MESSAGES: u64 = 1 << 11;
pub const USE_EXTERNAL_APPS: u64 = 1 << 50;
pub const ATTACH_FILES: u64 = 1 << 15;
pub const READ_HISTORY: u64 = 1 << 16;
pub const CREATE_THREADS: u64 = 1 << 35;
pub const SEND_IN_THREADS: u64 = 1 << 38;
pub const CREATE_EVENTS: u64 = 1 << 44;
pub const MANAGE_SERVER: u64 = 1 << 5;
/// What the invite link asks for.
pub const INVITED_PERMISSIONS: u64 = 309_237_763_072;

#[derive(Default)]
pub struct World {
    pub allows_message_content: bool,
    /// Whether every event is sent twice.
    pub repeats_events: bool,
    pub permissions: u64,
    /// A word that the server's filter blocks.
    pub banned_word: Option<&'static str>,
    pub channels: HashMap<u64, Channel>,
    pub messages: BTreeMap<u64, Message>,
    pub interactions: HashMap<u64, Interaction>,
    /// By channel.
    pub latest_interactions: HashMap<u64, u64>,
    pub commands: Value,
    /// The server's scheduled events, as Discord would list them.
    pub scheduled_events: BTreeMap<u64, Value>,
    /// The intents of each identify.
    pub identifies: Vec<u64>,
    /// How many there may be before the token is reset.
    pub identifies_allowed: usize,
    pub shards: u64,
    /// By shard.
    pub sessions: HashMap<u64, Session>,
    /// While this is set, events gather here instead of being sent.
    pub held: Option<Vec<(&'static str, Value)>>,
    /// While this is set, each version of each message gathers here, without its picture's bytes.
    pub shown: Option<Vec<Message>>,
    pub interactions_endpoint: Option<&'static str>,
    pub gateway: Gateway,
    /// How long before it is sent each event is stamped.
    pub lag: Duration,
    /// What people have attached, by id.
    pub uploads: HashMap<u64, Vec<u8>>,
    /// Which user or role was pinged, in which channel. With `None`, any ping is a violation.
    pub pings: Option<Vec<(u64, u64)>>,
    /// Each is used up by the first request that it matches.
    pub faults: Vec<Fault>,
    /// How many threads can be opened in a second.
    pub thread_limit: Option<Bucket>,
    /// The limits that the bot has broken. A test fails if there is any.
    pub violations: Vec<String>,
    /// The messages by their nonces, which Discord forgets after a few minutes.
    pub nonces: HashMap<String, u64>,
    pub(super) used_up: HashMap<String, Instant>,
    pub global_limit: Bucket,
    pub settings: Settings,
    /// Changes each interaction before it is sent.
    pub tamper: Option<fn(&mut Value)>,
    /// How much longer a request takes if it has a file.
    pub upload_time: Duration,
    /// How many edits of messages over an hour old there can be in a second.
    pub old_edit_limit: Option<Bucket>,
    /// The proxy turns every request away between these times.
    pub(super) blocked: Option<Range<Instant>>,
    /// While this is set, each request gathers here, with whether it had a file.
    pub requests: Option<Vec<(String, bool)>>,
    /// The path at which each session was resumed, and the sequence number in each heartbeat.
    pub resumes: Vec<String>,
    pub heartbeats: Vec<Option<u64>>,
    ids_made: u64,
}

/// How the application and the server differ from the usual.
#[derive(Default)]
pub struct Settings {
    pub lacks_user_install: bool,
    pub limits_uploads: bool,
    /// The bot is not a member of the server.
    pub has_no_bot: bool,
}

#[derive(Default)]
pub struct Bucket {
    pub size: usize,
    pub refusals: usize,
    pub(super) taken: VecDeque<Instant>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Gateway {
    #[default]
    Up,
    /// The connection stays open, and nothing passes either way.
    Silent,
}

#[derive(Clone, Default)]
pub struct Channel {
    /// Discord's number: 0 for text, 1 for direct, 3 for a group, 11 for a public thread, 12 for a
    /// private one and 15 for a forum.
    pub kind: u64,
    pub parent: Option<u64>,
    pub name: String,
    pub members: Vec<u64>,
    /// In minutes. Only a thread that the bot has opened has one.
    pub archive_after: Option<u64>,
    pub archived: bool,
    pub locked: bool,
    /// The bot has lost View Channel there, or has not been added to a private thread.
    pub hidden: bool,
}

/// A message from the bot.
#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub private: bool,
    pub silent: bool,
    pub reply_to: Option<u64>,
    /// The `content`, with each mention of a command written as its name.
    pub text: String,
    pub content: String,
    /// Labels and ids.
    pub buttons: Vec<(String, String)>,
    pub pictures: Vec<Picture>,
    /// The other attachments, by name.
    pub documents: Vec<(String, String)>,
}

#[derive(Clone)]
pub struct Picture {
    pub alt_text: String,
    pub png: Vec<u8>,
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.alt_text)
    }
}

pub struct Interaction {
    /// Discord's number: 2 for a command, 3 for a tap, 4 for autocomplete, 5 for a form.
    pub kind: u64,
    pub channel: u64,
    pub sent: Instant,
    /// How long the first answer took, and the next public picture in the channel.
    pub answered_in: Option<Duration>,
    pub board_in: Option<Duration>,
    pub expired: bool,
    /// Its event came late, when a session was resumed, so it cannot be answered in time.
    pub is_replayed: bool,
    /// The server makes every answer private.
    pub is_muted: bool,
    /// The type of the first answer.
    pub answer: Option<u64>,
    /// What `@original` stands for: the tapped message, until an answer makes a new one.
    pub original: Option<u64>,
    pub follow_ups: Vec<u64>,
    pub suggestions: Vec<String>,
    /// The id of the form that it was answered with.
    pub form: Option<String>,
}

pub struct Fault {
    /// How the request's method and path begin, such as `POST channels`, and after a `*` how they end.
    pub request: &'static str,
    pub effect: Effect,
}

#[derive(Clone, Copy)]
pub enum Effect {
    RateLimit,
    /// A 429 for this route alone.
    RouteLimit,
    ServerError,
    /// A 429 in HTML, from the proxy, which holds for every route for two seconds.
    ProxyLimit,
    /// Error 30046, for edits of an old message.
    TooManyEdits,
    /// The request takes effect, but is answered with an error.
    LoseReply,
    /// The request takes no effect and is never answered.
    Hang,
    /// The request takes effect and is never answered.
    HangAfter,
    /// The request takes effect, and its headers say that the route is used up for a while.
    LastAllowed,
    /// The request takes this many milliseconds longer.
    Delay(u64),
}

impl Bucket {
    pub fn of(size: usize) -> Self {
        Self { size, ..Self::default() }
    }

    pub(super) fn admits(&mut self) -> bool {
        self.taken.retain(|at| at.elapsed() < Duration::from_secs(1));
        let has_room = self.taken.len() < self.size;
        self.taken.extend(has_room.then(Instant::now));
        self.refusals += usize::from(!has_room);
        has_room
    }
}

impl World {
    pub(super) fn new() -> Self {
        let channels =
            [(LOUNGE, Channel::default()), (DIRECT, Channel { kind: 1, ..Channel::default() })];
        Self {
            allows_message_content: true,
            identifies_allowed: 1000,
            shards: 1,
            permissions: INVITED_PERMISSIONS,
            channels: channels.into(),
            global_limit: Bucket::of(50),
            ..Self::default()
        }
    }

    pub(super) fn age_of(id: u64) -> Duration {
        SystemTime::UNIX_EPOCH
            .elapsed()
            .unwrap()
            .saturating_sub(Duration::from_millis((id >> 22) + 1_420_070_400_000))
    }

    /// Like Discord's, an id holds the milliseconds since the start of 2015.
    pub fn new_id(&mut self) -> u64 {
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap().saturating_sub(self.lag);
        self.ids_made += 1;
        (u64::try_from(since_1970.as_millis()).unwrap() - 1_420_070_400_000) << 22 | self.ids_made
    }

    pub fn delete_thread(&mut self, id: u64) {
        let parent = self.channels.remove(&id).unwrap().parent.unwrap();
        self.messages.retain(|_, it| it.channel != id);
        let thread = json!({
            "id": id.to_string(), "guild_id": SERVER.to_string(), "parent_id": parent.to_string(), "type": 11,
        });
        if self.identifies.last().unwrap() & 1 != 0 {
            self.dispatch("THREAD_DELETE", &thread);
        }
    }

    pub fn delete_message(&mut self, id: u64) -> Option<()> {
        let message = self.messages.remove(&id)?;
        if !message.private {
            let event = json!({ "id": id.to_string(), "channel_id": message.channel.to_string() });
            self.dispatch("MESSAGE_DELETE", &event);
        }
        Some(())
    }

    /// Changes a channel of the server, and says so.
    pub fn change_channel(&mut self, id: u64, change: impl FnOnce(&mut Channel)) {
        change(self.channels.get_mut(&id).unwrap());
        let is_thread = self.channels[&id].parent.is_some();
        self.dispatch(
            if is_thread { "THREAD_UPDATE" } else { "CHANNEL_UPDATE" },
            &self.channel_json(id),
        );
    }

    /// Its threads go with it, and nothing is said of them.
    pub fn delete_channel(&mut self, id: u64) {
        self.dispatch("CHANNEL_DELETE", &self.channel_json(id));
        self.channels.retain(|&it, channel| it != id && channel.parent != Some(id));
        self.messages.retain(|_, it| self.channels.contains_key(&it.channel));
    }

    pub(super) fn channel_json(&self, id: u64) -> Value {
        let Channel { kind, name, parent, archive_after, locked, .. } = &self.channels[&id];
        json!({
            "id": id.to_string(), "guild_id": SERVER.to_string(), "type": kind, "name": name,
            "parent_id": parent.map(|it| it.to_string()), "thread_metadata": { "locked": locked },
            "owner_id": archive_after.map(|_| BOT.to_string()),
            "message_count": self.messages.values().filter(|it| it.channel == id).count(),
        })
    }

    /// Whether the bot is there only as an app on someone's account.
    pub fn is_guest_in(&self, channel: u64) -> bool {
        channel == GROUP || (self.settings.has_no_bot && channel != DIRECT)
    }

    /// For a test that has failed.
    pub fn describe(&self) -> String {
        format!("{:#?}\nviolations: {:?}", self.messages, self.violations)
    }

    /// The messages that everyone in a channel sees, oldest first.
    pub fn public(&self, channel: u64) -> Vec<Message> {
        self.messages.values().filter(|it| it.channel == channel && !it.private).cloned().collect()
    }
}

impl Message {
    pub fn labels(&self) -> Vec<&str> {
        self.buttons.iter().map(|(label, _)| label.as_str()).collect()
    }

    pub fn alt_text(&self) -> &str {
        self.pictures.first().map_or("", |picture| &picture.alt_text)
    }

    pub fn json(&self) -> Value {
        let mut json = message_json(
            self.id,
            self.channel,
            &json!({ "id": BOT.to_string(), "username": "dam", "bot": true }),
            &self.content,
        );
        json["attachments"] = json!(vec![json!({}); self.pictures.len() + self.documents.len()]);
        json["flags"] = json!(if self.private { 64 } else { 0 });
        let button = |(label, id): &(String, String)| json!({ "type": 2, "style": 2, "label": label, "custom_id": id });
        let row = |row: &[_]| json!({ "type": 1, "components": row.iter().map(button).collect::<Value>() });
        json["components"] = self.buttons.chunks(5).map(row).collect();
        json
    }
}

pub fn message_json(id: u64, channel: u64, author: &Value, content: &str) -> Value {
    json!({
        "id": id.to_string(), "channel_id": channel.to_string(), "author": author, "content": content,
        "timestamp": "2026-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "mentions": [],
        "mention_roles": [], "attachments": [], "embeds": [], "pinned": false, "type": 0,
    })
}
