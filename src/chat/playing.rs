//! What a player can do at a table: move, choose, undo, resign and ask for the board.

use std::sync::Arc;

use tokio::sync::OwnedMutexGuard;

use super::{
    Answer, Button, Chat, Message, Permission, Request, Response, Style, board,
    button::{Action, ButtonId},
    names,
    picker::Menu,
    refusal::{Refusal, Setback},
    table::{Table, TableHandle},
};
use crate::{
    game::{Draft, Outcome, WinBy},
    rules::{
        Illegal, Side, TurnError,
        notation::{Attempt, Written},
    },
    store::{Owed, SavedGame},
    wording::say,
};

/// A live table, locked for one of its players.
struct Sitting<'a> {
    chat: &'a Arc<Chat>,
    request: &'a Request,
    handle: TableHandle,
    table: OwnedMutexGuard<Table>,
    side: Side,
}

impl Chat {
    pub(super) async fn typed(
        self: &Arc<Self>,
        request: &Request,
        text: &str,
    ) -> Result<Answer, Setback> {
        let mut sitting = self.sit_to_move(request, None).await?;
        let saved = &sitting.table.saved;
        let board = saved.game.position().rules().board;
        let mut attempt = Written::read(text).and_then(|it| it.on(board)).map_err(Refusal::Turn)?;
        attempt.huff = attempt.huff.or(saved.draft.huff);
        sitting.play(&attempt).await
    }

    pub(super) async fn tapped_turn(
        self: &Arc<Self>,
        request: &Request,
        id: &ButtonId,
        turn: &Draft,
    ) -> Result<Answer, Setback> {
        let mut sitting = self.sit_to_move(request, Some(id)).await?;
        sitting.play(&Attempt { huff: turn.huff, squares: turn.route.clone() }).await
    }

    pub(super) async fn tapped_draft(
        self: &Arc<Self>,
        request: &Request,
        id: &ButtonId,
        draft: &Draft,
    ) -> Result<Answer, Setback> {
        let mut sitting = self.sit_to_move(request, Some(id)).await?;
        let saved = &sitting.table.saved;
        if saved.draft == *draft {
            return Err(Refusal::TappedAlready.into());
        }
        Menu::new(saved.game.position(), draft).ok_or(Refusal::UnknownButton)?;
        sitting.show(saved.drafting(draft.clone())).await
    }

    pub(super) async fn undo(
        self: &Arc<Self>,
        request: &Request,
        id: Option<&ButtonId>,
    ) -> Result<Answer, Setback> {
        let mut sitting = self.sit(request, id).await?;
        if let Some(id) = id {
            sitting.check_fresh(id)?;
        }
        sitting.show(sitting.table.saved.undone().ok_or(Refusal::NothingToUndo)?).await
    }

    /// A player gets the board anew. An onlooker gets a private copy, and the real one stays put.
    pub(super) async fn repost(self: &Arc<Self>, request: &Request) -> Result<Answer, Setback> {
        match self.sit(request, None).await {
            Ok(mut sitting) => sitting.show(sitting.table.saved.clone()).await,
            Err(Setback::Refused(Refusal::Onlooker(_))) => {
                let handle = self.table(request.place.channel).ok_or(Refusal::NoGame)?;
                let saved = &handle.lock().await.saved;
                let telling = board::Telling { language: request.language, ..self.telling(saved) };
                Ok(Response::Tell(board::for_onlooker(saved, telling)).into())
            }
            Err(setback) => Err(setback),
        }
    }

    pub(super) async fn ask_to_resign(
        self: &Arc<Self>,
        request: &Request,
        id: Option<&ButtonId>,
    ) -> Result<Answer, Setback> {
        let sitting = self.sit(request, id).await?;
        if let Some(id) = id {
            sitting.check_not_moved_since(id)?;
        }
        let (saved, language) = (&sitting.table.saved, request.language);
        let opponent = names::player(language, saved.setup.seat(!sitting.side));
        let row = vec![
            Button::new(
                &ButtonId::of(saved, Action::Resign),
                say!(language, "button-confirm"),
                Style::Danger,
            ),
            Button::new(
                &ButtonId::of(saved, Action::PlayOn),
                say!(language, "button-play-on"),
                Style::Quiet,
            ),
        ];
        Ok(Response::Tell(Message::with_row(say!(language, "resign-ask", name = opponent), row))
            .into())
    }

