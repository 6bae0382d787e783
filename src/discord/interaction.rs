//! Answers an interaction within Discord's three seconds, however long `chat` takes.

use std::{sync::Arc, time::Duration};

use futures_util::FutureExt;
use serde_json::json;
use serenity::{
    all::{ApplicationId, InteractionId},
    http::{LightMethod, Route},
};
use tokio::time::sleep;

use super::{
    api::Api,
    body::{Body, Callback},
};
use crate::chat::{Answer, Chat, Failure, Input, Request, Response};

/// How long `chat` gets before the interaction is acknowledged without it. Usually it needs a
/// few milliseconds, and whether the answer is private is only known once it has finished.
const PATIENCE: Duration = Duration::from_millis(1200);
/// After this long a first answer is sent again, while there is still time for it.
const HUNG: Duration = Duration::from_secs(1);

pub(super) struct Exchange<'a> {
    pub api: &'a Api,
    pub application_id: ApplicationId,
    pub interaction_id: InteractionId,
    pub token: &'a str,
    pub request: Request,
}

impl Exchange<'_> {
    pub(super) async fn run(&self, chat: &Arc<Chat>) -> Result<(), Failure> {
        let mut handling = std::pin::pin!(chat.handle(&self.request));
        if let Ok(mut answer) = tokio::time::timeout(PATIENCE, &mut handling).await {
            let result = self.answer(&answer.response).await;
            // Even a failed answer may have arrived. If not, the ticket fails and the board is posted.
            answer.given();
            result?;
            if matches!(answer.response, Response::Dismiss) {
                self.answer_late(&Response::Dismiss).await?;
            }
            return self.unfold(answer).await;
        }

        // `chat` may hold a table's lock, so it has to go on running meanwhile.
        let (mut answer, acknowledged) = tokio::join!(handling, self.acknowledge());
        acknowledged?;
        // The token now stands for the message that was tapped, so only the last word is sent.
        if let (Input::Tap { .. }, Response::Tell(_)) = (&self.request.input, &answer.response) {
            while let Some(message) = answer.replacement().await {
                answer.response = Response::Tell(message);
            }
        }
        self.answer_late(&answer.response).await?;
        if matches!(answer.response, Response::Nothing) {
            answer.given();
        }
        self.unfold(answer).await
    }

    /// A report of progress that fails must not keep back what follows it.
    async fn unfold(&self, mut answer: Answer) -> Result<(), Failure> {
        let mut result = Ok(());
        while let Some(message) = answer.replacement().await {
            result = self.answer_late(&Response::Rewrite(message)).await;
        }
        result
    }

    async fn answer(&self, response: &Response) -> Result<(), Failure> {
        self.call_back(match response {
            Response::Nothing | Response::Dismiss => Body::default().callback(Callback::Silent),
            Response::Calling(message) => Body::of(message).callback(Callback::Message),
            Response::BoardFollows => Body::default().callback(Callback::Placeholder),
            Response::Tell(message) => Body::of(message).private().callback(Callback::Message),
            Response::Rewrite(message) => Body::of(message).callback(Callback::Update),
            Response::Ask(form) => Body::form(form).callback(Callback::Form),
            Response::Suggest(moves) => suggestions(moves),
        })
        .await
    }

    async fn acknowledge(&self) -> Result<(), Failure> {
        self.call_back(match self.request.input {
            Input::Tap { .. } => Body::default().callback(Callback::Silent),
            Input::Suggest { .. } => suggestions(&[]),
            _ => Body::default().private().callback(Callback::Placeholder),
        })
        .await
    }

    async fn answer_late(&self, response: &Response) -> Result<(), Failure> {
        let Self { api, application_id, token, .. } = *self;
        let original = Route::WebhookOriginalInteractionResponse { application_id, token };
        let delete = || api.insist(LightMethod::Delete, original, Body::default());
        let is_tap = matches!(self.request.input, Input::Tap { .. });
        match response {
            Response::Tell(message) if is_tap => {
                let route = Route::WebhookFollowupMessages { application_id, token };
                api.insist(LightMethod::Post, route, Body::of(message).private()).await
            }
            Response::Tell(message) | Response::Rewrite(message) => {
                api.insist(LightMethod::Patch, original, Body::of(message)).await
            }
            // The private placeholder cannot become a public board, which is posted instead.
            Response::BoardFollows | Response::Calling(_) if !is_tap => delete().await,
            // A form can only be a first answer.
            Response::Dismiss | Response::Ask(_) => delete().await,
            _ => Ok(()),
        }
    }

    async fn call_back(&self, body: Body) -> Result<(), Failure> {
        let route =
            Route::InteractionResponse { interaction_id: self.interaction_id, token: self.token };
        let attempt = || self.api.insist(LightMethod::Post, route, body.clone());
        // Discord takes only one of them, so the first need not be given up.
        tokio::select! {
            result = attempt() => result,
            result = sleep(HUNG).then(|()| attempt()) => result,
        }
    }
}

fn suggestions(moves: &[String]) -> Body {
    let choices: Vec<_> = moves.iter().map(|text| json!({ "name": text, "value": text })).collect();
    Body::json(json!({ "choices": choices })).callback(Callback::Suggestions)
}
