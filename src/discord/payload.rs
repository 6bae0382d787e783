//! The JSON that Discord sends, with only the fields that the bot reads.
//!
//! Fields have Discord's names. See <https://discord.com/developers/docs/events/gateway-events>.

use std::{collections::HashMap, num::ParseIntError};

use serde::Deserialize;
use serde_json::Value;

/// The flag of a message that only one person can see.
pub(super) const EPHEMERAL: u64 = 1 << 6;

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

/// Any object of which only the id matters.
#[derive(Deserialize)]
pub(super) struct Object {
    pub id: Number,
}

#[derive(Deserialize)]
pub(super) struct Ready {
    pub user: User,
    pub application: Object,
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
    #[serde(default)]
    pub roles: Vec<Number>,
    pub permissions: Option<Number>,
}

#[derive(Deserialize)]
pub(super) struct Channel {
    #[serde(rename = "type")]
    pub kind: u8,
    pub parent_id: Option<Number>,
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
    pub content: String,
    #[serde(default)]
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
}

impl Flagged {
    pub(super) fn is_ephemeral(&self) -> bool {
        self.flags.is_some_and(|flags| flags & EPHEMERAL != 0)
    }
}

/// A button, a text box, or a row of them.
#[derive(Deserialize)]
pub(super) struct Component {
    pub custom_id: Option<String>,
    pub value: Option<String>,
    #[serde(default)]
    pub components: Vec<Component>,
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
    pub channel_id: Number,
    pub channel: Option<Channel>,
    /// An interaction has a member in a server, and a user elsewhere.
    pub member: Option<Member>,
    pub user: Option<User>,
    pub app_permissions: Option<Number>,
    pub message: Option<Flagged>,
}

/// A command fills the first three fields. A button or a form fills the others.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct InteractionData {
    pub name: String,
    pub options: Vec<CommandOption>,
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
