//! Answers an interaction within Discord's three seconds, however long `chat` takes.

use std::{sync::Arc, time::Duration};

use futures_util::FutureExt;
use reqwest::Method;
use serde_json::json;
use tokio::time::{Instant, sleep, timeout_at};

use super::api::{Api, QUICK_DELAYS};
use super::body::{Body, Callback};
use super::front::{created, message_path};
use super::payload::Interaction;
use crate::chat::{Answer, Chat, Failure, Input, Message, Request, Response};
use crate::ids::InteractionToken;
use crate::wording::{Language, say};

/// If `chat` takes longer than this, the response is deferred. Deferring at once is not possible,
/// because it fixes whether the response is private, which only `chat` knows.
const DEFER_AFTER: Duration = Duration::from_millis(1200);
/// A first response that hangs for this long is sent again, while there is still time.
const RESEND_AFTER: Duration = Duration::from_secs(1);
/// After a longer wait, a first response would come too late.
const LONGEST_WAIT: Duration = Duration::from_millis(1500);

pub(super) struct Responder<'a> {
    pub api: &'a Api,
    pub interaction: &'a Interaction,
    pub request: Request,
    pub language: Language,
    pub received_at: Instant,
}

/// A first response that says nothing yet. It decides which message the token belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Deferral {
    /// The one whose button was tapped.
    Tapped,
    /// A new private one.
    Private,
}

impl Responder<'_> {
    pub(super) async fn run(&self, chat: &Arc<Chat>) -> Result<(), Failure> {
        let usual = if self.is_tap() { Deferral::Tapped } else { Deferral::Private };
        let mut handling = std::pin::pin!(chat.handle(&self.request));
        let Ok(mut answer) = timeout_at(self.received_at + DEFER_AFTER, &mut handling).await else {
            // `chat` may hold a game's lock, so it must keep running while the response is deferred.
            let (answer, deferred) = tokio::join!(handling, self.defer(usual));
            deferred?;
            return self.follow(answer, usual).await;
        };
        let callback = match &answer.response {
            Response::Calling(message) => Body::of(message).callback(Callback::Message),
            Response::BoardFollows => Body::default().callback(Callback::DeferredMessage),
            // Where the bot cannot post, a tap's token has to stay with the board.
            Response::Tell(message) if !(self.is_tap() && self.request.place.token_only) => {
                if has_files(message) {
                    self.defer(Deferral::Private).await?;
                    return self.follow(answer, Deferral::Private).await;
                }
                Body::of(message).private().callback(Callback::Message)
            }
            Response::Rewrite(message) if !has_files(message) => {
                Body::of(message).callback(Callback::Update)
            }
            Response::Ask(form) => Body::form(form).callback(Callback::Form),
            Response::Suggest(moves) => suggestions(moves),
            _ => {
                self.defer(usual).await?;
                return self.follow(answer, usual).await;
            }
        };
        let result = self.call_back(callback).await;
        // A response that failed may still have arrived. If it did not, `chat` finds that the token
        // does not work, and posts the board in the channel.
        answer.release(Some(self.token()));
        result?;
        self.send_updates(answer, &self.token()).await
    }

    /// Gives an answer after a deferral. Files always go this way, because Discord can take longer
    /// over them than a first response may.
    async fn follow(&self, mut answer: Answer, deferral: Deferral) -> Result<(), Failure> {
        let mut token = self.token();
        let is_board = matches!(answer.response, Response::BoardFollows | Response::Calling(_));
        if !is_board {
            answer.release((deferral == Deferral::Tapped).then(|| token.clone()));
        }
        match &answer.response {
            Response::Tell(message) if deferral == Deferral::Tapped => {
                token = self.follow_up(self.body(message).private()).await?;
            }
            Response::Tell(message) | Response::Rewrite(message) => {
                self.edit(&token, message).await?;
            }
            // A form can only be a first response, so it is too late for one.
            Response::Dismiss | Response::Ask(_) => self.delete(&token).await?,
            // A private response cannot become public.
            _ if is_board && deferral == Deferral::Private => self.delete(&token).await?,
            _ => {}
        }
        if is_board {
            let placeholder = match &answer.response {
                // `chat` posts the board in the channel.
                _ if !self.request.place.token_only => return Ok(()),
                Response::Calling(message) => Body::of(message),
                _ => Body::of(&Message::plain("…".into())).routine(),
            };
            answer.release(Some(self.follow_up(placeholder).await?));
        }
        self.send_updates(answer, &token).await
    }

    /// Edits the response with each update from `chat`. A failed edit does not stop later ones.
    async fn send_updates(
        &self,
        mut answer: Answer,
        token: &InteractionToken,
    ) -> Result<(), Failure> {
        answer.report_shown(token);
        let mut result = Ok(());
        while let Some(message) = answer.replacement().await {
            if let Err(failure) = result {
                tracing::warn!(%failure, "could not show an update");
            }
            result = self.edit(token, &message).await;
        }
        result
    }

    async fn defer(&self, deferral: Deferral) -> Result<(), Failure> {
        self.call_back(match (&self.request.input, deferral) {
            (Input::Suggest { .. }, _) => suggestions(&[]),
            (_, Deferral::Tapped) => Body::default().callback(Callback::DeferredUpdate),
            (_, Deferral::Private) => Body::default().private().callback(Callback::DeferredMessage),
        })
        .await
    }

    /// Sends a further message, and gives the token that edits it. It can carry no nonce, so it is
    /// not sent again if it may have arrived.
    async fn follow_up(&self, body: Body) -> Result<InteractionToken, Failure> {
        let InteractionToken(token) = self.token();
        let sent = self.api.fetch_once(body.to(Method::POST, format!("webhooks/{token}"))).await;
        Ok(InteractionToken(format!("{token}/messages/{}", created(sent?)?.id.0)))
    }

    async fn edit(&self, token: &InteractionToken, message: &Message) -> Result<(), Failure> {
        self.api.send_with_retries(self.body(message).to(Method::PATCH, message_path(token))).await
    }

    async fn delete(&self, token: &InteractionToken) -> Result<(), Failure> {
        self.api.send_with_retries(Body::default().to(Method::DELETE, message_path(token))).await
    }

    async fn call_back(&self, body: Body) -> Result<(), Failure> {
        if let Some(wait) = self.api.limiter.blocked_for().filter(|&it| it > LONGEST_WAIT) {
            return Err(Failure::Transient {
                wait,
                cause: "every request is being held back".into(),
            });
        }
        let Interaction { id, token, .. } = self.interaction;
        let request = body.to(Method::POST, format!("interactions/{}/{token}/callback", id.0));
        let attempt = || self.api.retry(request.clone(), QUICK_DELAYS, LONGEST_WAIT);
        // Discord accepts only one first response, so both attempts can safely run at once.
        tokio::select! {
        result = attempt() => result.map(drop),
        result = sleep(RESEND_AFTER).then(|()| attempt()) => result.map(drop),
        }
    }

    fn body(&self, message: &Message) -> Body {
        Body::of(message).or_saying(&say!(self.language, "no-uploads"))
    }

    fn token(&self) -> InteractionToken {
        self.interaction.token()
    }

    fn is_tap(&self) -> bool {
        matches!(self.request.input, Input::Tap { .. })
    }
}

fn has_files(message: &Message) -> bool {
    message.picture.is_some() || !message.documents.is_empty()
}

fn suggestions(moves: &[String]) -> Body {
    let choices: Vec<_> = moves.iter().map(|text| json!({ "name": text, "value": text })).collect();
    Body::json(json!({ "choices": choices })).callback(Callback::Suggestions)
}
