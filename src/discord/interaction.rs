//! Answers an interaction within Discord's three seconds, however long `chat` takes.

use std::{sync::Arc, time::Duration};

use futures_util::FutureExt;
use reqwest::Method;
use serde_json::json;
use tokio::time::sleep;

use super::api::Api;
use super::body::{Body, Callback};
use super::payload::Interaction;
use crate::chat::{Answer, Chat, Failure, Input, Request, Response};

/// If `chat` takes longer than this, the response is deferred. Deferring at once is not possible,
/// because it fixes whether the response is private, which only `chat` knows.
const DEFER_AFTER: Duration = Duration::from_millis(1200);
/// A first response that hangs for this long is sent again, while there is still time.
const RESEND_AFTER: Duration = Duration::from_secs(1);

pub(super) struct Responder<'a> {
    pub api: &'a Api,
    pub interaction: &'a Interaction,
    pub request: Request,
}

impl Responder<'_> {
    pub(super) async fn run(&self, chat: &Arc<Chat>) -> Result<(), Failure> {
        let mut handling = std::pin::pin!(chat.handle(&self.request));
        if let Ok(mut answer) = tokio::time::timeout(DEFER_AFTER, &mut handling).await {
            let result = self.answer(&answer.response).await;
            // A response that failed may still have arrived. If it did not, `chat` finds that the
            // token does not work, and posts the board in the channel.
            answer.given();
            result?;
            if matches!(answer.response, Response::Dismiss) {
                self.answer_late(&Response::Dismiss).await?;
            }
            return self.send_updates(answer).await;
        }

        // `chat` may hold a game's lock, so it must keep running while the response is deferred.
        let (mut answer, deferred) = tokio::join!(handling, self.defer());
        deferred?;
        // After a deferred tap, an edit would change the tapped message and not the reply. So
        // progress updates are skipped, and only the final reply is sent.
        if let (Input::Tap { .. }, Response::Tell(_)) = (&self.request.input, &answer.response) {
            while let Some(message) = answer.replacement().await {
                answer.response = Response::Tell(message);
            }
        }
        self.answer_late(&answer.response).await?;
        if matches!(answer.response, Response::Nothing) {
            answer.given();
        }
        self.send_updates(answer).await
    }

    /// Edits the response with each update from `chat`. A failed edit does not stop later ones.
    async fn send_updates(&self, mut answer: Answer) -> Result<(), Failure> {
        let mut result = Ok(());
        while let Some(message) = answer.replacement().await {
            if let Err(failure) = result {
                tracing::warn!(%failure, "could not show an update");
            }
            result = self.answer_late(&Response::Rewrite(message)).await;
        }
        result
    }

    async fn answer(&self, response: &Response) -> Result<(), Failure> {
        self.call_back(match response {
            Response::Nothing | Response::Dismiss => {
                Body::default().callback(Callback::DeferredUpdate)
            }
            Response::Calling(message) => Body::of(message).callback(Callback::Message),
            Response::BoardFollows => Body::default().callback(Callback::DeferredMessage),
            Response::Tell(message) => Body::of(message).private().callback(Callback::Message),
            Response::Rewrite(message) => Body::of(message).callback(Callback::Update),
            Response::Ask(form) => Body::form(form).callback(Callback::Form),
            Response::Suggest(moves) => suggestions(moves),
        })
        .await
    }

    async fn defer(&self) -> Result<(), Failure> {
        self.call_back(match self.request.input {
            Input::Tap { .. } => Body::default().callback(Callback::DeferredUpdate),
            Input::Suggest { .. } => suggestions(&[]),
            _ => Body::default().private().callback(Callback::DeferredMessage),
        })
        .await
    }

    async fn answer_late(&self, response: &Response) -> Result<(), Failure> {
        let api = self.api;
        let Interaction { application_id, token, .. } = self.interaction;
        let webhook = format!("webhooks/{}/{token}", application_id.0);
        let original = format!("{webhook}/messages/@original");
        let delete = || api.send_with_retries(Body::default().to(Method::DELETE, original.clone()));
        let is_tap = matches!(self.request.input, Input::Tap { .. });
        match response {
            Response::Tell(message) if is_tap => {
                api.send_with_retries(Body::of(message).private().to(Method::POST, webhook)).await
            }
            Response::Tell(message) | Response::Rewrite(message) => {
                api.send_with_retries(Body::of(message).to(Method::PATCH, original)).await
            }
            // A deferred response is private and cannot become public. `chat` posts the board.
            Response::BoardFollows | Response::Calling(_) if !is_tap => delete().await,
            // A form can only be a first response, so it is too late for one.
            Response::Dismiss | Response::Ask(_) => delete().await,
            _ => Ok(()),
        }
    }

    async fn call_back(&self, body: Body) -> Result<(), Failure> {
        let Interaction { id, token, .. } = self.interaction;
        let request = body.to(Method::POST, format!("interactions/{}/{token}/callback", id.0));
        let attempt = || self.api.send_with_retries(request.clone());
        // Discord accepts only one first response, so both attempts can safely run at once.
        tokio::select! {
            result = attempt() => result,
            result = sleep(RESEND_AFTER).then(|()| attempt()) => result,
        }
    }
}

fn suggestions(moves: &[String]) -> Body {
    let choices: Vec<_> = moves.iter().map(|text| json!({ "name": text, "value": text })).collect();
    Body::json(json!({ "choices": choices })).callback(Callback::Suggestions)
}
