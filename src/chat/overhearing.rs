//! Tells a player's attempt at a move from the talk around it, which gets no answer.

use std::sync::Arc;

use super::{
    Answer, Chat, Input, Request, Response,
    flood::Price,
    refusal::{Error, Refusal},
};
use crate::rules::{Illegal, TurnError, notation::Written};

impl Chat {
    pub(super) async fn overheard(
        self: &Arc<Self>,
        request: &Request,
        text: &str,
        addressed: bool,
    ) -> Result<Answer, Error> {
        let result = self.try_as_move(request, text, addressed).await;
        let has_moved =
            matches!(&result, Ok(answer) if matches!(answer.response, Response::BoardFollows));
        if let (false, Input::Text { message, .. }) = (has_moved, &request.input) {
            self.note_talk(request.place.channel, *message).await?;
        }
        result
    }

    async fn try_as_move(
        self: &Arc<Self>,
        request: &Request,
        text: &str,
        addressed: bool,
    ) -> Result<Answer, Error> {
        let written = Written::read(text);
        // Someone who addresses the bot with a number in the text is trying to move.
        let is_meant = (addressed && text.contains(char::is_numeric))
            || written.as_ref().is_ok_and(Written::is_unmistakable);
        if !is_meant && (written.is_err() || is_time_of_day(text)) {
            return Ok(Response::Nothing.into());
        }
        // Between people, `c3-d4?` is a question, and taking it back would need consent.
        if !addressed && text.trim_end().ends_with('?') && self.is_between_people(request).await {
            return Ok(Response::Nothing.into());
        }
        let is_worth_saying = |refusal: &Refusal| match refusal {
            Refusal::Onlooker(_) => false,
            Refusal::NoGame => addressed && written.is_ok(),
            Refusal::Turn(error) => is_meant || is_near_miss(error),
            _ => is_meant,
        };
        match self.typed(request, text).await {
            // Answering a flood in public would only double it.
            Err(Error::Refused(refusal))
                if !is_worth_saying(&refusal) || self.charge(request, Price::Usual).is_err() =>
            {
                Ok(Response::Nothing.into())
            }
            result => result,
        }
    }

    async fn is_between_people(&self, request: &Request) -> bool {
        let Some(handle) = self.table(request.place.channel) else { return false };
        handle.lock().await.saved.duel.is_some()
    }
}

/// `11:15` would otherwise be a move in PDN numbers.
fn is_time_of_day(text: &str) -> bool {
    let below = |limit, digits: &str| digits.parse::<u8>().is_ok_and(|number| number < limit);
    let time = text.trim_matches(|c: char| !c.is_alphanumeric()).split_once([':', '.']);
    time.is_some_and(|(hours, minutes)| {
        below(24, hours) && minutes.len() == 2 && below(60, minutes)
    })
}

/// Mistakes so close to a legal move that stray numbers in chat would hardly make them.
fn is_near_miss(error: &TurnError) -> bool {
    matches!(
        error,
        TurnError::Ambiguous(_)
            | TurnError::Illegal(
                Illegal::Backward
                    | Illegal::LandsBehind(_)
                    | Illegal::MustCapture(..)
                    | Illegal::MustContinue(..)
                    | Illegal::MustTakeMost(_)
                    | Illegal::MustLandOnward(_)
            )
    )
}
