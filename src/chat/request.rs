//! What a front hands to [`Chat`](super::Chat), and what it gets back at once.

use strum::Display;
use tokio::sync::watch;

use super::{Form, Message, Person, table::Hold};
use crate::{
    clock::Timestamp,
    ids::{ChannelId, InteractionToken, MessageId, RoleId, ServerId, UserId},
    wording::Language,
};

#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub from: Person,
    /// Whether that person has the Manage Server permission.
    pub may_manage: bool,
    pub roles: Vec<RoleId>,
    /// The account names of the person asking, and of anyone whom they have chosen.
    pub handles: Vec<(UserId, String)>,
    pub place: Place,
    pub input: Input,
    /// The time that the front stamped on it, which is what a clock is read at.
    pub sent_at: Timestamp,
    pub token: Option<InteractionToken>,
    /// The language of the person asking, which `chat` looks up.
    pub(super) language: Language,
}

impl Request {
    pub(crate) fn new(from: Person, place: Place, input: Input, sent_at: Timestamp) -> Self {
        let (roles, handles, language) = Default::default();
        Self {
            from,
            may_manage: false,
            roles,
            handles,
            place,
            input,
            sent_at,
            token: None,
            language,
        }
    }

    pub(super) fn handle_of(&self, account: UserId) -> Option<String> {
        self.handles.iter().find(|(it, _)| *it == account).map(|(_, handle)| handle.clone())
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Permission {
    ViewChannel,
    SendMessages,
    AttachFiles,
    CreateThreads,
    SendInThreads,
}

#[derive(Clone, Debug)]
pub(crate) enum Input {
    Command(Call),
    /// A command as it stands, while one of its options is being typed.
    Suggest {
        option: String,
        call: Call,
    },
    /// What was typed into a [`Form`].
    Form {
        id: String,
        text: String,
    },
    Tap {
        button: String,
        message: MessageId,
        /// Whether only the person who tapped can see that message.
        private: bool,
    },
    /// An ordinary message. It is `addressed` if it mentioned the bot, and the mention is gone.
    Text {
        text: String,
        message: MessageId,
        addressed: bool,
    },
}

/// A slash command as it was sent, such as `dam`, `play` and `[("animal", "harimau")]`.
#[derive(Clone, Debug)]
pub(crate) struct Call {
    pub family: String,
    pub name: String,
    pub options: Vec<(String, Value)>,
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

#[derive(Clone, Debug)]
pub(crate) struct Upload {
    /// Where the front can fetch it.
    pub source: String,
    /// In bytes, as far as is known beforehand.
    pub size: usize,
}

#[derive(Debug)]
pub(crate) enum Response {
    /// Nothing to say. A tap is still acknowledged.
    Nothing,
    /// A new public message is on its way, through the request's ticket if it has one.
    BoardFollows,
    /// The same, but this stands in for it meanwhile, because only a new message can ping.
    Calling(Message),
    /// For the person who asked: in private, or as a reply where that is not possible.
    Tell(Message),
    /// Replaces the private message whose button was tapped.
    Rewrite(Message),
    /// Removes the private message whose button was tapped.
    Dismiss,
    Ask(Form),
    Suggest(Vec<String>),
}

impl Response {
    pub(super) fn calling(person: Option<&Person>, text: String) -> Self {
        match person {
            Some(_) => Self::Calling(Message {
                calls: person.cloned().into_iter().collect(),
                ..Message::plain(text)
            }),
            None => Self::BoardFollows,
        }
    }
}

/// A response, which holds back any board that the request caused until the front has given it.
pub(crate) struct Answer {
    pub response: Response,
    hold: Hold,
    later: Option<watch::Receiver<Message>>,
}

impl Answer {
    pub(super) fn holding(response: Response, hold: Hold) -> Self {
        Self { response, hold, later: None }
    }

    /// A private message that is to be replaced by whatever is sent, until the sender is dropped.
    pub(super) fn unfolding(response: Response) -> (Self, watch::Sender<Message>) {
        let (sender, later) = watch::channel(Message::default());
        (Self { response, hold: None, later: Some(later) }, sender)
    }

    /// Waits for the next message that replaces the response's. A slow front skips some, but never
    /// the last.
    pub(crate) async fn replacement(&mut self) -> Option<Message> {
        let later = self.later.as_mut()?;
        later.changed().await.ok()?;
        Some(later.borrow_and_update().clone())
    }

    /// Lets the board go out with the request's ticket. Dropping the answer lets it go without.
    pub(crate) fn given(&mut self) {
        if let Some(hold) = self.hold.take() {
            // A delivery that is no longer waiting needs no word.
            hold.send(()).ok();
        }
    }
}

impl From<Response> for Answer {
    fn from(response: Response) -> Self {
        Self::holding(response, None)
    }
}
