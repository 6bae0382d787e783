//! What a front is to show at once, in answer to a request.

use tokio::sync::{oneshot, watch};

use super::message::{Form, Message};
use super::names;
use crate::{ids::InteractionToken, session::Person};

/// Holds a message back in the outbox, so that it cannot overtake the answer to its request.
/// It is sent the token by which the message may go. If it is dropped, the message goes without.
pub(crate) type Hold = oneshot::Sender<InteractionToken>;

#[derive(Debug)]
pub(crate) enum Response {
    /// Nothing to say. A tap is still acknowledged.
    Nothing,
    /// A new public message is on its way, through the request's token if it has one.
    BoardFollows,
    /// As `BoardFollows`, with a placeholder that pings someone: an edit cannot ping.
    Calling(Message),
    /// For the person who asked: in private, or as a reply where that is not possible.
    Tell(Message),
    /// Replaces the private message whose button was tapped.
    Rewrite(Message),
    /// Removes the private message whose button was tapped, or leaves a command with no answer.
    Dismiss,
    Ask(Form),
    Suggest(Vec<String>),
}

impl Response {
    pub(crate) fn calling(person: Option<&Person>, text: String) -> Self {
        let Some(person) = person else { return Self::BoardFollows };
        Self::Calling(Message { calls: vec![person.clone()], ..Message::plain(text) })
    }
}

/// A response, which holds back any board that the request caused until the front has given it.
pub(crate) struct Answer {
    pub response: Response,
    hold: Option<Hold>,
    later: Option<watch::Receiver<Message>>,
    shown: Option<oneshot::Sender<InteractionToken>>,
}

impl Answer {
    pub(crate) fn holding(response: Response, hold: Option<Hold>) -> Self {
        Self { response, hold, later: None, shown: None }
    }

    /// An answer whose private message is replaced by each message sent on the channel.
    pub(crate) fn unfolding(response: Response) -> (Self, watch::Sender<Message>) {
        let (sender, later) = watch::channel(Message::default());
        (Self { later: Some(later), ..response.into() }, sender)
    }

    /// An answer that tells, once its private message is on show, which token can edit it.
    pub(crate) fn reporting(response: Response) -> (Self, oneshot::Receiver<InteractionToken>) {
        let (shown, token) = oneshot::channel();
        (Self { shown: Some(shown), ..response.into() }, token)
    }

    /// For a front to call when it has shown the response.
    pub(crate) fn report_shown(&mut self, token: &InteractionToken) {
        self.shown.take().map(|it| it.send(token.clone()));
    }

    /// Waits for the next message that replaces the response's. A slow front skips some, but never
    /// the last.
    pub(crate) async fn replacement(&mut self) -> Option<Message> {
        let later = self.later.as_mut()?;
        later.changed().await.ok()?;
        Some(later.borrow_and_update().clone())
    }

    pub(crate) fn is_holding(&self) -> bool {
        self.hold.is_some()
    }

    pub(crate) fn hold(&mut self, hold: Option<Hold>) {
        self.hold = hold;
    }

    /// Lets the board go out, by this token if there is one. Dropping the answer lets it go without.
    pub(crate) fn release(&mut self, token: Option<InteractionToken>) {
        if let Some((hold, token)) = self.hold.take().zip(token) {
            // This fails only if the message has been delivered with an earlier one.
            hold.send(token).ok();
        }
    }
}

impl From<Response> for Answer {
    fn from(response: Response) -> Self {
        Self::holding(response, None)
    }
}

impl From<Message> for Answer {
    fn from(message: Message) -> Self {
        Response::Tell(message).into()
    }
}

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Message::plain(text).into()
    }
}

/// Values to offer for the option that is being typed, the best first.
#[derive(Default)]
pub(crate) struct Suggestions(pub Vec<String>);

impl Suggestions {
    /// Discord's limits on their number, and on the length of each.
    pub(crate) const MOST: usize = 25;
    pub(crate) const LONGEST: usize = 100;
}

impl From<Suggestions> for Answer {
    fn from(Suggestions(all): Suggestions) -> Self {
        let fitted = all.iter().map(|it| names::cut(it, Suggestions::LONGEST));
        Response::Suggest(fitted.take(Suggestions::MOST).collect()).into()
    }
}