    pub(super) async fn resign(
        self: &Arc<Self>,
        request: &Request,
        id: &ButtonId,
    ) -> Result<Answer, Setback> {
        let mut sitting = self.sit(request, Some(id)).await?;
        sitting.check_not_moved_since(id)?;
        let next = sitting.table.saved.ended(Outcome::Win(!sitting.side, WinBy::Resignation));
        // Chat may have buried the board, so what comes next is offered here too.
        let row = board::sequels(&next, request.language);
        self.commit(&sitting.handle, &mut sitting.table, next, Owed::REDRAW).await?;
        Ok(Response::Rewrite(Message::with_row(say!(request.language, "resign-done"), row)).into())
    }

    pub(super) async fn play_on(
        self: &Arc<Self>,
        request: &Request,
        id: &ButtonId,
    ) -> Result<Answer, Setback> {
        self.sit(request, Some(id)).await?;
        Ok(Response::Rewrite(Message::plain(say!(request.language, "resign-withdrawn"))).into())
    }

    /// As [`Chat::sit`], for the player whose turn it is and with no button of an earlier position.
    async fn sit_to_move<'a>(
        self: &'a Arc<Self>,
        request: &'a Request,
        id: Option<&ButtonId>,
    ) -> Result<Sitting<'a>, Setback> {
        let sitting = self.sit(request, id).await?;
        sitting.check_turn()?;
        if let Some(id) = id {
            sitting.check_fresh(id)?;
        }
        Ok(sitting)
    }

    /// Locks the channel's table, if the request is from one of its players and about its game.
    async fn sit<'a>(
        self: &'a Arc<Self>,
        request: &'a Request,
        id: Option<&ButtonId>,
    ) -> Result<Sitting<'a>, Setback> {
        self.redeliver_result(request.place.channel).await;
        let absent = if id.is_some() { Refusal::GameOver } else { Refusal::NoGame };
        let Some(handle) = self.table(request.place.channel) else { return Err(absent.into()) };
        let mut table = Arc::clone(&handle).lock_owned().await;
        if table.saved.game.outcome().is_some() || id.is_some_and(|id| id.game != table.saved.id) {
            return Err(absent.into());
        }
        let side = table.saved.side_of(request.from.account);
        let side = side.ok_or_else(|| Refusal::Onlooker(table.saved.challenger().clone()))?;

        // A player's prod is the moment to make up for a search or a delivery that failed.
        self.wake_animal(&handle, &mut table);
        self.redeliver(&handle, &mut table);
        Ok(Sitting { chat: self, request, handle, table, side })
    }
}

impl Sitting<'_> {
    fn check_turn(&self) -> Result<(), Refusal> {
        let saved = &self.table.saved;
        if saved.game.position().side_to_move() == self.side {
            Ok(())
        } else {
            Err(Refusal::NotYourTurn(saved.setup.seat(!self.side).clone()))
        }
    }

    fn check_fresh(&self, id: &ButtonId) -> Result<(), Refusal> {
        if id.revision == self.table.saved.revision { Ok(()) } else { Err(Refusal::OldButton) }
    }

    /// The opponent's reply may land between the question and the answer without spoiling it.
    fn check_not_moved_since(&self, id: &ButtonId) -> Result<(), Refusal> {
        let is_one_behind = self.table.saved.revision.checked_sub(1) == Some(id.revision);
        if is_one_behind && self.check_turn().is_ok() { Ok(()) } else { self.check_fresh(id) }
    }

    /// The one way from named squares to a turn, whether they were typed or tapped.
    async fn play(&mut self, attempt: &Attempt) -> Result<Answer, Setback> {
        let saved = &self.table.saved;
        let (position, huff_alone) = (saved.game.position(), Draft::huffing(attempt.huff));
        let next = match position.resolve(attempt) {
            Ok(turn) => saved.after(turn).map_err(|rule| Refusal::Turn(rule.into()))?,
            Err(TurnError::Illegal(Illegal::MoveMustFollow(_)))
                if Menu::new(position, &huff_alone).is_some() =>
            {
                saved.drafting(huff_alone)
            }
            Err(error) => return Err(Refusal::Turn(error).into()),
        };
        self.show(next).await
    }

    async fn show(&mut self, next: SavedGame) -> Result<Answer, Setback> {
        if self.request.place.missing.contains(&Permission::AttachFiles) {
            return Err(Refusal::Lacking(vec![Permission::AttachFiles]).into());
        }
        let (owed, response) = self.request.next_board();
        let hold = self.chat.commit(&self.handle, &mut self.table, next, owed).await?;
        Ok(Answer { response, hold: Some(hold) })
    }
}
