//! What a player can do at any table: move, choose, undo, resign and ask for the board.

use std::sync::Arc;

use strum::{EnumString, VariantNames};

use super::{
    Answer, Button, Chat, Input, Message, Request, Response, Style,
    board::{self, Presentation},
    button::{Action, ButtonId},
    flood::Price,
    names,
    picker::Menu,
    refusal::{Error, Refusal},
    seated::{News, SeatedPlayer},
};
use crate::{
    game::{Draft, Outcome, WinBy},
    rules::{
        Illegal, TurnError,
        notation::{Attempt, Written},
    },
    store::{Latest, Proposal},
    wording::say,
};

/// How `/dam board` is to show the game.
#[derive(Clone, Copy, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(super) enum View {
    Private,
    Turning,
    Fixed,
}

impl Chat {
    pub(super) async fn typed(
        self: &Arc<Self>,
        request: &Request,
        text: &str,
    ) -> Result<Answer, Error> {
        let mut seated = self.sit_to_move(request, None).await?;
        let saved = seated.saved();
        let board = saved.game.position().rules().board;
        let mut attempt = Written::read(text).and_then(|it| it.on(board)).map_err(Refusal::Turn)?;
        attempt.huff = attempt.huff.or(saved.draft.huff);
        play(&mut seated, request, &attempt).await
    }

    /// `/dam move`, which also serves a puzzle that is open here.
    pub(super) async fn commanded_move(
        self: &Arc<Self>,
        request: &Request,
        text: &str,
    ) -> Result<Answer, Error> {
        match self.typed(request, text).await {
            Err(Error::Refused(refusal @ (Refusal::NoGame | Refusal::Onlooker(_)))) => {
                self.charge(request, Price::Usual)?;
                let message = self.typed_in_puzzle(request, text).await?.ok_or(refusal)?;
                Ok(Response::Tell(message).into())
            }
            result => result,
        }
    }

    pub(super) async fn tapped_turn(
        self: &Arc<Self>,
        request: &Request,
        id: &ButtonId,
        turn: &Draft,
    ) -> Result<Answer, Error> {
        let mut seated = self.sit_to_move(request, Some(id)).await?;
        play(&mut seated, request, &turn.attempt()).await
    }

    pub(super) async fn tapped_draft(
        self: &Arc<Self>,
        request: &Request,
        id: &ButtonId,
        draft: &Draft,
    ) -> Result<Answer, Error> {
        let mut seated = self.sit_to_move(request, Some(id)).await?;
        let saved = seated.saved();
        if saved.duel.is_none() && saved.draft == *draft {
            return Err(Refusal::TappedAlready.into());
        }
        Menu::new(saved.game.position(), draft).ok_or(Refusal::UnknownButton)?;
        choose(&mut seated, request, draft.clone()).await
    }

    pub(super) async fn undo(
        self: &Arc<Self>,
        request: &Request,
        id: Option<&ButtonId>,
    ) -> Result<Answer, Error> {
        let mut seated = self.sit(request, id).await?;
        seated.check_fresh(id)?;
        let undone = seated.saved().undone(seated.side, seated.at);
        let undone = undone.ok_or(Refusal::NothingToUndo)?;
        if undone.duel.is_some() {
            return seated.propose(Proposal::TakeBack).await;
        }
        seated.show(undone, News::None).await
    }

    /// A player gets the board anew. An onlooker gets a private copy, and the real one stays put.
    pub(super) async fn repost(
        self: &Arc<Self>,
        request: &Request,
        view: Option<View>,
    ) -> Result<Answer, Error> {
        match self.sit(request, None).await {
            Ok(mut seated) if view != Some(View::Private) => {
                let next = seated.saved().clone().with_duel(|duel| {
                    duel.fixed_view = view.map(|it| it == View::Fixed).or(duel.fixed_view);
                });
                if !next.control().is_live() || next.is_tossing() || next.mover() == seated.side {
                    return seated.show(next, News::None).await;
                }
                // The board is not pulled from under a player whose clock is running.
                seated.keep(next).await?;
                Ok(Response::Tell(seated.private_view(Draft::default())).into())
            }
            seated => {
                drop(seated);
                Ok(Response::Tell(self.private_view(request, None).await?).into())
            }
        }
    }

