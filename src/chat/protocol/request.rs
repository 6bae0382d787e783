//! What a front hands to `chat`.

use super::button::{GameRef, ON_A_PRIVATE_BOARD};
use super::error::{Refusal, Result, refuse};
use super::front::{Permission, Upload};
use crate::clock::Timestamp;
use crate::ids::{ChannelId, InteractionToken, MessageId, RoleId, ServerId};
use crate::session::Person;
use crate::wording::Language;

#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub from: Person,
    /// Whether that person has the Manage Server permission.
    pub may_manage: bool,
    pub roles: Vec<RoleId>,
    /// Whether the bot may add to the server's scheduled events.
    pub bot_may_schedule: bool,

    pub place: Place,
    pub input: Input,
    /// When it was made, by the front's own timestamp. A move is charged to its clock up to then.
    pub sent_at: Timestamp,
    pub token: Option<InteractionToken>,
    /// The language of the person asking, which `chat` looks up.
    pub language: Language,
}

impl Request {
    pub(crate) fn new(from: Person, place: Place, input: Input, sent_at: Timestamp) -> Self {
        Self {
            from,
            may_manage: false,
            roles: Vec::new(),
            bot_may_schedule: false,

            place,
            input,
            sent_at,
            token: None,
            language: Language::default(),
        }
    }

    /// The game that the tapped button was drawn for, if this is a tap.
    pub(crate) fn tapped_game(&self) -> Option<GameRef> {
        let Input::Tap { button, .. } = &self.input else { return None };
        Some(GameRef::split(button)?.0)
    }

    pub(crate) fn is_from_private_board(&self) -> bool {
        matches!(&self.input, Input::Tap { button, private: true, .. } if button.starts_with(ON_A_PRIVATE_BOARD))
    }

    /// Whether it is a mention of the bot that asks for help, or has at most one word: a greeting, or
    /// a guess at a command. In a direct message the words are enough.
    pub(crate) fn asks_for_help(&self) -> bool {
        const HELP: [&str; 4] = ["help", "how", "bantuan", "tolong"];
        const HELLO: [&str; 5] = ["hello", "hi", "hai", "helo", "salam"];
        const GUESSES: [&str; 7] = ["play", "main", "draw", "seri", "resign", "undo", "hint"];
        let Input::Text { text, addressed, .. } = &self.input else { return false };
        let text = text.to_lowercase();
        let words: Vec<_> =
            text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
        let is_to_the_bot = *addressed || self.place.server.is_none();
        match words[..] {
            [] => *addressed,
            [word] if HELLO.contains(&word) || GUESSES.contains(&word) => is_to_the_bot,
            [first, ..] => {
                is_to_the_bot && HELP.contains(&first) && !text.contains(char::is_numeric)
            }
        }
    }

    /// The server, if the bot is a member of it.
    pub(crate) fn home(&self) -> Option<ServerId> {
        self.place.server.filter(|_| !self.place.token_only)
    }

    pub(crate) fn server(&self) -> Result<ServerId, Refusal> {
        self.place
            .server
            .ok_or_else(|| refuse!("refuse-only-in-servers", guest = self.place.token_only))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Place {
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    pub is_thread: bool,
    /// Where a thread could be opened: this channel or, from a thread, its parent.
    pub thread_home: Option<ChannelId>,
    /// What the bot is known to lack here.
    pub missing: Vec<Permission>,
    /// Whether the bot cannot post here, so that all it shows has to go by an interaction's token.
    /// That is so where only a person has added it, and in a channel or thread that is shut to it.
    pub token_only: bool,
    /// Whether even an answer that is meant for everyone reaches only the person asking.
    pub answers_are_private: bool,
}

impl Place {
    /// Those of these permissions that the bot does not have here.
    pub(crate) fn lacking(&self, needed: &[Permission]) -> Vec<Permission> {
        self.missing.iter().copied().filter(|it| needed.contains(it)).collect()
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Input {
    /// A slash command.
    Command(Call),
    /// A command as it stands, while one of its options is being typed.
    Suggest { option: String, call: Call },
    /// A form that has been filled in.
    Form { id: String, reply: FormReply },
    /// A tap on a button. It is `private` if only the person who tapped can see that message.
    Tap { button: String, message: MessageId, private: bool },
    /// An ordinary message. It is `addressed` if it mentioned the bot, and the mention is gone.
    Text { text: String, message: MessageId, addressed: bool },
}

/// What was typed into a form, and who was picked in it.
#[derive(Clone, Debug, Default)]
pub(crate) struct FormReply {
    pub text: String,
    pub member: Option<Value>,
    pub role: Option<RoleId>,
}

/// A slash command as it was sent, such as `dam`, `play` and `[("animal", "harimau")]`.
#[derive(Clone, Debug)]
pub(crate) struct Call {
    pub family: String,
    pub name: String,
    pub options: Vec<(String, Value)>,
}

impl Call {
    pub(crate) fn value(&self, option: &str) -> Option<&Value> {
        self.options.iter().find(|(name, _)| name == option).map(|(_, value)| value)
    }

    pub(crate) fn text(&self, option: &str) -> Option<&str> {
        if let Value::Text(text) = self.value(option)? { Some(text.trim()) } else { None }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Value {
    /// Also a number, `true` or `false`.
    Text(String),
    Person(Person),
    Bot,
    Role(RoleId),
    File(Upload),
}
