//! What a front hands to [`Chat`](super::Chat), and what it gets back at once.

use strum::Display;
use tokio::sync::oneshot;

use super::Message;
use crate::{
    ids::{ChannelId, MessageId, ServerId, Ticket, UserId},
    store::Owed,
    wording::Language,
};

#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub from: Person,
    pub place: Place,
    /// The language of the person asking.
    pub language: Language,
    pub input: Input,
    pub ticket: Option<Ticket>,
}

#[derive(Clone, Debug)]
pub(crate) struct Person {
    pub account: UserId,
    pub name: String,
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
    /// What has been typed so far into an option that suggests moves.
    Suggest(String),
    Tap {
        button: String,
        message: MessageId,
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
    pub options: Vec<(String, String)>,
}

impl Request {
    /// A new board message in answer to this request.
    pub(super) fn new_board(&self) -> Owed {
        let reply_to =
            if let Input::Text { message, .. } = self.input { Some(message) } else { None };
        Owed::NewBoard { ticket: self.ticket.clone(), reply_to }
    }

    /// How the board should follow this request: a tap edits it, anything typed gets a new one.
    pub(super) fn next_board(&self) -> (Owed, Response) {
        match self.input {
            Input::Tap { message, .. } => (
                Owed::Redraw { ticket: self.ticket.clone(), tapped: Some(message) },
                Response::Nothing,
            ),
            _ => (self.new_board(), Response::BoardFollows),
        }
    }
}

#[derive(Debug)]
pub(crate) enum Response {
    /// Nothing to say. A tap is still acknowledged.
    Nothing,
    /// A new public message is on its way, through the request's ticket if it has one.
    BoardFollows,
    /// For the person who asked: in private, or as a reply where that is not possible.
    Tell(Message),
    /// Replaces the private message whose button was tapped.
    Rewrite(Message),
    Suggest(Vec<String>),
}

/// A response, which holds back any board that the request caused until the front has given it.
pub(crate) struct Answer {
    pub response: Response,
    pub(super) hold: Option<oneshot::Sender<()>>,
}

impl Answer {
    /// Lets the board go out with the request's ticket. Dropping the answer lets it go without.
    pub(crate) fn given(self) {
        if let Some(hold) = self.hold {
            // A delivery that is no longer waiting needs no word.
            hold.send(()).ok();
        }
    }
}

impl From<Response> for Answer {
    fn from(response: Response) -> Self {
        Self { response, hold: None }
    }
}