    pub(super) async fn private_view(
        self: &Arc<Self>,
        request: &Request,
        id: Option<&ButtonId>,
    ) -> Result<Message, Error> {
        match self.sit(request, id).await {
            Ok(seated) if seated.saved().mover() == seated.side => {
                Ok(seated.private_view(seated.saved().draft.clone()))
            }
            Ok(seated) => Ok(seated.private_view(Draft::default())),
            Err(Error::Refused(Refusal::Onlooker(_))) => {
                let handle = self.table(request.place.channel).ok_or(Refusal::NoGame)?;
                let saved = &handle.lock().await.saved;
                let presentation =
                    Presentation { language: request.language, ..self.presentation(saved) };
                Ok(board::in_private(&saved.in_public(), None, presentation))
            }
            Err(Error::Refused(Refusal::NoGame)) if request.place.is_thread => {
                let latest = self.store.latest_game_in(request.place.channel, Latest::Any).await?;
                let duel = latest.filter(|it| it.duel.is_some()).ok_or(Refusal::NoGame)?;
                self.show_record(request, duel.id).await
            }
            Err(setback) => Err(setback),
        }
    }

    pub(super) async fn ask_to_resign(
        self: &Arc<Self>,
        request: &Request,
        id: Option<&ButtonId>,
    ) -> Result<Answer, Error> {
        let seated = self.sit(request, id).await?;
        seated.check_begun()?;
        seated.check_not_moved_since(id)?;
        let saved = seated.saved();
        let language = request.language;
        let opponent = names::player(language, saved.setup.seat(!seated.side));
        let button = |action, label, style| Button::new(&ButtonId::of(saved, action), label, style);
        let mut row = vec![
            button(Action::Resign, say!(language, "button-confirm"), Style::Danger),
            button(Action::PlayOn, say!(language, "button-play-on"), Style::Quiet),
        ];
        if saved.duel.is_some() && saved.can_be_aborted() {
            row.push(button(Action::Abort, say!(language, "button-abort"), Style::Quiet));
        }
        Ok(Response::Tell(Message::with_row(say!(language, "resign-ask", name = opponent), row))
            .into())
    }

    pub(super) async fn resign(
        self: &Arc<Self>,
        request: &Request,
        id: &ButtonId,
    ) -> Result<Answer, Error> {
        let mut seated = self.sit(request, Some(id)).await?;
        seated.check_begun()?;
        seated.check_not_moved_since(Some(id))?;
        let next = seated.saved().ended(Outcome::Win(!seated.side, WinBy::Resignation));
        // Chat may have buried the board, so what comes next is offered here too.
        let row = board::rematch_buttons(&next, request.language);
        seated.show_regardless(next, News::ForTheOther).await?;
        Ok(Response::Rewrite(Message::with_row(say!(request.language, "resign-done"), row)).into())
    }

    pub(super) async fn play_on(
        self: &Arc<Self>,
        request: &Request,
        id: &ButtonId,
    ) -> Result<Answer, Error> {
        self.sit(request, Some(id)).await?;
        Ok(Response::Rewrite(Message::plain(say!(request.language, "resign-withdrawn"))).into())
    }
}

/// The one way from named squares to a turn, whether they were typed or tapped.
async fn play(
    seated: &mut SeatedPlayer<'_>,
    request: &Request,
    attempt: &Attempt,
) -> Result<Answer, Error> {
    let saved = seated.saved();
    let position = saved.game.position();
    let huff_alone = Draft::huffing(attempt.huff);
    match position.resolve(attempt) {
        Ok(turn) => {
            let next = saved.after(turn, seated.at).map_err(|rule| Refusal::Turn(rule.into()))?;
            seated.show(next, News::ForTheOther).await
        }
        Err(TurnError::Illegal(Illegal::MoveMustFollow(_)))
            if Menu::new(position, &huff_alone).is_some() =>
        {
            seated.charge(Price::Usual)?;
            choose(seated, request, huff_alone).await
        }
        Err(error) => Err(Refusal::Turn(error).into()),
    }
}

/// Takes a turn one step further. Between people, only the mover sees that.
async fn choose(
    seated: &mut SeatedPlayer<'_>,
    request: &Request,
    draft: Draft,
) -> Result<Answer, Error> {
    let saved = seated.saved();
    if saved.duel.is_none() {
        return seated.show(saved.drafting(draft), News::None).await;
    }
    // The buttons carry the rest. The huff is kept for a move that is typed after it.
    if saved.draft.huff != draft.huff {
        seated.keep(saved.drafting(Draft::huffing(draft.huff))).await?;
    }
    let response = match (&request.input, draft.huff) {
        (Input::Text { .. }, Some(square)) => {
            Response::Tell(Message::plain(say!(request.language, "huff-noted", square = square)))
        }
        (Input::Tap { private: true, .. }, _) => Response::Rewrite(seated.private_view(draft)),
        _ => Response::Tell(seated.private_view(draft)),
    };
    Ok(response.into())
}
