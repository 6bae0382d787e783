//! The JSON that Discord sends, with only the fields that the bot reads.
//!
//! Fields have Discord's names. See <https://discord.com/developers/docs/events/gateway-events>.

use std::{collections::HashMap, num::ParseIntError};

use serde::{Deserialize, Deserializer, de::IgnoredAny};
use serde_json::{Map, Value};

use crate::ids::InteractionToken;

/// The flag of a message that only one person can see.
pub(super) const EPHEMERAL: u64 = 1 << 6;

/// The flag of a message that sends no push notification.
pub(super) const SILENT: u64 = 1 << 12;

/// An id or a set of permission bits. Discord sends both as strings of digits.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Number(pub u64);

impl TryFrom<String> for Number {
    type Error = ParseIntError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        digits.parse().map(Self)
    }
}

/// Discord sends an empty list or object as such, as null, or not at all.
fn or_empty<'de, D: Deserializer<'de>, T: Default + Deserialize<'de>>(
    json: D,
) -> Result<T, D::Error> {
    Option::deserialize(json).map(Option::unwrap_or_default)
}

/// Any object of which only the id matters.
#[derive(Deserialize)]
pub(super) struct Object {
    pub id: Number,
}

#[derive(Deserialize)]
pub(super) struct Ready {
    pub user: User,
    pub application: Object,
    /// The shard's servers, also those that are having an outage.
    pub guilds: Option<Vec<Object>>,
    /// The shard's number, and how many there are.
    pub shard: Option<[u64; 2]>,
}

#[derive(Deserialize)]
pub(super) struct User {
    pub id: Number,
    pub username: String,
    pub global_name: Option<String>,
    #[serde(default)]
    pub bot: bool,
}

#[derive(Deserialize)]
pub(super) struct Member {
    pub user: Option<User>,
    pub nick: Option<String>,
    #[serde(default, deserialize_with = "or_empty")]
    pub roles: Vec<Number>,
    pub permissions: Option<Number>,
}

#[derive(Deserialize)]
pub(super) struct Channel {
    pub id: Option<Number>,
    #[serde(rename = "type", default)]
    pub kind: u8,
    pub guild_id: Option<Number>,
    pub parent_id: Option<Number>,
    /// Only a thread has the rest.
    pub owner_id: Option<Number>,
    pub message_count: Option<u64>,
    pub thread_metadata: Option<ThreadState>,
}

#[derive(Deserialize)]
pub(super) struct ThreadState {
    #[serde(default)]
    pub locked: bool,
}

#[derive(Deserialize)]
pub(super) struct ThreadList {
    pub threads: Vec<Channel>,
}

/// A command as Discord has registered it.
#[derive(Deserialize)]
pub(super) struct Registered {
    pub id: Number,
    pub name: String,
}

#[derive(Deserialize)]
pub(super) struct Message {
    pub id: Number,
    #[serde(rename = "type")]
    pub kind: u8,
    pub guild_id: Option<Number>,
    pub channel_id: Number,
    pub author: User,
    pub member: Option<Member>,
    #[serde(default)]
    pub content: String,
    #[serde(default, deserialize_with = "or_empty")]
    pub components: Vec<Component>,
    #[serde(rename = "message_reference")]
    pub reference: Option<Reference>,
}

#[derive(Deserialize)]
pub(super) struct Reference {
    pub channel_id: Option<Number>,
}

/// A message that was tapped, or a message or thread that was just created.
#[derive(Deserialize)]
pub(super) struct Flagged {
    pub id: Number,
    pub flags: Option<u64>,
    #[serde(default, deserialize_with = "or_empty")]
    pub attachments: Vec<IgnoredAny>,
}

impl Flagged {
    pub(super) fn is_ephemeral(&self) -> bool {
        self.flags.is_some_and(|flags| flags & EPHEMERAL != 0)
    }
}

/// A button, a text box, a menu, a row of them, or a label with its text box or menu.
#[derive(Deserialize)]
pub(super) struct Component {
    pub custom_id: Option<String>,
    pub value: Option<String>,
    /// The ids that were picked in a menu.
    #[serde(default, deserialize_with = "or_empty")]
    pub values: Vec<String>,
    #[serde(default, deserialize_with = "or_empty")]
    pub components: Vec<Component>,
    #[serde(rename = "component")]
    pub labelled: Option<Box<Component>>,
}

/// `MESSAGE_DELETE` has `id`, and `MESSAGE_DELETE_BULK` has `ids`.
#[derive(Deserialize)]
pub(super) struct DeletedMessages {
    pub channel_id: Number,
    pub id: Option<Number>,
    #[serde(default)]
    pub ids: Vec<Number>,
}

#[derive(Deserialize)]
pub(super) struct DeletedGuild {
    pub id: Number,
    /// Set during an outage. Otherwise the bot was removed from the server.
    #[serde(default)]
    pub unavailable: bool,
}

#[derive(Deserialize)]
pub(super) struct Interaction {
    pub id: Number,
    #[serde(rename = "type")]
    pub kind: u8,
    pub application_id: Number,
    pub token: String,
    pub data: InteractionData,
    pub guild_id: Option<Number>,
    /// Discord is phasing this out, in favour of the id in `channel`.
    pub channel_id: Option<Number>,
    pub channel: Option<Channel>,
    /// Where the command was used: 0 in a server, 1 with the bot, 2 in any other conversation.
    pub context: Option<u8>,
    /// Has the key `0` if the bot is installed to the server, and `1` if it is to the user.
    #[serde(default, deserialize_with = "or_empty")]
    pub authorizing_integration_owners: Map<String, Value>,
    /// An interaction has a member in a server, and a user elsewhere.
    pub member: Option<Member>,
    pub user: Option<User>,
    pub app_permissions: Option<Number>,
    pub message: Option<Flagged>,
}

impl Interaction {
    pub(super) fn token(&self) -> InteractionToken {
        InteractionToken(format!("{}/{}", self.application_id.0, self.token))
    }
}

/// A command has a name and options. A button or a form has an id, and a form its components.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct InteractionData {
    pub name: String,
    #[serde(deserialize_with = "or_empty")]
    pub options: Vec<CommandOption>,
    #[serde(deserialize_with = "or_empty")]
    pub resolved: Resolved,
    pub custom_id: String,
    pub components: Vec<Component>,
}

/// An option with its value, or a subcommand with its options.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct CommandOption {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: u8,
    pub value: Value,
    #[serde(deserialize_with = "or_empty")]
    pub options: Vec<CommandOption>,
    /// Whether this is the option that needs suggestions.
    pub focused: bool,
}

/// Discord's numbers for the types of command option.
pub(super) mod option_type {
    pub const SUBCOMMAND: u8 = 1;
    pub const STRING: u8 = 3;
    pub const INTEGER: u8 = 4;
    pub const BOOLEAN: u8 = 5;
    pub const USER: u8 = 6;
    pub const ROLE: u8 = 8;
    pub const ATTACHMENT: u8 = 11;
}

/// The objects that a command's options refer to by id.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Resolved {
    pub users: HashMap<Number, User>,
    pub members: HashMap<Number, Member>,
    pub attachments: HashMap<Number, Attachment>,
}

#[derive(Deserialize)]
pub(super) struct Attachment {
    pub url: String,
    pub size: usize,
}
